"""The character cards, the combat tables and the turn charts, as validated files."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, field_validator

from xenogym.envs.aliens1989.model.actions import MOST_AIM
from xenogym.envs.aliens1989.model.components import (
    BASE_CAST,
    DIE,
    LAST_TURN,
    MOST_ALIENS,
    RANGE_BANDS,
)
from xenogym.envs.errors import pick_name, quoted
from xenogym.envs.files.settings import Settings, validation_error

WeaponName = Literal["flame", "shotgun", "rifle", "machine_gun", "pistol"]
Count = Annotated[int, Field(ge=0, le=MOST_ALIENS)]
Turn = Annotated[int, Field(ge=1, le=LAST_TURN)]


class CharacterCard(Settings):
    actions: int = Field(ge=1, le=MOST_AIM)
    melee: int = Field(ge=0, le=9)
    skill: int = Field(0, ge=-9, le=9)
    top: WeaponName | None = None
    bottom: WeaponName | None = None
    points: int = Field(ge=1, le=100)
    torch: bool = True


class Characters(Settings):
    version: Literal[1] = 1
    characters: dict[str, CharacterCard]

    @field_validator("characters")
    @classmethod
    def _has_everyone(cls, cards: dict[str, CharacterCard]) -> dict[str, CharacterCard]:
        named = {pick_name("character", name, BASE_CAST): card for name, card in cards.items()}
        if len(named) < len(cards):
            raise validation_error("a character is given twice")
        if missing := [name for name in BASE_CAST if name not in named]:
            raise validation_error(f"there is no card for {', '.join(missing)}")
        return named


def letters(allowed: str) -> AfterValidator:
    def check(text: str) -> str:
        row = "".join(text.upper().split())
        if len(row) != DIE or not set(row) <= set(allowed):
            raise validation_error(f"should be {DIE} of the letters {allowed} (got {quoted(text)})")
        return row

    return AfterValidator(check)


def _hit_numbers(row: Any) -> Any:
    cells = row.replace(",", " ").split() if isinstance(row, str) else row
    return [None if cell == "-" else cell for cell in cells] if isinstance(cells, list) else cells


Harm = Annotated[str, letters("DIW.")]
Combat = Annotated[str, letters("GSCTL.")]
AimRow = Annotated[
    list[Annotated[int, Field(ge=0, le=30)] | None],
    BeforeValidator(_hit_numbers),
    Field(min_length=RANGE_BANDS, max_length=RANGE_BANDS),
]
AimRows = Annotated[list[AimRow], Field(min_length=1, max_length=MOST_AIM)]


class Weapons(Settings):
    flame: AimRows
    shotgun: AimRows
    rifle: AimRows
    machine_gun: AimRows
    pistol: AimRows


class ByTactic(Settings):
    charge: Combat
    attack: Combat
    melee: Combat


class Powerloader(Settings):
    sweep: ByTactic
    defend: ByTactic
    move: ByTactic


class QueenDamage(Settings):
    claw: Harm
    tooth: Harm
    tail: Harm


class Tables(Settings):
    version: Literal[1] = 1
    weapons: Weapons
    wounded_penalty: int = Field(ge=0, le=20)
    shared_square_penalty: int = Field(ge=0, le=20)
    alien_actions: int = Field(ge=1, le=6)
    most_aliens: int = Field(ge=1, le=MOST_ALIENS)
    acid: Harm
    grenade: list[Harm] = Field(min_length=1, max_length=20)
    alien_attack: Annotated[str, letters("DIWGCL")]
    queen_tactic: Annotated[str, letters("CAM")]
    powerloader: Powerloader
    queen_damage: QueenDamage


class ReactorChart(Settings):
    first: Count
    normal: Count
    red: Count
    red_every: Turn
    free_turns: int = Field(ge=0, le=LAST_TURN)


class Arrivals(Settings):
    grey: Count = 0
    blue: Count = 0
    red: Count = 0
    gold: Count = 0


class DuctChart(Settings):
    grey: list[Turn]
    blue: list[Turn]
    red: list[Turn]


class OperationsChart(Settings):
    starred_turn: Turn
    appeal_turns: int = Field(ge=0, le=LAST_TURN)
    cutting_turns: Turn
    breaking_turns: Turn
    last_stand_turns: Turn
    turns: dict[Turn, Arrivals]
    ducts: DuctChart


class Charts(Settings):
    version: Literal[1] = 1
    reactor: ReactorChart
    operations: OperationsChart
