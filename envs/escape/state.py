"""Escape behind the common `State` interface."""

from __future__ import annotations

from typing import Protocol, cast, final

import numpy as np
from mypy_extensions import i64
from numpy.typing import NDArray

from xenogym.envs.core.engine.layout import as_mask
from xenogym.envs.core.engine.sides import ALIENS, MARINES
from xenogym.envs.core.engine.state import State
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.core.game import Game
from xenogym.envs.core.parts.position_state import PositionState
from xenogym.envs.core.result import Death, Result
from xenogym.envs.drawing.scene import Scene
from xenogym.envs.escape.analysis import potential, shortlist
from xenogym.envs.escape.analysis.analysis import Analysis
from xenogym.envs.escape.display import action_kinds, board_text, scene, words
from xenogym.envs.escape.encoding import cells, evidence, features, observation
from xenogym.envs.escape.encoding.evidence import EvidenceLayout, History
from xenogym.envs.escape.encoding.layouts import BoardLayout
from xenogym.envs.escape.inference import resample
from xenogym.envs.escape.inference.belief_filter import BeliefFilter, new_filter
from xenogym.envs.escape.inference.belief_model import BeliefModel
from xenogym.envs.escape.model.components import Character
from xenogym.envs.escape.rules import apply, ending, invariants, legal, sequence
from xenogym.envs.escape.rules.knowledge import Knowledge
from xenogym.envs.escape.rules.position import Position


class SharedTables(Protocol):
    """What the game works out once for all its states, beyond the variant."""

    belief_model: BeliefModel
    board_layout: BoardLayout
    evidence_layout: EvidenceLayout


@final
class EscapeState(PositionState[Position, Knowledge, Analysis]):
    """A seat's knowledge and analysis stay up to date, so they serve all through its turn."""

    def __init__(self, game: Game, position: Position) -> None:
        super().__init__(game, position, position.rng)
        self._filter: BeliefFilter | None = None
        self._history: History | None = None

    # Playing

    def _legal_actions(self) -> list[int]:
        return legal.legal_actions(self.knowledge(self.to_move))

    def action_mask(self) -> NDArray[np.int8]:
        """A lie may name nearly any sector, so its mask is copied and not filled in."""
        tables = self.position.variant.tables
        if self._choices() is tables.noise_actions:
            return as_mask(tables.noise_mask[:])
        return super().action_mask()

    def _apply(self, action: int) -> None:
        # There is nothing for `settle` to do, since no knowledge goes stale and no seat is skipped.
        self._apply_action(action, False)
        self.to_move = self._run()

    def _apply_action(self, action: int, forced: bool) -> None:
        apply.apply(self.position, action)

    def _run(self) -> i64:
        return sequence.run(self.position)

    def _asks_when_forced(self) -> bool:
        return True

    def _side(self, seat: int) -> str:
        return MARINES if self.position.secrets.players[seat].human else ALIENS

    def _starting_side(self, seat: int) -> str:
        character = self.position.secrets.players[seat].character
        return ALIENS if character is Character.ALIEN else MARINES

    # What a seat knows

    def knowledge(self, seat: i64) -> Knowledge:
        known = self._knowledge
        if known is None or known.seat != seat:
            known = self._knowledge = self._new_knowledge(seat)
        return known

    def analysis(self, seat: i64) -> Analysis:
        analysis = self._analysis
        if analysis is None or analysis.known.seat != seat:
            analysis = self._analysis = self._new_analysis(self.knowledge(seat))
        return analysis

    def _new_knowledge(self, seat: i64) -> Knowledge:
        position = self.position
        return Knowledge(position.variant, position.public, seat, position.secrets.players[seat])

    def _new_analysis(self, known: Knowledge) -> Analysis:
        return Analysis(known, self._belief_filter())

    def _belief_filter(self) -> BeliefFilter:
        """Made when it is first wanted, since a random playout never needs it."""
        if self._filter is None:
            model = cast(SharedTables, self.game).belief_model
            self._filter = new_filter(model, self.position.log)
        return self._filter

    def _write_context(self, seat: int, writer: ObservationWriter) -> None:
        observation.write_context(self.analysis(seat), writer)

    def _write_board(self, seat: int, writer: ObservationWriter) -> None:
        board = cast(SharedTables, self.game).board_layout
        observation.write_board(self.analysis(seat), board, writer)

    def _board_cells(self, actions: list[int]) -> list[int]:
        return cells.board_cells(self.knowledge(self.to_move), actions)

    def _write_evidence(self, seat: int, writer: ObservationWriter) -> None:
        if self._history is None:
            layout = cast(SharedTables, self.game).evidence_layout
            self._history = History(layout, self.position.log, self.position.variant.players)
        evidence.write_evidence(self.knowledge(seat), self._history, writer)

    def _write_features(self, actions: list[int], writer: ObservationWriter) -> None:
        features.write_features(self.analysis(self.to_move), actions, writer)

    def _potential(self, seat: int) -> float:
        return potential.potential(self.knowledge(seat))

    def _shortlist(self) -> list[int]:
        return shortlist.shortlist(self.analysis(self.to_move), self._choices())

    def _action_kinds(self, action: int) -> list[str]:
        return action_kinds.kinds_of(self.knowledge(self.to_move), action)

    def _describe(self, action: int) -> str:
        return words.action_name(self.knowledge(self.to_move), action)

    def _prompt(self) -> str:
        return words.prompt(self.knowledge(self.to_move))

    def _events(self, seat: int) -> list[str]:
        return words.events(self.knowledge(seat), self.position.log.entries())

    def _board_text(self, seat: int) -> str:
        return board_text.board_text(self.analysis(seat))

    def _scene(self, seat: int) -> Scene:
        return scene.scene(self.analysis(seat), self.position.log.entries())

    def open_scene(self) -> Scene:
        return scene.open_scene([self.analysis(seat) for seat in range(len(self.game.seats))])

    # Other worlds

    def _duplicate(self) -> State:
        position = self.position.clone()
        twin = EscapeState(self.game, position)
        if self._filter is not None:
            twin._filter = self._filter.clone(position.log)
        return twin

    def _resample(self, seat: int) -> None:
        self.position = resample.resample(self.knowledge(seat), self._belief_filter(), self.rng)

    def check_invariants(self) -> None:
        invariants.check(self.position)
        for seat in range(len(self.game.seats)):
            self._belief_filter().check_allows(self.knowledge(seat))

    # The end

    def _outcomes(self) -> list[str]:
        position = self.position
        return [
            ending.outcome(position.variant, position.public, seat, player.character)
            for seat, player in enumerate(position.secrets.players)
        ]

    def _returns(self) -> list[float]:
        position = self.position
        return [
            ending.reward(position.variant, position.public, seat, player.character)
            for seat, player in enumerate(position.secrets.players)
        ]

    def _result(self) -> Result:
        return ending.result(self.position.variant, self.position.public)

    def _deaths(self) -> list[Death]:
        position = self.position
        return ending.deaths(position.variant, position.public, position.log.entries())
