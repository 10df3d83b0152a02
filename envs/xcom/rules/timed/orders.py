"""What the aliens will do in a round, as the app or the invader chose it."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.xcom.model.components import WAVES


@final
@mypyc_attr(serializable=True, acyclic=True)
class Orders:
    def __init__(self) -> None:
        self.descents: list[int] = []
        self.ufos: list[int] = []
        self.enemies: i64 = 0
        self.crises: i64 = 0
        self.scrambled: list[int] = []
        # What the invader has still to use
        self.points: i64 = 0
        self.scrambles: i64 = 0

    def clone(self) -> Orders:
        twin = Orders.__new__(Orders)
        twin.descents, twin.ufos = self.descents.copy(), self.ufos.copy()
        twin.enemies, twin.crises = self.enemies, self.crises
        twin.scrambled = self.scrambled.copy()
        twin.points, twin.scrambles = self.points, self.scrambles
        return twin

    def waves(self) -> list[list[int]]:
        return [self.ufos[first::WAVES] for first in range(min(WAVES, len(self.ufos)))]


NO_ORDERS: Final = Orders()  # It is shared, so it must never change.
