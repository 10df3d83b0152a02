"""Writing what a seat knows into the context, which is the part that a trained bot reads."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NONE, NOWHERE
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.xcom.analysis import position_values
from xenogym.envs.xcom.encoding import layouts
from xenogym.envs.xcom.model import bits, components as box, groups, tallies
from xenogym.envs.xcom.rules import abilities
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.questions import Prompt
from xenogym.envs.xcom.rules.resolving import attempts
from xenogym.envs.xcom.rules.timed import schedule, stepping_in
from xenogym.envs.xcom.rules.timed.orders import Orders

TOP_HARM: Final = 8.0


def write_context(known: Knowledge, writer: ObservationWriter) -> None:
    _write_facts(known, writer)
    if writer.derives:
        _write_derived(known, writer)


# The facts


def _write_facts(known: Knowledge, writer: ObservationWriter) -> None:
    public = known.public
    _write_question(known, writer)
    _write_game(public, writer)
    _write_stores(public, writer)
    _write_app(public, writer)
    if known.is_invader:
        _write_orders(known.orders, writer)
    if public.attempt.zone != NOWHERE:
        _write_roll(public, writer)
    if writer.version >= 1:
        _write_occasion(known, writer)


def _write_question(known: Knowledge, writer: ObservationWriter) -> None:
    question = known.question
    writer.flag(layouts.ROLE, index=known.seat)
    if question.prompt is not Prompt.NONE:
        shown = Prompt.SCAN if question.prompt is Prompt.STEP_IN else question.prompt
        writer.flag(layouts.PROMPT, index=shown)
    if question.zone != NOWHERE:
        writer.flag(layouts.ABOUT, index=layouts.KIND_OF_ZONE[question.zone])


def _write_game(public: Public, writer: ObservationWriter) -> None:
    writer.flag(layouts.PHASE, index=public.phase)
    if public.plan.index != NONE:
        writer.flag(layouts.PLAN, index=public.plan.index)
    writer.flag(layouts.DIFFICULTY, index=public.variant.level.difficulty)
    writer.flag(layouts.HAS_INVADER, public.variant.has_invader)
    writer.count(layouts.ROUND, public.round)
    writer.flag(layouts.FIRST_ROUND, public.round == 1)
    writer.count(layouts.TO_UNLOCK, public.rounds_to_unlock())
    writer.flag(layouts.FINAL_OPEN, public.final_is_open())
    writer.count(layouts.DAMAGE, public.damage)
    for index in range(i64(box.GROUND_ZONES)):
        writer.count(layouts.GROUND_NEED, public.ground_need(box.BASE + index), index)


def _write_stores(public: Public, writer: ObservationWriter) -> None:
    writer.count(layouts.BUDGET, public.budget)
    writer.count(layouts.FUND, public.fund)
    writer.count(layouts.FUND_WITHIN_REACH, position_values.fund_within_reach(public))
    writer.count(layouts.SALVAGE, len(public.salvage))


def _write_app(public: Public, writer: ObservationWriter) -> None:
    past = (public.called & bits.below(schedule.WAVE)) >> schedule.CHOOSE_MISSION
    while past:
        index, past = bits.take_first(past)
        writer.flag(layouts.PAST, index=index)
    for action in range(i64(schedule.WAVE), schedule.CRISIS + 1):
        writer.count(layouts.ARRIVED, public.times_called(action), action - schedule.WAVE)
    writer.flag(layouts.SCRAMBLED, public.is_scrambled())
    if public.variant.has_clock:
        writer.count(layouts.ACTION_INPUTS, public.clock.inputs)
        writer.count(layouts.SPARE_INPUTS, public.clock.spare_inputs)


def _write_orders(orders: Orders, writer: ObservationWriter) -> None:
    writer.count(layouts.POINTS, orders.points)
    writer.count(layouts.UFOS_BOUGHT, len(orders.ufos))
    writer.count(layouts.ENEMIES_BOUGHT, orders.enemies)
    writer.count(layouts.CRISES_BOUGHT, orders.crises)
    writer.count(layouts.TO_SCRAMBLE, orders.scrambles)


def _write_roll(public: Public, writer: ObservationWriter) -> None:
    attempt, team = public.attempt, attempts.team_to_roll(public)
    dice = attempt.dice or (attempts.dice_for(public, team) if team else 0)
    writer.count(layouts.THREAT, attempt.threat)
    writer.count(layouts.TEAM_SIZE, groups.size(team))
    writer.count(layouts.ROLL_DICE, dice)
    writer.count(layouts.SUCCESSES, attempt.successes)
    writer.count(layouts.SUCCESSES_MISSING, attempts.missing(public))
    writer.count(layouts.ALIEN_DIE, attempt.alien)
    writer.flag(layouts.IS_LOSS, attempt.dice > 0 and attempts.is_loss(public))
    writer.flag(layouts.IS_LAST_CHANCE, position_values.is_last_chance(public))
    writer.count(layouts.LOSS_LIMIT, attempts.loss_limit(public))
    writer.count(layouts.SAVED, attempt.saved)
    writer.flag(layouts.IS_BURST, attempts.is_burst(public))


def _write_occasion(known: Knowledge, writer: ObservationWriter) -> None:
    public, question = known.public, known.question
    if question.prompt is Prompt.STEP_IN:
        writer.flag(layouts.STEPPING_IN, index=stepping_in.OCCASIONS.index(public.calling))
    writer.flag(layouts.RECALLING, question.is_recall())
    writer.flag(layouts.LOSES_AT_ONCE, known.variant.panic_loses_at_once)
    writer.count(layouts.COMPLETED, public.completed)
    writer.count(layouts.LEFT_IN_ORBIT, public.left_in_orbit)
    writer.flag(layouts.ALL_FORECAST, public.all_forecast)
    writer.count(layouts.CRISIS_COUNT, len(public.crisis_pile))


# What is derived from them


def _write_derived(known: Knowledge, writer: ObservationWriter) -> None:
    public = known.public
    _write_bill(public, writer)
    _write_world(known, writer)
    _write_assigned(public, writer)
    _write_strength(public, writer)
    _write_ground(public, writer)
    if writer.version >= 1:
        _write_outlook(known, writer)
        _write_means(public, writer)


def _write_bill(public: Public, writer: ObservationWriter) -> None:
    spare = position_values.spare_credits(public)
    writer.count(layouts.BILL, public.bill())
    writer.count(layouts.SURPLUS if spare > 0 else layouts.DEFICIT, abs(spare))


def _write_world(known: Knowledge, writer: ObservationWriter) -> None:
    public, dangers = known.public, position_values.dangers(known)
    panic, ufos, manned = public.panic, public.ufos + known.expected, public.forces.manned()
    writer.count(layouts.RED, public.red_count())
    writer.count(layouts.FALLEN, public.fallen_count())
    for zone in range(i64(box.CONTINENTS)):
        rank = position_values.rank(dangers, zone)
        writer.count(layouts.HOT_PANIC, tallies.count(panic, zone), rank)
        writer.count(layouts.HOT_UFOS, tallies.count(ufos, zone), rank)
        if bits.has(manned, zone):
            writer.count(layouts.HOT_INTERCEPTORS, public.forces.at(zone), rank)
    writer.count(layouts.IN_ORBIT_NOW, public.ufos_at(box.ORBIT))
    writer.count(layouts.IN_ORBIT_SOON, tallies.count(ufos, box.ORBIT))
    if public.crisis_pile:
        writer.fraction(layouts.CRISES_DUE, -position_values.crisis_pile_worth(known) / TOP_HARM)


def _write_assigned(public: Public, writer: ObservationWriter) -> None:
    forces, kinds = public.forces, layouts.KIND_OF_ZONE
    writer.count(layouts.ASSIGNED, forces.on_continents())
    writer.count(layouts.ASSIGNED, forces.at(box.ORBIT), kinds[box.ORBIT])
    writer.count(layouts.ASSIGNED, forces.in_labs(), kinds[box.FIRST_LAB])
    for zone in range(i64(box.BASE), box.ZONES):
        writer.count(layouts.ASSIGNED, forces.at(zone), kinds[zone])


def _write_strength(public: Public, writer: ObservationWriter) -> None:
    forces = public.forces
    for unit in range(i64(box.INTERCEPTOR), box.ANY_SOLDIER + 1):
        writer.count(layouts.READY, forces.count(box.RESERVE, unit), unit - box.INTERCEPTOR)
    interceptors = box.INTERCEPTORS - forces.count(box.POOL, box.INTERCEPTOR)
    writer.count(layouts.LIVE_INTERCEPTORS, interceptors)
    writer.count(layouts.LIVE_SOLDIERS, position_values.alive(public, box.ANY_SOLDIER))
    writer.count(layouts.LIVE_ELITES, forces.elites())
    techs = public.techs()
    while techs:
        card, techs = bits.take_first(techs)
        writer.add_one(layouts.TECHS, public.cards[card].owner)


def _write_ground(public: Public, writer: ObservationWriter) -> None:
    writer.count(layouts.IN_BASE, public.base_row.size)
    for zone in range(i64(box.BASE), box.ZONES):
        if squad := public.forces.squad(zone):
            readiness = position_values.readiness(public, zone, squad)
            writer.fraction(layouts.READINESS, readiness, zone - box.BASE)


def _write_outlook(known: Knowledge, writer: ObservationWriter) -> None:
    public = known.public
    writer.count(layouts.HQ_PANIC, public.panic_at(public.hq))
    writer.fraction(layouts.MISSION_WORTH, position_values.current_mission_worth(known) / TOP_HARM)
    writer.fraction(layouts.FINAL_PROSPECT, position_values.prospect(public.plan.tasks))
    critical = -position_values.worth(known, public.plan.critical)
    writer.fraction(layouts.CRITICAL_HARM, critical / TOP_HARM)
    if public.crisis_pile:
        top = known.variant.crises[public.crisis_pile[-1]]
        writer.fraction(layouts.TOP_CRISIS, -position_values.worth(known, top.effects) / TOP_HARM)


def _write_means(public: Public, writer: ObservationWriter) -> None:
    for lab in range(i64(box.LABS)):
        writer.count(layouts.LAB_NEED, public.markers_missing(box.FIRST_LAB + lab), lab)
    for place in range(i64(box.EXHAUSTED), box.PLACES):
        row = place - box.EXHAUSTED
        writer.count(layouts.TIRED_SATELLITES, public.forces.count(place, box.SATELLITE), row)
        writer.count(layouts.TIRED_SCIENTISTS, public.forces.count(place, box.SCIENTIST), row)
    aids = public.ready_cards() & ~public.variant.card_sets.timed
    while aids:
        number, aids = bits.take_first(aids)
        card = public.cards[number]
        if abilities.is_affordable(public, card):
            for effect in card.effects:
                writer.add_one(layouts.AIDS_BY_VERB[effect.verb_index], card.owner)
