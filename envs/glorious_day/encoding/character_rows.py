"""Each character's rows in the tables of the observation.

These are half of all the values that an observation writes. They go straight into the writer's
bytes, since a call into the core for each would take three times as long.
"""

from typing import Final

from xenogym.envs.core.engine.sentinels import NO_CARD, NOWHERE
from xenogym.envs.core.engine.writer import ObservationWriter, index_of
from xenogym.envs.glorious_day.encoding import layouts, layouts_v1
from xenogym.envs.glorious_day.model.actions import CARD_KINDS
from xenogym.envs.glorious_day.model.components import DEFENCE, MELEE, SIDE, SPEED, TECH, Status
from xenogym.envs.glorious_day.model.kits import NO_GEAR
from xenogym.envs.glorious_day.rules.marines.gear import adjusted, printed_stats
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.public import Public

# Where each column is within its row
HERO: Final = layouts.STATES.columns.index("hero")
ACTIVATED: Final = layouts.STATES.columns.index("activated")
MARKED: Final = layouts.STATES.columns.index("marked")
WANTED: Final = layouts.STATES.columns.index("wanted")


def write_characters(public: Public, writer: ObservationWriter) -> None:
    for character in public.characters:
        if character.stands or character.status is not Status.ABSENT:
            _write_state(character, writer)
            _write_figures(public, character, writer)
            if character.gear is not NO_GEAR:
                _write_gear(character, writer)
            if character.square != NOWHERE:
                _write_place(character, writer)


def _write_state(character: Character, writer: ObservationWriter) -> None:
    data = writer.data
    row = int(writer.start + layouts.STATES.offset + character.number * layouts.IS_HERO.stride)
    data[row if character.stands else row + int(index_of(character.status, layouts.STATUSES))] = 1
    if character.is_hero():
        data[row + HERO] = 1
        writer.count(layouts_v1.SEATS, character.seat + 1, character.number)
    if character.activated:
        data[row + ACTIVATED] = 1
    if character.marked:
        data[row + MARKED] = 1
    if character.wanted:
        data[row + WANTED] = 1


def _write_figures(public: Public, character: Character, writer: ObservationWriter) -> None:
    """In the order of `layouts.FIGURE_NAMES`."""
    data, dials = writer.data, layouts.CHARACTER_DIAL
    printed = printed_stats(public.variant, character)
    row, high = int(writer.start + dials.offset + character.number * dials.stride), dials.high
    data[row] = min(character.dial, high)
    data[row + 1] = min(adjusted(character, printed[SPEED], SPEED), high)
    data[row + 2] = min(adjusted(character, printed[TECH], TECH), high)
    data[row + 3] = min(adjusted(character, printed[DEFENCE], DEFENCE), high)
    data[row + 4] = min(adjusted(character, printed[MELEE], MELEE), high)


def _write_gear(character: Character, writer: ObservationWriter) -> None:
    data, row = writer.data, int(writer.start + layouts.GEAR.offset + character.number * CARD_KINDS)
    for card in character.gear:
        if card != NO_CARD and card < CARD_KINDS:
            data[row + card] = 1


def _write_place(character: Character, writer: ObservationWriter) -> None:
    square, row = character.square, int(writer.start + layouts.PLACES.offset + 2 * character.number)
    writer.data[row], writer.data[row + 1] = square % SIDE + 1, square // SIDE + 1
    if writer.derives:
        writer.count(layouts.STANDING_AT if character.stands else layouts.DOWN_AT, 1, square)
