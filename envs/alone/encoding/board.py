"""The part of a seat's observation that follows the context, and the maps that are kept for it."""

from typing import final

from mypy_extensions import mypyc_attr

from xenogym.envs.alone.analysis.analysis import Analysis
from xenogym.envs.alone.analysis.evil_analysis import EvilAnalysis
from xenogym.envs.alone.encoding import board_layouts, evidence, evil_board, hero_board
from xenogym.envs.alone.encoding.evil_board import KeptMaps
from xenogym.envs.alone.encoding.maps import PLANS, WIDE, Maps, hero_spots
from xenogym.envs.alone.encoding.planes import ToldMaps
from xenogym.envs.alone.model.components import FACE_DOWN
from xenogym.envs.alone.rules.knowledge import (
    EvilKnowledge,
    HeroKnowledge,
    Knowledge,
    SeatKnowledge,
)
from xenogym.envs.core.engine.writer import ObservationWriter


@final
@mypyc_attr(acyclic=True)
class BoardEncoder:
    """It serves one game. What it keeps for one side is never read for the other."""

    def __init__(self) -> None:
        self._hero_maps: ToldMaps | None = None
        self._evil_maps: KeptMaps | None = None

    def write_wide_maps(self, analysis: Analysis, writer: ObservationWriter) -> None:
        if isinstance(analysis, EvilAnalysis):
            self._write_for_evil(analysis.known, WIDE, writer)
        elif analysis.known.notebook.sightings:
            known = analysis.known
            self._write_for_hero(known, WIDE, hero_spots(known, WIDE), writer)
            hero_board.write_beliefs(analysis.beliefs(), known.notebook.here, writer)

    def write_evidence(self, known: Knowledge, writer: ObservationWriter) -> None:
        if isinstance(known, EvilKnowledge):
            self._write_for_evil(known, PLANS, writer)
            evidence.write_for_evil(known, writer)
        elif known.notebook.sightings:
            spots = hero_spots(known, PLANS)
            self._write_for_hero(known, PLANS, spots, writer)
            evidence.write_for_hero(known, spots, writer)

    def _write_for_hero(
        self, known: HeroKnowledge, maps: Maps, spots: bytes, writer: ObservationWriter
    ) -> None:
        if self._hero_maps is None or not self._hero_maps.holds_for(known.notebook, spots):
            self._hero_maps = ToldMaps(known.notebook, maps, spots)
        self._hero_maps.write(writer)
        hero_board.write(known, maps, spots, writer)

    def _write_for_evil(self, known: EvilKnowledge, maps: Maps, writer: ObservationWriter) -> None:
        if self._evil_maps is None or not self._evil_maps.holds_for(known, maps):
            self._evil_maps = KeptMaps(known, maps)
        evil_board.write(known, maps, self._evil_maps, writer)


def write_cards_and_tokens(known: SeatKnowledge, writer: ObservationWriter) -> None:
    """The pieces of the board that are not maps."""
    for _, card in known.public.progress.reactions:
        if card != FACE_DOWN:
            writer.add_one(board_layouts.SHOWN, card)
    if isinstance(known, EvilKnowledge):
        data, first = writer.data, writer.start + board_layouts.TOKEN_PLACES.offset
        for creature in known.map.creatures:
            data[first + creature.token] = creature.sector + 1
