"""Attacks, and what becomes of the victims."""

from mypy_extensions import i64

from xenogym.envs.escape.model.components import Item
from xenogym.envs.escape.rules.events import Event, EventKind
from xenogym.envs.escape.rules.items import drop_items, report_face_down_uses, use, use_openly
from xenogym.envs.escape.rules.position import Position
from xenogym.envs.escape.rules.public import Ending


def attack(position: Position, seat: i64) -> None:
    """ESC-11, ESC-12, ESC-19: strike everyone else in the attacker's sector."""
    public, attacker = position.public, position.secrets.players[seat]
    status = public.statuses[seat]
    if attacker.human:
        use(position, seat, Item.ATTACK)
        report_face_down_uses(position, seat)
    else:
        status.shown_alien = True
    targets = position.others_beside(seat)
    event = Event(EventKind.ATTACKED, seat, attacker.sector, found=targets)
    position.record(event)
    public.attacked = True
    status.last_turn = event
    status.last_heard = attacker.sector
    status.last_heard_round = public.round
    if targets:
        _strike(position, seat, event)


def _strike(position: Position, seat: i64, attack: Event) -> None:
    public, attacker = position.public, position.secrets.players[seat]
    status = public.statuses[seat]
    targets = [int(target) for target in range(position.variant.players) if attack.finds(target)]
    victims = [target for target in targets if not _defends(position, target)]
    humans_killed = sum(position.secrets.players[victim].human for victim in victims)
    public.humans_aboard -= humans_killed
    status.kills += len(victims)
    for victim in victims:
        _kill(position, victim)
    if humans_killed and position.variant.feeding and not attacker.human and not status.fed:
        status.fed = True  # ESC-24
        position.record(Event(EventKind.FED, seat))

    if humans_killed and not public.humans_aboard:
        public.ending = Ending.LAST_HUMAN_KILLED
    elif position.variant.arena and status.kills >= position.variant.kills_to_win:  # ESC-49
        public.ending = Ending.ENOUGH_KILLS


def _defends(position: Position, seat: i64) -> bool:
    """ESC-23: a human's Defence plays itself."""
    player = position.secrets.players[seat]
    if not player.can_use(Item.DEFENCE):
        return False
    use_openly(position, seat, Item.DEFENCE)
    position.record(Event(EventKind.DEFENDED, seat, player.sector))
    return True


def _kill(position: Position, seat: i64) -> None:
    player, status = position.secrets.players[seat], position.public.statuses[seat]
    position.record(
        Event(EventKind.KILLED, seat, player.sector, character=position.show_character(seat))
    )
    drop_items(position, seat)
    if position.variant.arena:  # ESC-50
        player.go_to(player.path[0])
        position.record(Event(EventKind.RESPAWNED, seat))
    elif position.variant.infection and player.human and position.public.humans_aboard:  # ESC-43
        player.human = status.shown_human = False
        status.infected = status.shown_alien = True
        position.record(Event(EventKind.INFECTED, seat, player.sector))
    else:
        status.aboard = False
