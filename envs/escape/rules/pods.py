"""Escape pods (ESC-13, ESC-25 to ESC-29)."""

from xenogym.envs.escape.model.components import Character
from xenogym.envs.escape.rules.events import Event, Kind
from xenogym.envs.escape.rules.items import drop_items, report_face_down_uses
from xenogym.envs.escape.rules.position import Ship
from xenogym.envs.escape.rules.public import Ending


def try_pod(ship: Ship, seat: int) -> None:
    """A human has stopped on an open pod, which closes whatever the card."""
    public, sector = ship.public, ship.players[seat].sector
    status = public.statuses[seat]
    report_face_down_uses(ship, seat)
    status.shown_human = public.tried_pod = True
    public.open_pods &= ~(1 << ship.rules.zone.pods.index(sector))
    if _pod_works(ship, seat):
        status.aboard = False
        status.escaped = True
        public.humans_aboard -= 1
        ship.record(Event(Kind.ESCAPED, seat, sector))
        drop_items(ship, seat)
    else:
        only_greens_left = public.greens > 0 and public.reds == 0
        ship.record(Event(Kind.POD_FAILED, seat, sector, int(only_greens_left)))

    if ship.rules.race:
        public.ending = Ending.FIRST_ESCAPE
    elif not public.humans_aboard:
        public.ending = Ending.LAST_HUMAN_ESCAPED
    elif not public.open_pods:
        public.ending = Ending.NO_POD_LEFT


def _pod_works(ship: Ship, seat: int) -> bool:
    public, rules = ship.public, ship.rules
    if not rules.greens:
        return True
    if not public.greens + public.reds:
        public.greens, public.reds = rules.greens, rules.reds
    cards = public.greens + public.reds
    green = ship.rng.roll(cards) < public.greens
    if not green and cards > 1 and ship.has_power(seat, Character.ENGINEER):  # ESC-41
        green = ship.rng.roll(cards - 1) < public.greens
    if green:
        public.greens -= 1
    else:
        public.reds -= 1
    return green
