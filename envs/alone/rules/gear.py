"""Finding, using up and upgrading items (AL-18, AL-19)."""

from xenogym.envs.alone.model.components import NONE, UPGRADE_CHARGES
from xenogym.envs.alone.model.variant import Rules
from xenogym.envs.alone.rules.events import News
from xenogym.envs.alone.rules.hero import Hero
from xenogym.envs.alone.rules.position import Play


def not_held(rules: Rules, hero: Hero) -> list[int]:
    """Each copy that is in the deck or among the discards."""
    cards = [number for number, item in enumerate(rules.items) for _ in range(item.copies)]
    for item, _ in hero.items:
        cards.remove(item)
    return cards


def draw(play: Play) -> None:
    if not play.piles.items:
        play.piles.items, play.hero.discards = play.hero.discards, []
        play.shuffles.shuffle(play.piles.items)
    if play.piles.items:
        _gain(play, play.piles.items.pop())


def pick(play: Play, item: int) -> None:
    """From the discards if it is there, since that leaves the deck alone."""
    if item in play.hero.discards:
        play.hero.discards.remove(item)
    else:
        play.piles.items.remove(item)
        play.shuffles.shuffle(play.piles.items)
    _gain(play, item)


def _gain(play: Play, item: int) -> None:
    play.hero.take(item, play.rules.items[item].charges)
    play.tell(News.FOUND, item)


def change_charges(play: Play, item: int, change: int) -> None:
    play.tell(News.CHARGES, item, play.hero.change_charges(play.hero.place_of(item), change))


def drain(play: Play, charges: int) -> None:
    items, fullest = play.hero.items, NONE
    for place in range(len(items)):
        if fullest == NONE or items[place][1] > items[fullest][1]:
            fullest = place
    if fullest != NONE:
        item = items[fullest][0]
        play.tell(News.CHARGES, item, play.hero.change_charges(fullest, -charges))


def improved_by(rules: Rules, hero: Hero, scrap: int) -> list[int]:
    """The other items of its material."""
    material, own = rules.items[scrap].material, hero.place_of(scrap)
    others = [held[0] for place, held in enumerate(hero.items) if place != own]
    return sorted({item for item in others if rules.items[item].material == material})


def upgrade_charges(rules: Rules, hero: Hero) -> int:
    return max(0, rules.upgrade_charges + hero.mod(UPGRADE_CHARGES))


def upgrade(play: Play, scrap: int, item: int) -> None:
    change_charges(play, scrap, -play.hero.charges(scrap))
    change_charges(play, item, upgrade_charges(play.rules, play.hero))
