"""The creatures of the lair: Room cards, Sentries and waves (A89-49, A89-52, A89-55, A89-56)."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.components import DIE, Creature, Mission
from xenogym.envs.aliens1989.rules.alien_moves import free_marine_at, prey
from xenogym.envs.aliens1989.rules.arrivals import HATCHING, arrive, roll_square
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.expansion_state import Visit
from xenogym.envs.aliens1989.rules.pieces import Alien
from xenogym.envs.aliens1989.rules.position import Position

ALIEN_CARD: Final = "A"
FACEHUGGER_CARD: Final = "F"
QUEEN_CARD: Final = "Q"
EMPTY_CARD: Final = "."
ROOM_EVENTS: Final = {
    ALIEN_CARD: EventKind.ROOM_HAS_ALIEN,
    FACEHUGGER_CARD: EventKind.ROOM_HAS_FACEHUGGER,
    QUEEN_CARD: EventKind.ROOM_HAS_QUEEN,
    EMPTY_CARD: EventKind.ROOM_IS_EMPTY,
}
SENTRY_TURNS: Final = 2


def set_up(position: Position) -> None:
    public = position.public
    lair, numbers, battle_map = public.lair, position.variant.expansion, public.map()
    lair.room_cards = numbers.room_cards + ("" if public.story.queen_dead else QUEEN_CARD)
    lair.sentry_cards = numbers.sentry_cards
    if public.mission() is Mission.RESCUE:  # as if Ripley had entered Newt's room on turn 1
        lair.visits = (
            Visit(battle_map.lair.room_at[battle_map.starts[1]], 1, battle_map.starts[0]),
        )


def stir(position: Position) -> None:
    """The start of the Aliens' appearance."""
    public = position.public
    is_rescue = public.mission() is Mission.RESCUE
    if not is_rescue and position.variant.expansion.waves:
        _roll_for_waves(position)
    for index, visit in enumerate(public.lair.visits):
        turns_since = public.turn - visit.turn
        if turns_since == 1 and is_rescue and index == 0:
            public.expect(1)
            _emerge(position, Alien(public.map().starts[2], Creature.FACEHUGGER))
        elif turns_since == 1:
            _flip_room_card(position, visit)
        elif 1 < turns_since <= 1 + SENTRY_TURNS:
            _draw_sentries(position, visit.room, is_last=turns_since > SENTRY_TURNS)


def _draw(position: Position, deck: str, topic: str, room: i64) -> tuple[str, str]:
    """A card, and the rest of the deck."""
    index = int(position.rng.roll(len(deck), topic, (deck, room)))
    return deck[index], deck[:index] + deck[index + 1 :]


def _flip_room_card(position: Position, visit: Visit) -> None:
    lair, room = position.public.lair, str(visit.room)
    deck = lair.room_cards or position.variant.expansion.room_cards or EMPTY_CARD
    card, lair.room_cards = _draw(position, deck, "room card", visit.room)
    position.record(Event(ROOM_EVENTS[card], which=visit.room))
    if card == QUEEN_CARD:
        lair.queens_room = visit
        _place_court(position, room)
    elif card != EMPTY_CARD:
        position.secrets.arrivals += (room if card == ALIEN_CARD else HATCHING + room,)
        position.public.expect(1)


def _place_court(position: Position, room: str) -> None:
    for kind in [Creature.QUEEN] + [Creature.ALIEN] * position.variant.expansion.guards:
        alien = Alien(roll_square(position, room, position.variant.bonus_bugs), kind)
        alien.asleep = True
        position.public.expect(1)
        _emerge(position, alien)


def _draw_sentries(position: Position, room: i64, is_last: bool) -> None:
    public = position.public
    lair, whole_deck = public.lair, position.variant.expansion.sentry_cards
    sentries = 0
    while not sentries or public.mission() is not Mission.RESCUE:
        card, lair.sentry_cards = _draw(
            position, lair.sentry_cards or whole_deck, "sentry card", room
        )
        if card == EMPTY_CARD:
            break
        sentries += 1
    if is_last:
        lair.sentry_cards = whole_deck
    position.record(Event(EventKind.SENTRIES, which=room, number=sentries))
    position.secrets.arrivals += (str(room),) * sentries
    public.expect(sentries)


def _roll_for_waves(position: Position) -> None:
    size = position.variant.expansion.wave_sizes[position.rng.roll(DIE, "wave size")]
    waves = position.variant.expansion.waves if size else 0
    while waves:
        stairwell = position.rng.roll(DIE, "wave stairwell")
        if stairwell == 0:
            waves += position.variant.bonus_bugs  # A89-64
            continue
        waves -= 1
        position.record(Event(EventKind.WAVE, which=stairwell, number=size))
        position.public.expect(size)
        for _ in range(size):
            _climb_out(position, position.public.map().lair.rims[stairwell - 1])


def _climb_out(position: Position, rim: list[int]) -> None:
    """On the side nearest the Marines."""
    grid, marines = position.public.alien_grid(), prey(position)
    squares = [
        square
        for square in rim
        if position.is_empty(square) or free_marine_at(position, square) is not None
    ] or rim
    distances = [grid.least_cost(square, marines) for square in squares]
    nearest = [square for square, distance in zip(squares, distances) if distance == min(distances)]
    _emerge(position, Alien(position.rng.choice(nearest, "climbing out", position)))


def _emerge(position: Position, alien: Alien) -> None:
    """It appears, but takes no step."""
    if position.has_counter_for(alien.kind):
        arrive(position, alien, steps=0)
