"""Setting up a game (AL-07 to AL-10)."""

from typing import Final

from xenogym.envs.alone.model import components as printed, station_generator
from xenogym.envs.alone.model.components import NONE
from xenogym.envs.alone.model.geometry import SECTORS, floor_of
from xenogym.envs.alone.model.station import Station
from xenogym.envs.alone.model.variant import Rules
from xenogym.envs.alone.rules import gear, hero_actions, reactions, turns
from xenogym.envs.alone.rules.events import News
from xenogym.envs.alone.rules.hero import Hero
from xenogym.envs.alone.rules.notebook import Notebook
from xenogym.envs.alone.rules.position import Ask, Play, Task, job, question
from xenogym.envs.alone.rules.progress import Progress, Turn
from xenogym.envs.alone.rules.secret_map import Piles, World
from xenogym.envs.core.engine.rng import Rng

LEADER: Final = 1


def new_play(rules: Rules, dice: Rng) -> Play:
    shuffles = fork(dice)
    play = Play(rules, dice, shuffles, new_world(rules, fork(shuffles)))
    _begin(play)
    return play


def next_chapter(play: Play) -> None:
    play.world = new_world(play.rules, fork(play.shuffles))
    _begin(play)


def fork(rng: Rng) -> Rng:
    """A stream of its own, so that dice, shuffles and maps do not disturb each other."""
    return Rng((rng.below(2**26) << 26) | rng.below(2**26))


def new_world(rules: Rules, rng: Rng) -> World:
    if rules.stations:
        station = rng.choice(rules.stations)
    else:
        station = Station(station_generator.generate(rng, rules.maps))
    rooms = station.plan.rooms.copy()
    rng.shuffle(rooms)
    world = World(station, rooms)
    world.lit = station.circuits if rules.lights_on else 0
    return world


def _begin(play: Play) -> None:
    rules, chapter = play.rules, play.chapter()
    # Both are always drawn, so that fixing one leaves the rest of the deal as it was.
    character: int = play.shuffles.below(len(rules.characters))
    rooms = list(range(len(printed.ROOMS)))
    play.shuffles.shuffle(rooms)
    play.hero = Hero(character if chapter.character == NONE else chapter.character)
    play.progress = Progress(chapter.rooms or rooms[: len(printed.COLOURS)], rules.rounds_left)
    play.turn, play.notebook, play.piles = Turn(0), Notebook(), Piles(rules.evil_seats)
    play.cause = ""
    play.hero.modify(rules.characters[play.hero.character].ability, 1)
    play.hero.modify(play.mission(printed.BLUE).always, 1)
    play.tell(News.CHAPTER, len(play.outcomes), play.hero.character, play.progress.rooms)
    _equip(play)
    play.tell_evil(News.STATION, play.world.station, play.world.rooms)
    play.agenda = []
    play.next(_evil_set_up(rules))


def _equip(play: Play) -> None:
    difficulty = play.rules.difficulties[play.chapter().difficulty]
    play.piles.items = gear.not_held(play.rules, play.hero)
    play.shuffles.shuffle(play.piles.items)
    for item in [one for one in play.piles.items if one in play.rules.ammo][: difficulty.ammo]:
        gear.pick(play, item)
    for _ in range(difficulty.items):
        gear.draw(play)


def _evil_set_up(rules: Rules) -> list[Task]:
    decks = job(_use_fixed_decks) if rules.fixed_decks else question(Ask.DECK, LEADER, NONE)
    creatures = [question(Ask.FIRST_CREATURE, LEADER)] * printed.FIRST_CREATURES
    danger = [
        question(Ask.FIRST_DANGER, LEADER, floor)
        for floor in range(2)
        for _ in range(printed.FIRST_DANGER)
    ]
    start = [question(Ask.SWAP, LEADER), question(Ask.START, LEADER)]
    return [*start, decks, job(reactions.refill_hands), *creatures, *danger, job(turns.begin_game)]


def swap_rooms(play: Play, sector: int, other: int) -> None:
    rooms = play.world.rooms.copy()
    first, second = rooms.index(sector), rooms.index(other)
    rooms[first], rooms[second] = other, sector
    play.world.rooms = rooms
    play.tell_evil(News.SWAPPED, first, second)


def place_hero(play: Play, sector: int) -> None:
    play.world.origin = sector
    play.tell_evil(News.STARTED, sector)
    hero_actions.enter(play, sector)


def _use_fixed_decks(play: Play, task: Task) -> None:
    use_decks(play, play.rules.fixed_decks)


def use_decks(play: Play, decks: list[int]) -> None:
    play.progress.decks = decks
    play.piles.decks = [play.rules.cards_of(deck) for deck in decks]
    for cards in play.piles.decks:
        play.shuffles.shuffle(cards)
    play.tell(News.DECKS, decks)


def lairs(play: Play) -> list[int]:
    """The free mission rooms, and the free corridors beside them."""
    world = play.world
    rooms = [world.rooms[room] for room in play.progress.rooms]
    return [
        sector
        for sector in range(SECTORS)
        if any(world.station.distance(room, sector) <= 1 for room in rooms)
        and sector != world.hero
        and not world.creatures_in(sector)
        and world.count_on_floor(floor_of(sector)) < play.rules.creatures_a_floor
    ]
