"""What a role can be asked. A question never changes once it is asked, so games share them."""

from __future__ import annotations

from enum import IntEnum, auto
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import NO_CARD, NOBODY, NOWHERE
from xenogym.envs.xcom.model.cards import Effect, Verb
from xenogym.envs.xcom.model.components import ZONES, role_for


class Prompt(IntEnum):
    """Each is numbered by its place in `PROMPTS`."""

    NONE = -1  # what a seat that is waiting sees
    # XCOM's actions of the timed phase
    MISSION = 0
    OLD_MISSION = auto()
    RESEARCH = auto()
    ASSIGN = auto()
    INTERCEPTORS = auto()
    FUND = auto()
    SCAN = auto()
    LAST_CARDS = auto()
    # The rest of the round
    CRISIS = auto()
    RECRUIT = auto()
    NEXT_CONTINENT = auto()
    NEXT_ENEMY = auto()
    BEFORE_ROLL = auto()
    AFTER_ROLL = auto()
    # What an effect or a cost asks
    TARGET = auto()
    WHICH_SOLDIER = auto()
    PLACE_SOLDIER = auto()
    DISCARD = auto()
    WHICH_WAY = auto()
    MOVE_SOLDIER = auto()
    # The invader's orders
    DESCEND = auto()
    BUY = auto()
    SCRAMBLE = auto()
    # A part of an action of the timed phase, which the observation's `prompt` shows as `SCAN`
    STEP_IN = auto()


PROMPTS: Final = list(Prompt)[1:]


@final
@mypyc_attr(serializable=True, acyclic=True)
class PendingEffect:
    """An effect that has yet to happen, with the role that makes its picks."""

    def __init__(self, effect: Effect, role: i64, is_reward: bool = False) -> None:
        self.effect = effect
        self.role = role
        self.is_reward = is_reward

    def asking(self, prompt: Prompt, zone: i64 = NOWHERE) -> Question:
        question = Question(prompt, self.role, zone)
        question.pending = self
        return question


NOTHING_PENDING: Final = PendingEffect(Effect(Verb.DICE, 0), NOBODY)


@final
@mypyc_attr(serializable=True, acyclic=True)
class Question:
    def __init__(self, prompt: Prompt, role: i64, zone: i64 = NOWHERE) -> None:
        self.prompt = prompt
        self.role = role
        self.zone = zone
        self.is_xcom_action = False
        self.pending = NOTHING_PENDING  # the effect that asks
        self.card: i64 = NO_CARD  # for `PLACE_SOLDIER`, the card that takes him
        self.discarded: i64 = 0  # for `DISCARD`, how many cards have gone already
        self.outward = False  # for `MOVE_SOLDIER`, whether he leaves the reserve

    def has_effect(self) -> bool:
        return self.pending.role != NOBODY

    def is_recall(self) -> bool:
        return self.prompt is Prompt.MOVE_SOLDIER and not self.outward


def xcom_action(prompt: Prompt, role: i64, zone: i64 = NOWHERE) -> Question:
    """An optional action of the timed phase, in which the role may use its timed cards (XC-03)."""
    question = Question(prompt, role, zone)
    question.is_xcom_action = True
    return question


NO_QUESTION: Final = Question(Prompt.NONE, NOBODY)
# For each zone, the action of sending units there
ASSIGNING: Final = [xcom_action(Prompt.ASSIGN, role_for(zone), zone) for zone in range(ZONES)]
