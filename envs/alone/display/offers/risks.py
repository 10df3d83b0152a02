"""What the creatures that the Hero knows of would do to him for an action."""

from dataclasses import replace

from xenogym.envs.alone.display.card_words import creature_name
from xenogym.envs.alone.display.effect_words import dice
from xenogym.envs.alone.display.offers.chances import Attack, losses
from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.rules.knowledge import HeroKnowledge
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.drawing.table import Offer
from xenogym.envs.drawing.wording import listed

DEADLY = 0.5  # A chance of dying that is at least this asks again.


def with_risks(known: HeroKnowledge, action: int, offer: Offer) -> Offer:
    public, attacks = known.public, attacks_after(known, action)
    risks, confirm = [offer.risk], offer.confirm
    if attacks and actions.timing_of(action) == printed.ON_FIGHT:
        risks.append(f"Unless killed, {_attackers(public, attacks)} will attack you.")
    elif attacks:
        chances = losses(public, attacks)
        death = sum(chance for lost, chance in chances.items() if lost >= public.hero.health())
        mean = sum(lost * chance for lost, chance in chances.items())
        risks.append(f"{_when(public, attacks)}: {mean:.1f} life lost on average.")
        fatal = f"The chance that this kills you is {max(death, 0.01):.0%}."
        if death >= DEADLY:
            confirm = fatal
        elif death:
            risks.append(fatal)
    if _is_last_chance(known) and action != actions.INTERACT:
        confirm = "This is your last action, and only Interact finishes the mission in time."
    return replace(offer, risk=" ".join(filter(None, risks)), confirm=confirm)


def attacks_after(known: HeroKnowledge, action: int) -> list[Attack]:
    """Those that he can foresee until his next choice, if Evil plays no card."""
    public, notebook = known.public, known.notebook
    here, cell = notebook.sector(), notebook.here
    attacks = [Attack(one, here, True) for one in here.creatures if actions.provokes(action)]
    if actions.timing_of(action) == printed.ON_MOVE:
        cell = notebook.beyond(cell, actions.direction_of(action))
    is_won = action == actions.INTERACT and finishes(known)
    if public.turn.actions_left == 1 and notebook.is_revealed(cell) and not is_won:
        there = notebook.sighting(cell)
        attacks += [Attack(one, there) for one in there.creatures]
        attacks += _shots(known) if cell == notebook.here else []
    return [attack for attack in attacks if attack.dice(public)]


def _shots(known: HeroKnowledge) -> list[Attack]:
    notebook, boss = known.notebook, known.public.mission(printed.RED).boss
    if boss is None or not boss.ranged:
        return []
    afar = (one for cell in notebook.in_sight[1:] for one in notebook.sighting(cell).creatures)
    return [Attack(one, notebook.sector()) for one in afar if one.is_boss]


def _attackers(public: Public, attacks: list[Attack]) -> str:
    return listed(
        [f"the {creature_name(one.attacker)} ({dice(one.dice(public))})" for one in attacks]
    )


def _when(public: Public, attacks: list[Attack]) -> str:
    first = _attackers(public, [attack for attack in attacks if attack.is_opportunity])
    last = _attackers(public, [attack for attack in attacks if not attack.is_opportunity])
    parts = [f"first by {first}"] * bool(first) + [f"by {last} as your turn ends"] * bool(last)
    return f"You are attacked {', and '.join(parts)}"


def finishes(known: HeroKnowledge) -> bool:
    """Whether an Interact here would finish the final mission."""
    public, here = known.public, known.notebook.sector()
    is_final = here.room != NONE and public.progress.colour_of(here.room) == printed.RED
    is_last = public.progress.work + 1 == public.mission(printed.RED).work
    return is_final and is_last and not here.sabotage and public.can_work(here)


def _is_last_chance(known: HeroKnowledge) -> bool:
    public = known.public
    is_last_round = public.progress.round == known.variant.numbers.last_round
    is_last_action = public.turn.number == printed.TURNS and public.turn.actions_left == 1
    return is_last_round and is_last_action and finishes(known)
