"""Following the pieces through the events, to tell where on the board each thing happened."""

from bisect import insort

from xenogym.envs.core.engine.sentinels import NO_CARD
from xenogym.envs.drawing.scene import Point
from xenogym.envs.drawing.table import Motion
from xenogym.envs.xcom.display import board, ground_panel, sketch, things, world_map
from xenogym.envs.xcom.model import components as box


class Pieces:
    """Each method changes the board as an event did, and returns what is seen of that."""

    def __init__(self) -> None:
        self.ufos = [0] * box.SKIES
        self.units: list[list[int]] = [[] for _ in range(box.ZONES)]
        self.in_base: list[int] = []
        self.on_missions: dict[int, tuple[int, int]] = {}  # the zone and slot of each enemy
        self.mission = NO_CARD

    def end_round(self) -> None:
        for zone in range(box.BASE + 1):
            self.units[zone].clear()

    def end_mission(self) -> None:
        self.mission = NO_CARD
        self.units[box.MISSION].clear()
        self.on_missions = {
            enemy: place for enemy, place in self.on_missions.items() if place[0] != box.MISSION
        }

    # UFOs

    def _last_ufo(self, zone: int) -> Point:
        return world_map.ufo_at(zone, self.ufos[zone] - 1, self.ufos[zone])

    def ufo_arrives(self, zone: int) -> list[Motion]:
        self.ufos[zone] += 1
        return [Motion("appear", [self._last_ufo(zone)], "ufo:")]

    def ufo_leaves(self, zone: int) -> list[Motion]:
        at = self._last_ufo(zone)
        self.ufos[zone] -= 1
        return [Motion("leave", [at], "ufo:")]

    def ufo_flies(self, source: int, zone: int) -> list[Motion]:
        (start,), (end,) = self.ufo_leaves(source), self.ufo_arrives(zone)
        return [Motion("move", [*start.points, *end.points], "ufo:")]

    def fire(self, zone: int) -> list[Motion]:
        return self._strike(zone, self._last_ufo(zone)) if zone < box.SKIES else []

    # Units

    def _unit(self, zone: int, unit: int) -> Point:
        there = self.units[zone]
        return board.unit_at(zone, there.index(unit) + there.count(unit) - 1, len(there))

    def unit_arrives(self, zone: int, unit: int) -> list[Motion]:
        insort(self.units[zone], unit)
        return [Motion("appear", [self._unit(zone, unit)], "unit:", "marines")]

    def units_leave(self, zone: int, units: list[int]) -> list[Motion]:
        """They leave from where they stood together, since the others close up only afterwards."""
        if zone == box.RESERVE:
            return []
        standing: list[int | None] = list(self.units[zone])
        motions = []
        for unit in units:
            index = len(standing) - 1 - standing[::-1].index(unit)
            standing[index] = None
            self.units[zone].remove(unit)
            at = board.unit_at(zone, index, len(standing))
            motions.append(Motion("leave", [at], "unit:", "marines"))
        return motions

    def _strike(self, zone: int, target: Point) -> list[Motion]:
        start = board.unit_at(zone, 0, len(self.units[zone]))
        return [Motion("strike", [start, target], side="marines")]

    # Enemies

    def holds(self, enemy: int) -> bool:
        return enemy in self.in_base or enemy in self.on_missions

    def _place(self, enemy: int) -> tuple[int, int]:
        return self.on_missions.get(enemy) or (box.BASE, self.in_base.index(enemy))

    def _enemy(self, enemy: int) -> Point:
        return sketch.middle(ground_panel.slot_area(*self._place(enemy)))

    def enemy_enters(self, enemy: int) -> list[Motion]:
        self.in_base.append(enemy)
        return [Motion("appear", [self._enemy(enemy)], things.slot(*self._place(enemy)))]

    def enemy_is_hit(self, enemy: int) -> list[Motion]:
        return self._strike(self._place(enemy)[0], self._enemy(enemy))

    def enemy_dies(self, enemy: int) -> list[Motion]:
        motions = [*self.enemy_is_hit(enemy), Motion("leave", [self._enemy(enemy)], "slot:")]
        if self.on_missions.pop(enemy, None) is None:
            self.in_base.remove(enemy)
        return motions

    def enemy_strikes(self, enemy: int) -> list[Motion]:
        """The survivors all strike from their own slots, and go together after the last."""
        at = self._enemy(enemy)
        if enemy == self.in_base[-1]:
            self.in_base.clear()
        return [Motion("strike", [at, ground_panel.DAMAGE_AT]), Motion("leave", [at], "slot:")]
