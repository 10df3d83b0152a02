"""What one seat knows. Each side has a type of its own, and only Evil's holds the secret map."""

from __future__ import annotations

from abc import abstractmethod
from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.model.components import CARDS_A_DECK, RED
from xenogym.envs.alone.rules import events
from xenogym.envs.alone.rules.events import Event
from xenogym.envs.alone.rules.notebook import Notebook
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.alone.rules.secret_map import SecretMap
from xenogym.envs.alone.rules.steps import Question
from xenogym.envs.core.engine.sentinels import NOWHERE


@mypyc_attr(acyclic=True)
class SeatKnowledge:
    """What both sides have. It holds good until the next action."""

    def __init__(self, public: Public, notebook: Notebook, question: Question) -> None:
        self.variant = public.variant
        self.public = public
        self.notebook = notebook
        self.question = question  # It is NO_QUESTION while the seat waits.

    def remembered(self, told: list[Event]) -> list[Event]:
        """Those of the events that the seat was told which it may still look at."""
        return told

    @abstractmethod
    def sabotage(self) -> i64:
        """The sabotage tokens, as far as the seat knows."""
        raise NotImplementedError


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class HeroKnowledge(SeatKnowledge):
    """Without notes he keeps only the revealed sectors, this turn and the last."""

    def __init__(self, public: Public, notebook: Notebook, question: Question) -> None:
        kept = notebook.since(public.clock - 1) if public.variant.forgetful else notebook
        super().__init__(public, kept, question)

    def remembered(self, told: list[Event]) -> list[Event]:
        if not self.variant.forgetful:
            return told
        turns = [index for index, event in enumerate(told) if events.TURN.matches(event)]
        oldest = turns[-2] if len(turns) > 1 else 0
        return [event for event in told[:oldest] if events.CHAPTER.matches(event)] + told[oldest:]

    def sabotage(self) -> i64:
        """The tokens that he last saw in the final room."""
        if not self.public.progress.final_started:
            return 0
        cell = self.notebook.cell_of_room(self.public.progress.rooms[RED])
        return 0 if cell == NOWHERE else self.notebook.sighting(cell).sabotage


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class EvilKnowledge(SeatKnowledge):
    """Evil sees the map and its own hand, but not the order of a deck or a team-mate's hand."""

    def __init__(
        self,
        public: Public,
        notebook: Notebook,
        question: Question,
        seat: i64,
        secret_map: SecretMap,
        hand: list[int],
    ) -> None:
        super().__init__(public, notebook, question)
        self.seat = seat
        self.map = secret_map
        self.hand = hand
        self.piles_to_draw_from: i64 = 0  # This set is filled in while the seat draws.

    def sabotage(self) -> i64:
        return self.map.sabotage

    def copies_of(self, card: i64) -> i64:
        count: i64 = 0
        for held in self.hand:
            count += i64(held == card)
        return count

    def cards_from(self, deck: i64) -> i64:
        """How many cards of a deck are in its hand."""
        count: i64 = 0
        for card in self.hand:
            count += i64(i64(card) // CARDS_A_DECK == deck)
        return count


Knowledge = HeroKnowledge | EvilKnowledge
