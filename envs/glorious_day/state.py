"""Another Glorious Day behind the common `State` interface."""

from __future__ import annotations

from typing import Protocol, cast, final

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import SPECTATOR
from xenogym.envs.core.engine.sides import ALIENS, LOSS, MARINES, WIN
from xenogym.envs.core.engine.state import State
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.core.game import Game
from xenogym.envs.core.parts.position_state import PositionState
from xenogym.envs.core.result import Death, Result
from xenogym.envs.drawing.scene import Scene
from xenogym.envs.glorious_day.analysis.analysis import Analysis
from xenogym.envs.glorious_day.analysis.potential import potential
from xenogym.envs.glorious_day.analysis.shortlist import for_first_rules, shortlist
from xenogym.envs.glorious_day.display import kinds, words
from xenogym.envs.glorious_day.display.board_text import board_text
from xenogym.envs.glorious_day.display.scene import scene
from xenogym.envs.glorious_day.encoding import cells, evidence, features, layouts, observation
from xenogym.envs.glorious_day.encoding.encoders import Encoders
from xenogym.envs.glorious_day.encoding.evidence_layouts import EVIDENCE
from xenogym.envs.glorious_day.inference.resample import resample
from xenogym.envs.glorious_day.rules import ending, invariants, sequence
from xenogym.envs.glorious_day.rules.apply import apply
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.legal import depends_on_a_hand, legal_actions
from xenogym.envs.glorious_day.rules.position import Position
from xenogym.envs.glorious_day.rules.queries.progress import marines_won


class HasEncoders(Protocol):
    encoders: Encoders


@final
class GloriousDayState(PositionState[Position, Knowledge, Analysis]):
    def __init__(self, game: Game, position: Position) -> None:
        super().__init__(game, position, position.rng)
        self._encoders = cast(HasEncoders, game).encoders

    def _duplicate(self) -> State:
        return GloriousDayState(self.game, self.position.clone())

    # The rules

    def _run(self) -> i64:
        return sequence.run(self.position)

    def _legal_actions(self) -> list[int]:
        return legal_actions(self.knowledge(self.to_move))

    def _asks_when_forced(self) -> bool:
        return depends_on_a_hand(self.position.public.turn.prompt)

    def _apply_action(self, action: int, forced: bool) -> None:
        apply(self.position, self.knowledge(self.to_move), action, forced)

    def _starting_side(self, seat: int) -> str:
        return ALIENS if seat == self.position.variant.hive_seat else MARINES

    def _marines_outcome(self) -> str:
        return WIN if marines_won(self.position.public) else LOSS

    def _marines_reward(self) -> float:
        return ending.marines_reward(self.position)

    def _result(self) -> Result:
        return ending.result(self.position)

    def _deaths(self) -> list[Death]:
        return ending.deaths(self.position)

    def check_invariants(self) -> None:
        invariants.check(self.position)

    # What a seat knows

    def _new_knowledge(self, seat: i64) -> Knowledge:
        return self.position.knowledge(seat)

    def _new_analysis(self, known: Knowledge) -> Analysis:
        return Analysis(known)

    def _resample(self, seat: int) -> None:
        resample(self.position, seat)

    def _shortlist(self) -> list[int]:
        return shortlist(self.analysis(self.to_move), self._choices())

    def _shortlist_under(self, rules_version: int) -> list[int]:
        return for_first_rules(self.knowledge(self.to_move), self._shortlist())

    def _potential(self, seat: int) -> float:
        return potential(self.knowledge(seat))

    # As numbers

    def _write_context(self, seat: int, writer: ObservationWriter) -> None:
        observation.write_context(self.analysis(seat), writer)

    def _write_board(self, seat: int, writer: ObservationWriter) -> None:
        analysis, encoders = self.analysis(seat), self._encoders
        known = analysis.known
        observation.write_board(analysis, encoders.maps[known.public.mission.index], writer)
        if known.variant.more_kinds:
            writer.next_row(layouts.BOARD)
            observation.write_more_cards(known, encoders.more_cards.pieces[0], writer)

    def _board_cells(self, actions: list[int]) -> list[int]:
        return cells.board_cells(self.knowledge(self.to_move), actions)

    def _write_evidence(self, seat: int, writer: ObservationWriter) -> None:
        known, encoders = self.knowledge(seat), self._encoders
        evidence.write_evidence(known, encoders.maps[known.public.mission.index], writer)
        writer.next_row(EVIDENCE)
        seen = self.position.secrets.seen_cards()
        evidence.write_cards(known.public, seen, encoders.card_evidence, writer)

    def _write_features(self, actions: list[int], writer: ObservationWriter) -> None:
        features.write_features(self.analysis(self.to_move), self._encoders.cards, actions, writer)

    # As words and pictures

    def _prompt(self) -> str:
        return words.prompt(self.knowledge(self.to_move))

    def _describe(self, action: int) -> str:
        return words.action_name(self.knowledge(self.to_move), action)

    def _action_kinds(self, action: int) -> list[str]:
        return kinds.kinds_of(self.knowledge(self.to_move), action)

    def _events(self, seat: int) -> list[str]:
        return words.events(self.knowledge(seat), self.position.log.seen_by(seat).entries())

    def _board_text(self, seat: int) -> str:
        return board_text(self.knowledge(seat))

    def _scene(self, seat: int) -> Scene:
        return scene(self.knowledge(seat), self.position.log.seen_by(seat).entries())

    def open_scene(self) -> Scene:
        return self._scene(SPECTATOR)
