"""Marines, Aliens, and the shots that Marines aim at them."""

from __future__ import annotations

from enum import Enum, auto
from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.aliens1989.model.components import NEVER, Creature, Health, Hold, Weapon
from xenogym.envs.core.engine.sentinels import NOBODY, NONE, NOWHERE


class Gait(Enum):
    WALKING = auto()
    RUNNING = auto()
    PULLING_UP = auto()


@final
@mypyc_attr(serializable=True, acyclic=True)
class Marine:
    """Any human. One who is carried has the square of his carrier."""

    def __init__(self, number: i64) -> None:
        self.number = number
        self.square: i64 = NOWHERE
        self.health = Health.HEALTHY
        self.hold = Hold.FREE
        self.weapon: Weapon | None = None
        self.carrying: i64 = NOBODY
        self.carried = False
        self.escaped = False
        self.has_grenade = False
        # The Expansion
        self.aside = False  # alive, but left out of this battle
        self.cocooned = False  # incapacitated until he is cut out
        self.cut_loose = False  # so he leaves his cocoon next turn
        self.doomed = False  # he counts as dead, though he may live
        self.tucked = False  # second in a square of the Elevator
        self.twin_weapon = False  # a flame unit is taped to her rifle
        self.busy_on: i64 = NEVER  # a turn that he must spend on taking a weapon
        self.task: i64 = NONE  # the id of one that takes more Actions than he has spent
        self.progress: i64 = 0
        # The optional rules
        self.ammo: i64 = 0
        self.fuel: i64 = 0  # of the twin weapon's flame unit
        self.grenades: i64 = 0  # in the launcher
        self.reloads: i64 = 0
        self.empty: i64 = 0  # a bit for each of those three that he knows to be used up
        self.counted = False  # he has checked his ammunition since he last fired
        self.uncocked = False
        self.on_backup = False
        self.clips: i64 = 0
        self.rolled_on: i64 = NEVER  # the turn of his last initiative roll
        self.has_initiative = False
        self.heading: i64 = NONE  # of all his steps this turn
        self.gait = Gait.WALKING
        self.veered = False

    def clone(self) -> Marine:
        twin = Marine(self.number)
        twin.square = self.square
        twin.health = self.health
        twin.hold = self.hold
        twin.weapon = self.weapon
        twin.carrying = self.carrying
        twin.carried = self.carried
        twin.escaped = self.escaped
        twin.has_grenade = self.has_grenade
        twin.aside = self.aside
        twin.cocooned = self.cocooned
        twin.cut_loose = self.cut_loose
        twin.doomed = self.doomed
        twin.tucked = self.tucked
        twin.twin_weapon = self.twin_weapon
        twin.busy_on = self.busy_on
        twin.task = self.task
        twin.progress = self.progress
        twin.ammo = self.ammo
        twin.fuel = self.fuel
        twin.grenades = self.grenades
        twin.reloads = self.reloads
        twin.empty = self.empty
        twin.counted = self.counted
        twin.uncocked = self.uncocked
        twin.on_backup = self.on_backup
        twin.clips = self.clips
        twin.rolled_on = self.rolled_on
        twin.has_initiative = self.has_initiative
        twin.heading = self.heading
        twin.gait = self.gait
        twin.veered = self.veered
        return twin

    def is_active(self) -> bool:
        """On the map and on his feet, so that he takes up his square (A89-08)."""
        return self.square != NOWHERE and self.health is not Health.INCAPACITATED

    def is_in_front(self) -> bool:
        """Active, and not second in a square of the Elevator."""
        return self.is_active() and not self.tucked

    def is_lying(self) -> bool:
        """Incapacitated, and waiting to be picked up."""
        down = self.health is Health.INCAPACITATED and self.square != NOWHERE
        return down and not self.carried and self.hold is Hold.FREE and not self.cocooned

    def is_fit(self) -> bool:
        """On his feet, and not under attack."""
        return self.is_active() and self.hold is Hold.FREE

    def spent_on(self, task: i64) -> i64:
        return self.progress if self.task == task else i64(0)

    def drop_task(self) -> None:
        self.task, self.progress = NONE, 0

    def interrupt(self) -> None:
        """An attack ends whatever he was in the middle of."""
        self.drop_task()
        self.gait, self.heading = Gait.WALKING, NONE


@final
@mypyc_attr(serializable=True, acyclic=True)
class Alien:
    """Any of the creatures."""

    def __init__(self, square: i64, kind: Creature = Creature.ALIEN) -> None:
        self.square = square
        self.kind = kind
        self.victim: i64 = NOBODY
        self.stunned = False
        self.moved = False  # this turn, which is what a motion tracker shows
        self.due = False  # still to move, or to attack, in this phase
        self.asleep = False  # the Queen or a guard of hers, as yet unprovoked
        self.blows: i64 = 0  # the melees that have struck it this turn
        self.struck_back = False  # this turn
        self.waiting = False  # at a fire
        self.rerouting = False

    def clone(self) -> Alien:
        twin = Alien(self.square, self.kind)
        twin.victim = self.victim
        twin.stunned = self.stunned
        twin.moved = self.moved
        twin.due = self.due
        twin.asleep = self.asleep
        twin.blows = self.blows
        twin.struck_back = self.struck_back
        twin.waiting = self.waiting
        twin.rerouting = self.rerouting
        return twin

    def is_conspicuous(self) -> bool:
        """Fog of war hides only the common Aliens that are up and about."""
        return self.asleep or self.kind is not Creature.ALIEN

    def can_move(self) -> bool:
        """The Queen moves even while she holds a Marine."""
        return not self.asleep and (self.victim == NOBODY or self.is_queen())

    def is_queen(self) -> bool:
        return self.kind is Creature.QUEEN


@final
@mypyc_attr(serializable=True, acyclic=True)
class Shot:
    """A shot that has been aimed, and is still to be rolled."""

    def __init__(
        self, marine: i64, weapon: Weapon, origin: i64, squares: list[int], needed: i64
    ) -> None:
        self.marine = marine  # or NOBODY, for a sentry gun
        self.weapon = weapon
        self.origin = origin
        self.squares = squares
        self.needed = needed  # the highest roll that hits
        self.screen: i64 = NOBODY  # the first Marine in the way
        self.screen_penalty: i64 = 0  # what those in the way have taken off `needed`

    def following(self, origin: i64, square: i64) -> Shot:
        """The same shot, after an Alien has been moved."""
        squares = [square if spot == origin else spot for spot in self.squares]
        twin = Shot(self.marine, self.weapon, self.origin, squares, self.needed)
        twin.screen, twin.screen_penalty = self.screen, self.screen_penalty
        return twin
