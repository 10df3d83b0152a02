"""The scenarios and the options."""

from pathlib import Path
from typing import Annotated

from pydantic import Field, RootModel

from xenogym.envs.core import DataFile, FileKind, Options, shipped
from xenogym.envs.escape.content.schemas import Cards, PodCards, Scenario
from xenogym.envs.escape.content.zone_files import read_zone
from xenogym.envs.escape.content.zone_writer import with_sectors
from xenogym.envs.escape.model.components import MAX_PLAYERS, MAX_ROUNDS
from xenogym.envs.escape.model.zone_map import ZoneMap
from xenogym.envs.files.yaml_files import load_settings

DATA = Path(__file__).parents[1] / "data"
MAX_ITEM_LIMIT = 6

SCENARIOS = load_settings(RootModel[dict[str, Scenario]], DATA / "scenarios.yaml").root

ZONES = FileKind(DATA / "zones", "*.txt", read_zone, edit=with_sectors)
ZoneFile = Annotated[DataFile[ZoneMap], ZONES]
CardsFile = Annotated[DataFile[Cards], FileKind.yaml(DATA / "cards", Cards)]


class EscapeOptions(Options):
    players: int = Field(4, ge=2, le=MAX_PLAYERS)
    """How many play. Half, rounded down, are human."""
    zone: ZoneFile = shipped("kepler")
    """The map: a shipped zone, or a file in our format or a community format."""
    rounds: int = Field(39, ge=1, le=MAX_ROUNDS)
    """The number of the last round."""
    pod_cards: PodCards | None = None
    """The pod deck (ESC-29). Unset, the scenario decides. Not for `beginner` or `arena`."""
    item_limit: int = Field(3, ge=1, le=MAX_ITEM_LIMIT)
    """How many items a player may keep."""
    combined: bool = False
    """Deal from all eight human characters, as games of more than 8 players always do."""
    kills_to_win: int | None = Field(None, ge=1, le=MAX_ROUNDS)
    """The kills that win `arena`. Unset, as many as there are players."""
    cards: CardsFile = shipped("black")
    """How many of each card there are: the shipped set, or a YAML file."""
