"""Spawning, moving, strengthening and killing creatures (AL-24 to AL-26)."""

from mypy_extensions import i64

from xenogym.envs.alone.model.cards import Effect
from xenogym.envs.alone.model.components import (
    BUFF_DICE,
    BUFF_FEAR,
    BUFF_OPPORTUNITY,
    BUFF_REROLL,
    MASTERY,
    RED,
)
from xenogym.envs.alone.model.geometry import bit, has
from xenogym.envs.alone.rules import events
from xenogym.envs.alone.rules.evil_side import placement
from xenogym.envs.alone.rules.hero_side import senses, sight
from xenogym.envs.alone.rules.position import Position
from xenogym.envs.alone.rules.secret_map import Creature, SecretMap


def spawn(position: Position, token: i64, kind: i64, sector: i64) -> None:
    creature = Creature(token, kind, sector)
    position.secrets.map.add(creature)
    position.secrets.map.it = token
    position.record(events.SPAWNED, token, sector)
    _arrive(position, creature)


def move(position: Position, creature: Creature, destination: i64) -> None:
    """A creature that is stopped by a block removes it (AL-15)."""
    secret_map, start = position.secrets.map, creature.sector
    stop = placement.landing(position.public, secret_map, creature, destination)
    met_something = stop != start and (stop == secret_map.hero or has(secret_map.mines, stop))
    if stop != destination and not met_something:
        direction: i64 = secret_map.station.first_step(stop, destination)
        if has(secret_map.blocks[stop], direction):
            secret_map.set_block(stop, direction, False)
    secret_map.touch(start)
    secret_map.touch(stop)
    creature.sector = stop
    creature.unmet = creature.unmet or secret_map.is_hidden(stop)
    position.record(events.CREPT, creature.token, start, stop)
    if stop != start:
        _arrive(position, creature)


def _arrive(position: Position, creature: Creature) -> None:
    secret_map, sector = position.secrets.map, creature.sector
    sight.notice(position)
    senses.make_noise(position, sector)
    if has(secret_map.mines, sector):
        secret_map.mines &= ~bit(sector)
        position.record(events.MINED, creature.token, sector)
        wound(position, creature, position.variant.numbers.mine_wounds)
    if creature.is_boss() and position.public.progress.boss_alive:
        _race_to_sabotage(position, creature)


def _race_to_sabotage(position: Position, creature: Creature) -> None:
    secret_map, mission = position.secrets.map, position.public.mission(RED)
    is_first = not (secret_map.saboteur_arrived or position.public.progress.reached_final_room)
    if mission.boss is not None and is_first and creature.sector == secret_map.rooms[mission.room]:
        secret_map.saboteur_arrived = True
        sabotage(position, mission.boss.first_sabotage)


def sabotage(position: Position, tokens: i64) -> None:
    secret_map = position.secrets.map
    if tokens:
        secret_map.sabotage += tokens
        secret_map.touch(secret_map.rooms[position.public.mission(RED).room])
        position.record(events.SABOTAGED, secret_map.sabotage)


def pull_nearest(position: Position, count: i64) -> None:
    secret_map = position.secrets.map
    for creature in placement.pullable(position.public, secret_map)[:count]:
        move(position, creature, secret_map.towards_hero(creature.sector))


def pull_picked(position: Position) -> None:
    """None moves until Evil has picked them all, so the Hero cannot follow its picks (AL-36)."""
    secret_map = position.secrets.map
    for creature in placement.pullable(position.public, secret_map):
        if has(secret_map.pulled, creature.token):
            move(position, creature, secret_map.towards_hero(creature.sector))
    secret_map.pulled = 0


def buff(secret_map: SecretMap, creature: Creature, effect: Effect) -> None:
    if effect.subject == BUFF_DICE:
        creature.dice += effect.number
    elif effect.subject == BUFF_FEAR:
        creature.fear += effect.number
    elif effect.subject == BUFF_OPPORTUNITY:
        creature.opportunity += effect.number
        creature.next_opportunity += effect.number
    elif effect.subject == BUFF_REROLL:
        creature.rerolls += effect.number
    secret_map.touch(creature.sector)


def wear_off(secret_map: SecretMap) -> None:
    """Buffs end with the turn, but opportunity dice and stuns last through the next."""
    for creature in secret_map.creatures:
        creature.dice = creature.fear = creature.rerolls = 0
        creature.opportunity, creature.next_opportunity = creature.next_opportunity, 0
        creature.stunned = max(0, creature.stunned - 1)
        secret_map.touch(creature.sector)


def wound(position: Position, creature: Creature, wounds: i64) -> None:
    public, secret_map = position.public, position.secrets.map
    creature.wounds += wounds
    secret_map.touch(creature.sector)
    if creature.wounds < public.toughness(creature.is_boss()):
        return
    secret_map.remove(creature)
    if not secret_map.is_hidden(creature.sector):
        position.record(events.KILLED, creature.glimpse())
        _gain_experience(position, creature.kind)
    if creature.is_boss():
        public.progress.boss_alive = False
        position.record(events.BOSS_DEAD)


def _gain_experience(position: Position, ability: i64) -> None:
    """Two kills of a kind in revealed sectors unlock its ability (AL-32)."""
    hero = position.public.hero
    if hero.experience[ability] < MASTERY:
        hero.add_experience(ability, 1)
        position.record(events.LEARNT, ability, hero.experience[ability])
