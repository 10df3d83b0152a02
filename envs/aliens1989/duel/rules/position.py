"""Ripley against the Queen, turn by turn (A89-39 to A89-43)."""

from __future__ import annotations

from enum import Enum, auto
from typing import Final, final

from mypy_extensions import mypyc_attr

from xenogym.envs.aliens1989.duel.model.variant import DEFEND, DROPS_HER, MOVE, SWEEP, DuelRules
from xenogym.envs.aliens1989.model.actions import ALIEN_PICK, END, PICK, STEP
from xenogym.envs.aliens1989.model.components import DIE, LAST_TURN, NOWHERE, Control
from xenogym.envs.aliens1989.model.variant import look_up
from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.parts.log import Log

OPEN: Final = PICK + 2
UNCHOSEN: Final = -1


class Stage(Enum):
    TACTIC = auto()  # a hive picks the Queen's, in secret
    RIPLEY = auto()
    QUEEN = auto()
    RETREAT = auto()


@final
@mypyc_attr(serializable=True)
class Duel:
    """Each entry of the log is the name of a sentence in `duel_words`, and its number."""

    def __init__(self, rules: DuelRules, rng: Rng, log: Log[tuple[str, int]]) -> None:
        self.rules = rules
        self.rng = rng
        self.log = log
        self.ripley, self.queen = rules.starts
        self.turn = 0
        self.stage = Stage.RIPLEY
        self.wounded = False
        self.airlock_open = False
        self.stunned = False
        self.off_balance = False  # she retreated, so she cannot Move this turn
        self.manoeuvre = SWEEP
        self.tactic = UNCHOSEN
        self.strike = ""
        self.ending = ""

    def clone(self) -> Duel:
        twin = Duel(self.rules, self.rng.clone(), self.log.clone())
        twin.ripley, twin.queen = self.ripley, self.queen
        twin.turn = self.turn
        twin.stage = self.stage
        twin.wounded = self.wounded
        twin.airlock_open = self.airlock_open
        twin.stunned = self.stunned
        twin.off_balance = self.off_balance
        twin.manoeuvre = self.manoeuvre
        twin.tactic = self.tactic
        twin.strike = self.strike
        twin.ending = self.ending
        return twin

    def queen_decides(self) -> bool:
        return self.stage is Stage.TACTIC or self.stage is Stage.QUEEN

    def legal_actions(self) -> list[int]:
        rules = self.rules
        if self.stage is Stage.TACTIC:
            return [ALIEN_PICK, ALIEN_PICK + 1, ALIEN_PICK + 2]
        if self.stage is Stage.QUEEN:
            squares = rules.queen_squares(self.ripley, self.queen)
            return [ALIEN_PICK + place for place in range(len(squares))]
        if self.stage is Stage.RETREAT:
            return [END, *_steps(rules.retreats(self.ripley, self.queen))]
        moves = [] if self.off_balance else _steps(rules.moves(self.ripley, self.queen))
        if not self.stunned:
            return [*moves, PICK + SWEEP, PICK + DEFEND]
        can_open = not self.airlock_open and rules.to_airlock(self.ripley) == 0  # A89-40
        return [END, *moves, OPEN] if can_open else [END, *moves]

    def play(self, action: int) -> None:
        if self.stage is Stage.TACTIC:
            self.tactic, self.stage = action - ALIEN_PICK, Stage.RIPLEY
        elif self.stage is Stage.RIPLEY:
            self._ripleys_phase(action)
        elif self.stage is Stage.QUEEN:
            self._fight(self.rules.queen_squares(self.ripley, self.queen)[action - ALIEN_PICK])
        elif action == END:
            self._take_the_strike()
        else:
            self._step(action, "retreats")
            self.begin_turn()
            self.off_balance = True

    def begin_turn(self) -> None:
        if self.turn == LAST_TURN:
            self.ending = "out_of_time"
            return
        self.turn += 1
        self.log.add(("turn", self.turn))
        self.tactic, self.strike = UNCHOSEN, ""
        picks = self.rules.control is Control.HIVE and not self.stunned
        self.stage = Stage.TACTIC if picks else Stage.RIPLEY

    def _step(self, action: int, sentence: str) -> None:
        self.ripley = self.rules.grid.steps[self.ripley][action - STEP]
        self.log.add((sentence, self.ripley))

    def _ripleys_phase(self, action: int) -> None:
        self.off_balance = False
        if action == OPEN:
            self.airlock_open = True
            self.log.add(("opens", 0))
        elif action >= PICK:
            self.manoeuvre = action - PICK
            self.log.add(("manoeuvre", self.manoeuvre))
        elif action != END:
            self.manoeuvre = MOVE
            self._step(action, "moves")
        if self.stunned:
            self.stunned = False
            self.begin_turn()
        elif self.rules.control is Control.AUTO:
            self._fight(self.rng.choice(self.rules.straightest(self.ripley, self.queen)))
        else:
            self.stage = Stage.QUEEN

    def _fight(self, queen: int) -> None:
        rules = self.rules
        if queen != self.queen:
            self.queen = queen
            self.log.add(("queen", queen))
        if rules.grid.range(queen, self.ripley) > 1:
            self.begin_turn()
            return
        tactic = (
            rules.tactic_by_roll[self.rng.roll(DIE)] if self.tactic == UNCHOSEN else self.tactic
        )
        self.tactic = UNCHOSEN
        roll = self.rng.roll(DIE) + rules.penalty(self.turn, self.wounded)
        letter = look_up(rules.combat[self.manoeuvre][tactic], roll)
        self.log.add(("tactic", tactic))
        self.log.add((letter, roll))
        if letter in rules.damage:
            self.strike, self.stage = letter, Stage.RETREAT
        elif letter == "G" and self._drops_her():
            self.ending = "queen_spaced"
        else:
            self.stunned = letter == "S"
            self.begin_turn()

    def _drops_her(self) -> bool:
        """A89-41."""
        if not self.airlock_open or self.rules.to_airlock(self.ripley) > 0:
            return False
        roll = self.rng.roll(DIE)
        self.log.add(("heaves", roll))
        return roll <= DROPS_HER

    def _take_the_strike(self) -> None:
        roll = self.rng.roll(DIE)
        letter = look_up(self.rules.damage[self.strike], roll + self.rules.melee)
        self.log.add(("unhurt" if letter == "." else "hurt", roll))
        if letter == "." or (letter == "W" and not self.wounded):
            self.wounded = self.wounded or letter == "W"
            self.begin_turn()
        else:
            self.ending = "ripley_down"


def _steps(targets: list[int]) -> list[int]:
    return [STEP + direction for direction, square in enumerate(targets) if square != NOWHERE]
