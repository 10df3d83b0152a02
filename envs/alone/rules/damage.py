"""Dice, the Hero's two tracks, and what creatures do to them."""

from typing import Final

from mypy_extensions import i64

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
from xenogym.envs.alone.rules import events
from xenogym.envs.alone.rules.hero_side import gear, sight
from xenogym.envs.alone.rules.position import Position
from xenogym.envs.alone.rules.secret_map import Creature, SecretMap

# Ways to lose
ATTACKED: Final = "attacked"
TERRIFIED: Final = "terrified"
WORN_DOWN: Final = "worn_down"


def roll_one(position: Position, topic: str) -> i64:
    return position.rng.roll(6, topic) // 2


def roll(position: Position, dice: i64, topic: str) -> list[int]:
    return [roll_one(position, topic) for _ in range(dice)]


def count_hits(faces: list[int], partials_hit: bool) -> i64:
    least = PARTIAL if partials_hit else HIT
    return sum(face >= least for face in faces)


def change_tracks(position: Position, life: i64, self_control: i64, cause: str = WORN_DOWN) -> None:
    """Loss beyond 0 on one track comes off the other (AL-34)."""
    public, hero = position.public, position.public.hero
    if public.cause or not (life or self_control):
        return
    life, self_control = hero.life + life, hero.self_control + self_control
    hero.life = max(0, min(life + min(self_control, 0), TRACK))
    hero.self_control = max(0, min(self_control + min(life, 0), TRACK))
    position.record(events.TRACKS, hero.life, hero.self_control)
    if hero.health() == 0:
        public.cause = cause


def change_adrenaline(position: Position, change: i64) -> None:
    hero = position.public.hero
    hero.adrenaline = max(0, min(hero.adrenaline + change, MOST_ADRENALINE))
    position.record(events.ADRENALINE, hero.adrenaline)


def frighten(position: Position) -> None:
    """Meeting a creature that was hidden costs its fear (AL-28)."""
    public, secret_map = position.public, position.secrets.map
    sight.notice(position)
    for creature in secret_map.creatures:
        if creature.sector == secret_map.hero and creature.unmet and not public.cause:
            creature.unmet = False
            secret_map.touch(secret_map.hero)
            lit = has(secret_map.lit, secret_map.hero)
            fear = public.species(creature.kind, creature.is_boss()).fear(lit) + creature.fear
            may_roll = fear > 0 and public.hero.has_ability(BRAVERY)
            brave = may_roll and roll_one(position, "bravery") == MISS
            position.record(events.FRIGHTENED, creature.glimpse(), fear, brave)
            change_tracks(position, 0, int(brave) - fear, TERRIFIED)


def get_used_to_creatures(secret_map: SecretMap) -> None:
    """Those that he can see as an action or a card begins cost no fear."""
    for creature in secret_map.creatures:
        if creature.unmet and not secret_map.is_hidden(creature.sector):
            creature.unmet = False
            secret_map.touch(creature.sector)


def attack(position: Position, creature: Creature, is_opportunity: bool = False) -> None:
    """Each hit costs 1 life, and partials hit if the Hero is on danger (AL-29)."""
    public, secret_map = position.public, position.secrets.map
    if creature.stunned or public.cause:
        return
    lit, in_danger = has(secret_map.lit, secret_map.hero), secret_map.is_hero_in_danger()
    dice = public.species(creature.kind, creature.is_boss()).dice(lit) + creature.dice
    if is_opportunity:
        dice += creature.opportunity + public.hero.mod(OPPORTUNITY_DICE)
    faces = roll(position, dice, "attack")
    for _ in range(creature.rerolls):
        faces = [roll_one(position, "attack again") if face == MISS else face for face in faces]
    if public.hero.has_ability(AGILITY) and count_hits(faces, in_danger):
        faces[faces.index(HIT if HIT in faces else PARTIAL)] = roll_one(position, "agility")
    hits = count_hits(faces, in_danger)
    position.record(events.ATTACKED, creature.glimpse(), is_opportunity, faces, hits)
    if hits and _wear_armour(position):
        hits -= 1
    change_tracks(position, -hits, 0, ATTACKED)


def _wear_armour(position: Position) -> bool:
    for item in position.variant.armour:
        if position.public.hero.charges(item):
            gear.change_charges(position, item, -1)
            return True
    return False
