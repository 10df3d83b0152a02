"""The phases of a round, the app's actions, and the queue in which it calls them."""

from __future__ import annotations

from enum import IntEnum, auto
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.xcom.model import bits, tallies
from xenogym.envs.xcom.model.bits import Bits


class Phase(IntEnum):
    PLANNING = 0  # only with an invader
    TIMED = auto()
    RESOLUTION = auto()


PHASES: Final = list(Phase)

# The app's actions. XCOM's own are those from `CHOOSE_MISSION` to `END`.
NEW_TECH: Final = 0
BUDGET: Final = 1
DESCENT: Final = 2
CHOOSE_MISSION: Final = 3
LAB_1: Final = 4
LAB_2: Final = 5
LAB_3: Final = 6
DEPLOY_SQUAD: Final = 7
DEFEND_BASE: Final = 8
DEPLOY_SATELLITES: Final = 9
DEPLOY_INTERCEPTORS: Final = 10
EMERGENCY_FUND: Final = 11
END: Final = 12
WAVE: Final = 13
ENEMY: Final = 14
CRISIS: Final = 15

# A gap follows each of these. Alien actions and scrambled ones fall into the gaps.
BEFORE_GAPS: Final = [CHOOSE_MISSION, LAB_1, LAB_2, DEPLOY_SQUAD, LAB_3]
GAPS: Final = 5
SCRAMBLABLE: Final = [DEFEND_BASE, DEPLOY_SATELLITES, DEPLOY_INTERCEPTORS, EMERGENCY_FUND]
AMONG_THE_GAPS: Final = bits.of(BEFORE_GAPS)
AFTER_THE_GAPS: Final = bits.of([*SCRAMBLABLE, END])  # unless they are scrambled


@final
@mypyc_attr(serializable=True, acyclic=True)
class Call:
    """One action in the app's queue. It never changes, so that clones can share it."""

    def __init__(
        self,
        action: i64,
        zones: list[int] | None = None,
        scrambled: bool = False,
        forecast: bool = False,
    ) -> None:
        self.action = action
        self.zones = zones or []  # where UFOs go
        self.ufos = tallies.counting(self.zones)
        self.scrambled = scrambled
        self.forecast = forecast


PLAIN_CALLS: Final = [Call(action) for action in range(CRISIS + 1)]


def forecast_some(waves: list[list[int]], forecasts: i64, rng: Rng) -> list[Call]:
    """Calls for the waves, in no order, of which `forecasts` are forecast."""
    rng.mix(waves)
    if forecasts < len(waves):
        rng.settle(waves, forecasts, "forecast")
    calls = [Call(WAVE, zones, forecast=index < forecasts) for index, zones in enumerate(waves)]
    rng.mix(calls)
    return calls


def rest_of_queue(loose: list[Call], called: Bits, first_gap: i64, rng: Rng) -> list[Call]:
    """The actions from the Mission on that are not yet called, in a random order (XC-42).

    Each of the `loose` calls falls into a gap from `first_gap` on.
    """
    gaps: list[list[Call]] = [[] for _ in BEFORE_GAPS]
    placed = called
    for call in loose:
        gaps[first_gap + rng.below(len(gaps) - first_gap, "gap", call)].append(call)
        placed |= bits.only(call.action)
    queue: list[Call] = []
    for action, gap in zip(BEFORE_GAPS, gaps):
        if not bits.has(placed, action):
            queue.append(PLAIN_CALLS[action])
        rng.shuffle(gap, "order", action)
        queue += gap
    return queue + [PLAIN_CALLS[action] for action in bits.members(AFTER_THE_GAPS & ~placed)]
