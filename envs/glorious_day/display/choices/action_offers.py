"""The actions that need no target: aiming, resting, barricading and interacting."""

from dataclasses import replace

from xenogym.envs.drawing.table import Offer
from xenogym.envs.drawing.wording import counted
from xenogym.envs.glorious_day.display import rule_texts
from xenogym.envs.glorious_day.display.board import door_outline
from xenogym.envs.glorious_day.display.chances import search_chance, tech_chance
from xenogym.envs.glorious_day.display.choices.costs import ONE_ACTION
from xenogym.envs.glorious_day.display.names import name
from xenogym.envs.glorious_day.display.tokens import token_key
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import AT_ENTRY, COMPASS, Goal
from xenogym.envs.glorious_day.model.grid import beside, name_of
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.marines.gear import recycled_by_rest
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.progress import goal_is_met
from xenogym.envs.glorious_day.rules.queries.surroundings import (
    entry_beside,
    has_barricade,
    object_beside,
)


def action_offer(known: Knowledge, action: int) -> Offer:
    public = known.public
    if action == actions.AIM:
        who, dial = name(public, public.actor()), public.actor().dial
        effect = f"Dial {dial + 1}, until {who} next activates."
        offer = Offer(action, "Aim", effect=effect)
    elif action < actions.BARRICADE:
        offer = _rest(known, action)
    elif action < actions.INTERACT:
        offer = _barricade(public, action)
    else:
        offer = _interact(public)
    return replace(offer, cost=ONE_ACTION, is_listed=True)


def _rest(known: Knowledge, action: int) -> Offer:
    draws, piles = action - actions.REST, known.piles
    cards = min(recycled_by_rest(known.variant, known.public.actor()), piles.exhausted)
    if not draws:
        return Offer(action, "Rest", effect=f"Recycles {counted(cards, 'exhausted card')}.")
    is_last = draws >= piles.endurance() and not goal_is_met(known.public)
    has_hazards = any(card.is_hazard for card in known.variant.cards)
    return Offer(
        action,
        f"Rest and draw {draws}",
        effect=f"Recycles {cards}{', and may turn up a hazard' * has_hazards}.",
        confirm="Drawing the last endurance card loses the mission." * is_last,
        reveals=True,
    )


def _on(public: Public, kind: str, square: int) -> list[str]:
    """A click on a character who stands on a token should not spend an action."""
    return [token_key(kind, square)] if public.is_free(square) else []


def _barricade(public: Public, action: int) -> Offer:
    actor, place = public.actor(), action - actions.BARRICADE
    is_clearing = has_barricade(public, actor.square, place)
    verb, chance = "Unbar" if is_clearing else "Barricade", tech_chance(public.variant, actor)
    holds = f" Aliens break it {rule_texts.BREAKING}." * (not is_clearing)
    offer = Offer(action, "", chance=chance, effect=f"It takes a Tech test.{holds}")
    if place == AT_ENTRY:
        entry = entry_beside(public, actor.square)
        label = f"{verb} the entry on {name_of(entry)}"
        return replace(offer, label=label, on=_on(public, "entry", entry))
    spot = door_outline(actor.square, beside(actor.square, place))
    return replace(offer, label=f"{verb} the door to the {COMPASS[place]}", spot=spot)


def _interact(public: Public) -> Offer:
    square, mission = object_beside(public, public.actor().square), public.mission
    chance = None
    if square in mission.mission_blips:
        sought = "Newt" if public.map.goal is Goal.NEWT else "a captive"
        kind, label, chance = "search", f"Search for {sought}", search_chance(public, square)
        effect = "Whoever is found acts from the next round."
    elif square in mission.crates:
        kind, label, effect = "crate", "Open the crate", rule_texts.crate_holds(public.map)
    else:
        kind, label = "computer", "Use the computer"
        chance = tech_chance(public.variant, public.actor())
        effect = f"On a Tech test, it {rule_texts.computer_shows(public.map)}."
    label, on = f"{label} on {name_of(square)}", _on(public, kind, square)
    return Offer(actions.INTERACT, label, on, chance=chance, effect=effect, reveals=True)
