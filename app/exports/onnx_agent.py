"""Playing from an exported ONNX file."""

import copy
import hashlib
import json
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from xenogym.agents.bot_file import HEADER_KEY, MAX_BOT_BYTES
from xenogym.envs.core import Agent, Game, InputError, View
from xenogym.envs.core.engine import internals
from xenogym.envs.files.settings import validate
from xenogym.envs.files.text import locate, read_bytes
from xenogym.exports.extras import require
from xenogym.exports.onnx_header import OnnxHeader
from xenogym.exports.reading import Arrays, InputReader

KEPT_SESSIONS = 8


class _Memory(NamedTuple):
    decision: int
    before: Any
    after: Any


class OnnxAgent(Agent):
    """Plays a file from `export_onnx` with onnxruntime. It goes wherever an agent goes.

    Args:
        path: The ONNX file.
        seed: Fixes its random choices. With the seed of the exported agent, it makes its moves.

    Raises:
        InputError: If the file is not one that `export_onnx` wrote.

    Example:
        player = xenogym.exports.OnnxAgent("aliens.onnx")
        print(xenogym.evaluate.match("escape", aliens=player, games=100).aliens.win_rate)
    """

    def __init__(self, path: Path | str, seed: int = 0) -> None:
        super().__init__(str(path), seed)
        require("onnx", "onnxruntime")
        self._model = read_bytes(locate(path), 2 * MAX_BOT_BYTES)
        self.header = _header_of(self._model, locate(path))
        self._readers: dict[Game, InputReader] = {}
        self._memories: dict[int, _Memory] = {}

    def reset(self, seat: int, seed: int) -> None:
        super().reset(seat, seed)
        self._memories = {}

    def for_seat(self) -> "OnnxAgent":
        twin = copy.copy(self)
        twin.reset(0, 0)
        return twin

    def run(self, view: View) -> Arrays:
        """Run the file on one decision, without making a move.

        Args:
            view: The view of the seat that is to decide.

        Returns:
            The file's inputs and outputs by their names, such as `actions` and `probabilities`.
        """
        if view.game not in self._readers:
            self._readers.clear()
            self._readers[view.game] = InputReader(self.header.model_dump(), view.game)
        arrays = self._readers[view.game].read(view)
        if self.header.memory:
            arrays["memory"] = self._recall(view)
        session, inputs, outputs = _opened(self._model)
        return arrays | dict(
            zip(outputs, session.run(None, {name: arrays[name] for name in inputs}))
        )

    def pick(self, view: View, arrays: Arrays) -> int:
        """The place of its move among the `actions` of what `run` gave."""
        if self.header.greedy:
            return int(arrays["scores"].argmax())
        return self.move_rng(view).weighted(arrays["probabilities"].tolist())

    def remember(self, view: View, arrays: Arrays, place: int) -> None:
        """Note that the seat plays the action at this place, if the network has a memory."""
        if self.header.memory:
            after = arrays["memories"][place]
            self._memories[view.seat] = _Memory(
                internals.decisions_made(view), arrays["memory"], after
            )

    def _recall(self, view: View) -> Any:
        memory, decision = self._memories.get(view.seat), internals.decisions_made(view)
        if memory is None or decision < memory.decision:  # It is a new game.
            return np.zeros(self.header.memory, np.float32)
        return memory.before if decision == memory.decision else memory.after

    def _choose(self, view: View) -> int:
        arrays = self.run(view)
        place = self.pick(view, arrays)
        self.remember(view, arrays, place)
        return int(arrays["actions"][place])

    def details(self) -> dict[str, Any]:
        digest = hashlib.sha256(self._model).hexdigest()[:16]
        return {
            "name": self.name,
            "onnx": digest,
            "game": self.header.game,
            "side": self.header.side,
        }


@lru_cache(KEPT_SESSIONS)
def _opened(model: bytes) -> tuple[Any, list[str], list[str]]:
    """A session with the names of its inputs and outputs. No agent holds it, so agents pickle."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # One decision is too little to share.
    options.log_severity_level = 4  # Its errors are raised, so they need not be printed too.
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    inputs, outputs = session.get_inputs(), session.get_outputs()
    return session, [one.name for one in inputs], [one.name for one in outputs]


def _header_of(model: bytes, path: Path) -> OnnxHeader:
    try:
        metadata = _opened(model)[0].get_modelmeta().custom_metadata_map
    except Exception as error:  # The errors of onnxruntime share no other base.
        raise InputError(f"{path}: onnxruntime cannot load this file: {error}") from None
    if HEADER_KEY not in metadata:
        raise InputError(f"{path}: this ONNX file is not from `xenogym export`")
    try:
        return validate(OnnxHeader, json.loads(metadata[HEADER_KEY]))
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}, header: {error}") from None
