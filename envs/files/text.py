"""Reading text as people save it, and writing files that are never left half done."""

import glob
import math
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes

from xenogym.envs.errors import InputError

MAX_FILE_BYTES = 10_000_000
# What editors save, the surest first. Our order decides and not the library's score, which is made
# for prose and takes some maps and symbols in UTF-8 for the wrong encoding.
ENCODINGS = ["ascii", "utf_8", "utf_16", "cp1252"]


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"{path}: cannot read it: {reason(error)}") from None
    if len(data) > limit:
        raise InputError(f"{path}: the file is over the limit of {limit:,} bytes")
    return data


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    """Read a text file with plain line ends and no blanks at the ends of lines."""
    readings = from_bytes(read_bytes(path, limit), cp_isolation=ENCODINGS, threshold=math.inf)
    decoded = min(readings, key=lambda reading: ENCODINGS.index(reading.encoding), default=None)
    if decoded is None or "\0" in (text := str(decoded)):
        raise InputError(f"{path}: this is not a text file")
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")
    text = text.replace("\N{ZERO WIDTH NO-BREAK SPACE}", "").replace("\N{ZERO WIDTH SPACE}", "")
    return "\n".join(line.rstrip() for line in text.rstrip("\x1a").split("\n"))


def locate(name: str | os.PathLike[str], folder: Path | None = None) -> Path:
    """Find a path that a file in `folder` names: beside that file, or else as typed."""
    path = Path(os.path.expanduser(name))  # noqa: PTH111 (Path.expanduser raises on `~nobody`)
    return folder / path if folder is not None and exists(folder / path) else path


def absolute_if_file(value: Any) -> Any:
    """Pin a value that names a file in the working folder, before it joins those from elsewhere."""
    is_file = isinstance(value, str) and bool(Path(value).suffix) and os.path.isfile(locate(value))  # noqa: PTH113
    return str(locate(value).resolve()) if is_file else value


def exists(path: Path) -> bool:
    return os.path.exists(path)  # noqa: PTH110 (Path.exists raises on a name that is too long)


def write_atomically(path: Path, data: bytes | str) -> None:
    """Replace a file in one step, so that a crash leaves the old or the new, whole."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data.encode() if isinstance(data, str) else data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def drafts_in(folder: Path, name: str | None = None) -> list[Path]:
    """What `write_atomically` left when its process was killed, of this file or of any."""
    return list(folder.glob(f".{glob.escape(name) if name else '*'}.[0-9]*.tmp"))


def clear_drafts(folder: Path, name: str | None = None) -> None:
    for draft in drafts_in(folder, name):
        with suppress(OSError):  # Writing there will name the cause.
            draft.unlink()


def reason(error: Exception) -> str:
    """The cause of a failed file operation, without the path."""
    return str(getattr(error, "strerror", None) or error).lower()
