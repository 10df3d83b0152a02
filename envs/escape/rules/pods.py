"""Escape pods (ESC-13, ESC-25 to ESC-29)."""

from mypy_extensions import i64

from xenogym.envs.escape.model.components import Character
from xenogym.envs.escape.rules.events import Event, EventKind
from xenogym.envs.escape.rules.items import drop_items, report_face_down_uses
from xenogym.envs.escape.rules.position import Position
from xenogym.envs.escape.rules.public import Ending


def try_pod(position: Position, seat: i64) -> None:
    """A human has stopped on an open pod, which closes whatever the card."""
    public, sector = position.public, position.secrets.players[seat].sector
    status = public.statuses[seat]
    report_face_down_uses(position, seat)
    status.shown_human = public.tried_pod = True
    public.open_pods &= ~(1 << position.variant.zone.pods.index(sector))
    if not public.greens + public.reds:  # ESC-27
        public.greens, public.reds = position.variant.greens, position.variant.reds
    cards = public.greens + public.reds
    works = _pod_works(position, seat)
    not_engineer = _rules_out_engineer(position, seat, works, cards)
    if works:
        status.aboard = False
        status.escaped = True
        public.humans_aboard -= 1
        position.record(Event(EventKind.ESCAPED, seat, sector, not_engineer=not_engineer))
        drop_items(position, seat)
    else:
        position.record(Event(EventKind.POD_FAILED, seat, sector, not_engineer=not_engineer))
    _check_ending(position)


def _check_ending(position: Position) -> None:
    public = position.public
    if position.variant.race:
        public.ending = Ending.FIRST_ESCAPE
    elif not public.humans_aboard:
        public.ending = Ending.LAST_HUMAN_ESCAPED
    elif not public.open_pods:
        public.ending = Ending.NO_POD_LEFT


def _pod_works(position: Position, seat: i64) -> bool:
    public = position.public
    if not position.variant.greens:
        return True
    cards = public.greens + public.reds
    green = _draws_green(position, seat, cards, public.greens)
    if cards > 1 and position.has_power(seat, Character.ENGINEER):
        green = _better_of_two(position, seat, green)
    if green:
        public.greens -= 1
    else:
        public.reds -= 1
    return green


def _draws_green(position: Position, seat: i64, cards: i64, greens: i64) -> bool:
    return position.rng.roll(cards, "pod card", (seat, greens)) < greens


def _better_of_two(position: Position, seat: i64, first_is_green: bool) -> bool:
    """ESC-41: the Engineer shows a second card, and the one that is not used goes back."""
    public = position.public
    cards = public.greens + public.reds - 1
    if position.variant.old.engineer_draws_unseen:
        return first_is_green or _draws_green(position, seat, cards, public.greens)
    greens = int(first_is_green)
    greens += int(_draws_green(position, seat, cards, public.greens - greens))
    position.record(Event(EventKind.TWO_POD_CARDS, seat, greens=greens))
    position.identify(seat)
    return greens > 0


def _rules_out_engineer(position: Position, seat: i64, works: bool, cards: int) -> bool:
    """Whether the Engineer's draw from a deck of `cards` would have looked different."""
    public = position.public
    if position.variant.old.engineer_draws_unseen:
        return not works and public.greens > 0 and public.reds == 0
    return cards > 1 and public.statuses[seat].character is not Character.ENGINEER
