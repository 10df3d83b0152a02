"""Working on missions, and starting the final one (AL-33)."""

from typing import Final

from xenogym.envs.alone.model.cards import ANY, Effect, Verb
from xenogym.envs.alone.model.components import BLUE, BOSS_TOKEN, COLOURS, HERO_SEAT, NONE, RED
from xenogym.envs.alone.model.geometry import SECTORS
from xenogym.envs.alone.rules import creatures, damage, effects
from xenogym.envs.alone.rules.events import News
from xenogym.envs.alone.rules.notebook import Sighting
from xenogym.envs.alone.rules.position import Ask, Play, Task, job, question

MISSION_WON: Final = "mission_won"


def can_work(play: Play, seen: Sighting) -> bool:
    """Whether Interact does something for a mission in this sector."""
    progress = play.progress
    colour = progress.colour_of(seen.room)
    if colour == NONE or not progress.is_active(colour):
        return False
    if colour != RED or seen.sabotage:
        return True
    mission = play.mission(RED)
    if mission.needs_boss_dead and progress.boss_alive:
        return False
    if mission.needs_empty_room and seen.creatures:
        return False
    return all(progress.done[required] for required in play.chapter().required)


def work(play: Play) -> None:
    world, progress = play.world, play.progress
    colour = progress.colour_of(world.room_in(world.hero))
    if colour != RED:
        _finish_starting_mission(play, colour)
    elif world.sabotage:
        world.sabotage -= 1
        world.touch(world.hero)
    else:
        progress.work += 1
        play.tell(News.WORKED, progress.work, play.mission(RED).work)
        if progress.work == play.mission(RED).work:
            progress.done[RED] = True
            play.cause = MISSION_WON


def _finish_starting_mission(play: Play, colour: int) -> None:
    mission, is_first = play.mission(colour), not play.progress.final_started
    play.progress.done[colour] = True
    play.tell(News.MISSION_DONE, colour, mission.room)
    if colour == BLUE:
        play.hero.modify(mission.always, -1)
    final = [job(_reward), job(_start_final)] if is_first else []
    play.next(effects.tasks(mission.reward, play.progress.leader) + final)


def _reward(play: Play, task: Task) -> None:
    """AL-07"""
    difficulty = play.rules.difficulties[play.chapter().difficulty]
    play.progress.rounds_left += difficulty.extra_rounds
    if difficulty.recovers_both:
        damage.change_tracks(play, difficulty.recovery, difficulty.recovery)
    elif difficulty.recovery:
        play.next([question(Ask.REWARD, HERO_SEAT, difficulty.recovery)])


def _start_final(play: Play, task: Task) -> None:
    mission, leader = play.mission(RED), play.progress.leader
    play.progress.final_started = True
    play.tell(News.FINAL_STARTED, mission.room, play.progress.rounds_left)
    play.next([*effects.tasks(mission.start, leader), job(effects.finish_card)])
    if mission.boss is not None:
        play.next([question(Ask.BOSS_START, leader)])


def boss_starts(play: Play) -> list[int]:
    """Its room; or else as far from that as the Hero is, or as nearly so as can be."""
    world, mission = play.world, play.mission(RED)
    room = world.rooms[mission.room]
    if mission.boss is None or play.progress.boss_alive:
        return []
    if mission.boss.guards_room:
        return [room]
    steps = world.station.steps[room]
    others = [sector for sector in range(SECTORS) if sector != world.hero]
    least = min(abs(steps[sector] - steps[world.hero]) for sector in others)
    return [sector for sector in others if abs(steps[sector] - steps[world.hero]) == least]


def place_boss(play: Play, sector: int) -> None:
    boss = play.mission(RED).boss
    assert boss is not None
    play.progress.boss_alive = True
    play.in_the_open = True
    creatures.spawn(play, BOSS_TOKEN, boss.kind, sector)


def round_end_tasks(play: Play) -> list[Task]:
    leader = play.progress.leader
    tasks: list[Task] = []
    for colour in range(len(COLOURS)):
        if play.progress.is_active(colour):
            tasks += effects.tasks(play.mission(colour).end, leader)
    if play.progress.boss_alive:
        tasks += [job(_roam), job(_sabotage)]
    return [*tasks, job(effects.finish_card)]


def _roam(play: Play, task: Task) -> None:
    boss = play.mission(RED).boss
    if boss is not None and boss.roam:
        play.world.it = BOSS_TOKEN
        roam = Effect(Verb.MOVE, ANY, boss.roam)
        play.next([question(Ask.DESTINATION, play.progress.leader, boss.roam, roam)])


def _sabotage(play: Play, task: Task) -> None:
    mission, saboteur = play.mission(RED), play.world.creature(BOSS_TOKEN)
    if mission.boss is None or saboteur is None:
        return
    if saboteur.sector == play.world.rooms[mission.room]:
        creatures.sabotage(play, mission.boss.round_sabotage)
