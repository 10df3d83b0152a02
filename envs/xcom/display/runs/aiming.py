"""Using a card by clicking what it is to act on, in place of the card and then its target."""

from collections.abc import Iterator
from dataclasses import replace

from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.drawing.table import Offer
from xenogym.envs.drawing.wording import counted
from xenogym.envs.xcom.analysis import position_values
from xenogym.envs.xcom.display import cards, outcomes, things
from xenogym.envs.xcom.display.names import UNIT_NAMES, ZONE_NAMES
from xenogym.envs.xcom.display.runs.goals import goal_of, lend
from xenogym.envs.xcom.model import actions, bits, components as box
from xenogym.envs.xcom.model.cards import Card, Verb
from xenogym.envs.xcom.rules import abilities, targets
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.questions import Prompt


def lifting(known: Knowledge) -> list[Offer]:
    """While satellites are sent, a click on a continent has no other meaning."""
    public = known.public
    if known.question.zone != box.ORBIT:
        return []
    usable = bits.members(abilities.usable(public, known.deciding, public.variant.card_sets.timed))
    lifts = [number for number in usable if public.cards[number].amount(Verb.LIFT)]
    return [offer for _, offer in aimed(known, lifts)]


def aimed(known: Knowledge, usable: list[int]) -> Iterator[tuple[int, Offer]]:
    """Each comes with its card. Of several cards that do the same, the first is used."""
    public, goals = known.public, set[str | None]()
    for number in usable:
        card = public.cards[number]
        for aim in _aims(known, card):
            if aim.goal not in goals:
                goals.add(aim.goal)
                label, cost = f"{card.name}: {aim.label}", cards.cost(card)
                action = actions.CARD + number
                yield number, replace(aim, action=action, label=label, cost=cost, is_run=True)


def _aims(known: Knowledge, card: Card) -> Iterator[Offer]:
    """A card with several effects, or with a soldier to choose for its cost, has none."""
    verb = card.effects[0].verb
    if len(card.effects) > 1 or (card.unit == box.ANY_SOLDIER and verb is not Verb.ELITE):
        return
    if verb is Verb.LIFT:
        yield from _lifts(known.public, card)
    elif verb is Verb.MOVE:
        yield from _reinforcements(known, card)
    elif verb is Verb.ELITE:
        yield from _promotions(known.public)
    elif verb is Verb.CYCLE:
        yield from _swaps(known, card)


def _lifts(public: Public, card: Card) -> Iterator[Offer]:
    for zone in bits.members(targets.zones(public, card.effects[0])):
        yield Offer(
            None,
            f"lift a UFO from {ZONE_NAMES[zone]}",
            [things.zone(zone)],
            effect=f"It leaves {public.ufos_at(zone) - 1} there, and makes "
            f"{public.ufos_at(box.ORBIT) + 1} in orbit.",
            goal=_zone_goal(public, Verb.LIFT, zone),
        )


def _reinforcements(known: Knowledge, card: Card) -> Iterator[Offer]:
    """Only where there is work to do. The card itself also sends soldiers, and recalls."""
    paid = known.public
    if card.unit != NONE:
        paid = outcomes.with_units(paid, box.ON_CARDS, [card.unit])
    for zone in bits.members(targets.zones(paid, card.effects[0]) & bits.below(box.BASE)):
        if paid.can_assign(zone) and position_values.missing(known, zone):
            unit = box.unit_for(zone)
            prospects = outcomes.prospects(outcomes.with_units(paid, zone, [unit]), zone)
            yield Offer(
                None,
                f"send one {UNIT_NAMES[unit]} to {ZONE_NAMES[zone]}",
                [things.zone(zone)],
                effect=f"The bill rises by 1. {prospects}",
                risk=outcomes.overspending(paid, 1),
                goal=_zone_goal(paid, Verb.MOVE, zone),
            )


def _promotions(public: Public) -> Iterator[Offer]:
    for soldier in bits.members(targets.promotable(public)):
        yield Offer(
            None,
            f"make one {UNIT_NAMES[soldier]} elite",
            [things.unit(box.RESERVE, soldier)],
            effect="He will roll 1 more die.",
            goal=_promotion_goal(public, soldier),
        )


def _swaps(known: Knowledge, card: Card) -> Iterator[Offer]:
    public = known.public
    swapped = min(card.effects[0].number, public.hand_size)
    more = f"You then discard {swapped - 1} more. " * (swapped > 1)
    for number in bits.members(known.hand):
        yield Offer(
            None,
            f"discard {public.cards[number].name}",
            [things.card(number)],
            effect=f"{more}You draw {counted(swapped, 'technology', 'technologies')}.",
            goal=_swap_goal(public, number),
        )


def later_steps(known: Knowledge, legal: list[int]) -> Iterator[Offer]:
    """The answers to what a card asks, each of which carries on the run that is aimed at it."""
    public, question = known.public, known.question
    verb = question.pending.effect.verb
    for action in legal:
        if question.prompt is Prompt.TARGET:
            yield lend(action, _zone_goal(public, verb, action - actions.ZONE))
        elif question.prompt is Prompt.WHICH_WAY and action == actions.ADD:
            yield lend(action, _zone_goal(public, verb, question.zone))
        elif question.prompt in (Prompt.PLACE_SOLDIER, Prompt.WHICH_SOLDIER):
            yield lend(action, _promotion_goal(public, action - actions.SOLDIER))
        elif question.prompt is Prompt.DISCARD:
            yield lend(action, _swap_goal(public, bits.nth(known.hand, action - actions.PICK)))


def _zone_goal(public: Public, verb: Verb, zone: int) -> str:
    ufos = public.ufos_at(zone) if zone < box.SKIES else 0
    return goal_of(public, verb.value, zone, ufos, public.forces.at(zone))


def _promotion_goal(public: Public, soldier: int) -> str:
    return goal_of(public, "promote", soldier, public.forces.elites())


def _swap_goal(public: Public, number: int) -> str:
    return goal_of(public, "swap", number)
