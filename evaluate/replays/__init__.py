"""Recorded games: their files, playing them back, and drawing them as animations."""

from xenogym.evaluate.replays.files import Replay, read_replay
from xenogym.evaluate.replays.playback import Playback
from xenogym.evaluate.replays.recording import Recorder

__all__ = ["Playback", "Recorder", "Replay", "read_replay"]
