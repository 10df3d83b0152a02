"""The order of a turn and of a round's end (AL-11, AL-13, AL-30, AL-31)."""

from typing import Final

from xenogym.envs.alone.model.cards import Effect, Verb
from xenogym.envs.alone.model.components import BOSS_TOKEN, MODS, ON_TURN_END, RED, TURNS
from xenogym.envs.alone.model.geometry import has
from xenogym.envs.alone.rules import creatures, damage, effects, missions, reactions, sight
from xenogym.envs.alone.rules.events import News
from xenogym.envs.alone.rules.position import Ask, Play, Task, job, question
from xenogym.envs.alone.rules.progress import Turn

OUT_OF_TIME: Final = "out_of_time"


def begin_game(play: Play, task: Task) -> None:
    play.progress.round = 1
    _begin_turn(play, 1)


def _begin_turn(play: Play, number: int) -> None:
    play.clock += 1
    play.turn = Turn(number)
    play.hero.action_mods = [0] * len(MODS)
    progress = play.progress
    play.tell(News.TURN, progress.round, number, progress.rounds_left, play.hero.adrenaline)
    play.next([question(Ask.ACTION), job(reactions.open_window, ON_TURN_END), job(_end_turn)])


def _end_turn(play: Play, task: Task) -> None:
    world, boss = play.world, play.mission(RED).boss
    is_ranged = boss is not None and boss.ranged
    for creature in world.creatures:
        shoots = is_ranged and creature.token == BOSS_TOKEN
        if creature.sector == world.hero or (shoots and has(sight.in_sight(play), creature.sector)):
            damage.attack(play, creature)
    if play.cause:
        return
    creatures.wear_off(play)
    if play.turn.number < TURNS:
        _begin_turn(play, play.turn.number + 1)
    elif play.progress.round == play.rules.last_round:
        play.cause = OUT_OF_TIME
    else:
        _end_round(play)


def _end_round(play: Play) -> None:
    evil = [job(_spread_danger), job(reactions.clear_slots), job(reactions.refill_hands)]
    play.next([*missions.round_end_tasks(play), job(_fade), *evil, job(_next_round)])


def _fade(play: Play, task: Task) -> None:
    sight.remove_blocks(play.world)
    sight.hide_all_but(play, sight.in_sight(play))


def _spread_danger(play: Play, task: Task) -> None:
    tokens = min(play.rules.danger_a_round, 1 + reactions.free_slots(play))
    if tokens:
        play.next(effects.tasks([Effect(Verb.DANGER, 0, tokens)], play.progress.leader))


def _next_round(play: Play, task: Task) -> None:
    progress = play.progress
    progress.leader = reactions.next_seat(play, progress.leader)
    play.hero.adrenaline = play.hero.full_adrenaline()
    progress.rounds_left = max(0, progress.rounds_left - 1)
    progress.round += 1
    _begin_turn(play, 1)
