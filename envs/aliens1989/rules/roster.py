"""Who takes part in each battle, in what health and with which weapon."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.components import (
    CAPTIVES,
    NEVER,
    REACTOR_SQUAD,
    Health,
    Mission,
    Weapon,
)
from xenogym.envs.aliens1989.rules import arming
from xenogym.envs.aliens1989.rules.battle import Battle
from xenogym.envs.aliens1989.rules.optional import ammunition
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.position import Position

SHIPS_RELOADS: Final = 20  # more than a battle has time for


def squad_for(battle: Battle, mission: Mission) -> list[int]:
    """In the preset order of play."""
    alive = [
        number
        for number in battle.variant.order
        if battle.marines[number].health is not Health.DEAD
    ]
    return [number for number in alive if _takes_part(battle, mission, number)]


def _takes_part(battle: Battle, mission: Mission, number: i64) -> bool:
    """A89-51 to A89-53, A89-59, A89-62: each mission has a squad of its own."""
    variant = battle.variant
    if mission is Mission.REACTOR:
        return number < len(REACTOR_SQUAD)
    if mission is Mission.OPERATIONS:
        return number != variant.bishop
    if mission is Mission.DROP_SHIP:
        return number in (variant.spunkmeyer, variant.ferro)
    if mission is Mission.RESCUE:
        return number == variant.ripley
    if mission is Mission.ASSAULT and variant.branching:
        return number not in (variant.newt, variant.bishop)
    return mission is Mission.HUNT or variant.cards[number].key not in CAPTIVES


def regroup(position: Position, squad: list[int]) -> None:
    """Those who are left out wait in safety. The Drop Ship gives nobody time to heal."""
    public = position.public
    is_ship = public.map().is_ship
    for marine in position.marines:
        marine.escaped = False
        marine.aside = marine.health is not Health.DEAD and marine.number not in squad
        if marine.aside and not is_ship:
            _heal(marine)
    if not is_ship:
        public.story.played += (public.part,)


def _heal(marine: Marine) -> None:
    marine.health = Health.WOUNDED if marine.health is Health.INCAPACITATED else Health.HEALTHY


def equip(position: Position, marine: Marine) -> None:
    public, variant = position.public, position.variant
    _heal(marine)
    marine.interrupt()
    marine.escaped = marine.has_initiative = False
    marine.busy_on = marine.rolled_on = NEVER
    keeps_weapon = variant.branching and public.map().is_operations  # A89-62
    if marine.weapon is None or not keeps_weapon:
        marine.weapon = _preset_weapon(position, marine)
        marine.on_backup, marine.clips = False, 0
        marine.twin_weapon = public.mission() is Mission.RESCUE and marine.weapon is Weapon.RIFLE
        ammunition.load(variant, marine)
    spare = public.story.bag_saved and marine.weapon in (Weapon.RIFLE, Weapon.PISTOL)  # A89-87
    marine.reloads = SHIPS_RELOADS if public.story.ship_saved else 1 + int(spare)


def _preset_weapon(battle: Battle, marine: Marine) -> Weapon | None:
    """A89-19: the card's top weapon in the Reactor Room, and its bottom one elsewhere.

    The Drop Ship's crew begin with none drawn (A89-51), and Burke is armed in the lair (A89-53).
    """
    battle_map, card = battle.public.map(), battle.variant.cards[marine.number]
    if battle_map.is_reactor or battle_map.is_operations:
        return card.top if battle_map.is_reactor else card.bottom
    weapons = arming.card_weapons(battle.variant, marine)
    return weapons[0] if weapons and battle_map.is_lair else None


def captives(position: Position) -> list[Marine]:
    """A89-53, A89-63: those taken before the battle just past are doomed."""
    story = position.public.story
    if not position.variant.branching:
        return [
            position.marines[position.variant.apone],
            position.marines[position.variant.dietrich],
        ]
    for number, taken_in in story.taken:
        marine = position.marines[number]
        marine.doomed = marine.doomed or len(story.played) > taken_in + 1
    return [position.marines[number] for number, _ in story.taken]
