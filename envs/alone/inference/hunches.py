"""What the open log suggests about the hidden sectors."""

from typing import Final, final

from xenogym.envs.alone.model.cards import Verb
from xenogym.envs.alone.model.components import FIRST_CREATURES, FIRST_DANGER
from xenogym.envs.alone.model.variant import Variant
from xenogym.envs.alone.rules import events
from xenogym.envs.alone.rules.events import Event

SPAWNS_A_FACE_DOWN_CARD: Final = 0.5
DISTURBANCES: Final = [events.PLAYED, events.PLAYED_FACE_DOWN, events.FINAL_STARTED, events.KILLED]


@final
class Hunches:
    def __init__(self, variant: Variant, chapter: list[Event]) -> None:
        """`chapter` holds the events of this chapter that the Hero was told."""
        self.creatures = float(FIRST_CREATURES)
        self.unseen_danger = 2 * FIRST_DANGER
        self.all_lit = variant.lights_on
        self.switched: list[int] = []  # the cells of the boxes that he has switched on since
        self.undisturbed: set[int] = set()  # the cells that were hidden since Evil last played
        self.scan_holds = False
        for event in chapter:
            self._count_pieces(variant, event)
            self._follow_light(event)
            self._follow_calm(event)

    def _count_pieces(self, variant: Variant, event: Event) -> None:
        if events.PLAYED.matches(event):
            _, card, _ = events.PLAYED.facts_of(event)
            first_branch = variant.cards[card].branches[0]
            self.creatures += float(sum(effect.verb is Verb.SPAWN for effect in first_branch))
        elif events.PLAYED_FACE_DOWN.matches(event):
            self.creatures += SPAWNS_A_FACE_DOWN_CARD
        elif events.KILLED.matches(event):
            self.creatures -= 1.0
        elif events.DANGER_DUE.matches(event):
            self.unseen_danger += events.DANGER_DUE.facts_of(event)[0]
        elif events.SIGHTED.matches(event):
            _, seen, before = events.SIGHTED.facts_of(event)
            if before is None and seen.danger:
                self.unseen_danger -= 1

    def _follow_light(self, event: Event) -> None:
        if events.SWITCHED.matches(event):
            self.switched.append(events.SWITCHED.facts_of(event)[0])
        elif events.ALL_LIT.matches(event) or events.ALL_DARK.matches(event):
            self.switched, self.all_lit = [], events.ALL_LIT.matches(event)

    def _follow_calm(self, event: Event) -> None:
        """What he saw or scanned stays true until the creatures may have changed."""
        if events.SCANNED.matches(event):
            self.scan_holds = True
        elif events.FADED.matches(event):
            self.undisturbed.update(events.FADED.facts_of(event)[0])
        elif event.kind in DISTURBANCES:
            self.undisturbed, self.scan_holds = set(), False
