"""A battle behind the common `State` interface."""

from __future__ import annotations

from typing import Protocol, cast, final

from mypy_extensions import i64

from xenogym.envs.aliens1989.analysis.analysis import Analysis
from xenogym.envs.aliens1989.analysis.potential import potential
from xenogym.envs.aliens1989.analysis.shortlist import shortlist, under_first_rules
from xenogym.envs.aliens1989.display import board_text, kinds, scene, words
from xenogym.envs.aliens1989.encoding import board, cells, evidence, features, observation, window
from xenogym.envs.aliens1989.inference.resample import resample
from xenogym.envs.aliens1989.rules import ending, invariants, sequence
from xenogym.envs.aliens1989.rules.apply import apply
from xenogym.envs.aliens1989.rules.events import Event
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.legal import legal_actions
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.core.engine.sentinels import SPECTATOR
from xenogym.envs.core.engine.sides import ALIENS, MARINES
from xenogym.envs.core.engine.state import State
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.core.game import Game
from xenogym.envs.core.parts.position_state import PositionState
from xenogym.envs.core.result import Death, Result
from xenogym.envs.drawing.scene import Scene


class ChartedGame(Protocol):
    """The game keeps these, so that all its states share them."""

    chart: evidence.Chart
    windows: window.Windows


@final
class BattleState(PositionState[Position, Knowledge, Analysis]):
    def __init__(self, game: Game, position: Position) -> None:
        super().__init__(game, position, position.rng)
        self._chart: evidence.Chart | None = None
        self._windows: window.Windows | None = None

    def _new_knowledge(self, seat: i64) -> Knowledge:
        return self.position.knowledge(seat)

    def _new_analysis(self, known: Knowledge) -> Analysis:
        return Analysis(known)

    def _drop_analysis(self) -> None:
        """The knowledge goes too, since few actions need it and it would crowd the CPU's cache."""
        self._knowledge = self._analysis = None

    def _run(self) -> i64:
        return sequence.run(self.position)

    def _legal_actions(self) -> list[int]:
        return legal_actions(self.knowledge(self.to_move))

    def _shortlist(self) -> list[int]:
        return shortlist(self._choices())

    def _shortlist_under(self, rules_version: int) -> list[int]:
        return under_first_rules(self.analysis(self.to_move), self._shortlist())

    def _apply_action(self, action: int, forced: bool) -> None:
        apply(self.position, self._knowledge, action)

    def _resample(self, seat: int) -> None:
        resample(self.position, seat)
        self.to_move = self.position.deciding_seat()

    def _duplicate(self) -> State:
        return BattleState(self.game, self.position.clone())

    def _starting_side(self, seat: int) -> str:
        return ALIENS if seat == self.position.variant.alien_seat else MARINES

    def _write_context(self, seat: int, writer: ObservationWriter) -> None:
        observation.write_context(self.analysis(seat), writer)

    def _write_board(self, seat: int, writer: ObservationWriter) -> None:
        if self._windows is None:
            self._windows = cast(ChartedGame, self.game).windows
        board.write_board(self.analysis(seat), self._windows, writer)

    def _board_cells(self, actions: list[int]) -> list[int]:
        analysis = self.analysis(self.to_move)
        frame = cast(ChartedGame, self.game).windows.on_focus(analysis.known).frame
        return cells.board_cells(analysis, frame, actions)

    def _write_evidence(self, seat: int, writer: ObservationWriter) -> None:
        if self._chart is None:
            self._chart = cast(ChartedGame, self.game).chart
        evidence.write_evidence(self.knowledge(seat), self._chart, writer)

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
        # The map shows every piece. The log is that of an extra seat on the Marines' side, which
        # is told of nobody's contacts.
        onlooker = self.position.variant.marine_seats + 1
        return scene.scene(self.position.knowledge(SPECTATOR), self._seen_by(onlooker))

    def _seen_by(self, seat: int) -> list[Event]:
        return self.position.log.seen_by(seat)

    def _marines_outcome(self) -> str:
        return ending.marines_outcome(self.position)

    def _marines_reward(self) -> float:
        return ending.marines_reward(self.position)

    def _result(self) -> Result:
        return ending.result(self.position)

    def _deaths(self) -> list[Death]:
        return ending.deaths(self.position)

    def check_invariants(self) -> None:
        invariants.check(self.position)
