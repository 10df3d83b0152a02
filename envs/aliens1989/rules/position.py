"""The whole truth of a game in progress."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.aliens1989.model.components import Control, Creature, Terrain
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.aliens1989.rules.battle import Battle, Prompt
from xenogym.envs.aliens1989.rules.events import NO_AUDIENCE, Event, History
from xenogym.envs.aliens1989.rules.knowledge import Knowledge, is_fogged
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine
from xenogym.envs.aliens1989.rules.public import Public
from xenogym.envs.aliens1989.rules.secrets import Secrets
from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE
from xenogym.envs.core.parts.events import only


@final
@mypyc_attr(serializable=True, acyclic=True)
class Position(Battle):
    """The true battle, with the dice, the log and the secrets. Only the rules are handed it."""

    def __init__(
        self,
        rng: Rng,
        log: History,
        public: Public,
        secrets: Secrets,
        marines: list[Marine],
        aliens: list[Alien],
    ) -> None:
        super().__init__(public.variant, public, marines, aliens)
        self.rng = rng
        self.log = log
        self.secrets = secrets

    def clone(self) -> Position:
        twin = Position(
            self.rng.clone(),
            self.log.clone(),
            self.public.clone(),
            self.secrets.clone(),
            [marine.clone() for marine in self.marines],
            [alien.clone() for alien in self.aliens],
        )
        twin.prompt = self.prompt
        twin.choices = self.choices
        twin.pending = self.pending
        twin.actor = self.actor
        twin.next_in_order = self.next_in_order
        twin.arming = self.arming
        twin.mover = self.mover
        twin.actions = self.actions
        twin.declared = self.declared
        return twin

    def deciding_seat(self) -> i64:
        """NOBODY once the game is over."""
        if self.public.over:
            return NOBODY
        if self.aliens_decide():
            return self.variant.alien_seat
        return self.actor if self.variant.per_marine else i64(0)

    def knowledge(self, seat: i64) -> Knowledge:
        contacts = self.secrets.contacts[seat] if is_fogged(self.public, seat) else None
        return Knowledge(self, seat, seat == self.deciding_seat(), contacts)

    def follow_up(self, action: i64, prompt: Prompt, choices: list[int]) -> None:
        """Ask the acting Marine more about an action. Nothing is spent until he answers."""
        self.pending, self.prompt, self.choices = action, prompt, tuple(choices)

    def counters_in_play(self) -> i64:
        return sum(self._takes_a_counter(alien.kind) for alien in self.aliens)

    def has_all_aliens(self) -> bool:
        """A89-21: whether every counter is in play."""
        most = self.variant.most_aliens
        return len(self.aliens) >= most and self.counters_in_play() >= most

    def has_counter_for(self, kind: Creature) -> bool:
        return not self._takes_a_counter(kind) or not self.has_all_aliens()

    def _takes_a_counter(self, kind: Creature) -> bool:
        """The Queen and the Facehuggers have counters of their own."""
        if kind is Creature.FACEHUGGER:
            return self.variant.old.facehuggers_use_counters
        return kind is Creature.ALIEN

    def nearest_empty(self, origin: i64, avoiding: Terrain = Terrain.EXIT) -> i64:
        """Any of the nearest empty squares that a piece can walk to; NOWHERE if there is none."""
        grid = self.public.grid()
        ring: list[int] = [origin]
        seen = bytearray(grid.size)
        seen[origin] = 1
        while ring := _next_ring(grid, ring, seen):
            allowed = [square for square in ring if grid.terrain[square] is not Terrain.EXIT]
            allowed = [square for square in allowed if grid.terrain[square] is not avoiding]
            if empty := [square for square in allowed if self.is_empty(square)]:
                return self.rng.choice(empty, "nearest empty", self)
        return NOWHERE

    def record(self, event: Event) -> None:
        self.log.add(event)

    def record_marine_move(self, event: Event) -> None:
        """Fog hides it from a hive."""
        if self.variant.control is Control.HIVE and self.public.is_foggy():
            event.audience = ~only(self.variant.alien_seat)
        self.log.add(event)

    def record_alien_move(self, event: Event, alien: Alien | None = None) -> None:
        """Fog hides it from the Marines, unless the creature is conspicuous."""
        if alien is not None:
            event.creature = alien.kind
        if self.public.is_foggy() and (alien is None or not alien.is_conspicuous()):
            seat = self.variant.alien_seat
            event.audience = NO_AUDIENCE if seat == NOBODY else only(seat)
        self.log.add(event)


def _next_ring(grid: Grid, ring: list[int], seen: bytearray) -> list[int]:
    """The squares one step beyond these, in reading order. They are marked as seen."""
    beyond: list[int] = []
    for square in ring:
        for onward in grid.steps[square]:
            if onward != NOWHERE and not seen[onward]:
                seen[onward] = 1
                beyond.append(onward)
    beyond.sort()
    return beyond
