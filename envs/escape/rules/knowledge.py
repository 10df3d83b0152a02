"""What one seat knows. Its actions, observation, text, picture and bots see nothing else."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.escape.inference.belief_filter import Tracker
from xenogym.envs.escape.inference.seat_beliefs import Outlook
from xenogym.envs.escape.model.components import Character, Item
from xenogym.envs.escape.model.variant import Rules
from xenogym.envs.escape.model.zone import Moves
from xenogym.envs.escape.model.zone_map import Terrain
from xenogym.envs.escape.model.zone_tables import Exits
from xenogym.envs.escape.rules.player import Player
from xenogym.envs.escape.rules.public import Phase, Public


@final
@mypyc_attr(acyclic=True)
class Knowledge:
    """The public record plus one player's secrets. It stays up to date as play goes on."""

    def __init__(self, rules: Rules, public: Public, tracker: Tracker, seat: i64, me: Player):
        self.rules = rules
        self.zone = rules.zone
        self.public = public
        self.seat = seat
        self.me = me
        self.status = public.statuses[seat]
        self._tracker = tracker
        self._outlook: Outlook | None = None
        self._events_read: i64 = 0

    def phase(self) -> Phase | None:
        """The decision that this seat faces, if any."""
        public = self.public
        return public.phase if public.turn == self.seat and public.ending is None else None

    def outlook(self) -> Outlook:
        """Holds good until the next action."""
        log, outlook = self.public.log, self._outlook
        if outlook is None or self._events_read != log.size:
            beliefs = self._tracker.beliefs(log)
            if outlook is None or not outlook.catch_up(beliefs):
                outlook = Outlook(self.rules, self.public, beliefs, self.seat, self.me.human)
            self._outlook, self._events_read = outlook, log.size
        return outlook

    def exits(self) -> Exits:
        return self.rules.atlas.exits(self.public.open_pods)

    def moves(self) -> Moves:
        """This player's normal moves, without Adrenaline."""
        if self.me.human:
            return self.exits().walk.moves
        return self.rules.atlas.alien_moves(self.status.fed)

    def rounds_left(self) -> i64:
        """How many rounds follow this one."""
        return self.rules.rounds - self.public.round

    def has_unspent_power(self, character: Character) -> bool:
        return self.rules.powers and self.me.character is character and not self.me.power_spent

    def item_limit(self) -> int:
        soldier = self.rules.powers and self.me.character is Character.SOLDIER  # ESC-37
        return self.rules.item_limit + int(soldier)

    def can_attack(self) -> bool:
        armed = self.me.holds(Item.ATTACK) if self.me.human else self.public.phase is Phase.ACT
        return armed and not self.public.attacked and self.zone.has_coordinates(self.me.sector)

    def can_teleport(self) -> bool:
        able = self.me.can_use(Item.TELEPORT) or self.has_unspent_power(Character.CO_PILOT)
        return able and self.zone.terrain[self.me.sector] is not Terrain.HUMAN_START
