"""Matching soldiers to the skill icons of a task (XC-24, XC-25)."""

from itertools import product
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import NOBODY, NONE
from xenogym.envs.xcom.model.components import CLASSES, is_elite

# A team's classes as one number: a digit for each class, in this base
DIGITS: Final = [1, 8, 64, 512]


@final
@mypyc_attr(serializable=True)
class Lineup:
    """How many of each class can take a task on together, and the gold dice that they earn."""

    def __init__(self, counts: list[int], gold: int) -> None:
        self.counts = bytes(counts)
        self.size = sum(counts)
        self.gold = gold

    def dice(self, squad: list[int]) -> int:
        """With the elites of `squad` taken first. 0 if it lacks the soldiers."""
        dice = self.size + self.gold
        for kind in range(i64(len(self.counts))):
            if wanted := self.counts[kind]:
                elites = squad[2 * kind + 1]
                if wanted > squad[2 * kind] + elites:
                    return 0
                dice += min(wanted, elites)
        return dice

    def team(self, squad: list[int]) -> list[int]:
        team: list[int] = []
        for kind, wanted in enumerate(self.counts):
            elites = min(wanted, squad[2 * kind + 1])
            team += [2 * kind] * (wanted - elites) + [2 * kind + 1] * elites
        return team


@final
@mypyc_attr(serializable=True)
class Icons:
    """The icons of a task, with every team that fits them. A squad is a count of each soldier."""

    def __init__(self, letters: str, skills: list[str]) -> None:
        self.letters = letters
        self._gold = _best_matches(letters, skills)
        lineups = [Lineup(_counts(code), gold) for code, gold in self._gold.items()]
        self._lineups = sorted(lineups, key=_tie_break)
        self._richest = sorted(lineups, key=lambda lineup: -2 * lineup.size - lineup.gold)

    def dice(self, team: list[int]) -> int:
        """0 if the team does not fit."""
        gold = self._gold.get(sum(DIGITS[unit // 2] for unit in team), NONE)
        return 0 if gold == NONE else len(team) + gold + sum(is_elite(unit) for unit in team)

    def most_dice(self, squad: list[int]) -> int:
        most = 0
        for lineup in self._richest:
            if 2 * lineup.size + lineup.gold <= most:  # what it would roll with elites alone
                break
            most = max(most, lineup.dice(squad))
        return most

    def best_team(self, squad: list[int]) -> list[int]:
        most = self.most_dice(squad)
        for lineup in self._lineups:
            if most and lineup.dice(squad) == most:
                return lineup.team(squad)
        return []


def _tie_break(lineup: Lineup) -> tuple[int, list[int]]:
    """Smaller teams, and then those of lower ids, win ties."""
    return lineup.size, [-count for count in lineup.counts]


def _best_matches(letters: str, skills: list[str]) -> dict[int, int]:
    """The most gold dice for each team, from every way to put a class or nobody on each icon."""
    able = [
        [NOBODY, *[kind for kind in range(len(CLASSES)) if icon.lower() in skills[kind].lower()]]
        for icon in letters
    ]
    best: dict[int, int] = {}
    for seating in product(*able):
        seated = [(kind, icon) for kind, icon in zip(seating, letters) if kind != NOBODY]
        code = sum(DIGITS[kind] for kind, _ in seated)
        gold = sum(icon.isupper() and icon in skills[kind] for kind, icon in seated)
        if seated:
            best[code] = max(best.get(code, 0), gold)
    return best


def _counts(code: int) -> list[int]:
    return [code // digit % DIGITS[1] for digit in DIGITS]
