"""Comparing an ONNX file with the agent that it came from, move for move."""

from collections import Counter

from xenogym.agents.common.sampling import ROUNDING
from xenogym.envs.core import Agent, Game, InputError, View
from xenogym.evaluate.matches import match
from xenogym.evaluate.participants import facing
from xenogym.exports.onnx_agent import OnnxAgent
from xenogym.exports.reading import Arrays


class _Compared(Agent):
    """Plays the original's moves, and asks the file for its own at each."""

    def __init__(self, original: Agent, exported: OnnxAgent, counts: Counter[str]) -> None:
        super().__init__(original.name)
        self._original, self._exported, self._counts = original, exported, counts

    def reset(self, seat: int, seed: int) -> None:
        self._original.reset(seat, seed)
        self._exported.reset(seat, seed)

    def for_seat(self) -> Agent:
        return _Compared(self._original.for_seat(), self._exported.for_seat(), self._counts)

    def _choose(self, view: View) -> int:
        move, arrays = self._original.act(view), self._run(view)
        actions = arrays["actions"].tolist()
        picked = actions[self._exported.pick(view, arrays)]
        if picked != move and not (move in actions and self._is_tie(view, arrays, move)):
            raise InputError(
                f"the ONNX graph plays {view.describe(picked)!r} where {self.name} plays "
                f"{view.describe(move)!r}, so no file was written"
            )
        self._counts.update(moves=1, ties=int(picked != move))
        self._exported.remember(view, arrays, actions.index(move))
        return move

    def _run(self, view: View) -> Arrays:
        try:
            return self._exported.run(view)
        except Exception as error:  # A trace may have fixed a size that should vary.
            raise InputError(f"the ONNX graph fails, so no file was written: {error}") from error

    def _is_tie(self, view: View, arrays: Arrays, move: int) -> bool:
        """Whether only rounding kept the file from making this move."""
        scores, place = arrays["scores"], arrays["actions"].tolist().index(move)
        header, error = self._exported.header, ROUNDING * (1 + abs(scores.max()))
        if header.greedy:
            return bool(scores.max() - scores[place] <= error)
        chances, draw = arrays["probabilities"], self._exported.move_rng(view).random()
        start, slack = chances[:place].sum(), error / header.temperature
        return bool(start - slack <= draw <= start + chances[place] + slack)


def compare(
    game: Game, side: str, original: Agent, exported: OnnxAgent, games: int
) -> tuple[int, int]:
    """How many moves were compared, and how many of them were ties that rounding broke."""
    counts: Counter[str] = Counter()
    match(game, **facing(game, side, _Compared(original, exported, counts), None), games=games)
    return counts["moves"], counts["ties"]
