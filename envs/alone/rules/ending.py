"""Who won, and a campaign's score (AL-34, AL-35)."""

from xenogym.envs.alone.model.components import BLUE_EPILOGUE
from xenogym.envs.alone.rules.missions import MISSION_WON
from xenogym.envs.alone.rules.position import Play
from xenogym.envs.alone.rules.turns import OUT_OF_TIME
from xenogym.envs.core import Death, Result


def points(play: Play) -> dict[int, int]:
    """For each character who has played."""
    scores: dict[int, int] = {}
    for outcome in play.outcomes:
        scores[outcome.character] = scores.get(outcome.character, 0) + outcome.points
    return scores


def blue_epilogues(play: Play) -> int:
    return sum(score >= BLUE_EPILOGUE for score in points(play).values())


def hero_reward(play: Play) -> float:
    if play.rules.is_campaign():
        return 2 * blue_epilogues(play) / len(points(play)) - 1
    return 1.0 if play.outcomes[0].cause == MISSION_WON else -1.0


def result(play: Play) -> Result:
    rounds = sum(outcome.rounds for outcome in play.outcomes)
    figures = {"mission_points": float(sum(points(play).values()))}
    if not play.rules.is_campaign():
        only = play.outcomes[0]
        return Result(only.cause, rounds, figures | {"health": only.health, "turns": play.clock})
    figures["missions_won"] = sum(outcome.cause == MISSION_WON for outcome in play.outcomes)
    figures["blue_epilogues"] = blue_epilogues(play)
    for character, score in points(play).items():
        figures[f"{play.rules.characters[character].name}_points"] = score
    reward = hero_reward(play)
    cause = "blue_epilogues" if reward > 0 else "red_epilogues" if reward < 0 else "split_epilogues"
    return Result(cause, rounds, figures)


def deaths(play: Play) -> list[Death]:
    survived = (MISSION_WON, OUT_OF_TIME)
    return [Death(one.cause, one.rounds) for one in play.outcomes if one.cause not in survived]
