"""What only the Expansion and the optional rules keep track of.

No field is changed in place, so clones share their values. Cards are drawn at random from those
that are left, and the pouch is found when it matters, so nothing here is secret.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.aliens1989.model.components import NEVER
from xenogym.envs.aliens1989.rules.events import Event
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE

# A car of the Elevator is due on some turn, or else:
AWAY: Final = 1000
GONE_UP: Final = 1001


@final
@mypyc_attr(serializable=True, acyclic=True)
class Visit:
    """The first entry to a room."""

    def __init__(self, room: i64, turn: i64, doorstep: i64) -> None:
        self.room = room
        self.turn = turn
        self.doorstep = doorstep


@final
@mypyc_attr(serializable=True, acyclic=True)
class Lair:
    """What the squad has found and done in the lair."""

    def __init__(self) -> None:
        self.visits: tuple[Visit, ...] = ()
        self.room_cards = ""  # those that are left
        self.sentry_cards = ""
        self.queens_room: Visit | None = None
        self.queen_hits: i64 = 0
        self.queen_free_on: i64 = NEVER
        self.cocoons: tuple[tuple[int, int], ...] = ()  # each a captive and his square
        self.reached_captives = False
        self.damage: i64 = 0
        self.countdown: i64 = NEVER  # the turns left, once the damage is critical
        self.cars: tuple[int, ...] = (0, 0)

    def clone(self) -> Lair:
        twin = Lair()
        twin.visits = self.visits
        twin.room_cards = self.room_cards
        twin.sentry_cards = self.sentry_cards
        twin.queens_room = self.queens_room
        twin.queen_hits = self.queen_hits
        twin.queen_free_on = self.queen_free_on
        twin.cocoons = self.cocoons
        twin.reached_captives = self.reached_captives
        twin.damage = self.damage
        twin.countdown = self.countdown
        twin.cars = self.cars
        return twin


@final
@mypyc_attr(serializable=True, acyclic=True)
class Story:
    """What lasts from one battle to the next."""

    def __init__(self) -> None:
        self.played: tuple[int, ...] = ()  # the parts
        self.taken: tuple[tuple[int, int], ...] = ()  # each a Marine carried off alive, and when
        self.ship_saved = False
        self.ejected = False
        self.bag_saved = False
        self.queen_dead = False

    def clone(self) -> Story:
        twin = Story()
        twin.played = self.played
        twin.taken = self.taken
        twin.ship_saved = self.ship_saved
        twin.ejected = self.ejected
        twin.bag_saved = self.bag_saved
        twin.queen_dead = self.queen_dead
        return twin


@final
@mypyc_attr(serializable=True, acyclic=True)
class Extras:
    """The optional rules' counters in one battle."""

    def __init__(self) -> None:
        self.leaders_lost: i64 = 0
        self.exit_opens_on: i64 = 0
        self.gun_shots: tuple[int, ...] = ()  # left to each sentry gun
        self.door_welds: i64 = 0  # the most strength that the Door has had since it was shut
        self.door_strength: i64 = 0
        self.door_worked: i64 = 0  # the Actions spent so far on shutting it, or on opening it
        self.door_reached = False
        self.alarmed = False  # somebody has been hurt or grabbed
        self.warned = False  # Spunkmeyer has warned Ferro
        # The ammo pouch or bag
        self.suspects: tuple[int, ...] = ()  # those who may be its bearer
        self.bearer: i64 = NOBODY
        self.ammo_square: i64 = NOWHERE  # where it lies
        self.burning_ammo: i64 = NOWHERE
        self.ammo_explodes_on: i64 = NEVER
        self.ammo_in_shaft = False
        self.deaths: tuple[Event, ...] = ()  # those whose effect on it is still to be settled

    def clone(self) -> Extras:
        twin = Extras()
        twin.leaders_lost = self.leaders_lost
        twin.exit_opens_on = self.exit_opens_on
        twin.gun_shots = self.gun_shots
        twin.door_welds = self.door_welds
        twin.door_strength = self.door_strength
        twin.door_worked = self.door_worked
        twin.door_reached = self.door_reached
        twin.alarmed = self.alarmed
        twin.warned = self.warned
        twin.suspects = self.suspects
        twin.bearer = self.bearer
        twin.ammo_square = self.ammo_square
        twin.burning_ammo = self.burning_ammo
        twin.ammo_explodes_on = self.ammo_explodes_on
        twin.ammo_in_shaft = self.ammo_in_shaft
        twin.deaths = self.deaths
        return twin
