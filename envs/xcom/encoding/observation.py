"""Writing what a seat knows into the observation."""

from typing import Final

from xenogym.envs.core.engine.layout import Piece, Sheet, place_of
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


def _counts(sheet: Sheet, piece: Piece, values: list[int], first: int = 0) -> None:
    for place, value in enumerate(values):
        sheet.count(piece, value, first + place)


def write_context(known: Knowledge, sheet: Sheet) -> None:
    play, step = known.play, known.step
    sheet.flag(layouts.ROLE, index=known.seat)
    if step.prompt is not Prompt.NONE:
        sheet.flag(layouts.PROMPT, index=place_of(step.prompt, PROMPTS))
    if step.zone != box.NONE:
        sheet.flag(layouts.ABOUT, index=kind_of_zone(step.zone))
    _write_game(play, sheet)
    _write_world(known, sheet)
    _write_forces(known, sheet)
    _write_app(known, sheet)
    if play.attempt.zone != box.NONE:
        _write_roll(play, sheet)


def _write_game(play: Play, sheet: Sheet) -> None:
    sheet.flag(layouts.PHASE, index=place_of(play.phase, PHASES))
    for place, name in enumerate(layouts.PLAN_NAMES):
        sheet.flag(layouts.PLAN, play.plan.name == name, place)
    sheet.flag(layouts.DIFFICULTY, index=play.rules.difficulty)
    sheet.flag(layouts.HAS_INVADER, play.rules.has_invader)
    sheet.count(layouts.ROUND, play.round)
    sheet.flag(layouts.FIRST_ROUND, play.round == 1)
    sheet.count(layouts.TO_UNLOCK, companion_app.rounds_to_unlock(play))
    sheet.flag(layouts.FINAL_OPEN, play.final_is_open())
    reachable, spare = position_values.fund_within_reach(play), position_values.spare_credits(play)
    _counts(sheet, layouts.MONEY, [play.budget, money.bill(play), play.fund, reachable])
    _counts(sheet, layouts.SPARE, [spare, -spare])


def _write_world(known: Knowledge, sheet: Sheet) -> None:
    play = known.play
    sheet.count(layouts.DAMAGE, play.damage)
    _counts(sheet, layouts.ALARM, [play.red_count(), play.fallen_count()])
    for rank, zone in enumerate(position_values.by_heat(known)):
        facts = [play.panic[zone], position_values.ufos(known, zone), play.forces.at(zone)]
        _counts(sheet, layouts.HOTTEST, facts, len(facts) * rank)
    _counts(sheet, layouts.IN_ORBIT, [play.ufos[box.ORBIT], position_values.ufos(known, box.ORBIT)])
    sheet.count(layouts.IN_BASE, len(play.slots(box.BASE)))
    sheet.share(layouts.CRISES_DUE, -position_values.worth(known, _crises_due(play)) / 8.0)


def _crises_due(play: Play) -> list[Effect]:
    return [effect for card in play.crisis_pile for effect in play.rules.crises[card].effects]


def _write_forces(known: Knowledge, sheet: Sheet) -> None:
    play, forces = known.play, known.play.forces
    for zone in range(box.ZONES):
        for _ in range(forces.at(zone)):
            sheet.add_one(layouts.ASSIGNED, kind_of_zone(zone))
    ready = [forces.count(box.RESERVE, unit) for unit in [*TOKENS, box.ANY_SOLDIER]]
    _counts(sheet, layouts.READY, ready)
    interceptors = box.INTERCEPTORS - forces.count(box.POOL, box.INTERCEPTOR)
    soldiers = position_values.alive(play, box.ANY_SOLDIER)
    _counts(sheet, layouts.STRENGTH, [interceptors, soldiers, forces.elites()])
    sheet.count(layouts.SALVAGE, len(play.salvage))
    for card in play.owned:
        if card >= box.FIRST_TECH:
            sheet.add_one(layouts.TECHS, play.cards[card].owner)
    for place, zone in enumerate(GROUND):
        sheet.count(layouts.GROUND_NEED, position_values.missing(known, zone), place)
        if forces.at(zone):
            ready_for_it = position_values.readiness(known, zone, forces.squad(zone))
            sheet.share(layouts.READINESS, ready_for_it, place)


def _write_app(known: Knowledge, sheet: Sheet) -> None:
    play = known.play
    for call in play.called:
        if call.action >= schedule.WAVE:
            sheet.add_one(layouts.ARRIVED, call.action - schedule.WAVE)
        elif call.action >= schedule.CHOOSE_MISSION:
            sheet.flag(layouts.PAST, index=call.action - schedule.CHOOSE_MISSION)
    sheet.flag(layouts.SCRAMBLED, play.phase is Phase.TIMED and play.called[-1].scrambled)
    _counts(sheet, layouts.INPUTS, [play.clock.inputs, play.clock.spare_inputs])
    if known.is_invader:
        orders = known.orders()
        bought = [orders.points, len(orders.ufos), orders.enemies, orders.crises]
        _counts(sheet, layouts.ORDERS, bought)


def _write_roll(play: Play, sheet: Sheet) -> None:
    attempt, team = play.attempt, rolls.team_to_roll(play)
    dice = attempt.dice or (rolls.dice_for(play, team) if team else 0)
    facts = [attempt.threat, len(team), dice, attempt.successes, rolls.missing(play), attempt.alien]
    _counts(sheet, layouts.ROLL, facts)
    sheet.flag(layouts.ROLL_IS, attempt.dice > 0 and rolls.is_loss(play))
    sheet.flag(layouts.ROLL_IS, position_values.is_last_chance(play), 1)


def write_board(known: Knowledge, sheet: Sheet) -> None:
    play, step = known.play, known.step
    sheet.flag(layouts.HQ, index=play.hq)
    if step.zone != box.NONE:
        sheet.flag(layouts.ZONE_ASKED, index=step.zone)
    if step.has_effect():
        sheet.flag(layouts.PENDING, index=place_of(step.effect.verb, VERBS))
    _counts(sheet, layouts.PANIC, play.panic)
    _counts(sheet, layouts.UFOS, play.ufos)
    _counts(sheet, layouts.EXPECTED, known.expected)
    _write_units(play, sheet)
    _write_cards(known, sheet)
    _write_tasks(known, sheet)
    _write_printed(known, sheet)
    decks = [play.techs, play.crises, play.enemies, play.missions]
    _counts(sheet, layouts.DECKS, [len(deck.cards) for deck in decks])
    _counts(sheet, layouts.SECONDS, [int(play.clock.seconds), int(play.clock.pause)])
    for action in known.orders().scrambled:
        sheet.flag(layouts.SCRAMBLES, index=action - schedule.DEFEND_BASE)


def _write_units(play: Play, sheet: Sheet) -> None:
    forces = play.forces
    for zone in range(box.ZONES):
        sheet.count(layouts.UNITS_AT, forces.at(zone), zone)
    for row, place in enumerate(SQUADS):
        if forces.at(place):
            _counts(sheet, layouts.SOLDIERS, forces.squad(place), row * box.SOLDIER_KINDS)
    for unit in play.attempt.team:
        if unit < box.SOLDIER_KINDS:
            sheet.add_one(layouts.SOLDIERS, len(SQUADS) * box.SOLDIER_KINDS + unit)
    for place in range(box.RESERVE, box.PLACES):
        counts = [forces.count(place, unit) for unit in TOKENS]
        _counts(sheet, layouts.STOCKS, counts, (place - box.RESERVE) * len(TOKENS))


def _write_cards(known: Knowledge, sheet: Sheet) -> None:
    play = known.play
    for card in known.hand():
        sheet.flag(layouts.CARD_STATES, index=card)
    for lab, card in enumerate(play.labs):
        if card != box.NONE:
            sheet.flag(layouts.CARD_STATES, index=(1 + lab) * box.CARDS + card)
            sheet.count(layouts.LAB_MARKERS, play.markers[lab], lab)
            missing = research.markers_missing(play, box.FIRST_LAB + lab)
            sheet.count(layouts.LAB_MARKERS, missing, box.LABS + lab)
    for card in play.owned:
        sheet.flag(layouts.CARD_STATES, index=(1 + box.LABS) * box.CARDS + card)
        sheet.count(layouts.USES, abilities.uses_left(play, card), card)
    for card in play.techs.discards:
        sheet.flag(layouts.CARD_STATES, index=(2 + box.LABS) * box.CARDS + card)


def _write_tasks(known: Knowledge, sheet: Sheet) -> None:
    play, top = known.play, layouts.TASKS.top
    for group, zone in enumerate(GROUND):
        for place, slot in enumerate(play.slots(zone)):
            first = (group * box.GROUND_SLOTS + place) * layouts.TASK_COLUMNS
            task = known.task(slot)
            sheet.flag(layouts.TASKS, slot.face_down, first + FACE_DOWN)
            if task is not None:
                _write_task(task, slot.markers, sheet, first)
            if play.attempt.zone == zone and play.attempt.slot == place:
                sheet.count(layouts.TASKS, top, first + IN_HAND)
    for offered, mission in enumerate(known.offered_missions()):
        for place, task in enumerate(mission.tasks):
            first = ((len(GROUND) + offered) * box.GROUND_SLOTS + place) * layouts.TASK_COLUMNS
            sheet.flag(layouts.TASKS, task is None, first + FACE_DOWN)
            if task is not None:
                _write_task(task, 0, sheet, first)


def _write_task(task: Task, markers: int, sheet: Sheet, first: int) -> None:
    for icon in task.icons.letters:
        sheet.add_one(layouts.TASKS, first + ICONS.find(icon))
    sheet.count(layouts.TASKS, task.need - markers, first + MISSING)
    sheet.flag(layouts.TASKS, task.fear, first + FEAR)
    sheet.flag(layouts.TASKS, task.armour, first + ARMOUR)
    sheet.flag(layouts.TASKS, task.burst, first + BURST)
    sheet.flag(layouts.TASKS, len(task.survive) > 0, first + SURVIVES)


def _write_printed(known: Knowledge, sheet: Sheet) -> None:
    play = known.play
    if play.mission != box.NONE:
        _write_effects(known.rules.missions[play.mission].rewards, sheet, 0)
    for place, mission in enumerate(known.offered_missions()):
        _write_effects(mission.rewards, sheet, 1 + place)
    for place, crisis in enumerate(known.offered_crises()):
        _write_effects(crisis.effects, sheet, 1 + place)
    _write_effects(_crises_due(play), sheet, 3)


def _write_effects(effects: list[Effect], sheet: Sheet, row: int) -> None:
    for effect in effects:
        sheet.add_one(layouts.PRINTED, row * len(VERBS) + place_of(effect.verb, VERBS))
        if (effect.verb is Verb.PANIC or effect.verb is Verb.UFO) and effect.target >= 0:
            sheet.add_one(layouts.AIMED, row * box.SKIES + effect.target)
