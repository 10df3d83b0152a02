"""The endurance cards, the characters and the tracker cards, built from their files."""

from xenogym.envs.errors import plain_name, unknown
from xenogym.envs.files.settings import Place, SettingError
from xenogym.envs.glorious_day.content.card_schemas import (
    Cards,
    EventCard,
    Gear,
    Hazard,
    Person,
    Tracker,
    Weapon,
    WithEffects,
)
from xenogym.envs.glorious_day.model.cards import (
    ANY_RANGE,
    ROLLS,
    Abilities,
    Card,
    CharacterCard,
    TrackerCard,
    Verb,
)
from xenogym.envs.glorious_day.model.components import STATS, THREAT_LEVELS, CardType


def build_cards(file: Cards) -> list[Card]:
    return [
        _card(name, card_type, written)
        for card_type, group in file.by_type().items()
        for name, written in group.items()
    ]


def _card(name: str, card_type: CardType, written: Gear | EventCard | Hazard) -> Card:
    common = name, card_type, written.copies, written.cost, _abilities(written)
    if not isinstance(written, Weapon):
        return Card(*common)
    return Card(
        *common,
        fire=written.fire,
        range=written.range or ANY_RANGE,
        roll=written.roll,
        dice=written.dice,
        hits=written.hits,
        grenade_range=written.grenade_range,
        backup="backup" in written.keywords,
        bulky="bulky" in written.keywords,
        cumbersome="cumbersome" in written.keywords,
        full_auto="full_auto" in written.keywords,
        grenade="grenade" in written.keywords,
        area="area" in written.keywords,
        spent="spend" in written.keywords,
    )


def _abilities(written: WithEffects) -> Abilities:
    bonuses, rerolls = [0] * len(STATS), 0
    fire_costs: dict[str, int] = {}
    for effect in written.effects("always"):
        if effect.verb is Verb.REROLL:
            rerolls |= ROLLS[effect.word]
        elif effect.word in STATS:
            bonuses[STATS.index(effect.word)] += effect.number
        else:
            fire_costs[effect.word] = fire_costs.get(effect.word, 0) + effect.number
    return Abilities(
        on_activation=written.effects("on"),
        end_of_activation=written.effects("end"),
        action=written.effects("action"),
        free=written.effects("free"),
        react=written.effects("react"),
        now=written.effects("now"),
        bonuses=bonuses,
        fire_costs=fire_costs,
        rerolls=rerolls,
    )


def build_character(name: str, written: Person, cards: list[Card]) -> CharacterCard:
    gear = [find_gear(wanted, cards, ("characters", name, "gear")) for wanted in written.gear]
    abilities = _abilities(written)
    check_weapon_names(abilities, cards, ("characters", name))
    # The last stat, the extra cards that a rest recycles, is not printed on the card.
    hero, grunt = [*written.hero, 0], [*written.grunt, 0]
    return CharacterCard(name.title(), written.rank, hero, grunt, abilities, gear)


def find_gear(name: str, cards: list[Card], place: Place) -> int:
    """The number of a weapon or a piece of equipment that a file names at `place`."""
    gear = [card.name for card in cards if card.is_gear]
    if plain_name(name) not in gear:
        raise SettingError(place, unknown("weapon or equipment", name, gear))
    return gear.index(plain_name(name))


def check_weapon_names(abilities: Abilities, cards: list[Card], place: Place) -> None:
    weapons = [card.name for card in cards if card.type is CardType.WEAPON]
    for name in abilities.fire_costs:
        if name not in weapons:
            raise SettingError((*place, "always"), unknown("stat or weapon", name, weapons))


def build_tracker_cards(file: Tracker) -> list[TrackerCard]:
    return [
        TrackerCard(entry.type, at, level, *entry.level(level - 1))
        for entry in file.cards
        for level in THREAT_LEVELS
        for at in entry.at
    ]
