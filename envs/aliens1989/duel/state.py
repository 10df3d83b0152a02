"""The duel behind the common `State` interface."""

from __future__ import annotations

from typing import Final, final

from xenogym.envs.aliens1989.duel.display import scene
from xenogym.envs.aliens1989.duel.rules.position import UNCHOSEN, Duel, Stage
from xenogym.envs.aliens1989.encoding import layouts
from xenogym.envs.aliens1989.model.actions import ALIEN_PICK, END, PICK, STEP
from xenogym.envs.aliens1989.model.components import NOWHERE, Control
from xenogym.envs.core.engine.layout import Layout
from xenogym.envs.core.engine.sentinels import NOBODY
from xenogym.envs.core.engine.sides import ALIENS, LOSS, MARINES, WIN
from xenogym.envs.core.engine.state import State
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.core.game import Game
from xenogym.envs.core.result import Death, Result
from xenogym.envs.drawing.scene import Scene

QUEEN: Final = 1  # her seat

BOARD: Final = Layout()
SQUARES: Final = BOARD.add("squares", "Ripley's square, and the Queen's.", shape=(2, 8, 8))


@final
class DuelState(State):
    def __init__(self, game: Game, duel: Duel) -> None:
        super().__init__(game, duel.rng)
        self.duel = duel

    def settle(self) -> None:
        """Play the forced decisions, and find who decides next."""
        duel = self.duel
        while not duel.ending and len(duel.legal_actions()) == 1:
            duel.play(duel.legal_actions()[0])
        self.to_move = NOBODY if duel.ending else int(duel.queen_decides())

    def _legal_actions(self) -> list[int]:
        return self.duel.legal_actions()

    def _apply(self, action: int) -> None:
        self.duel.play(action)
        self.settle()

    def _describe(self, action: int) -> str:
        return scene.action_name(self.duel, action)

    def _starting_side(self, seat: int) -> str:
        return ALIENS if seat == QUEEN else MARINES

    def _write_context(self, seat: int, writer: ObservationWriter) -> None:
        duel, rules = self.duel, self.duel.rules
        writer.flag(layouts.IS_ALIEN, seat == QUEEN)
        writer.flag(layouts.MAP, index=3)
        writer.flag(layouts.OPTIONS, rules.control is Control.TOURNAMENT, 0)
        writer.flag(layouts.OPTIONS, rules.control is Control.HIVE, 1)
        writer.count(layouts.TURN, duel.turn)
        facts = [duel.wounded, duel.airlock_open, duel.stunned, duel.off_balance, bool(duel.strike)]
        for place, fact in enumerate(facts):
            writer.flag(layouts.DUEL, fact, place)
        writer.count(layouts.DUEL_PLACES, rules.to_airlock(duel.ripley), 0)
        writer.count(layouts.DUEL_PLACES, rules.grid.range(duel.ripley, duel.queen), 1)
        writer.count(layouts.DUEL_PENALTY, rules.penalty(duel.turn, duel.wounded))
        writer.flag(layouts.DUEL_MANOEUVRE, duel.stage is Stage.QUEEN, duel.manoeuvre)
        writer.flag(layouts.DUEL_TACTIC, seat == QUEEN and duel.tactic != UNCHOSEN, duel.tactic)

    def _write_board(self, seat: int, writer: ObservationWriter) -> None:
        width = self.duel.rules.grid.width
        for plane, square in enumerate([self.duel.ripley, self.duel.queen]):
            writer.flag(SQUARES, index=64 * plane + square // width * 8 + square % width)

    def _write_features(self, actions: list[int], writer: ObservationWriter) -> None:
        for action in actions:
            self._write_row(action, writer)
            writer.next_row(layouts.FEATURES)

    def _write_row(self, action: int, writer: ObservationWriter) -> None:
        duel, rules = self.duel, self.duel.rules
        ripley, queen = duel.ripley, duel.queen
        if duel.stage is Stage.TACTIC:
            writer.flag(layouts.TACTIC, index=action - ALIEN_PICK)
        elif duel.stage is Stage.QUEEN:
            queen = rules.queen_squares(ripley, queen)[action - ALIEN_PICK]
            writer.flag(layouts.PICKS)
        elif action >= PICK:
            writer.flag(layouts.MANOEUVRE, index=action - PICK)
        elif action == END:
            writer.flag(layouts.ENDS)
        else:
            ripley = rules.grid.steps[ripley][action - STEP]
            writer.flag(layouts.STEPS)
        writer.count(layouts.TO_AIRLOCK, rules.to_airlock(ripley))
        writer.count(layouts.GAP, rules.grid.range(ripley, queen))
        writer.flag(layouts.CAN_RETREAT, max(rules.retreats(ripley, queen)) != NOWHERE)

    def _potential(self, seat: int) -> float:
        """Ripley does best unhurt and beside an open Airlock."""
        duel = self.duel
        standing = 0.3 * float(duel.airlock_open) - 0.3 * float(duel.wounded)
        standing += 0.3 - 0.1 * float(duel.rules.to_airlock(duel.ripley))
        return -standing if seat == QUEEN else standing

    def _events(self, seat: int) -> list[str]:
        return scene.events(self.duel, seat == QUEEN)

    def _board_text(self, seat: int) -> str:
        return scene.board_text(self.duel)

    def _scene(self, seat: int) -> Scene:
        return scene.scene(self.duel, seat == QUEEN, self.view(seat).legal_actions())

    def open_scene(self) -> Scene:
        return scene.scene(self.duel, True, [])

    def _prompt(self) -> str:
        return scene.QUESTIONS[self.duel.stage]

    def _duplicate(self) -> State:
        return DuelState(self.game, self.duel.clone())

    def _redraw_secrets(self, seat: int) -> None:
        duel = self.duel
        if seat != QUEEN and duel.tactic != UNCHOSEN:
            duel.tactic = self.rng.choice(duel.rules.tactic_by_roll)

    def _outcomes(self) -> list[str]:
        outcomes = [WIN, LOSS] if self.duel.ending == "queen_spaced" else [LOSS, WIN]
        return outcomes[: len(self.game.seats)]

    def _result(self) -> Result:
        return Result(self.duel.ending, self.duel.turn, {"wounded": float(self.duel.wounded)})

    def _deaths(self) -> list[Death]:
        duel = self.duel
        return [Death("queen", duel.turn, duel.ripley)] if duel.ending == "ripley_down" else []

    def check_invariants(self) -> None:
        assert self.duel.ripley != self.duel.queen, "Ripley and the Queen share a square"
