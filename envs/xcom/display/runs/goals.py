"""The goals that tie the steps of a run together."""

from xenogym.envs.drawing.table import Offer
from xenogym.envs.xcom.rules.public import Public


def goal_of(public: Public, *parts: object) -> str:
    """The app's calls so far tell one action of a round from another."""
    return ":".join(map(str, [public.round, public.called, public.arrived, *parts]))


def lend(action: int, goal: str) -> Offer:
    return Offer(action, "", goal=goal)
