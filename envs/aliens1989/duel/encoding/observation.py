"""What a seat knows of the duel, as numbers."""

from typing import Final

from xenogym.envs.aliens1989.duel.encoding.layouts import SIDE, SQUARES
from xenogym.envs.aliens1989.duel.model.variant import STRIKES
from xenogym.envs.aliens1989.duel.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.duel.rules.public import Prompt
from xenogym.envs.aliens1989.encoding import layouts
from xenogym.envs.aliens1989.model.components import Control
from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.core.engine.writer import ObservationWriter

RIPLEYS_PLANE: Final = SQUARES.plane("ripley")
QUEENS_PLANE: Final = SQUARES.plane("queen")

MAP_DUEL: Final = layouts.MAP.column("duel")
OPTIONS_TOURNAMENT: Final = layouts.OPTIONS.column("tournament")
OPTIONS_HIVE: Final = layouts.OPTIONS.column("hive")
DUEL_WOUNDED: Final = layouts.DUEL.column("wounded")
DUEL_AIRLOCK_OPEN: Final = layouts.DUEL.column("airlock_open")
DUEL_QUEEN_STUNNED: Final = layouts.DUEL.column("queen_stunned")
DUEL_OFF_BALANCE: Final = layouts.DUEL.column("off_balance")
DUEL_ABOUT_TO_BE_STRUCK: Final = layouts.DUEL.column("about_to_be_struck")
DUEL_PLACES_AIRLOCK: Final = layouts.DUEL_PLACES.column("airlock")
DUEL_PLACES_QUEEN: Final = layouts.DUEL_PLACES.column("queen")
STRIKE_COLUMNS: Final = {
    letter: layouts.DUEL_STRIKE.column(name) for letter, name in STRIKES.items()
}


def write_context(known: Knowledge, writer: ObservationWriter) -> None:
    variant, public = known.variant, known.public
    writer.flag(layouts.IS_ALIEN, known.is_queen)
    writer.flag(MAP_DUEL)
    writer.flag(OPTIONS_TOURNAMENT, variant.control is Control.TOURNAMENT)
    writer.flag(OPTIONS_HIVE, variant.control is Control.HIVE)
    writer.count(layouts.TURN, public.turn)
    writer.flag(DUEL_WOUNDED, public.wounded)
    writer.flag(DUEL_AIRLOCK_OPEN, public.airlock_open)
    writer.flag(DUEL_QUEEN_STUNNED, public.stunned)
    writer.flag(DUEL_OFF_BALANCE, public.off_balance)
    writer.flag(DUEL_ABOUT_TO_BE_STRUCK, bool(public.strike))
    writer.count(DUEL_PLACES_AIRLOCK, variant.to_airlock(public.ripley))
    writer.count(DUEL_PLACES_QUEEN, variant.grid.range(public.ripley, public.queen))
    writer.count(layouts.DUEL_PENALTY, variant.penalty(public.turn, public.wounded))
    writer.flag(layouts.DUEL_MANOEUVRE, public.prompt is Prompt.QUEEN, public.manoeuvre)
    writer.flag(layouts.DUEL_TACTIC, known.tactic != NONE, known.tactic)
    writer.flag(layouts.DUEL_FATIGUE, variant.fatigue)
    if public.strike:
        writer.flag(STRIKE_COLUMNS[public.strike])


def write_board(known: Knowledge, writer: ObservationWriter) -> None:
    width, ripley, queen = known.variant.grid.width, known.public.ripley, known.public.queen
    writer.flag(RIPLEYS_PLANE, index=ripley // width * SIDE + ripley % width)
    writer.flag(QUEENS_PLANE, index=queen // width * SIDE + queen % width)
