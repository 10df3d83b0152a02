"""The whole truth of a game in progress. Only the rules and the resampler are handed it."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable
from typing import TypeVarTuple, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.model.components import HERO_SEAT
from xenogym.envs.alone.model.geometry import bit
from xenogym.envs.alone.rules.events import Event, EventKind
from xenogym.envs.alone.rules.knowledge import EvilKnowledge, HeroKnowledge, Knowledge
from xenogym.envs.alone.rules.notebook import Notebook
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.alone.rules.secrets import Secrets
from xenogym.envs.alone.rules.steps import NO_QUESTION, Agenda, Prompt, Question, Step
from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.parts.events import EVERYONE, only
from xenogym.envs.core.parts.log import Log

Facts = TypeVarTuple("Facts")


@final
@mypyc_attr(serializable=True, acyclic=True)
class Position:
    def __init__(
        self,
        rng: Rng,
        shuffles: Rng,
        log: Log[Event],
        public: Public,
        notebook: Notebook,
        secrets: Secrets,
    ) -> None:
        self.variant = public.variant
        self.rng = rng  # rolls the dice
        self.shuffles = shuffles  # deals the cards and the stations
        self.log = log
        self.public = public
        # It is no secret, but a Hero who keeps no notes may not read most of it.
        self.notebook = notebook
        self.secrets = secrets

    def clone(self) -> Position:
        return Position(
            self.rng.clone(),
            self.shuffles.clone(),
            self.log.clone(),
            self.public.clone(),
            self.notebook.clone(),
            self.secrets.clone(),
        )

    def question(self) -> Question:
        """The one that the game is waiting on, or NO_QUESTION once it is over or mid-move."""
        agenda = self.secrets.agenda
        step = None if agenda is None else agenda.step
        return step if isinstance(step, Question) else NO_QUESTION

    def knowledge(self, seat: i64) -> Knowledge:
        """One seat's share of all this. A seat is not told what another is being asked."""
        question = self.question()
        if question.seat != seat:
            question = NO_QUESTION
        if seat == HERO_SEAT:
            return HeroKnowledge(self.public, self.notebook, question)
        hand = self.secrets.piles.hands[seat]
        known = EvilKnowledge(self.public, self.notebook, question, seat, self.secrets.map, hand)
        if question.prompt is Prompt.DRAW:
            known.piles_to_draw_from = self.piles_to_draw_from(seat)
        return known

    def piles_to_draw_from(self, seat: i64) -> i64:
        """The set of the decks that have a card or can be rebuilt. A full hand has none."""
        piles = self.secrets.piles
        found: i64 = 0
        if len(piles.hands[seat]) < self.variant.hand_size:
            for pile in range(i64(2)):
                if piles.decks[pile] or self.discards_of(pile):
                    found |= bit(pile)
        return found

    def discards_of(self, pile: i64) -> list[int]:
        return [card for card in self.secrets.piles.discards if self.public.pile_of(card) == pile]

    def push(self, step: Step) -> None:
        """Put a step before all that are on the agenda."""
        self.secrets.agenda = Agenda(step, self.secrets.agenda)

    def push_in_order(self, steps: list[Step]) -> None:
        for index in range(i64(len(steps)) - 1, -1, -1):
            self.push(steps[index])

    def peek(self) -> Step:
        """The next step, which stays on the agenda."""
        assert self.secrets.agenda is not None
        return self.secrets.agenda.step

    def pop(self) -> Step:
        agenda = self.secrets.agenda
        assert agenda is not None
        self.secrets.agenda = agenda.rest
        return agenda.step

    def record(self, kind: EventKind[*Facts], *facts: *Facts) -> None:
        """Log an event for the audience of its kind."""
        self.log.add(kind.event(facts))
        if kind.audience == EVERYONE:
            self.secrets.in_the_open = True

    def record_for(self, seat: i64, kind: EventKind[*Facts], *facts: *Facts) -> None:
        """Log an event for one seat alone."""
        self.log.add(Event(kind, facts, only(seat)))


@mypyc_attr(serializable=True, acyclic=True)
class Job(Step):
    """A step that runs by itself. `job` makes one, unless it needs arguments of its own."""

    @abstractmethod
    def run(self, position: Position) -> None:
        raise NotImplementedError


@final
@mypyc_attr(serializable=True, acyclic=True)
class FunctionJob(Job):
    def __init__(self, function: Callable[[Position], None]) -> None:
        self._function = function

    def run(self, position: Position) -> None:
        self._function(position)


def job(function: Callable[[Position], None]) -> Step:
    """A step that calls `function`, which must be at the top of its module to be pickled."""
    return FunctionJob(function)
