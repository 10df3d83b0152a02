"""What the data files for the decks and the scenarios may hold."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from xenogym.envs.files.settings import Settings, validation_error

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
