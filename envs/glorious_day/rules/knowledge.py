"""Who sees what: the hive the blips' values, the Marines the hands, and nobody the rest."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import NOBODY
from xenogym.envs.core.parts.events import EVERYONE, is_among, only
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import Prompt
from xenogym.envs.glorious_day.model.paths import move_of
from xenogym.envs.glorious_day.model.variant import Variant
from xenogym.envs.glorious_day.rules.pieces import SECRET, Figure
from xenogym.envs.glorious_day.rules.pile_sizes import PileSizes
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.deployment import is_setting_up
from xenogym.envs.glorious_day.rules.queries.marine_paths import NO_PATHS, find_paths, steps_allowed
from xenogym.envs.glorious_day.rules.queries.targeting import NO_TARGETS, find_targets


def hand_audience(variant: Variant, holder: i64) -> i64:
    """The seats that see a player's hand."""
    if variant.closed_hands:
        return only(holder)
    return i64(EVERYONE) if variant.hive_seat == NOBODY else ~only(variant.hive_seat)


def blip_audience(variant: Variant) -> i64:
    """The seats that see the blips' values."""
    return i64(0) if variant.hive_seat == NOBODY else only(variant.hive_seat)


def sees_hand(variant: Variant, seat: i64, holder: i64) -> bool:
    return is_among(seat, hand_audience(variant, holder))


def sees_blips(variant: Variant, seat: i64) -> bool:
    return is_among(seat, blip_audience(variant))


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Knowledge:
    """What one seat knows until the next action. `Position.knowledge` makes it."""

    def __init__(
        self,
        public: Public,
        seat: i64,
        piles: PileSizes,
        hands: list[list[int]],
        blip_values: dict[int, int],
    ) -> None:
        self.variant = public.variant
        self.public = public
        self.seat = seat
        self.is_hive = seat == public.variant.hive_seat
        self.piles = piles
        self.hands = hands  # Each is sorted, or empty if this seat may not see it.
        self._blip_values = blip_values

        # What this seat is asked, and the moves and targets that its actions refer to
        is_asked = not public.over and public.turn.seat == seat
        self.prompt = prompt = public.turn.prompt if is_asked else Prompt.NONE
        self.is_acting = prompt is Prompt.ACT or prompt is Prompt.MOVE_ON
        is_firing = prompt is Prompt.BURST or prompt is Prompt.DEFENSIVE_FIRE
        self.has_actor = self.is_acting or is_firing
        self.is_setting_up = is_setting_up(prompt)
        self.speed: i64 = steps_allowed(public) if self.is_acting else i64(0)
        self.paths = (
            find_paths(public, public.actor().square, self.speed) if self.speed else NO_PATHS
        )
        self.targets = find_targets(public, public.actor()) if self.has_actor else NO_TARGETS

    def allowance(self) -> i64:
        """What the prompt allows, if this seat is asked."""
        return i64(0) if self.prompt is Prompt.NONE else self.public.turn.allowance()

    def size(self, figure: Figure) -> i64:
        """SECRET for a blip whose value this seat has not seen."""
        if figure.size != SECRET or not len(self._blip_values):
            return figure.size
        return self._blip_values.get(figure.number, SECRET)

    def target_of(self, shot: i64) -> Figure:
        """The figure that a legal action fires at."""
        return self.targets[actions.fired_at(shot)]

    def path_of(self, move: i64) -> i64:
        """The path that a legal action takes, in the form that `model.paths` reads."""
        return next(path for path in self.paths if move_of(path) == move)

    def destination_of(self, move: i64) -> i64:
        """The square that a legal action moves to."""
        return actions.destination(self.public.actor().square, move)
