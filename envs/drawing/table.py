"""What lies before a person at the browser's table, as plain values that a `Presenter` makes.

A *thing* is whatever can be pointed at: a piece, a card, a kind of terrain. It has a key, such as
"marine:3", which joins its `Card`, the shapes that draw it, and the `Offer`s that concern it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from xenogym.envs.drawing.scene import Circle, Point, Polygon, Scene


@dataclass(frozen=True)
class Card:
    """All that can be read about one thing. Its face shows the title and the status.

    Example:
        from xenogym import Card

        card = Card("marine:0", "Hicks", status="Wounded", facts={"Ammo": "3"}, side="marines")
    """

    key: str
    title: str
    status: str = ""
    facts: Mapping[str, str] = field(default_factory=dict)
    """Its numbers, each under a short name."""
    text: Sequence[str] = ()
    """Its rules, a paragraph each."""
    side: Literal["marines", "aliens", ""] = ""
    state: Literal["acting", "hurt", "spent", ""] = ""


@dataclass(frozen=True)
class Shelf:
    """A roster, a hand or any other row of cards. One with no cards is not shown.

    Example:
        from xenogym import Card, Shelf

        hand = Shelf("Your hand", [Card("item:0", "Medkit", text=["Heals a wound."])], "full")
    """

    title: str
    cards: Sequence[Card]
    detail: Literal["brief", "full", "folded"] = "brief"
    """`full` also writes the facts and the text on each face. `folded` starts closed."""


@dataclass(frozen=True)
class Table:
    """One seat's view of the game. Cards that are equal may share a key.

    Example:
        from xenogym import Card, Scene, Table

        table = Table(Scene(320, 200), goal="Get out.", gauges=[Card("round", "Round", "3")])
    """

    scene: Scene
    """The board alone, with no panel."""
    goal: str = ""
    """What this seat must do to win, in one sentence that is always in sight."""
    gauges: Sequence[Card] = ()
    """The round and the counters that matter most, which stand above the board."""
    shelves: Sequence[Shelf] = ()
    on_board: Sequence[Card] = ()
    """The cards of things that are drawn on the board and lie on no shelf."""

    def cards(self) -> list[Card]:
        shelved = (card for shelf in self.shelves for card in shelf.cards)
        return [*self.gauges, *shelved, *self.on_board]


@dataclass(frozen=True)
class Offer:
    """A move as a person is offered it, with all that they should know before they make it.

    An offer that is a run plays several actions for one click. After each, the server looks among
    the seat's new offers for one with the same `goal`, and plays that. So a run ends when its goal
    is no longer offered.

    Example:
        from xenogym import Offer

        shot = Offer(19, "Fire", on=["marine:0", "alien:2"], chance=0.6, cost="2 Actions")
    """

    action: int | None
    """The action, or a run's first. None lets the best bot at hand choose it."""
    label: str
    on: Sequence[str] = ()
    """The keys of the things to click for it, the piece that acts first and its target last."""
    spot: Polygon | Circle | None = None
    """A shape that is drawn only while this is offered, and is then its target."""
    path: Sequence[Point] = ()
    """A line to draw while it is pointed at."""
    chance: float | None = None
    """Of doing what the label says."""
    cost: str = ""
    effect: str = ""
    risk: str = ""
    confirm: str = ""
    """If it loses a piece or the game, says so. The person is then asked again."""
    group: str = ""
    """The heading that its button stands under."""
    is_listed: bool = False
    """Whether it has a button even though it can be clicked on the table."""
    goal: str | None = None
    is_run: bool = False
    repeats: bool = False
    """Whether a person may mean to make it several times in quick succession."""
    reveals: bool = False
    """Whether it can show something hidden, however seldom, so that it cannot be taken back."""
    seat: int | None = None
    """For a run that is another seat's move in the end. Only a person who holds it sees the run."""


@dataclass(frozen=True)
class Die:
    """One die that a `Line` of the story shows, with the face that came up.

    Example:
        from xenogym import Die

        die = Die("4", is_hit=True)
    """

    face: str
    is_hit: bool | None = None
    """Whether it did what its roller wanted, if one die can tell."""


@dataclass(frozen=True)
class Motion:
    """What a line of the story does on the board, so that pieces are seen to act one at a time.

    Example:
        from xenogym import Motion

        step = Motion("move", [(20, 20), (60, 20)], piece="marine:0", side="marines")
    """

    kind: Literal["move", "appear", "leave", "strike"]
    points: Sequence[Point]
    """The path of a move, the two ends of a strike, or the one place where it happens."""
    piece: str = ""
    """The start of the key of what moves or leaves. Of several, the nearest is meant."""
    side: Literal["marines", "aliens"] = "aliens"


@dataclass(frozen=True)
class Line:
    """Something that happened, with its outcome, in plain words and real names.

    Example:
        from xenogym import Die, Line

        line = Line("Hicks kills an Alien.", tone="good", dice=[Die("4", is_hit=True)])
    """

    text: str
    weight: Literal["minor", "plain", "key", "heading"] = "plain"
    """A `key` line is marked on a replay's timeline. A `heading` begins a round or a phase."""
    tone: Literal["good", "bad", ""] = ""
    """For the seat that reads it."""
    dice: Sequence[Die] = ()
    motions: Sequence[Motion] = ()
    headline: str = ""
    """Stops the game to announce this line, as for the reader's own death."""
    clears_board: bool = False
    """Whether what follows may happen on another map, as in a campaign."""
