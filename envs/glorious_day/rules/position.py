"""Everything on the table, and what is still to happen."""

from __future__ import annotations

from enum import Enum, auto
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.parts.log import Log
from xenogym.envs.glorious_day.model.components import (
    ALIEN_DIE,
    MARINE_DIE,
    NAMES,
    NEWT,
    NO_CARD,
    NO_ONE,
    NOWHERE,
    SQUARES,
    Prompt,
)
from xenogym.envs.glorious_day.model.grid import FAR
from xenogym.envs.glorious_day.model.mission_map import Site
from xenogym.envs.glorious_day.model.variant import Rules
from xenogym.envs.glorious_day.rules.events import Event
from xenogym.envs.glorious_day.rules.pieces import Character, Figure
from xenogym.envs.glorious_day.rules.piles import Piles

HOLDING: Final = -2  # in place of a character for the Aliens to go for


class Step(Enum):
    FIRST_HERO = auto()
    PLAYER_TURN = auto()  # a seat
    ACTIVATE = auto()  # a character, and the seat that plays it
    ACT = auto()
    END_ACTIVATION = auto()
    ORDER_GRUNT = auto()  # a hero, and how many more
    LEFTOVER_GRUNT = auto()
    PROMOTE = auto()  # a seat
    ALIEN_PHASE = auto()
    NEXT_ALIEN = auto()
    ROLL_FOR_BOARD = auto()  # a board
    NEXT_BLIP = auto()  # a board
    DEFENSIVE_FIRE = auto()  # a character
    REACT = auto()  # a seat
    DEFEND = auto()
    TRACKER_CARD = auto()
    END_PHASE = auto()


@final
@mypyc_attr(serializable=True, acyclic=True)
class Task:
    def __init__(self, step: Step, first: int = 0, second: int = 0) -> None:
        self.step = step
        self.first = first
        self.second = second


@final
@mypyc_attr(serializable=True, acyclic=True)
class Board:
    """What lasts for one mission. Collections are tuples, so that clones can share them."""

    def __init__(self, mission: int) -> None:
        self.mission = mission  # its place in `Rules.sites`
        self.round = 0
        self.ending = ""
        self.squad = 0  # how many began it
        self.barricaded_doors: i64 = 0  # a bit for each
        self.barricaded_entries: tuple[int, ...] = ()
        self.entries: tuple[int, ...] = ()  # the spawn points, then the tunnels
        self.mission_blips: tuple[int, ...] = ()
        self.located: tuple[int, ...] = ()  # those that the computer has shown to hold somebody
        self.hidden: tuple[int, ...] = ()  # the characters under them
        self.computer_used = False
        self.crates: tuple[int, ...] = ()
        self.ammunition = 0
        self.will = 0
        # Which tracker card comes next is rolled only when it is drawn, so it is nobody's secret.
        self.tracker_cards: tuple[int, ...] = ()  # those that may still come
        self.tracker_left: tuple[int, ...] = ()  # how many will, of each level
        self.tracker_used: tuple[int, ...] = ()
        self.tracker_shuffled = False
        self.threat = 0

    def clone(self) -> Board:
        twin = Board(self.mission)
        twin.round = self.round
        twin.ending = self.ending
        twin.squad = self.squad
        twin.barricaded_doors = self.barricaded_doors
        twin.barricaded_entries = self.barricaded_entries
        twin.entries = self.entries
        twin.mission_blips = self.mission_blips
        twin.located = self.located
        twin.hidden = self.hidden
        twin.computer_used = self.computer_used
        twin.crates = self.crates
        twin.ammunition = self.ammunition
        twin.will = self.will
        twin.tracker_cards = self.tracker_cards
        twin.tracker_left = self.tracker_left
        twin.tracker_used = self.tracker_used
        twin.tracker_shuffled = self.tracker_shuffled
        twin.threat = self.threat
        return twin


@final
@mypyc_attr(serializable=True, acyclic=True)
class Turn:
    """The activation or the attack that is under way, and who is being asked what."""

    def __init__(self) -> None:
        self.prompt = Prompt.NONE
        self.seat = 0
        self.actor: int = NO_ONE  # who acts, or fires in defence
        self.player = 0  # whose hand the actor uses
        self.actions = 0
        self.free_moves = 0
        self.free_attacks = 0
        self.may_equip = False
        self.unequipped = 0  # a bit for each slot
        self.left = 0  # steps, cards to recycle, or grunts to order
        self.card: int = NO_CARD  # gear that awaits a bearer, a weapon's slot, or a tracker card
        self.figure: int = NO_ONE  # the one that is moving or attacking
        self.victim: int = NO_ONE
        self.board = 0
        self.speed = 0
        self.quarry: int = NO_ONE  # whom the hive has sent this board's blips for

    def clone(self) -> Turn:
        twin = Turn()
        twin.prompt = self.prompt
        twin.seat = self.seat
        twin.actor = self.actor
        twin.player = self.player
        twin.actions = self.actions
        twin.free_moves = self.free_moves
        twin.free_attacks = self.free_attacks
        twin.may_equip = self.may_equip
        twin.unequipped = self.unequipped
        twin.left = self.left
        twin.card = self.card
        twin.figure = self.figure
        twin.victim = self.victim
        twin.board = self.board
        twin.speed = self.speed
        twin.quarry = self.quarry
        return twin


@final
@mypyc_attr(serializable=True, acyclic=True)
class Play:
    def __init__(self, rules: Rules, rng: Rng, piles: Piles, log: Log[Event]) -> None:
        self.rules = rules
        self.rng = rng
        self.piles = piles
        self.log = log
        self.characters: list[Character] = []
        self.figures: list[Figure] = []
        self.pool: list[int] = []  # the values of the blips that are not on the boards
        self.people = bytearray(SQUARES)  # how many characters are on each square
        self.hostile = bytearray(SQUARES)
        self.board = Board(0)
        self.turn = Turn()
        self.agenda: list[Task] = []  # the next is the last
        self.over = False
        self.figures_made = 0
        self.kills = 0
        self.earlier_rounds = 0
        self.missions_won = 0  # of the campaign's three
        self.rescue_tried = False  # since the last of those
        self.resupply_tried = False

    def clone(self) -> Play:
        twin = Play.__new__(Play)  # all that `__init__` makes would be thrown away
        twin.rules, twin.rng = self.rules, self.rng.clone()
        twin.piles, twin.log = self.piles.clone(), self.log.clone()
        twin.characters = [character.clone() for character in self.characters]
        twin.figures = [figure.clone() for figure in self.figures]
        twin.pool = self.pool.copy()
        twin.people = self.people[:]
        twin.hostile = self.hostile[:]
        twin.board = self.board.clone()
        twin.turn = self.turn.clone()
        twin.agenda = self.agenda.copy()
        twin.over = self.over
        twin.figures_made = self.figures_made
        twin.kills = self.kills
        twin.earlier_rounds = self.earlier_rounds
        twin.missions_won = self.missions_won
        twin.rescue_tried = self.rescue_tried
        twin.resupply_tried = self.resupply_tried
        return twin

    def site(self) -> Site:
        return self.rules.sites[self.board.mission]

    # What comes next

    def plan(self, tasks: list[Task]) -> None:
        """Do these in order, before anything that was planned earlier."""
        for place in range(len(tasks) - 1, -1, -1):
            self.agenda.append(tasks[place])

    def ask(self, seat: int, prompt: Prompt) -> None:
        if not self.board.ending:
            self.turn.seat, self.turn.prompt = seat, prompt

    def end_mission(self, cause: str) -> None:
        self.board.ending = self.board.ending or cause
        self.turn.prompt = Prompt.NONE

    def record(self, event: Event) -> None:
        self.log.add(event)

    def marine_die(self) -> int:
        return int(self.rng.roll(MARINE_DIE)) + 1

    def alien_die(self) -> int:
        return int(self.rng.roll(ALIEN_DIE)) + 1

    # Who is who

    def actor(self) -> Character:
        return self.characters[self.turn.actor]

    def standing(self) -> list[Character]:
        return [one for one in self.characters if one.is_standing()]

    def on_board(self) -> list[Character]:
        return [one for one in self.characters if one.square != NOWHERE]

    def hero_of(self, seat: int) -> Character | None:
        for character in self.characters:
            if character.seat == seat and character.number != NEWT:
                return character
        return None

    def leader(self) -> int:
        """GD-04."""
        leader, highest = 0, -1
        for seat in range(self.rules.players):
            hero = self.hero_of(seat)
            if hero is not None and self.rules.characters[hero.number].rank > highest:
                leader, highest = seat, self.rules.characters[hero.number].rank
        return leader

    def figure(self, number: int) -> Figure | None:
        for figure in self.figures:
            if figure.number == number:
                return figure
        return None

    # Who is where

    def put(self, character: Character, square: int) -> None:
        if character.square != NOWHERE:
            self.people[character.square] -= 1
        character.square = square
        if square != NOWHERE:
            self.people[square] += 1

    def shift(self, figure: Figure, square: int) -> None:
        self.hostile[figure.square] = 0
        self.hostile[square] = 1
        figure.square = square

    def add_figure(self, square: int, size: int) -> Figure:
        self.figures_made += 1
        self.figures.append(Figure(self.figures_made, square, size))
        self.hostile[square] = 1
        return self.figures[-1]

    def remove_figure(self, figure: Figure) -> None:
        self.figures.remove(figure)
        self.hostile[figure.square] = 0
        if figure.blip:
            self.pool.append(figure.size)

    def is_free(self, square: i64) -> bool:
        return not self.people[square] and not self.hostile[square]

    def nearest_free(self, origin: int) -> int:
        for square in self.site().grid.nearest_first(origin):
            if self.is_free(square):
                return square
        return NOWHERE

    def steps_to_anyone(self, square: int) -> int:
        """To a standing character, or to any if none stands."""
        steps = self.site().grid.steps_to(square)
        nearest: int = FAR
        for character in self.standing() or self.on_board():
            nearest = min(nearest, int(steps[character.square]))
        return nearest

    def is_barricaded(self, door: i64) -> bool:
        return door >= 0 and self.board.barricaded_doors >> door & 1 == 1

    def adjacent(self, first: i64, second: i64) -> bool:
        """GD-15: one legal step apart."""
        grid = self.site().grid
        return grid.steps(first, second) == 1 and not self.is_barricaded(
            grid.door_between(first, second)
        )

    def sees(self, first: i64, second: i64) -> bool:
        """GD-16."""
        sight = self.site().sight
        if sight.is_possible(first, second):
            for line in sight.lines(first, second):
                if self._are_open(line.doors) and not any(self.people[one] for one in line.squares):
                    return True
        return self.adjacent(first, second)

    def is_open(self, door: i64) -> bool:
        """GD-14."""
        first, second = self.site().grid.doors[door]
        return not self.is_barricaded(door) and not (self.is_free(first) and self.is_free(second))

    def _are_open(self, doors: i64) -> bool:
        door: i64 = 0
        while doors >> door:
            if doors >> door & 1 and not self.is_open(door):
                return False
            door += 1
        return True


def new_characters() -> list[Character]:
    return [Character(number) for number in range(len(NAMES))]
