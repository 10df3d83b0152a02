"""A Reactor Room of 60x40 squares, the largest that a map file may have: 7.1 times the usual."""

import random
from pathlib import Path

import yaml

from xenogym.envs.drawing.squares import square_name

WIDTH, HEIGHT = 60, 40
PILLARS = 0.07  # of the floor, as on the usual map
STAIRWELL = [(column, row) for column in range(25, 37) for row in range(14, 26)]
EXITS = [(0, row) for row in range(18, 22)]
STARTS = [(column, row) for column in range(46, 50) for row in range(19, 22)]


def options(folder: Path) -> dict:
    rng = random.Random(0)
    squares = [(column, row) for row in range(HEIGHT) for column in range(WIDTH)]
    symbols = {square: "o" if rng.random() < PILLARS else "." for square in squares}
    symbols |= dict.fromkeys(STAIRWELL, "~") | dict.fromkeys(EXITS, "E")
    symbols |= dict.fromkeys(STARTS, ".")
    drops = {}
    for roll in range(1, 10):
        floor = [(column, 4 * roll) for column in range(WIDTH) if symbols[column, 4 * roll] == "."]
        drops[roll] = [square_name(square) for square in sorted(rng.sample(floor, 10))]
    rows = ["".join(symbols[column, row] for column in range(WIDTH)) for row in range(HEIGHT)]
    starts = [square_name(square) for square in STARTS]
    content = {"kind": "reactor", "grid": "\n".join(rows), "starts": starts, "drops": drops}
    path = folder / "large_reactor.yaml"
    path.write_text(yaml.safe_dump(content))
    return {"map": path}
