"""The folder that results go to. What a different job has finished there is never overwritten."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from xenogym.envs.core import InputError
from xenogym.envs.files.text import clear_drafts, exists, read_bytes, reason, write_atomically

LONGEST_NAME = 255
MAX_RESULT_BYTES = 1_000_000_000
REPORT = "report.html"
LOCK = ".lock"
CELLS = "cells"
BOTS = "bots"


def check_writable(out: Path) -> None:
    if any(len(os.fsencode(part)) > LONGEST_NAME for part in out.parts):
        raise InputError(f"a folder's name may have at most {LONGEST_NAME} bytes")
    nearest = next(path for path in [out, *out.resolve().parents] if exists(path))
    if not nearest.is_dir():
        raise InputError(f"{nearest}: a folder is needed, and this is a file")
    if not os.access(nearest, os.W_OK):
        raise InputError(f"{nearest}: cannot write there")


def check_free(out: Path | None, kind: str, job: str) -> None:
    """The same job may use a folder again, since it can only come to the same results."""
    if out is None:
        return
    check_writable(out)
    taken = [path for path in result_files(out, kind) if exists(path)]
    if taken and _job_of(taken[0]) != job:
        raise InputError(
            f"{taken[0]}: this is from another job, and results are never overwritten. "
            f"Choose another folder, or move {kind}.* and {REPORT} away: the matches that the two "
            "jobs share will not be played again."
        )


@contextmanager
def claimed(out: Path | None) -> Iterator[None]:
    """Keep other jobs out, and clear the drafts of one that was killed, whose lock is then free."""
    if out is None:
        yield
        return
    check_writable(out)
    lock = FileLock(out / LOCK, blocking=False)
    try:
        out.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise InputError(f"{out}: another job is at work in it") from None
    except OSError as error:
        raise InputError(f"{out}: cannot write there: {reason(error)}") from None
    try:
        for name in ("", CELLS, BOTS, "replays"):
            clear_drafts(out / name)
        yield
    finally:
        lock.release()


def result_files(out: Path, kind: str) -> tuple[Path, Path, Path]:
    """In the order in which they are written."""
    return out / f"{kind}.json", out / f"{kind}.csv", out / REPORT


def _job_of(path: Path) -> object:
    try:
        return json.loads(read_bytes(path, MAX_RESULT_BYTES))["job"]
    except (ValueError, KeyError, TypeError, RecursionError):
        return None


def write_file(path: Path, data: bytes | str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
    except OSError as error:
        raise InputError(f"{path}: cannot write there: {reason(error)}") from None
