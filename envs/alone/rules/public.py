"""All that every seat may know, and the rules that need no more than that."""

from __future__ import annotations

from typing import NamedTuple, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.model.cards import Chapter, Difficulty, Mission, Species
from xenogym.envs.alone.model.components import (
    CARDS_A_DECK,
    CARDS_A_TURN,
    EXPLORE_RANGE,
    KEEN_EYE,
    RECOVER_POINTS,
    RED,
    SEARCH_CARDS,
)
from xenogym.envs.alone.model.geometry import bit
from xenogym.envs.alone.model.variant import Variant
from xenogym.envs.alone.rules.hero import Hero
from xenogym.envs.alone.rules.progress import Progress, Turn
from xenogym.envs.alone.rules.sightings import Sighting
from xenogym.envs.core.engine.sentinels import NONE


class Outcome(NamedTuple):
    """How one chapter ended."""

    cause: str
    rounds: int
    character: int
    points: int
    health: int


@final
@mypyc_attr(serializable=True, acyclic=True)
class Public:
    def __init__(self, variant: Variant, hero: Hero, progress: Progress, turn: Turn) -> None:
        self.variant = variant
        self.outcomes: list[Outcome] = []  # Clones share this list, so it is only ever replaced.
        self.clock: i64 = 0  # the turns begun so far
        self.hero = hero
        self.progress = progress
        self.turn = turn
        self.cause = ""  # why this chapter has ended, once it has

    def clone(self) -> Public:
        twin = Public(self.variant, self.hero.clone(), self.progress.clone(), self.turn.clone())
        twin.outcomes = self.outcomes
        twin.clock = self.clock
        twin.cause = self.cause
        return twin

    # Missions

    def is_over(self) -> bool:
        return len(self.outcomes) == len(self.variant.chapters)

    def chapter(self) -> Chapter:
        return self.variant.chapters[min(len(self.outcomes), len(self.variant.chapters) - 1)]

    def difficulty(self) -> Difficulty:
        return self.variant.difficulties[self.chapter().difficulty]

    def earlier_points(self) -> i64:
        """This character's mission points from the chapters that are over."""
        character = self.hero.character
        return sum(outcome.points for outcome in self.outcomes if outcome.character == character)

    def mission(self, colour: i64) -> Mission:
        return self.variant.missions[colour][self.progress.rooms[colour]]

    def can_work(self, seen: Sighting) -> bool:
        """Whether Interact does something for a mission in this sector."""
        progress = self.progress
        colour = progress.colour_of(seen.room)
        if colour == NONE or not progress.is_active(colour):
            return False
        if colour != RED or seen.sabotage:
            return True
        mission = self.mission(RED)
        if mission.needs_boss_dead and progress.boss_alive:
            return False
        if mission.needs_empty_room and seen.creatures:
            return False
        return all(progress.is_done(required) for required in self.chapter().required)

    # Creatures

    def species(self, kind: i64, is_boss: bool) -> Species:
        nightmare = is_boss or self.progress.is_nightmare()
        return (self.variant.nightmare_creatures if nightmare else self.variant.creatures)[kind]

    def toughness(self, is_boss: bool) -> i64:
        """The wounds that kill a creature."""
        boss = self.mission(RED).boss
        return boss.wounds if is_boss and boss is not None else self.variant.numbers.wounds_to_kill

    def is_mobile(self, kind: i64, is_boss: bool) -> bool:
        if is_boss:
            boss = self.mission(RED).boss
            if boss is not None and boss.guards_room:
                return False
        return self.species(kind, is_boss).speed > 0

    # The Hero

    def recovery(self) -> i64:
        """The points of a track that one adrenaline brings back (AL-12)."""
        return max(0, self.variant.numbers.recover_points + self.hero.mod(RECOVER_POINTS))

    def explore_range(self) -> i64:
        return max(1, self.variant.numbers.explore_range + self.hero.mod(EXPLORE_RANGE))

    def cards_found(self, seen: Sighting) -> i64:
        """How many items a Search of this sector draws (AL-18)."""
        extra = self.hero.mod(SEARCH_CARDS) + int(self.hero.has_ability(KEEN_EYE))
        return max(0, 1 + int(seen.room != NONE) + extra)

    def items_not_held(self) -> list[int]:
        """Each copy that is in the deck or among the discards."""
        items = self.variant.items
        cards = [number for number, item in enumerate(items) for _ in range(item.copies)]
        for held, _ in self.hero.items:
            cards.remove(held)
        return cards

    def improved_by(self, scrap: i64) -> i64:
        """The set of the other items that he holds of the material of `scrap` (AL-19)."""
        items, scrapped = self.variant.items, self.hero.emptier_copy(scrap)
        improved: i64 = 0
        for index, (item, _) in enumerate(self.hero.items):
            if index != scrapped and items[item].material == items[scrap].material:
                improved |= bit(item)
        return improved

    # Reactions

    def slot_cost(self) -> i64:
        """A turn's first card takes one slot, and its second takes two (AL-23)."""
        return self.turn.cards + 1

    def free_slots(self) -> i64:
        return self.variant.numbers.reaction_slots - self.progress.slots_used

    def card_fits(self) -> bool:
        return self.turn.cards < CARDS_A_TURN and self.slot_cost() <= self.free_slots()

    def pile_of(self, card: i64) -> i64:
        """0 or 1, for a card of the first or the second deck that Evil chose."""
        return 0 if card // CARDS_A_DECK == self.progress.decks[0] else 1
