"""Matching soldiers to the skill icons of a task (XC-24, XC-25)."""

from itertools import product
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NOBODY
from xenogym.envs.xcom.model import groups
from xenogym.envs.xcom.model.components import CLASSES, ICONS
from xenogym.envs.xcom.model.groups import Group

REMEMBERED: Final = 509  # squads for each task; a prime spreads them evenly


@final
class Lineup:
    """How many of each class can take a task on together, and the gold dice that they earn."""

    def __init__(self, counts: bytes, gold: i64) -> None:
        self.counts = counts
        self.size: i64 = sum(counts)
        self.gold = gold

    def team(self, squad: Group) -> Group:
        """With the elites of `squad` taken first. It is empty if the squad lacks the soldiers."""
        team: Group = 0
        for kind in range(i64(len(self.counts))):
            wanted: i64 = self.counts[kind]
            elites = min(wanted, groups.count(squad, 2 * kind + 1))
            if wanted - elites > groups.count(squad, 2 * kind):
                return 0
            team += (wanted - elites) * groups.one(2 * kind) + elites * groups.one(2 * kind + 1)
        return team

    def dice(self, team: Group) -> i64:
        if not team:
            return 0
        return self.size + self.gold + groups.size(team & groups.ELITES)


@final
class Icons:
    """The icons of a task, with every team that fits them.

    The same few squads come up in game after game, so what each can do here is remembered.
    """

    def __init__(self, letters: str, skills: list[str]) -> None:
        self.letters = letters
        self.counts = groups.of([ICONS.index(letter) for letter in letters])  # of each icon
        self._skills = skills
        lineups = [Lineup(counts, gold) for counts, gold in _best_matches(letters, skills).items()]
        self._lineups = sorted(lineups, key=_tie_break)
        self._matches = vec[i64]([0] * REMEMBERED)

    def dice(self, team: Group) -> i64:
        """0 if the team does not fit."""
        return self._match(team) >> 8 & 0xFF

    def most_dice(self, squad: Group) -> i64:
        return self._match(squad) & 0xFF

    def best_team(self, squad: Group) -> Group:
        """It is empty if nobody in the squad has a skill for the task."""
        match = self._match(squad)
        if not match & 0xFF:
            return 0
        return self._lineups[match >> 16 & 0xFF].team(squad)

    def _match(self, squad: Group) -> i64:
        match = self._matches[squad % REMEMBERED]
        return match if match >> 24 == squad else self._work_out(squad)

    def _work_out(self, squad: Group) -> i64:
        """Under the squad, a byte each holds its best lineup, its own dice and that lineup's."""
        best: i64 = 0
        whole: i64 = 0
        most: i64 = 0
        for index, lineup in enumerate(self._lineups):
            team = lineup.team(squad)
            dice = lineup.dice(team)
            if team == squad:
                whole = dice
            if dice > most:
                best, most = index, dice
        match = squad << 24 | best << 16 | whole << 8 | most
        self._matches[squad % REMEMBERED] = match
        return match

    def __reduce__(self) -> tuple[Any, ...]:
        return Icons, (self.letters, self._skills)


def _tie_break(lineup: Lineup) -> tuple[int, list[int]]:
    """Smaller teams, and then those of lower ids, win ties."""
    return lineup.size, [-count for count in lineup.counts]


def _best_matches(letters: str, skills: list[str]) -> dict[bytes, int]:
    """The most gold dice for each team, from every way to put a class or nobody on each icon."""
    classes = range(len(CLASSES))
    able = [
        [NOBODY, *[kind for kind in classes if icon.lower() in skills[kind].lower()]]
        for icon in letters
    ]
    best: dict[bytes, int] = {}
    for seating in product(*able):
        seated = [(kind, icon) for kind, icon in zip(seating, letters) if kind != NOBODY]
        counts = bytes([seating.count(kind) for kind in classes])
        gold = sum(icon.isupper() and icon in skills[kind] for kind, icon in seated)
        if seated:
            best[counts] = max(best.get(counts, 0), gold)
    return best
