"""What only the Expansion and the optional rules keep track of.

No field is changed in place, so a shallow copy is a clone. Cards are drawn at random from those
that are left, and the pouch is found when it matters, so nothing here is secret.
"""

from typing import Final, final

from mypy_extensions import mypyc_attr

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

    def __init__(self, room: int, turn: int, doorstep: int) -> None:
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
        self.queen_hits = 0
        self.queen_free_on: int = NEVER
        self.cocoons: tuple[tuple[int, int], ...] = ()  # each a captive and his square
        self.reached_captives = False
        self.damage = 0
        self.countdown: int = NEVER  # the turns left, once the damage is critical
        self.cars: tuple[int, ...] = (0, 0)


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


@final
@mypyc_attr(serializable=True, acyclic=True)
class Extras:
    """The optional rules' counters in one battle."""

    def __init__(self) -> None:
        self.leaders_lost = 0
        self.exit_opens_on = 0
        self.gun_shots: tuple[int, ...] = ()  # left to each sentry gun
        self.door_welds = 0  # the most strength that the Door has had since it was shut
        self.door_strength = 0
        self.door_worked = 0  # the Actions spent so far on shutting it, or on opening it
        self.door_reached = False
        self.alarmed = False  # somebody has been hurt or grabbed
        self.warned = False  # Spunkmeyer has warned Ferro
        # The ammo pouch or bag
        self.suspects: tuple[int, ...] = ()  # those who may be its bearer
        self.bearer: int = NOBODY
        self.ammo_square: int = NOWHERE  # where it lies
        self.burning_ammo: int = NOWHERE
        self.ammo_explodes_on: int = NEVER
        self.ammo_in_shaft = False
        self.deaths: tuple[Event, ...] = ()  # those whose effect on it is still to be settled
