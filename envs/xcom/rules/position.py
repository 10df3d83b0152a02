"""The whole truth of a game. Only the rules and the resampler are handed it."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.engine.sentinels import NOBODY, NONE, NOWHERE
from xenogym.envs.core.parts.events import EVERYONE
from xenogym.envs.xcom.model.cards import Effect
from xenogym.envs.xcom.rules.events import EventKind
from xenogym.envs.xcom.rules.history import History
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.questions import NO_QUESTION, PendingEffect, Question
from xenogym.envs.xcom.rules.secrets import Secrets
from xenogym.envs.xcom.rules.steps import Step


@final
@mypyc_attr(serializable=True, acyclic=True)
class Position:
    def __init__(self, rng: Rng, log: History, public: Public, secrets: Secrets) -> None:
        self.variant = public.variant
        self.rng = rng
        self.log = log
        self.public = public
        self.secrets = secrets

    def clone(self) -> Position:
        rng, log = self.rng.clone(), self.log.clone()
        return Position(rng, log, self.public.clone(), self.secrets.clone())

    def record(
        self,
        kind: EventKind,
        subject: i64 = NONE,
        zone: i64 = NOWHERE,
        number: i64 = 0,
        limit: i64 = 0,
        secret_of: i64 = NOBODY,
    ) -> None:
        """Log an event. Everyone is told of it, unless it is the secret of a role."""
        audience: i64 = EVERYONE
        if secret_of != NOBODY:
            audience = self.variant.audience(secret_of)
        self.log.add(kind, subject, zone, number, limit, audience)

    def question(self) -> Question:
        """What the game is waiting for, between two decisions."""
        return self.secrets.asked

    def ask(self, question: Question) -> None:
        """Ask this before anything else is done."""
        self._put_off_question()
        self.secrets.asked = question

    def drop_question(self) -> None:
        self.secrets.asked = NO_QUESTION

    def _put_off_question(self) -> None:
        if self.secrets.asked.role != NOBODY:
            self.secrets.agenda.push(self.secrets.asked)
            self.drop_question()

    def clear_agenda(self) -> None:
        self.drop_question()
        self.secrets.agenda.clear()

    def push(self, step: Step) -> None:
        """Do this before anything else."""
        self._put_off_question()
        self.secrets.agenda.push(step)

    def push_in_order(self, steps: list[Step]) -> None:
        self._put_off_question()
        self.secrets.agenda.push_in_order(steps)

    def push_effects(self, effects: list[Effect], role: i64, is_reward: bool = False) -> None:
        """Resolve these next, in order. `role` makes any picks."""
        for effect in reversed(effects):
            self.push(PendingEffect(effect, role, is_reward))
