"""The scenarios and the options."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from xenogym.envs.core import DataFile, FileKind, Options, shipped
from xenogym.envs.errors import pick_name
from xenogym.envs.files.lists import Words
from xenogym.envs.files.settings import validation_error
from xenogym.envs.glorious_day.content.card_schemas import Cards, Characters, Tracker
from xenogym.envs.glorious_day.content.map_schemas import Boards, Missions
from xenogym.envs.glorious_day.model.components import MOST_PLAYERS, NAMES, NEWT

DATA = Path(__file__).parents[1] / "data"

SCENARIOS = {
    "newt": "Search the colony for Newt, and bring her out.",
    "escape": "Four Marines are trapped deep in the hive, and must reach the others at the exit.",
    "survive": "Hold out with two sentry guns until the way opens, then get half the squad out.",
    "rescue": "Find a captive in the hive, and bring them out.",
    "resupply": "Open four crates, and get out.",
    "bug_hunt_1": "With only pistols, find weapons and kill everything on two colony boards.",
    "bug_hunt_2": "The same on two hive boards.",
    "bug_hunt_3": "The same on four colony boards.",
    "bug_hunt_4": "The same on four hive boards, against nearly the whole tracker deck.",
    "campaign": "Newt, Escape and Survive, with side missions between, scored in cards.",
}

BoardsFile = Annotated[DataFile[Boards], FileKind.yaml(DATA / "boards", Boards)]
MissionsFile = Annotated[DataFile[Missions], FileKind.yaml(DATA / "missions", Missions)]
CardsFile = Annotated[DataFile[Cards], FileKind.yaml(DATA / "cards", Cards)]
CharactersFile = Annotated[DataFile[Characters], FileKind.yaml(DATA / "characters", Characters)]
TrackerFile = Annotated[DataFile[Tracker], FileKind.yaml(DATA / "tracker", Tracker)]


class GloriousDayOptions(Options):
    players: int = Field(3, ge=1, le=MOST_PLAYERS)
    """How many heroes there are, each with a seat. The rest of the squad are grunts."""
    heroes: Words = Field([], examples=[["gorman"]])
    """The first seats' heroes. The rest are Hicks, Ripley, Vasquez, Hudson, Frost, then Gorman."""
    alien_control: Literal["auto", "hive"] = "auto"
    """With `hive`, a seat may spend will to overrule the Aliens' automatic moves."""
    closed_hands: bool = False
    """Each player sees only their own hand."""
    setup: Literal["fixed", "choose"] = "fixed"
    """With `choose`, the players pick their sentry guns' places, starting squares and gear."""
    boards: BoardsFile = shipped("base")
    """The board sides."""
    missions: MissionsFile = shipped("base")
    """The mission cards."""
    cards: CardsFile = shipped("base")
    """The endurance deck."""
    characters: CharactersFile = shipped("base")
    """The character cards, with the gear that each starts with."""
    tracker: TrackerFile = shipped("base")
    """The blips and the motion tracker deck."""

    @field_validator("heroes")
    @classmethod
    def _read_heroes(cls, given: list[str]) -> list[str]:
        names = [pick_name("hero", name, NAMES[:NEWT]) for name in given]
        if len(set(names)) < len(names):
            raise validation_error("a hero is named twice")
        return names

    @model_validator(mode="after")
    def _check_seats(self) -> Self:
        if len(self.heroes) > self.players:
            raise validation_error(
                f"these are more than the {self.players} players", at=("heroes",)
            )
        return self
