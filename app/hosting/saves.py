"""Checking the files in which hosted games are saved. Each is a replay with one more key."""

from pathlib import Path

from xenogym.envs.core import Game, InputError, State
from xenogym.envs.files.text import exists, read_bytes
from xenogym.evaluate.replays import Playback, Recorder, Replay
from xenogym.evaluate.replays.files import FORMAT, MAX_REPLAY_BYTES, Unfinished
from xenogym.evaluate.replays.recording import can_make
from xenogym.hosting.rehearsal import Rehearsal

LENIENTLY = "To carry on regardless, pass strict=False."


def resume(replay: Replay, strict: bool) -> tuple[Game, Recorder | None]:
    """Play a replay's moves again. There is no recorder if its set-up is unfinished."""
    playback = Playback(replay)
    game, unfinished = playback.game, replay.hosting and replay.hosting.unfinished
    if set(replay.players) != set(game.seats):
        raise InputError(f"players: this game's seats are {', '.join(game.seats)}")
    recorder = None if unfinished and unfinished.move is None else _repeat(playback, strict)
    if unfinished:
        state = recorder.state if recorder else None
        _check_unfinished(game, replay.seed, state, unfinished, strict)
    return game, recorder


def _repeat(playback: Playback, strict: bool) -> Recorder:
    replay = playback.replay
    if playback.length < len(replay.moves):
        raise InputError(f"move {playback.length + 1} cannot be made")
    if strict and playback.difference:
        raise InputError(f"{playback.difference} {LENIENTLY}")
    recorder = Recorder(playback.game, replay.seed, chance=replay.chance)
    for move in replay.moves:
        recorder.repeat(move)
    return recorder


def _check_unfinished(
    game: Game, seed: int, state: State | None, unfinished: Unfinished, strict: bool
) -> None:
    if state is not None and unfinished.move and not can_make(state, unfinished.move):
        raise InputError("its unfinished move cannot be made")
    rehearsal = Rehearsal(game, seed, state, unfinished, (), checks_names=strict)
    if not rehearsal.names_hold:
        raise InputError(f"An answer in its unfinished move now has another name. {LENIENTLY}")


def require_new_or_replay(path: Path) -> None:
    """An empty file may be replaced too, since `tempfile` makes those."""
    data = read_bytes(path, MAX_REPLAY_BYTES) if exists(path) else b""
    # Without its zero bytes, a file that an editor saved as UTF-16 is recognised too.
    if data and f'"{FORMAT}"'.encode() not in data.replace(b"\0", b""):
        raise InputError(f"{path}: it exists and is no saved game, so it is not overwritten")
