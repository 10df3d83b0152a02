"""Finding the next request of a move.

Compiled rules cannot pause. So a move is rehearsed on a copy of the game with the answers so far,
and the copy is given up at the first request that has none.
"""

from collections.abc import Collection

from xenogym.envs.core import Chance, Game, State
from xenogym.evaluate.replays.files import Unfinished
from xenogym.evaluate.replays.recording import act
from xenogym.evaluate.replays.supplies import Supplier
from xenogym.hosting.requests import Question


class _Stop(BaseException):
    """It is no `Exception`, so that a user's rules do not catch it by accident."""


class Rehearsal(Supplier):
    """Plays a move on a copy of `state`, or the set-up if there is no state yet.

    Attributes:
        question: The first that is unanswered, or None if the move needs nothing more.
        state: The copy, as it stood when that was asked.
    """

    def __init__(
        self,
        game: Game,
        seed: int,
        state: State | None,
        unfinished: Unfinished,
        kinds: Collection[str],
        *,
        checks_names: bool = False,
    ) -> None:
        super().__init__(unfinished.chance, game if checks_names else None)
        self._game, self._kinds = game, kinds
        self.unfinished = unfinished
        self.question: Question | None = None
        self.state = None if state is None else state.clone()
        try:
            self.during(lambda: self._play(seed))
        except _Stop:
            self.require_all_used()

    def _play(self, seed: int) -> None:
        if self.state is None or self.unfinished.move is None:
            self._game.new_hosted_state(seed)
        else:
            act(self.state, self.unfinished.move)

    def _unanswered(self, chance: Chance) -> int:
        if self._kinds and self.count >= self.unfinished.settled:
            question = Question(self._game, chance, self.count)
            if question.request.kind in self._kinds and len(question.request.answers) > 1:
                self.question = question
                raise _Stop
        return chance.seeded
