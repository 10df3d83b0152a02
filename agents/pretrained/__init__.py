"""The shipped bots, each made by the shipped config of the same name.

A folder `vN` holds one generation, which is the agent `trained_vN` and never changes. `trained` is
the newest generation that has a bot for the game and the side.
"""

from functools import cache
from pathlib import Path

from xenogym.envs.core import SIDES

TRAINED = "trained"
FOLDER = Path(__file__).parent


def shipped_bots(game: str, name: str = TRAINED) -> dict[str, Path]:
    """The file behind `trained` or one of its generations, for each side that has one."""
    return {side: bots[name] for side in SIDES if name in (bots := _bots(FOLDER, game, side))}


def shipped_names(game: str, side: str | None = None) -> list[str]:
    """The generations that have a bot for this side or for any, oldest first, then `trained`."""
    return [
        name
        for name in [*_generations(FOLDER), TRAINED]
        if any(side in (None, found) for found in shipped_bots(game, name))
    ]


def is_shipped(source: str) -> bool:
    return Path(source).parent.parent == FOLDER


@cache
def _generations(folder: Path) -> dict[str, Path]:
    oldest_first = sorted(folder.glob("v[0-9]*"), key=lambda path: int(path.name[1:]))
    return {f"{TRAINED}_{path.name}": path for path in oldest_first}


@cache
def _bots(folder: Path, game: str, side: str) -> dict[str, Path]:
    paths = {name: home / f"{game}_{side}.bot" for name, home in _generations(folder).items()}
    bots = {name: path for name, path in paths.items() if path.exists()}
    return bots | {TRAINED: [*bots.values()][-1]} if bots else {}
