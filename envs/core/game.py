"""A game with its scenario and options chosen: the facts that never change during play."""

import numbers
import secrets
from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Self, TypeVar

from xenogym.envs.core.board_form import BoardForm
from xenogym.envs.core.chance import Chance
from xenogym.envs.core.chance_words import Wording, plain_wording
from xenogym.envs.core.engine.layout import Layout
from xenogym.envs.core.engine.observer import FLAT, KINDS, RAW, ObservationKind, Observer
from xenogym.envs.core.engine.rng import MAX_SEED, Rng
from xenogym.envs.core.engine.sides import MARINES, SIDES
from xenogym.envs.core.engine.state import State
from xenogym.envs.core.map_maker import MapMaker
from xenogym.envs.core.options import Options
from xenogym.envs.core.presenter import Presenter
from xenogym.envs.core.primer import Primer
from xenogym.envs.drawing.board import Board
from xenogym.envs.errors import InputError, pick_name, quoted

# A game whose rulebook automates the aliens has this option, with "auto" as its default.
ALIEN_CONTROL = "alien_control"
AUTO = "auto"


class Game(ABC):
    """The base of every game. A subclass sets these attributes and deals new states.

    Args:
        scenario: One of `scenarios`.
        options: The checked options, of the class `options_type`.

    Example:
        import xenogym

        game = xenogym.load("escape", players=2)  # This checks the options, and makes the game.
        assert game.seats == ("player_0", "player_1")
        state = game.new_state(seed=1)
    """

    name: ClassVar[str]
    title: ClassVar[str] = ""
    env_id: ClassVar[str] = ""
    """The id in Gymnasium's and PettingZoo's registries; made from `name` if left empty."""
    rules_version: int = 1
    """Raised whenever a change to the rules could change an agent's results."""
    old_rules_versions: ClassVar[tuple[int, ...]] = ()
    """The earlier versions that `load` can still play by, so that their replays hold."""
    observation_version: ClassVar[int] = 0
    """The newest version of the layouts. Each has an id, in place of the `-v0` of `env_id`."""
    unobserved: ClassVar[Mapping[str, str] | None] = None
    """The fields that a seat's picture or text shows and its observation omits, each with why."""
    scenarios: ClassVar[Mapping[str, str]] = {"standard": "The only scenario."}
    """A line about each scenario. The first is the default."""
    options_type: ClassVar[type[Options]] = Options
    side_aliases: ClassVar[Mapping[str, str]] = {}
    primer: ClassVar[Primer] = Primer()
    """What the browser tells a new player."""
    secret_roles: ClassVar[bool] = False
    """Whether seats are dealt to sides in secret, so that one learner holds only one seat."""
    has_potential: ClassVar[bool] = False
    """Whether `state.potential` says anything, for shaping and for searches of limited depth."""
    threat_features: ClassVar[tuple[str, ...]] = ()
    """The pieces of `features` that warn of danger, which a bot at a low level may overlook."""
    figure_names: ClassVar[Mapping[str, str]] = {}
    """What reports call each figure of a result. One that ends in "%" is shown as a percentage."""
    context: ClassVar[Layout]
    """The part of the observation that is the same size in every variant of the game."""
    features: ClassVar[Layout]
    """The columns that describe one legal action."""

    seats: tuple[str, ...]
    sides: tuple[str, ...]
    """The sides that have seats."""
    num_actions: int
    board: Layout = Layout()
    """The part of the observation whose size may depend on the map and the seats."""
    evidence: Layout = Layout()
    """The facts that only `raw` holds, where `flat` has the beliefs that follow from them."""

    def __init__(self, scenario: str, options: Options) -> None:
        self.scenario = scenario
        self.options = options

    @classmethod
    def load(
        cls,
        scenario: str | None = None,
        options: Mapping[str, Any] | None = None,
        folder: Path | None = None,
        rules_version: int | None = None,
    ) -> Self:
        """Check a scenario and options as a user gave them, and make the game.

        Args:
            scenario: One of `scenarios`, or None for the first.
            options: Values for the fields of `options_type`, or for paths inside their files.
            folder: Where the files that options name are sought first.
            rules_version: One of `old_rules_versions`, to play by those and not by today's rules.

        Raises:
            InputError: If the scenario, an option or a file cannot be used.
        """
        chosen = next(iter(cls.scenarios)) if scenario is None else scenario
        chosen = pick_name(f"{cls.name} scenario", chosen, cls.scenarios)
        if rules_version in (None, cls.rules_version):
            return cls(chosen, cls.options_type.read(options, folder))
        if rules_version not in cls.old_rules_versions:
            raise InputError(f"{cls.name} has no version {quoted(rules_version)} of its rules")
        checked = cls.options_type.read(options, folder, rules_version)
        return _under_old_rules(cls, chosen, checked, rules_version)

    def new_state(self, seed: int | None = None) -> State:
        """Set up a game. The seed fixes every deal and die roll."""
        return self._new_state(Rng(checked_seed(seed)))

    def new_hosted_state(self, seed: int) -> State:
        """The same game, with luck that a host may replace. Programs use `xenogym.hosting`."""
        rng = Rng(checked_seed(seed))
        rng.hosted = True
        return self._new_state(rng)

    @abstractmethod
    def _new_state(self, rng: Rng) -> State: ...

    @cached_property
    def layout(self) -> Layout:
        """The whole observation: the context, then the board."""
        return self.context.followed_by(self.board)

    @cached_property
    def board_form(self) -> BoardForm:
        """How a network reads the board. By default it reads every piece as it is."""
        return BoardForm(fixed=self.board.at_version(self.observation_version).pieces)

    def observer(self, kind: str = FLAT, version: int = 0) -> Observer:
        """Make an observer, whose `write(state, seat)` fills and returns one reused array.

        Args:
            kind: "flat" gives the values of `state.observe`. "raw" gives all that the seat knows
                as plain facts, with no beliefs, paths or odds.
            version: Of the observation. `raw` holds the facts of version 1 even at version 0.

        Raises:
            InputError: If there is no such kind or version.
        """
        return Observer(self, self.observation_kind(kind, version))

    def observation_kind(self, name: str, version: int) -> ObservationKind:
        name, version = pick_name("observation", name, KINDS), self.checked_version(version)
        if name == RAW:
            version = max(version, min(self.observation_version, 1))
        return ObservationKind(self, name, version)

    @property
    def max_choices(self) -> int:
        """The most actions that a state ever shortlists for a network to score."""
        return self.num_actions

    @property
    def automates_aliens(self) -> bool:
        """Whether the rules play the aliens, who then have no seat."""
        return getattr(self.options, ALIEN_CONTROL, None) == AUTO

    def _seat_marines_and_aliens(self, marines: int) -> None:
        """Set `seats` and `sides`: the marines, then the aliens unless they are automated."""
        self.sides = (MARINES,) if self.automates_aliens else SIDES
        aliens = [] if self.automates_aliens else ["alien_0"]
        self.seats = (*(f"marine_{seat}" for seat in range(marines)), *aliens)

    @property
    def free_for_all(self) -> bool:
        """Whether all the seats are on one side and yet compete."""
        return self.secret_roles and len(self.sides) == 1

    @cached_property
    def presenter(self) -> Presenter[Any]:
        """What lays the browser's table."""
        return Presenter(self)

    def boards(self) -> list[Board]:
        """The maps that `state.deaths()` refers to."""
        return []

    def round_of(self, state: Any) -> int | None:
        """The round that is being played, counted as in the result. None if it is not known."""
        return None

    def map_maker(self) -> MapMaker | None:
        """What lets `generate` draw maps for this scenario, if anything does."""
        return None

    def action_table(self) -> list[tuple[range, str]]:
        """What each run of action ids means, for the docs."""
        return [(range(self.num_actions), "See `state.describe`.")]

    def action_kinds(self) -> list[str]:
        """Every name that `state.action_kinds` can give in this variant."""
        return []

    def word_chance(self, chance: Chance) -> Wording:
        """What a host is asked for a die or a draw. By default it is the chance's own topic."""
        return plain_wording(chance)

    def checked_version(self, version: object) -> int:
        """A user's choice among the versions of the observation."""
        known = range(self.observation_version + 1)
        if (
            isinstance(version, bool)
            or not isinstance(version, numbers.Integral)
            or version not in known
        ):
            choices = ", ".join(map(str, known))
            raise InputError(f"version: {self.name} has {choices}, and not {quoted(version)}")
        return int(version)

    @classmethod
    def side_named(cls, word: str) -> str:
        """Turn any of this game's words for a side into "marines" or "aliens"."""
        name = pick_name("side", word, [*SIDES, *cls.side_aliases])
        return cls.side_aliases.get(name, name)

    def seated_side(self, word: str) -> str:
        """Like `side_named`, but refuse a side that nobody plays in this variant."""
        side = self.side_named(word)
        if side not in self.sides:
            raise self.no_seats(side)
        return side

    def no_seats(self, side: str) -> InputError:
        why = f"with {ALIEN_CONTROL}={AUTO}" if self.automates_aliens else f"in {self.scenario!r}"
        return InputError(f"{self.name} has no seats for the {side} {why}")

    def seat_index(self, seat: int | str) -> int:
        """The index of a seat, from its name or its index."""
        if isinstance(seat, numbers.Integral) and 0 <= int(seat) < len(self.seats):
            return int(seat)
        return self.seats.index(pick_name("seat", seat, self.seats))

    def seat_title(self, seat: int) -> str:
        """What players call a seat."""
        return self.seats[seat]

    def option_values(self) -> dict[str, Any]:
        """Every option in a form that JSON and `xenogym.load` both accept."""
        return self.options.model_dump(mode="json") | self.options.edits()

    def __repr__(self) -> str:
        options = "".join(f", {key}={value!r}" for key, value in self.option_values().items())
        old = f" under rules {self.rules_version}" if self._has_old_rules() else ""
        return f"xenogym.load({self.name!r}, scenario={self.scenario!r}{options}){old}"

    def _has_old_rules(self) -> bool:
        return self.rules_version in self.old_rules_versions

    def __reduce__(self) -> tuple[Any, ...]:
        if self._has_old_rules():
            return _under_old_rules, (type(self), self.scenario, self.options, self.rules_version)
        return type(self), (self.scenario, self.options)

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self


GameType = TypeVar("GameType", bound=Game)


def _under_old_rules(
    kind: type[GameType], scenario: str, options: Options, version: int
) -> GameType:
    """The version is set first, because a game's constructor builds its variant from it."""
    game = kind.__new__(kind)
    game.rules_version = version
    kind.__init__(game, scenario, options)
    return game


def checked_seed(seed: object) -> int:
    """A user's seed as an int, or an unpredictable one for None."""
    if seed is None:
        return secrets.randbits(53)
    if not isinstance(seed, numbers.Integral) or not 0 <= int(seed) <= MAX_SEED:
        raise InputError(f"a seed is a whole number from 0 to 2**63 - 1, not {quoted(seed)}")
    return int(seed)
