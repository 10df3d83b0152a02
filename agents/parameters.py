"""What may go in the brackets after an agent's name."""

from collections.abc import Mapping
from typing import Any, Self

from pydantic import Field, model_validator

from xenogym.agents.calibration import LEVELS
from xenogym.envs.errors import InputError, quoted
from xenogym.envs.files.settings import Model, SettingError, Settings, validate, validation_error


class Parameters(Settings):
    blunder: float = Field(0.0, ge=0, le=1)
    """The share of its moves that are made at random."""

    @classmethod
    def key_word(cls) -> str:
        return "parameter"


class FunctionParameters(Parameters):
    version: int = Field(0, ge=0)
    """The version of the observation that the function is given."""


class PolicyParameters(Parameters):
    greedy: bool = False
    """Always play the likeliest move."""


class ModelParameters(PolicyParameters):
    vec_normalize: Any = None
    """The `VecNormalize` that the model was trained under, or its file. False stands for none."""


class BotParameters(PolicyParameters):
    temperature: float | None = Field(None, gt=0, le=100)
    """Overrides the temperature stored in the bot."""
    level: int | None = Field(None, ge=1, le=LEVELS)
    """How well it plays, from a beginner to the full bot."""

    @model_validator(mode="after")
    def _check_level_stands_alone(self) -> Self:
        if self.level is not None and (self.greedy or self.temperature is not None):
            raise validation_error("a level sets how it picks moves, so give no other way")
        return self


class AdaptiveParameters(Parameters):
    target: float = Field(0.5, gt=0, lt=1)
    """The win rate to hold the player near."""
    level: int = Field(3, ge=1, le=LEVELS)
    """The level of its first game."""
    bot: str = "trained"
    """The bot whose levels it plays at."""


class SearchParameters(Parameters):
    budget: int = Field(200, ge=8, le=1_000_000)
    """The playouts for each decision. If only `seconds` is given, as many as fit."""
    seconds: float | None = Field(None, gt=0, le=3600)
    """The time for each decision. A seed then no longer fixes the moves."""
    guide: Any = None
    """The agent to improve on, who also plays this side in playouts. Unset, the default one."""
    opponent: Any = None
    """Who plays the other side in playouts. Unset, the default agent."""
    depth: int | None = Field(None, ge=1, le=1_000_000)
    """Stop a playout after this many decisions, for the guide's critic or `state.potential`."""


def read_parameters(model: type[Model], name: str, given: Mapping[str, Any]) -> Model:
    try:
        return validate(model, given)
    except SettingError as error:
        raise InputError(f"agent {quoted(name)}: {error}") from None
