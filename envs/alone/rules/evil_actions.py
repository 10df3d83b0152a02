"""Carrying out an Evil seat's choice."""

from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.cards import SPEED
from xenogym.envs.alone.model.components import NONE, TOKENS_A_KIND
from xenogym.envs.alone.model.geometry import bit
from xenogym.envs.alone.rules import creatures, effects, missions, reactions, setup
from xenogym.envs.alone.rules.events import News
from xenogym.envs.alone.rules.position import Ask, Play, Task, question


def decide(play: Play, task: Task, action: int) -> None:
    if action >= actions.OPTION:
        _take_option(play, task, action - actions.OPTION)
    elif action >= actions.FACE_DOWN:
        reactions.play_face_down(play, task, action - actions.FACE_DOWN)
    elif action >= actions.FACE_UP:
        reactions.play_face_up(play, task, action - actions.FACE_UP)
    elif action >= actions.TOKEN:
        _take_token(play, task, action - actions.TOKEN)
    elif action >= actions.SECTOR:
        _take_sector(play, task, action - actions.SECTOR)
    elif task.ask is Ask.REACTION:
        reactions.pass_on(play, task)


def _take_option(play: Play, task: Task, option: int) -> None:
    if task.ask is Ask.BRANCH:
        reactions.play_branch(play, task, option)
    elif task.ask is Ask.DRAW:
        reactions.draw(play, task.seat, option)
        play.next([task])
    elif task.number == NONE:
        play.tell_evil(News.FIRST_DECK, option)
        play.next([question(Ask.DECK, task.seat, option)])
    else:
        setup.use_decks(play, [task.number, option])


def _take_token(play: Play, task: Task, token: int) -> None:
    creature = play.world.creature(token)
    if task.ask is Ask.REMOVAL and creature is not None:
        play.world.remove(creature)
        play.tell_evil(News.REMOVED, token)
        return
    play.world.it = token
    play.tell_evil(News.PICKED, token)
    if task.ask is Ask.FIRST_CREATURE:
        play.next([question(Ask.LAIR, task.seat)])
    elif creature is None:
        play.next([question(Ask.SPAWN_POINT, task.seat, task.number, task.effect)])
    else:
        steps = SPEED if task.ask is Ask.STANDARD else task.number
        play.next([question(Ask.DESTINATION, task.seat, steps, task.effect)])


def _take_sector(play: Play, task: Task, sector: int) -> None:
    ask, world = task.ask, play.world
    it = world.creature(world.it)
    if ask is Ask.DESTINATION and it is not None:
        creatures.move(play, it, sector)
    elif ask is Ask.SPAWN_POINT or ask is Ask.LAIR:
        creatures.spawn(play, world.it, world.it // TOKENS_A_KIND, sector)
    elif ask is Ask.DANGER or ask is Ask.FIRST_DANGER:
        world.set_danger(world.danger | bit(sector))
        play.tell_evil(News.ENDANGERED, sector)
    elif ask is Ask.DARKEN or ask is Ask.DARKEN_BESIDE:
        effects.darken(play, sector)
    elif ask is Ask.BOSS_START:
        missions.place_boss(play, sector)
    elif ask is Ask.START:
        setup.place_hero(play, sector)
    elif ask is Ask.SWAP:
        play.next([question(Ask.SWAP_WITH, task.seat, sector)])
    else:
        setup.swap_rooms(play, task.number, sector)
    if (ask is Ask.DANGER or ask is Ask.DARKEN) and task.number > 1:
        play.next([question(ask, task.seat, task.number - 1, task.effect)])
