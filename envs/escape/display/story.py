"""The log as a story, for one seat or for a spectator."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from xenogym.envs.core import NOBODY, NOWHERE
from xenogym.envs.drawing.table import Die, Line, Motion
from xenogym.envs.drawing.wording import listed
from xenogym.envs.escape.display import glossary, things, verdicts, words
from xenogym.envs.escape.display.hex_grid import HexGrid
from xenogym.envs.escape.display.names import CHARACTER_NAMES, ITEM_NAMES, SEAT_TITLES, sector_name
from xenogym.envs.escape.model.components import Character
from xenogym.envs.escape.rules.events import Event, EventKind
from xenogym.envs.escape.rules.knowledge import Knowledge

Tone = Literal["good", "bad", ""]

AS_READER = {"who": "You", "s": "", "is": "are", "has": "have"}
AS_OTHER = {"s": "s", "is": "is", "has": "has"}
# The events that need only a sentence, with its weight. `secret` is an item that few may see.
SIMPLE: dict[EventKind, tuple[str, Literal["minor", "plain", "heading"]]] = {
    EventKind.ROUND: (words.SENTENCES[EventKind.ROUND], "heading"),
    EventKind.NO_DRAW: ("{who} draw{s} no card, and make{s} no noise.", "minor"),
    EventKind.SILENCE: ("{who} announce{s} silence.", "minor"),
    EventKind.FED: ("{who} {has} fed, and now move{s} up to 3 steps.", "plain"),
    EventKind.ITEM_DRAWN: ("{who} draw{s} {secret}.", "minor"),
    EventKind.USED: ("{who} use{s} {item}.", "plain"),
    EventKind.USED_FACE_DOWN: ("{who} use{s} {secret} face down, as only a human can.", "plain"),
    EventKind.DISCARDED: ("{who} discard{s} {secret}.", "minor"),
    EventKind.ITEMS_SHUFFLED: (words.SENTENCES[EventKind.ITEMS_SHUFFLED], "minor"),
    EventKind.LIT: ("{who} {is} seen in {sector}.", "plain"),
    EventKind.TWO_POD_CARDS: ("{who} draw{s} two pod cards: {pod_cards}.", "plain"),
    EventKind.IDENTIFIED: ("{who} {is} shown to be {character}.", "plain"),
}


def story(
    shown: list[Knowledge], reader: int | None, log: list[Event], grid: HexGrid
) -> list[Line]:
    """`shown` are the seats whose secrets are told: the reader's own, or all for a spectator."""
    teller, known = Teller(shown, reader, grid), shown[0]
    lines = [teller.introduce(one) for one in shown]
    lines += filter(None, map(teller.tell, log))
    if known.public.ending is not None:
        lines.append(Line(verdicts.summing_up(known.public, known.variant, log), "key"))
    return lines


class Memory:
    """One seat's secrets, given out in the order of its events."""

    def __init__(self, known: Knowledge) -> None:
        self.path = iter(known.me.path)
        self.cards = iter(known.me.cards_drawn)
        self.items = iter(known.me.items_handled)
        self.sector = NOWHERE
        self.rises = known.status.infected


class Teller:
    """Tells each event from what came before it, so that no line ever changes."""

    def __init__(self, shown: list[Knowledge], reader: int | None, grid: HexGrid) -> None:
        self._variant, self._reader, self._grid = shown[0].variant, reader, grid
        self._memories = {known.seat: Memory(known) for known in shown}
        # Those whom the reader knows to be human, at this point of the story.
        self._humans = {one.seat for one in shown if one.me.character is not Character.ALIEN}
        self._attacker = NOBODY
        self._voices = [
            AS_READER if seat == reader else AS_OTHER | {"who": title}
            for seat, title in enumerate(SEAT_TITLES)
        ]
        self._tellings: dict[EventKind, Callable[[Event], Line | None]] = {
            EventKind.PLACED: self._placed,
            EventKind.MOVED: self._moved,
            EventKind.DREW: self._drew,
            EventKind.NOISE: self._noise,
            EventKind.ATTACKED: self._attacked,
            EventKind.DEFENDED: self._defended,
            EventKind.KILLED: self._killed,
            EventKind.INFECTED: self._infected,
            EventKind.RESPAWNED: self._respawned,
            EventKind.DROPPED: lambda event: None,
            EventKind.TELEPORTED: self._teleported,
            EventKind.SPOTLIGHT: self._spotlight,
            EventKind.ESCAPED: self._escaped,
            EventKind.POD_FAILED: self._pod_failed,
        }

    def introduce(self, known: Knowledge) -> Line:
        role = CHARACTER_NAMES[known.me.character]
        role += ", a human" if known.seat in self._humans else ""
        name = SEAT_TITLES[known.seat]
        return Line(
            f"You are {name}, {role}." if known.seat == self._reader else f"{name} is {role}."
        )

    def tell(self, event: Event) -> Line | None:
        kind, memory = event.kind, self._memories.get(event.seat)
        if kind in (EventKind.USED, EventKind.USED_FACE_DOWN):
            self._humans.add(event.seat)
        if kind not in SIMPLE:
            return self._tellings[kind](event)
        (sentence, weight), secret = SIMPLE[kind], "an item"
        if memory and kind in words.OWN_ITEMS:
            secret = f"the item {ITEM_NAMES[next(memory.items)]}"
            weight = "plain" if event.seat == self._reader else weight
        return Line(self._say(event, sentence, secret), weight)

    def _say(self, event: Event, sentence: str, secret: str = "") -> str:
        facts = words.facts(self._variant.zone, event)
        return sentence.format(**self._voices[event.seat], **facts, secret=secret)

    def _motion(self, kind: Literal["appear", "leave", "strike"], seat: int, sector: int) -> Motion:
        """Only for a seat whose role the reader knows, since a motion has a side."""
        points = [self._grid.centre(sector)] * (2 if kind == "strike" else 1)
        side: Literal["marines", "aliens"] = "marines" if seat in self._humans else "aliens"
        return Motion(kind, points, things.player(seat), side)

    def _sighting(self, event: Event) -> list[Motion]:
        """A player who has no piece on the board is glimpsed where it acts."""
        is_drawn = event.seat in self._memories
        return [] if is_drawn else [self._motion("appear", event.seat, event.sector)]

    def _tone(self, seat: int, is_good_for_it: bool) -> Tone:
        """Humans win alone, so one human's luck is neither good nor bad for another."""
        if seat != self._reader:
            if self._reader is None or (self._reader in self._humans and seat in self._humans):
                return ""
            if self._variant.arena:
                return "good" if self._attacker == self._reader else ""
            is_good_for_it ^= (seat in self._humans) != (self._reader in self._humans)
        return "good" if is_good_for_it else "bad"

    # Moving and noise

    def _arrive(self, event: Event, sentence: str) -> Line:
        memory = self._memories[event.seat]
        memory.sector = next(memory.path)
        text = self._say(event, sentence, sector_name(self._variant.zone, memory.sector))
        return Line(text, motions=[self._motion("appear", event.seat, memory.sector)])

    def _placed(self, event: Event) -> Line | None:
        if event.seat not in self._memories:
            return None
        return replace(self._arrive(event, "{who} start{s} on {secret}."), weight="minor")

    def _moved(self, event: Event) -> Line | None:
        """An unseen move is told by the announcement that follows it."""
        if event.seat not in self._memories:
            return None
        memory = self._memories[event.seat]
        origin, line = memory.sector, self._arrive(event, "{who} move{s} to {secret}.")
        if origin == memory.sector:
            return Line(self._say(event, "{who} stay{s} put."))
        walk = replace(line.motions[0], kind="move", points=self._grid.route(origin, memory.sector))
        return Line(line.text, "minor", motions=[walk])

    def _teleported(self, event: Event) -> Line:
        if event.seat not in self._memories:
            return Line(self._say(event, words.SENTENCES[event.kind]))
        gone = self._motion("leave", event.seat, self._memories[event.seat].sector)
        line = self._arrive(event, "{who} teleport{s} to {secret}.")
        return replace(line, motions=[gone, *line.motions])

    def _drew(self, event: Event) -> Line | None:
        if event.seat not in self._memories:
            return None
        card = glossary.card_name(next(self._memories[event.seat].cards))
        text = self._say(event, "{who} draw{s} a sector card: {secret}.", card)
        return Line(text, "plain" if event.seat == self._reader else "minor")

    def _noise(self, event: Event) -> Line:
        memory, truth = self._memories.get(event.seat), ""
        if memory:
            truth = ", which is true" if memory.sector == event.sector else ", which is a lie"
        return Line(self._say(event, "{who} announce{s} a noise in {sector}{secret}.", truth))

    def _spotlight(self, event: Event) -> Line:
        sentence = "{who} light{s} up {sector} and the sectors around it{secret}."
        return Line(self._say(event, sentence, "" if event.found else ": nobody is there"))

    # Attacks

    def _attacked(self, event: Event) -> Line:
        self._attacker = event.seat
        found = [
            "you" if seat == self._reader else SEAT_TITLES[seat]
            for seat in range(self._variant.players)
            if event.finds(seat)
        ]
        sentence = "{who} attack{s} {sector}, and find{s} {secret}."
        motions = [*self._sighting(event), self._motion("strike", event.seat, event.sector)]
        return Line(self._say(event, sentence, listed(found) or "nobody"), motions=motions)

    def _defended(self, event: Event) -> Line:
        text = self._say(event, "{who} survive{s} in {sector}, saved by the Defence.")
        return Line(text, "key", self._tone(event.seat, True))

    def _killed(self, event: Event) -> Line:
        seat, killer = event.seat, SEAT_TITLES[self._attacker]
        if event.character is not Character.ALIEN:
            self._humans.add(seat)
        role = "" if self._variant.arena or seat == self._reader else ", and was {character}"
        sentence = "{who} {is} killed by {secret} in {sector}" + role + "."
        text = self._say(event, sentence, "you" if self._attacker == self._reader else killer)
        motions = [self._motion("leave", seat, event.sector)]
        line = Line(text, "key", self._tone(seat, False), motions=motions)
        # A human who rises at once is stopped for that news instead.
        if seat != self._reader or (seat in self._humans and self._memories[seat].rises):
            return line
        return replace(
            line, text=f"{text} {self._after_death(seat)}", headline="You have been killed"
        )

    def _after_death(self, seat: int) -> str:
        if self._variant.arena:
            return "You start again from your pod, and keep your kills."
        if seat in self._humans or self._memories[seat].rises:
            return "You have lost."
        return "You are out of play, but share the aliens' result."

    def _infected(self, event: Event) -> Line:
        tone = self._tone(event.seat, False)
        self._humans.discard(event.seat)
        motions = [self._motion("appear", event.seat, event.sector)]
        if event.seat != self._reader:
            return Line(self._say(event, words.SENTENCES[event.kind]), "key", tone, motions=motions)
        sentence = (
            "Killed by {secret}, you rise in {sector} as an alien. You can no longer win, but you "
            "may now hunt the other humans."
        )
        text = self._say(event, sentence, SEAT_TITLES[self._attacker])
        return Line(text, "key", tone, motions=motions, headline="You are now an alien")

    def _respawned(self, event: Event) -> Line:
        if event.seat in self._memories:
            return self._arrive(event, "{who} start{s} again on {secret}.")
        return Line(self._say(event, "{who} starts again on their secret pod."), "minor")

    # Pods

    def _pod_card(self, is_green: bool) -> list[Die]:
        return [Die("Green" if is_green else "Red", is_green)] if self._variant.greens else []

    def _escaped(self, event: Event) -> Line:
        self._humans.add(event.seat)
        text = self._say(event, "{who} escape{s} in {sector}.")
        motions = [*self._sighting(event), self._motion("leave", event.seat, event.sector)]
        line = Line(text, "key", self._tone(event.seat, True), self._pod_card(True), motions)
        if event.seat != self._reader:
            return line
        return replace(line, text=f"{text} You have won.", headline="You have escaped")

    def _pod_failed(self, event: Event) -> Line:
        self._humans.add(event.seat)
        text = self._say(event, "{who} find{s} {sector} damaged, and it closes.")
        tone = self._tone(event.seat, False)
        return Line(text, "key", tone, self._pod_card(False), self._sighting(event))
