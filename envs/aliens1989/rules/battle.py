"""The pieces on the map and whose move it is: as they truly are, or as one seat knows them."""

from enum import Enum, auto
from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.aliens1989.model.components import Health
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.aliens1989.model.variant import Variant
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine, Shot
from xenogym.envs.aliens1989.rules.public import Public
from xenogym.envs.core.engine.sentinels import NOBODY, NONE, NOWHERE


class Prompt(Enum):
    """What a seat is asked."""

    NONE = auto()
    ORDER = auto()  # who is next in the order of play
    SQUARE = auto()  # where a Marine starts
    ACT = auto()
    PUSH = auto()
    WHICH_ALIEN = auto()
    ALIEN_STEP = auto()
    DROP = auto()
    WEAPON = auto()  # for the Marine `arming`
    BEARER = auto()  # of the ammo bag
    PLAN = auto()  # what to do next in the complete movie
    AREA = auto()  # which of the squares in `choices` to start among
    BURST = auto()  # where the `pending` grenade lands
    SECOND_TARGET = auto()  # of the `pending` double
    COMRADE = auto()  # whom the `pending` task is for


@mypyc_attr(serializable=True, acyclic=True)
class Battle:
    """What `Position` and `Knowledge` have in common.

    A rule that only asks a question takes a `Battle`. The rules then put it to the position, and
    legal actions, heuristics and bots put the same question to a seat's knowledge.
    """

    def __init__(
        self, variant: Variant, public: Public, marines: list[Marine], aliens: list[Alien]
    ) -> None:
        self.variant = variant
        self.public = public
        self.marines = marines
        self.aliens = aliens
        self.prompt = Prompt.NONE
        self.choices: tuple[int, ...] = ()  # the squares, or other things, to pick among
        self.pending: i64 = NONE  # the action that the acting Marine is being asked more about
        self.actor: i64 = NOBODY  # the Marine whose decision it is
        self.next_in_order: i64 = 0
        self.arming: i64 = NOBODY  # the Marine who is being given a weapon
        self.mover: i64 = NONE  # the index in `aliens` of the one that is moving or being pushed
        self.actions: i64 = 0  # left to the piece that is acting
        self.declared: tuple[Shot, ...] = ()  # the shots that wait to be rolled (A89-76)

    def aliens_decide(self) -> bool:
        prompt = self.prompt
        return prompt is Prompt.ALIEN_STEP or prompt is Prompt.WHICH_ALIEN or prompt is Prompt.DROP

    def is_following_up(self) -> bool:
        """Whether the acting Marine has chosen an action, and must say more before it is done."""
        return self.pending != NONE

    def is_activation(self) -> bool:
        """Whether a Marine is being asked how to spend his Actions."""
        return self.prompt is Prompt.ACT or self.is_following_up()

    def acting_marine(self) -> Marine:
        return self.marines[self.actor]

    def moving_alien(self) -> Alien:
        return self.aliens[self.mover]

    def has_whole_turn(self, marine: Marine) -> bool:
        """Whether the acting Marine has spent nothing yet."""
        return self.actions == self.variant.cards[marine.number].actions

    # Indexing borrows each piece, where a `for` would count a reference to it. A final method
    # is called directly, so the C compiler can inline it.

    @final
    def alien_at(self, square: i64) -> Alien | None:
        aliens = self.aliens
        for index in range(i64(len(aliens))):
            if aliens[index].square == square:
                return aliens[index]
        return None

    @final
    def marine_at(self, square: i64, other_than: i64 = NOBODY) -> Marine | None:
        """The active Marine there or, in the Elevator, the one in front."""
        marines = self.marines
        for number in range(i64(len(marines))):
            if marines[number].square == square:
                marine = marines[number]
                if number != other_than and marine.is_in_front():
                    return marine
        return None

    def is_empty(self, square: i64) -> bool:
        unoccupied = self.alien_at(square) is None and self.marine_at(square) is None
        return unoccupied and not self.public.is_burning(square)

    def queen(self) -> Alien | None:
        for alien in self.aliens:
            if alien.is_queen():
                return alien
        return None

    @final
    def is_in_play(self, marine: Marine) -> bool:
        """A89-30: nothing touches Burke while he flees."""
        fleeing = marine.number == self.variant.burke and self.public.operations.burke_fleeing
        return marine.square != NOWHERE and not fleeing

    @final
    def is_fighting(self, marine: Marine) -> bool:
        """In play, and on his feet."""
        return marine.health is not Health.INCAPACITATED and self.is_in_play(marine)

    def is_exposed(self, grid: Grid, source: i64, square: i64) -> bool:
        """A89-20: only an obstacle that hides each from the other stops a blast, or acid."""
        if grid.sees(source, square):
            return True
        return not self.variant.old.harm_needs_sight_from_its_source and grid.sees(square, source)

    def active_marines(self) -> list[Marine]:
        return [marine for marine in self.marines if self.is_fighting(marine)]

    def marines_touching(self, square: i64) -> list[Marine]:
        """Those in play on or next to the square, with no wall between."""
        grid = self.public.grid()
        return [
            marine
            for marine in self.marines
            if self.is_in_play(marine) and grid.touches(square, marine.square)
        ]
