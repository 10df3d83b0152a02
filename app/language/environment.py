"""A Gymnasium environment whose observations and actions are text."""

import string
from dataclasses import asdict
from typing import Any

import gymnasium

from xenogym import environments
from xenogym.envs.adapters.gymnasium_env import METADATA, Env, Info
from xenogym.envs.adapters.stepping.game_runner import agent_seed
from xenogym.envs.adapters.stepping.packing import ONLY_ACTION
from xenogym.envs.core import Game, IllegalAction, Rng, View, derive_seed
from xenogym.envs.core.engine import internals
from xenogym.envs.errors import quoted
from xenogym.envs.files.settings import validate
from xenogym.language.answers import LONGEST_ANSWER
from xenogym.language.dialogue import Counts, Dialogue
from xenogym.language.limits import MAX_CHARS, RETRIES, Limits
from xenogym.language.prompts import GAP, Prompter

SAMPLED_CHARS = 40


class AnyText(gymnasium.spaces.Text):
    """Models and users' files may write any character, so the character set is only for samples."""

    def __init__(self, max_length: int) -> None:
        super().__init__(max_length, min_length=0, charset=string.printable)

    def contains(self, x: Any) -> bool:
        return isinstance(x, str) and len(x) <= self.max_length

    def sample(self, mask: Any = None, probability: Any = None) -> str:
        is_free = mask is None and probability is None
        return super().sample((SAMPLED_CHARS, None) if is_free else mask, probability)


class TextEnv(gymnasium.Env[str, str]):
    """The environment that `xenogym.language.env` makes. It puts an ordinary one into words.

    Each `info` holds the `rules`, the names of the legal `moves`, the deciding `seat`, and this
    game's `decisions`, `unreadable` answers and `fallbacks`. After a step it also holds the
    `move` that was played, if any, the `problem` with the answer, if any, and whether the move
    was a `fallback`.

    Example:
        env = xenogym.language.env("alone")
        prompt, info = env.reset(seed=0)
        prompt, reward, terminated, truncated, info = env.step(info["moves"][0])
    """

    metadata = METADATA

    def __init__(self, numeric: Env, limits: Limits) -> None:
        self.game = numeric.game
        self.render_mode = numeric.render_mode
        self.observation_space = AnyText(limits.max_chars)
        self.action_space = AnyText(LONGEST_ANSWER)
        self._numeric = numeric
        self._limits = limits
        self._counts = Counts()
        self._prompter = Prompter(limits.max_chars)
        self._dialogue: Dialogue | None = None

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[str, Info]:
        self._numeric.reset(seed=seed, options=options)
        super().reset(seed=None if seed is None else int(seed))
        self._counts, self._prompter = Counts(), Prompter(self._limits.max_chars)
        self._dialogue = self._next_dialogue()
        return self._dialogue.text, self._info(self._dialogue)

    def step(self, action: str) -> tuple[str, float, bool, bool, Info]:
        asked = self._dialogue
        if asked is None:
            raise gymnasium.error.ResetNeeded("no game is being played; call reset()")
        if not isinstance(action, str):
            raise IllegalAction(f"an answer is text, not {quoted(action)}")
        # A game can end before the learner's first choice. Any answer then collects the reward.
        chosen = asked.hear(action) if asked.prompt.moves else ONLY_ACTION
        name = next((move.name for move in asked.prompt.moves if move.action == chosen), None)
        heard = {"move": name, "problem": asked.problem, "fallback": asked.fell_back}
        if chosen is None:
            return asked.text, 0.0, False, False, self._info(asked) | heard
        _, reward, terminated, truncated, info = self._numeric.step(chosen)
        following = self._next_dialogue()
        self._dialogue = None if terminated or truncated else following
        notice = f'Your answer was not understood, so "{name}" was played at random.{GAP}'
        ending = {key: info[key] for key in ("cause", "is_success") if key in info}
        text = notice * asked.fell_back + following.text
        return text, reward, terminated, truncated, self._info(following) | heard | ending

    def _next_dialogue(self) -> Dialogue:
        view = self.view()
        seed = agent_seed(self._numeric.runner.seed, view.seat)
        luck = Rng(derive_seed(seed, internals.decisions_made(view)))
        return Dialogue(self._prompter.prompt(view), self._limits, self._counts, luck)

    def _info(self, dialogue: Dialogue) -> Info:
        return {
            "rules": dialogue.prompt.rules,
            "moves": [move.name for move in dialogue.prompt.moves],
            "seat": self.view().seat,
            **asdict(self._counts),
        }

    def view(self) -> View:
        """The view of the seat that the last prompt was for."""
        return self._numeric.view()

    def render(self) -> Any:
        return self._numeric.render()

    def close(self) -> None:
        self._numeric.close()


def env(
    game: Game | str,
    *,
    max_chars: int = MAX_CHARS,
    retries: int = RETRIES,
    fallback: str = "random",
    **keywords: Any,
) -> TextEnv:
    """Make a Gymnasium environment that gives a prompt and takes a reply.

    Args:
        game: A game's name, or a loaded game.
        max_chars: The most characters in `info["rules"]` and a prompt together, from 2,000 up.
        retries: How many times a decision is asked again after an answer that names no one legal
            move. Such a step leaves the game as it was.
        fallback: What happens after that. "random" plays a legal move, and "raise" raises
            `UnreadableAnswer`.
        **keywords: Those of `xenogym.env`: `side`, `opponent`, `seats`, `teammate`, `render_mode`,
            `scenario` and the game's own options.

    Returns:
        An environment with the same games and rewards as `xenogym.env`, seed for seed.

    Raises:
        InputError: If a name, an option, an agent or a file cannot be used.

    Example:
        env = xenogym.language.env("escape", side="aliens", opponent="novice")
        prompt, info = env.reset(seed=0)
        prompt, reward, terminated, truncated, info = env.step("Answer: 1")
    """
    limits = validate(Limits, {"max_chars": max_chars, "retries": retries, "fallback": fallback})
    return TextEnv(environments.env(game, **keywords), limits)
