"""Winning, losing and the score (XC-38, XC-39)."""

from mypy_extensions import i64

from xenogym.envs.core.result import Result
from xenogym.envs.xcom.model import tallies
from xenogym.envs.xcom.model.components import POOL, WON
from xenogym.envs.xcom.rules.events import EventKind
from xenogym.envs.xcom.rules.position import Position
from xenogym.envs.xcom.rules.public import Public


def end(position: Position, cause: str) -> None:
    position.public.cause = cause
    position.clear_agenda()
    position.record(EventKind.ENDED)


def score(public: Public) -> i64:
    lost = tallies.total(public.ufos) + public.forces.at(POOL)
    lost += 2 * (public.red_count() + public.damage) + 5 * public.fallen_count()
    return (100 if public.cause == WON else 0) - lost


def result(public: Public) -> Result:
    assert public.cause is not None
    figures = {
        "score": float(score(public)),
        "missions": float(public.completed),
        "techs": float(public.techs_researched()),
        "damage": float(public.damage),
        "fallen": float(public.fallen_count()),
    }
    return Result(public.cause, public.round, figures)
