"""What one seat knows.

The Hero's observation, text, picture and agents read the open parts of `Play` and `notebook`. An
Evil seat's also read `play.world` and its own hand.
"""

from typing import final

from mypy_extensions import mypyc_attr

from xenogym.envs.alone.analysis.evil_values import Appraisal
from xenogym.envs.alone.analysis.hero_analysis import Outlook
from xenogym.envs.alone.inference.room_beliefs import Survey
from xenogym.envs.alone.model.components import HERO_SEAT
from xenogym.envs.alone.rules.events import Event, News
from xenogym.envs.alone.rules.position import Ask, Play, Task, question


@final
@mypyc_attr(acyclic=True)
class Surveyor:
    """Keeps the last survey until the Hero has seen a new sector or has a new clue."""

    def __init__(self) -> None:
        self._made_at = (0, 0, 0, 0)
        self._survey: Survey | None = None

    def survey(self, known: "Knowledge") -> Survey:
        play, notebook = known.play, known.notebook
        now = (
            len(play.outcomes),
            len(notebook.sightings),
            len(notebook.clues),
            play.progress.points(),
        )
        if self._survey is None or now != self._made_at or known.forgets:
            self._made_at, self._survey = now, Survey(notebook, play.progress)
        return self._survey


@final
@mypyc_attr(acyclic=True)
class Knowledge:
    def __init__(self, play: Play, seat: int, surveyor: Surveyor) -> None:
        self.play = play
        self.seat = seat
        self.is_hero = seat == HERO_SEAT
        self.forgets = self.is_hero and play.rules.forgetful
        self.notebook = play.notebook.since(play.clock - 1) if self.forgets else play.notebook
        is_asked = bool(play.agenda) and play.agenda[-1].seat == seat
        self.task: Task = play.agenda[-1] if is_asked else question(Ask.NOTHING, seat)
        self._surveyor = surveyor
        self._outlook: Outlook | None = None
        self._appraisal: Appraisal | None = None

    def hand(self) -> list[int]:
        return self.play.piles.hands[self.seat]

    def events(self) -> list[Event]:
        oldest = self.play.clock - 1 if self.forgets else 0
        return [
            event
            for event in self.play.log.entries()
            if event.is_for(self.seat) and (event.clock >= oldest or event.news is News.CHAPTER)
        ]

    def outlook(self) -> Outlook:
        """For the Hero, once he is on the map."""
        if self._outlook is None:
            self._outlook = Outlook(self.play, self.notebook, self._surveyor.survey(self))
        return self._outlook

    def appraisal(self) -> Appraisal:
        """For an Evil seat."""
        assert not self.is_hero
        if self._appraisal is None:
            self._appraisal = Appraisal(self.play)
        return self._appraisal
