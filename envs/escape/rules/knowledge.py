"""What one seat knows. Its actions, observation, display and bots see only this and the log."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.escape.model.components import PILOT_TELEPORTS, Character, Item
from xenogym.envs.escape.model.variant import Variant
from xenogym.envs.escape.model.zone_map import Terrain
from xenogym.envs.escape.model.zone_tables import Exits, Moves
from xenogym.envs.escape.rules.player import Player
from xenogym.envs.escape.rules.public import Prompt, Public


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Knowledge:
    """All that is public, and one player's secrets. It stays up to date as play goes on."""

    def __init__(self, variant: Variant, public: Public, seat: i64, me: Player) -> None:
        self.variant = variant
        self.zone = variant.zone
        self.public = public
        self.seat = seat
        self.me = me
        self.status = public.statuses[seat]

    def prompt(self) -> Prompt | None:
        """The decision that this seat faces, if any."""
        public = self.public
        return public.prompt if public.turn == self.seat and public.ending is None else None

    def exits(self) -> Exits:
        return self.variant.tables.exits(self.public.open_pods)

    def moves(self) -> Moves:
        """This player's normal moves, without Adrenaline."""
        if self.me.human:
            return self.exits().walk
        return self.variant.tables.alien_moves(self.status.fed)

    def rounds_left(self) -> i64:
        """How many rounds follow this one."""
        return self.variant.rounds - self.public.round

    def has_unspent_power(self, character: Character) -> bool:
        return self.variant.powers and self.me.character is character and not self.me.power_spent

    def item_limit(self) -> i64:
        soldier = self.variant.powers and self.me.character is Character.SOLDIER  # ESC-37
        return self.variant.item_limit + i64(soldier)

    def can_attack(self) -> bool:
        armed = self.me.holds(Item.ATTACK) if self.me.human else self.public.prompt is Prompt.ACT
        return armed and not self.public.attacked and self.zone.has_coordinates(self.me.sector)

    def can_teleport(self) -> bool:
        able = self.me.can_use(Item.TELEPORT) or self.has_unspent_power(Character.CO_PILOT)
        if not able or self.zone.terrain[self.me.sector] is Terrain.HUMAN_START:
            return False
        return self.variant.old.teleport_may_undo_a_turn or not self.began_on_human_start()

    def began_on_human_start(self) -> bool:
        return self.zone.terrain[self.origin()] is Terrain.HUMAN_START

    def origin(self) -> int:
        """ESC-05: where this player's turn began, and so may not end. Only for its own turn."""
        return self.me.path[-1 - self.public.legs]

    def teleports_left(self) -> int:
        """ESC-21, ESC-36, ESC-40: how often this player's cards and power can still teleport it."""
        if not self.me.human:
            return 0
        cards = self.me.hand.count(Item.TELEPORT)
        if cards and self.variant.powers and self.me.character is Character.PILOT:
            return cards * PILOT_TELEPORTS - self.status.teleports % PILOT_TELEPORTS
        return cards + int(self.has_unspent_power(Character.CO_PILOT))
