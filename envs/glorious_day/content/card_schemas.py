"""The endurance cards, the characters and the motion tracker, as validated files."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from xenogym.envs.errors import pick_name
from xenogym.envs.files.lists import Words, normalise_keys, split_words
from xenogym.envs.files.settings import Settings, validation_error
from xenogym.envs.glorious_day.content.effect_parser import read_effects
from xenogym.envs.glorious_day.model.actions import MOST_CARD_KINDS
from xenogym.envs.glorious_day.model.cards import Effect, Verb
from xenogym.envs.glorious_day.model.components import (
    MARINE_DIE,
    MOST_SPEED,
    NAMES,
    SLOTS,
    SPEED,
    CardType,
)

KEYWORDS = ["backup", "bulky", "cumbersome", "full_auto", "close", "grenade", "area", "spend"]
TRIGGERS = ("always", "on", "end", "action", "free", "react", "now")
PLACES = ["A", "B", "C", "D", "T", "N"]
MOST_CARDS = 200
MOST_HAZARDS = 20
MOST_BLIPS = 9

Small = Annotated[int, Field(ge=0, le=20)]
Figures = Annotated[
    list[Annotated[int, Field(ge=0, le=MARINE_DIE)]],
    BeforeValidator(split_words),
    Field(min_length=5, max_length=5),
]


class WithEffects(Settings):
    can_be_spent: ClassVar[bool] = False

    def effects(self, trigger: str) -> list[Effect]:
        return read_effects(getattr(self, trigger, None) or "", trigger)

    @model_validator(mode="after")
    def _check_effects(self) -> Self:
        for trigger in TRIGGERS:
            try:
                effects = self.effects(trigger)
            except ValueError as error:
                raise validation_error(str(error), at=(trigger,)) from None
            effects += [inner for effect in effects for inner in effect.then]
            if not self.can_be_spent and any(effect.verb is Verb.SPEND for effect in effects):
                raise validation_error("only gear can be spent", at=(trigger,))
        return self


class Carried(WithEffects):
    always: str | None = None
    on: str | None = None
    end: str | None = None


class Gear(Carried):
    can_be_spent = True

    copies: Small
    cost: Small = 0
    action: str | None = None


class Weapon(Gear):
    fire: Small
    range: int | None = Field(None, ge=1, le=24)
    keywords: Words = []  # noqa: RUF012
    roll: int = Field(0, ge=-9, le=9)
    dice: int = Field(1, ge=1, le=4)
    hits: int = Field(1, ge=1, le=9)
    grenade_range: int = Field(0, ge=0, le=24)

    @field_validator("keywords")
    @classmethod
    def _read_keywords(cls, given: list[str]) -> list[str]:
        keywords = [pick_name("keyword", word, KEYWORDS) for word in given]
        if "full_auto" in keywords and {"area", "spend"} & set(keywords):
            raise validation_error("a Full Auto weapon can have neither area nor spend")
        return keywords


class EventCard(WithEffects):
    copies: Small
    cost: Small = 0
    action: str | None = None
    free: str | None = None
    react: str | None = None

    @model_validator(mode="after")
    def _has_one_trigger(self) -> Self:
        if sum(bool(self.effects(trigger)) for trigger in ("action", "free", "react")) != 1:
            raise validation_error("an event has one of action, free and react")
        return self


class Hazard(WithEffects):
    cost: ClassVar[int] = 0

    copies: Small
    now: str


class Cards(Settings):
    version: Literal[1] = 1
    weapons: Annotated[dict[str, Weapon], BeforeValidator(normalise_keys)]
    equipment: Annotated[dict[str, Gear], BeforeValidator(normalise_keys)] = {}  # noqa: RUF012
    events: Annotated[dict[str, EventCard], BeforeValidator(normalise_keys)] = {}  # noqa: RUF012
    hazards: Annotated[dict[str, Hazard], BeforeValidator(normalise_keys)] = {}  # noqa: RUF012

    def by_type(self) -> dict[CardType, Mapping[str, Gear | EventCard | Hazard]]:
        """Gear comes first and hazards last, so that a card's number is also its action."""
        return {
            CardType.WEAPON: self.weapons,
            CardType.EQUIPMENT: self.equipment,
            CardType.EVENT: self.events,
            CardType.HAZARD: self.hazards,
        }

    @model_validator(mode="after")
    def _check_sizes(self) -> Self:
        groups = self.by_type().values()
        names = [name for group in groups for name in group]
        if twice := [name for name in names if names.count(name) > 1]:
            raise validation_error(f"two cards are named {twice[0]}")
        if len(names) - len(self.hazards) > MOST_CARD_KINDS or len(self.hazards) > MOST_HAZARDS:
            raise validation_error(
                f"the limits are {MOST_HAZARDS} kinds of hazard and {MOST_CARD_KINDS} others"
            )
        total = sum(card.copies for group in groups for card in group.values())
        if not 1 <= total <= MOST_CARDS:
            raise validation_error(
                f"the deck should have from 1 to {MOST_CARDS} cards, not {total}"
            )
        return self


class Person(Carried):
    rank: int = Field(ge=0, le=3)
    hero: Figures
    grunt: Figures
    gear: Words = Field([], max_length=SLOTS)

    @field_validator("hero", "grunt")
    @classmethod
    def _check_speed(cls, figures: list[int]) -> list[int]:
        if not 1 <= figures[SPEED] <= MOST_SPEED:
            raise validation_error(f"Speed, the first figure, should be from 1 to {MOST_SPEED}")
        return figures


class Characters(Settings):
    version: Literal[1] = 1
    characters: Annotated[dict[str, Person], BeforeValidator(normalise_keys)]

    @field_validator("characters")
    @classmethod
    def _has_everyone(cls, given: dict[str, Person]) -> dict[str, Person]:
        named = {pick_name("character", name, NAMES): card for name, card in given.items()}
        if missing := [name for name in NAMES if name not in named]:
            raise validation_error(f"there is no card for {', '.join(missing)}")
        return named


class TrackerEntry(Settings):
    type: Literal["drone", "hidden", "active", "tunnel"]
    at: Words = Field(min_length=1, max_length=20)
    levels: list[int | str] = Field(min_length=3, max_length=3)

    @field_validator("at")
    @classmethod
    def _read_places(cls, given: list[str]) -> list[str]:
        return [pick_name("place", place, PLACES) for place in given]

    def level(self, index: int) -> tuple[int, list[Effect]]:
        """The blips and the effects of one threat level, counted from 0."""
        blips, _, text = str(self.levels[index]).partition(",")
        if blips.strip() not in map(str, range(MOST_BLIPS + 1)):
            raise ValueError(f"begin with the number of blips, from 0 to {MOST_BLIPS}")
        return int(blips), read_effects(text, "tracker")

    @model_validator(mode="after")
    def _check_levels(self) -> Self:
        for index in range(len(self.levels)):
            try:
                self.level(index)
            except ValueError as error:
                raise validation_error(str(error), at=("levels", index)) from None
        return self


class Tracker(Settings):
    version: Literal[1] = 1
    blips: dict[Annotated[int, Field(ge=1, le=9)], Small] = Field(min_length=1)
    cards: list[TrackerEntry] = Field(min_length=1, max_length=20)
