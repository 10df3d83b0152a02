"""How a mission ends (GD-47, GD-48, GD-52), and how a game is scored."""

from typing import Final

from xenogym.envs.core.result import Death, Result
from xenogym.envs.glorious_day.model.components import NEWT, Goal, Status
from xenogym.envs.glorious_day.model.variant import LAST_MISSION
from xenogym.envs.glorious_day.rules.events import Kind
from xenogym.envs.glorious_day.rules.position import Play

WON: Final = "mission_won"
WIPED_OUT: Final = "wiped_out"
OUT_OF_TIME: Final = "out_of_time"
GOAL_MISSED: Final = "goal_missed"

CRATES_NEEDED: Final = 4
LOSS_COST: Final = 5
NEWT_WORTH: Final = 10
FULL_SCORE: Final = 60.0

CAUSES: Final = {
    Kind.DIED: "killed",
    Kind.SHOT: "sentry_gun",
    Kind.CAPTURED: "captured",
    Kind.LEFT_BEHIND: "left_behind",
}


def exited(play: Play) -> int:
    return sum(one.status is Status.EXITED for one in play.characters)


def crates_needed(play: Play) -> int:
    crates = len(play.site().crates)
    return max(min(CRATES_NEEDED, crates) - (crates - len(play.board.crates)), 0)


def goal_is_met(play: Play) -> bool:
    goal = play.site().goal
    if goal is Goal.HUNT:
        return not play.board.threat and not play.figures and bool(play.on_board())
    if goal is Goal.SURVIVE:
        return 2 * exited(play) >= play.board.squad
    if goal is Goal.RESUPPLY:
        return exited(play) > 0 and not crates_needed(play)
    wanted_is_out = any(one.wanted and one.status is Status.EXITED for one in play.characters)
    return wanted_is_out and (goal is not Goal.NEWT or exited(play) > 1)


def is_abandoned(play: Play) -> bool:
    """Whether there is nobody left on the board, or nobody left to play them."""
    has_hero = any(play.hero_of(seat) is not None for seat in range(play.rules.players))
    return not has_hero or not play.on_board()


def judge(play: Play) -> None:
    """In the End phase, or as soon as the mission is abandoned."""
    last_round = play.board.round >= play.site().rounds
    finished = last_round or is_abandoned(play) or not play.standing()
    if goal_is_met(play) and (finished or play.site().goal is Goal.HUNT):
        play.end_mission(WON)
    elif last_round and play.standing():
        play.end_mission(OUT_OF_TIME)
    elif finished:
        play.end_mission(GOAL_MISSED if exited(play) else WIPED_OUT)


def marines_won(play: Play) -> bool:
    return play.missions_won > LAST_MISSION if play.rules.campaign else play.board.ending == WON


def score(play: Play) -> int:
    """GD-51."""
    piles = play.piles
    safe = [one.is_in_play() and not one.marked for one in play.characters]
    cards = piles.endurance() + sum(len(hand) for hand in piles.hands)
    paid = min(LOSS_COST * safe[:NEWT].count(False), cards)
    if not safe[NEWT]:
        return max(cards - paid - NEWT_WORTH, 0)
    # The cards paid for losses are discarded, so they too can come back for Newt.
    return cards - paid + min(NEWT_WORTH, len(piles.discarded) + len(piles.removed) + paid)


def marines_reward(play: Play) -> float:
    if not marines_won(play):
        return -1.0
    return min(0.5 + float(score(play)) / (2.0 * FULL_SCORE), 1.0) if play.rules.campaign else 1.0


def result(play: Play) -> Result:
    figures = {
        "survivors": sum(one.is_in_play() for one in play.characters),
        "kills": play.kills,
        "endurance": play.piles.endurance(),
    }
    if play.rules.campaign:
        figures["missions_won"] = play.missions_won
        figures["score"] = score(play) if marines_won(play) else 0
    rounds = play.earlier_rounds + play.board.round
    return Result(play.board.ending, rounds, {name: float(one) for name, one in figures.items()})


def deaths(play: Play) -> list[Death]:
    """Those who are captured count too."""
    found: list[Death] = []
    mission = rounds = 0
    for event in play.log.entries():
        if event.kind is Kind.MISSION:
            mission = event.number
        elif event.kind is Kind.ROUND:
            rounds += 1
        elif event.kind in CAUSES:
            found.append(Death(CAUSES[event.kind], rounds, event.square, mission))
    return found
