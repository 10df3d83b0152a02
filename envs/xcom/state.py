"""XCOM behind the common `State` interface."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import SPECTATOR
from xenogym.envs.core.engine.sides import ALIENS, LOSS, MARINES, WIN
from xenogym.envs.core.engine.state import State
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.core.game import Game
from xenogym.envs.core.parts.position_state import PositionState
from xenogym.envs.core.result import Result
from xenogym.envs.drawing.scene import Scene
from xenogym.envs.xcom.analysis import potential, shortlist
from xenogym.envs.xcom.analysis.analysis import Analysis
from xenogym.envs.xcom.display import action_kinds, board_text, scene, words
from xenogym.envs.xcom.encoding import board, evidence, features, observation
from xenogym.envs.xcom.inference.resample import resample
from xenogym.envs.xcom.model.components import INVADER, WON
from xenogym.envs.xcom.rules import ending, invariants, sequence
from xenogym.envs.xcom.rules.apply import apply
from xenogym.envs.xcom.rules.knowledge import Knowledge, knowledge_of
from xenogym.envs.xcom.rules.legal import legal_actions
from xenogym.envs.xcom.rules.position import Position
from xenogym.envs.xcom.rules.timed import timed_phase


@final
class XcomState(PositionState[Position, Knowledge, Analysis]):
    def __init__(self, game: Game, position: Position) -> None:
        super().__init__(game, position, position.rng)

    # Playing

    def _run(self) -> i64:
        return sequence.run(self.position)

    def _legal_actions(self) -> list[int]:
        return legal_actions(self.knowledge(self.to_move))

    def _apply_action(self, action: int, forced: bool) -> None:
        apply(self.position, action)

    def _seconds_left(self) -> float | None:
        return timed_phase.seconds_left(self.position.public)

    def _let_time_pass(self, seconds: float) -> None:
        timed_phase.let_time_pass(self.position, seconds)
        self.settle()

    def _starting_side(self, seat: int) -> str:
        return ALIENS if seat == INVADER else MARINES

    def _marines_outcome(self) -> str:
        return WIN if self.position.public.cause == WON else LOSS

    def _result(self) -> Result:
        return ending.result(self.position.public)

    def check_invariants(self) -> None:
        invariants.check(self.position)

    # What a seat knows

    def _new_knowledge(self, seat: i64) -> Knowledge:
        return knowledge_of(self.position, seat)

    def _new_analysis(self, known: Knowledge) -> Analysis:
        return Analysis(known)

    def _drop_analysis(self) -> None:
        """The knowledge goes too, since it is cheaper to make again than to fetch from memory."""
        self._knowledge = self._analysis = None

    def _write_context(self, seat: int, writer: ObservationWriter) -> None:
        observation.write_context(self.knowledge(seat), writer)

    def _write_board(self, seat: int, writer: ObservationWriter) -> None:
        board.write_board(self.knowledge(seat), writer)

    def _write_evidence(self, seat: int, writer: ObservationWriter) -> None:
        evidence.write_evidence(self.knowledge(seat), writer)

    def _write_features(self, actions: list[int], writer: ObservationWriter) -> None:
        features.write_features(self.knowledge(self.to_move), actions, writer)

    def _shortlist_under(self, rules_version: int) -> list[int]:
        return shortlist.under_rules_1(self.knowledge(self.to_move), self._choices())

    def _action_kinds(self, action: int) -> list[str]:
        return action_kinds.kinds_of(self.knowledge(self.to_move), action)

    def _potential(self, seat: int) -> float:
        return potential.potential(self.knowledge(seat))

    def _prompt(self) -> str:
        return words.prompt(self.knowledge(self.to_move))

    def _describe(self, action: int) -> str:
        return words.action_name(self.knowledge(self.to_move), action)

    def _events(self, seat: int) -> list[str]:
        return words.events(self.knowledge(seat), self.position.log.seen_by(seat).events())

    def _board_text(self, seat: int) -> str:
        return board_text.board_text(self.knowledge(seat))

    def _scene(self, seat: int) -> Scene:
        legal = self._choices() if seat == self.to_move else []
        return scene.scene(self.knowledge(seat), legal)

    def open_scene(self) -> Scene:
        return scene.scene(self.knowledge(SPECTATOR), [])

    # Other worlds

    def _duplicate(self) -> State:
        return XcomState(self.game, self.position.clone())

    def _resample(self, seat: int) -> None:
        resample(self.position, seat)
