"""Setting up a game, and each later chapter of a campaign (AL-07 to AL-10)."""

from mypy_extensions import i64

from xenogym.envs.alone.model import components as printed, station_generator
from xenogym.envs.alone.model.station import Station
from xenogym.envs.alone.model.variant import Variant
from xenogym.envs.alone.rules import events, turns
from xenogym.envs.alone.rules.evil_side import reactions
from xenogym.envs.alone.rules.hero import Hero
from xenogym.envs.alone.rules.hero_side import gear, hero_actions
from xenogym.envs.alone.rules.notebook import Notebook
from xenogym.envs.alone.rules.position import Position, job
from xenogym.envs.alone.rules.progress import Progress, Turn
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.alone.rules.secret_map import SecretMap
from xenogym.envs.alone.rules.secrets import Piles, Secrets
from xenogym.envs.alone.rules.steps import Prompt, Question, Step
from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.core.parts.log import Log


def new_position(variant: Variant, rng: Rng) -> Position:
    shuffles = rng.fork()  # With streams of their own, dice, shuffles and maps do not interfere.
    public = Public(variant, Hero(NONE), Progress([], 0), Turn(0))
    secret_map = new_map(variant, shuffles.fork())
    secrets = Secrets(secret_map, Piles(variant.evil_seats))
    position = Position(rng, shuffles, Log(), public, Notebook(), secrets)
    _begin(position)
    return position


def next_chapter(position: Position) -> None:
    position.secrets.map = new_map(position.variant, position.shuffles.fork())
    _begin(position)


def _generate(variant: Variant, rng: Rng) -> Station:
    """The generator throws many drafts away, so a host is asked for none of its luck."""
    hosted, rng.hosted = rng.hosted, False
    station = Station(station_generator.generate(rng, variant.maps))
    rng.hosted = hosted
    return station


def new_map(variant: Variant, rng: Rng) -> SecretMap:
    stations = variant.stations
    station = rng.choice(stations, "station") if stations else _generate(variant, rng)
    rooms = station.blueprint.rooms.copy()
    rng.shuffle(rooms, "room")
    secret_map = SecretMap(station, rooms)
    secret_map.lit = station.circuits if variant.lights_on else 0
    return secret_map


def _begin(position: Position) -> None:
    public, secrets = position.public, position.secrets
    public.turn, public.cause = Turn(0), ""
    position.notebook, secrets.piles = Notebook(), Piles(position.variant.evil_seats)
    _deal_character_and_missions(position)
    _equip(position)
    position.record(events.STATION, secrets.map.station, secrets.map.rooms)
    position.push_in_order(_evil_setup(position.variant, public.progress.leader))


def _deal_character_and_missions(position: Position) -> None:
    variant, public, chapter = position.variant, position.public, position.public.chapter()
    # Both are always drawn, so that fixing one leaves the rest of the deal as it was.
    rng, character = position.shuffles, chapter.character
    if character == NONE:
        character = rng.below(len(variant.characters), "character")
    else:
        rng.by_seed(len(variant.characters))
    rooms = list(range(len(printed.ROOMS)))
    rng.mix(rooms)
    if not chapter.rooms:
        rng.settle(rooms, len(printed.COLOURS), "mission")
    hero = public.hero = Hero(character)
    public.progress = Progress(chapter.rooms or rooms[: len(printed.COLOURS)], variant.rounds_left)
    hero.modify(variant.characters[hero.character].ability, 1)
    hero.modify(public.mission(printed.BLUE).always, 1)
    position.record(events.CHAPTER, len(public.outcomes), hero.character, public.progress.rooms)


def _equip(position: Position) -> None:
    difficulty, piles = position.public.difficulty(), position.secrets.piles
    piles.items = position.public.items_not_held()
    position.shuffles.mix(piles.items)
    ammo = [item for item in piles.items if item in position.variant.ammo]
    position.shuffles.settle(ammo, difficulty.ammo, "ammunition")
    for item in ammo[: difficulty.ammo]:
        gear.pick(position, item)
    for _ in range(difficulty.items):
        gear.draw(position)


def _evil_setup(variant: Variant, leader: i64) -> list[Step]:
    steps: list[Step] = [Question(Prompt.SWAP, leader), Question(Prompt.START, leader)]
    steps.append(job(_use_fixed_decks) if variant.fixed_decks else Question(Prompt.DECK, leader))
    steps.append(job(reactions.refill_hands))
    for _ in range(printed.FIRST_CREATURES):
        steps.append(Question(Prompt.FIRST_CREATURE, leader))
    for floor in range(2):
        for _ in range(printed.FIRST_DANGER):
            steps.append(Question(Prompt.FIRST_DANGER, leader, floor=floor))
    return [*steps, job(turns.begin_game)]


def swap_rooms(position: Position, first_sector: i64, second_sector: i64) -> None:
    rooms = position.secrets.map.rooms.copy()
    first, second = rooms.index(first_sector), rooms.index(second_sector)
    rooms[first], rooms[second] = second_sector, first_sector
    position.secrets.map.rooms = rooms
    position.record(events.SWAPPED, first, second)


def place_hero(position: Position, sector: i64) -> None:
    position.secrets.map.origin = sector
    position.record(events.STARTED, sector)
    hero_actions.enter(position, sector)


def take_deck(position: Position, question: Question, deck: i64) -> None:
    if question.first_deck == NONE:
        position.record(events.FIRST_DECK, deck)
        position.push(Question(Prompt.DECK, question.seat, first_deck=deck))
    else:
        _use_decks(position, [question.first_deck, deck])


def _use_fixed_decks(position: Position) -> None:
    _use_decks(position, position.variant.fixed_decks)


def _use_decks(position: Position, decks: list[int]) -> None:
    piles = position.secrets.piles
    position.public.progress.decks = decks
    piles.decks = [position.variant.cards_of(deck) for deck in decks]
    for cards in piles.decks:
        position.shuffles.mix(cards)
    position.record(events.DECKS, decks)
