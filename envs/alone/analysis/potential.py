"""A rough guess at how a seat stands, for shaping and for searches of limited depth."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.alone.model.components import HERO_SEAT, TRACK
from xenogym.envs.alone.rules.public import Public

HALFWAY: Final = 0.4  # the potential of starting the final mission


def potential(public: Public, seat: i64) -> float:
    """It counts the Hero's two tracks, and whether the final mission has started."""
    health = float(public.hero.health()) / float(2 * TRACK)
    for_hero = (2.0 - HALFWAY) * health + HALFWAY * float(public.progress.final_started) - 1.0
    return for_hero if seat == HERO_SEAT else -for_hero
