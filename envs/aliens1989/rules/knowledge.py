"""What one seat knows. Observations, text, pictures and bots take the enemy from here alone."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from xenogym.envs.aliens1989.model.components import NOWHERE, Control
from xenogym.envs.aliens1989.rules.events import EVERYBODY, THE_ALIENS, THE_MARINES, Event
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine
from xenogym.envs.aliens1989.rules.position import Battle, Decision

SPECTATOR: Final = -2  # in place of a seat: one who sees through the fog


@final
@mypyc_attr(acyclic=True)
class Knowledge:
    """Holds good until the next action.

    Without fog of war everything is known. With it, the enemy is as the seat last saw it, which
    is at its last decision. Wounds, attacks, the Door and the turn are always public, and are
    read from `battle`.
    """

    def __init__(self, battle: Battle, seat: int) -> None:
        rules = battle.rules
        self.battle = battle
        self.rules = rules
        self.site = battle.site()
        self.grid = battle.grid()
        self.alien_grid = self.site.open_to_aliens if self.site.is_lair else self.grid
        self.seat = seat
        self.is_alien = seat == rules.alien_seat
        deciding = not battle.over and battle.deciding_seat() == seat
        self.decision = battle.decision if deciding else Decision.NONE
        sees_all = seat == SPECTATOR or (self.is_alien and rules.control is not Control.HIVE)
        self.fogged = battle.is_foggy() and not sees_all
        self.aliens: list[Alien] = battle.aliens
        self.marines: list[Marine] = battle.marines
        self.blips: list[int] = []
        if self.fogged and self.is_alien:
            self.marines = _marines_as_seen(battle.marines, battle.contacts[seat].marines)
        elif self.fogged:
            self.aliens = battle.contacts[seat].aliens
            self.blips = battle.contacts[seat].blips

    def actor(self) -> Marine:
        return self.marines[self.battle.actor]

    def mover(self) -> Alien:
        """The Alien that is being moved or pushed, which the deciding seat can always see."""
        return self.battle.aliens[self.battle.mover]

    def alien_at(self, square: int) -> Alien | None:
        for alien in self.aliens:
            if alien.square == square:
                return alien
        return None

    def active_marines(self) -> list[Marine]:
        return [one for one in self.marines if one.is_active() and self.battle.is_in_play(one)]

    def sees_kit(self) -> bool:
        """Whether the seat is shown the Marines' ammunition, and what they are busy with."""
        return not (self.fogged and self.is_alien)

    def focus(self) -> int:
        """The square that this seat's attention is on."""
        decision = self.decision
        if decision is Decision.ALIEN_STEP or decision is Decision.PUSH:
            return self.mover().square
        if decision is Decision.ACT:
            return self.actor().square
        own = self.marines[self.seat] if self.rules.per_marine and not self.is_alien else None
        if own is not None and own.square != NOWHERE:
            return own.square
        active = self.active_marines()
        return active[0].square if active else self.site.starts[0]

    def is_told(self, event: Event) -> bool:
        side = THE_ALIENS if self.is_alien else THE_MARINES
        return event.audience == EVERYBODY or event.audience == side or event.audience == self.seat


def _marines_as_seen(marines: list[Marine], squares: list[int]) -> list[Marine]:
    seen = [marine.clone() for marine in marines]
    for marine in seen:
        if marine.square != NOWHERE:
            marine.square = squares[marine.number]
    return seen
