"""The tables, the equipment, the reactions and the missions, as validated files."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, field_validator, model_validator

from xenogym.envs.alone.content.effect_parser import names_a_creature, read_effects
from xenogym.envs.alone.model import components as printed
from xenogym.envs.alone.model.cards import Effect
from xenogym.envs.errors import pick_name
from xenogym.envs.files.lists import Words, normalise_keys, split_words
from xenogym.envs.files.settings import Settings, validation_error

MOST_CHARACTERS = 8
MOST_CHAPTERS = 12
SMALLEST_DECK = 12
MOST_SLOTS = 16
LONGEST_GAME = 12  # rounds

Small = Annotated[int, Field(ge=0, le=12)]
Positive = Annotated[int, Field(ge=1, le=12)]
DarkAndLit = Annotated[list[Small], BeforeValidator(split_words), Field(min_length=2, max_length=2)]
Named = BeforeValidator(normalise_keys)


def one_for_each(kind: str, names: tuple[str, ...]) -> AfterValidator:
    def check(given: dict[str, Any]) -> dict[str, Any]:
        found = {pick_name(kind, name, names): value for name, value in given.items()}
        if missing := [name for name in names if name not in found]:
            raise validation_error(f"there is nothing for {', '.join(missing)}")
        return {name: found[name] for name in names}

    return AfterValidator(check)


def read_mission_rooms(given: list[str]) -> list[str]:
    rooms = [pick_name("room", name, printed.ROOMS) for name in given]
    if rooms and not len(rooms) == len(set(rooms)) == len(printed.COLOURS):
        raise validation_error(
            "name three different rooms: for the blue, the green and the red mission"
        )
    return rooms


MissionRooms = Annotated[Words, AfterValidator(read_mission_rooms)]


class WithEffects(Settings):
    triggers: ClassVar[Mapping[str, str]] = {}
    """The keys that hold effects, and the kind of effect that each allows."""

    def effects(self, key: str) -> list[Effect]:
        return read_effects(getattr(self, key) or "", self.triggers[key], self._has_it(key))

    def _has_it(self, key: str) -> bool:
        return False

    @model_validator(mode="after")
    def _check_effects(self) -> Self:
        for key in self.triggers:
            try:
                self.effects(key)
            except ValueError as error:
                raise validation_error(str(error), at=(key,)) from None
        return self


class CreatureRow(Settings):
    dice: DarkAndLit
    fear: DarkAndLit
    speed: Small
    spawn: Positive


class DifficultyRow(Settings):
    ammo: int = Field(0, ge=0, le=printed.AMMO_KINDS)
    items: Small = 0
    extra_rounds: Small = 0
    recovery: Small = 0
    tracks: Literal["either", "both"] = "either"


CreatureTable = Annotated[dict[str, CreatureRow], Named, one_for_each("creature", printed.KINDS)]


class Tables(Settings):
    version: Literal[1] = 1
    creatures: CreatureTable
    nightmare_creatures: CreatureTable
    difficulties: Annotated[
        dict[str, DifficultyRow], Named, one_for_each("difficulty", printed.DIFFICULTIES)
    ]
    recover_points: Positive
    unarmed_dice: Small
    wounds_to_kill: Positive
    mine_wounds: Positive
    explore_range: Positive
    scan_range: Positive
    upgrade_charges: Small
    reaction_slots: int = Field(ge=0, le=MOST_SLOTS)
    danger_a_round: Small
    creatures_a_floor: int = Field(ge=printed.FIRST_CREATURES, le=printed.BOSS_TOKEN)
    last_round: int = Field(ge=1, le=LONGEST_GAME)


class ItemCard(WithEffects):
    triggers = {"hit": "hit", "effect": "free"}  # noqa: RUF012

    use: Literal["ammo", "melee", "armour", "free"]
    material: Literal["chemical", "mechanical", "electronic"]
    charges: Positive
    copies: int = Field(ge=0, le=4)
    dice: Small = 0
    hit: str | None = None
    effect: str | None = None

    @model_validator(mode="after")
    def _check_use(self) -> Self:
        is_weapon = self.use in ("ammo", "melee")
        if is_weapon != bool(self.dice) or (self.hit and not is_weapon):
            raise validation_error(
                "ammo and melee items need dice, and no others have dice or a hit"
            )
        if (self.use == "free") != bool(self.effects("effect")):
            raise validation_error("free items need an effect, and no others have one")
        return self


class CharacterCard(WithEffects):
    triggers = {"always": "always"}  # noqa: RUF012

    always: str | None = None


class Equipment(Settings):
    version: Literal[1] = 1
    characters: Annotated[dict[str, CharacterCard], Named] = Field(
        min_length=1, max_length=MOST_CHARACTERS
    )
    items: Annotated[dict[str, ItemCard], Named] = Field(max_length=printed.ITEMS)

    @field_validator("items")
    @classmethod
    def _check_weapons(cls, items: dict[str, ItemCard]) -> dict[str, ItemCard]:
        uses = [item.use for item in items.values()]
        if uses.count("ammo") > printed.AMMO_KINDS or uses.count("melee") > 1:
            raise validation_error(
                f"the limits are {printed.AMMO_KINDS} kinds of ammo and 1 of melee"
            )
        return items


class ReactionCard(WithEffects):
    triggers = dict.fromkeys(["effect", "or_else", "danger"], "reaction")

    copies: int = Field(ge=0, le=9)
    when: Words = Field(min_length=1)
    effect: str
    or_else: str | None = None
    danger: str | None = None

    def _has_it(self, key: str) -> bool:
        return key == "danger" and names_a_creature(
            self.effects("effect") + self.effects("or_else")
        )

    @field_validator("when")
    @classmethod
    def _read_timings(cls, given: list[str]) -> list[str]:
        words = [pick_name("timing", word, [*printed.TIMINGS, "any_action"]) for word in given]
        every_action = printed.TIMINGS[: printed.ON_ROLL] if "any_action" in words else ()
        return [timing for timing in printed.TIMINGS if timing in (*words, *every_action)]


ReactionDeck = Annotated[dict[str, ReactionCard], Named, Field(max_length=printed.CARDS_A_DECK)]


class Reactions(Settings):
    version: Literal[1] = 1
    decks: Annotated[dict[str, ReactionDeck], Named] = Field(min_length=2, max_length=printed.DECKS)

    @model_validator(mode="after")
    def _check_decks(self) -> Self:
        names = [name for deck in self.decks.values() for name in deck]
        if twice := [name for name in names if names.count(name) > 1]:
            raise validation_error(f"two cards are named {twice[0]}", at=("decks",))
        for name, deck in self.decks.items():
            if sum(card.copies for card in deck.values()) < SMALLEST_DECK:
                raise validation_error(
                    f"a deck needs at least {SMALLEST_DECK} cards", at=("decks", name)
                )
        return self


class BlueMission(WithEffects):
    triggers = {"always": "always", "end": "end"}  # noqa: RUF012

    title: str = Field(min_length=1, max_length=40)
    always: str | None = None
    end: str | None = None


class GreenMission(WithEffects):
    triggers = {"reward": "reward"}  # noqa: RUF012

    title: str = Field(min_length=1, max_length=40)
    reward: str | None = None


class BossCard(Settings):
    kind: Literal["cultist", "hybrid", "parasite", "spore", "worm"]
    wounds: Positive
    starts: Literal["room", "mirror"] = "room"
    ranged: bool = False
    roam: Small = 0
    first_sabotage: Small = 0
    round_sabotage: Small = 0


class RedMission(WithEffects):
    triggers = {"start": "start", "end": "end"}  # noqa: RUF012

    title: str = Field(min_length=1, max_length=40)
    work: Positive = 1
    boss: BossCard | None = None
    need: Literal["boss_dead", "empty_room"] | None = None
    start: str | None = None
    end: str | None = None

    @model_validator(mode="after")
    def _check_boss(self) -> Self:
        if self.need == "boss_dead" and self.boss is None:
            raise validation_error("this mission has no boss", at=("need",))
        return self


class CampaignRow(Settings):
    character: str
    difficulty: Literal["easy", "normal", "nightmare", "impossible"]
    missions: MissionRooms = Field(min_length=1)
    required: Words = []  # noqa: RUF012

    @field_validator("required")
    @classmethod
    def _read_colours(cls, given: list[str]) -> list[str]:
        starting = printed.COLOURS[: printed.RED]
        return [pick_name("starting mission", colour, starting) for colour in given]


EVERY_ROOM = one_for_each("room", printed.ROOMS)


class MissionCards(Settings):
    version: Literal[1] = 1
    blue: Annotated[dict[str, BlueMission], Named, EVERY_ROOM]
    green: Annotated[dict[str, GreenMission], Named, EVERY_ROOM]
    red: Annotated[dict[str, RedMission], Named, EVERY_ROOM]
    campaign: list[CampaignRow] = Field(min_length=MOST_CHAPTERS, max_length=MOST_CHAPTERS)
