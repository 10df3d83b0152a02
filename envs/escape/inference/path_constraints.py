"""What the log says about each seat's path, read into one leg per change of place."""

from enum import Enum, auto
from typing import final

from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.escape.model.components import Character, Item
from xenogym.envs.escape.model.variant import Variant
from xenogym.envs.escape.rules.events import Event, EventKind


class Stop(Enum):
    """How a move was seen to end."""

    UNTOLD = auto()
    QUIET = auto()
    CARD = auto()
    ATTACK = auto()
    POD = auto()


@final
class Leg:
    """One placing, move, Teleport or return to the start, and what was learnt of its end."""

    def __init__(self, kind: EventKind, infected: bool, fed: bool, open_pods: int) -> None:
        self.kind = kind
        self.infected = infected
        self.fed = fed
        self.open_pods = open_pods
        self.stop = Stop.UNTOLD
        self.adrenaline = False
        self.sedatives = False
        self.face_down = 0  # each of these items was Adrenaline or Sedatives
        self.noise: int = NOWHERE
        self.seen_at: int = NOWHERE
        self.not_at: list[int] = []


@final
class PathConstraints:
    """The legs of one seat's path, and the characters that it cannot be."""

    def __init__(self) -> None:
        self.legs: list[Leg] = []
        self.ruled_out: list[Character] = []
        self._infected = False
        self._fed = False
        self._adrenaline = False

    def follow(self, variant: Variant, event: Event, open_pods: int) -> None:
        """Take in one of this seat's own events."""
        kind = event.kind
        if kind in (EventKind.PLACED, EventKind.MOVED, EventKind.TELEPORTED, EventKind.RESPAWNED):
            self.legs.append(Leg(kind, self._infected, self._fed, open_pods))
            self.legs[-1].adrenaline, self._adrenaline = self._adrenaline, False
        elif kind is EventKind.INFECTED:
            self._infected = True
        elif kind is EventKind.FED:
            self._fed = True
        elif event.item is Item.ADRENALINE:
            self._adrenaline = True
        elif self.legs:
            self._follow_leg(self.legs[-1], event)
        if variant.powers:
            self._rule_out(variant, event)

    def _follow_leg(self, leg: Leg, event: Event) -> None:
        kind = event.kind
        if kind is EventKind.NOISE:
            leg.noise = event.sector
        elif event.sector != NOWHERE and kind is not EventKind.SPOTLIGHT:
            leg.seen_at = event.sector
        if leg.kind is not EventKind.MOVED or leg.stop is not Stop.UNTOLD:
            return
        if kind is EventKind.USED_FACE_DOWN:
            leg.face_down += 1
        elif event.item is Item.SEDATIVES:
            leg.sedatives = True
        elif event.item is Item.SPOTLIGHT and leg.face_down:
            leg.face_down = 0  # Sedatives would have closed the phase
            leg.adrenaline = True
        elif kind is EventKind.NO_DRAW:
            leg.stop = Stop.QUIET
        elif kind is EventKind.DREW:
            leg.stop = Stop.CARD
        elif kind is EventKind.ESCAPED or kind is EventKind.POD_FAILED:
            leg.stop = Stop.POD
        elif kind is EventKind.ATTACKED:
            leg.stop = Stop.ATTACK
            leg.face_down = max(leg.face_down - 1, 0)  # a human's last card was the Attack

    def _rule_out(self, variant: Variant, event: Event) -> None:
        if event.kind is EventKind.DISCARDED and event.items_held == variant.item_limit + 1:
            self.ruled_out.append(Character.SOLDIER)
        elif event.not_engineer:
            self.ruled_out.append(Character.ENGINEER)
        elif event.item is Item.TELEPORT:
            self.ruled_out.append(Character.PILOT)  # who would have shown himself by keeping it


def read_constraints(variant: Variant, events: list[Event]) -> list[PathConstraints]:
    all_constraints = [PathConstraints() for _ in range(variant.players)]
    open_pods = variant.all_pods
    gone: set[int] = set()
    for event in events:
        kind = event.kind
        if kind is EventKind.ATTACKED or kind is EventKind.SPOTLIGHT:
            attack = kind is EventKind.ATTACKED
            area = [int(event.sector)] if attack else variant.zone.area(event.sector)
            for seat, constraints in enumerate(all_constraints):
                if not (event.finds(seat) or seat in gone or (attack and seat == event.seat)):
                    constraints.legs[-1].not_at += area
        all_constraints[event.seat].follow(variant, event, open_pods)
        if kind is EventKind.ESCAPED or kind is EventKind.POD_FAILED:
            open_pods &= ~(1 << variant.zone.pods.index(event.sector))
        if kind is EventKind.KILLED or kind is EventKind.ESCAPED:
            gone.add(event.seat)
        elif kind is EventKind.INFECTED or kind is EventKind.RESPAWNED:
            gone.discard(event.seat)
    return all_constraints
