"""What one seat knows. Observations, text, pictures and bots read secrets through here alone."""

from typing import Final, final

from xenogym.envs.glorious_day.model.components import SPEED, Prompt
from xenogym.envs.glorious_day.rules import marine_moves, shooting
from xenogym.envs.glorious_day.rules.events import SECRET, Event, Kind
from xenogym.envs.glorious_day.rules.gear import stat
from xenogym.envs.glorious_day.rules.marine_moves import Path
from xenogym.envs.glorious_day.rules.pieces import Figure
from xenogym.envs.glorious_day.rules.position import Play

SPECTATOR: Final = -2  # in place of a seat


@final
class Knowledge:
    """Holds good until the next action.

    The secrets are the face-down piles, the crates, the hands, and the blips' values. All else
    in `play` is public.
    """

    def __init__(self, play: Play, seat: int) -> None:
        self.play = play
        self.rules = play.rules
        self.site = play.site()
        self.seat = seat
        self.is_hive = seat == play.rules.hive_seat
        self.sees_all = seat == SPECTATOR
        deciding = not play.over and play.turn.seat == seat
        self.prompt = play.turn.prompt if deciding else Prompt.NONE
        self._paths: dict[int, Path] | None = None
        self._targets: list[Figure] | None = None
        self.notes: object = None  # what has been worked out for this decision

    def sees_hand(self, seat: int) -> bool:
        is_open = seat == self.seat or not self.rules.closed_hands
        return self.sees_all or (is_open and not self.is_hive)

    def hand(self, seat: int) -> list[int]:
        """Empty if it is a secret."""
        return sorted(self.play.piles.hands[seat]) if self.sees_hand(seat) else []

    def size(self, figure: Figure) -> int:
        is_known = not figure.blip or figure.peeked or self.is_hive or self.sees_all
        return figure.size if is_known else SECRET

    def as_told(self, event: Event) -> Event:
        kind = event.kind
        if kind is Kind.BLIP and not self.is_hive:
            return Event(kind, square=event.square, number=SECRET)
        if (kind is Kind.DREW or kind is Kind.RECYCLED_CARD) and not self.sees_hand(event.number):
            return Event(kind, number=event.number, card=SECRET)
        return event

    def speed(self) -> int:
        """The steps that the actor could now take."""
        play = self.play
        if self.prompt is Prompt.MOVE_ON:
            return play.turn.left
        may_move = self.prompt is Prompt.ACT and play.turn.actions + play.turn.free_moves > 0
        return stat(self.rules, play.actor(), SPEED) if may_move else 0

    def paths(self) -> dict[int, Path]:
        if self._paths is None:
            speed = self.speed()
            self._paths = (
                marine_moves.paths(self.play, self.play.actor().square, speed) if speed else {}
            )
        return self._paths

    def has_actor(self) -> bool:
        prompt = self.prompt
        firing = prompt is Prompt.BURST or prompt is Prompt.DEFENSIVE_FIRE
        return firing or prompt is Prompt.ACT or prompt is Prompt.MOVE_ON

    def targets(self) -> list[Figure]:
        if self._targets is None:
            self._targets = (
                shooting.targets(self.play, self.play.actor()) if self.has_actor() else []
            )
        return self._targets
