"""What a reader of each shipped game's text needs, where the browser relies on a picture."""

import re
from typing import NamedTuple

from xenogym.envs.core import Game

SENTENCE_END = re.compile(r"(?<=[.?!])\s+")
ON_SCREEN = re.compile(
    r"\b(click|point at|zoom|outlined|tint\w*|badge|ring|ringed|disc|hollow|saucer|arrowhead"
    r"|is drawn as|room marked|with a spot|the diamond is)\b",
    re.I,
)
REWORDED = {
    "Click a sector to move, or a creature to fight": "Choose an action",
    "Click a sector to move": "Choose an action",
    "Click": "Choose",
    "click": "choose",
    "ringed": "acting",
}
SQUARES = "A square is named by its column's letter and its row's number. Row 01 is the north."


class Guide(NamedTuple):
    map_notes: str = ""
    """Stands in the rules under `MAP_HEADING`, in place of any notes on the picture."""
    repeated: tuple[str, ...] = ()
    """How the keys of those cards begin that say no more than the board's text."""
    mapped: tuple[str, ...] = ()
    """The same for cards whose figures are in the board's text, but which may have rules too."""
    repeated_shelves: tuple[str, ...] = ()


MAP_HEADING = "Reading the map"
GUIDES = {
    "escape": Guide(
        "A sector is named by its column's letter and its row's number. The sectors are hexagons, "
        "so each row takes two lines, and columns B, D, F and so on lie half a row lower. C05 "
        "touches C04, C06, B04, B05, D04 and D05. D05 touches D04, D06, C05, C06, E05 and E06. A "
        "blank is a wall. Light sectors are shown as o, and dark ones as x. After each player "
        "comes the sector in which they were last heard, which may have been a lie.",
        ("heard:", "deck:pods", "deck:items", "key:"),
    ),
    "aliens1989": Guide(
        f"{SQUARES} A Marine is shown by the first two letters of the name. Open floor is shown as "
        "a full stop, and a wall as #. The dots on which Aliens drop are not shown, but the notes "
        "on a step warn of them.",
        ("key:",),
        ("room:",),
    ),
    "glorious_day": Guide(
        f"{SQUARES} A character is shown by the first two letters of the name. A full stop is "
        "open floor, ### is solid, | and --- are walls between squares, and out is the exit.",
        ("key:", "card:"),
    ),
    "alone": Guide(
        "Each pair of brackets is a sector, north is up, and - and | are passages. A room shows "
        "the first three letters of its name. Evil names a sector by its floor, its column (A is "
        "the leftmost) and its row (1 is the top), such as lower B1.",
        ("symbol:", "played:"),
        ("sector:",),
    ),
    "xcom": Guide(
        "A task's icons are in square brackets, and a capital letter is a gold icon. The soldiers' "
        "skills are written in the same way. Against a task with fear, the threat counts as 1 "
        "higher. Against armour, the team rolls 1 die fewer, but at least 1. A task with burst "
        "needs 2 successes in one roll.",
        ("key:", "stock:", "unit:", "zone:", "slot:", "enemy:", "next step"),
        repeated_shelves=("Technologies in hand",),
    ),
}


def guide_to(game: Game) -> Guide:
    return GUIDES.get(game.name, Guide())


def without_screen(game: Game, text: str) -> str:
    """Drop the sentences about the browser. A user's game may mean something else by the words."""
    if game.name not in GUIDES:
        return text
    return " ".join(one for one in SENTENCE_END.split(text) if not ON_SCREEN.search(one))


def without_clicks(game: Game, question: str) -> str:
    """A question keeps its sentences about clicking, since they say what is to be chosen."""
    if game.name not in GUIDES:
        return question
    for on_screen, in_words in REWORDED.items():
        question = question.replace(on_screen, in_words)
    return without_screen(game, question)
