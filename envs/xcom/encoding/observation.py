"""Writing what a seat knows into the context, which is the part that a trained bot reads."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NONE, NOWHERE
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.xcom.analysis import position_values
from xenogym.envs.xcom.encoding import bulk, layouts
from xenogym.envs.xcom.model import bits, components as box, groups, tallies
from xenogym.envs.xcom.model.tallies import Tally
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


def _write_game(public: Public, writer: ObservationWriter) -> None:
    writer.flag(layouts.PHASE, index=public.phase)
    if public.plan.index != NONE:
        writer.flag(layouts.PLAN, index=public.plan.index)
    writer.flag(layouts.DIFFICULTY, index=public.variant.level.difficulty)
    writer.flag(layouts.HAS_INVADER, public.variant.has_invader)
    writer.count(layouts.ROUND, public.round)
    writer.count(layouts.TO_UNLOCK, public.rounds_to_unlock())
    writer.flag(layouts.FINAL_OPEN, public.final_is_open())
    writer.count(layouts.DAMAGE, public.damage)
    bulk.tally(layouts.GROUND_NEED, public.ground_needs, writer)


def _write_stores(public: Public, writer: ObservationWriter) -> None:
    writer.count(layouts.BUDGET, public.budget)
    writer.count(layouts.FUND, public.fund)
    writer.count(layouts.FUND_WITHIN_REACH, position_values.fund_within_reach(public))
    writer.count(layouts.SALVAGE, len(public.salvage))


def _write_app(public: Public, writer: ObservationWriter) -> None:
    past = (public.called & bits.below(schedule.WAVE)) >> schedule.CHOOSE_MISSION
    bulk.each(layouts.PAST, past, 1, writer)
    bulk.tally(layouts.ARRIVED, public.arrived, writer)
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
    dice = attempt.dice
    if team and not dice:
        dice = attempts.dice_for(public, team)
    writer.count(layouts.THREAT, attempt.threat)
    writer.count(layouts.TEAM_SIZE, groups.size(team))
    writer.count(layouts.ROLL_DICE, dice)
    writer.count(layouts.SUCCESSES, attempt.successes)
    writer.count(layouts.SUCCESSES_MISSING, attempts.missing(public))
    writer.count(layouts.ALIEN_DIE, attempt.alien)
    writer.count(layouts.SAVED, attempt.saved)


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
    if known.question.zone != NOWHERE:
        writer.flag(layouts.ABOUT, index=layouts.KIND_OF_ZONE[known.question.zone])
    writer.flag(layouts.FIRST_ROUND, public.round == 1)
    if public.attempt.zone != NOWHERE:
        _write_peril(public, writer)
    _write_bill(public, writer)
    _write_world(known, writer)
    _write_assigned(public, writer)
    _write_strength(public, writer)
    _write_ground(public, writer)
    if writer.version >= 1:
        _write_outlook(known, writer)
        _write_means(public, writer)


def _write_peril(public: Public, writer: ObservationWriter) -> None:
    writer.flag(layouts.IS_LOSS, public.attempt.dice > 0 and attempts.is_loss(public))
    writer.flag(layouts.IS_LAST_CHANCE, position_values.is_last_chance(public))
    writer.count(layouts.LOSS_LIMIT, attempts.loss_limit(public))
    writer.flag(layouts.IS_BURST, attempts.is_burst(public))


def _write_bill(public: Public, writer: ObservationWriter) -> None:
    spare = position_values.spare_credits(public)
    writer.count(layouts.BILL, public.bill())
    writer.count(layouts.SURPLUS if spare > 0 else layouts.DEFICIT, abs(spare))


def _write_world(known: Knowledge, writer: ObservationWriter) -> None:
    public = known.public
    writer.count(layouts.RED, public.red_count())
    writer.count(layouts.FALLEN, public.fallen_count())
    _write_hottest(known, writer)
    writer.count(layouts.IN_ORBIT_NOW, public.ufos_at(box.ORBIT))
    writer.count(layouts.IN_ORBIT_SOON, position_values.ufos(known, box.ORBIT))
    if public.crisis_pile:
        writer.fraction(layouts.CRISES_DUE, -position_values.crisis_pile_worth(known) / TOP_HARM)


def _write_hottest(known: Knowledge, writer: ObservationWriter) -> None:
    public, dangers = known.public, position_values.dangers(known)
    panic: Tally = 0
    ufos: Tally = 0
    interceptors: Tally = 0
    for zone in range(i64(box.CONTINENTS)):
        one = tallies.one(position_values.rank(dangers, zone))
        panic += one * public.panic_at(zone)
        ufos += one * position_values.ufos(known, zone)
        interceptors += one * public.forces.at(zone)
    bulk.tally(layouts.HOT_PANIC, panic, writer)
    bulk.tally(layouts.HOT_UFOS, ufos, writer)
    bulk.tally(layouts.HOT_INTERCEPTORS, interceptors, writer)


def _write_assigned(public: Public, writer: ObservationWriter) -> None:
    forces, kinds = public.forces, layouts.KIND_OF_ZONE
    assigned = forces.on_continents() + forces.at(box.ORBIT) * tallies.one(kinds[box.ORBIT])
    assigned += forces.in_labs() * tallies.one(kinds[box.FIRST_LAB])
    for zone in range(i64(box.BASE), box.ZONES):
        assigned += forces.at(zone) * tallies.one(kinds[zone])
    bulk.tally(layouts.ASSIGNED, assigned, writer)


def _write_strength(public: Public, writer: ObservationWriter) -> None:
    forces = public.forces
    soldiers = forces.count(box.RESERVE, box.ANY_SOLDIER) * groups.one(box.ANY_SOLDIER)
    ready = groups.from_kind(forces.group(box.RESERVE) + soldiers, box.INTERCEPTOR)
    bulk.group(layouts.READY, ready, writer)
    interceptors = box.INTERCEPTORS - forces.count(box.POOL, box.INTERCEPTOR)
    writer.count(layouts.LIVE_INTERCEPTORS, interceptors)
    writer.count(layouts.LIVE_SOLDIERS, position_values.alive(public, box.ANY_SOLDIER))
    writer.count(layouts.LIVE_ELITES, forces.elites())
    techs = public.techs()
    while techs:
        card, techs = bits.take_first(techs)
        bulk.add(layouts.TECHS, public.cards[card].owner, 1, writer)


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
    bulk.tally(layouts.LAB_NEED, public.lab_needs, writer)
    for place in range(i64(box.EXHAUSTED), box.PLACES):
        tired = groups.from_kind(public.forces.group(place), box.SATELLITE)
        bulk.group(layouts.TIRED_AT[place - box.EXHAUSTED], tired, writer)
    aids = public.ready_cards() & ~public.variant.card_sets.timed
    while aids:
        number, aids = bits.take_first(aids)
        card = public.cards[number]
        if abilities.is_affordable(public, card):
            for effect in card.effects:
                bulk.add(layouts.AIDS_BY_VERB[effect.verb_index], card.owner, 1, writer)
