"""What a client may send."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from xenogym.envs.core.engine.rng import MAX_SEED

MOST_PEOPLE = 16


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, use_attribute_docstrings=True)


class Variant(Request):
    game: str
    scenario: str | None = None
    options: dict[str, Any] = {}


class SeatRequest(Request):
    """Where one person, or one program, wants to sit."""

    side: str | None = None
    """Unset, it is dealt where roles are secret, and is otherwise the marines'."""
    seats: Literal["all", "one"] | list[str] | None = None
    """Unset, all the free seats of the side, or one where roles are secret."""


class NewMatch(Variant):
    people: list[SeatRequest] = Field([SeatRequest()], min_length=1, max_length=MOST_PEOPLE)
    agents: dict[str, str] = {}
    """For each side, who plays its other seats."""
    seed: int | None = Field(None, ge=0, le=MAX_SEED)


class Answer(Request):
    moment: int
    """That of the view which this answers."""


class Choice(Answer):
    action: int


class Run(Answer):
    goal: str
    """That of one of the table's offers."""
