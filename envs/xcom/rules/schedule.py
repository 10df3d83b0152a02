"""The actions of the timed phase, and the queue in which the app calls them."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import mypyc_attr

from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.xcom.model.components import WAVES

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
ACTION_NAMES: Final = [
    *["New technology", "Budget", "UFOs descend", "Choose a mission"],
    *["Lab 1", "Lab 2", "Lab 3", "Deploy the squad", "Defend the base", "Deploy satellites"],
    *["Deploy interceptors", "Emergency fund", "End of the timed phase"],
    *["UFOs detected", "Enemy in the base", "Crisis"],
]

# A gap follows each of these. Alien actions and scrambled ones fall into the gaps.
BEFORE_GAPS: Final = [CHOOSE_MISSION, LAB_1, LAB_2, DEPLOY_SQUAD, LAB_3]
SCRAMBLABLE: Final = [DEFEND_BASE, DEPLOY_SATELLITES, DEPLOY_INTERCEPTORS, EMERGENCY_FUND]


@final
@mypyc_attr(serializable=True, acyclic=True)
class Call:
    """One action as the app calls it. Never changed, so that clones can share it."""

    def __init__(
        self,
        action: int,
        zones: list[int] | None = None,
        scrambled: bool = False,
        forecast: bool = False,
    ) -> None:
        self.action = action
        self.zones = zones or []  # where UFOs go
        self.scrambled = scrambled
        self.forecast = forecast


@final
@mypyc_attr(serializable=True, acyclic=True)
class Orders:
    """What the aliens will do in a round, as the app or the invader chose it."""

    def __init__(self) -> None:
        self.descents: list[int] = []
        self.ufos: list[int] = []
        self.enemies = 0
        self.crises = 0
        self.scrambled: list[int] = []
        # What the invader has still to use
        self.points = 0
        self.scrambles = 0

    def clone(self) -> Orders:
        twin = Orders()
        twin.descents, twin.ufos = self.descents.copy(), self.ufos.copy()
        twin.enemies, twin.crises = self.enemies, self.crises
        twin.scrambled = self.scrambled.copy()
        twin.points, twin.scrambles = self.points, self.scrambles
        return twin

    def waves(self) -> list[list[int]]:
        return [self.ufos[first::WAVES] for first in range(min(WAVES, len(self.ufos)))]


def forecast_some(waves: list[list[int]], forecasts: int, rng: Rng) -> list[Call]:
    """Calls for the waves, in no order, of which `forecasts` are forecast."""
    rng.shuffle(waves)
    calls = [Call(WAVE, zones, forecast=place < forecasts) for place, zones in enumerate(waves)]
    rng.shuffle(calls)
    return calls


def open_gap(called: list[Call]) -> int:
    """The first gap into which an action could still fall: past the last, if there is none."""
    if any(DEFEND_BASE <= call.action <= END and not call.scrambled for call in called):
        return len(BEFORE_GAPS)
    return max(0, sum(call.action in BEFORE_GAPS for call in called) - 1)


def rest_of_queue(loose: list[Call], called: list[Call], rng: Rng) -> list[Call]:
    """The actions not yet called, from the Mission on, with the `loose` ones in random gaps."""
    first = open_gap(called)
    gaps: list[list[Call]] = [[] for _ in BEFORE_GAPS]
    for call in loose:
        gaps[first + rng.below(len(gaps) - first)].append(call)
    placed = [call.action for call in called + loose]
    queue: list[Call] = []
    for action, gap in zip(BEFORE_GAPS, gaps):
        rng.shuffle(gap)
        queue += gap if action in placed else [Call(action), *gap]
    return queue + [Call(action) for action in [*SCRAMBLABLE, END] if action not in placed]
