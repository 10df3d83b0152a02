"""What one seat knows. Legal actions, observations, text, pictures and bots read nothing else."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.aliens1989.model.components import Control, Health
from xenogym.envs.aliens1989.model.sight import NO_PIECES
from xenogym.envs.aliens1989.rules.battle import Battle, Prompt
from xenogym.envs.aliens1989.rules.events import Contacts
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine
from xenogym.envs.aliens1989.rules.public import Public
from xenogym.envs.core.engine.sentinels import NONE, NOWHERE, SPECTATOR


def is_fogged(public: Public, seat: i64) -> bool:
    """Whether the seat knows only the enemies that it senses. A tournament opponent sees all."""
    if not public.is_foggy() or seat == SPECTATOR:
        return False
    return seat != public.variant.alien_seat or public.variant.control is Control.HIVE


@final
@mypyc_attr(serializable=True, acyclic=True, free_list_len=1)
class Knowledge(Battle):
    """The battle as one seat knows it, which holds good until the next action.

    Without fog of war the pieces are the true ones. With it, the enemy's are copies, as the seat
    saw them at its last decision. Only the deciding seat is told whose move it is.

    Args:
        truth: The position, of which only the seat's share is kept.
        seat: A seat, or SPECTATOR.
        deciding: Whether the pending decision is this seat's.
        contacts: What the seat last sensed, or None if no fog hides anything from it.
    """

    def __init__(self, truth: Battle, seat: i64, deciding: bool, contacts: Contacts | None) -> None:
        public = truth.public
        super().__init__(truth.variant, public, truth.marines, truth.aliens)
        self.map: Final = public.map()
        is_closed = self.map.is_operations and public.operations.is_closed()
        self.grid: Final = self.map.shut if is_closed else self.map.open
        self.alien_grid: Final = self.map.open_to_aliens if self.map.is_lair else self.grid
        self.seat = seat
        self.is_alien = seat == truth.variant.alien_seat
        self.fogged = contacts is not None
        self.blips: tuple[int, ...] = ()  # the squares where a motion tracker shows something
        self.unseen: tuple[int, ...] = ()  # the Marines who are on the map, but who knows where
        # `aiming` finds these for the acting Marine, once for the decision.
        self.slots: list[Alien] | None = None
        self.flame_stops = NO_PIECES
        queen = truth.queen() if self.map.is_lair else None
        # Each of her steps is public, so a waiting seat knows this better than its contacts do.
        self.queens_square: i64 = i64(NOWHERE) if queen is None else queen.square
        if deciding:
            self._take_decision(truth)
        if contacts is not None and self.is_alien:
            self._hide_marines(contacts, deciding)
        elif contacts is not None:
            self._hide_aliens(contacts)

    def _take_decision(self, truth: Battle) -> None:
        """Whatever the other side's last move left in these fields stays behind."""
        self.prompt, self.choices, self.mover = truth.prompt, truth.choices, truth.mover
        self.pending = truth.pending
        if self.is_activation() or self.prompt is Prompt.ALIEN_STEP:
            self.actions = truth.actions
        if not self.is_alien:
            self.actor, self.next_in_order = truth.actor, truth.next_in_order
            self.arming, self.declared = truth.arming, truth.declared

    def _hide_aliens(self, contacts: Contacts) -> None:
        if self.mover != NONE:  # An Alien that is being pushed is always within earshot.
            squares = [alien.square for alien in contacts.aliens]
            self.mover = squares.index(self.moving_alien().square)
        self.aliens, self.blips = contacts.aliens, contacts.blips

    def _hide_marines(self, contacts: Contacts, deciding: bool) -> None:
        self.marines = [marine.clone() for marine in self.marines]
        for marine in self.marines:
            if marine.square != NOWHERE:
                marine.square = contacts.marines[marine.number]
                if marine.square == NOWHERE:
                    self.unseen += (marine.number,)
            marine.interrupt()
            marine.veered = False
            marine.tucked = marine.tucked and deciding and marine.square != NOWHERE

    def is_on_map(self, marine: Marine) -> bool:
        """This is public, even if the Marine's square is not."""
        return marine.square != NOWHERE or (self.fogged and marine.number in self.unseen)

    def is_on_his_feet(self, marine: Marine) -> bool:
        """Like `Marine.is_active`, but true of a Marine who is unseen too."""
        return self.is_on_map(marine) and marine.health is not Health.INCAPACITATED

    def sees_kit(self) -> bool:
        """Whether the seat is shown the Marines' ammunition, and what they are busy with."""
        return not (self.fogged and self.is_alien)

    def focus(self) -> i64:
        """The square that this seat's attention is on."""
        if self.prompt is Prompt.ALIEN_STEP or self.prompt is Prompt.PUSH:
            return self.moving_alien().square
        if self.is_activation():
            return self.acting_marine().square
        own = self.marines[self.seat] if self.variant.per_marine and not self.is_alien else None
        if own is not None and own.square != NOWHERE:
            return own.square
        active = self.active_marines()
        return active[0].square if active else self.map.starts[0]
