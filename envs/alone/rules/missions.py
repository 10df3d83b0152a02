"""Working on missions, and starting the final one (AL-33)."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.alone.model.components import BLUE, BOSS_TOKEN, COLOURS, RED
from xenogym.envs.alone.rules import damage, effects, events
from xenogym.envs.alone.rules.evil_side import creatures
from xenogym.envs.alone.rules.position import Position, job
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.alone.rules.steps import Prompt, Question, Step

MISSION_WON: Final = "mission_won"


def work(position: Position) -> None:
    public, secret_map = position.public, position.secrets.map
    progress = public.progress
    colour = progress.colour_of(secret_map.room_in(secret_map.hero))
    if colour != RED:
        _finish_starting_mission(position, colour)
    elif secret_map.sabotage:
        secret_map.sabotage -= 1
        secret_map.touch(secret_map.hero)
    else:
        progress.work += 1
        position.record(events.WORKED, progress.work, public.mission(RED).work)
        if progress.work == public.mission(RED).work:
            progress.finish(RED)
            public.cause = MISSION_WON


def _finish_starting_mission(position: Position, colour: i64) -> None:
    public, mission = position.public, position.public.mission(colour)
    public.progress.finish(colour)
    position.record(events.MISSION_DONE, colour)
    if colour == BLUE:
        public.hero.modify(mission.always, -1)
    reward = effects.steps(mission.reward, public.progress.leader)
    start = [] if public.progress.final_started else [job(_reward), job(_start_final)]
    is_paid_first = position.variant.old.reward_before_final_mission
    position.push_in_order(reward + start if is_paid_first else start + reward)


def _reward(position: Position) -> None:
    """The difficulty sets what the Hero gains as the final mission starts (AL-07)."""
    difficulty = position.public.difficulty()
    position.public.progress.rounds_left += difficulty.extra_rounds
    if difficulty.recovers_both:
        damage.change_tracks(position, difficulty.recovery, difficulty.recovery)
    elif difficulty.recovery:
        position.push(Question(Prompt.REWARD, points=difficulty.recovery))


def _start_final(position: Position) -> None:
    mission, progress = position.public.mission(RED), position.public.progress
    progress.final_started = True
    position.record(events.FINAL_STARTED, mission.room, progress.rounds_left)
    steps = effects.steps(mission.start, progress.leader)
    position.push_in_order([*steps, effects.FINISH_CARD])
    if mission.boss is not None:
        position.push(Question(Prompt.BOSS_START, progress.leader))


def place_boss(position: Position, sector: i64) -> None:
    boss = position.public.mission(RED).boss
    assert boss is not None
    position.public.progress.boss_alive = True
    position.secrets.in_the_open = True
    creatures.spawn(position, BOSS_TOKEN, boss.kind, sector)


def round_end_steps(public: Public) -> list[Step]:
    steps: list[Step] = []
    for colour in range(len(COLOURS)):
        if public.progress.is_active(colour):
            steps += effects.steps(public.mission(colour).end, public.progress.leader)
    if public.progress.boss_alive:
        steps += [job(_roam), job(_sabotage)]
    return [*steps, effects.FINISH_CARD]


def _roam(position: Position) -> None:
    boss, leader = position.public.mission(RED).boss, position.public.progress.leader
    if boss is not None and boss.roam:
        position.secrets.map.it = BOSS_TOKEN
        position.push(Question(Prompt.DESTINATION, leader, steps=boss.roam))


def _sabotage(position: Position) -> None:
    secret_map, mission = position.secrets.map, position.public.mission(RED)
    saboteur = secret_map.creature(BOSS_TOKEN)
    if mission.boss is None or saboteur is None:
        return
    if saboteur.sector == secret_map.rooms[mission.room]:
        creatures.sabotage(position, mission.boss.round_sabotage)
