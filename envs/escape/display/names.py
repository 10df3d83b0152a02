"""What seats, sectors and cards are called."""

from xenogym.envs.escape.model.components import Character, Item, SectorCard
from xenogym.envs.escape.model.zone import Zone
from xenogym.envs.escape.model.zone_map import Terrain

CHARACTER_NAMES = {
    Character.ALIEN: "an alien",
    Character.CAPTAIN: "the Captain",
    Character.PILOT: "the Pilot",
    Character.PSYCHOLOGIST: "the Psychologist",
    Character.SOLDIER: "the Soldier",
    Character.FIRST_OFFICER: "the First Officer",
    Character.CO_PILOT: "the Co-pilot",
    Character.ENGINEER: "the Engineer",
    Character.MEDIC: "the Medic",
}
ITEM_NAMES = {item: item.name.capitalize() for item in Item}
CARD_NAMES = {
    SectorCard.OWN_NOISE: "Noise in your sector",
    SectorCard.OWN_NOISE_ICON: "Noise in your sector, with an item icon",
    SectorCard.ANY_NOISE: "Noise in any sector",
    SectorCard.ANY_NOISE_ICON: "Noise in any sector, with an item icon",
    SectorCard.SILENCE: "Silence",
}
# These go with the seat and not the role. Each has its own initial, and none has a start's letter.
SEAT_TITLES = (
    *("Blake", "Cruz", "Dara", "Emery", "Finch", "Grey", "Jules", "Kim"),
    *("Lane", "Moss", "Noor", "Park", "Reyes", "Sato", "Tran", "Vega"),
)


def seat_name(seat: int) -> str:
    return f"player_{seat}"


def seat_initial(seat: int) -> str:
    return SEAT_TITLES[seat][0]


def character_title(character: Character) -> str:
    """Such as "First Officer", with no article."""
    return CHARACTER_NAMES[character].split(" ", 1)[1]


def sector_name(zone: Zone, sector: int) -> str:
    """The grid reference, and for a pod or a start also what it is."""
    terrain, label = zone.terrain[sector], zone.label(sector)
    if terrain is Terrain.POD:
        return f"pod {zone.pods.index(sector) + 1} ({label})"
    if terrain is None or zone.has_coordinates(sector):
        return label
    return f"the {terrain.value} ({label})"
