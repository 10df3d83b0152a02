"""Finding, using up and upgrading items (AL-18, AL-19)."""

from mypy_extensions import i64

from xenogym.envs.alone.model.components import UPGRADE_CHARGES
from xenogym.envs.alone.model.geometry import count_bits
from xenogym.envs.alone.rules import events
from xenogym.envs.alone.rules.position import Position
from xenogym.envs.alone.rules.steps import Prompt, Question
from xenogym.envs.core.engine.sentinels import NONE


def draw(position: Position) -> None:
    hero, piles = position.public.hero, position.secrets.piles
    if not piles.items:
        piles.items, hero.discards = list(hero.discards), ()
        position.shuffles.mix(piles.items)
    if piles.items:
        _gain(position, position.shuffles.draw(piles.items, "item"))


def pick(position: Position, item: i64) -> None:
    """The item comes from the discards if it is there, since that leaves the deck alone."""
    hero, piles = position.public.hero, position.secrets.piles
    if item in hero.discards:
        index = hero.discards.index(item)
        hero.discards = hero.discards[:index] + hero.discards[index + 1 :]
    else:
        piles.items.remove(item)
        position.shuffles.mix(piles.items)
    _gain(position, item)


def _gain(position: Position, item: i64) -> None:
    position.public.hero.take(item, position.variant.items[item].charges)
    position.record(events.FOUND, item)


def change_charges(position: Position, item: i64, change: i64) -> None:
    hero = position.public.hero
    position.record(events.CHARGES, item, hero.change_charges(hero.emptier_copy(item), change))


def drain(position: Position, charges: i64) -> None:
    """Take charges from his fullest item."""
    hero, fullest = position.public.hero, NONE
    for index in range(len(hero.items)):
        if fullest == NONE or hero.items[index][1] > hero.items[fullest][1]:
            fullest = index
    if fullest != NONE:
        item = hero.items[fullest][0]
        position.record(events.CHARGES, item, hero.change_charges(fullest, -charges))


def upgrade(position: Position, scrap: i64, item: i64) -> None:
    """What a modifier adds, as the Engineer's does, is spare, and may go on any item."""
    hero, variant = position.public.hero, position.variant
    extra = hero.mod(UPGRADE_CHARGES)
    change_charges(position, scrap, -hero.charges(scrap))
    has_choice = count_bits(hero.kinds_held()) > 1 and not variant.old.spare_charge_follows_upgrade
    spare = max(0, extra) if has_choice else 0
    change_charges(position, item, max(0, variant.numbers.upgrade_charges + extra - spare))
    if spare:
        position.push(Question(Prompt.SPARE_CHARGE, points=spare))
