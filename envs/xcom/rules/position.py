"""The whole truth of a game. Only the rules and the resampler are handed it."""

from __future__ import annotations

from typing import cast, final

from mypy_extensions import mypyc_attr

from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.engine.sentinels import NOBODY, NONE, NOWHERE
from xenogym.envs.core.parts.events import EVERYONE
from xenogym.envs.core.parts.log import Log
from xenogym.envs.xcom.model.cards import Effect
from xenogym.envs.xcom.rules.events import EventKind, XcomEvent
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.questions import PendingEffect, Question
from xenogym.envs.xcom.rules.secrets import Secrets
from xenogym.envs.xcom.rules.steps import Step


@final
@mypyc_attr(serializable=True, acyclic=True)
class Position:
    def __init__(self, rng: Rng, log: Log[XcomEvent], public: Public, secrets: Secrets) -> None:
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
        subject: int = NONE,
        zone: int = NOWHERE,
        number: int = 0,
        limit: int = 0,
        secret_of: int = NOBODY,
    ) -> None:
        """Log an event. Everyone is told of it, unless it is the secret of a role."""
        audience = EVERYONE if secret_of == NOBODY else self.variant.audience(secret_of)
        self.log.add(XcomEvent(kind, subject, zone, number, limit, audience))

    def question(self) -> Question:
        """What the game is waiting for, between two decisions."""
        return cast(Question, self.secrets.agenda.peek())

    def push(self, step: Step) -> None:
        """Do this before anything else on the agenda."""
        self.secrets.agenda.push(step)

    def push_in_order(self, steps: list[Step]) -> None:
        self.secrets.agenda.push_in_order(steps)

    def push_effects(self, effects: list[Effect], role: int, is_reward: bool = False) -> None:
        """Resolve these next, in order. `role` makes any picks."""
        for effect in reversed(effects):
            self.push(PendingEffect(effect, role, is_reward))
