"""Choosing and taking weapons."""

from xenogym.envs.aliens1989.model.components import NO_ONE, WEAPONS, Weapon
from xenogym.envs.aliens1989.model.variant import Rules
from xenogym.envs.aliens1989.rules.events import Event, Kind
from xenogym.envs.aliens1989.rules.optional import ammunition
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.position import Battle, Decision
from xenogym.envs.core.engine.writer import index_of


def card_weapons(rules: Rules, marine: Marine) -> list[Weapon]:
    """A89-53: those that he may take into the lair, the usual one first."""
    card = rules.cards[marine.number]
    weapons = [one for one in (card.bottom, card.top) if one is not None]
    if not weapons and marine.number == rules.burke:
        return [rules.expansion.burkes_weapon]
    return weapons[:1] if card.bottom is card.top else weapons


def offer(battle: Battle, marine: Marine, weapons: list[Weapon]) -> None:
    """The acting Marine picks one of these for him."""
    battle.arming, battle.decision = marine.number, Decision.WEAPON
    battle.choices = tuple([int(index_of(weapon, WEAPONS)) for weapon in weapons])


def pick(battle: Battle, place: int) -> None:
    marine, weapon = battle.marines[battle.arming], WEAPONS[battle.choices[place]]
    battle.arming, battle.choices = NO_ONE, ()
    take(battle, marine, weapon)


def take(battle: Battle, marine: Marine, weapon: Weapon) -> None:
    marine.weapon = weapon
    ammunition.load(battle.rules, marine)
    battle.record(Event(Kind.WEAPON_TAKEN, marine.number, number=index_of(weapon, WEAPONS)))
