"""A battle behind the common `State` interface."""

from __future__ import annotations

from typing import final

from xenogym.envs.aliens1989.analysis.potential import potential
from xenogym.envs.aliens1989.display import panel, scene, words
from xenogym.envs.aliens1989.encoding import expansion_observation, observation
from xenogym.envs.aliens1989.encoding.features import write_features
from xenogym.envs.aliens1989.rules import ending, fog, invariants, sequence
from xenogym.envs.aliens1989.rules.apply import play
from xenogym.envs.aliens1989.rules.knowledge import SPECTATOR, Knowledge
from xenogym.envs.aliens1989.rules.legal import legal_actions, shortlist
from xenogym.envs.aliens1989.rules.position import Battle
from xenogym.envs.core.engine.sentinels import NOBODY
from xenogym.envs.core.engine.sides import ALIENS, MARINES, MIRRORED
from xenogym.envs.core.engine.state import State
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.core.game import Game
from xenogym.envs.core.result import Death, Result
from xenogym.envs.drawing.scene import Scene


@final
class BattleState(State):
    def __init__(self, game: Game, battle: Battle) -> None:
        super().__init__(game, battle.rng)
        self.battle = battle

    def knowledge(self, seat: int) -> Knowledge:
        return Knowledge(self.battle, seat)

    def settle(self) -> None:
        """Play on, forced decisions included, until a seat has a real choice."""
        battle = self.battle
        sequence.run(battle)
        while not battle.over:
            seat = battle.deciding_seat()
            if battle.rules.fog:
                fog.look(battle, seat)
            known = self.knowledge(seat)
            legal = legal_actions(known)
            if len(legal) != 1:
                self.to_move, self._legal = seat, legal
                return
            play(known, legal[0])
            sequence.run(battle)
        self.to_move, self._legal = NOBODY, []

    def _legal_actions(self) -> list[int]:
        return legal_actions(self.knowledge(self.to_move))

    def _shortlist(self) -> list[int]:
        return shortlist(self._choices())

    def _apply(self, action: int) -> None:
        play(self.knowledge(self.to_move), action)
        self.settle()

    def _describe(self, action: int) -> str:
        return words.action_name(self.knowledge(self.to_move), action)

    def _starting_side(self, seat: int) -> str:
        return ALIENS if seat == self.battle.rules.alien_seat else MARINES

    def _write_context(self, seat: int, writer: ObservationWriter) -> None:
        observation.write_context(self.knowledge(seat), writer)

    def _write_board(self, seat: int, writer: ObservationWriter) -> None:
        known = self.knowledge(seat)
        observation.write_board(known, writer)
        if known.rules.expanded:
            writer.next_row(observation.BOARD)
            expansion_observation.write_board(known, writer)

    def _write_features(self, actions: list[int], writer: ObservationWriter) -> None:
        write_features(self.knowledge(self.to_move), actions, writer)

    def _potential(self, seat: int) -> float:
        return potential(self.knowledge(seat))

    def _events(self, seat: int) -> list[str]:
        return words.events(self.knowledge(seat))

    def _board_text(self, seat: int) -> str:
        return scene.board_text(self.knowledge(seat))

    def _scene(self, seat: int) -> Scene:
        return scene.scene(self.knowledge(seat))

    def open_scene(self) -> Scene:
        return scene.scene(Knowledge(self.battle, SPECTATOR))

    def _prompt(self) -> str:
        return panel.question(self.knowledge(self.to_move))

    def _duplicate(self) -> State:
        return BattleState(self.game, self.battle.clone())

    def _redraw_secrets(self, seat: int) -> None:
        """Without fog of war the only secret is the dice, which are already new."""
        if self.battle.rules.fog:
            fog.redraw(self.knowledge(seat))
            self.to_move = NOBODY if self.battle.over else self.battle.deciding_seat()

    def _outcomes(self) -> list[str]:
        outcome, rules = ending.marines_outcome(self.battle), self.battle.rules
        return [outcome] * rules.marine_seats + [MIRRORED[outcome]] * self._alien_seats()

    def _returns(self) -> list[float]:
        reward, rules = ending.marines_reward(self.battle), self.battle.rules
        return [reward] * rules.marine_seats + [0.0 - reward] * self._alien_seats()

    def _alien_seats(self) -> int:
        return len(self._decisions) - self.battle.rules.marine_seats

    def _result(self) -> Result:
        return ending.result(self.battle)

    def _deaths(self) -> list[Death]:
        return ending.deaths(self.battle)

    def check_invariants(self) -> None:
        invariants.check(self.battle)
