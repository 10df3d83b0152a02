"""Where everything is in one mission, and its numbers."""

from typing import Any, final

from xenogym.envs.glorious_day.model.components import NAMES, NOWHERE, SQUARES, Goal
from xenogym.envs.glorious_day.model.grid import Grid
from xenogym.envs.glorious_day.model.sight import Sight


@final
class Site:
    def __init__(self, name: str, goal: Goal, grid: Grid, sight: Sight, card: Any) -> None:
        self.name = name
        self.title = name.replace("_", " ").title()
        self.goal = goal
        self.grid = grid
        self.sight = sight
        self.start: list[int] = card.squares("start")
        self.spawns: list[int] = card.squares("spawns")
        self.exit: int = [*card.squares("exit"), NOWHERE][0]
        self.computer: int = [*card.squares("computer"), NOWHERE][0]
        self.by_the_exit = [NAMES.index(one) for one in card.by_the_exit]
        self.exit_opens: int = card.exit_opens
        self.facehuggers: bool = card.facehuggers
        self.blips: int = card.blips
        self.tracker: list[int] = card.tracker
        self.first_draw: int = card.first_draw
        self.rounds: int = card.rounds

        self.tunnel_sites: list[int] = []
        self.blip_sites: list[int] = []
        self.mission_blips: list[int] = []
        self.crates: list[int] = []
        self.sentries: list[int] = []
        self.facings: list[int] = []
        self.arcs = bytearray(SQUARES)  # a bit for each sentry gun that faces the square

        # Parts of the observation, kept once they have been worked out
        self.planes = bytearray()
        self.path_planes: dict[int, bytearray] = {}

    def add_sentry(self, square: int, facing: int, arc: list[int]) -> None:
        for covered in arc:
            self.arcs[covered] |= 1 << len(self.sentries)
        self.sentries.append(square)
        self.facings.append(facing)
