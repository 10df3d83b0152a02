"""Shots, and the choices that an Alien's attack leaves to the squad."""

from dataclasses import replace

from xenogym.envs.drawing.table import Offer
from xenogym.envs.drawing.wording import counted, percent
from xenogym.envs.glorious_day.analysis.odds import Shot
from xenogym.envs.glorious_day.display.board import CENTRES
from xenogym.envs.glorious_day.display.chances import fate
from xenogym.envs.glorious_day.display.choices.costs import ONE_ACTION, cost, shortage
from xenogym.envs.glorious_day.display.names import figure_key, figure_name, name
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.cards import Effect, Verb, amount, has_verb, stat_change
from xenogym.envs.glorious_day.model.components import AT_ENTRY, DEFENCE, Prompt
from xenogym.envs.glorious_day.model.grid import beside, name_of
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.surroundings import place_to_seal
from xenogym.envs.glorious_day.rules.queries.targeting import in_area


def shot_offer(known: Knowledge, action: int) -> Offer:
    """The nearest target's shots have buttons too, so that no weapon is overlooked."""
    public, shot = known.public, Shot(known, action)
    weapon, target, is_nearest = shot.weapon, shot.target, actions.fired_at(action) == 0
    chance, kills = shot.chance, min(weapon.hits, target.size)
    effect = f"A hit kills {'it' if kills == target.size else f'{kills} of them'}."
    if weapon.area:
        rolls = sum(alien.size for alien in in_area(public, target))
        chance = 1 - (1 - chance) ** rolls
        effect = f"It rolls for {counted(rolls, 'Alien')}, at {percent(shot.chance)} each."
    elif weapon.full_auto:
        effect += " It may then fire again."
    effect += f" The dial drops to {max(public.actor().dial - 1, 1)}."
    price = "a free attack" if public.turn.free_attacks else ONE_ACTION
    risks = [f"The {weapon.title} is used up." * weapon.spent, shortage(known, shot.cost)]
    return Offer(
        action,
        f"Fire the {weapon.title} at the {figure_name(target)} on {name_of(target.square)}",
        on=[figure_key(target)],
        path=[CENTRES[public.actor().square], CENTRES[target.square]],
        chance=chance,
        cost=cost(price if known.prompt is Prompt.ACT else "", shot.cost),
        effect=effect,
        risk=" ".join(filter(None, risks)),
        group="" if is_nearest else "Fire",
        is_listed=is_nearest,
    )


def with_fate(offer: Offer, public: Public, victim: Character, played: list[Effect]) -> Offer:
    """Its chance is that the victim comes to no harm, once these effects are played."""
    alien, guarded = public.attacker(), victim.clone()
    guarded.change_stat(DEFENCE, stat_change(played, DEFENCE))
    size = alien.size - amount(played, Verb.HIT)
    if has_verb(played, Verb.SEAL) and _is_shut_out(public, victim):
        size = 0
    odds = fate(public.variant, guarded, size, alien.facehugger)
    outlook = f"{name(public, victim)}'s odds: {odds.text(alien.facehugger)}."
    return replace(offer, chance=odds.safe, effect=f"{offer.effect} {outlook}".strip())


def _is_shut_out(public: Public, victim: Character) -> bool:
    place = place_to_seal(public, victim.square)
    return 0 <= place < AT_ENTRY and beside(victim.square, place) == public.attacker().square


def unopposed(public: Public) -> str:
    """What the attack does if nobody else fires or plays a card."""
    alien, victim = public.attacker(), public.victim()
    odds = fate(public.variant, victim, alien.size, alien.facehugger)
    return f"{name(public, victim)}'s odds as they stand: {odds.text(alien.facehugger)}."
