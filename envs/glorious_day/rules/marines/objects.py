"""Tech tests, and the things that characters interact with (GD-26)."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NO_CARD, NOWHERE
from xenogym.envs.glorious_day.model.components import (
    BACKUP,
    MAIN,
    TECH,
    TECH_ROLL,
    Goal,
    Prompt,
    Status,
)
from xenogym.envs.glorious_day.rules import endurance
from xenogym.envs.glorious_day.rules.aliens.spotting import peek, spot
from xenogym.envs.glorious_day.rules.events import Event, EventKind
from xenogym.envs.glorious_day.rules.marines import card_play
from xenogym.envs.glorious_day.rules.marines.gear import reset_dial, stat, use_reroll
from xenogym.envs.glorious_day.rules.mission_state import without
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.position import Position
from xenogym.envs.glorious_day.rules.queries.surroundings import object_beside

CARDS_IN_A_CRATE: Final = 2
BLIPS_SCANNED: Final = 3


def tech_test(position: Position, character: Character) -> bool:
    """GD-26: a Tech test passes on a roll of Tech or less."""
    tech, roll = stat(position.variant, character, TECH), position.marine_die("test", character)
    if roll > tech and use_reroll(position.variant, character, TECH_ROLL):
        position.record(Event(EventKind.REROLLED, character.number, roll=roll))
        roll = position.marine_die("test", character)
    position.record(Event(EventKind.TESTED, character.number, number=tech, roll=roll))
    return roll <= tech


def interact(position: Position, character: Character) -> None:
    square, mission = object_beside(position.public, character.square), position.public.mission
    if square in mission.mission_blips:
        if square in mission.located or look_under(position, square):
            _free(position, square)
    elif square in mission.crates:
        _open_crate(position, character, square)
    elif tech_test(position, character):
        _use_computer(position, character)


def _use_computer(position: Position, character: Character) -> None:
    public = position.public
    public.mission.computer_used = True
    if public.map.mission_blips:
        position.ask(public.turn.player, Prompt.COMPUTER)
    else:
        peek(position, BLIPS_SCANNED, character.square)


def look_under(position: Position, square: i64) -> bool:
    """Roll for whether somebody lies under this mission blip."""
    mission = position.public.mission
    unlocated = len(mission.hidden) - len(mission.located)
    unknown = len(mission.mission_blips) - len(mission.located)
    occupied = position.rng.below(unknown, "mission blip", (square, unlocated)) < unlocated
    if occupied:
        mission.located += (square,)
    else:
        mission.mission_blips = without(mission.mission_blips, square)
    position.record(Event(EventKind.LOCATED if occupied else EventKind.BLANK, square=square))
    return occupied


def _free(position: Position, blip: i64) -> None:
    """The character who is found has no gear, and acts from the next round."""
    public, mission = position.public, position.public.mission
    found = public.characters[position.rng.choice(list(mission.hidden), "captive")]
    square = public.nearest_free(blip)
    if square == NOWHERE:
        return
    mission.hidden = without(mission.hidden, found.number)
    mission.located = without(mission.located, blip)
    mission.mission_blips = without(mission.mission_blips, blip) if mission.hidden else ()
    found.wanted = found.activated = True
    public.set_status(found, Status.STANDING)
    public.put(found, square)
    reset_dial(position.variant, found)
    position.record(Event(EventKind.FOUND, found.number, square))
    spot(position)


def _open_crate(position: Position, character: Character, square: i64) -> None:
    public, crated = position.public, position.secrets.crated
    public.mission.crates = without(public.mission.crates, square)
    position.record(Event(EventKind.CRATE, character.number, square))
    if public.map.goal is Goal.RESUPPLY:
        endurance.bring_back(position, public.removed, CARDS_IN_A_CRATE)
    elif crated:
        _arm(position, character, crated.pop(position.rng.index_in(crated, "crate")))


def _arm(position: Position, character: Character, weapon: i64) -> None:
    """Whatever a main weapon displaces goes to hand."""
    cards, backup = position.variant.cards, character.gear[BACKUP]
    card_play.take_off(position, character, MAIN)
    if cards[weapon].bulky or (backup != NO_CARD and cards[backup].bulky):
        card_play.take_off(position, character, BACKUP)
    character.set_gear(MAIN, weapon, position.variant.kits)
    position.record(Event(EventKind.EQUIPPED, character.number, card=weapon))
