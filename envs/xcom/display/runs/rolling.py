"""Runs of rolls. One without cards stops wherever a card could change a roll that was made."""

from collections.abc import Iterator

from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.drawing.table import Offer
from xenogym.envs.xcom.analysis.analysis import Analysis
from xenogym.envs.xcom.display import chances, outcomes
from xenogym.envs.xcom.display.runs.goals import goal_of, lend
from xenogym.envs.xcom.model import actions, bits, components as box
from xenogym.envs.xcom.model.cards import Card, Verb
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.questions import Prompt
from xenogym.envs.xcom.rules.resolving import attempts

PROMPTS = (Prompt.NEXT_CONTINENT, Prompt.NEXT_ENEMY, Prompt.BEFORE_ROLL, Prompt.AFTER_ROLL)
WARY_THREAT = 4  # From here on, half of all rolls are losses.


def runs(analysis: Analysis, legal: list[int]) -> Iterator[Offer]:
    known = analysis.known
    public, prompt = known.public, known.question.prompt
    if prompt is Prompt.NEXT_ENEMY:
        yield from (_attack(public, action) for action in legal if actions.is_pick(action))
    elif prompt is Prompt.NEXT_CONTINENT:
        first = max(legal, key=lambda action: analysis.value(action).worth)
        yield _roll_for_all(public, first, first - actions.ZONE)
        yield _through_the_round(public, first)
    else:
        if prompt is Prompt.BEFORE_ROLL:
            yield from _without_cards(public)
        yield from _with_cards(known, legal)


def _task_goal(public: Public, *parts: object) -> str:
    """It changes when the task is done, and when a unit is lost."""
    zone = public.attempt.zone
    enemies = len(public.slots(zone)) if zone == box.BASE else 0
    slot = public.attempt.slot
    return goal_of(public, "roll", zone, slot, enemies, public.forces.at(zone), *parts)


def _roll_on(public: Public, action: int, label: str, goal: str, stop_at: int) -> Offer:
    finishes, loses = chances.rolling_on(chances.next_roll(public), stop_at)
    risk = outcomes.loss_risk(public, loses)
    return Offer(action, label, chance=finishes, risk=risk, goal=goal, is_run=True)


def _without_cards(public: Public) -> Iterator[Offer]:
    zone, threat = public.attempt.zone, attempts.loss_limit(public)
    if threat < WARY_THREAT - 1:
        label = f"Roll on until the threat is {WARY_THREAT}"
        yield _roll_on(public, actions.ROLL, label, _task_goal(public, "wary"), WARY_THREAT)
    elif threat == WARY_THREAT - 1:
        yield lend(actions.ROLL, _task_goal(public, "wary"))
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
    return goal_of(public, "roll for all", box.role_for(zone), squad)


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


def _with_cards(known: Knowledge, legal: list[int]) -> Iterator[Offer]:
    """It leaves to the person every roll that is a real gamble, and every doubtful card."""
    public, zone = known.public, known.question.zone
    usable = [action for action in legal if actions.is_card(action)]
    if usable and zone in (box.BASE, box.MISSION) and public.forces.at(box.FINAL_MISSION):
        return  # They may be worth keeping for the final mission.
    due = [action for action in usable if _is_due(public, public.cards[action - actions.CARD])]
    is_gamble = outcomes.is_deadly(zone) and attempts.loss_limit(public) >= WARY_THREAT
    if due or (actions.ROLL in legal and not is_gamble):
        yield _through_the_round(public, due[0] if due else actions.ROLL)


def _is_due(public: Public, card: Card) -> bool:
    if card.amount(Verb.THREAT) < 0:
        return public.attempt.threat + card.amount(Verb.THREAT) >= 1  # None of it is wasted.
    if card.exhausts:
        return True
    # A card that can be repeated adds dice once to a roll, with salvage that no other card needs.
    others = bits.members(public.owned & public.variant.card_sets.exhausting)
    needed = sum(public.cards[number].takes_salvage for number in others)
    is_spare = not card.takes_salvage or len(public.salvage) > needed
    return card.amount(Verb.DICE) > 0 and public.attempt.bonus == 0 and is_spare


def _through_the_round(public: Public, action: int) -> Offer:
    """Its goal changes when a soldier is lost."""
    first = ""
    if actions.is_card(action):
        first = f"{public.cards[action - actions.CARD].name} now, and other "
    pause = f"Asks before risking lives at threat {WARY_THREAT}."
    return Offer(
        action,
        "Roll on through the round, with cards",
        effect=f"Uses {first}cards as they help. {pause}",
        goal=goal_of(public, "roll through", public.forces.count(box.POOL, box.ANY_SOLDIER)),
        is_run=True,
    )
