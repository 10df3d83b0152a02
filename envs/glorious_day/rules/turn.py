"""Who is being asked what, and the activation or the attack that is under way."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import NO_CARD, NOBODY, NONE
from xenogym.envs.glorious_day.model.components import Prompt


@final
@mypyc_attr(serializable=True, acyclic=True)
class Turn:
    def __init__(self) -> None:
        self.prompt = Prompt.NONE
        self.seat: i64 = 0  # who is asked

        # The Marines
        self.actor: i64 = NOBODY  # the character who acts, fires in defence, or is being set up
        self.player: i64 = 0  # whose hand the actor uses
        self.actions: i64 = 0
        self.free_moves: i64 = 0
        self.free_attacks: i64 = 0
        self.may_equip = False
        self.unequipped: i64 = 0  # a bit for each slot
        self.steps_left: i64 = 0  # of a move that a spotted blip has interrupted
        self.recycles_left: i64 = 0
        self.orders_left: i64 = 0  # grunts that the hero may still activate
        self.gear_on_offer: i64 = NO_CARD  # It is paid for, and awaits a bearer.
        self.burst_slot: i64 = NONE  # the weapon that may keep firing
        self.burst_target: i64 = NONE  # the number of the figure that it has just hit
        self.gun: i64 = 0  # the sentry gun that is being set up
        self.gun_board: i64 = 0

        # The Aliens
        self.attacker: i64 = NONE  # a figure's number
        self.victim: i64 = NOBODY
        self.ordered_alien: i64 = NONE  # the number of the figure that the hive is asked about
        self.blip_board: i64 = 0  # the board whose blips are moving
        self.blip_speed: i64 = 0  # It is 0 once they have all moved.
        self.blip_quarry: i64 = NOBODY  # whom the hive has sent them for
        self.tracker_card: i64 = NO_CARD

    def clone(self) -> Turn:
        twin = Turn()
        twin.prompt = self.prompt
        twin.seat = self.seat
        twin.actor = self.actor
        twin.player = self.player
        twin.actions = self.actions
        twin.free_moves = self.free_moves
        twin.free_attacks = self.free_attacks
        twin.may_equip = self.may_equip
        twin.unequipped = self.unequipped
        twin.steps_left = self.steps_left
        twin.recycles_left = self.recycles_left
        twin.orders_left = self.orders_left
        twin.gear_on_offer = self.gear_on_offer
        twin.burst_slot = self.burst_slot
        twin.burst_target = self.burst_target
        twin.gun = self.gun
        twin.gun_board = self.gun_board
        twin.attacker = self.attacker
        twin.victim = self.victim
        twin.ordered_alien = self.ordered_alien
        twin.blip_board = self.blip_board
        twin.blip_speed = self.blip_speed
        twin.blip_quarry = self.blip_quarry
        twin.tracker_card = self.tracker_card
        return twin

    def allowance(self) -> i64:
        """The steps, cards to recycle, grunts to order or blips' speed that the prompt is about."""
        if self.prompt is Prompt.MOVE_ON:
            return self.steps_left
        if self.prompt is Prompt.RECYCLE:
            return self.recycles_left
        if self.prompt is Prompt.ORDER_GRUNT:
            return self.orders_left
        return self.blip_speed if self.prompt is Prompt.HIVE_BOARD else i64(0)

    def is_defending(self) -> bool:
        """Whether an Alien's attack is under way."""
        return self.victim != NOBODY
