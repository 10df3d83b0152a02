"""Asking for one move until it is understood, or until the tries run out."""

from dataclasses import dataclass

from xenogym.envs.core import Rng
from xenogym.envs.drawing.wording import counted
from xenogym.language.limits import NOTICE_CHARS, Limits, clipped
from xenogym.language.menu import TURN_PAGE
from xenogym.language.prompts import GAP, Prompt

READS_OF_EACH_PAGE = 2


class UnreadableAnswer(ValueError):
    """No answer named a legal move, and the fallback is "raise". The game is unchanged.

    Example:
        env = xenogym.language.env("escape", retries=0, fallback="raise")
        env.reset(seed=0)
        with contextlib.suppress(xenogym.language.UnreadableAnswer):
            env.step("I resign")
    """


@dataclass
class Counts:
    """How a model's answers have fared.

    Example:
        agent = xenogym.language.LanguageAgent(lambda prompt: "1")
        xenogym.evaluate.match("escape", marines=agent, games=1)
        print(agent.counts.fallbacks / agent.counts.decisions)
    """

    decisions: int = 0
    """The moves that were made, with the fallbacks among them."""
    unreadable: int = 0
    """The answers that named no legal move, or more than one."""
    fallbacks: int = 0
    """The moves that were made at random, because the tries had run out."""


class Dialogue:
    """One decision. `text` is what to show next, and `hear` takes the reply to it."""

    def __init__(self, prompt: Prompt, limits: Limits, counts: Counts, luck: Rng) -> None:
        self.prompt = prompt
        self.problem = ""
        """What was wrong with the last answer."""
        self.fell_back = False
        self._limits = limits
        self._counts = counts
        self._luck = luck
        self._tries_left = limits.retries + 1
        self._pages_turned = 0

    @property
    def text(self) -> str:
        page = self.prompt.pages[self._pages_turned % len(self.prompt.pages)]
        if not self.problem:
            return page
        then = "a random move is played" if self._limits.fallback == "random" else "play stops"
        advice = (
            f" Answer again. After {counted(self._tries_left, 'more miss', 'more misses')}, {then}."
        )
        return f"{page}{GAP}{clipped(self.problem, NOTICE_CHARS - len(advice))}{advice}"

    def hear(self, answer: str) -> int | None:
        """The action to play, or None if the model is to be asked again."""
        action, self.problem = self.prompt.read(answer)
        if action == TURN_PAGE.action:
            if self._pages_turned < READS_OF_EACH_PAGE * len(self.prompt.pages):
                self._pages_turned += 1
                return None
            action, self.problem = None, "You have seen every page of moves twice."
        if action is None:
            self._counts.unreadable += 1
            if self._tries_left > 1:
                self._tries_left -= 1
                return None
            action = self._fall_back()
        self._counts.decisions += 1
        return action

    def _fall_back(self) -> int:
        if self._limits.fallback == "raise":
            tries = counted(self._limits.retries + 1, "try", "tries")
            raise UnreadableAnswer(f"the model named no legal move in {tries}. {self.problem}")
        self.fell_back = True
        self._counts.fallbacks += 1
        return self._luck.choice([move.action for move in self.prompt.moves])
