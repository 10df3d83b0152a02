"""Pin a release: describe its interface and store files with it, in a new folder of fixtures.

Run it from `tests/`, with the Python that has the release's compiled build installed:

    python -m released.record fixtures/format2 [PART]...

A part that is already there is left alone.
"""

import json
import shutil
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from released import probes
from released.stored_files import configs, data_files, half_done_study, open_games, stopped_run

import xenogym

EXAMPLES = Path(__file__).parents[2] / "examples"


def interface(out):
    for part in probes.PARTS:
        (out / f"{part}.json").write_text(json.dumps(probes.describe(part), indent=1) + "\n")


def programs(out):
    for name in ("salvage.py", "own_agent.py"):
        shutil.copy(EXAMPLES / name, out)


MAKERS = (interface, programs, open_games, stopped_run, half_done_study, configs, data_files)
PARTS = {one.__name__: one for one in MAKERS}


def record(folder, parts):
    assert xenogym.COMPILED, "a release is pinned from its compiled build"
    for name in parts:
        if not (folder / name).exists():
            with tempfile.TemporaryDirectory() as out, tempfile.TemporaryDirectory() as scratch:
                with chdir(scratch):
                    PARTS[name](Path(out))
                shutil.copytree(out, folder / name)


if __name__ == "__main__":
    record(Path(sys.argv[1]), sys.argv[2:] or PARTS)
