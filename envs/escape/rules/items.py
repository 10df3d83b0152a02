"""Drawing, using and discarding items (ESC-15 to ESC-22), and the powers that act like items."""

from typing import Final

from xenogym.envs.escape.model.components import Character, Item
from xenogym.envs.escape.rules.events import Event, Kind
from xenogym.envs.escape.rules.position import Ship, seat_bits

PILOT_TELEPORTS: Final = 3


def draw_item(ship: Ship, seat: int) -> None:
    if not ship.item_deck:
        _shuffle_discards(ship, seat)
    if ship.item_deck:
        player = ship.players[seat]
        item = ship.draw(ship.item_deck)
        player.hand += (item,)
        player.items_handled += (item,)
        ship.public.statuses[seat].items += 1
        ship.public.item_cards = len(ship.item_deck)
        ship.record(Event(Kind.ITEM_DRAWN, seat))


def _shuffle_discards(ship: Ship, seat: int) -> None:
    ship.item_deck.extend(ship.public.shown_discards)
    ship.public.shown_discards = ()
    for player in ship.players:
        ship.item_deck.extend(player.discards)
        player.discards = ()
    if ship.item_deck:
        ship.record(Event(Kind.ITEMS_SHUFFLED, seat))


def use_openly(ship: Ship, seat: int, item: Item) -> None:
    report_face_down_uses(ship, seat)
    ship.players[seat].give_up(item)
    status = ship.public.statuses[seat]
    status.items -= 1
    status.shown_human = True
    ship.public.shown_discards += (item,)
    ship.record(Event(Kind.USED, seat, shown=item))


def use(ship: Ship, seat: int, item: Item) -> None:
    """Spend Adrenaline, Attack or Sedatives, face down where ESC-33 applies."""
    if not ship.rules.face_down_items:
        use_openly(ship, seat, item)
        return
    player = ship.players[seat]
    player.give_up(item)
    player.discards += (item,)
    player.unreported += (item,)


def report_face_down_uses(ship: Ship, seat: int) -> None:
    """Lay down secretly used cards together, so that their timing does not name them."""
    player, status = ship.players[seat], ship.public.statuses[seat]
    for item in player.unreported:
        player.items_handled += (item,)
        status.items -= 1
        status.shown_human = True
        ship.record(Event(Kind.USED_FACE_DOWN, seat))
    player.unreported = ()


def discard(ship: Ship, seat: int, item: Item) -> None:
    """ESC-16."""
    player = ship.players[seat]
    ship.record(Event(Kind.DISCARDED, seat, count=len(player.hand)))
    player.give_up(item)
    player.discards += (item,)
    player.items_handled += (item,)
    ship.public.statuses[seat].items -= 1


def drop_items(ship: Ship, seat: int) -> None:
    """ESC-12, ESC-27: whoever dies or escapes discards every item."""
    player = ship.players[seat]
    if player.hand:
        ship.record(Event(Kind.DROPPED, seat, count=len(player.hand)))
        player.discards += player.hand
        player.hand = ()
        ship.public.statuses[seat].items = 0


def teleport(ship: Ship, seat: int) -> None:
    """ESC-21. Keeping the card, or having none, gives the Pilot or the Co-pilot away."""
    player, status = ship.players[seat], ship.public.statuses[seat]
    status.teleports += 1
    if not player.holds(Item.TELEPORT):  # ESC-40
        player.power_spent = status.showed_power = True
        ship.identify(seat)
    elif ship.has_power(seat, Character.PILOT) and status.teleports % PILOT_TELEPORTS:  # ESC-36
        ship.identify(seat)
    else:
        use_openly(ship, seat, Item.TELEPORT)
    player.go_to(ship.rng.choice(ship.rules.zone.human_starts))
    ship.record(Event(Kind.TELEPORTED, seat))


def shine_spotlight(ship: Ship, seat: int, sector: int) -> None:
    """ESC-22."""
    lit = ship.seats_in(ship.rules.zone.area(sector))
    ship.record(Event(Kind.SPOTLIGHT, seat, sector, seat_bits(lit)))
    for other in lit:
        ship.record(Event(Kind.LIT, other, ship.players[other].sector))


def examine(ship: Ship, medic: int, patient: int) -> None:
    """ESC-42."""
    ship.players[medic].power_spent = ship.public.statuses[medic].showed_power = True
    ship.identify(medic)
    ship.record(Event(Kind.IDENTIFIED, patient, shown=ship.show_character(patient)))
