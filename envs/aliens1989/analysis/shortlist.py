"""The legal actions that are worth a network's while."""

from xenogym.envs.aliens1989.model.actions import FIRE, LAUNCH, MOST_CHOICES


def shortlist(legal: list[int]) -> list[int]:
    """If the options offer more than a network scores, leave out the farthest shots."""
    if len(legal) <= MOST_CHOICES:
        return legal
    farthest = [action for action in legal if FIRE <= action < LAUNCH][MOST_CHOICES - len(legal) :]
    return [action for action in legal if action not in farthest]
