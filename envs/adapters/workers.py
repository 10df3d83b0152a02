"""Calling an object, such as a shard of games, that lives in a process of its own."""

import os
import pickle
import signal
import sys
import threading
import time
import traceback
import weakref
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.shared_memory import SharedMemory
from typing import Any

import cloudpickle
from loky.backend import get_context

from xenogym.envs.adapters.shards import Report
from xenogym.envs.errors import InputError

ONE_THREAD = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"], "1")
# Only the pages that are used take any room. An array that does not fit goes down the pipe.
SHARED_BYTES = 32 << 20
WATCH_SECONDS = 0.5
AWAKE_SECONDS = 0.01


class DeadWorker(RuntimeError):
    """A worker's process has ended, and its games are lost."""


def pickled_for_worker(content: Any) -> bytes:
    try:
        data: bytes = cloudpickle.dumps(content)
    except (pickle.PicklingError, TypeError, AttributeError) as error:
        raise InputError(f"an agent or game cannot be sent to a worker: {error}") from error
    return data


class Worker:
    """Calls go down a pipe, and the arrays of each reply come back through shared memory."""

    def __init__(self, served: Any, job: str, shared_bytes: int = SHARED_BYTES) -> None:
        """`job` ends the sentence "the worker process that ..."."""
        self._unsent: bytes | None = pickled_for_worker(served)
        self._job = job
        # If this process is killed, multiprocessing's resource tracker frees the memory.
        self._memory = SharedMemory(create=True, size=shared_bytes)
        # loky's processes do not run the user's script again, so it needs no `__main__` guard.
        context = get_context("loky")
        self._pipe, far_end = context.Pipe()
        arguments = far_end, self._memory.name, os.getpid()
        self._process = context.Process(target=_serve, args=arguments, daemon=True, env=ONE_THREAD)
        self._process.start()
        far_end.close()
        self._stop = weakref.finalize(self, _stop, self._process, self._memory, os.getpid())
        self._is_busy = False

    def send(self, method: str, argument: Any) -> None:
        if not self._stop.alive:
            raise RuntimeError("the workers have been closed, so make a new environment")
        if self._is_busy:  # Ctrl-C or another worker's error left the last reply unread.
            self._read()
        try:
            self._pipe.send_bytes(pickle.dumps((self._unsent, method, argument)))
        except OSError:
            raise self._death() from None
        self._unsent, self._is_busy = None, True

    def receive(self) -> Any:
        data, spans = self._read()
        memory = _bytes_of(self._memory)
        reply = pickle.loads(data, buffers=[bytearray(memory[start:stop]) for start, stop in spans])
        if isinstance(reply, Exception):
            raise reply
        return reply

    def _read(self) -> Any:
        try:
            message = _next_message(self._pipe)
        except (EOFError, OSError):
            raise self._death() from None
        self._is_busy = False
        return message

    def _death(self) -> DeadWorker:
        self._process.join(WATCH_SECONDS)
        self.close()
        code = self._process.exitcode
        why = signal.strsignal(-code) if code < 0 else f"exit code {code}"
        return DeadWorker(f"the worker process that {self._job} died ({why})")

    def close(self) -> None:
        self._stop()

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError("an environment with workers cannot be copied or pickled")


def _stop(process: Any, memory: SharedMemory, parent: int) -> None:
    if os.getpid() == parent:  # A forked child inherits this finaliser, but not the worker.
        process.terminate()
        process.join()
        memory.close()
        memory.unlink()


def _serve(pipe: Connection, memory_name: str, parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # It is for the parent to handle.
    threading.Thread(target=_leave_with, args=(parent,), daemon=True).start()
    memory, served = SharedMemory(memory_name), None
    with suppress(EOFError, ConnectionError):
        while True:
            pickled, method, argument = _next_message(pipe)
            try:
                served = served or pickle.loads(pickled)
                message = _split(getattr(served, method)(argument), _bytes_of(memory))
            except Exception as error:
                message = _split(_sendable(error), _bytes_of(memory))
            pipe.send_bytes(pickle.dumps(message))


def _next_message(pipe: Connection) -> Any:
    """Stay awake for a moment, since waking a process can take as long as a whole step."""
    deadline = time.perf_counter() + AWAKE_SECONDS
    while sys.platform != "win32" and time.perf_counter() < deadline and not pipe.poll():
        os.sched_yield()  # The process that is awaited may need this very core.
    return pickle.loads(pipe.recv_bytes())


def _bytes_of(memory: SharedMemory) -> memoryview:
    assert memory.buf is not None
    return memory.buf


def _leave_with(parent: int) -> None:
    """A closed pipe goes unnoticed during a long step, or while a fork of the parent holds it."""
    while os.getppid() == parent:
        time.sleep(WATCH_SECONDS)
    os._exit(1)


def _sendable(error: Exception) -> Exception:
    """Not every error survives pickling, and none keeps its traceback."""
    text = "".join(traceback.format_exception(error))
    try:
        error = pickle.loads(cloudpickle.dumps(error))
    except Exception:
        error = RuntimeError(repr(error))
    error.add_note(f"In a worker process:\n{text}")
    return error


def _split(reply: Any, memory: memoryview) -> tuple[bytes, list[tuple[int, int]]]:
    """The pickled reply without its arrays, and where in the memory each of them was put."""
    spans: list[tuple[int, int]] = []

    def stays_in_pickle(buffer: pickle.PickleBuffer) -> bool:
        start = spans[-1][1] if spans else 0
        data = buffer.raw()
        if start + data.nbytes > len(memory):
            return True
        memory[start : start + data.nbytes] = data
        spans.append((start, start + data.nbytes))
        return False

    # A report is plain data, and cloudpickle would take as long over it as over ten games' steps.
    dumps = pickle.dumps if isinstance(reply, Report) else cloudpickle.dumps
    return dumps(reply, 5, buffer_callback=stays_in_pickle), spans
