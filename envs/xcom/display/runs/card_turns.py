"""The turns in which the roles may only use cards, taken together as one."""

from collections.abc import Iterator
from dataclasses import replace

from xenogym.envs.drawing.table import Offer
from xenogym.envs.xcom.display import cards
from xenogym.envs.xcom.display.names import ROLE_NAMES
from xenogym.envs.xcom.display.runs import aiming, sending
from xenogym.envs.xcom.display.runs.goals import goal_of, lend
from xenogym.envs.xcom.model import actions, bits, components as box
from xenogym.envs.xcom.rules import abilities
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.questions import Prompt
from xenogym.envs.xcom.rules.timed import schedule, stepping_in

PROMPTS = (Prompt.SCAN, Prompt.STEP_IN, Prompt.LAST_CARDS)


def runs(known: Knowledge) -> Iterator[Offer]:
    public, later = known.public, _later_cards(known)
    goal, effect = goal_of(public, "pass"), "None of your roles uses a card now."
    if later:
        label = "Pass until something happens"
        yield Offer(actions.DONE, label, effect=effect, goal=goal, is_run=True)
    else:
        yield lend(actions.DONE, goal)
    # A forecast is a choice of its own, which comes before all that it could change.
    if known.question.prompt is Prompt.SCAN:
        return
    if public.calling == schedule.EMERGENCY_FUND and not public.is_scrambled():
        yield from _funding(public)
    own = _cards_of(public, known.deciding)
    yield from (lend(actions.CARD + number, _use_goal(public, number)) for number in own)
    for number in later:
        use = replace(cards.use(public, number), goal=_use_goal(public, number), is_run=True)
        yield _after_passing(use, public.cards[number].owner)
    for number, offer in aiming.aimed(known, [*own, *later]):
        yield offer if number in own else _after_passing(offer, public.cards[number].owner)


def _funding(public: Public) -> Iterator[Offer]:
    """Passing here shows nothing new, so the Commander's answer can be given with it."""
    for step in sending.funding(public):
        if step.is_run:
            label = f"Pass, and {step.label.removesuffix(', and finish').lower()}"
            yield replace(step, action=actions.DONE, label=label, seat=box.COMMANDER)
        elif public.bill() <= public.budget and public.fund:
            label = "Pass, and take no credits"
            yield replace(step, label=label, is_run=True, seat=box.COMMANDER)


def _cards_of(public: Public, role: int) -> list[int]:
    if public.calling == schedule.END:
        return bits.members(abilities.usable(public, role, public.variant.card_sets.timed))
    return bits.members(stepping_in.cards(public, role))


def _later_cards(known: Knowledge) -> list[int]:
    """Those of the roles that have yet to be asked before the game moves on (XC-49)."""
    public, roles = known.public, stepping_in.TURN_ORDER
    if known.question.prompt is not Prompt.SCAN:
        roles = roles[roles.index(known.deciding) + 1 :]
    if public.calling != schedule.END:
        # A role does not step in at its own action, or straight after any but the Squad action.
        turns = {public.calling} | ({public.called_before} - {schedule.DEPLOY_SQUAD})
        busy = [stepping_in.ACTING_ROLES.get(action) for action in turns]
        roles = [role for role in roles if role not in busy]
    return [number for role in roles for number in _cards_of(public, role)]


def _use_goal(public: Public, number: int) -> str:
    """Every use of a card changes one of these, so it is used only once."""
    paid = public.uses_left(number), len(public.salvage), public.forces.at(box.ON_CARDS)
    return goal_of(public, "use", number, paid)


def _after_passing(offer: Offer, role: int) -> Offer:
    risk = f"The roles before the {ROLE_NAMES[role]} pass, so use their cards first."
    return replace(offer, action=actions.DONE, risk=f"{offer.risk} {risk}".strip(), seat=role)
