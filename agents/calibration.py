"""What was measured of a bot by playing it: its strength levels, and what its values are worth."""

import math
from typing import Annotated

from pydantic import Field

from xenogym.envs.files.settings import Settings

LEVELS = 6
SUREST = 0.995  # A critic's values can overshoot, and no game is surer than this.

Share = Annotated[float, Field(ge=0, le=1)]


class Calibration(Settings):
    opponent: str | None
    """Whom it was measured against, in the scenario and with the options that it trained on."""
    games: int
    """How many games each measurement had."""
    lapses: list[Annotated[float, Field(ge=0, le=2)]] = Field(min_length=LEVELS, max_length=LEVELS)
    """How careless it plays at each level, from level 1."""
    win_rates: list[Share] = Field(min_length=LEVELS, max_length=LEVELS)
    slope: float = Field(allow_inf_nan=False)
    offset: float = Field(allow_inf_nan=False)
    """With `slope`, the line from the log-odds of a value to those of a win."""
    bend: float = Field(0.0, ge=0, allow_inf_nan=False)
    """How much steeper that line is at its ends, for a critic whose middling values say little."""

    def win_chance(self, value: float) -> float:
        odds, cube = terms(value)
        return 0.5 + 0.5 * math.tanh(0.5 * (self.slope * odds + self.bend * cube + self.offset))


def terms(value: float) -> tuple[float, float]:
    """The log-odds of a win, were the value exact and the return 1 or -1, and the bend's term."""
    value = min(max(value, -SUREST), SUREST)
    return 2 * math.atanh(value), (2 * value) ** 3
