"""The replays that a server shows."""

from functools import lru_cache
from pathlib import Path

from xenogym.envs.files.text import exists
from xenogym.evaluate.replays import Playback, read_replay
from xenogym.web.refusals import Refusal


class Shelf:
    def __init__(self, *places: Path) -> None:
        """Each place is one replay, or a folder of them."""
        self._places = places

    def paths(self) -> dict[str, Path]:
        """By name: those of the first place first, and the newest of each place first."""
        paths: dict[str, Path] = {}
        for place in self._places:
            found = filter(exists, place.glob("*.json") if place.is_dir() else [place])
            for path in sorted(found, key=lambda one: (-one.stat().st_mtime, one)):
                paths.setdefault(path.stem, path)
        return paths

    def playback(self, name: str) -> Playback:
        if (path := self.paths().get(name)) is None:
            raise Refusal(404, "unknown", "There is no such replay on this server.")
        return _play_back(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=4)
def _play_back(path: Path, changed_at: int) -> Playback:
    return Playback(read_replay(path))
