"""Who won, and a campaign's score (AL-34, AL-35)."""

from xenogym.envs.alone.model.components import BLUE_EPILOGUE
from xenogym.envs.alone.rules.missions import MISSION_WON
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.alone.rules.turns import OUT_OF_TIME
from xenogym.envs.core.engine.sides import DRAW, LOSS, WIN
from xenogym.envs.core.result import Death, Result


def points(public: Public) -> dict[int, int]:
    """The mission points of each character who has played."""
    scores: dict[int, int] = {}
    for outcome in public.outcomes:
        scores[outcome.character] = scores.get(outcome.character, 0) + outcome.points
    return scores


def blue_epilogues(public: Public) -> int:
    return sum(score >= BLUE_EPILOGUE for score in points(public).values())


def hero_reward(public: Public) -> float:
    if public.variant.is_campaign():
        return 2 * blue_epilogues(public) / len(points(public)) - 1
    return 1.0 if public.outcomes[0].cause == MISSION_WON else -1.0


def hero_outcome(public: Public) -> str:
    reward = hero_reward(public)
    return WIN if reward > 0.0 else LOSS if reward < 0.0 else DRAW


def result(public: Public) -> Result:
    rounds = sum(outcome.rounds for outcome in public.outcomes)
    figures = {"mission_points": float(sum(points(public).values()))}
    if not public.variant.is_campaign():
        outcome = public.outcomes[0]
        return Result(
            outcome.cause, rounds, figures | {"health": outcome.health, "turns": int(public.clock)}
        )
    figures["missions_won"] = sum(outcome.cause == MISSION_WON for outcome in public.outcomes)
    figures["blue_epilogues"] = blue_epilogues(public)
    for character, score in points(public).items():
        figures[f"{public.variant.characters[character].name}_points"] = score
    reward = hero_reward(public)
    cause = "blue_epilogues" if reward > 0 else "red_epilogues" if reward < 0 else "split_epilogues"
    return Result(cause, rounds, figures)


def deaths(public: Public) -> list[Death]:
    survived = (MISSION_WON, OUT_OF_TIME)
    return [
        Death(outcome.cause, outcome.rounds)
        for outcome in public.outcomes
        if outcome.cause not in survived
    ]
