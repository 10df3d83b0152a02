"""What the public record says about each seat's path, read into one leg per change of place."""

from enum import Enum, auto
from typing import final

from xenogym.envs.escape.model.components import Character, Item
from xenogym.envs.escape.model.variant import Rules
from xenogym.envs.escape.model.zone import NOWHERE
from xenogym.envs.escape.rules.events import Event, Kind
from xenogym.envs.escape.rules.public import Public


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

    def __init__(self, kind: Kind, infected: bool, fed: bool, open_pods: int) -> None:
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
class Trail:
    def __init__(self) -> None:
        self.legs: list[Leg] = []
        self.ruled_out: list[Character] = []
        self._infected = False
        self._fed = False
        self._adrenaline = False

    def follow(self, rules: Rules, event: Event, open_pods: int) -> None:
        """Take in one of this seat's own events."""
        kind = event.kind
        if kind in (Kind.PLACED, Kind.MOVED, Kind.TELEPORTED, Kind.RESPAWNED):
            self.legs.append(Leg(kind, self._infected, self._fed, open_pods))
            self.legs[-1].adrenaline, self._adrenaline = self._adrenaline, False
        elif kind is Kind.INFECTED:
            self._infected = True
        elif kind is Kind.FED:
            self._fed = True
        elif event.shown is Item.ADRENALINE:
            self._adrenaline = True
        elif self.legs:
            self._follow_leg(self.legs[-1], event)
        if rules.powers:
            self._rule_out(rules, event)

    def _follow_leg(self, leg: Leg, event: Event) -> None:
        kind = event.kind
        if kind is Kind.NOISE:
            leg.noise = event.sector
        elif event.sector != NOWHERE and kind is not Kind.SPOTLIGHT:
            leg.seen_at = event.sector
        if leg.kind is not Kind.MOVED or leg.stop is not Stop.UNTOLD:
            return
        if kind is Kind.USED_FACE_DOWN:
            leg.face_down += 1
        elif event.shown is Item.SEDATIVES:
            leg.sedatives = True
        elif event.shown is Item.SPOTLIGHT and leg.face_down:
            leg.face_down = 0  # Sedatives would have closed the phase
            leg.adrenaline = True
        elif kind is Kind.NO_DRAW:
            leg.stop = Stop.QUIET
        elif kind is Kind.DREW:
            leg.stop = Stop.CARD
        elif kind is Kind.ESCAPED or kind is Kind.POD_FAILED:
            leg.stop = Stop.POD
        elif kind is Kind.ATTACKED:
            leg.stop = Stop.ATTACK
            leg.face_down = max(leg.face_down - 1, 0)  # a human's last card was the Attack

    def _rule_out(self, rules: Rules, event: Event) -> None:
        if event.kind is Kind.DISCARDED and event.count == rules.item_limit + 1:
            self.ruled_out.append(Character.SOLDIER)
        elif event.kind is Kind.POD_FAILED and event.count:
            self.ruled_out.append(Character.ENGINEER)
        elif event.shown is Item.TELEPORT:
            self.ruled_out.append(Character.PILOT)  # who would have shown himself by keeping it


def read_trails(rules: Rules, public: Public) -> list[Trail]:
    trails = [Trail() for _ in range(rules.players)]
    open_pods = rules.all_pods
    gone: set[int] = set()
    for event in public.log.entries():
        kind = event.kind
        if kind is Kind.ATTACKED or kind is Kind.SPOTLIGHT:
            attack = kind is Kind.ATTACKED
            area = [int(event.sector)] if attack else rules.zone.area(event.sector)
            for seat, trail in enumerate(trails):
                if not (event.includes(seat) or seat in gone or (attack and seat == event.seat)):
                    trail.legs[-1].not_at += area
        trails[event.seat].follow(rules, event, open_pods)
        if kind is Kind.ESCAPED or kind is Kind.POD_FAILED:
            open_pods &= ~(1 << rules.zone.pods.index(event.sector))
        if kind is Kind.KILLED or kind is Kind.ESCAPED:
            gone.add(event.seat)
        elif kind is Kind.INFECTED or kind is Kind.RESPAWNED:
            gone.discard(event.seat)
    return trails
