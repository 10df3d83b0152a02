"""The dice and draws that a host supplied, and giving them to the rules again."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from pydantic import Field

from xenogym.envs.core import Chance, Game, InputError
from xenogym.envs.core.chance import dealing
from xenogym.envs.files.settings import Settings

T = TypeVar("T")


class Supplied(Settings):
    """One answer of a host's."""

    at: int = Field(ge=0)
    """How many random events came before it in its move, or in the set-up."""
    option: int = Field(ge=0)
    name: str


class Supplier:
    """Deals the recorded answers of one move, and leaves all else in it to the seed.

    Given the game, it also notes whether each answer still has the name that was recorded.
    """

    def __init__(self, answers: Sequence[Supplied], game: Game | None = None) -> None:
        self._naming = game
        self.names_hold = True
        self._unused = {answer.at: answer for answer in answers}
        if len(self._unused) < len(answers):
            raise InputError("one die or draw is supplied twice")
        self.count = 0
        """The random events that have been dealt."""

    def during(self, play: Callable[[], T]) -> T:
        """Raises InputError if the answers do not fit, and then leaves the state half changed."""
        with dealing(self._deal):
            result = play()
        self.require_all_used()
        return result

    def require_all_used(self) -> None:
        for answer in self._unused.values():
            raise InputError(f"no die or draw calls for the supplied {answer.name[:60]!r}")

    def _deal(self, chance: Chance) -> int:
        answer = self._unused.pop(self.count, None)
        option = self._unanswered(chance) if answer is None else self._answered(chance, answer)
        self.count += 1
        return option

    def _unanswered(self, chance: Chance) -> int:
        return chance.seeded

    def _answered(self, chance: Chance, answer: Supplied) -> int:
        if answer.option >= len(chance.options) or chance.odds(answer.option) <= 0:
            raise InputError(f"the supplied {answer.name[:60]!r} is not possible")
        if self._naming is not None:
            self.names_hold &= self._naming.word_chance(chance).names[answer.option] == answer.name
        return answer.option
