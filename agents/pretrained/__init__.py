"""The bots behind the name `trained`, each made by the shipped config of the same name."""

from pathlib import Path

from xenogym.envs.core import SIDES


def shipped_bots(game: str) -> dict[str, Path]:
    paths = {side: Path(__file__).parent / f"{game}_{side}.bot" for side in SIDES}
    return {side: path for side, path in paths.items() if path.exists()}
