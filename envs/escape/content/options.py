"""The options, and the data files that hold the scenarios and the decks."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, Self

from pydantic import Field, RootModel, model_validator

from xenogym.envs.core import DataFile, Options, data_file, shipped
from xenogym.envs.escape.content.zone_files import read_zone
from xenogym.envs.escape.model.components import MAX_PLAYERS
from xenogym.envs.escape.model.zone_map import Plan
from xenogym.envs.files.settings import Settings, validation_error
from xenogym.envs.files.yaml_files import load_settings

DATA = Path(__file__).parents[1] / "data"
MAX_ROUNDS = 99
MAX_ITEM_LIMIT = 6

Count = Annotated[int, Field(ge=0, le=50)]
PodCards = Literal["all", "one_red", "none"]


class SectorDeck(Settings):
    own_noise: Count
    own_noise_icon: Count
    any_noise: Count
    any_noise_icon: Count
    silence: Count


class ItemDeck(Settings):
    adrenaline: Count
    attack: Count
    sedatives: Count
    teleport: Count
    spotlight: Count
    defence: Count


class PodDeck(Settings):
    green: Annotated[int, Field(ge=1, le=50)]
    red: Count


class Cards(Settings):
    """How many of each card one box holds."""

    version: Literal[1] = 1
    sector_cards: SectorDeck
    items: ItemDeck
    pod_cards: PodDeck

    @model_validator(mode="after")
    def _has_sector_cards(self) -> Self:
        if not any(self.sector_cards.model_dump().values()):
            raise validation_error("the deck needs at least one card", at=("sector_cards",))
        return self


def read_cards(path: Path) -> Cards:
    return load_settings(Cards, path)


class Scenario(Settings):
    about: str
    pod_cards: PodCards = "all"
    items_from: Literal["icons", "silence", "nothing"] = "icons"
    feeding: bool = True
    race: bool = False
    face_down_items: bool = False
    powers: bool = False
    infection: bool = False
    arena: bool = False


SCENARIOS = load_settings(RootModel[dict[str, Scenario]], DATA / "scenarios.yaml").root

if TYPE_CHECKING:
    ZoneFile = DataFile[Plan]
    CardsFile = DataFile[Cards]
else:
    ZoneFile = data_file(DATA / "zones", "*.txt", read_zone)
    CardsFile = data_file(DATA / "cards", "*.yaml", read_cards)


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
