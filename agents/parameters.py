"""What may go in the brackets after an agent's name."""

from collections.abc import Mapping
from typing import Any

from pydantic import Field

from xenogym.envs.errors import InputError, quoted
from xenogym.envs.files.settings import Model, SettingError, Settings, validate


class Parameters(Settings):
    blunder: float = Field(0.0, ge=0, le=1)
    """The share of its moves that are made at random."""

    @classmethod
    def key_word(cls) -> str:
        return "parameter"


class FunctionParameters(Parameters):
    version: int = Field(0, ge=0)
    """The version of the observation that the function is given."""


class ModelParameters(Parameters):
    greedy: bool = False
    """Always play the likeliest move."""


class BotParameters(ModelParameters):
    temperature: float | None = Field(None, gt=0, le=100)
    """Overrides the temperature stored in the bot."""


class SearchParameters(Parameters):
    budget: int = Field(200, ge=8, le=1_000_000)
    """The playouts for each decision."""
    guide: Any = None
    """The agent to improve on, who also plays this side in playouts. Unset, the default one."""
    opponent: Any = None
    """Who plays the other side in playouts. Unset, the default agent."""
    depth: int | None = Field(None, ge=1, le=1_000_000)
    """Stop a playout after this many decisions, and judge it by `state.potential`."""


def read_parameters(model: type[Model], name: str, given: Mapping[str, Any]) -> Model:
    try:
        return validate(model, given)
    except SettingError as error:
        raise InputError(f"agent {quoted(name)}: {error}") from None
