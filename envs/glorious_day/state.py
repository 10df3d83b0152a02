"""Another Glorious Day behind the common `State` interface."""

from __future__ import annotations

from typing import Any, Final, final

from xenogym.envs.core.engine.sentinels import NOBODY
from xenogym.envs.core.engine.sides import ALIENS, LOSS, MARINES, WIN
from xenogym.envs.core.engine.state import State
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.core.game import Game
from xenogym.envs.core.result import Death, Result
from xenogym.envs.drawing.scene import Scene
from xenogym.envs.glorious_day.analysis.shortlist import shortlist
from xenogym.envs.glorious_day.display import scene, words
from xenogym.envs.glorious_day.display.board_text import board_text
from xenogym.envs.glorious_day.encoding import observation
from xenogym.envs.glorious_day.encoding.features import write_features
from xenogym.envs.glorious_day.inference.resample import redraw
from xenogym.envs.glorious_day.model.components import NAMES, Status
from xenogym.envs.glorious_day.rules import ending, invariants, sequence
from xenogym.envs.glorious_day.rules.apply import decide
from xenogym.envs.glorious_day.rules.knowledge import SPECTATOR, Knowledge
from xenogym.envs.glorious_day.rules.legal import depends_on_a_hand, legal_actions
from xenogym.envs.glorious_day.rules.position import Play

PLENTY: Final = 40.0  # endurance cards


@final
class GloriousDayState(State):
    def __init__(self, game: Game, play: Play) -> None:
        super().__init__(game, play.rng)
        self.play = play
        self._deciding: Knowledge | None = None

    def knowledge(self, seat: int) -> Knowledge:
        if seat != self.to_move:
            return Knowledge(self.play, seat)
        if self._deciding is None:
            self._deciding = Knowledge(self.play, seat)
        return self._deciding

    def settle(self) -> None:
        """Play on, forced decisions included, until a seat may have a real choice."""
        play = self.play
        sequence.run(play)
        while not play.over:
            known = Knowledge(play, play.turn.seat)
            legal = legal_actions(known)
            if len(legal) > 1 or depends_on_a_hand(known):
                self.to_move, self._legal, self._deciding = known.seat, legal, known
                return
            decide(known, legal[0], forced=True)
            sequence.run(play)
        self.to_move, self._legal, self._deciding = NOBODY, [], None

    def _legal_actions(self) -> list[int]:
        return legal_actions(self.knowledge(self.to_move))

    def _apply(self, action: int) -> None:
        decide(self.knowledge(self.to_move), action)
        self.settle()

    def _describe(self, action: int) -> str:
        return words.action_name(self.knowledge(self.to_move), action)

    def _starting_side(self, seat: int) -> str:
        return ALIENS if seat == self.play.rules.hive_seat else MARINES

    def _write_context(self, seat: int, writer: ObservationWriter) -> None:
        observation.write_context(self.knowledge(seat), writer)

    def _write_board(self, seat: int, writer: ObservationWriter) -> None:
        observation.write_board(self.knowledge(seat), writer)

    def _write_features(self, actions: list[int], writer: ObservationWriter) -> None:
        write_features(self.knowledge(self.to_move), actions, writer)

    def _shortlist(self) -> list[int]:
        return shortlist(self.knowledge(self.to_move), self._choices())

    def _potential(self, seat: int) -> float:
        """The squad's lives, with those who are down at half, and its endurance."""
        play = self.play
        lives = float(sum(one.is_in_play() for one in play.characters))
        lives -= 0.5 * float(sum(one.status is Status.DOWN for one in play.characters))
        cards = float(play.piles.endurance() + play.piles.deck_size()) / (2.0 * PLENTY)
        standing = 1.6 * lives / float(len(NAMES)) + 0.4 * min(cards, 1.0) - 1.0
        return -standing if seat == play.rules.hive_seat else standing

    def _events(self, seat: int) -> list[str]:
        return words.events(self.knowledge(seat))

    def _board_text(self, seat: int) -> str:
        return board_text(self.knowledge(seat))

    def _scene(self, seat: int) -> Scene:
        return scene.scene(self.knowledge(seat))

    def open_scene(self) -> Scene:
        return scene.scene(Knowledge(self.play, SPECTATOR))

    def _prompt(self) -> str:
        return words.question(self.knowledge(self.to_move))

    def _duplicate(self) -> State:
        return GloriousDayState(self.game, self.play.clone())

    def _redraw_secrets(self, seat: int) -> None:
        redraw(Knowledge(self.play, seat))
        self._deciding = None

    def _outcomes(self) -> list[str]:
        won = ending.marines_won(self.play)
        hive = self.play.rules.hive_seat
        return [WIN if won != (seat == hive) else LOSS for seat in range(len(self._decisions))]

    def _returns(self) -> list[float]:
        reward, hive = ending.marines_reward(self.play), self.play.rules.hive_seat
        return [-reward if seat == hive else reward for seat in range(len(self._decisions))]

    def _result(self) -> Result:
        return ending.result(self.play)

    def _deaths(self) -> list[Death]:
        return ending.deaths(self.play)

    def check_invariants(self) -> None:
        invariants.check(self.play)

    def __reduce__(self) -> tuple[Any, ...]:
        # What was worked out for this decision is left behind.
        progress = {
            "to_move": self.to_move,
            "_decisions": self._decisions,
            "_applied": self._applied,
        }
        return GloriousDayState, (self.game, self.play), progress
