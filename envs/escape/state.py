"""Escape behind the common `State` interface."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, final

from xenogym.envs.core.engine.sentinels import NOBODY
from xenogym.envs.core.engine.sides import ALIENS, MARINES
from xenogym.envs.core.engine.state import State
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.core.result import Death, Result
from xenogym.envs.drawing.scene import Scene
from xenogym.envs.escape.analysis import potential
from xenogym.envs.escape.display import scene, words
from xenogym.envs.escape.display.board_text import board_text
from xenogym.envs.escape.encoding import features
from xenogym.envs.escape.encoding.observation import BoardEncoder, write_context
from xenogym.envs.escape.inference.belief_filter import Tracker
from xenogym.envs.escape.inference.resample import imagine_ship
from xenogym.envs.escape.model.components import Character
from xenogym.envs.escape.rules import ending, invariants, sequence
from xenogym.envs.escape.rules.knowledge import Knowledge
from xenogym.envs.escape.rules.legal import legal_actions
from xenogym.envs.escape.rules.position import Ship

if TYPE_CHECKING:
    from xenogym.envs.escape.game import Escape


@final
class EscapeState(State):
    def __init__(self, game: Escape, ship: Ship, tracker: Tracker) -> None:
        super().__init__(game, ship.rng)
        self.ship = ship
        self._escape = game
        self._board: BoardEncoder = game.planes
        self._tracker = tracker
        self._known: Knowledge | None = None

    def knowledge(self, seat: int) -> Knowledge:
        if self._known is None or self._known.seat != seat:
            ship = self.ship
            self._known = Knowledge(
                ship.rules, ship.public, self._tracker, seat, ship.players[seat]
            )
        return self._known

    def _legal_actions(self) -> list[int]:
        return legal_actions(self.knowledge(self.to_move))

    def _apply(self, action: int) -> None:
        sequence.play(self.ship, action)
        public = self.ship.public
        self.to_move = public.turn if public.ending is None else NOBODY

    def _describe(self, action: int) -> str:
        return words.action_name(self.knowledge(self.to_move), action)

    def _prompt(self) -> str:
        return words.PROMPTS[self.ship.public.phase]

    def _side(self, seat: int) -> str:
        return MARINES if self.ship.players[seat].human else ALIENS

    def _starting_side(self, seat: int) -> str:
        return ALIENS if self.ship.players[seat].character is Character.ALIEN else MARINES

    def _write_context(self, seat: int, writer: ObservationWriter) -> None:
        write_context(self.knowledge(seat), writer)

    def _write_board(self, seat: int, writer: ObservationWriter) -> None:
        self._board.write(self.knowledge(seat), writer)

    def _write_features(self, actions: list[int], writer: ObservationWriter) -> None:
        features.write_features(self.knowledge(self.to_move), actions, writer)

    def _potential(self, seat: int) -> float:
        return potential.potential(self.knowledge(seat))

    def _shortlist(self) -> list[int]:
        return features.shortlist(self.knowledge(self.to_move), self._choices())

    def _events(self, seat: int) -> list[str]:
        return words.events(self.knowledge(seat))

    def _board_text(self, seat: int) -> str:
        return board_text(self.knowledge(seat))

    def _scene(self, seat: int) -> Scene:
        return scene.scene(self.knowledge(seat))

    def open_scene(self) -> Scene:
        return scene.open_scene([self.knowledge(seat) for seat in range(len(self.ship.players))])

    def _duplicate(self) -> State:
        return EscapeState(self._escape, self.ship.clone(), self._tracker.clone())

    def _redraw_secrets(self, seat: int) -> None:
        self.ship = imagine_ship(self.knowledge(seat), self.rng)
        self._known = None

    def _outcomes(self) -> list[str]:
        ship = self.ship
        return [
            ending.outcome(ship.rules, ship.public, seat, player.character)
            for seat, player in enumerate(ship.players)
        ]

    def _returns(self) -> list[float]:
        ship = self.ship
        return [
            ending.reward(ship.rules, ship.public, seat, player.character)
            for seat, player in enumerate(ship.players)
        ]

    def _result(self) -> Result:
        return ending.result(self.ship.rules, self.ship.public)

    def _deaths(self) -> list[Death]:
        return ending.deaths(self.ship.rules, self.ship.public)

    def check_invariants(self) -> None:
        invariants.check(self.ship, self._tracker)

    def __reduce__(self) -> tuple[Any, ...]:
        # The rules' tables and the beliefs are left out, since both can be worked out again.
        ship = self.ship
        parts = (ship.rng, ship.public, ship.players, ship.sector_deck, ship.item_deck)
        progress = {
            "to_move": self.to_move,
            "_decisions": self._decisions,
            "_applied": self._applied,
        }
        return _restore, (self._escape, *parts), progress


def _restore(game: Escape, *parts: Any) -> EscapeState:
    return EscapeState(game, Ship(game.rules, *parts), Tracker(game.rules))
