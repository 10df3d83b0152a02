"""The scenarios and the options."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from xenogym.envs.alone.content.card_schemas import (
    LONGEST_GAME,
    MOST_CHAPTERS,
    Equipment,
    MissionCards,
    MissionRooms,
    Reactions,
    Tables,
)
from xenogym.envs.alone.content.station_schema import Stations
from xenogym.envs.alone.model.components import MOST_EVIL_SEATS
from xenogym.envs.core import DataFile, FileKind, Options, shipped
from xenogym.envs.files.lists import Words
from xenogym.envs.files.settings import validation_error

DATA = Path(__file__).parents[1] / "data"

SCENARIOS = {
    "random": "Three random missions.",
    **{
        f"campaign_{number}": f"Scenario {number} of the campaign, by itself."
        for number in range(1, MOST_CHAPTERS + 1)
    },
    "campaign": "All twelve in a row, for each character's mission points.",
}

TablesFile = Annotated[DataFile[Tables], FileKind.yaml(DATA / "tables", Tables)]
EquipmentFile = Annotated[DataFile[Equipment], FileKind.yaml(DATA / "equipment", Equipment)]
ReactionsFile = Annotated[DataFile[Reactions], FileKind.yaml(DATA / "reactions", Reactions)]
MissionsFile = Annotated[DataFile[MissionCards], FileKind.yaml(DATA / "missions", MissionCards)]
StationsFile = Annotated[
    DataFile[Stations] | None, FileKind.yaml(DATA / "stations", Stations, optional=True)
]


class AloneOptions(Options):
    difficulty: Literal["easy", "normal", "nightmare", "impossible"] | None = None
    """The Hero's equipment and reward. Unset, it is `normal`, or what the campaign says."""
    character: str | None = Field(None, examples=["pilot", "medic", "engineer", "captain"])
    """Who the Hero is. Unset, he is drawn at random, or is who the campaign says."""
    missions: MissionRooms = Field([], examples=[["pods", "crew", "control"]])
    """The rooms of the blue, the green and the red mission, in `random`."""
    decks: Words = Field([], examples=[["fury", "speed"], ["terror", "traps"]])
    """Two reaction decks, which Evil then does not choose."""
    evil_seats: int = Field(1, ge=1, le=MOST_EVIL_SEATS)
    """How many players share the side of Evil."""
    evil_setup: Literal["agent", "random"] = "agent"
    """With `random`, Evil's choices before the first turn are made by lot."""
    memory: Literal["notebook", "book"] = "notebook"
    """With `book`, the Hero is shown only the revealed sectors and the last turn's events."""
    rounds_left: int = Field(3, ge=0, le=LONGEST_GAME)
    """The rounds until nightmare mode."""
    lights_on: bool = False
    """Every circuit starts lit."""
    maps: Literal["any", "training", "held_out"] = "any"
    """Which generated stations to play on. No floor is both `training` and `held_out`."""
    stations: StationsFile = None
    """Drawn stations to pick from, in place of generated ones."""
    tables: TablesFile = shipped("base")
    """The creature tables, what each difficulty gives, and single numbers such as `last_round`."""
    equipment: EquipmentFile = shipped("base")
    """The characters and the items."""
    reactions: ReactionsFile = shipped("base")
    """Evil's decks."""
    mission_cards: MissionsFile = shipped("base")
    """The 24 missions and the campaign."""

    @model_validator(mode="after")
    def _check_maps(self) -> Self:
        if self.stations is not None and self.maps != "any":
            raise validation_error(
                "it is for generated stations, so not with `stations`", at=("maps",)
            )
        return self
