"""What is left for a bot that was trained under version 1 of the rules."""

from xenogym.envs.xcom.model import actions, bits
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.questions import Prompt


def under_rules_1(known: Knowledge, legal: list[int]) -> list[int]:
    """It keeps its cards for its own actions, and uses each no more often than it learnt to."""
    if known.question.prompt is Prompt.STEP_IN:
        return [actions.DONE]
    worn = known.public.used_thrice
    if not worn:
        return legal
    return [
        action
        for action in legal
        if not actions.is_card(action) or not bits.has(worn, action - actions.CARD)
    ]
