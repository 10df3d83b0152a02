"""What the action that the Hero has announced means for a creature that moves before it."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.analysis import odds
from xenogym.envs.alone.analysis.card_values import A_CHARGE, AN_ACTION
from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.components import ON_FIGHT, ON_MOVE
from xenogym.envs.alone.model.geometry import beyond, bit, has
from xenogym.envs.alone.rules import aiming
from xenogym.envs.alone.rules.knowledge import EvilKnowledge
from xenogym.envs.core.engine.sentinels import NONE


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Intent:
    def __init__(self, known: EvilKnowledge, action: i64) -> None:
        """With NONE for an action, he just stands there."""
        timing = i64(NONE) if action == NONE else actions.timing_of(action)
        self.sector = known.map.hero  # where the action leaves him
        self.provokes = action != NONE and actions.provokes(action)
        self.target: i64 = NONE  # the token that he aims at
        self._reach: i64 = 0  # the sectors in which he could still attack it
        self._at_stake = 0.0
        if timing == ON_MOVE:
            self.sector = beyond(self.sector, actions.direction_of(action))
        elif timing == ON_FIGHT:
            self._follow_aim(known, action)

    def _follow_aim(self, known: EvilKnowledge, fight: i64) -> None:
        notebook, secret_map, mode = known.notebook, known.map, actions.mode_of(fight)
        target = aiming.followed(notebook, fight)
        if target is None:
            return
        for creature in secret_map.creatures_in(secret_map.sector(target.cell)):
            if creature.glimpse() == target.glimpse:
                self.target = creature.token
        for cell in notebook.in_sight if mode >= actions.SHOOT else [notebook.here]:
            self._reach |= bit(secret_map.sector(cell))
        if len(aiming.targets(notebook, fight)) == 1:  # Otherwise he would turn on another.
            worth = AN_ACTION + A_CHARGE * float(aiming.charges_spent(mode))
            self._at_stake = worth * odds.kill_chance(known, target, mode)

    def dodge(self, token: i64, stop: i64) -> float:
        """What is gained if a creature that stops there has slipped out of his reach."""
        return self._at_stake if token == self.target and not has(self._reach, stop) else 0.0
