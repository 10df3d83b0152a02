"""The cards of all that is drawn on the floors: sectors, creatures and symbols."""

from xenogym.envs.alone.display import briefing, cards, things
from xenogym.envs.alone.display.card_words import bearing, room_name, sector_name
from xenogym.envs.alone.display.map_layout import Tile
from xenogym.envs.alone.display.pieces import creatures_on
from xenogym.envs.alone.model import components as printed
from xenogym.envs.alone.model.geometry import DIRECTIONS, seen_from
from xenogym.envs.alone.rules.knowledge import EvilKnowledge, HeroKnowledge, Knowledge
from xenogym.envs.alone.rules.sightings import Sighting
from xenogym.envs.core.engine.sentinels import NONE, NOWHERE
from xenogym.envs.drawing.table import Card
from xenogym.envs.drawing.wording import capital, counted, listed

# How each symbol looks, and what it means
SYMBOLS = {
    "Mission room": ("B, G or R", "The room of the blue, the green or the red mission."),
    "Hidden sector": (
        "Dim",
        "The Hero cannot see into it now. Creatures may spawn there, and move there unseen.",
    ),
    "Light": (
        "Yellowish, with a dot",
        "The Hero sees lit sectors in a straight line. His partials hit a creature in one, and "
        "most creatures are weaker there.",
    ),
    "Switch box": (
        "Pale arrow",
        "Interacting here lights this sector and those that the arrow points along, as far as a "
        "wall or the first room.",
    ),
    "Danger": ("Triangle with !", briefing.DANGER),
    "Door": (
        "Bar, thick if blocked",
        "Sight ends at a door, unless the Hero stands beside it. He may block one behind him "
        "until the round ends: a creature then stops there, and breaks the block.",
    ),
    "Stair": ("Four stripes", "It leads, in one step, to the same place on the other floor."),
    "Mine": ("M", "A creature that enters stops there, and is wounded by it."),
    "Creature": (
        "Diamond with its initial",
        "Cultist, Hybrid, Parasite, Spore or Worm. A boss has a star, and each dot is a wound.",
    ),
}
HERO_SYMBOLS = {
    "Noise": ("Ring with a dot", briefing.NOISE),
    "Distance": ("Such as B7", "The steps from there to a mission's room, when last located."),
    "Unseen sector": (
        "? or a percentage",
        "A percentage estimates the chance that it is that mission's room, from the Hero's clues.",
    ),
}
EVIL_SYMBOLS = {"His next step": ("Empty ring", "The Hero is about to move here.")}


def key(known: Knowledge) -> list[Card]:
    symbols = SYMBOLS | (HERO_SYMBOLS if isinstance(known, HeroKnowledge) else EVIL_SYMBOLS)
    return [
        Card(things.symbol(name), name, look, text=[meaning])
        for name, (look, meaning) in symbols.items()
    ]


def where(known: Knowledge, place: int) -> str:
    """Evil knows a sector's name, and the Hero only where it lies from him."""
    if isinstance(known, EvilKnowledge):
        return sector_name(place)
    return bearing(seen_from(known.notebook.here, place))


def creatures(known: Knowledge, tile: Tile) -> list[Card]:
    is_memory = isinstance(known, HeroKnowledge) and not tile.is_revealed
    return [
        cards.creature(
            known.public, piece, capital("last seen " * is_memory + where(known, tile.key))
        )
        for piece in creatures_on(known, tile)
    ]


def sector(known: Knowledge, tile: Tile) -> Card:
    seen, place = tile.seen, capital(where(known, tile.key))
    if seen is None:
        unknown = "An exit leads here. Explore shows it safely, and a Move at some risk."
        return Card(things.sector(tile.key), "Unseen sector", place, text=[unknown])
    facts = {"Light": "lit" if seen.lit else "dark"}
    facts["To the Hero"] = "revealed" if tile.is_revealed else "hidden"
    text = _contents(known, seen)
    if isinstance(known, HeroKnowledge):
        text += _clues(known, tile.key)
        text += ["It is drawn as it was last seen, and may have changed."] * (not tile.is_revealed)
    elif known.map.hero != NOWHERE:
        facts["Steps from him"] = str(known.map.from_hero(tile.key))
    name = "Corridor" if seen.room == NONE else f"{room_name(seen.room)} room"
    return Card(things.sector(tile.key), name, place, facts, text)


def _contents(known: Knowledge, seen: Sighting) -> list[str]:
    colour = known.public.progress.colour_of(seen.room)
    present = {
        "danger": seen.danger,
        "a mine": seen.mine,
        f"a stair to the {DIRECTIONS[seen.stair]}": seen.stair != NONE,
        f"a switch box that lights the way {DIRECTIONS[seen.box]}": seen.box != NONE,
        f"{seen.sabotage} sabotage, each of which takes an Interact to clear": seen.sabotage,
    }
    held = listed([name for name, is_there in present.items() if is_there])
    text = [f"It has {held}."] * bool(held)
    return text + [f"It is the {printed.COLOURS[colour]} mission's room."] * (colour != NONE)


def _clues(known: HeroKnowledge, cell: int) -> list[str]:
    clues = {clue.colour: clue for clue in known.notebook.clues if clue.cell == cell}
    return [
        f"The {printed.COLOURS[colour]} mission's room is {'about ' * clue.jammed}"
        f"{counted(clue.distance, 'step')} from here"
        f"{'' if clue.direction == NONE else f', setting off {DIRECTIONS[clue.direction]}'}."
        for colour, clue in sorted(clues.items())
    ]
