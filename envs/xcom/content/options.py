"""The scenarios and the options."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, field_validator

from xenogym.envs.core import DataFile, FileKind, Options, shipped
from xenogym.envs.xcom.content.schemas import Cards, Crises, Enemies, Levels, Missions, Plans

DATA = Path(__file__).parents[1] / "data"

SCENARIOS = {
    "random": "One of the invasion plans, drawn for each game.",
    "occupation": "UFOs gather over the base's continent, and damage spreads panic there.",
    "infiltration": "Fewer UFOs, but one more crisis every round.",
    "domination": "The toughest enemies.",
    "onslaught": "One more enemy storms the base in every even round.",
    "misdirection": "UFOs mass in orbit, where they scramble the app.",
}

LevelsFile = Annotated[DataFile[Levels], FileKind.yaml(DATA / "levels", Levels)]
CardsFile = Annotated[DataFile[Cards], FileKind.yaml(DATA / "cards", Cards)]
CrisesFile = Annotated[DataFile[Crises], FileKind.yaml(DATA / "crises", Crises)]
EnemiesFile = Annotated[DataFile[Enemies], FileKind.yaml(DATA / "enemies", Enemies)]
MissionsFile = Annotated[DataFile[Missions], FileKind.yaml(DATA / "missions", Missions)]
PlansFile = Annotated[DataFile[Plans], FileKind.yaml(DATA / "plans", Plans)]


class XcomOptions(Options):
    difficulty: Literal["easy", "normal", "hard", "expert"] = "normal"
    """The level of the app."""
    alien_control: Literal["auto", "hive"] = "auto"
    """With `hive`, an invader plans each round in place of the app."""
    table_talk: bool = True
    """The four roles share the hand, the forecasts and the cards being chosen from."""
    clock: Literal["off", "steps", "real"] = "off"
    """What limits a timed action: nothing, a number of inputs, or a person's seconds."""
    panic_loss: Literal["summary", "at_once"] = "summary"
    """When two fallen continents lose: after the round's missions, or as the second falls."""
    hq: Literal[
        "random", "north_america", "south_america", "europe", "africa", "asia", "australia"
    ] = "random"
    """The continent that holds the base."""
    extra_funding: int = Field(0, ge=-10, le=10)
    """Added to the level's budget, each round."""
    extra_ufos: int = Field(0, ge=-3, le=6)
    """Added to the level's new UFOs, each round."""
    levels: LevelsFile = shipped("base")
    """The numbers of the four levels, and the invader's prices."""
    cards: CardsFile = shipped("base")
    """The soldiers' skills, the assets and the technologies."""
    crises: CrisesFile = shipped("base")
    """The crisis deck."""
    enemies: EnemiesFile = shipped("base")
    """The kinds of enemy."""
    missions: MissionsFile = shipped("base")
    """The mission deck."""
    plans: PlansFile = shipped("base")
    """The invasion plans, each with its enemy deck and final mission."""

    @field_validator("clock", mode="before")
    @classmethod
    def _read_off(cls, given: Any) -> Any:
        """Readers of YAML 1.1 turn `off` into False."""
        return "off" if given is False else given
