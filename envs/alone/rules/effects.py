"""Carrying out the effects on reactions, items and missions, from left to right."""

from typing import Final

from xenogym.envs.alone.model.cards import HITS, IT, Effect, Verb
from xenogym.envs.alone.model.components import HERO_SEAT, NONE
from xenogym.envs.alone.model.geometry import bit, sector_of
from xenogym.envs.alone.rules import creatures, damage, gear, senses, sight
from xenogym.envs.alone.rules.events import News
from xenogym.envs.alone.rules.position import Ask, Play, Task, job, question

STUN_TURNS: Final = 2  # this one and the next


def tasks(effects: list[Effect], seat: int) -> list[Task]:
    """`seat` makes Evil's choices."""
    return [job(_carry_out, seat, effect) for effect in effects]


def finish_card(play: Play, task: Task) -> None:
    play.world.it, play.world.quiet = NONE, False
    damage.frighten(play)
    if play.turn.action == NONE:
        damage.get_used_to_creatures(play)


def _carry_out(play: Play, task: Task) -> None:
    effect = task.effect
    # Each of these returns whether the verb was one of its own.
    _ = (
        _ask_evil(play, effect, task.number)
        or _change_creatures(play, effect)
        or _change_hero(play, effect)
        or _change_light(play, effect)
        or _help_hero(play, effect)
    )


def _ask_evil(play: Play, effect: Effect, seat: int) -> bool:
    verb = effect.verb
    if verb is Verb.MOVE:
        ask = Ask.DESTINATION if effect.subject == IT else Ask.MOVER
    elif verb is Verb.SPAWN:
        ask = Ask.NEWCOMER
    elif verb is Verb.REMOVE:
        ask = Ask.REMOVAL
    elif verb is Verb.DANGER:
        play.tell(News.DANGER_DUE, effect.number)
        ask = Ask.DANGER
    elif verb is Verb.DARK_SOME:
        ask = Ask.DARKEN
    elif verb is Verb.DARK_IT:
        creature = play.world.creature(play.world.it)
        if creature is not None:
            darken(play, creature.sector)
        ask = Ask.DARKEN_BESIDE
    else:
        return False
    play.next([question(ask, seat, effect.number, effect)])
    return True


def darken(play: Play, sector: int) -> None:
    play.world.set_light(play.world.lit & ~bit(sector))
    play.tell_evil(News.DARKENED, sector)


def _change_creatures(play: Play, effect: Effect) -> bool:
    verb, world = effect.verb, play.world
    if verb is Verb.PULL:
        creatures.pull(play, play.turn.hits if effect.number == HITS else effect.number)
    elif verb is Verb.QUIET:
        world.quiet = True
    elif verb is Verb.STRIKE:
        for creature in world.creatures_in(world.hero)[:1]:
            damage.attack(play, creature)
    elif verb is Verb.MEND:
        for creature in world.creatures:
            creature.wounds = 0
            world.touch(creature.sector)
    elif verb is Verb.BUFF_IT or verb is Verb.BUFF_ALL:
        for creature in world.creatures:
            if verb is Verb.BUFF_ALL or creature.token == world.it:
                creatures.buff(play, creature, effect)
    elif verb is Verb.STUN:
        target = world.creature(world.it)
        if target is not None:
            target.stunned = STUN_TURNS
            world.touch(target.sector)
    else:
        return False
    return True


def _change_hero(play: Play, effect: Effect) -> bool:
    verb = effect.verb
    if verb is Verb.LIFE:
        damage.change_tracks(play, effect.number, 0)
    elif verb is Verb.SELF_CONTROL:
        damage.change_tracks(play, 0, effect.number)
    elif verb is Verb.ADRENALINE:
        damage.change_adrenaline(play, effect.number)
    elif verb is Verb.DRAIN:
        gear.drain(play, effect.number)
    elif verb is Verb.CANCEL:
        play.turn.cancelled = True
    elif verb is Verb.MOD:
        play.hero.mods[effect.subject] += effect.number
    elif verb is Verb.MOD_ACTION:
        play.hero.action_mods[effect.subject] += effect.number
    else:
        return False
    return True


def _change_light(play: Play, effect: Effect) -> bool:
    verb, world = effect.verb, play.world
    if verb is Verb.CONCEAL:
        sight.hide_all_but(play, bit(world.hero))
    elif verb is Verb.DARK_ALL:
        world.set_light(world.lit & bit(world.hero))
        play.tell(News.ALL_DARK)
    elif verb is Verb.LIGHT_ALL:
        world.set_light(world.lit | world.station.circuits)
        play.tell(News.ALL_LIT)
    elif verb is Verb.LIGHT_TARGET:
        world.set_light(world.lit | bit(sector_of(world.origin, play.turn.target_cell)))
    elif verb is Verb.LIGHT_NEAR:
        for sector in [world.hero, *world.station.neighbours(world.hero)]:
            world.set_light(world.lit | bit(sector))
    else:
        return False
    return True


def _help_hero(play: Play, effect: Effect) -> bool:
    verb = effect.verb
    if verb is Verb.REVEAL:
        play.next([question(Ask.REVEAL)])
    elif verb is Verb.MINE:
        play.world.mines |= bit(play.world.hero)
        play.world.touch(play.world.hero)
    elif verb is Verb.SCAN:
        senses.scan(play)
    elif verb is Verb.GUIDE:
        senses.guide(play)
    elif verb is Verb.PICK:
        play.next([question(Ask.PICK, HERO_SEAT, left) for left in range(effect.number, 0, -1)])
    elif verb is Verb.UPGRADE:
        play.next([question(Ask.DISMANTLE)])
    elif verb is Verb.ALLY:
        _gain_ally(play)
    else:
        return False
    return True


def _gain_ally(play: Play) -> None:
    others = [one for one in range(len(play.rules.characters)) if one != play.hero.character]
    if others:
        ally = play.shuffles.choice(others)
        play.hero.modify(play.rules.characters[ally].ability, 1)
        play.tell(News.ALLY, ally)
