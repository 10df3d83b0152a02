"""Writing what a seat knows into the observation."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.core.engine.layout import Piece
from xenogym.envs.core.engine.sentinels import NO_CARD, NOWHERE
from xenogym.envs.core.engine.writer import ObservationWriter, index_of
from xenogym.envs.xcom.analysis import position_values
from xenogym.envs.xcom.analysis.analysis import Analysis
from xenogym.envs.xcom.encoding import layouts
from xenogym.envs.xcom.model import components as box
from xenogym.envs.xcom.model.cards import VERBS, Effect, Task, Window
from xenogym.envs.xcom.rules import abilities
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.questions import Prompt
from xenogym.envs.xcom.rules.resolving import attempts
from xenogym.envs.xcom.rules.timed import schedule, stepping_in
from xenogym.envs.xcom.rules.timed.orders import Orders
from xenogym.envs.xcom.rules.timed.schedule import PHASES

GROUND: Final = [box.BASE, box.MISSION, box.FINAL_MISSION]
READY_UNITS: Final = [box.INTERCEPTOR, box.SATELLITE, box.SCIENTIST, box.ANY_SOLDIER]
TOP_HARM: Final = 8.0


def _counts(writer: ObservationWriter, piece: Piece, values: list[int]) -> None:
    for index, value in enumerate(values):
        if value:
            writer.count(piece, value, index)


def write_context(analysis: Analysis, writer: ObservationWriter) -> None:
    known = analysis.known
    public, question = known.public, known.question
    writer.flag(layouts.ROLE, index=known.seat)
    if question.prompt is not Prompt.NONE:
        shown = Prompt.SCAN if question.prompt is Prompt.STEP_IN else question.prompt
        writer.flag(layouts.PROMPT, index=index_of(shown, layouts.SHOWN_PROMPTS))
    if question.zone != NOWHERE:
        writer.flag(layouts.ABOUT, index=layouts.KIND_OF_ZONE[question.zone])
    _write_game(public, writer)
    _write_money(public, writer)
    _write_world(analysis, writer)
    _write_forces(public, writer)
    _write_ground(public, writer)
    _write_app(public, writer)
    if known.is_invader:
        _write_orders(known.orders, writer)
    if public.attempt.zone != NOWHERE:
        _write_roll(public, writer)
    if writer.version >= 1:
        _write_occasion(known, writer)
        _write_outlook(known, writer)
        _write_means(public, writer)


def _write_occasion(known: Knowledge, writer: ObservationWriter) -> None:
    public, question = known.public, known.question
    if question.prompt is Prompt.STEP_IN:
        writer.flag(layouts.STEPPING_IN, index=stepping_in.OCCASIONS.index(public.called[-1]))
    writer.flag(layouts.RECALLING, question.is_recall())
    writer.count(layouts.TO_SCRAMBLE, known.orders.scrambles)
    if public.attempt.zone != NOWHERE:
        writer.count(layouts.LOSS_LIMIT, attempts.loss_limit(public))
        writer.count(layouts.SAVED, public.attempt.saved)
        writer.flag(layouts.IS_BURST, attempts.is_burst(public))


def _write_outlook(known: Knowledge, writer: ObservationWriter) -> None:
    public = known.public
    writer.flag(layouts.LOSES_AT_ONCE, known.variant.panic_loses_at_once)
    writer.count(layouts.HQ_PANIC, public.panic[public.hq])
    writer.count(layouts.COMPLETED, public.completed)
    writer.fraction(layouts.MISSION_WORTH, position_values.current_mission_worth(known) / TOP_HARM)
    writer.fraction(layouts.FINAL_PROSPECT, position_values.prospect(public.plan.tasks))
    critical = -position_values.worth(known, public.plan.critical)
    writer.fraction(layouts.CRITICAL_HARM, critical / TOP_HARM)
    writer.count(layouts.LEFT_IN_ORBIT, public.left_in_orbit)
    writer.flag(layouts.ALL_FORECAST, public.all_forecast)
    writer.count(layouts.CRISIS_COUNT, len(public.crisis_pile))
    if public.crisis_pile:
        top = known.variant.crises[public.crisis_pile[-1]]
        writer.fraction(layouts.TOP_CRISIS, -position_values.worth(known, top.effects) / TOP_HARM)


def _write_means(public: Public, writer: ObservationWriter) -> None:
    for lab in range(box.LABS):
        writer.count(layouts.LAB_NEED, public.markers_missing(box.FIRST_LAB + lab), lab)
    for row, place in enumerate([box.EXHAUSTED, box.EXHAUSTED_ON_TASK]):
        writer.count(layouts.TIRED_SATELLITES, public.forces.count(place, box.SATELLITE), row)
        writer.count(layouts.TIRED_SCIENTISTS, public.forces.count(place, box.SCIENTIST), row)
    for number in public.owned:
        card = public.cards[number]
        is_ready = card.window is not Window.TIMED and public.uses_left(number) > 0
        if is_ready and abilities.is_affordable(public, card):
            for effect in card.effects:
                writer.add_one(layouts.AIDS_BY_VERB[effect.verb], card.owner)


def _write_game(public: Public, writer: ObservationWriter) -> None:
    writer.flag(layouts.PHASE, index=index_of(public.phase, PHASES))
    for index, name in enumerate(layouts.PLAN_NAMES):
        writer.flag(layouts.PLAN, public.plan.name == name, index)
    writer.flag(layouts.DIFFICULTY, index=public.variant.level.difficulty)
    writer.flag(layouts.HAS_INVADER, public.variant.has_invader)
    writer.count(layouts.ROUND, public.round)
    writer.flag(layouts.FIRST_ROUND, public.round == 1)
    writer.count(layouts.TO_UNLOCK, public.rounds_to_unlock())
    writer.flag(layouts.FINAL_OPEN, public.final_is_open())


def _write_money(public: Public, writer: ObservationWriter) -> None:
    writer.count(layouts.BUDGET, public.budget)
    writer.count(layouts.BILL, public.bill())
    writer.count(layouts.FUND, public.fund)
    writer.count(layouts.FUND_WITHIN_REACH, position_values.fund_within_reach(public))
    spare = position_values.spare_credits(public)
    writer.count(layouts.SURPLUS, spare)
    writer.count(layouts.DEFICIT, -spare)


def _write_world(analysis: Analysis, writer: ObservationWriter) -> None:
    known, public = analysis.known, analysis.known.public
    writer.count(layouts.DAMAGE, public.damage)
    writer.count(layouts.RED, public.red_count())
    writer.count(layouts.FALLEN, public.fallen_count())
    for rank, zone in enumerate(analysis.by_heat()):
        writer.count(layouts.HOT_PANIC, public.panic[zone], rank)
        writer.count(layouts.HOT_UFOS, position_values.ufos(known, zone), rank)
        writer.count(layouts.HOT_INTERCEPTORS, public.forces.at(zone), rank)
    writer.count(layouts.IN_ORBIT_NOW, public.ufos[box.ORBIT])
    writer.count(layouts.IN_ORBIT_SOON, position_values.ufos(known, box.ORBIT))
    harm = -position_values.worth(known, _crises_due(public))
    writer.fraction(layouts.CRISES_DUE, harm / TOP_HARM)


def _crises_due(public: Public) -> list[Effect]:
    return [effect for card in public.crisis_pile for effect in public.variant.crises[card].effects]


def _write_forces(public: Public, writer: ObservationWriter) -> None:
    forces = public.forces
    for zone in range(box.ZONES):
        for _ in range(forces.at(zone)):
            writer.add_one(layouts.ASSIGNED, layouts.KIND_OF_ZONE[zone])
    for index, unit in enumerate(READY_UNITS):
        writer.count(layouts.READY, forces.count(box.RESERVE, unit), index)
    interceptors = box.INTERCEPTORS - forces.count(box.POOL, box.INTERCEPTOR)
    writer.count(layouts.LIVE_INTERCEPTORS, interceptors)
    writer.count(layouts.LIVE_SOLDIERS, position_values.alive(public, box.ANY_SOLDIER))
    writer.count(layouts.LIVE_ELITES, forces.elites())
    writer.count(layouts.SALVAGE, len(public.salvage))
    for card in public.owned:
        if card >= box.FIRST_TECH:
            writer.add_one(layouts.TECHS, public.cards[card].owner)


def _write_ground(public: Public, writer: ObservationWriter) -> None:
    writer.count(layouts.IN_BASE, len(public.slots(box.BASE)))
    for index, zone in enumerate(GROUND):
        writer.count(layouts.GROUND_NEED, position_values.ground_need(public, zone), index)
        if public.forces.at(zone):
            readiness = position_values.readiness(public, zone, public.forces.squad(zone))
            writer.fraction(layouts.READINESS, readiness, index)


def _write_app(public: Public, writer: ObservationWriter) -> None:
    for action in public.called:
        if action >= schedule.WAVE:
            writer.add_one(layouts.ARRIVED, action - schedule.WAVE)
        elif action >= schedule.CHOOSE_MISSION:
            writer.flag(layouts.PAST, index=action - schedule.CHOOSE_MISSION)
    writer.flag(layouts.SCRAMBLED, public.is_scrambled())
    writer.count(layouts.ACTION_INPUTS, public.clock.inputs)
    writer.count(layouts.SPARE_INPUTS, public.clock.spare_inputs)


def _write_orders(orders: Orders, writer: ObservationWriter) -> None:
    writer.count(layouts.POINTS, orders.points)
    writer.count(layouts.UFOS_BOUGHT, len(orders.ufos))
    writer.count(layouts.ENEMIES_BOUGHT, orders.enemies)
    writer.count(layouts.CRISES_BOUGHT, orders.crises)


def _write_roll(public: Public, writer: ObservationWriter) -> None:
    attempt, team = public.attempt, attempts.team_to_roll(public)
    dice = attempt.dice or (attempts.dice_for(public, team) if team else 0)
    writer.count(layouts.THREAT, attempt.threat)
    writer.count(layouts.TEAM_SIZE, len(team))
    writer.count(layouts.ROLL_DICE, dice)
    writer.count(layouts.SUCCESSES, attempt.successes)
    writer.count(layouts.SUCCESSES_MISSING, attempts.missing(public))
    writer.count(layouts.ALIEN_DIE, attempt.alien)
    writer.flag(layouts.IS_LOSS, attempt.dice > 0 and attempts.is_loss(public))
    writer.flag(layouts.IS_LAST_CHANCE, position_values.is_last_chance(public))


def write_board(known: Knowledge, writer: ObservationWriter) -> None:
    public, question = known.public, known.question
    writer.flag(layouts.HQ, index=public.hq)
    if question.zone != NOWHERE:
        writer.flag(layouts.ZONE_ASKED, index=question.zone)
    if question.has_effect():
        writer.flag(layouts.PENDING, index=index_of(question.pending.effect.verb, VERBS))
    _counts(writer, layouts.PANIC, public.panic)
    _counts(writer, layouts.UFOS, public.ufos)
    _counts(writer, layouts.EXPECTED, known.expected)
    _write_units(public, writer)
    _write_cards(known, writer)
    _write_slots(public, writer)
    _write_offer(known, writer)
    if public.mission != NO_CARD:
        _write_effects(known.variant.missions[public.mission].rewards, writer, layouts.REWARDS)
    _write_effects(_crises_due(public), writer, layouts.CRISIS_PILE)
    _counts(writer, layouts.DECKS, public.deck_sizes)
    writer.count(layouts.ACTION_SECONDS, int(public.clock.seconds))
    writer.count(layouts.PAUSE, int(public.clock.pause))
    for action in known.orders.scrambled:
        writer.flag(layouts.SCRAMBLES, index=schedule.SCRAMBLABLE.index(action))


def _write_units(public: Public, writer: ObservationWriter) -> None:
    forces = public.forces
    for zone in range(box.ZONES):
        writer.count(layouts.UNITS_AT, forces.at(zone), zone)
    for place, plane in layouts.SQUADS.items():
        if forces.at(place):
            _counts(writer, plane, forces.squad(place))
    for unit in public.attempt.team:
        if unit < box.SOLDIER_KINDS:
            writer.add_one(layouts.TEAM, unit)
    for place in range(box.RESERVE, box.PLACES):
        row = place - box.RESERVE
        writer.count(layouts.INTERCEPTOR_STOCKS, forces.count(place, box.INTERCEPTOR), row)
        writer.count(layouts.SATELLITE_STOCKS, forces.count(place, box.SATELLITE), row)
        writer.count(layouts.SCIENTIST_STOCKS, forces.count(place, box.SCIENTIST), row)


def _write_cards(known: Knowledge, writer: ObservationWriter) -> None:
    public = known.public
    for card in known.hand:
        writer.flag(layouts.IN_HAND, index=card)
    for lab, card in enumerate(public.labs):
        if card != NO_CARD:
            writer.flag(layouts.IN_LAB[lab], index=card)
            writer.count(layouts.LAB_MARKERS, public.markers[lab], lab)
            writer.count(layouts.LAB_MISSING, public.markers_missing(box.FIRST_LAB + lab), lab)
    for card in public.owned:
        writer.flag(layouts.OWNED, index=card)
        writer.count(layouts.USES, public.uses_left(card), card)
    for card in public.discards[box.TECH_DECK]:
        writer.flag(layouts.DISCARDED, index=card)


def _write_slots(public: Public, writer: ObservationWriter) -> None:
    attempt = public.attempt
    for group, zone in enumerate(GROUND):
        for index, slot in enumerate(public.slots(zone)):
            row = _task_row(group, index)
            writer.flag(layouts.FACE_DOWN, slot.face_down, row)
            writer.flag(layouts.TASK_IN_HAND, attempt.zone == zone and attempt.slot == index, row)
            if slot.task is not None:
                _write_task(slot.task, slot.markers, writer, row)


def _write_offer(known: Knowledge, writer: ObservationWriter) -> None:
    for offered, crisis in enumerate(known.offered_crises()):
        _write_effects(crisis.effects, writer, layouts.OFFERS[offered])
    for offered, mission in enumerate(known.offered_missions()):
        _write_effects(mission.rewards, writer, layouts.OFFERS[offered])
        for index, task in enumerate(mission.tasks):
            row = _task_row(len(GROUND) + offered, index)
            if task is None:
                writer.flag(layouts.FACE_DOWN, index=row)
            else:
                _write_task(task, 0, writer, row)


def _task_row(group: i64, index: i64) -> i64:
    """The groups are the three zones of the ground, and then the offered missions."""
    return group * box.GROUND_SLOTS + index


def _write_task(task: Task, markers: int, writer: ObservationWriter, row: i64) -> None:
    for icon in task.icons.letters:
        writer.add_one(layouts.TASK_ICONS[icon], row)
    writer.count(layouts.TASK_MISSING, task.need - markers, row)
    writer.flag(layouts.FEAR, task.fear, row)
    writer.flag(layouts.ARMOUR, task.armour, row)
    writer.flag(layouts.BURST, task.burst, row)
    writer.flag(layouts.SURVIVES, len(task.survive) > 0, row)


def _write_effects(
    effects: list[Effect], writer: ObservationWriter, planes: tuple[Piece, Piece]
) -> None:
    printed, aimed = planes
    for effect in effects:
        writer.add_one(printed, index_of(effect.verb, VERBS))
        if effect.where >= 0:
            writer.add_one(aimed, effect.where)
