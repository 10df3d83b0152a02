"""The replays that a server shows."""

from functools import lru_cache
from pathlib import Path

from xenogym.envs.files.text import exists
from xenogym.evaluate.replays import Playback, read_replay
from xenogym.web.errors import ApiError


class ReplayStore:
    def __init__(self, *sources: Path) -> None:
        """Each source is one replay, or a folder of them."""
        self._sources = sources

    def paths(self) -> dict[str, Path]:
        """By name: those of the first source first, and the newest of each source first."""
        paths: dict[str, Path] = {}
        for source in self._sources:
            found = filter(exists, source.glob("*.json") if source.is_dir() else [source])
            for path in sorted(found, key=lambda file: (-file.stat().st_mtime, file)):
                paths.setdefault(path.stem, path)
        return paths

    def playback(self, name: str) -> Playback:
        if (path := self.paths().get(name)) is None:
            raise ApiError(404, "unknown", "There is no such replay on this server.")
        return _play_back(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=4)
def _play_back(path: Path, changed_at: int) -> Playback:
    return Playback(read_replay(path))
