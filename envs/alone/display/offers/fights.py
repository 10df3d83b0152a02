"""The Hero's Fights as offers, each on the creature that it is against."""

from dataclasses import replace

from xenogym.envs.alone.analysis.hero_analysis import HeroAnalysis
from xenogym.envs.alone.display import things
from xenogym.envs.alone.display.card_words import creature_state, effects_text, title
from xenogym.envs.alone.display.effect_words import dice
from xenogym.envs.alone.display.map_cards import where
from xenogym.envs.alone.display.offers.chances import kill_chance
from xenogym.envs.alone.display.offers.risks import with_risks
from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.rules import aiming
from xenogym.envs.alone.rules.knowledge import HeroKnowledge
from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.drawing.table import Offer
from xenogym.envs.drawing.wording import counted

GROUP = "Fight, with the chance to kill"
LIKELY = 0.8  # Beyond this, a better chance is not worth more charges.


def fights(analysis: HeroAnalysis, legal: list[int]) -> list[Offer]:
    """Against each creature, the cheapest Fight that is likely to kill also has a button."""
    offers = [offer for fight in legal for offer in _ways_to_aim(analysis, fight)]
    ranked = sorted((offer for offer in offers if offer.goal), key=_merit)
    best = {offer.on[-1]: offer for offer in ranked}
    return [replace(offer, is_listed=best.get(offer.on[-1]) is offer) for offer in offers]


def _merit(offer: Offer) -> tuple[float, int]:
    charges = aiming.charges_spent(actions.mode_of(offer.action or 0))
    return min(offer.chance or 0, LIKELY), -charges


def _ways_to_aim(analysis: HeroAnalysis, fight: int) -> list[Offer]:
    """With several targets, the action only leads to a second question. A run answers both."""
    known, targets = analysis.known, analysis.targets(fight)
    shots = [with_risks(known, fight, aim(analysis, fight, one)) for one in range(len(targets))]
    if len(shots) == 1:
        return [replace(shots[0], action=fight)]
    mode, kind = actions.mode_of(fight), title(printed.TARGET_NAMES[actions.target_of(fight)])
    weapon = aiming.weapon(known.variant, mode)
    choice = replace(
        max(shots, key=lambda shot: shot.chance or 0),
        action=fight,
        label=_label(known, mode, f"a {kind} of your choice"),
        on=[things.HERO if weapon == NONE else things.item(weapon)],
        effect="You choose which one next. The chance is that of the best.",
        goal=None,
    )
    return [*(replace(shot, action=fight, is_run=True) for shot in shots), choice]


def aim(analysis: HeroAnalysis, fight: int, choice: int) -> Offer:
    known, targets = analysis.known, analysis.targets(fight)
    public, target, mode = known.public, targets[choice], actions.mode_of(fight)
    name = f"the {creature_state(target.glimpse)}"
    name += f" ({where(known, target.cell)})" * (len(targets) > 1)
    return Offer(
        actions.AIM + choice,
        _label(known, mode, name),
        [things.glimpsed(target.glimpse, target.cell)],
        chance=kill_chance(known, target, mode),
        cost="1 action" + f" and {counted(aiming.charges_spent(mode), 'charge')}" * bool(mode),
        effect=_roll(known, target, mode),
        group=GROUP,
        goal=f"fight:{fight}:{choice}:{public.clock}:{public.turn.actions_left}",
        reveals=True,
    )


def _label(known: HeroKnowledge, mode: int, target: str) -> str:
    if mode == actions.UNARMED:
        return f"Fight {target} unarmed"
    weapon = title(known.variant.items[aiming.weapon(known.variant, mode)].name)
    if mode == actions.MELEE:
        return f"Fight {target} with the {weapon}"
    return f"Shoot {target} with {aiming.charges_spent(mode)} {weapon}"


def _roll(known: HeroKnowledge, target: aiming.Target, mode: int) -> str:
    public, variant = known.public, known.variant
    wanted = public.toughness(target.glimpse.is_boss) - target.glimpse.wounds
    is_lit, weapon = known.notebook.sighting(target.cell).lit, aiming.weapon(variant, mode)
    on_hit = "" if weapon == NONE else effects_text(variant.items[weapon].effects)
    roll = f"{dice(aiming.dice(public, mode))}, {counted(wanted, 'hit')} needed"
    return f"{roll}, {'lit: partials hit' if is_lit else 'dark'}." + f" On a hit: {on_hit}." * bool(
        on_hit
    )
