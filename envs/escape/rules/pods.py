"""Escape pods (ESC-13, ESC-25 to ESC-29)."""

from xenogym.envs.escape.model.components import Character
from xenogym.envs.escape.rules.events import Event, EventKind
from xenogym.envs.escape.rules.items import drop_items, report_face_down_uses
from xenogym.envs.escape.rules.position import Position
from xenogym.envs.escape.rules.public import Ending


def try_pod(position: Position, seat: int) -> None:
    """A human has stopped on an open pod, which closes whatever the card."""
    public, sector = position.public, position.secrets.players[seat].sector
    status = public.statuses[seat]
    report_face_down_uses(position, seat)
    status.shown_human = public.tried_pod = True
    public.open_pods &= ~(1 << position.variant.zone.pods.index(sector))
    if _pod_works(position, seat):
        status.aboard = False
        status.escaped = True
        public.humans_aboard -= 1
        position.record(Event(EventKind.ESCAPED, seat, sector))
        drop_items(position, seat)
    else:
        only_greens_left = public.greens > 0 and public.reds == 0
        position.record(
            Event(EventKind.POD_FAILED, seat, sector, only_greens_left=only_greens_left)
        )

    if position.variant.race:
        public.ending = Ending.FIRST_ESCAPE
    elif not public.humans_aboard:
        public.ending = Ending.LAST_HUMAN_ESCAPED
    elif not public.open_pods:
        public.ending = Ending.NO_POD_LEFT


def _pod_works(position: Position, seat: int) -> bool:
    public, variant = position.public, position.variant
    if not variant.greens:
        return True
    if not public.greens + public.reds:
        public.greens, public.reds = variant.greens, variant.reds
    cards = public.greens + public.reds
    green = position.rng.roll(cards) < public.greens
    if not green and cards > 1 and position.has_power(seat, Character.ENGINEER):  # ESC-41
        green = position.rng.roll(cards - 1) < public.greens
    if green:
        public.greens -= 1
    else:
        public.reds -= 1
    return green
