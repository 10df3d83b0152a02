"""The duel behind the common `State` interface."""

from __future__ import annotations

from typing import Protocol, cast, final

from mypy_extensions import i64

from xenogym.envs.aliens1989.duel.analysis.analysis import Analysis
from xenogym.envs.aliens1989.duel.analysis.potential import potential
from xenogym.envs.aliens1989.duel.display import board_text, kinds, scene, words
from xenogym.envs.aliens1989.duel.encoding import features, observation
from xenogym.envs.aliens1989.duel.inference.resample import resample
from xenogym.envs.aliens1989.duel.model.variant import QUEENS_SEAT
from xenogym.envs.aliens1989.duel.rules import ending
from xenogym.envs.aliens1989.duel.rules.apply import apply
from xenogym.envs.aliens1989.duel.rules.events import Event
from xenogym.envs.aliens1989.duel.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.duel.rules.legal import legal_actions
from xenogym.envs.aliens1989.duel.rules.position import Position
from xenogym.envs.aliens1989.duel.solver import Solution
from xenogym.envs.core.engine.sentinels import SPECTATOR
from xenogym.envs.core.engine.sides import ALIENS, MARINES
from xenogym.envs.core.engine.state import State
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.core.game import Game
from xenogym.envs.core.parts.position_state import PositionState
from xenogym.envs.core.result import Death, Result
from xenogym.envs.drawing.scene import Scene


class SolvedGame(Protocol):
    """The game keeps the solution, so that all its states share one."""

    @property
    def duel_solution(self) -> Solution: ...


@final
class DuelState(PositionState[Position, Knowledge, Analysis]):
    def __init__(self, game: Game, position: Position) -> None:
        super().__init__(game, position, position.rng)

    def _new_knowledge(self, seat: i64) -> Knowledge:
        return self.position.knowledge(seat)

    def _new_analysis(self, known: Knowledge) -> Analysis:
        return Analysis(known, cast(SolvedGame, self.game).duel_solution)

    def _run(self) -> i64:
        return self.position.public.deciding_seat()  # `apply` has already played on.

    def _legal_actions(self) -> list[int]:
        return legal_actions(self.knowledge(self.to_move))

    def _apply_action(self, action: int, forced: bool) -> None:
        apply(self.position, action)

    def _resample(self, seat: int) -> None:
        resample(self.position, seat)

    def _duplicate(self) -> State:
        return DuelState(self.game, self.position.clone())

    def _starting_side(self, seat: int) -> str:
        return ALIENS if seat == QUEENS_SEAT else MARINES

    def _write_context(self, seat: int, writer: ObservationWriter) -> None:
        observation.write_context(self.knowledge(seat), writer)

    def _write_board(self, seat: int, writer: ObservationWriter) -> None:
        observation.write_board(self.knowledge(seat), writer)

    def _write_features(self, actions: list[int], writer: ObservationWriter) -> None:
        features.write_features(self.analysis(self.to_move), actions, writer)

    def _potential(self, seat: int) -> float:
        return potential(self.knowledge(seat))

    def _prompt(self) -> str:
        return words.prompt(self.knowledge(self.to_move))

    def _describe(self, action: int) -> str:
        return words.action_name(self.knowledge(self.to_move), action)

    def _action_kinds(self, action: int) -> list[str]:
        return kinds.action_kinds(self.knowledge(self.to_move), action)

    def _events(self, seat: int) -> list[str]:
        return words.events(self.knowledge(seat), self._seen_by(seat))

    def _board_text(self, seat: int) -> str:
        return board_text.board_text(self.knowledge(seat))

    def _scene(self, seat: int) -> Scene:
        return scene.scene(self.knowledge(seat), self._seen_by(seat))

    def open_scene(self) -> Scene:
        return self._scene(SPECTATOR)

    def _seen_by(self, seat: int) -> list[Event]:
        return self.position.log.seen_by(seat).entries()

    def _marines_outcome(self) -> str:
        return ending.marines_outcome(self.position.public)

    def _result(self) -> Result:
        return ending.result(self.position.public)

    def _deaths(self) -> list[Death]:
        return ending.deaths(self.position.public)

    def check_invariants(self) -> None:
        public = self.position.public
        assert public.ripley != public.queen, "Ripley and the Queen share a square"
