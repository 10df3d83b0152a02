"""XCOM behind the common `State` interface."""

from __future__ import annotations

from typing import Any, final

from xenogym.envs.core.engine.sentinels import NOBODY
from xenogym.envs.core.engine.sides import ALIENS, LOSS, MARINES, WIN
from xenogym.envs.core.engine.state import State
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.core.game import Game
from xenogym.envs.core.result import Result
from xenogym.envs.drawing.scene import Scene
from xenogym.envs.xcom.analysis.potential import standing
from xenogym.envs.xcom.display import board_text, scene, words
from xenogym.envs.xcom.encoding import observation
from xenogym.envs.xcom.encoding.features import write_features
from xenogym.envs.xcom.inference.resample import redraw
from xenogym.envs.xcom.model.components import INVADER
from xenogym.envs.xcom.rules import ending, invariants, sequence, timed_phase
from xenogym.envs.xcom.rules.apply import decide
from xenogym.envs.xcom.rules.knowledge import SPECTATOR, Knowledge
from xenogym.envs.xcom.rules.legal import legal_actions
from xenogym.envs.xcom.rules.position import Play


@final
class XcomState(State):
    def __init__(self, game: Game, play: Play) -> None:
        super().__init__(game, play.rng)
        self.play = play

    def knowledge(self, seat: int) -> Knowledge:
        return Knowledge(self.play, seat)

    def settle(self) -> None:
        """Play on, forced decisions included, until a seat has a real choice."""
        play = self.play
        sequence.run(play)
        while not play.is_over():
            legal = legal_actions(play, play.agenda[-1])
            if len(legal) > 1:
                self.to_move, self._legal = play.agenda[-1].role, legal
                return
            decide(play, legal[0])
            sequence.run(play)
        self.to_move, self._legal = NOBODY, []

    def _legal_actions(self) -> list[int]:
        return legal_actions(self.play, self.play.agenda[-1])

    def _apply(self, action: int) -> None:
        decide(self.play, action)
        self.settle()

    def _seconds_left(self) -> float | None:
        return timed_phase.seconds_left(self.play)

    def _let_time_pass(self, seconds: float) -> None:
        timed_phase.let_time_pass(self.play, seconds)
        self.settle()

    def _describe(self, action: int) -> str:
        return words.action_name(self.knowledge(self.to_move), action)

    def _starting_side(self, seat: int) -> str:
        return ALIENS if seat == INVADER else MARINES

    def _write_context(self, seat: int, writer: ObservationWriter) -> None:
        observation.write_context(self.knowledge(seat), writer)

    def _write_board(self, seat: int, writer: ObservationWriter) -> None:
        observation.write_board(self.knowledge(seat), writer)

    def _write_features(self, actions: list[int], writer: ObservationWriter) -> None:
        write_features(self.knowledge(self.to_move), actions, writer)

    def _potential(self, seat: int) -> float:
        guess = standing(self.knowledge(seat))
        return -guess if seat == INVADER else guess

    def _events(self, seat: int) -> list[str]:
        return [words.sentence(event) for event in self.knowledge(seat).events()]

    def _board_text(self, seat: int) -> str:
        return board_text.board_text(self.knowledge(seat))

    def _scene(self, seat: int) -> Scene:
        legal = self._choices() if seat == self.to_move else []
        return scene.scene(self.knowledge(seat), legal)

    def open_scene(self) -> Scene:
        return scene.scene(self.knowledge(SPECTATOR), [])

    def _prompt(self) -> str:
        return words.request(self.knowledge(self.to_move))

    def _duplicate(self) -> State:
        return XcomState(self.game, self.play.clone())

    def _redraw_secrets(self, seat: int) -> None:
        redraw(self.knowledge(seat))

    def _outcomes(self) -> list[str]:
        won = self.play.cause == ending.WON
        return [WIN if won != (seat == INVADER) else LOSS for seat in range(len(self._decisions))]

    def _result(self) -> Result:
        return ending.result(self.play)

    def check_invariants(self) -> None:
        invariants.check(self.play)

    def __reduce__(self) -> tuple[Any, ...]:
        kept = {name: getattr(self, name) for name in ("to_move", "_decisions", "_applied")}
        return XcomState, (self.game, self.play), kept
