"""The replays that a server shows."""

from functools import lru_cache
from pathlib import Path

from xenogym.envs.core.files import exists
from xenogym.evaluate.replays import Playback, read_replay
from xenogym.web.refusals import Refusal


class Shelf:
    def __init__(self, *places: Path) -> None:
        """Each place is one replay, or a folder of them."""
        self._places = places

    def paths(self) -> dict[str, Path]:
        """By name, newest first."""
        found = [
            path for one in self._places for path in (one.glob("*.json") if one.is_dir() else [one])
        ]
        newest = sorted(filter(exists, found), key=lambda path: (-path.stat().st_mtime, path))
        return {path.stem: path for path in newest}

    def playback(self, name: str) -> Playback:
        if (path := self.paths().get(name)) is None:
            raise Refusal(404, "unknown", "There is no such replay on this server.")
        return _play_back(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=4)
def _play_back(path: Path, changed_at: int) -> Playback:
    return Playback(read_replay(path))
