"""A language model in an agent's seat."""

import copy
import logging
import math
from collections.abc import Callable
from typing import Any

from xenogym.envs.core import Agent, InputError, View
from xenogym.envs.core.game import checked_seed
from xenogym.envs.errors import quoted
from xenogym.envs.files.settings import validate
from xenogym.language.dialogue import Counts, Dialogue
from xenogym.language.limits import MAX_CHARS, RETRIES, Limits
from xenogym.language.prompts import GAP, Prompter

logger = logging.getLogger("xenogym")


class LanguageAgent(Agent):
    """An agent that asks a function for each move in words. It goes wherever an agent does.

    Each call holds the rules and the position, so the function needs no memory. `counts` adds up
    how its answers have fared, in all the seats and games that it has played in this process.

    Args:
        model: A function from a prompt to the reply. All the seats share it, and it is not copied.
        chat: Whether it takes a list of messages, each with a `role` and its `content`, in place of
            one string. The rules are then the system message.
        max_chars: The most characters that the function is given in one call, from 2,000 up.
        retries: How many times it is asked again after an answer that names no one legal move.
        fallback: What happens after that. "random" plays a legal move, and "raise" raises
            `UnreadableAnswer`.
        name: What results call the agent. By default, it is the function's name.
        seed: With the game's seed, it fixes the random moves.

    Raises:
        InputError: If the model cannot be called, or a setting is out of range.

    Example:
        agent = xenogym.language.LanguageAgent(lambda prompt: "Answer: 1", name="first")
        result = xenogym.evaluate.match("escape", marines=agent, games=2)
        print(result.marines.win_rate, agent.counts)
    """

    def __init__(
        self,
        model: Callable[[Any], str | None],
        *,
        chat: bool = False,
        max_chars: int = MAX_CHARS,
        retries: int = RETRIES,
        fallback: str = "random",
        name: str | None = None,
        seed: int = 0,
    ) -> None:
        if not callable(model):
            raise InputError(f"a model is a function from a prompt to text, not {quoted(model)}")
        own_name = str(getattr(model, "__name__", type(model).__name__))
        super().__init__(name or own_name, checked_seed(seed))
        self.model = model
        self.chat = chat
        self.counts = Counts()
        given = {"max_chars": max_chars, "retries": retries, "fallback": fallback}
        self._limits = validate(Limits, given)
        self._prompter = Prompter(max_chars)

    def reset(self, seat: int, seed: int) -> None:
        super().reset(seat, seed)
        self._prompter = Prompter(self._limits.max_chars)

    def for_seat(self) -> Agent:
        twin = copy.copy(self)
        twin._prompter = Prompter(self._limits.max_chars)  # noqa: SLF001
        return twin

    def details(self) -> dict[str, Any]:
        return {"name": self.name, "chat": self.chat, **self._limits.model_dump()}

    def _choose(self, view: View) -> int:
        # If the model fails and the move is asked for again, then the news is still new.
        prompter = copy.copy(self._prompter)
        dialogue = Dialogue(prompter.prompt(view), self._limits, self.counts, self.move_rng(view))
        action = None
        while action is None:
            action = dialogue.hear(self._ask(dialogue.prompt.rules, dialogue.text))
        self._prompter = prompter
        if dialogue.fell_back and math.log10(self.counts.fallbacks).is_integer():
            message = "%s has had %d of its %d moves made at random. The last time: %s"
            counts = self.counts
            logger.warning(message, self.name, counts.fallbacks, counts.decisions, dialogue.problem)
        return action

    def _ask(self, rules: str, text: str) -> str:
        messages = [{"role": "system", "content": rules}, {"role": "user", "content": text}]
        reply = self.model(messages if self.chat else f"{rules}{GAP}{text}")
        # Chat services give None for a reply with no text.
        if reply is not None and not isinstance(reply, str):
            raise InputError(f"agent {self.name}: a model returns text, not {quoted(reply)}")
        return reply or ""
