"""The duel solved by working back from the last turn.

It is exact against the Queen of the rules, and against a perfect tournament opponent. Against a
hive it is what Ripley can be sure of: the Queen is taken to guess her manoeuvre every time.
"""

from functools import cached_property, lru_cache
from itertools import permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from xenogym.envs.aliens1989.duel.model.variant import (
    DEFEND,
    DROPS_HER,
    MOVE,
    OPEN,
    SWEEP,
    TACTICS,
    Variant,
)
from xenogym.envs.aliens1989.duel.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.duel.rules.legal import legal_actions
from xenogym.envs.aliens1989.duel.rules.public import Prompt, Public
from xenogym.envs.aliens1989.model.actions import ALIEN_PICK, END, PICK, STEP
from xenogym.envs.aliens1989.model.components import DIE, LAST_TURN, Control
from xenogym.envs.aliens1989.model.variant import look_up
from xenogym.envs.core.engine.sentinels import NONE, NOWHERE

# Ripley's chance of winning, indexed by [wounded, airlock open, her square, the Queen's square]
Values = NDArray[np.float64]


class TurnValues(NamedTuple):
    """As a turn begins."""

    normal: Values
    stunned: Values
    off_balance: Values


class Solution:
    """It takes a moment to work out, so that waits until something is asked of it."""

    def __init__(self, variant: Variant) -> None:
        self._variant = variant

    @cached_property
    def _solver(self) -> "_Solver":
        return _Solver(self._variant)

    @property
    def value(self) -> float:
        """Ripley's chance of winning the whole duel with perfect play."""
        return self._solver.value()

    def action_values(self, known: Knowledge) -> list[float]:
        """For each legal action, Ripley's chance of winning with perfect play from then on."""
        return self._solver.action_values(known)


class _Solver:
    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        squares = range(variant.grid.size)
        pairs = [[(ripley, queen) for queen in squares] for ripley in squares]
        self._moves = np.array([[variant.moves(*pair) for pair in row] for row in pairs])
        self._retreats = np.array([[variant.retreats(*pair) for pair in row] for row in pairs])
        self._adjacent = np.array(
            [[variant.grid.range(*pair) == 1 for pair in row] for row in pairs]
        )
        self._beside_airlock = np.array([variant.to_airlock(square) == 0 for square in squares])
        self._queen_odds = np.zeros((len(squares),) * 3)
        ends_of = variant.straightest if variant.control is Control.AUTO else variant.queen_squares
        for ripley, queen in permutations(squares, 2):
            ends = ends_of(ripley, queen)
            self._queen_odds[ripley, queen, ends] = 1 / len(ends)
        self._tactic_odds = np.bincount(variant.tactic_by_roll, minlength=3) / DIE

        self._combat = lru_cache(maxsize=512)(self._work_out_combat)  # for the Queen's choices

        lost = np.zeros((2, 2, len(squares), len(squares)))
        self._after_manoeuvre: dict[int, list[Values]] = {}
        self._turns = {LAST_TURN + 1: TurnValues(lost, lost, lost)}
        for turn in range(LAST_TURN, 0, -1):
            self._turns[turn] = self._solve(turn)

    def value(self) -> float:
        ripley, queen = self._variant.starts
        return float(self._turns[1].normal[0, 0, ripley, queen])

    def _solve(self, turn: int) -> TurnValues:
        later = self._turns[turn + 1].normal
        self._after_manoeuvre[turn] = [
            self._queen_moves(turn, manoeuvre) for manoeuvre in (SWEEP, DEFEND, MOVE)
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
        tactics = range(len(TACTICS)) if self._variant.control is Control.HIVE else [NONE]
        combats = [self._work_out_combat(turn, manoeuvre, tactic) for tactic in tactics]
        return self._before_her_move(np.min(combats, axis=0))

    def _before_her_move(self, combat: Values) -> Values:
        if self._variant.control is Control.AUTO:
            return np.asarray(np.einsum("rqe,wore->worq", self._queen_odds, combat))
        return np.asarray(np.where(self._queen_odds > 0, combat[:, :, :, None], 1).min(axis=-1))

    def _work_out_combat(self, turn: int, manoeuvre: int, tactic: int) -> Values:
        """Once the Queen has moved."""
        variant, later = self._variant, self._turns[turn + 1]
        tactic_odds = self._tactic_odds if tactic == NONE else np.eye(3)[tactic]
        grab = later.normal.copy()
        grab[:, 1, self._beside_airlock] += (
            (DROPS_HER + 1) / DIE * (1 - grab[:, 1, self._beside_airlock])
        )
        retreat = self._best_step(later.off_balance, self._retreats)
        results = {".": later.normal, "S": later.stunned, "G": grab}
        results |= {
            strike: np.maximum(retreat, self._struck(turn, strike)) for strike in variant.damage
        }
        values = np.zeros_like(grab)
        for wounded in (0, 1):
            odds = dict.fromkeys(results, 0.0)
            for table, chance in zip(variant.combat[manoeuvre], tactic_odds):
                for roll in range(DIE):
                    odds[look_up(table, roll + variant.penalty(turn, bool(wounded)))] += (
                        chance / DIE
                    )
            values[wounded] = sum(odds[letter] * results[letter][wounded] for letter in odds)
        return np.where(self._adjacent, values, later.normal)

    def _struck(self, turn: int, strike: str) -> Values:
        variant, later = self._variant, self._turns[turn + 1].normal
        letters = [look_up(variant.damage[strike], roll + variant.melee) for roll in range(DIE)]
        values = later * (letters.count(".") / DIE)
        values[0] += later[1] * (letters.count("W") / DIE)
        return values

    def action_values(self, known: Knowledge) -> list[float]:
        here = int(known.public.wounded), int(known.public.airlock_open)
        return [float(self._value_of(known, action, here)) for action in legal_actions(known)]

    def _value_of(self, known: Knowledge, action: int, here: tuple[int, int]) -> np.float64:
        variant, public = self._variant, known.public
        later = self._turns[public.turn + 1]
        ripley, queen = public.ripley, public.queen
        if public.prompt is Prompt.TACTIC:
            return self._against_tactic(public, action - ALIEN_PICK, here)
        if public.prompt is Prompt.QUEEN:
            queen = variant.queen_squares(ripley, queen)[action - ALIEN_PICK]
            return self._at(
                self._combat(public.turn, public.manoeuvre, known.tactic), here, ripley, queen
            )
        if STEP <= action < PICK:
            ripley = variant.grid.steps[ripley][action - STEP]
        if public.prompt is Prompt.RETREAT:
            values = (
                self._struck(public.turn, public.strike) if action == END else later.off_balance
            )
        elif public.stunned:
            values, here = later.normal, (here[0], int(public.airlock_open or action == OPEN))
        else:
            values = self._after_manoeuvre[public.turn][action - PICK if action >= PICK else MOVE]
        return self._at(values, here, ripley, queen)

    def _against_tactic(self, public: Public, tactic: int, here: tuple[int, int]) -> np.float64:
        """Ripley cannot see the tactic, so she is taken to Sweep or Defend as usual."""
        usual = [self._after_manoeuvre[public.turn][manoeuvre] for manoeuvre in (SWEEP, DEFEND)]
        chances = [self._at(values, here, public.ripley, public.queen) for values in usual]
        manoeuvre = int(np.argmax(chances))
        combat = self._combat(public.turn, manoeuvre, tactic)[here][public.ripley]
        value: np.float64 = combat[self._queen_odds[public.ripley, public.queen] > 0].min()
        return value

    @staticmethod
    def _at(values: Values, here: tuple[int, int], ripley: int, queen: int) -> np.float64:
        value: np.float64 = values[(*here, ripley, queen)]
        return value
