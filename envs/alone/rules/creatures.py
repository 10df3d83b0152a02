"""Spawning, moving, strengthening and killing creatures (AL-24 to AL-26)."""

from xenogym.envs.alone.model.cards import ANY, SPEED, Effect
from xenogym.envs.alone.model.components import (
    BOSS_TOKEN,
    BUFF_DICE,
    BUFF_FEAR,
    BUFF_OPPORTUNITY,
    KINDS,
    MASTERY,
    RED,
    SPAWN_DISTANCE,
    TOKENS_A_KIND,
)
from xenogym.envs.alone.model.geometry import SECTORS, beyond, bit, floor_of, has
from xenogym.envs.alone.rules import senses, sight
from xenogym.envs.alone.rules.events import News
from xenogym.envs.alone.rules.position import Play
from xenogym.envs.alone.rules.secret_map import Creature


def supply(play: Play, wanted: int = ANY) -> list[int]:
    """The lowest free token of each kind."""
    tokens: list[int] = []
    for kind in range(len(KINDS)):
        if wanted in (ANY, kind):
            for token in range(TOKENS_A_KIND * kind, TOKENS_A_KIND * (kind + 1)):
                if play.world.creature(token) is None:
                    tokens.append(token)
                    break
    return tokens


def spawn_points(play: Play, kind: int, change: int) -> list[int]:
    world = play.world
    least = play.species(kind).spawn_distance + play.hero.mod(SPAWN_DISTANCE) + change
    has_room = [world.count_on_floor(floor) < play.rules.creatures_a_floor for floor in range(2)]
    return [
        sector
        for sector in range(SECTORS)
        if has_room[floor_of(sector)]
        and world.is_hidden(sector)
        and world.from_hero(sector) >= least
    ]


def spawn(play: Play, token: int, kind: int, sector: int) -> None:
    creature = Creature(token, kind, sector)
    play.world.add(creature)
    play.world.it = token
    play.tell_evil(News.SPAWNED, token, sector)
    _arrive(play, creature)


def is_mobile(play: Play, creature: Creature) -> bool:
    boss = play.mission(RED).boss
    if creature.is_boss() and boss is not None and boss.guards_room:
        return False
    return play.species(creature.kind, creature.is_boss()).speed > 0


def reach(play: Play, creature: Creature, steps: int) -> int:
    if not is_mobile(play, creature):
        return 0
    return play.species(creature.kind, creature.is_boss()).speed if steps == SPEED else steps


def destinations(play: Play, creature: Creature, steps: int) -> list[int]:
    far, near = reach(play, creature, steps), play.world.station.steps[creature.sector]
    return [sector for sector in range(SECTORS) if near[sector] <= far]


def landing(play: Play, creature: Creature, destination: int) -> int:
    """Where it stops on its way: at the Hero, a mine, a block, or the stair to a full floor."""
    world, sector = play.world, creature.sector
    while sector != destination:
        direction = world.station.first_step(sector, destination)
        ahead: int = beyond(sector, direction)
        if has(world.blocks[sector], direction) or _is_barred(play, creature, ahead):
            break
        sector = ahead
        if sector == world.hero or has(world.mines, sector):
            break
    return sector


def _is_barred(play: Play, creature: Creature, sector: int) -> bool:
    floor = floor_of(sector)
    if floor == floor_of(creature.sector) or creature.is_boss():
        return False
    return play.world.count_on_floor(floor) >= play.rules.creatures_a_floor


def move(play: Play, creature: Creature, destination: int) -> None:
    world, start = play.world, creature.sector
    stop = landing(play, creature, destination)
    met_something = stop != start and (stop == world.hero or has(world.mines, stop))
    if stop != destination and not met_something:
        direction: int = world.station.first_step(stop, destination)
        if has(world.blocks[stop], direction):
            sight.set_block(world, stop, direction, False)
    world.touch(start)
    world.touch(stop)
    creature.sector = stop
    creature.unmet = creature.unmet or world.is_hidden(stop)
    play.tell_evil(News.CREPT, creature.token, start, stop)
    if stop != start:
        _arrive(play, creature)


def _arrive(play: Play, creature: Creature) -> None:
    world, sector = play.world, creature.sector
    sight.notice(play)
    senses.make_noise(play, sector)
    if has(world.mines, sector):
        world.mines &= ~bit(sector)
        play.tell_evil(News.MINED, creature.token, sector)
        wound(play, creature, play.rules.mine_wounds)
    if creature.is_boss() and play.progress.boss_alive:
        _race_to_sabotage(play, creature)


def _race_to_sabotage(play: Play, creature: Creature) -> None:
    world, mission = play.world, play.mission(RED)
    is_first = not (world.saboteur_arrived or play.progress.reached_final_room)
    if mission.boss is not None and is_first and creature.sector == world.rooms[mission.room]:
        world.saboteur_arrived = True
        sabotage(play, mission.boss.first_sabotage)


def sabotage(play: Play, tokens: int) -> None:
    if tokens:
        play.world.sabotage += tokens
        play.world.touch(play.world.rooms[play.mission(RED).room])
        play.tell_evil(News.SABOTAGED, play.world.sabotage)


def nearest_to_pull(play: Play, count: int) -> list[Creature]:
    world = play.world
    free = [one for one in world.creatures if one.sector != world.hero and is_mobile(play, one)]
    return sorted(free, key=lambda one: world.from_hero(one.sector))[:count]


def pull(play: Play, count: int) -> None:
    station = play.world.station
    for creature in nearest_to_pull(play, count):
        direction = station.first_step(creature.sector, play.world.hero)
        move(play, creature, beyond(creature.sector, direction))


def buff(play: Play, creature: Creature, effect: Effect) -> None:
    if effect.subject == BUFF_DICE:
        creature.dice += effect.number
    elif effect.subject == BUFF_FEAR:
        creature.fear += effect.number
    elif effect.subject == BUFF_OPPORTUNITY:
        creature.opportunity += effect.number
        creature.next_opportunity += effect.number
    else:
        creature.rerolls += effect.number
    play.world.touch(creature.sector)


def wear_off(play: Play) -> None:
    """At the end of a turn"""
    for creature in play.world.creatures:
        creature.dice = creature.fear = creature.rerolls = 0
        creature.opportunity, creature.next_opportunity = creature.next_opportunity, 0
        creature.stunned = max(0, creature.stunned - 1)
        play.world.touch(creature.sector)


def wound(play: Play, creature: Creature, wounds: int) -> None:
    creature.wounds += wounds
    play.world.touch(creature.sector)
    if creature.wounds < play.toughness(creature.is_boss()):
        return
    play.world.remove(creature)
    if not play.world.is_hidden(creature.sector):
        play.tell(News.KILLED, creature.glimpse())
        _gain_experience(play, creature.kind)
    if creature.token == BOSS_TOKEN:
        play.progress.boss_alive = False
        play.tell(News.BOSS_DEAD)


def _gain_experience(play: Play, ability: int) -> None:
    """AL-32"""
    if play.hero.experience[ability] < MASTERY:
        play.hero.experience[ability] += 1
        play.tell(News.LEARNT, ability, play.hero.experience[ability])
