"""The whole truth of a duel in progress."""

from __future__ import annotations

from typing import final

from mypy_extensions import mypyc_attr

from xenogym.envs.aliens1989.duel.model.variant import QUEENS_SEAT, Variant
from xenogym.envs.aliens1989.duel.rules.events import Event
from xenogym.envs.aliens1989.duel.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.duel.rules.public import Public
from xenogym.envs.aliens1989.duel.rules.secrets import Secrets
from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.engine.sentinels import NONE, SPECTATOR
from xenogym.envs.core.parts.log import Log


@final
@mypyc_attr(serializable=True, acyclic=True)
class Position:
    def __init__(
        self, variant: Variant, rng: Rng, log: Log[Event], public: Public, secrets: Secrets
    ) -> None:
        self.variant = variant
        self.rng = rng
        self.log = log
        self.public = public
        self.secrets = secrets

    def clone(self) -> Position:
        public, secrets = self.public.clone(), self.secrets.clone()
        return Position(self.variant, self.rng.clone(), self.log.clone(), public, secrets)

    def knowledge(self, seat: int) -> Knowledge:
        tactic = self.secrets.tactic if seat in (QUEENS_SEAT, SPECTATOR) else NONE
        return Knowledge(self.variant, self.public, seat, tactic)

    def record(self, event: Event) -> None:
        self.log.add(event)
