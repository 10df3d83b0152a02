"""Choosing and taking weapons."""

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.components import WEAPONS, Weapon, weapon_index
from xenogym.envs.aliens1989.model.variant import Variant
from xenogym.envs.aliens1989.rules.battle import Prompt
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.optional import ammunition
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.core.engine.sentinels import NOBODY


def card_weapons(variant: Variant, marine: Marine) -> list[Weapon]:
    """A89-53: those that he may take into the lair, the usual one first."""
    card = variant.cards[marine.number]
    weapons = [weapon for weapon in (card.bottom, card.top) if weapon is not None]
    if not weapons and marine.number == variant.burke:
        return [variant.expansion.burkes_weapon]
    return weapons[:1] if card.bottom is card.top else weapons


def offer(position: Position, marine: Marine, weapons: list[Weapon]) -> None:
    """The acting Marine picks one of these for him."""
    position.arming, position.prompt = marine.number, Prompt.WEAPON
    position.choices = tuple([weapon_index(weapon) for weapon in weapons])


def pick(position: Position, index: i64) -> None:
    marine, weapon = position.marines[position.arming], WEAPONS[position.choices[index]]
    position.arming, position.choices = NOBODY, ()
    take(position, marine, weapon)


def take(position: Position, marine: Marine, weapon: Weapon) -> None:
    marine.weapon = weapon
    ammunition.load(position.variant, marine)
    position.record(Event(EventKind.WEAPON_TAKEN, marine.number, which=weapon_index(weapon)))
