"""TensorBoard's event files. Its own writer has a thread, whose errors no caller can catch."""

import os
import time
from pathlib import Path
from typing import Any

from tensorboard.compat.proto.event_pb2 import Event, SessionLog
from tensorboard.compat.proto.summary_pb2 import Summary
from tensorboard.summary.writer.record_writer import RecordWriter


class TensorBoardLog:
    def __init__(self, folder: Path, first_step: int) -> None:
        """What a killed run logged from `first_step` on is hidden."""
        folder.mkdir(exist_ok=True)
        self._path = folder / f"events.out.tfevents.{time.time():.0f}.{os.getpid()}"
        self._write(file_version="brain.Event:2")
        self._write(step=first_step, session_log=SessionLog(status=SessionLog.START))

    def add(self, group: str, figures: dict[str, float], step: int) -> None:
        values = [
            Summary.Value(tag=f"{group}/{name}", simple_value=figures[name]) for name in figures
        ]
        self._write(step=step, summary=Summary(value=values))

    def _write(self, **fields: Any) -> None:
        with self._path.open("ab") as file:
            RecordWriter(file).write(Event(wall_time=time.time(), **fields).SerializeToString())
