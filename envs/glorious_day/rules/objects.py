"""Tech tests, and the things that characters interact with (GD-26)."""

from typing import Final

from xenogym.envs.glorious_day.model.components import (
    BACKUP,
    MAIN,
    NO_CARD,
    NOWHERE,
    TECH,
    TECH_ROLL,
    Goal,
    Prompt,
    Status,
)
from xenogym.envs.glorious_day.rules import endurance
from xenogym.envs.glorious_day.rules.events import Event, Kind
from xenogym.envs.glorious_day.rules.gear import reset_dial, stat, use_reroll
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.position import Play
from xenogym.envs.glorious_day.rules.spotting import peek, spot

CARDS_IN_A_CRATE: Final = 2
BLIPS_SCANNED: Final = 3


def tech_test(play: Play, character: Character) -> bool:
    tech, roll = stat(play.rules, character, TECH), play.marine_die()
    if roll > tech and use_reroll(play.rules, character, TECH_ROLL):
        play.record(Event(Kind.REROLLED, character.number, roll=roll))
        roll = play.marine_die()
    play.record(Event(Kind.TESTED, character.number, number=tech, roll=roll))
    return roll <= tech


def unknown_blips(play: Play) -> list[int]:
    board = play.board
    if len(board.located) == len(board.hidden):
        return []
    return [square for square in board.mission_blips if square not in board.located]


def computer_is_useful(play: Play) -> bool:
    if play.site().computer == NOWHERE or play.board.computer_used:
        return False
    if play.site().mission_blips:
        return bool(unknown_blips(play))
    return any(figure.blip and not figure.peeked for figure in play.figures)


def object_beside(play: Play, square: int) -> int:
    """The first that a character on this square could use, or NOWHERE."""
    board = play.board
    for one in board.mission_blips + board.crates:
        if one == square or play.adjacent(square, one):
            return one
    computer = play.site().computer
    beside = computer != NOWHERE and (computer == square or play.adjacent(square, computer))
    return computer if beside and computer_is_useful(play) else NOWHERE


def interact(play: Play, character: Character) -> None:
    square, board = object_beside(play, character.square), play.board
    if square in board.mission_blips:
        if square in board.located or look_under(play, square):
            _free(play, square)
    elif square in board.crates:
        _open_crate(play, character, square)
    elif tech_test(play, character):
        board.computer_used = True
        if play.site().mission_blips:
            play.ask(play.turn.player, Prompt.COMPUTER)
        else:
            peek(play, BLIPS_SCANNED, character.square)


def look_under(play: Play, square: int) -> bool:
    """Who lies where is rolled only now, so that it is nobody's secret."""
    board = play.board
    unlocated = len(board.hidden) - len(board.located)
    occupied = play.rng.below(len(board.mission_blips) - len(board.located)) < unlocated
    if occupied:
        board.located += (square,)
    else:
        board.mission_blips = _without(board.mission_blips, square)
    play.record(Event(Kind.LOCATED if occupied else Kind.BLANK, square=square))
    return occupied


def _free(play: Play, square: int) -> None:
    """The one who is found has no gear, and acts from the next round."""
    board = play.board
    found = play.characters[play.rng.choice(list(board.hidden))]
    place = play.nearest_free(square)
    if place == NOWHERE:
        return
    board.hidden = _without(board.hidden, found.number)
    board.located = _without(board.located, square)
    board.mission_blips = _without(board.mission_blips, square) if board.hidden else ()
    found.status, found.wanted, found.activated = Status.STANDING, True, True
    play.put(found, place)
    reset_dial(play.rules, found)
    play.record(Event(Kind.FOUND, found.number, place))
    spot(play)


def _open_crate(play: Play, character: Character, square: int) -> None:
    piles = play.piles
    play.board.crates = _without(play.board.crates, square)
    play.record(Event(Kind.CRATE, character.number, square))
    if play.site().goal is Goal.RESUPPLY:
        endurance.bring_back(play, piles.removed, CARDS_IN_A_CRATE)
    elif piles.crated:
        weapon = piles.crated.pop(play.rng.below(len(piles.crated)))
        backup = character.gear[BACKUP]
        bulky = play.rules.cards[weapon].bulky or (
            backup != NO_CARD and play.rules.cards[backup].bulky
        )
        for slot in [MAIN, BACKUP] if bulky else [MAIN]:
            take_off(play, character, slot)
        character.gear[MAIN] = weapon
        play.record(Event(Kind.EQUIPPED, character.number, card=weapon))


def take_off(play: Play, character: Character, slot: int) -> None:
    card = character.gear[slot]
    if card != NO_CARD:
        character.gear[slot] = NO_CARD
        play.piles.hands[play.turn.player].append(card)
        play.record(Event(Kind.UNEQUIPPED, character.number, card=card))


def _without(items: tuple[int, ...], item: int) -> tuple[int, ...]:
    return tuple([one for one in items if one != item])
