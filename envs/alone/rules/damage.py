"""Dice, the Hero's two tracks, and what creatures do to them."""

from typing import Final

from xenogym.envs.alone.model.components import (
    AGILITY,
    BRAVERY,
    HIT,
    MISS,
    MOST_ADRENALINE,
    OPPORTUNITY_DICE,
    PARTIAL,
    TRACK,
)
from xenogym.envs.alone.model.geometry import has
from xenogym.envs.alone.rules import sight
from xenogym.envs.alone.rules.events import News
from xenogym.envs.alone.rules.position import Play
from xenogym.envs.alone.rules.secret_map import Creature

# Ways to lose
ATTACKED: Final = "attacked"
TERRIFIED: Final = "terrified"
WORN_DOWN: Final = "worn_down"


def roll_one(play: Play) -> int:
    return play.dice.roll(6) // 2


def roll(play: Play, dice: int) -> list[int]:
    return [roll_one(play) for _ in range(dice)]


def count_hits(faces: list[int], partials_hit: bool) -> int:
    return faces.count(HIT) + (faces.count(PARTIAL) if partials_hit else 0)


def change_tracks(play: Play, life: int, self_control: int, cause: str = WORN_DOWN) -> None:
    """Loss beyond 0 on one track comes off the other (AL-34)."""
    hero = play.hero
    if play.cause or not (life or self_control):
        return
    life, self_control = hero.life + life, hero.self_control + self_control
    hero.life = max(0, min(life + min(self_control, 0), TRACK))
    hero.self_control = max(0, min(self_control + min(life, 0), TRACK))
    play.tell(News.TRACKS, hero.life, hero.self_control)
    if hero.health() == 0:
        play.cause = cause


def change_adrenaline(play: Play, change: int) -> None:
    play.hero.adrenaline = max(0, min(play.hero.adrenaline + change, MOST_ADRENALINE))
    play.tell(News.ADRENALINE, play.hero.adrenaline)


def frighten(play: Play) -> None:
    """Meeting a creature that was hidden costs its fear (AL-28)."""
    world = play.world
    sight.notice(play)
    for creature in world.creatures_in(world.hero):
        if creature.unmet and not play.cause:
            creature.unmet = False
            world.touch(world.hero)
            species = play.species(creature.kind, creature.is_boss())
            fear = species.fear_lit if has(world.lit, world.hero) else species.fear_dark
            fear += creature.fear
            brave = fear > 0 and play.hero.has_ability(BRAVERY) and roll_one(play) == MISS
            play.tell(News.FRIGHTENED, creature.glimpse(), fear, brave)
            change_tracks(play, 0, int(brave) - fear, TERRIFIED)


def get_used_to_creatures(play: Play) -> None:
    """Those that he can see as an action or a card begins cost no fear."""
    for creature in play.world.creatures:
        if creature.unmet and not play.world.is_hidden(creature.sector):
            creature.unmet = False
            play.world.touch(creature.sector)


def attack(play: Play, creature: Creature, is_opportunity: bool = False) -> None:
    """AL-29"""
    world = play.world
    if creature.stunned or play.cause:
        return
    species = play.species(creature.kind, creature.is_boss())
    dice = (species.dice_lit if has(world.lit, world.hero) else species.dice_dark) + creature.dice
    if is_opportunity:
        dice += creature.opportunity + play.hero.mod(OPPORTUNITY_DICE)
    in_danger = has(world.danger, world.hero)
    faces = roll(play, dice)
    for _ in range(creature.rerolls):
        faces = [roll_one(play) if face == MISS else face for face in faces]
    if play.hero.has_ability(AGILITY) and count_hits(faces, in_danger):
        faces[faces.index(HIT if HIT in faces else PARTIAL)] = roll_one(play)
    hits = count_hits(faces, in_danger)
    play.tell(News.ATTACKED, creature.glimpse(), is_opportunity, faces, hits)
    if hits and _wear_armour(play):
        hits -= 1
    change_tracks(play, -hits, 0, ATTACKED)


def _wear_armour(play: Play) -> bool:
    for item in play.rules.armour:
        if play.hero.charges(item):
            play.tell(News.CHARGES, item, play.hero.change_charges(play.hero.place_of(item), -1))
            return True
    return False
