"""The lines for the course of the game, and for what the Hero sees, does and suffers."""

from collections import Counter
from dataclasses import replace

from xenogym.envs.alone.display import verdicts
from xenogym.envs.alone.display.card_words import (
    bearing,
    creature_name,
    room_name,
    title,
)
from xenogym.envs.alone.display.effect_words import kind_name
from xenogym.envs.alone.display.story.narrator import EVIL, HERO, Narrator, Tellers, Weight
from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.model.geometry import DIRECTIONS
from xenogym.envs.alone.rules import events
from xenogym.envs.alone.rules.public import Outcome
from xenogym.envs.alone.rules.sightings import Clue, Glimpse, Sighting
from xenogym.envs.core.engine.sentinels import NONE, NOWHERE
from xenogym.envs.drawing.table import Die, Line
from xenogym.envs.drawing.wording import counted, listed

HEAVY_BLOW = 3  # An attack with this many hits is a key moment.
AFTER_A_WOUND = 5  # The sighting that shows a wound comes within this many events.


class HeroLines:
    def __init__(self, narrator: Narrator, outcomes: tuple[Outcome, ...]) -> None:
        """`outcomes` end with this scenario's own, if it is over."""
        self.say, self.variant, self.stage = narrator, narrator.variant, narrator.stage
        self.outcomes = outcomes
        self.tracks: tuple[int, int] | None = None
        self.aim, self.boss_cell = NOWHERE, NOWHERE
        self.dead: list[int] = []  # the kinds of those that the next sighting will miss

    def tellers(self) -> Tellers:
        return {
            events.CHAPTER: self.chapter,
            events.TURN: self.turn,
            events.FINAL_STARTED: self.final_started,
            events.WORKED: self.worked,
            events.ENDED: self.ended,
            events.SIGHTED: self.sighted,
            events.FADED: self.faded,
            events.CLUE: self.clue,
            events.ANNOUNCED: self.announced,
            events.MOVED: self.moved,
            events.FOUGHT: self.fought,
            events.KILLED: self.killed,
            events.LEARNT: self.learnt,
            events.ATTACKED: self.attacked,
            events.TRACKS: self.tracked,
            events.CHARGES: self.charged,
        }

    # The course of the game

    def chapter(self, number: int, character: int, rooms: list[int]) -> list[Line]:
        self.tracks = printed.TRACK, printed.TRACK
        heading = f"Scenario {number + 1} of {len(self.variant.chapters)}"
        lines = self.say.line(heading, "heading") * self.variant.is_campaign()
        return lines + self.say.line(self.say.logged().removeprefix(f"Scenario {number + 1}. "))

    def turn(self, number: int, turn: int, rounds_left: int, adrenaline: int) -> list[Line]:
        if self.say.is_hero and self.variant.forgetful:
            # A line must read the same once the turn before it has been forgotten.
            self.tracks, self.boss_cell, self.dead = None, NOWHERE, []
        if turn > 1:
            return self.say.line(f"Turn {turn} of round {number}.", "minor")
        return self.say.line(
            f"Round {number}{'' if rounds_left else ': nightmare mode'}", "heading"
        )

    def final_started(self, room: int, rounds_left: int) -> list[Line]:
        name = self.variant.missions[printed.RED][room].title
        return self.say.line(
            f"The final mission, {name}, starts in the {room_name(room)} room.", "key"
        )

    def worked(self, done: int, work: int) -> list[Line]:
        text = f"The Hero works on the final mission: {done} of {counted(work, 'step')} done."
        return self.say.line(text, "key", HERO)

    def ended(self, outcome: Outcome) -> list[Line]:
        text, name = verdicts.how_it_ended(outcome, self.say.seat), "the game"
        if self.variant.is_campaign():
            text += f" {verdicts.points_scored(self.variant, self.outcomes)}"
            name = f"scenario {len(self.outcomes)} of {len(self.variant.chapters)}"
        favour = HERO if outcome.cause == verdicts.WON else EVIL
        headline = verdicts.headline(outcome, self.say.seat, name)
        lines = self.say.line(text, "key", favour, headline=headline)
        return [replace(line, clears_board=True) for line in lines]

    # What the Hero sees

    def sighted(self, from_hero: int, seen: Sighting, before: Sighting | None) -> list[Line]:
        """Only rooms, danger and creatures are told, since the picture shows the rest."""
        cell, lines = self.stage.cell(from_hero), []
        if any(glimpse.is_boss for glimpse in seen.creatures):
            self.boss_cell = cell
        if before is None and (seen.room != NONE or seen.danger):
            room = [] if seen.room == NONE else [f"the {room_name(seen.room)} room"]
            found = listed(room + ["danger"] * seen.danger)
            lines += self.say.line(f"The Hero sees {found}, {bearing(from_hero)}.", "minor")
        if seen.creatures or (before is not None and before.creatures):
            lines += self._comings_and_goings(from_hero, seen, before)
        return lines

    def _comings_and_goings(
        self, from_hero: int, seen: Sighting, before: Sighting | None
    ) -> list[Line]:
        cell, place, lines = self.stage.cell(from_hero), bearing(from_hero), []
        now = Counter(glimpse.kind for glimpse in seen.creatures)
        was = Counter(glimpse.kind for glimpse in (before.creatures if before else ()))
        for kind in (now - was).elements():
            motions = self.stage.appear(kind, cell) if self.say.is_hero else []
            text = f"The Hero sees a {kind_name(kind)}, {place}."
            lines += self.say.line(text, "plain" if self.say.is_hero else "minor", motions=motions)
        for kind in (was - now).elements():
            if kind in self.dead:
                self.dead.remove(kind)
            elif self.say.is_hero:
                text = f"The {kind_name(kind)} that was {place} has left that sector."
                lines += self.say.line(text, motions=self.stage.leave(kind, cell))
        return lines

    def faded(self, cells: list[int]) -> list[Line]:
        return self.say.line(f"The dark hides {counted(len(cells), 'sector')} again.", "minor")

    def clue(self, room: int, clue: Clue) -> list[Line]:
        distance = f"{'about ' * clue.jammed}{counted(clue.distance, 'step')}"
        first = "" if clue.direction == NONE else f", setting off {DIRECTIONS[clue.direction]}"
        return self.say.line(f"The {room_name(room)} room is {distance} away{first}.")

    # What he does, and what is done to him

    def announced(self, action: int) -> list[Line]:
        """A Move is told once, when he makes it."""
        timing = actions.timing_of(action)
        is_blow = timing == printed.ON_FIGHT and actions.mode_of(action) < actions.SHOOT
        self.aim = self.stage.here if is_blow else NOWHERE
        return [] if timing == printed.ON_MOVE else self.say.line(self.say.logged())

    def moved(self, direction: int, by_stair: bool) -> list[Line]:
        return self.say.line(self.say.logged(), motions=self.stage.step(direction, by_stair))

    def _wounded_cell(self) -> int:
        """No event names it, but the Hero at once notes the change there."""
        for event in self.say.told[self.say.index : self.say.index + AFTER_A_WOUND]:
            if event.kind is events.SIGHTED:
                return self.stage.cell(events.SIGHTED.facts_of(event)[0])
        return NOWHERE

    def fought(self, faces: list[int], hits: int) -> list[Line]:
        result = "no harm done" if not hits else f"the creature takes {counted(hits, 'wound')}"
        motions = self.stage.strike(self._wounded_cell() if hits else self.aim, by_hero=True)
        text = f"The Hero rolls {counted(hits, 'hit')}: {result}."
        return self.say.line(
            text, favour=HERO * bool(hits), dice=_dice(faces, hits), motions=motions
        )

    def killed(self, glimpse: Glimpse) -> list[Line]:
        self.dead.append(glimpse.kind)
        motions = self.stage.leave(glimpse.kind, self._wounded_cell())
        return self.say.line(self.say.logged(), "key", HERO, motions=motions)

    def learnt(self, ability: int, experience: int) -> list[Line]:
        return self.say.line(
            self.say.logged(), "key" if experience == printed.MASTERY else "minor", HERO
        )

    def attacked(self, who: Glimpse, is_early: bool, faces: list[int], hits: int) -> list[Line]:
        verb = "makes an opportunity attack" if is_early else "attacks"
        result = counted(hits, "hit") if hits else "no hit, and the Hero is unhurt"
        is_shot = who.is_boss and not is_early and self.boss_cell != NOWHERE
        motions = self.stage.strike(self.boss_cell if is_shot else self.stage.here, by_hero=False)
        text = f"The {creature_name(who)} {verb}: {result}."
        weight: Weight = "key" if hits >= HEAVY_BLOW else "plain"
        return self.say.line(
            text, weight, EVIL * bool(hits), dice=_dice(faces, hits), motions=motions
        )

    def tracked(self, life: int, self_control: int) -> list[Line]:
        before, self.tracks = self.tracks, (life, self_control)
        if before is None or before == self.tracks:
            return self.say.line(self.say.logged())
        changes = {"life": life - before[0], "self-control": self_control - before[1]}
        parts = [
            f"{'gains' if n > 0 else 'loses'} {abs(n)} {name}" for name, n in changes.items() if n
        ]
        text = f"The Hero {listed(parts)}, and has {life} life and {self_control} self-control."
        return self.say.line(text, favour=HERO if sum(changes.values()) > 0 else EVIL)

    def charged(self, item: int, left: int) -> list[Line]:
        name = title(self.variant.items[item].name)
        state = f"has {counted(left, 'charge')} left" if left else "is used up"
        if self.say.beside(-1) is events.ATTACKED:
            return self.say.line(f"The {name} stops 1 hit, and {state}.", favour=HERO)
        return self.say.line(f"The {name} {state}.", "minor")


def _dice(faces: list[int], hits: int) -> list[Die]:
    least = printed.PARTIAL if hits > faces.count(printed.HIT) else printed.HIT
    return [Die(printed.FACES[face], face >= least) for face in faces]
