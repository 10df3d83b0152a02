"""Attacks, and what becomes of the victims."""

from xenogym.envs.escape.model.components import Item
from xenogym.envs.escape.rules.events import Event, Kind
from xenogym.envs.escape.rules.items import drop_items, report_face_down_uses, use, use_openly
from xenogym.envs.escape.rules.position import Ship, seat_bits
from xenogym.envs.escape.rules.public import Ending


def attack(ship: Ship, seat: int) -> None:
    """ESC-11, ESC-12, ESC-19: strike everyone else in the attacker's sector."""
    public, attacker = ship.public, ship.players[seat]
    status = public.statuses[seat]
    if attacker.human:
        use(ship, seat, Item.ATTACK)
        report_face_down_uses(ship, seat)
    else:
        status.shown_alien = True
    targets = [other for other in ship.seats_in([attacker.sector]) if other != seat]
    event = Event(Kind.ATTACKED, seat, attacker.sector, seat_bits(targets))
    ship.record(event)
    public.attacked = True
    status.last_turn = event
    status.last_heard = attacker.sector
    status.last_heard_round = public.round

    victims = [target for target in targets if not _defends(ship, target)]
    humans_killed = sum(ship.players[victim].human for victim in victims)
    public.humans_aboard -= humans_killed
    status.kills += len(victims)
    for victim in victims:
        _kill(ship, victim)
    if humans_killed and ship.rules.feeding and not attacker.human and not status.fed:
        status.fed = True  # ESC-24
        ship.record(Event(Kind.FED, seat))

    if humans_killed and not public.humans_aboard:
        public.ending = Ending.LAST_HUMAN_KILLED
    elif ship.rules.arena and status.kills >= ship.rules.kills_to_win:  # ESC-49
        public.ending = Ending.ENOUGH_KILLS


def _defends(ship: Ship, seat: int) -> bool:
    """ESC-23: a human's Defence plays itself."""
    player = ship.players[seat]
    if not player.can_use(Item.DEFENCE):
        return False
    use_openly(ship, seat, Item.DEFENCE)
    ship.record(Event(Kind.DEFENDED, seat, player.sector))
    return True


def _kill(ship: Ship, seat: int) -> None:
    player, status = ship.players[seat], ship.public.statuses[seat]
    ship.record(Event(Kind.KILLED, seat, player.sector, shown=ship.show_character(seat)))
    drop_items(ship, seat)
    if ship.rules.arena:  # ESC-50
        player.go_to(player.path[0])
        ship.record(Event(Kind.RESPAWNED, seat))
    elif ship.rules.infection and player.human and ship.public.humans_aboard:  # ESC-43
        player.human = status.shown_human = False
        status.infected = status.shown_alien = True
        ship.record(Event(Kind.INFECTED, seat, player.sector))
    else:
        status.aboard = False
