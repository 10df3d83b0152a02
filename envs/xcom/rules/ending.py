"""Winning, losing and the score (XC-38, XC-39)."""

from typing import Final

from xenogym.envs.core.result import Result
from xenogym.envs.xcom.model.components import FIRST_TECH, POOL
from xenogym.envs.xcom.rules.events import Kind
from xenogym.envs.xcom.rules.position import Play

WON: Final = "win"
PANIC: Final = "panic"
BASE_LOST: Final = "base"
OUT_OF_TIME: Final = "time"
VERDICTS: Final = {
    WON: "The final mission is complete. XCOM wins.",
    PANIC: "Two continents have fallen into panic. XCOM loses.",
    BASE_LOST: "The base is overrun. XCOM loses.",
    OUT_OF_TIME: "The last round is over. XCOM loses.",
}


def end(play: Play, cause: str) -> None:
    play.cause = cause
    play.agenda = []
    play.tell(Kind.ENDED, VERDICTS[cause])


def score(play: Play) -> int:
    lost = sum(play.ufos) + play.forces.at(POOL)
    lost += 2 * (play.red_count() + play.damage) + 5 * play.fallen_count()
    return (100 if play.cause == WON else 0) - lost


def techs_researched(play: Play) -> int:
    return sum(card >= FIRST_TECH for card in play.owned)


def result(play: Play) -> Result:
    figures = {
        "score": float(score(play)),
        "missions": float(play.completed),
        "techs": float(techs_researched(play)),
        "damage": float(play.damage),
        "fallen": float(play.fallen_count()),
    }
    return Result(play.cause, play.round, figures)
