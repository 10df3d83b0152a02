"""The files that a designer can replace, each validated by itself."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, field_validator, model_validator

from xenogym.envs.errors import pick_name, plain_name
from xenogym.envs.files.lists import Words, normalise_keys, split_words
from xenogym.envs.files.settings import Settings, validation_error
from xenogym.envs.xcom.content import effect_parser
from xenogym.envs.xcom.model.cards import Verb
from xenogym.envs.xcom.model.components import (
    CARDS,
    CLASSES,
    CONTINENT_ASSET,
    CONTINENT_KEYS,
    CONTINENTS,
    DIFFICULTIES,
    FALLEN,
    FIRST_ASSET,
    FIRST_TECH,
    GROUND_SLOTS,
    LAST_ROUND,
    WAVES,
)

COSTS = ["exhaust", "salvage", *effect_parser.UNITS]
MOST_KINDS = 100
MOST_COPIES = 20


def _readable(read: Callable[..., object], *arguments: str) -> AfterValidator:
    def check(text: str) -> str:
        read(text, *arguments)
        return text

    return AfterValidator(check)


def _each_of(kind: str, names: list[str]) -> AfterValidator:
    """For a mapping that needs an entry for every one of `names`."""

    def check(given: dict[str, Any]) -> dict[str, Any]:
        entries = {pick_name(kind, name, names): entry for name, entry in given.items()}
        if missing := [name for name in names if name not in entries]:
            raise validation_error(f"there is nothing for {', '.join(missing)}")
        return entries

    return AfterValidator(check)


BY_NAME = BeforeValidator(normalise_keys)
SOME = Field(min_length=1, max_length=MOST_KINDS)

Copies = Annotated[int, Field(ge=0, le=MOST_COPIES)]
Change = Annotated[int, Field(ge=-5, le=5)]
Weight = Annotated[float, Field(ge=0, le=100)]
IconText = Annotated[str, AfterValidator(effect_parser.read_icons)]
Effects = Annotated[str, _readable(effect_parser.read_effects, "resolution")]
Tasks = Annotated[
    list[Annotated[str, _readable(effect_parser.read_task)]],
    Field(min_length=GROUND_SLOTS, max_length=GROUND_SLOTS),
]
Rounds = Annotated[
    list[Annotated[int, Field(ge=1, le=LAST_ROUND)]],
    BeforeValidator(split_words),
    Field(max_length=3),
]


class WithEffects(Settings):
    @model_validator(mode="before")
    @classmethod
    def _check_quotes(cls, given: Any) -> Any:
        """Within braces, YAML cuts `panic(hq, +1)` at the comma and makes a key of the rest."""
        if isinstance(given, dict) and any(str(key).endswith(")") for key in given):
            raise validation_error("within {...}, put effects that have a comma in quotes")
        return given


class Asset(WithEffects):
    owner: Literal["commander", "central", "scientist", "squad"]
    window: Literal["timed", "before", "after", "passive"]
    cost: Words = []  # noqa: RUF012
    effect: str

    @field_validator("cost")
    @classmethod
    def _read_cost(cls, given: list[str]) -> list[str]:
        cost = [pick_name("cost", word, COSTS) for word in given]
        if len(set(cost)) < len(cost) or len(set(cost) & set(effect_parser.UNITS)) > 1:
            raise validation_error(
                "a card takes at most one unit and one salvage, and is exhausted once"
            )
        return cost

    @model_validator(mode="after")
    def _check_use(self) -> Self:
        try:
            verbs = [effect.verb for effect in effect_parser.read_effects(self.effect, self.window)]
        except ValueError as error:
            raise validation_error(str(error), at=("effect",)) from None
        if Verb.CYCLE in verbs and self.owner != "scientist":
            raise validation_error("only the scientist has a hand to cycle", at=("effect",))
        if self.window == "passive" and self.cost:
            raise validation_error("a passive card has no cost", at=("cost",))
        if "soldier" in self.cost and self.window != "timed":
            raise validation_error("only a timed card can take a soldier", at=("cost",))
        return self


class Tech(Asset):
    research: int = Field(ge=1, le=effect_parser.LARGEST)


class ContinentAsset(WithEffects):
    name: Annotated[str, Field(min_length=1, max_length=40), AfterValidator(plain_name)]
    effect: str

    @field_validator("effect")
    @classmethod
    def _check_effect(cls, text: str) -> str:
        if any(effect.verb is Verb.CYCLE for effect in effect_parser.read_effects(text, "timed")):
            raise validation_error("only the scientist has a hand to cycle")
        return text


class Cards(Settings):
    version: Literal[1] = 1
    soldiers: Annotated[dict[str, IconText], BY_NAME, _each_of("class", CLASSES)]
    assets: Annotated[dict[str, Asset], Field(max_length=CONTINENT_ASSET - FIRST_ASSET), BY_NAME]
    continent_assets: Annotated[
        dict[str, ContinentAsset], BY_NAME, _each_of("continent", CONTINENT_KEYS)
    ]
    techs: Annotated[dict[str, Tech], Field(max_length=CARDS - FIRST_TECH), BY_NAME]

    @model_validator(mode="after")
    def _check_names(self) -> Self:
        taken = {*self.assets, *(asset.name for asset in self.continent_assets.values())}
        if twice := sorted(taken & set(self.techs)):
            raise validation_error("an asset has this name too", at=("techs", twice[0]))
        for continent, asset in self.continent_assets.items():
            if asset.name in self.assets:
                raise validation_error(
                    "another asset has this name", at=("continent_assets", continent)
                )
        return self


class CrisisEntry(WithEffects):
    copies: Copies = 1
    effect: Effects


class Crises(Settings):
    version: Literal[1] = 1
    crises: Annotated[dict[str, CrisisEntry], SOME, BY_NAME]


class Enemy(WithEffects):
    health: int = Field(ge=1, le=effect_parser.LARGEST)
    icons: IconText
    traits: Words = []  # noqa: RUF012
    survive: Effects | None = None

    @field_validator("traits")
    @classmethod
    def _read_traits(cls, given: list[str]) -> list[str]:
        return [effect_parser.read_trait(word, ["fear", "armour"]) for word in given]


class Enemies(Settings):
    version: Literal[1] = 1
    enemies: Annotated[dict[str, Enemy], SOME, BY_NAME]


class MissionEntry(WithEffects):
    tasks: Tasks
    rewards: Effects


class Missions(Settings):
    version: Literal[1] = 1
    missions: Annotated[dict[str, MissionEntry], SOME, BY_NAME]


class Weights(Settings):
    continent: float = Field(2, gt=0, le=100)
    hq: Weight | None = None
    orbit: Weight = 3


class Tilt(Settings):
    ufos: Change = 0
    enemies: Change = 0
    crises: Change = 0


class PlanEntry(WithEffects):
    enemies: Annotated[dict[str, Copies], SOME, BY_NAME]
    weights: Weights = Weights()
    every_round: Tilt = Tilt()
    even_rounds: Tilt = Tilt()
    critical: Annotated[str, _readable(effect_parser.read_effects, "critical")]
    final: Tasks


class Plans(Settings):
    version: Literal[1] = 1
    plans: Annotated[dict[str, PlanEntry], SOME, BY_NAME]


class Level(Settings):
    funding: int = Field(ge=0, le=40)
    fund: int = Field(ge=0, le=40)
    ufos: int = Field(ge=0, le=12)
    more_enemies: Rounds
    more_crises: Rounds
    scrambling: float = Field(ge=0, le=1)
    forecasts: int = Field(ge=0, le=WAVES)
    unlock: int = Field(ge=1, le=LAST_ROUND)
    panic: Annotated[
        list[Annotated[int, Field(ge=0, lt=FALLEN)]],
        BeforeValidator(split_words),
        Field(min_length=CONTINENTS, max_length=CONTINENTS),
    ]
    seconds: float = Field(ge=1, le=600)
    pause: float | None = Field(None, ge=0, le=3600)
    inputs: int | None = Field(None, ge=1, le=30)
    spare_inputs: int = Field(0, ge=0, le=30)


class Invader(Settings):
    enemy_cost: int = Field(ge=1, le=9)
    crisis_cost: int = Field(ge=1, le=9)
    ufos_per_zone: int = Field(ge=1, le=9)
    extra_points: int = Field(ge=-9, le=9)


class Levels(Settings):
    version: Literal[1] = 1
    levels: Annotated[dict[str, Level], BY_NAME, _each_of("level", DIFFICULTIES)]
    invader: Invader
