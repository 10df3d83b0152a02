"""The course of play. Every turn asks MOVE, ACT, NOISE and END, even when there is no choice,
so that the number of decisions gives nothing away.
"""

from xenogym.envs.escape.model.actions import (
    ATTACK,
    DISCARD,
    PASS,
    REVEAL,
    SECTOR,
    SEDATE,
    SPOTLIGHT,
    TELEPORT,
    revealed_seat,
)
from xenogym.envs.escape.model.components import ITEMS, Character, Item, SectorCard
from xenogym.envs.escape.rules import items
from xenogym.envs.escape.rules.combat import attack
from xenogym.envs.escape.rules.events import Event, Kind
from xenogym.envs.escape.rules.pods import try_pod
from xenogym.envs.escape.rules.position import Ship
from xenogym.envs.escape.rules.public import Ending, Phase


def begin(ship: Ship) -> None:
    """Put everyone on a start, unless they are to choose their own (ESC-47)."""
    if not ship.rules.arena:
        for seat, player in enumerate(ship.players):
            _place(ship, seat, ship.rng.choice(ship.rules.starts(player.character)))


def play(ship: Ship, action: int) -> None:
    """Carry out a legal action of the player whose turn it is."""
    public = ship.public
    seat, phase = public.turn, public.phase
    if action == TELEPORT:
        items.teleport(ship, seat)
    elif action == SPOTLIGHT:
        items.use_openly(ship, seat, Item.SPOTLIGHT)
        public.phase_after_aim, public.phase = phase, Phase.AIM
    elif REVEAL <= action < SECTOR:
        items.examine(ship, seat, revealed_seat(action, seat, ship.rules.players))
    elif phase is Phase.MOVE:
        _move(ship, seat, action)
    elif phase is Phase.ACT:
        _act(ship, seat, action)
    elif phase is Phase.NOISE:
        _announce(ship, seat, action)
    elif phase is Phase.END:
        _finish(ship, seat, action)
    elif phase is Phase.AIM:
        items.shine_spotlight(ship, seat, action - SECTOR)
        public.phase = public.phase_after_aim
    else:
        _place(ship, seat, action - SECTOR)


def _place(ship: Ship, seat: int, start: int) -> None:
    ship.players[seat].go_to(start)
    ship.record(Event(Kind.PLACED, seat))
    _pass_turn(ship)


def _move(ship: Ship, seat: int, action: int) -> None:
    player, zone = ship.players[seat], ship.rules.zone
    ship.public.phase = Phase.ACT
    if action == PASS:
        _stay(ship, seat)
        return
    target = action - SECTOR
    if player.human and not zone.adjacent(player.sector, target):  # ESC-18
        items.use(ship, seat, Item.ADRENALINE)
    player.go_to(target)
    ship.record(Event(Kind.MOVED, seat))
    player.card_due = zone.is_dangerous(target)  # ESC-08
    if player.card_due and ship.has_power(seat, Character.CAPTAIN) and not player.power_spent:
        player.card_due = False  # ESC-34
        player.power_spent = True
    if zone.is_pod(target):
        try_pod(ship, seat)
        if ship.public.statuses[seat].escaped and ship.public.ending is None:
            _pass_turn(ship)


def _stay(ship: Ship, seat: int) -> None:
    """ESC-07, ESC-39. To the others it is a move like any other."""
    player = ship.players[seat]
    walks = ship.rules.atlas.exits(ship.public.open_pods).walk.moves
    if player.human and walks.actions[player.sector]:
        player.power_spent = True
    player.go_to(player.sector)
    ship.record(Event(Kind.MOVED, seat))


def _act(ship: Ship, seat: int, action: int) -> None:
    player, public = ship.players[seat], ship.public
    draws = player.card_due and action == PASS
    player.card_due = False
    public.phase = Phase.NOISE
    if action == ATTACK:
        attack(ship, seat)
        return
    if action == SEDATE:  # ESC-20
        items.use(ship, seat, Item.SEDATIVES)
    items.report_face_down_uses(ship, seat)
    if draws:
        _draw_sector_card(ship, seat)
    elif not public.tried_pod:
        _declare(ship, Event(Kind.NO_DRAW, seat))


def _draw_sector_card(ship: Ship, seat: int) -> None:
    if not ship.sector_deck:  # ESC-10
        ship.sector_deck = ship.rules.sector_cards.copy()
    player = ship.players[seat]
    card = player.card = ship.draw(ship.sector_deck)
    player.cards_drawn += (card,)
    ship.record(Event(Kind.DREW, seat))


def _announce(ship: Ship, seat: int, action: int) -> None:
    """ESC-09, ESC-15."""
    player, public = ship.players[seat], ship.public
    card, player.card = player.card, None
    public.phase = Phase.END
    if card is None:
        return
    if not public.sector_cards:
        public.silences = 0
    public.sector_cards = len(ship.sector_deck)
    if card is SectorCard.SILENCE:
        public.silences += 1
        _declare(ship, Event(Kind.SILENCE, seat))
    else:
        status = public.statuses[seat]
        status.last_heard = action - SECTOR
        status.last_heard_round = public.round
        _declare(ship, Event(Kind.NOISE, seat, action - SECTOR))
    if ship.rules.gives_item(card):
        items.draw_item(ship, seat)


def _declare(ship: Ship, event: Event) -> None:
    ship.public.statuses[event.seat].last_turn = event
    ship.record(event)


def _finish(ship: Ship, seat: int, action: int) -> None:
    if action == ATTACK:  # ESC-19
        attack(ship, seat)
        return
    if action != PASS:
        items.discard(ship, seat, ITEMS[action - DISCARD])
    if len(ship.players[seat].hand) > ship.rules.item_limit:
        ship.identify(seat)  # only the Soldier may keep so many (ESC-37)
    _pass_turn(ship)


def _pass_turn(ship: Ship) -> None:
    """ESC-04. Round 0 is the choice of starts."""
    public = ship.public
    public.attacked = public.tried_pod = False
    while True:
        public.turn = (public.turn + 1) % ship.rules.players
        if public.turn == 0:
            if public.round == ship.rules.rounds:
                public.ending = Ending.OUT_OF_TIME
                return
            public.round += 1
            ship.record(Event(Kind.ROUND, 0, count=public.round))
        if public.statuses[public.turn].aboard:
            public.phase = Phase.MOVE if public.round else Phase.START
            return
