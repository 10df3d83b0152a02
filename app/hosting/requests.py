"""What a host is asked, and reading its answer."""

import numbers
from collections import defaultdict
from dataclasses import dataclass

from xenogym.envs.core import Chance, Game, InputError, Rng
from xenogym.envs.core.parts.events import is_among
from xenogym.envs.errors import pick_name, quoted


@dataclass(frozen=True)
class Request:
    """A die, a card or another random pick that the rules are waiting for.

    Attributes:
        kind: "die", "card" or "pick".
        topic: A short label for programs, such as "sector card".
        question: What is wanted, in words.
        answers: Each possible answer, with the number of faces or copies that give it, or with its
            weight. These may betray other seats' cards, so they are for the host alone.
        seen_by: The seats that may see the question and the answer.

    Example:
        request = host.request
        print(request.question, request.odds())
    """

    kind: str
    topic: str
    question: str
    answers: dict[str, float]
    seen_by: tuple[str, ...]

    def odds(self) -> dict[str, float]:
        """The probability of each answer."""
        total = sum(self.answers.values())
        return {name: weight / total for name, weight in self.answers.items()}


class Question:
    """A request, with the options of the rules that lie behind each of its answers."""

    def __init__(self, game: Game, chance: Chance, at: int) -> None:
        wording = game.word_chance(chance)
        if len(wording.names) != len(chance.options):
            raise ValueError(f"word_chance must name each option of {chance.topic!r} once")
        self.at = at
        self._options: dict[str, dict[int, float]] = defaultdict(dict)
        for option, name in enumerate(wording.names):
            if chance.odds(option) > 0:
                self._options[name][option] = chance.odds(option)
        # The order of a pile would show what the seed has put on top.
        names = self._options if isinstance(chance.options, range) else sorted(self._options)
        self.request = Request(
            kind=wording.kind or chance.kind,
            topic=chance.topic,
            question=wording.question,
            answers={name: sum(self._options[name].values()) for name in names},
            seen_by=tuple(
                name for seat, name in enumerate(game.seats) if is_among(seat, wording.audience)
            ),
        )

    def read(self, answer: object, rng: Rng) -> tuple[int, str]:
        """The option that an answer stands for, and the answer's proper name.

        Among copies of a card it picks at random. To take the first would skew the order of the
        rest, which the seed may yet have to deal.
        """
        if not isinstance(answer, str | numbers.Integral):
            raise InputError(f"an answer is a name, a whole number or None, not {quoted(answer)}")
        name = str(answer)
        if name not in self._options:
            name = pick_name("answer", name, self.request.answers)
        options = self._options[name]
        return list(options)[rng.weighted([float(odds) for odds in options.values()])], name
