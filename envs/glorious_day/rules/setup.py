"""Setting up a game, and each of its missions (GD-01 to GD-03)."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.engine.sentinels import NO_CARD, NONE, NOWHERE
from xenogym.envs.core.parts.deck import Deck
from xenogym.envs.glorious_day.model.components import (
    MOST_FACEHUGGERS,
    NEWT,
    SENTRY_NOTCHES,
    Goal,
    Status,
)
from xenogym.envs.glorious_day.model.kits import NO_CHANGES
from xenogym.envs.glorious_day.model.variant import Variant
from xenogym.envs.glorious_day.rules import deployment, endurance
from xenogym.envs.glorious_day.rules.aliens import arrivals, motion_tracker
from xenogym.envs.glorious_day.rules.aliens.spotting import spot
from xenogym.envs.glorious_day.rules.events import Event, EventKind
from xenogym.envs.glorious_day.rules.losses import seat_newt
from xenogym.envs.glorious_day.rules.marines.gear import reset_dial, slot_for
from xenogym.envs.glorious_day.rules.mission_state import MissionState
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.position import Position
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.turn import Turn

LOST_BEFORE_RESUPPLY: Final = 12  # cards, when it is played alone


def new_position(variant: Variant, rng: Rng) -> Position:
    position = Position(variant, rng)
    cards = [number for number, card in enumerate(variant.cards) for _ in range(card.copies)]
    position.secrets.above = Deck(cards)
    public, characters = position.public, position.public.characters
    for character in characters:
        public.set_status(
            character, Status.EXITED
        )  # It is as if they came from an earlier mission.
    for seat, number in enumerate(variant.heroes):
        characters[number].seat = seat
    goal = variant.maps[0].goal
    if goal is Goal.NEWT or goal is Goal.HUNT:
        public.set_status(characters[NEWT], Status.ABSENT)
    elif goal is Goal.RESCUE:
        public.set_status(characters[NEWT], Status.CAPTIVE)
    begin_mission(position, 0)
    return position


def begin_mission(position: Position, index: i64) -> None:
    _clear_table(position, index)
    position.record(Event(EventKind.MISSION, number=index))
    _deploy(position)
    _deal(position, _gather_cards(position))
    _place_objects(position.public)
    _place_aliens(position)
    motion_tracker.build_deck(position)
    endurance.check(position)
    if position.variant.chooses_setup:
        deployment.begin(position)


def _clear_table(position: Position, index: i64) -> None:
    public = position.public
    public.earlier_rounds += public.mission.round
    public.mission, public.turn = MissionState(index), Turn()
    public.figures = []
    public.recount()
    for character in public.characters:
        character.wanted, character.changes = False, NO_CHANGES
    position.secrets.pool, position.secrets.blip_values = position.variant.blips.copy(), {}
    position.agenda.clear()


def _deploy(position: Position) -> None:
    public = position.public
    squad = [character for character in public.characters if character.is_in_play()]
    by_the_exit = [character for character in squad if character.number in public.map.by_the_exit]
    if len(by_the_exit) == len(squad):  # GD-49: somebody has to be the one who is trapped.
        by_the_exit = [character for character in squad if character.number == NEWT]
    for character in squad:
        public.set_status(character, Status.STANDING)
        character.wanted = public.map.goal is Goal.ESCAPE and character not in by_the_exit
        public.put(character, _starting_square(public, character in by_the_exit))
        position.record(Event(EventKind.STARTS, character.number, character.square))
    public.mission.squad = len(squad)
    seat_newt(public)


def _starting_square(public: Public, by_the_exit: bool) -> i64:
    """The first free square of the area, and if possible one that no sentry gun faces."""
    first_free: i64 = NOWHERE
    for square in public.map.exit_area if by_the_exit else public.map.start_area:
        if public.is_free(square) and not public.map.arcs[square]:
            return square
        if public.is_free(square) and first_free == NOWHERE:
            first_free = square
    return first_free


def _gather_cards(position: Position) -> list[int]:
    """Take back every card that is not discarded or lost, in a fixed order."""
    secrets = position.secrets
    cards = secrets.above.cards() + secrets.below.cards() + secrets.exhausted.cards()
    secrets.above, secrets.below, secrets.exhausted = Deck([]), Deck([]), Deck([])
    for seat in range(position.variant.players):
        cards += secrets.hands[seat]
        secrets.set_hand(seat, [])
    for character in position.public.characters:
        cards += [card for card in character.gear if card != NO_CARD]
        character.drop_gear()
    return sorted(cards)


def _deal(position: Position, deck: list[int]) -> None:
    variant, goal = position.variant, position.public.map.goal
    for character in position.public.standing():
        _deal_gear(variant, character, deck)
    position.rng.mix(deck)
    if goal is Goal.HUNT:
        _fill_crates(position, deck)
    elif goal is Goal.RESUPPLY and not variant.campaign:
        _lose_supplies(position, deck)
    position.secrets.above = Deck(deck)
    position.secrets.above.shuffle(position.rng)


def _deal_gear(variant: Variant, character: Character, deck: list[int]) -> None:
    """GD-03: starting gear comes out of the deck, so any whose cards have been lost is skipped."""
    for card in variant.hunting_gear or variant.characters[character.number].gear:
        slot = slot_for(variant, character, card)
        if card in deck and slot != NONE:
            deck.remove(card)
            character.set_gear(slot, card, variant.kits)
    reset_dial(variant, character)


def _fill_crates(position: Position, deck: list[int]) -> None:
    weapons = [card for card in deck if position.variant.cards[card].is_main_weapon]
    position.rng.settle(weapons, len(position.public.map.crates), "crated weapon")
    position.secrets.crated = weapons[: len(position.public.map.crates)]
    for card in position.secrets.crated:
        deck.remove(card)


def _lose_supplies(position: Position, deck: list[int]) -> None:
    useful = [card for card in deck if not position.variant.cards[card].is_hazard]
    position.rng.settle(useful, LOST_BEFORE_RESUPPLY, "lost supply")
    position.public.removed = sorted(useful[:LOST_BEFORE_RESUPPLY])
    for card in position.public.removed:
        deck.remove(card)
        position.record(Event(EventKind.REMOVED, card=card))


def _place_objects(public: Public) -> None:
    mission, mission_map = public.mission, public.map
    mission.entries, mission.crates = mission_map.spawns, mission_map.crates
    mission.mission_blips = mission_map.mission_blips
    mission.guns, mission.facings = tuple(mission_map.sentries), tuple(mission_map.facings)
    mission.arcs = mission_map.arcs
    mission.ammunition = SENTRY_NOTCHES if mission_map.sentries else 0
    captives = [captive.number for captive in public.characters if captive.status is Status.CAPTIVE]
    hidden = [NEWT] if mission_map.goal is Goal.NEWT else captives
    mission.hidden = tuple(hidden[: len(mission_map.mission_blips)])


def _place_aliens(position: Position) -> None:
    public = position.public
    if public.map.facehuggers:
        for entry in public.map.spawns[:MOST_FACEHUGGERS]:
            arrivals.hatch(position, entry)
    left = public.map.blips
    for site in public.map.blip_sites:
        square = public.nearest_free(site)
        if left and position.secrets.pool and square != NOWHERE and not public.is_watched(square):
            arrivals.place_blip(position, square)
            left -= 1
    spot(position)
