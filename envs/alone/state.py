"""Alone behind the common `State` interface."""

from __future__ import annotations

from typing import Any, cast, final

from mypy_extensions import i64

from xenogym.envs.alone.analysis import potential, shortlist
from xenogym.envs.alone.analysis.analysis import Analysis
from xenogym.envs.alone.analysis.card_values import CardValues
from xenogym.envs.alone.analysis.evil_analysis import EvilAnalysis
from xenogym.envs.alone.analysis.hero_analysis import HeroAnalysis
from xenogym.envs.alone.analysis.routes import HeroCache
from xenogym.envs.alone.display import action_kinds, board_text, scene, words
from xenogym.envs.alone.encoding import board, cells, features, observation
from xenogym.envs.alone.encoding.board import BoardEncoder
from xenogym.envs.alone.encoding.sheet import Sheet
from xenogym.envs.alone.inference import resample
from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.components import FIRST_EVIL_SEAT, HERO_SEAT
from xenogym.envs.alone.rules import apply, ending, invariants, legal, sequence
from xenogym.envs.alone.rules.knowledge import EvilKnowledge, Knowledge
from xenogym.envs.alone.rules.position import Position
from xenogym.envs.core.engine.sides import ALIENS, MARINES
from xenogym.envs.core.engine.state import State
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.core.game import Game
from xenogym.envs.core.parts.position_state import PositionState
from xenogym.envs.core.result import Death, Result
from xenogym.envs.drawing.scene import Scene


@final
class AloneState(PositionState[Position, Knowledge, Analysis]):
    def __init__(self, game: Game, position: Position) -> None:
        super().__init__(game, position, position.rng)
        # These outlast a decision. A clone begins without them, and gets them if it needs them.
        self._card_values: CardValues | None = None
        self._hero_cache: HeroCache | None = None
        self._sheet: Sheet | None = None
        self._board: BoardEncoder | None = None

    # Rules

    def _run(self) -> i64:
        self._legal = sequence.run(self.position)
        return self.position.question().seat

    def _asks_when_forced(self) -> bool:
        return True  # Otherwise the Hero could tell from the pace of play what Evil holds.

    def _legal_actions(self) -> list[int]:
        # A resampled world may wait on a question that its own pieces leave no answer to.
        return legal.legal_actions(self.knowledge(self.to_move)) or [actions.PASS]

    def _apply_action(self, action: int, forced: bool) -> None:
        apply.apply(self.position, action)

    def _starting_side(self, seat: int) -> str:
        return MARINES if seat == HERO_SEAT else ALIENS

    def check_invariants(self) -> None:
        invariants.check(self.position)

    # What a seat knows

    def _new_knowledge(self, seat: i64) -> Knowledge:
        return self.position.knowledge(seat)

    def _new_analysis(self, known: Knowledge) -> Analysis:
        if isinstance(known, EvilKnowledge):
            if self._card_values is None:
                self._card_values = cast(CardValues, cast(Any, self.game).card_values)
            return EvilAnalysis(known, self._card_values)
        if self._hero_cache is None:
            self._hero_cache = HeroCache()
        return HeroAnalysis(known, self._hero_cache)

    def _write_context(self, seat: int, writer: ObservationWriter) -> None:
        if self._sheet is None or not self._sheet.holds_for(self.position.public):
            self._sheet = Sheet(self.position.public)
        observation.write_context(self.knowledge(seat), self._sheet, writer)
        if writer.derives:
            observation.write_derived(self.analysis(seat), writer)

    def _write_board(self, seat: int, writer: ObservationWriter) -> None:
        board.write_cards_and_tokens(self.knowledge(seat), writer)
        if writer.derives:
            self._board_encoder().write_wide_maps(self.analysis(seat), writer)

    def _board_cells(self, actions: list[int]) -> list[int]:
        return cells.board_cells(self.knowledge(self.to_move), actions)

    def _write_evidence(self, seat: int, writer: ObservationWriter) -> None:
        self._board_encoder().write_evidence(self.knowledge(seat), writer)

    def _board_encoder(self) -> BoardEncoder:
        if self._board is None:
            self._board = BoardEncoder()
        return self._board

    def _write_features(self, actions: list[int], writer: ObservationWriter) -> None:
        features.write_features(self.analysis(self.to_move), actions, writer)

    def _shortlist(self) -> list[int]:
        return shortlist.shortlist(self.analysis(self.to_move), self._choices())

    def _shortlist_under(self, rules_version: int) -> list[int]:
        return shortlist.under_rules_1(self.analysis(self.to_move), self._choices())

    def _potential(self, seat: int) -> float:
        return potential.potential(self.position.public, seat)

    # Words and pictures

    def _prompt(self) -> str:
        return words.prompt(self.knowledge(self.to_move))

    def _describe(self, action: int) -> str:
        return words.action_name(self.analysis(self.to_move), action)

    def _action_kinds(self, action: int) -> list[str]:
        return action_kinds.kinds_of(self.knowledge(self.to_move), action)

    def _events(self, seat: int) -> list[str]:
        return words.events(self.knowledge(seat), self.position.log.seen_by(seat).entries())

    def _board_text(self, seat: int) -> str:
        return board_text.board_text(self.knowledge(seat))

    def _scene(self, seat: int) -> Scene:
        return scene.scene(self.analysis(seat), self._choices() if seat == self.to_move else [])

    def open_scene(self) -> Scene:
        """The first Evil seat's picture, with the hands of its team-mates."""
        hands = self.position.secrets.piles.hands
        team_mates = {seat: hands[seat] for seat in range(FIRST_EVIL_SEAT + 1, len(hands))}
        return scene.scene(self.analysis(FIRST_EVIL_SEAT), [], team_mates)

    # Other worlds

    def _duplicate(self) -> State:
        return AloneState(self.game, self.position.clone())

    def _resample(self, seat: int) -> None:
        resample.resample(self.position, seat)
        self.to_move = self.position.question().seat

    # The end

    def _marines_outcome(self) -> str:
        return ending.hero_outcome(self.position.public)

    def _marines_reward(self) -> float:
        return ending.hero_reward(self.position.public)

    def _result(self) -> Result:
        return ending.result(self.position.public)

    def _deaths(self) -> list[Death]:
        return ending.deaths(self.position.public)
