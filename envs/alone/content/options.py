"""The scenarios and the options."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Self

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
from xenogym.envs.core import DataFile, Options, data_file, shipped
from xenogym.envs.files.lists import Words
from xenogym.envs.files.settings import validation_error
from xenogym.envs.files.yaml_files import load_settings

DATA = Path(__file__).parents[1] / "data"

SCENARIOS = {
    "random": "Three random missions.",
    **{
        f"campaign_{number}": f"Scenario {number} of the campaign, by itself."
        for number in range(1, MOST_CHAPTERS + 1)
    },
    "campaign": "All twelve in a row, for each character's mission points.",
}

if TYPE_CHECKING:
    TablesFile = DataFile[Tables]
    EquipmentFile = DataFile[Equipment]
    ReactionsFile = DataFile[Reactions]
    MissionsFile = DataFile[MissionCards]
    StationsFile = DataFile[Stations] | None
else:
    TablesFile = data_file(DATA / "tables", "*.yaml", partial(load_settings, Tables))
    EquipmentFile = data_file(DATA / "equipment", "*.yaml", partial(load_settings, Equipment))
    ReactionsFile = data_file(DATA / "reactions", "*.yaml", partial(load_settings, Reactions))
    MissionsFile = data_file(DATA / "missions", "*.yaml", partial(load_settings, MissionCards))
    StationsFile = data_file(
        DATA / "stations", "*.yaml", partial(load_settings, Stations), optional=True
    )


class AloneOptions(Options):
    difficulty: Literal["easy", "normal", "nightmare", "impossible"] | None = None
    """Unset, it is `normal`, or what the campaign says."""
    character: str | None = Field(None, examples=["pilot", "medic", "engineer", "captain"])
    """Unset, it is drawn at random, or is what the campaign says."""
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
    """The creatures, the difficulties and the loose numbers."""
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
