"""Writing what a seat knows into the observation."""

from typing import Final

from xenogym.envs.core.engine.layout import Piece
from xenogym.envs.core.engine.writer import ObservationWriter, index_of
from xenogym.envs.xcom.analysis import position_values
from xenogym.envs.xcom.encoding import layouts
from xenogym.envs.xcom.model import components as box
from xenogym.envs.xcom.model.cards import VERBS, Effect, Task, Verb
from xenogym.envs.xcom.rules import abilities, companion_app, money, research, rolls, schedule
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.position import Play
from xenogym.envs.xcom.rules.steps import PHASES, PROMPTS, Phase, Prompt

ICONS: Final = box.SKILLS + box.SKILLS.upper()
TOKENS: Final = [box.INTERCEPTOR, box.SATELLITE, box.SCIENTIST]
GROUND: Final = [box.BASE, box.MISSION, box.FINAL_MISSION]
SQUADS: Final = [*GROUND, box.RESERVE, box.ON_CARDS, box.POOL]

# The columns of a task, after its icons
MISSING: Final = 8
FEAR: Final = 9
ARMOUR: Final = 10
BURST: Final = 11
SURVIVES: Final = 12
FACE_DOWN: Final = 13
IN_HAND: Final = 14


def kind_of_zone(zone: int) -> int:
    if zone < box.SKIES:
        return int(zone == box.ORBIT)
    return 2 if zone < box.BASE else 3 + zone - box.BASE


def _counts(writer: ObservationWriter, piece: Piece, values: list[int], first: int = 0) -> None:
    for place, value in enumerate(values):
        writer.count(piece, value, first + place)


def write_context(known: Knowledge, writer: ObservationWriter) -> None:
    play, step = known.play, known.step
    writer.flag(layouts.ROLE, index=known.seat)
    if step.prompt is not Prompt.NONE:
        writer.flag(layouts.PROMPT, index=index_of(step.prompt, PROMPTS))
    if step.zone != box.NONE:
        writer.flag(layouts.ABOUT, index=kind_of_zone(step.zone))
    _write_game(play, writer)
    _write_world(known, writer)
    _write_forces(known, writer)
    _write_app(known, writer)
    if play.attempt.zone != box.NONE:
        _write_roll(play, writer)


def _write_game(play: Play, writer: ObservationWriter) -> None:
    writer.flag(layouts.PHASE, index=index_of(play.phase, PHASES))
    for place, name in enumerate(layouts.PLAN_NAMES):
        writer.flag(layouts.PLAN, play.plan.name == name, place)
    writer.flag(layouts.DIFFICULTY, index=play.rules.difficulty)
    writer.flag(layouts.HAS_INVADER, play.rules.has_invader)
    writer.count(layouts.ROUND, play.round)
    writer.flag(layouts.FIRST_ROUND, play.round == 1)
    writer.count(layouts.TO_UNLOCK, companion_app.rounds_to_unlock(play))
    writer.flag(layouts.FINAL_OPEN, play.final_is_open())
    reachable, spare = position_values.fund_within_reach(play), position_values.spare_credits(play)
    _counts(writer, layouts.MONEY, [play.budget, money.bill(play), play.fund, reachable])
    _counts(writer, layouts.SPARE, [spare, -spare])


def _write_world(known: Knowledge, writer: ObservationWriter) -> None:
    play = known.play
    writer.count(layouts.DAMAGE, play.damage)
    _counts(writer, layouts.ALARM, [play.red_count(), play.fallen_count()])
    for rank, zone in enumerate(position_values.by_heat(known)):
        facts = [play.panic[zone], position_values.ufos(known, zone), play.forces.at(zone)]
        _counts(writer, layouts.HOTTEST, facts, len(facts) * rank)
    _counts(
        writer, layouts.IN_ORBIT, [play.ufos[box.ORBIT], position_values.ufos(known, box.ORBIT)]
    )
    writer.count(layouts.IN_BASE, len(play.slots(box.BASE)))
    writer.fraction(layouts.CRISES_DUE, -position_values.worth(known, _crises_due(play)) / 8.0)


def _crises_due(play: Play) -> list[Effect]:
    return [effect for card in play.crisis_pile for effect in play.rules.crises[card].effects]


def _write_forces(known: Knowledge, writer: ObservationWriter) -> None:
    play, forces = known.play, known.play.forces
    for zone in range(box.ZONES):
        for _ in range(forces.at(zone)):
            writer.add_one(layouts.ASSIGNED, kind_of_zone(zone))
    ready = [forces.count(box.RESERVE, unit) for unit in [*TOKENS, box.ANY_SOLDIER]]
    _counts(writer, layouts.READY, ready)
    interceptors = box.INTERCEPTORS - forces.count(box.POOL, box.INTERCEPTOR)
    soldiers = position_values.alive(play, box.ANY_SOLDIER)
    _counts(writer, layouts.STRENGTH, [interceptors, soldiers, forces.elites()])
    writer.count(layouts.SALVAGE, len(play.salvage))
    for card in play.owned:
        if card >= box.FIRST_TECH:
            writer.add_one(layouts.TECHS, play.cards[card].owner)
    for place, zone in enumerate(GROUND):
        writer.count(layouts.GROUND_NEED, position_values.missing(known, zone), place)
        if forces.at(zone):
            ready_for_it = position_values.readiness(known, zone, forces.squad(zone))
            writer.fraction(layouts.READINESS, ready_for_it, place)


def _write_app(known: Knowledge, writer: ObservationWriter) -> None:
    play = known.play
    for call in play.called:
        if call.action >= schedule.WAVE:
            writer.add_one(layouts.ARRIVED, call.action - schedule.WAVE)
        elif call.action >= schedule.CHOOSE_MISSION:
            writer.flag(layouts.PAST, index=call.action - schedule.CHOOSE_MISSION)
    writer.flag(layouts.SCRAMBLED, play.phase is Phase.TIMED and play.called[-1].scrambled)
    _counts(writer, layouts.INPUTS, [play.clock.inputs, play.clock.spare_inputs])
    if known.is_invader:
        orders = known.orders()
        bought = [orders.points, len(orders.ufos), orders.enemies, orders.crises]
        _counts(writer, layouts.ORDERS, bought)


def _write_roll(play: Play, writer: ObservationWriter) -> None:
    attempt, team = play.attempt, rolls.team_to_roll(play)
    dice = attempt.dice or (rolls.dice_for(play, team) if team else 0)
    facts = [attempt.threat, len(team), dice, attempt.successes, rolls.missing(play), attempt.alien]
    _counts(writer, layouts.ROLL, facts)
    writer.flag(layouts.ROLL_IS, attempt.dice > 0 and rolls.is_loss(play))
    writer.flag(layouts.ROLL_IS, position_values.is_last_chance(play), 1)


def write_board(known: Knowledge, writer: ObservationWriter) -> None:
    play, step = known.play, known.step
    writer.flag(layouts.HQ, index=play.hq)
    if step.zone != box.NONE:
        writer.flag(layouts.ZONE_ASKED, index=step.zone)
    if step.has_effect():
        writer.flag(layouts.PENDING, index=index_of(step.effect.verb, VERBS))
    _counts(writer, layouts.PANIC, play.panic)
    _counts(writer, layouts.UFOS, play.ufos)
    _counts(writer, layouts.EXPECTED, known.expected)
    _write_units(play, writer)
    _write_cards(known, writer)
    _write_tasks(known, writer)
    _write_printed(known, writer)
    decks = [play.techs, play.crises, play.enemies, play.missions]
    _counts(writer, layouts.DECKS, [len(deck.cards) for deck in decks])
    _counts(writer, layouts.SECONDS, [int(play.clock.seconds), int(play.clock.pause)])
    for action in known.orders().scrambled:
        writer.flag(layouts.SCRAMBLES, index=action - schedule.DEFEND_BASE)


def _write_units(play: Play, writer: ObservationWriter) -> None:
    forces = play.forces
    for zone in range(box.ZONES):
        writer.count(layouts.UNITS_AT, forces.at(zone), zone)
    for row, place in enumerate(SQUADS):
        if forces.at(place):
            _counts(writer, layouts.SOLDIERS, forces.squad(place), row * box.SOLDIER_KINDS)
    for unit in play.attempt.team:
        if unit < box.SOLDIER_KINDS:
            writer.add_one(layouts.SOLDIERS, len(SQUADS) * box.SOLDIER_KINDS + unit)
    for place in range(box.RESERVE, box.PLACES):
        counts = [forces.count(place, unit) for unit in TOKENS]
        _counts(writer, layouts.STOCKS, counts, (place - box.RESERVE) * len(TOKENS))


def _write_cards(known: Knowledge, writer: ObservationWriter) -> None:
    play = known.play
    for card in known.hand():
        writer.flag(layouts.CARD_STATES, index=card)
    for lab, card in enumerate(play.labs):
        if card != box.NONE:
            writer.flag(layouts.CARD_STATES, index=(1 + lab) * box.CARDS + card)
            writer.count(layouts.LAB_MARKERS, play.markers[lab], lab)
            missing = research.markers_missing(play, box.FIRST_LAB + lab)
            writer.count(layouts.LAB_MARKERS, missing, box.LABS + lab)
    for card in play.owned:
        writer.flag(layouts.CARD_STATES, index=(1 + box.LABS) * box.CARDS + card)
        writer.count(layouts.USES, abilities.uses_left(play, card), card)
    for card in play.techs.discards:
        writer.flag(layouts.CARD_STATES, index=(2 + box.LABS) * box.CARDS + card)


def _write_tasks(known: Knowledge, writer: ObservationWriter) -> None:
    play, top = known.play, layouts.TASKS.top
    for group, zone in enumerate(GROUND):
        for place, slot in enumerate(play.slots(zone)):
            first = (group * box.GROUND_SLOTS + place) * layouts.TASK_COLUMNS
            task = known.task(slot)
            writer.flag(layouts.TASKS, slot.face_down, first + FACE_DOWN)
            if task is not None:
                _write_task(task, slot.markers, writer, first)
            if play.attempt.zone == zone and play.attempt.slot == place:
                writer.count(layouts.TASKS, top, first + IN_HAND)
    for offered, mission in enumerate(known.offered_missions()):
        for place, task in enumerate(mission.tasks):
            first = ((len(GROUND) + offered) * box.GROUND_SLOTS + place) * layouts.TASK_COLUMNS
            writer.flag(layouts.TASKS, task is None, first + FACE_DOWN)
            if task is not None:
                _write_task(task, 0, writer, first)


def _write_task(task: Task, markers: int, writer: ObservationWriter, first: int) -> None:
    for icon in task.icons.letters:
        writer.add_one(layouts.TASKS, first + ICONS.find(icon))
    writer.count(layouts.TASKS, task.need - markers, first + MISSING)
    writer.flag(layouts.TASKS, task.fear, first + FEAR)
    writer.flag(layouts.TASKS, task.armour, first + ARMOUR)
    writer.flag(layouts.TASKS, task.burst, first + BURST)
    writer.flag(layouts.TASKS, len(task.survive) > 0, first + SURVIVES)


def _write_printed(known: Knowledge, writer: ObservationWriter) -> None:
    play = known.play
    if play.mission != box.NONE:
        _write_effects(known.rules.missions[play.mission].rewards, writer, 0)
    for place, mission in enumerate(known.offered_missions()):
        _write_effects(mission.rewards, writer, 1 + place)
    for place, crisis in enumerate(known.offered_crises()):
        _write_effects(crisis.effects, writer, 1 + place)
    _write_effects(_crises_due(play), writer, 3)


def _write_effects(effects: list[Effect], writer: ObservationWriter, row: int) -> None:
    for effect in effects:
        writer.add_one(layouts.PRINTED, row * len(VERBS) + index_of(effect.verb, VERBS))
        if (effect.verb is Verb.PANIC or effect.verb is Verb.UFO) and effect.target >= 0:
            writer.add_one(layouts.AIMED, row * box.SKIES + effect.target)
