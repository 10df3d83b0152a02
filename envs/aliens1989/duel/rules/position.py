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
    def __init__(self, variant: Variant, rng: Rng, public: Public) -> None:
        self.variant = variant
        self.rng = rng
        self.log: Log[Event] = Log()
        self.public = public
        self.secrets = Secrets()

    def clone(self) -> Position:
        twin = Position.__new__(Position)
        twin.variant = self.variant
        twin.rng = self.rng.clone()
        twin.log = self.log.clone()
        twin.public = self.public.clone()
        twin.secrets = self.secrets.clone()
        return twin

    def knowledge(self, seat: int) -> Knowledge:
        tactic = self.secrets.tactic if seat in (QUEENS_SEAT, SPECTATOR) else NONE
        return Knowledge(self.variant, self.public, seat, tactic)

    def record(self, event: Event) -> None:
        self.log.add(event)
