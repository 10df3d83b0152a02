"""The pieces that follow the context: the board, and the evidence that only `raw` holds."""

from collections.abc import Sequence
from typing import Final

from xenogym.envs.alone.inference.room_odds import CLUES_WEIGHED
from xenogym.envs.alone.model import components as printed
from xenogym.envs.alone.model.geometry import CELL_COLUMNS, CELL_ROWS, COLUMNS, DIRECTIONS, ROWS
from xenogym.envs.core.engine.layout import FULL, Layout, Piece

# The board. maps.py finds its maps by their names.

PLANE: Final = (2, CELL_ROWS, CELL_COLUMNS)
BOARD: Final = Layout()


def _map(name: str, about: str, high: int, planes: Sequence[str] = ()) -> Piece:
    """Add a map, or one for each of `planes`. `raw` has a plan in its place."""
    return BOARD.add(name, about, high, PLANE, planes=planes, derived=True)


_map("known", "What the Hero knows of the cell.", 1, ("seen", "revealed", "in_sight"))
_map("age", "The turns since the cell was hidden.", 24)
_map("hero", "The Hero is there.", 1)
_map("exits", "It has an exit that way.", 1, DIRECTIONS)
_map("doors", "1 for a door that way, and 2 for a blocked one.", 2, DIRECTIONS)
_map("stairs", "It has a stair.", 1)
_map("room", "Which room it is, from 1 in the order of `missions`.", 8)
MISSION: Final = _map("mission", "The chance that it is that room.", FULL, printed.COLOURS)
_map("box", "Its switch box's direction, from 1 for north to 4.", 4)
_map("tokens", "What lies on it.", 1, ("light", "danger", "mine"))
_map("sabotage", "Its sabotage tokens.", 8)
_map("creatures", "The creatures in it.", 3, printed.TARGET_NAMES)
_map("wounds", "The wounds on those creatures.", 4)
_map("located", "The last distance that he was given there, plus 1.", 20, printed.COLOURS)
_map("guided", "The first step that he was shown there, from 1 for north to 4.", 4, printed.COLOURS)
_map("heard", "The direction of the last noise that he heard there, from 1 to 4.", 4)
_map("scanned", "What his last scan there counted, plus 1.", 4, DIRECTIONS)
SHOWN: Final = BOARD.add(
    "shown", "The copies of each card that lie face up in the slots.", 3, (printed.CARDS,)
)
TOKEN_PLACES: Final = BOARD.add(
    "token_places", "Evil: each token's sector, plus 1.", 48, (printed.TOKENS,)
)

BOARD_V1: Final = BOARD.next_version()
BOARD_V1.add(
    "marks",
    "The stunned creatures in it, and the sum of the buffs on all that are there.",
    6,
    PLANE,
    planes=("stunned", "buffs"),
    derived=True,
)

# The evidence

PLAN: Final = "plan_"


def _plans() -> Layout:
    """A plan the size of the station for each map, but for that of his beliefs."""
    plans = Layout()
    for wide in BOARD_V1.pieces:
        if wide.derived and wide.name != MISSION.name:
            about = f"As `{wide.name}`."
            plans.add(PLAN + wide.name, about, wide.high, (2, ROWS, COLUMNS), planes=wide.planes)
    return plans


NOISES_KEPT: Final = 6
PLACE_COLUMNS: Final = ("floor", "row", "column")
EACH_CLUE: Final = (len(printed.COLOURS), CLUES_WEIGHED)
EVIDENCE: Final = _plans()
CLUES: Final = EVIDENCE.add(
    "clue_places",
    "Hero: where on his plans he had his last 4 clues of each colour, the newest first. Each "
    "counts from 1, and all are 0 where there is no clue.",
    ROWS,
    EACH_CLUE,
    columns=PLACE_COLUMNS,
)
CLUE_DISTANCES: Final = EVIDENCE.add(
    "clue_distances", "The distance that each of them gave.", 24, EACH_CLUE
)
CLUES_JAMMED: Final = EVIDENCE.add("clues_jammed", "That may be out by 1.", 1, EACH_CLUE)
CLUE_WAYS: Final = EVIDENCE.add(
    "clue_ways", "The first step that it showed, if any.", 1, EACH_CLUE, columns=DIRECTIONS
)
NOISES: Final = EVIDENCE.add(
    "noise_places",
    "Hero: where he heard his last 6 noises, in the same way.",
    ROWS,
    rows=NOISES_KEPT,
    columns=PLACE_COLUMNS,
)
NOISE_WAYS: Final = EVIDENCE.add(
    "noise_ways", "The direction of each.", rows=NOISES_KEPT, columns=DIRECTIONS
)
NOISE_AGES: Final = EVIDENCE.add("noise_ages", "The turns since then.", 24, rows=NOISES_KEPT)
LAST_SCAN: Final = EVIDENCE.add(
    "scan_place", "Hero: where he made his last scan.", ROWS, columns=PLACE_COLUMNS
)
SCAN_AGE: Final = EVIDENCE.add("scan_age", "The turns since then.", 24)
UNMET: Final = EVIDENCE.add(
    "unmet", "Evil: meeting each token's creature would still cost fear.", 1, (printed.TOKENS,)
)
