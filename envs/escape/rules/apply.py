"""Carrying out an action."""

from typing import assert_never

from mypy_extensions import i64

from xenogym.envs.escape.model.actions import (
    ATTACK,
    DISCARD,
    PASS,
    REVEAL,
    SECTOR,
    SEDATE,
    SPOTLIGHT,
    TELEPORT,
    revealed_seat,
)
from xenogym.envs.escape.model.components import ITEMS, Item
from xenogym.envs.escape.rules import events, items
from xenogym.envs.escape.rules.combat import attack
from xenogym.envs.escape.rules.movement import move, start_on, stay
from xenogym.envs.escape.rules.noise import announce, declare, draw_sector_card
from xenogym.envs.escape.rules.position import Position
from xenogym.envs.escape.rules.public import Prompt
from xenogym.envs.escape.rules.sequence import pass_turn


def apply(position: Position, action: i64) -> None:
    """Carry out a legal action of the player whose turn it is."""
    public = position.public
    seat, prompt = public.turn, public.prompt
    if action == TELEPORT:
        items.teleport(position, seat)
    elif action == SPOTLIGHT:
        items.use_openly(position, seat, Item.SPOTLIGHT)
        public.prompt_after_aim, public.prompt = prompt, Prompt.AIM
    elif REVEAL <= action < SECTOR:
        items.examine(position, seat, revealed_seat(action, seat, position.variant.players))
    elif prompt is Prompt.MOVE:
        _move(position, seat, action)
    elif prompt is Prompt.ACT:
        _act(position, seat, action)
    elif prompt is Prompt.NOISE:
        announce(position, seat, action)
    elif prompt is Prompt.END:
        _end_turn(position, seat, action)
    elif prompt is Prompt.AIM:
        items.shine_spotlight(position, seat, action - SECTOR)
        public.prompt = public.prompt_after_aim
    elif prompt is Prompt.START:
        start_on(position, seat, action - SECTOR)
    else:
        assert_never(prompt)


def _move(position: Position, seat: i64, action: i64) -> None:
    if action == PASS:
        stay(position, seat)
    else:
        move(position, seat, action - SECTOR)


def _act(position: Position, seat: i64, action: i64) -> None:
    player, public = position.secrets.players[seat], position.public
    draws = player.card_due and action == PASS
    player.card_due = False
    public.prompt = Prompt.NOISE
    if action == ATTACK:
        attack(position, seat)
        return
    if action == SEDATE:  # ESC-20
        items.use(position, seat, Item.SEDATIVES)
    items.report_face_down_uses(position, seat)
    if draws:
        draw_sector_card(position, seat)
    elif not public.tried_pod:
        declare(position, events.NO_DRAW[seat])


def _end_turn(position: Position, seat: i64, action: i64) -> None:
    if action == ATTACK:  # ESC-19
        attack(position, seat)
        return
    if action != PASS:
        items.discard(position, seat, ITEMS[action - DISCARD])
    if len(position.secrets.players[seat].hand) > position.variant.item_limit:
        position.identify(seat)  # ESC-37: only the Soldier may keep so many.
    pass_turn(position)
