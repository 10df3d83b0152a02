"""Drawing, using and discarding items (ESC-15 to ESC-22), and the powers that act like items."""

from mypy_extensions import i64

from xenogym.envs.escape.model.components import PILOT_TELEPORTS, Character, Item
from xenogym.envs.escape.rules import events
from xenogym.envs.escape.rules.events import Event, EventKind, seat_bits
from xenogym.envs.escape.rules.position import Position


def draw_item(position: Position, seat: i64) -> None:
    if not position.secrets.item_deck:
        _shuffle_discards(position, seat)
    if position.secrets.item_deck:
        player = position.secrets.players[seat]
        item = position.draw(position.secrets.item_deck, "item", seat)
        player.hand += (item,)
        player.items_handled += (item,)
        position.public.statuses[seat].items += 1
        position.public.item_cards = len(position.secrets.item_deck)
        position.record(events.ITEM_DRAWN[seat])


def _shuffle_discards(position: Position, seat: i64) -> None:
    position.secrets.item_deck.extend(position.public.shown_discards)
    position.public.shown_discards = ()
    for player in position.secrets.players:
        position.secrets.item_deck.extend(player.discards)
        player.discards = ()
    if position.secrets.item_deck:
        position.record(Event(EventKind.ITEMS_SHUFFLED, seat))


def use_openly(position: Position, seat: i64, item: Item) -> None:
    report_face_down_uses(position, seat)
    position.secrets.players[seat].give_up(item)
    status = position.public.statuses[seat]
    status.items -= 1
    status.shown_human = True
    position.public.shown_discards += (item,)
    position.record(Event(EventKind.USED, seat, item=item))


def use(position: Position, seat: i64, item: Item) -> None:
    """Spend Adrenaline, Attack or Sedatives, face down where ESC-33 applies."""
    if not position.variant.face_down_items:
        use_openly(position, seat, item)
        return
    player = position.secrets.players[seat]
    player.give_up(item)
    player.discards += (item,)
    player.unreported += (item,)


def report_face_down_uses(position: Position, seat: i64) -> None:
    """Lay down secretly used cards together, so that their timing does not name them."""
    player, status = position.secrets.players[seat], position.public.statuses[seat]
    for item in player.unreported:
        player.items_handled += (item,)
        status.items -= 1
        status.shown_human = True
        position.record(Event(EventKind.USED_FACE_DOWN, seat))
    player.unreported = ()


def discard(position: Position, seat: i64, item: Item) -> None:
    """ESC-16: an item over the limit is discarded face down."""
    player = position.secrets.players[seat]
    position.record(Event(EventKind.DISCARDED, seat, items_held=len(player.hand)))
    player.give_up(item)
    player.discards += (item,)
    player.items_handled += (item,)
    position.public.statuses[seat].items -= 1


def drop_items(position: Position, seat: i64) -> None:
    """ESC-12, ESC-27: whoever dies or escapes discards every item."""
    player = position.secrets.players[seat]
    if player.hand:
        position.record(Event(EventKind.DROPPED, seat, items_held=len(player.hand)))
        player.discards += player.hand
        player.hand = ()
        position.public.statuses[seat].items = 0


def teleport(position: Position, seat: i64) -> None:
    """ESC-21: jump to the human start.

    Keeping the card gives the Pilot away, and having none gives the Co-pilot away.
    """
    player, status = position.secrets.players[seat], position.public.statuses[seat]
    status.teleports += 1
    if not player.holds(Item.TELEPORT):  # ESC-40
        player.power_spent = status.showed_power = True
        position.identify(seat)
    elif position.has_power(seat, Character.PILOT) and status.teleports % PILOT_TELEPORTS:  # ESC-36
        position.identify(seat)
    else:
        use_openly(position, seat, Item.TELEPORT)
    player.go_to(position.rng.choice(position.variant.zone.human_starts, "teleport", seat))
    position.public.legs += 1
    position.record(Event(EventKind.TELEPORTED, seat))


def shine_spotlight(position: Position, seat: i64, sector: i64) -> None:
    """ESC-22: everyone in the sector or next to it tells where they are."""
    lit = position.seats_in(position.variant.zone.area(sector))
    position.record(Event(EventKind.SPOTLIGHT, seat, sector, found=seat_bits(lit)))
    for lit_seat in lit:
        position.record(Event(EventKind.LIT, lit_seat, position.secrets.players[lit_seat].sector))


def examine(position: Position, medic: i64, patient: i64) -> None:
    """ESC-42: the Medic makes a player show its character, and so shows his own."""
    position.secrets.players[medic].power_spent = position.public.statuses[medic].showed_power = (
        True
    )
    position.identify(medic)
    position.record(
        Event(EventKind.IDENTIFIED, patient, character=position.show_character(patient))
    )
