"""The duel as the lines that the browser tells and acts out, and why it ended as it did."""

from dataclasses import replace
from typing import Literal

from xenogym.envs.aliens1989.display import ground
from xenogym.envs.aliens1989.display.routes import path_between
from xenogym.envs.aliens1989.duel.display import words
from xenogym.envs.aliens1989.duel.display.scene import CELL
from xenogym.envs.aliens1989.duel.model.variant import DROPS_HER, QUEENS_SEAT, Variant
from xenogym.envs.aliens1989.duel.rules.ending import OUT_OF_TIME, QUEEN_SPACED, RIPLEY_DOWN
from xenogym.envs.aliens1989.duel.rules.events import Event, EventKind
from xenogym.envs.aliens1989.duel.rules.knowledge import Knowledge
from xenogym.envs.drawing.table import Die, Line, Motion
from xenogym.envs.drawing.wording import capital

GAINS = {EventKind.STUNNED, EventKind.GRABBED}
STRIKES = {EventKind.CLAW, EventKind.TOOTH, EventKind.TAIL}
ACCOUNTS = {
    QUEEN_SPACED: "Ripley threw the Queen out of the Airlock on turn {}",
    RIPLEY_DOWN: "the Queen brought Ripley down on turn {}",
    OUT_OF_TIME: "the Queen was still aboard after turn {}",
}


def reason(known: Knowledge, seat: int | None) -> str:
    public = known.public
    account, ripley_wins = (
        ACCOUNTS[public.ending].format(public.turn),
        public.ending == QUEEN_SPACED,
    )
    if seat is None:
        return f"{'Ripley' if ripley_wins else 'The Queen'} wins: {account}."
    return f"You {'win' if ripley_wins != known.is_queen else 'lose'} because {account}."


def story(known: Knowledge, seen: list[Event], seat: int | None) -> list[Line]:
    """A tactic is told only once it is shown. Until then it is on the Queen's card."""
    teller, ending = Teller(known.variant, seat), known.public.ending
    lines = [Line(known.variant.name, "heading"), *map(teller.line, seen)]
    if ending:
        lines.append(Line(reason(known, seat), "key", teller.tone(ending == QUEEN_SPACED)))
    return lines


class Teller:
    """Follows the two fighters through the log."""

    def __init__(self, variant: Variant, seat: int | None) -> None:
        self.variant, self.seat = variant, seat
        self.centres = ground.centres(variant.grid, CELL)
        self.ripley, self.queen = variant.starts
        self.turn, self.is_wounded = 0, False

    def tone(self, suits_ripley: bool) -> Literal["good", "bad", ""]:
        if self.seat is None:
            return ""
        return "good" if suits_ripley != (self.seat == QUEENS_SEAT) else "bad"

    def line(self, event: Event) -> Line:
        line, kind = Line(words.sentence(self.variant, event)), event.kind
        match kind:
            case EventKind.TURN:
                self.turn = event.number
                return replace(line, weight="heading")
            case EventKind.MOVED | EventKind.RETREATED | EventKind.QUEEN_MOVED:
                return replace(line, motions=[self._move(event)])
            case EventKind.OPENED:
                return replace(line, weight="key", tone=self.tone(True))
            case EventKind.MANOEUVRE | EventKind.TACTIC:
                return line
            case EventKind.HEAVED:
                is_out = event.number <= DROPS_HER
                end = "out she goes" if is_out else "she clings on"
                text = f"Ripley heaves her at the Airlock, needing {DROPS_HER} or less, and {end}."
                return Line(text, "key", self.tone(is_out), [Die(str(event.number), is_out)])
            case EventKind.HURT | EventKind.UNHURT:
                is_hurt = kind is EventKind.HURT
                self.is_wounded |= is_hurt
                dice, tone = [Die(str(event.number), is_hurt)], self.tone(not is_hurt)
                return Line(_outcome(line), "key" if is_hurt else "plain", tone, dice)
        return self._combat(event, _outcome(line))

    def _move(self, event: Event) -> Motion:
        if event.kind is EventKind.QUEEN_MOVED:
            path = path_between(self.variant.grid, self.queen, event.square, [self.ripley])
            self.queen = event.square
            return Motion("move", [self.centres[square] for square in path], "queen")
        points, self.ripley = [self.centres[self.ripley], self.centres[event.square]], event.square
        return Motion("move", points, "ripley", "marines")

    def _combat(self, event: Event, text: str) -> Line:
        penalty = self.variant.penalty(self.turn, self.is_wounded)
        text = f"{text} The roll counts as {event.number}." if penalty else text
        face, ends = (
            str(event.number - penalty),
            [self.centres[self.ripley], self.centres[self.queen]],
        )
        if event.kind in GAINS:
            strike = Motion("strike", ends, side="marines")
            return Line(text, "plain", self.tone(True), [Die(face, True)], [strike])
        if event.kind in STRIKES:
            return Line(
                text, "plain", self.tone(False), [Die(face, False)], [Motion("strike", ends[::-1])]
            )
        return Line(text, dice=[Die(face)])


def _outcome(line: Line) -> str:
    """The die shows the roll, so only the rest of the log's sentence is needed."""
    return capital(line.text.partition(": ")[2])
