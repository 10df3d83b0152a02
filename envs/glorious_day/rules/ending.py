"""When a mission ends, and the reward and the result of a game."""

from typing import Final

from xenogym.envs.core.result import Death, Result
from xenogym.envs.glorious_day.model.components import Goal, Status
from xenogym.envs.glorious_day.rules.events import EventKind
from xenogym.envs.glorious_day.rules.mission_state import GOAL_MISSED, OUT_OF_TIME, WIPED_OUT, WON
from xenogym.envs.glorious_day.rules.position import Position
from xenogym.envs.glorious_day.rules.queries.progress import (
    goal_is_met,
    is_abandoned,
    marines_won,
    rounds_left,
    score,
    survivors,
)

FULL_SCORE: Final = 60.0

CAUSES: Final = {
    EventKind.DIED: "killed",
    EventKind.SHOT: "sentry_gun",
    EventKind.CAPTURED: "captured",
    EventKind.LEFT_BEHIND: "left_behind",
}


def judge(position: Position) -> None:
    """In the End phase, or as soon as the mission is abandoned.

    GD-47, GD-48: a mission is decided once nobody stands on the board, or at the round limit.
    GD-52: a bug hunt is won as soon as its goal is met.
    """
    public = position.public
    last_round, anyone_stands = rounds_left(public) <= 1, public.anyone_stands()
    finished = last_round or is_abandoned(public) or not anyone_stands
    if goal_is_met(public) and (finished or public.map.goal is Goal.HUNT):
        position.end_mission(WON)
    elif last_round and anyone_stands:
        position.end_mission(OUT_OF_TIME)
    elif finished:
        position.end_mission(GOAL_MISSED if public.count(Status.EXITED) else WIPED_OUT)


def marines_reward(position: Position) -> float:
    if not marines_won(position.public):
        return -1.0
    if not position.variant.campaign:
        return 1.0
    points = score(position.public, position.secrets.pile_sizes())
    return min(0.5 + float(points) / (2.0 * FULL_SCORE), 1.0)


def result(position: Position) -> Result:
    public, piles = position.public, position.secrets.pile_sizes()
    figures = {
        "survivors": survivors(public),
        "kills": public.kills,
        "endurance": piles.endurance(),
    }
    if position.variant.campaign:
        figures["missions_won"] = public.missions_won
        figures["score"] = score(public, piles) if marines_won(public) else 0
    rounds = public.earlier_rounds + public.mission.round
    return Result(
        public.mission.ending, rounds, {name: float(value) for name, value in figures.items()}
    )


def deaths(position: Position) -> list[Death]:
    """Those who are captured count too."""
    found: list[Death] = []
    mission = rounds = 0
    for event in position.log.entries():
        if event.kind is EventKind.MISSION:
            mission = event.number
        elif event.kind is EventKind.ROUND:
            rounds += 1
        elif event.kind in CAUSES:
            found.append(Death(CAUSES[event.kind], rounds, event.square, mission))
    return found
