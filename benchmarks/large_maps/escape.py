"""A zone of ten times the usual area."""

from pathlib import Path

from xenogym.envs.escape.content.options import DATA

ACROSS, DOWN = 2, 5


def options(folder: Path) -> dict:
    """Kepler, tiled, with the starts and pods of its first tile."""
    text = (DATA / "zones" / "kepler.txt").read_text()
    # The added column joins the tiles, and keeps each odd column half a hex lower.
    rows = [[*line.split("|")[1].split(), "x"] for line in text.splitlines() if "|" in line]
    plain = [[cell if cell in ".ox" else "x" for cell in row] for row in rows]
    grid = [own + bare * (ACROSS - 1) for own, bare in zip(rows, plain)]
    grid += [row * ACROSS for row in plain] * (DOWN - 1)
    (folder / "large.txt").write_text("\n".join(" ".join(row) for row in grid))
    return {"zone": folder / "large.txt"}
