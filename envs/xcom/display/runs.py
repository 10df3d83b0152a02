"""Several actions for one click.

Each function gives the next step of its runs. A step that is not marked as a run is the last one,
and only lends its goal to the plain offer of that action. A goal names all that must stay the same
for the run to go on.
"""

from collections.abc import Iterator

from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.drawing.table import Offer
from xenogym.envs.drawing.wording import counted, listed
from xenogym.envs.xcom.analysis.action_values import appraise
from xenogym.envs.xcom.analysis.analysis import Analysis
from xenogym.envs.xcom.display import chances, outcomes
from xenogym.envs.xcom.display.names import ZONE_NAMES
from xenogym.envs.xcom.model import actions, bits, components as box
from xenogym.envs.xcom.rules import abilities
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.questions import Prompt
from xenogym.envs.xcom.rules.resolving import attempts
from xenogym.envs.xcom.rules.timed import schedule, stepping_in
from xenogym.envs.xcom.rules.timed.schedule import Phase

WARY_THREAT = 4  # From here on, half of all rolls are losses.
MOST_SPARE = 2  # credits that a run takes beyond the bill
CARDS_ONLY = (Prompt.SCAN, Prompt.STEP_IN, Prompt.LAST_CARDS)


def runs(analysis: Analysis, legal: list[int]) -> list[Offer]:
    known = analysis.known
    public, prompt = known.public, known.question.prompt
    if prompt in (Prompt.ASSIGN, Prompt.RESEARCH):
        return list(_staffing(known))
    if prompt is Prompt.INTERCEPTORS:
        return [*_one_for_each_ufo(analysis), *_wings(public)]
    if prompt is Prompt.FUND:
        return list(_funding(public))
    if prompt is Prompt.BEFORE_ROLL:
        return list(_rolling(public))
    if prompt is Prompt.NEXT_ENEMY:
        return [_attack(public, action) for action in legal if actions.is_pick(action)]
    if prompt is Prompt.NEXT_CONTINENT:
        return [_roll_for_all(public, legal[0], legal[0] - actions.ZONE)]
    return [_passing(known)] if prompt in CARDS_ONLY else []


def _goal(public: Public, *parts: object) -> str:
    """The app's calls so far tell one action of a round from another."""
    return ":".join(map(str, [public.round, public.called, public.arrived, *parts]))


def _last(action: int, goal: str) -> Offer:
    return Offer(action, "", goal=goal)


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


# The timed phase


def _staffing(known: Knowledge) -> Iterator[Offer]:
    public, zone = known.public, known.question.zone
    there = public.forces.at(zone)
    yield _last(actions.DONE, _goal(public, zone, there))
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
            goal=_goal(public, zone, there + number),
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


def _one_for_each_ufo(analysis: Analysis) -> Iterator[Offer]:
    public = analysis.known.public
    ready = min(public.forces.count(box.RESERVE, box.INTERCEPTOR), inputs_left(public))
    zones = [zone for zone in analysis.by_heat() for _ in range(_unmatched(public, zone))][:ready]
    goal = _goal(public, "one for each")
    if not zones:
        yield _last(actions.DONE, goal)
        return
    sent = [f"{zones.count(zone)} to {ZONE_NAMES[zone]}" for zone in dict.fromkeys(zones)]
    yield Offer(
        actions.ZONE + zones[0],
        "Send one for each UFO, and finish",
        cost=counted(len(zones), "credit"),
        effect=f"{listed(sent)}.",
        risk=outcomes.overspending(public, len(zones)),
        goal=goal,
        is_run=True,
    )


def _wings(public: Public) -> Iterator[Offer]:
    """Several interceptors to a continent that has several UFOs."""
    for zone in range(box.CONTINENTS):
        number = _unmatched(public, zone)
        goal = _goal(public, zone, public.forces.at(zone) + number)
        if number == 1:
            yield _last(actions.ZONE + zone, goal)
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


def _funding(public: Public) -> Iterator[Offer]:
    yield _last(actions.DONE, _goal(public, "budget", public.budget))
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
                goal=_goal(public, "budget", budget),
                is_run=True,
            )


def _passing(known: Knowledge) -> Offer:
    public, goal = known.public, _goal(known.public, "pass")
    later = stepping_in.TURN_ORDER
    if known.question.prompt is not Prompt.SCAN:
        later = later[later.index(known.deciding) + 1 :]
    if public.calling == schedule.END:
        waiting = [abilities.usable(public, role, known.variant.card_sets.timed) for role in later]
    else:
        acting = stepping_in.ACTING_ROLES.get(public.calling)
        waiting = [stepping_in.cards(public, role) for role in later if role != acting]
    if not any(waiting):
        return _last(actions.DONE, goal)
    effect = "None of your roles uses a card now."
    return Offer(
        actions.DONE, "Pass until something happens", effect=effect, goal=goal, is_run=True
    )


# The rolls. None of these is offered after a roll, so each stops where a card could change one.


def _task_goal(public: Public, *parts: object) -> str:
    """It changes when the task is done, and when a unit is lost."""
    zone = public.attempt.zone
    enemies = len(public.slots(zone)) if zone == box.BASE else 0
    return _goal(public, "roll", zone, public.attempt.slot, enemies, public.forces.at(zone), *parts)


def _roll_on(public: Public, action: int, label: str, goal: str, stop_at: int) -> Offer:
    finishes, loses = chances.rolling_on(chances.next_roll(public), stop_at)
    risk = outcomes.loss_risk(public, loses)
    return Offer(action, label, chance=finishes, risk=risk, goal=goal, is_run=True)


def _rolling(public: Public) -> Iterator[Offer]:
    zone, threat = public.attempt.zone, attempts.loss_limit(public)
    if threat < WARY_THREAT - 1:
        label = f"Roll on until the threat is {WARY_THREAT}"
        yield _roll_on(public, actions.ROLL, label, _task_goal(public, "wary"), WARY_THREAT)
    elif threat == WARY_THREAT - 1:
        yield _last(actions.ROLL, _task_goal(public, "wary"))
    has_more = _has_more_tasks(public)
    # At the last task, this run is also the end of the one that rolls for them all.
    goal = _task_goal(public) if has_more or zone == box.BASE else _all_goal(public, zone)
    yield _roll_on(public, actions.ROLL, "Roll on until done or lost", goal, chances.NEVER)
    if has_more:
        yield _roll_for_all(public, actions.ROLL, zone)


def _has_more_tasks(public: Public) -> bool:
    """Among the continents, among the labs, or on this mission."""
    zone = public.attempt.zone
    if zone < box.CONTINENTS:
        return public.contested() != 0
    if zone > box.BASE:
        return not all(slot.is_done() for slot in public.slots(zone)[public.attempt.slot + 1 :])
    labs = range(zone + 1, box.BASE) if zone >= box.FIRST_LAB else ()
    return any(public.forces.at(lab) and public.markers_missing(lab) for lab in labs)


def _all_goal(public: Public, zone: int) -> str:
    squad = (zone, public.forces.at(zone)) if zone > box.BASE else NONE
    return _goal(public, "roll for all", box.role_for(zone), squad)


def _roll_for_all(public: Public, action: int, zone: int) -> Offer:
    tasks = "continent" if zone < box.CONTINENTS else "lab" if zone < box.BASE else "task"
    return Offer(
        action,
        f"Roll on for every {tasks} in turn",
        effect="Each until done or lost, without cards.",
        goal=_all_goal(public, zone),
        is_run=True,
    )


def _attack(public: Public, action: int) -> Offer:
    index = action - actions.PICK
    aimed = chances.about_to_roll(public, box.BASE, index)
    label = f"Roll on to {outcomes.aim(aimed, box.BASE)} (enemy {index + 1})"
    return _roll_on(aimed, action, label, _task_goal(aimed), chances.NEVER)


def by_the_bot(known: Knowledge) -> Offer:
    public, step = known.public, _step(known)
    # From the End on, the step's name tells it from the others, and the last cards are one step.
    role = NONE if public.calling == schedule.END else known.deciding
    return Offer(None, f"Let the bot {step}", goal=_goal(public, "bot", step, role), is_run=True)


def _step(known: Knowledge) -> str:
    public, prompt, zone = known.public, known.question.prompt, known.question.zone
    if public.phase is Phase.PLANNING:
        return "plan this round"
    if public.phase is Phase.TIMED:
        return "use the last cards" if public.calling == schedule.END else "do this step"
    if prompt is Prompt.RECRUIT:
        return "recruit"
    if known.question.has_effect():
        return "choose"
    if known.deciding == box.COMMANDER:
        return "roll for the continents"
    return f"roll for {'the labs' if known.deciding == box.CHIEF_SCIENTIST else ZONE_NAMES[zone]}"
