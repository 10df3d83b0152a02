"""Newt on the largest floor that the format allows: all 576 squares of four open boards.

The table is always 24x24, so ten times the usual area cannot be had. This has 1.7 times the usual
floor, and no walls within a board, which gives the most lines of sight and the most moves.
"""

from pathlib import Path

import yaml

from xenogym.envs.glorious_day.content.options import DATA
from xenogym.envs.glorious_day.model.components import BOARD_SIDE


def options(folder: Path) -> dict:
    """The shipped boards keep their sites, so the shipped missions fit them."""
    content = yaml.safe_load((DATA / "boards" / "base.yaml").read_text())
    for board in content["boards"].values():
        board |= {"grid": "\n".join(["." * BOARD_SIDE] * BOARD_SIDE), "doors": []}
    path = folder / "open_boards.yaml"
    path.write_text(yaml.safe_dump(content))
    return {"boards": path}
