"""Alone behind the common `State` interface."""

from __future__ import annotations

from typing import Any, Final, final

from xenogym.envs.alone.analysis.shortlist import shortlist
from xenogym.envs.alone.display import action_names, board_text, scene, words
from xenogym.envs.alone.encoding import evil_features, hero_features, observation, planes
from xenogym.envs.alone.encoding.layouts import FEATURES
from xenogym.envs.alone.inference import resample
from xenogym.envs.alone.model.components import HERO_SEAT, TRACK
from xenogym.envs.alone.rules import ending, invariants, sequence
from xenogym.envs.alone.rules.knowledge import Knowledge, Surveyor
from xenogym.envs.alone.rules.position import Play
from xenogym.envs.core.engine.sentinels import NOBODY
from xenogym.envs.core.engine.sides import ALIENS, DRAW, LOSS, MARINES, WIN
from xenogym.envs.core.engine.state import State
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.core.game import Game
from xenogym.envs.core.result import Death, Result
from xenogym.envs.drawing.scene import Scene

HALFWAY: Final = 0.4  # the potential of starting the final mission


@final
class AloneState(State):
    def __init__(self, game: Game, play: Play) -> None:
        super().__init__(game, play.dice)
        self.play = play
        self._surveyor = Surveyor()
        self._deciding: Knowledge | None = None

    def knowledge(self, seat: int) -> Knowledge:
        if seat != self.to_move:
            return Knowledge(self.play, seat, self._surveyor)
        if self._deciding is None:
            self._deciding = Knowledge(self.play, seat, self._surveyor)
        return self._deciding

    def settle(self) -> None:
        self._legal, self._deciding = sequence.run(self.play), None
        self.to_move = self.play.agenda[-1].seat if self.play.agenda else NOBODY

    def _legal_actions(self) -> list[int]:
        return sequence.choices_or_pass(self.play)

    def _apply(self, action: int) -> None:
        sequence.decide(self.play, action)
        self.settle()

    def _describe(self, action: int) -> str:
        return action_names.name(self.knowledge(self.to_move), action)

    def _starting_side(self, seat: int) -> str:
        return MARINES if seat == HERO_SEAT else ALIENS

    def _write_context(self, seat: int, writer: ObservationWriter) -> None:
        observation.write_context(self.knowledge(seat), writer)

    def _write_board(self, seat: int, writer: ObservationWriter) -> None:
        planes.write_board(self.knowledge(seat), writer)

    def _write_features(self, actions: list[int], writer: ObservationWriter) -> None:
        known = self.knowledge(self.to_move)
        if not known.is_hero:
            evil_features.write_rows(known, actions, writer)
            return
        for action in actions:
            hero_features.write_row(known, action, writer)
            writer.next_row(FEATURES)

    def _shortlist(self) -> list[int]:
        return shortlist(self.knowledge(self.to_move), self._choices())

    def _potential(self, seat: int) -> float:
        """The Hero's two tracks, and whether the final mission has started."""
        health = float(self.play.hero.health()) / float(2 * TRACK)
        standing = (2.0 - HALFWAY) * health + HALFWAY * float(self.play.progress.final_started) - 1
        return standing if seat == HERO_SEAT else -standing

    def _events(self, seat: int) -> list[str]:
        return words.events(self.knowledge(seat))

    def _board_text(self, seat: int) -> str:
        return board_text.board_text(self.knowledge(seat))

    def _scene(self, seat: int) -> Scene:
        return scene.scene(self.knowledge(seat), self._choices() if seat == self.to_move else [])

    def open_scene(self) -> Scene:
        evil = [self.knowledge(seat) for seat in range(HERO_SEAT + 1, len(self._decisions))]
        return scene.scene(evil[0], [], evil[1:])

    def _prompt(self) -> str:
        return action_names.question(self.knowledge(self.to_move))

    def _duplicate(self) -> State:
        return AloneState(self.game, self.play.clone())

    def _redraw_secrets(self, seat: int) -> None:
        resample.redraw(self.play, seat)
        self.to_move = self.play.agenda[-1].seat if self.play.agenda else NOBODY
        self._deciding = None

    def _returns(self) -> list[float]:
        reward = ending.hero_reward(self.play)
        return [reward] + [0.0 - reward] * self.play.rules.evil_seats

    def _outcomes(self) -> list[str]:
        return [WIN if one > 0.0 else LOSS if one < 0.0 else DRAW for one in self._returns()]

    def _result(self) -> Result:
        return ending.result(self.play)

    def _deaths(self) -> list[Death]:
        return ending.deaths(self.play)

    def check_invariants(self) -> None:
        invariants.check(self.play)

    def __reduce__(self) -> tuple[Any, ...]:
        # What was worked out for this decision is left behind.
        counts = {"to_move": self.to_move, "_decisions": self._decisions, "_applied": self._applied}
        return AloneState, (self.game, self.play), counts
