"""`xenogym replay`."""

from pathlib import Path
from typing import Annotated
from urllib.parse import quote

import typer

from xenogym.cli import flags, output
from xenogym.envs.core import InputError
from xenogym.envs.errors import pick_name
from xenogym.envs.files.text import exists, locate
from xenogym.evaluate.out_folder import check_writable
from xenogym.evaluate.replays import Playback, Replay, read_replay


def replay_command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A replay, or a folder of them.")],
    seat: Annotated[
        str | None, typer.Option(help="Show what this seat knew. Unset, everything.")
    ] = None,
    gif: Annotated[Path | None, typer.Option(metavar="OUT", help="Write an animation.")] = None,
    text: Annotated[bool, typer.Option("--text", help="Print the recorded moves or log.")] = False,
    port: flags.Port = None,
    browser: flags.Browser = True,
) -> None:
    path = locate(file)
    if path.is_dir() and not (seat or gif or text):
        _serve(path, "", port, browser)
        return
    replay = read_replay(path)
    seat = seat and pick_name("seat", seat, replay.players)
    if text:
        print(*_recorded_text(replay, seat), sep="\n")
    if gif or not text:
        playback = play_back(replay, path)
        if playback.difference:
            output.note(playback.difference)
        if gif:
            _write_gif(playback, seat, locate(gif))
        else:
            _serve(path, f"#/replay/{quote(path.stem, safe='')}/{seat or ''}", port, browser)


def play_back(replay: Replay, path: Path) -> Playback:
    try:
        return Playback(replay)
    except InputError as error:
        raise InputError(f"{path}: {error} It can still be read, with replay --text.") from None


def _recorded_text(replay: Replay, seat: str | None) -> list[str]:
    """Needs no rules, so it works whatever has changed. A terminal's control codes are dropped."""
    lines = replay.events.get(seat, []) if seat else replay.lines()
    return ["".join(filter(str.isprintable, line)) for line in lines]


def _write_gif(playback: Playback, seat: str | None, out: Path) -> None:
    from xenogym.evaluate.replays.animation import write_gif

    if exists(out):
        raise InputError(f"{out}: it exists, and is never overwritten")
    check_writable(out.parent)
    frames = write_gif(playback, None if seat is None else playback.game.seat_index(seat), out)
    print(f"{out}: {frames} frames")


def _serve(path: Path, page: str, port: int | None, browser: bool) -> None:
    from xenogym.cli.playing import REPLAYS
    from xenogym.web import allowlist, match_store, replay_store, routes, serving

    folder = path if path.is_dir() else REPLAYS
    matches = match_store.MatchStore(folder, allowlist.Allowlist(runs=allowlist.RUNS))
    replays = replay_store.ReplayStore(path, folder)
    serving.serve(routes.make_app(matches, replays), port, browser, page)
