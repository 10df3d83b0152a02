"""The creatures of the lair: Room cards, Sentries and waves (A89-49, A89-52, A89-55, A89-56)."""

from typing import Final

from xenogym.envs.aliens1989.model.components import DIE, Creature, Mission
from xenogym.envs.aliens1989.rules.alien_moves import distance_to_nearest, free_marine_at, prey
from xenogym.envs.aliens1989.rules.arrivals import HATCHING, arrive, roll_square
from xenogym.envs.aliens1989.rules.events import Event, Kind
from xenogym.envs.aliens1989.rules.expansion_state import Visit
from xenogym.envs.aliens1989.rules.pieces import Alien
from xenogym.envs.aliens1989.rules.position import Battle

QUEEN_CARD: Final = "Q"
EMPTY_CARD: Final = "."
CARD_LETTERS: Final = "AFQ."  # Alien, Facehugger, Queen, Empty
SENTRY_TURNS: Final = 2


def set_up(battle: Battle) -> None:
    lair, numbers, site = battle.lair, battle.rules.expansion, battle.site()
    lair.room_cards = numbers.room_cards + ("" if battle.story.queen_dead else QUEEN_CARD)
    lair.sentry_cards = numbers.sentry_cards
    if battle.mission() is Mission.RESCUE:  # as if Ripley had entered Newt's room on turn 1
        lair.visits = (Visit(site.lair.room_at[site.starts[1]], 1, site.starts[0]),)


def stir(battle: Battle) -> None:
    """The start of the Aliens' appearance."""
    is_rescue = battle.mission() is Mission.RESCUE
    if not is_rescue and battle.rules.expansion.waves:
        _roll_for_waves(battle)
    for place, visit in enumerate(battle.lair.visits):
        turns_since = battle.turn - visit.turn
        if turns_since == 1 and is_rescue and place == 0:
            battle.expect(1)
            _emerge(battle, Alien(battle.site().starts[2], Creature.FACEHUGGER))
        elif turns_since == 1:
            _flip_room_card(battle, visit)
        elif 1 < turns_since <= 1 + SENTRY_TURNS:
            _draw_sentries(battle, visit.room, is_last=turns_since > SENTRY_TURNS)


def _draw(battle: Battle, deck: str) -> tuple[str, str]:
    """A card, and the rest of the deck."""
    place = int(battle.rng.roll(len(deck)))
    return deck[place], deck[:place] + deck[place + 1 :]


def _flip_room_card(battle: Battle, visit: Visit) -> None:
    lair, room = battle.lair, str(visit.room)
    card, lair.room_cards = _draw(
        battle, lair.room_cards or battle.rules.expansion.room_cards or EMPTY_CARD
    )
    battle.record(Event(Kind.ROOM_CARD, number=visit.room, roll=CARD_LETTERS.index(card)))
    if card == QUEEN_CARD:
        lair.queens_room = visit
        _place_court(battle, room)
    elif card != EMPTY_CARD:
        battle.arrivals += (room if card == "A" else HATCHING + room,)
        battle.expect(1)


def _place_court(battle: Battle, room: str) -> None:
    for kind in [Creature.QUEEN] + [Creature.ALIEN] * battle.rules.expansion.guards:
        alien = Alien(roll_square(battle, room, battle.rules.bonus_bugs), kind)
        alien.asleep = True
        battle.expect(1)
        _emerge(battle, alien)


def _draw_sentries(battle: Battle, room: int, is_last: bool) -> None:
    lair, whole_deck = battle.lair, battle.rules.expansion.sentry_cards
    sentries = 0
    while not sentries or battle.mission() is not Mission.RESCUE:
        card, lair.sentry_cards = _draw(battle, lair.sentry_cards or whole_deck)
        if card == EMPTY_CARD:
            break
        sentries += 1
    if is_last:
        lair.sentry_cards = whole_deck
    battle.record(Event(Kind.SENTRIES, number=room, roll=sentries))
    battle.arrivals += (str(room),) * sentries
    battle.expect(sentries)


def _roll_for_waves(battle: Battle) -> None:
    size = battle.rules.expansion.wave_sizes[battle.rng.roll(DIE)]
    waves = battle.rules.expansion.waves if size else 0
    while waves:
        stairwell = battle.rng.roll(DIE)
        if stairwell == 0:
            waves += battle.rules.bonus_bugs  # A89-64
            continue
        waves -= 1
        battle.record(Event(Kind.WAVE, number=stairwell, roll=size))
        battle.expect(size)
        for _ in range(size):
            _climb_out(battle, battle.site().lair.rims[stairwell - 1])


def _climb_out(battle: Battle, rim: list[int]) -> None:
    """On the side nearest the Marines."""
    grid, marines = battle.alien_grid(), prey(battle)
    squares = [
        one for one in rim if battle.is_empty(one) or free_marine_at(battle, one) is not None
    ] or rim
    distances = [distance_to_nearest(grid, square, marines) for square in squares]
    nearest = [one for one, distance in zip(squares, distances) if distance == min(distances)]
    _emerge(battle, Alien(battle.rng.choice(nearest)))


def _emerge(battle: Battle, alien: Alien) -> None:
    """It appears, but takes no step."""
    if alien.is_queen() or not battle.has_all_aliens():
        arrive(battle, alien, steps=0)
