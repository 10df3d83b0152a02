"""Runs that send units, take credits and recruit."""

from collections.abc import Iterator

from xenogym.envs.drawing.table import Offer
from xenogym.envs.drawing.wording import counted, listed
from xenogym.envs.xcom.analysis.action_values import appraise
from xenogym.envs.xcom.display import outcomes
from xenogym.envs.xcom.display.names import UNIT_NAMES, ZONE_NAMES
from xenogym.envs.xcom.display.runs.goals import goal_of, lend
from xenogym.envs.xcom.model import actions, bits, components as box
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.public import Public

MOST_SPARE = 2  # credits that a run takes beyond the bill


def inputs_left(public: Public) -> int:
    """With no limit, more than any action can use."""
    if not public.variant.limits.counts_inputs:
        return box.UFOS
    return public.clock.inputs + public.clock.spare_inputs


def room(public: Public, zone: int) -> int:
    """How many more units the reserve could send there in this action."""
    ready = min(public.forces.count(box.RESERVE, box.unit_for(zone)), inputs_left(public))
    if zone == box.BASE:
        return ready
    limit = box.SQUAD_LIMIT if zone > box.BASE else box.TASK_LIMIT
    return min(ready, limit - public.forces.at(zone))


def staffing(known: Knowledge) -> Iterator[Offer]:
    public, zone = known.public, known.question.zone
    there = public.forces.at(zone)
    yield lend(actions.DONE, goal_of(public, zone, there))
    most = min(room(public, zone), box.SQUAD_LIMIT - there) if public.has_room(zone) else 0
    units: list[int] = []
    for number in range(1, most + 1):
        units.append(_best_unit(known, outcomes.with_units(public, zone, units)))
        prospects = outcomes.prospects(outcomes.with_units(public, zone, units), zone)
        yield Offer(
            actions.ADD if zone < box.BASE else actions.SOLDIER + units[0],
            f"Send {outcomes.named(units)}, and finish",
            # The cost shares a line with the effect, so that four of these fit the panel.
            effect=f"Costs {number}. {prospects}",
            risk=outcomes.overspending(public, number),
            goal=goal_of(public, zone, there + number),
            is_run=True,
        )


def _best_unit(known: Knowledge, public: Public) -> int:
    if known.question.zone < box.BASE:
        return box.unit_for(known.question.zone)
    imagined = Knowledge(public, known.seat)
    imagined.question = known.question
    ready = bits.members(public.forces.soldiers(box.RESERVE))
    return max(ready, key=lambda soldier: appraise(imagined, actions.SOLDIER + soldier).worth)


def _unmatched(public: Public, continent: int) -> int:
    """The interceptors that it would take to have one for each UFO."""
    short = public.ufos_at(continent) - public.forces.at(continent)
    return 0 if public.has_fallen(continent) else max(0, min(short, room(public, continent)))


def covering(known: Knowledge) -> Iterator[Offer]:
    """The goal is where the interceptors end up, so two plans that send the same are one."""
    public, plans = known.public, dict[str, tuple[str, list[int]]]()
    for most, each in ((box.TASK_LIMIT, "for each UFO"), (1, "to each continent with UFOs")):
        if zones := _sorties(known, most):
            plans.setdefault(_deployment(public, zones), (each, zones))
    yield lend(actions.DONE, _deployment(public, []))
    for goal, (each, zones) in plans.items():
        sent = [f"{zones.count(zone)} to {ZONE_NAMES[zone]}" for zone in dict.fromkeys(zones)]
        yield Offer(
            actions.ZONE + zones[0],
            f"Send one {each}, and finish",
            effect=f"{listed(sent)}, for {counted(len(zones), 'credit')}.",
            risk=outcomes.overspending(public, len(zones)),
            goal=goal,
            is_run=True,
        )


def _deployment(public: Public, sent: list[int]) -> str:
    numbers = [public.forces.at(zone) + sent.count(zone) for zone in range(box.CONTINENTS)]
    return goal_of(public, "fly", *numbers)


def _sorties(known: Knowledge, most: int) -> list[int]:
    """Each interceptor goes where it is needed most, in case the reserve runs out."""
    twin, zones = known.public.clone(), list[int]()
    imagined = Knowledge(twin, known.seat)
    imagined.question, imagined.expected = known.question, known.expected
    for _ in range(inputs_left(twin)):
        short = [zone for zone in range(box.CONTINENTS) if _unmatched(twin, zone)]
        short = [zone for zone in short if twin.forces.at(zone) < most]
        if not short:
            break
        zones.append(max(short, key=lambda zone: appraise(imagined, actions.ZONE + zone).worth))
        twin.forces.move(box.INTERCEPTOR, box.RESERVE, zones[-1])
    return zones


def wings(public: Public) -> Iterator[Offer]:
    """Several interceptors to a continent that has several UFOs."""
    for zone in range(box.CONTINENTS):
        number = _unmatched(public, zone)
        goal = goal_of(public, zone, public.forces.at(zone) + number)
        if number == 1:
            yield lend(actions.ZONE + zone, goal)
        elif number > 1:
            sent = outcomes.with_units(public, zone, [box.INTERCEPTOR] * number)
            yield Offer(
                actions.ZONE + zone,
                f"Send {number} interceptors to {ZONE_NAMES[zone]}",
                cost=counted(number, "credit"),
                effect=outcomes.prospects(sent, zone),
                risk=outcomes.overspending(public, number),
                goal=goal,
                is_run=True,
            )


def funding(public: Public) -> Iterator[Offer]:
    yield lend(actions.DONE, goal_of(public, "budget", public.budget))
    most = public.budget + min(public.fund, inputs_left(public))
    spares = range(min(MOST_SPARE, public.forces.at(box.POOL)) + 1)
    for budget in sorted({min(public.bill() + spare, most) for spare in spares}):
        number, spare = budget - public.budget, budget - public.bill()
        if number > 0:
            covered = f"Covers the bill, with {spare} to spare for recruits. " * (spare >= 0)
            yield Offer(
                actions.ADD,
                f"Take {counted(number, 'credit')}, and finish",
                effect=f"{covered}The fund keeps {public.fund - number}.",
                risk=outcomes.overspending(public, -number),
                goal=goal_of(public, "budget", budget),
                is_run=True,
            )


def recruiting(public: Public) -> Offer:
    units, goal = _replacements(public), goal_of(public, "recruit")
    first = actions.ADD if units[0] == box.INTERCEPTOR else actions.SOLDIER + units[0]
    if len(units) == 1:
        return lend(first, goal)
    built = units.count(box.INTERCEPTOR)
    bought = [UNIT_NAMES[unit] for unit in units if unit != box.INTERCEPTOR]
    bought += [counted(built, "interceptor")] * (built > 0)
    return Offer(
        first,
        f"Buy back {len(units)} at once",
        effect=f"{listed(bought)}.",
        goal=goal,
        is_run=True,
    )


def _replacements(public: Public) -> list[int]:
    """Soldiers come first, each of the class that has lost most, and then interceptors."""
    forces, soldiers = public.forces, list[int]()
    classes = bits.members(forces.soldiers(box.POOL))
    for lost in range(box.SOLDIERS_PER_CLASS, 0, -1):
        soldiers += [one for one in classes if forces.count(box.POOL, one) >= lost]
    interceptors = [box.INTERCEPTOR] * forces.count(box.POOL, box.INTERCEPTOR)
    return [*soldiers, *interceptors][: public.budget]
