"""The duel solved by working back from the last turn.

It is exact against the Queen of the rules, and against a perfect tournament opponent. Against a
hive it is what Ripley can be sure of: the Queen is taken to guess her manoeuvre every time.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from xenogym.envs.aliens1989.duel.model.variant import (
    DEFEND,
    DROPS_HER,
    MOVE,
    SWEEP,
    TACTICS,
    DuelRules,
)
from xenogym.envs.aliens1989.duel.rules.position import OPEN, UNCHOSEN, Duel, Stage
from xenogym.envs.aliens1989.model.actions import ALIEN_PICK, END, PICK, STEP
from xenogym.envs.aliens1989.model.components import DIE, LAST_TURN, NOWHERE, Control
from xenogym.envs.aliens1989.model.variant import look_up

# Ripley's chance of winning, indexed by [wounded, airlock open, her square, the Queen's square]
Values = NDArray[np.float64]


class TurnValues(NamedTuple):
    """As a turn begins."""

    normal: Values
    stunned: Values
    off_balance: Values


class Solution:
    def __init__(self, rules: DuelRules) -> None:
        self._rules = rules
        squares = range(rules.grid.size)
        pairs = [[(ripley, queen) for queen in squares] for ripley in squares]
        self._moves = np.array([[rules.moves(*pair) for pair in row] for row in pairs])
        self._retreats = np.array([[rules.retreats(*pair) for pair in row] for row in pairs])
        self._adjacent = np.array([[rules.grid.range(*pair) == 1 for pair in row] for row in pairs])
        self._beside_airlock = np.array([rules.to_airlock(one) == 0 for one in squares])
        self._queen_odds = np.zeros((len(squares),) * 3)
        for ripley, queen in (pair for row in pairs for pair in row if pair[0] != pair[1]):
            by_the_rules = rules.control is Control.AUTO
            ends = (rules.straightest if by_the_rules else rules.queen_squares)(ripley, queen)
            self._queen_odds[ripley, queen, ends] = 1 / len(ends)
        self._tactic_odds = np.bincount(rules.tactic_by_roll, minlength=3) / DIE

        self._combat = lru_cache(maxsize=512)(self._work_out_combat)  # for the Queen's choices

        lost = np.zeros((2, 2, len(squares), len(squares)))
        self._after_manoeuvre: dict[int, list[Values]] = {}
        self._turns = {LAST_TURN + 1: TurnValues(lost, lost, lost)}
        for turn in range(LAST_TURN, 0, -1):
            self._turns[turn] = self._solve(turn)

    @property
    def value(self) -> float:
        """Ripley's chance of winning the whole duel with perfect play."""
        ripley, queen = self._rules.starts
        return float(self._turns[1].normal[0, 0, ripley, queen])

    def _solve(self, turn: int) -> TurnValues:
        later = self._turns[turn + 1].normal
        self._after_manoeuvre[turn] = [
            self._queen_moves(turn, one) for one in (SWEEP, DEFEND, MOVE)
        ]
        sweep, defend, move = self._after_manoeuvre[turn]
        standing = np.maximum(sweep, defend)
        stunned = np.maximum(later, self._best_step(later, self._moves))
        beside = self._beside_airlock
        stunned[:, 0, beside] = np.maximum(stunned[:, 0, beside], later[:, 1, beside])
        return TurnValues(
            np.maximum(standing, self._best_step(move, self._moves)), stunned, standing
        )

    def _best_step(self, values: Values, steps: NDArray[np.int64]) -> Values:
        queens = np.arange(len(steps))[None, :, None]
        best: Values = np.where(steps == NOWHERE, 0, values[:, :, steps, queens]).max(axis=-1)
        return best

    def _queen_moves(self, turn: int, manoeuvre: int) -> Values:
        tactics = range(len(TACTICS)) if self._rules.control is Control.HIVE else [UNCHOSEN]
        combats = [self._work_out_combat(turn, manoeuvre, tactic) for tactic in tactics]
        return self._before_her_move(np.min(combats, axis=0))

    def _before_her_move(self, combat: Values) -> Values:
        if self._rules.control is Control.AUTO:
            return np.asarray(np.einsum("rqe,wore->worq", self._queen_odds, combat))
        return np.asarray(np.where(self._queen_odds > 0, combat[:, :, :, None], 1).min(axis=-1))

    def _work_out_combat(self, turn: int, manoeuvre: int, tactic: int) -> Values:
        """Once the Queen has moved."""
        rules, later = self._rules, self._turns[turn + 1]
        tactic_odds = self._tactic_odds if tactic == UNCHOSEN else np.eye(3)[tactic]
        grab = later.normal.copy()
        grab[:, 1, self._beside_airlock] += (
            (DROPS_HER + 1) / DIE * (1 - grab[:, 1, self._beside_airlock])
        )
        retreat = self._best_step(later.off_balance, self._retreats)
        results = {".": later.normal, "S": later.stunned, "G": grab}
        results |= {one: np.maximum(retreat, self._struck(turn, one)) for one in rules.damage}
        values = np.zeros_like(grab)
        for wounded in (0, 1):
            odds = dict.fromkeys(results, 0.0)
            for table, chance in zip(rules.combat[manoeuvre], tactic_odds):
                for roll in range(DIE):
                    odds[look_up(table, roll + rules.penalty(turn, bool(wounded)))] += chance / DIE
            values[wounded] = sum(odds[letter] * results[letter][wounded] for letter in odds)
        return np.where(self._adjacent, values, later.normal)

    def _struck(self, turn: int, strike: str) -> Values:
        rules, later = self._rules, self._turns[turn + 1].normal
        letters = [look_up(rules.damage[strike], roll + rules.melee) for roll in range(DIE)]
        values = later * (letters.count(".") / DIE)
        values[0] += later[1] * (letters.count("W") / DIE)
        return values

    def action_values(self, duel: Duel) -> list[float]:
        """For each legal action, Ripley's chance of winning with perfect play from then on."""
        here = int(duel.wounded), int(duel.airlock_open)
        return [float(self._value_of(duel, action, here)) for action in duel.legal_actions()]

    def _value_of(self, duel: Duel, action: int, here: tuple[int, int]) -> np.float64:
        rules, later = self._rules, self._turns[duel.turn + 1]
        ripley, queen = duel.ripley, duel.queen
        if duel.stage is Stage.TACTIC:
            return self._against_tactic(duel, action - ALIEN_PICK, here)
        if duel.stage is Stage.QUEEN:
            queen = rules.queen_squares(ripley, queen)[action - ALIEN_PICK]
            return self._at(
                self._combat(duel.turn, duel.manoeuvre, duel.tactic), here, ripley, queen
            )
        if STEP <= action < PICK:
            ripley = rules.grid.steps[ripley][action - STEP]
        if duel.stage is Stage.RETREAT:
            values = self._struck(duel.turn, duel.strike) if action == END else later.off_balance
        elif duel.stunned:
            values, here = later.normal, (here[0], int(duel.airlock_open or action == OPEN))
        else:
            values = self._after_manoeuvre[duel.turn][action - PICK if action >= PICK else MOVE]
        return self._at(values, here, ripley, queen)

    def _against_tactic(self, duel: Duel, tactic: int, here: tuple[int, int]) -> np.float64:
        """Ripley cannot see the tactic, so she is taken to Sweep or Defend as usual."""
        usual = [self._after_manoeuvre[duel.turn][one] for one in (SWEEP, DEFEND)]
        manoeuvre = int(np.argmax([self._at(one, here, duel.ripley, duel.queen) for one in usual]))
        combat = self._combat(duel.turn, manoeuvre, tactic)[here][duel.ripley]
        value: np.float64 = combat[self._queen_odds[duel.ripley, duel.queen] > 0].min()
        return value

    @staticmethod
    def _at(values: Values, here: tuple[int, int], ripley: int, queen: int) -> np.float64:
        value: np.float64 = values[(*here, ripley, queen)]
        return value
