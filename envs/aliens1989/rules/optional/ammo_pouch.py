"""The secret pouch of rifle clips (A89-86). Its loss is in `ammo_fate`."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.actions import LOAD_CLIP, TAKE_POUCH
from xenogym.envs.aliens1989.model.components import Health, Weapon
from xenogym.envs.aliens1989.model.variant import Variant
from xenogym.envs.aliens1989.rules import arming
from xenogym.envs.aliens1989.rules.battle import Battle
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.long_tasks import finish, roll_initiative
from xenogym.envs.aliens1989.rules.optional import ammo_bag
from xenogym.envs.aliens1989.rules.optional.ammunition import MAGAZINE
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.core.engine.sentinels import NOBODY

LOADING: Final = 4
TAKING_POUCH: Final = 6
MOST_CLIPS: Final = 2


def holds_it(position: Position, number: i64) -> bool:
    """Find out. Deciding only now, at the right odds, leaves no secret to keep."""
    extras = position.public.extras
    if number in extras.suspects:
        found = position.rng.roll(len(extras.suspects), "bearer", number) == 0
        others = tuple([suspect for suspect in extras.suspects if suspect != number])
        extras.suspects, extras.bearer = ((), number) if found else (others, NOBODY)
        position.record(Event(EventKind.HAS_AMMO if found else EventKind.HAS_NO_AMMO, number))
    return extras.bearer == number


def may_hold_it(battle: Battle, marine: Marine) -> bool:
    suspect = (
        marine.number in battle.public.extras.suspects
        or marine.number == battle.public.extras.bearer
    )
    return battle.variant.optional.ammo_pouch and suspect


def _is_open(battle: Battle, marine: Marine) -> bool:
    """Whether he may hand out its clips, which is from the turn after his roll."""
    won = marine.has_initiative and marine.rolled_on < battle.public.turn
    return won and may_hold_it(battle, marine)


def can_roll(battle: Battle, marine: Marine) -> bool:
    if not may_hold_it(battle, marine) or marine.has_initiative:
        return False
    hurt = any(comrade.health is not Health.HEALTHY for comrade in battle.marines)
    return (hurt or battle.public.extras.alarmed) and battle.has_whole_turn(marine)


def roll(position: Position, marine: Marine) -> None:
    position.actions = 0
    marine.has_initiative = holds_it(position, marine.number) and roll_initiative(position, marine)


def wants_clip(variant: Variant, marine: Marine) -> bool:
    has_rifle = variant.cards[marine.number].bottom is Weapon.RIFLE
    return has_rifle and (marine.weapon is not Weapon.RIFLE or marine.empty & MAGAZINE > 0)


def receivers(battle: Battle, marine: Marine) -> list[Marine]:
    """The neighbours who could use a clip, those with pistols first."""
    beside = [
        comrade for comrade in battle.marines_touching(marine.square) if comrade is not marine
    ]
    able = [
        comrade
        for comrade in beside
        if comrade.is_fit() and not comrade.clips and wants_clip(battle.variant, comrade)
    ]
    needy = [comrade for comrade in able if comrade.weapon is Weapon.PISTOL]
    return needy + [comrade for comrade in able if comrade not in needy]


def can_give(battle: Battle, marine: Marine) -> bool:
    return _is_open(battle, marine) and bool(receivers(battle, marine))


def take_clip(position: Position, marine: Marine) -> None:
    position.actions -= 1
    marine.clips += 1
    position.record(Event(EventKind.CLIP_TAKEN, marine.number))


def can_load(battle: Battle, marine: Marine) -> bool:
    return (marine.clips > 0 or _is_open(battle, marine)) and wants_clip(battle.variant, marine)


def load(position: Position, marine: Marine) -> None:
    if finish(position, marine, LOAD_CLIP, LOADING):
        marine.clips = max(marine.clips - 1, 0)
        arming.take(position, marine, Weapon.RIFLE)


# Taking it from a body


def _body_here(battle: Battle, marine: Marine) -> Marine | None:
    for body in battle.marines:
        down = body.health is Health.INCAPACITATED and body.square == marine.square
        if down and may_hold_it(battle, body):
            return body
    return None


def can_search(battle: Battle, marine: Marine) -> bool:
    may_roll = marine.rolled_on != battle.public.turn and not _has_found(marine)
    return battle.variant.optional.ammo_pouch and may_roll and _may_be_here(battle, marine)


def _may_be_here(battle: Battle, marine: Marine) -> bool:
    return (
        battle.public.extras.ammo_square == marine.square or _body_here(battle, marine) is not None
    )


def search(position: Position, marine: Marine) -> None:
    """Free, once a turn. What he finds is his to take until he does something else."""
    body, marine.rolled_on = _body_here(position, marine), position.public.turn
    if (body is None or holds_it(position, body.number)) and roll_initiative(position, marine):
        marine.task = TAKE_POUCH


def _has_found(marine: Marine) -> bool:
    return marine.task == TAKE_POUCH


def can_take_pouch(battle: Battle, marine: Marine) -> bool:
    return _has_found(marine) and _may_be_here(battle, marine)


def can_take_clip(battle: Battle, marine: Marine) -> bool:
    return can_take_pouch(battle, marine) and marine.clips < MOST_CLIPS


def take_from_body(position: Position, marine: Marine) -> None:
    take_clip(position, marine)
    marine.task = TAKE_POUCH


def take_pouch(position: Position, marine: Marine) -> None:
    if finish(position, marine, TAKE_POUCH, TAKING_POUCH):
        ammo_bag.give(position, marine.number)
        marine.has_initiative = True
