"""Setting up a mission (GD-01 to GD-03)."""

from typing import Final

from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.parts.log import Log
from xenogym.envs.glorious_day.model.components import (
    MOST_FACEHUGGERS,
    NEWT,
    NO_CARD,
    NOWHERE,
    SENTRY_NOTCHES,
    SLOTS,
    SQUARES,
    STATS,
    CardType,
    Goal,
    Status,
)
from xenogym.envs.glorious_day.model.variant import Rules
from xenogym.envs.glorious_day.rules import arrivals, endurance, motion_tracker
from xenogym.envs.glorious_day.rules.events import Event, Kind
from xenogym.envs.glorious_day.rules.gear import reset_dial, slot_for
from xenogym.envs.glorious_day.rules.losses import seat_newt
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.piles import SEEN, Piles
from xenogym.envs.glorious_day.rules.position import Board, Play, Turn, new_characters
from xenogym.envs.glorious_day.rules.spotting import is_watched, spot

LOST_BEFORE_RESUPPLY: Final = 12


def new_play(rules: Rules, rng: Rng) -> Play:
    play = Play(rules, rng, Piles(rules.players), Log())
    play.characters = new_characters()
    play.piles.above = [
        number for number, card in enumerate(rules.cards) for _ in range(card.copies)
    ]
    for character in play.characters:
        character.status = Status.EXITED  # as if from an earlier mission
    for seat, number in enumerate(rules.heroes):
        play.characters[number].seat = seat
    goal = rules.sites[0].goal
    if goal is Goal.NEWT or goal is Goal.HUNT:
        play.characters[NEWT].status = Status.ABSENT
    elif goal is Goal.RESCUE:
        play.characters[NEWT].status = Status.CAPTIVE
    set_up(play, 0)
    return play


def set_up(play: Play, mission: int) -> None:
    _clear_table(play, mission)
    play.record(Event(Kind.MISSION, number=mission))
    _deploy(play, [one for one in play.characters if one.is_in_play()])
    _deal(play)
    _place_objects(play)
    _place_aliens(play)
    motion_tracker.build_deck(play)
    endurance.check(play)


def _clear_table(play: Play, mission: int) -> None:
    play.earlier_rounds += play.board.round
    play.board, play.turn, play.agenda = Board(mission), Turn(), []
    play.figures, play.pool = [], play.rules.blips.copy()
    play.people, play.hostile = bytearray(SQUARES), bytearray(SQUARES)
    piles = play.piles
    cards = piles.above + piles.below + piles.exhausted
    for hand in piles.hands:
        cards += hand
        hand.clear()
    for character in play.characters:
        cards += [card for card in character.gear if card != NO_CARD]
        character.gear, character.wanted = [NO_CARD] * SLOTS, False
        character.changes = [0] * len(STATS)
    piles.above, piles.below, piles.exhausted = sorted([card % SEEN for card in cards]), [], []


def _deploy(play: Play, squad: list[Character]) -> None:
    site = play.site()
    by_the_exit = [one for one in squad if one.number in site.by_the_exit]
    if len(by_the_exit) == len(squad):  # somebody has to be the one who is trapped
        by_the_exit = [one for one in squad if one.number == NEWT]
    for character in squad:
        character.status = Status.STANDING
        character.wanted = site.goal is Goal.ESCAPE and character not in by_the_exit
        squares = site.grid.nearest_first(site.exit if character in by_the_exit else site.start[0])
        squares = squares if character in by_the_exit else site.start + squares
        free = [one for one in squares if play.is_free(one) and one != site.exit]
        play.put(character, ([one for one in free if not site.arcs[one]] or free)[0])
        play.record(Event(Kind.STARTS, character.number, character.square))
    play.board.squad = len(squad)
    seat_newt(play)


def _deal(play: Play) -> None:
    """Gear whose cards have been lost is skipped."""
    rules, deck, goal = play.rules, play.piles.above, play.site().goal
    for character in play.standing():
        for card in rules.hunting_gear or rules.characters[character.number].gear:
            if card in deck and slot_for(rules, character, card) != NO_CARD:
                deck.remove(card)
                character.gear[slot_for(rules, character, card)] = card
        reset_dial(rules, character)
    play.rng.shuffle(deck)
    if goal is Goal.HUNT:
        weapons = [card for card in deck if rules.cards[card].is_main_weapon]
        play.piles.crated = weapons[: len(play.site().crates)]
    elif goal is Goal.RESUPPLY and not rules.campaign:
        useful = [card for card in deck if rules.cards[card].type is not CardType.HAZARD]
        play.piles.removed = sorted(useful[:LOST_BEFORE_RESUPPLY])
        for card in play.piles.removed:
            deck.remove(card)
            play.record(Event(Kind.REMOVED, card=card))
    for card in play.piles.crated:
        deck.remove(card)
    play.rng.shuffle(deck)


def _place_objects(play: Play) -> None:
    board, site = play.board, play.site()
    board.entries, board.crates = tuple(site.spawns), tuple(site.crates)
    board.mission_blips = tuple(site.mission_blips)
    board.ammunition = SENTRY_NOTCHES if site.sentries else 0
    captives = [one.number for one in play.characters if one.status is Status.CAPTIVE]
    hidden = [NEWT] if site.goal is Goal.NEWT else captives
    board.hidden = tuple(hidden[: len(site.mission_blips)])


def _place_aliens(play: Play) -> None:
    site = play.site()
    for entry in site.spawns[:MOST_FACEHUGGERS] if site.facehuggers else []:
        arrivals.hatch(play, entry)
    left = site.blips
    for wanted in site.blip_sites:
        square = play.nearest_free(wanted)
        if left and play.pool and square != NOWHERE and not is_watched(play, square):
            arrivals.place_blip(play, square)
            left -= 1
    spot(play)
