"""What a network reads of a decision, for a network that runs outside xenogym."""

from collections.abc import Mapping
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from xenogym.agents.bot_file import INPUTS, Pieces
from xenogym.envs.adapters.stepping.decisions import DecisionPacker, Inputs
from xenogym.envs.core import Game, IllegalAction, InputError, Layout, View
from xenogym.envs.core.engine import internals
from xenogym.envs.files.settings import Settings, validate

Arrays = dict[str, NDArray[Any]]
FOR_EACH_ACTION = ("features", "patch")


class Observation(Settings):
    kind: Literal["flat", "raw"]
    version: int
    size: int


class Reading(Settings):
    """A bot reads pieces and scores its shortlist. A model reads an `observation` instead."""

    game: str
    rules_version: int
    reads: Literal["board", "flat", "raw"] = "board"
    """What fills `board`, if that has any pieces."""
    context: Pieces = Field(default_factory=list)
    features: Pieces = Field(default_factory=list)
    board: Pieces = Field(default_factory=list)
    patch: Pieces = Field(default_factory=list)
    observation: Observation | None = None


class InputReader:
    """Works out the actions that a network scores, and the arrays that it scores them from.

    Args:
        header: The JSON under the metadata key `xenogym` of an ONNX file, or of a `.bot` file of a
            built-in kind.
        game: The game that is being played.

    Raises:
        InputError: If the network is for another game, or reads what this game does not offer.

    Example:
        reader = xenogym.exports.InputReader(header, game)
        inputs = reader.read(state.view(state.seat))
        print(inputs["actions"], inputs["features"].shape)
    """

    def __init__(self, header: Mapping[str, Any], game: Game) -> None:
        known = {key: header[key] for key in Reading.model_fields if key in header}
        self._reading = reading = validate(Reading, known)
        if reading.game != game.name:
            raise InputError(f"this network plays {reading.game}, and not {game.name}")
        reads = reading.reads if reading.board or reading.patch else None
        self._inputs = Inputs(game, reads, game.observation_version)
        self._columns = {
            name: _columns(getattr(reading, name), getattr(self._inputs, name)) for name in INPUTS
        }
        self._observer = None
        if (whole := reading.observation) is not None:
            self._observer = game.observer(whole.kind, whole.version)
            _check_size(f"the {whole.kind} observation", whole.size, self._observer.layout.size)

    def read(self, view: View) -> Arrays:
        """The inputs for the seat that is to decide.

        Args:
            view: That seat's view.

        Returns:
            The ids of the actions to score, as `actions`, and each input by its name. The floats
            run from 0 to 1. The memory of a recurrent bot is the caller's to keep.
        """
        if not (legal := view.legal_actions()):
            raise IllegalAction(f"{view.game.seats[view.seat]} has no decision to make now")
        if self._observer is not None:
            observation = self._observer.write_view(view).copy()
            return {"actions": np.array(legal, np.int64), "observation": observation}
        shortlist = internals.shortlist_for_bot(view, self._reading.rules_version)
        packer = DecisionPacker(self._inputs)
        packer.add_view(view, shortlist)
        packed, arrays = packer.packed(), {"actions": np.array(shortlist, np.int64)}
        for name, columns in self._columns.items():
            if len(columns):
                rows = (getattr(packed, name) / getattr(self._inputs, name).highs)[:, columns]
                arrays[name] = np.ascontiguousarray(rows if name in FOR_EACH_ACTION else rows[0])
        return arrays


def _columns(wanted: Pieces, layout: Layout) -> NDArray[np.intp]:
    """Pieces are matched by name, so that a file still plays after its game gains pieces."""
    offered = {piece.name: piece for piece in layout.pieces}
    columns: list[int] = []
    for name, size in wanted:
        _check_size(repr(name), size, offered[name].size if name in offered else 0)
        columns += range(offered[name].offset, offered[name].offset + size)
    return np.array(columns, np.intp)


def _check_size(what: str, wanted: int, offered: int) -> None:
    if wanted != offered:
        sizes = f"{wanted:,} values of {what}, and this game has {offered:,}"
        raise InputError(f"this network reads {sizes}")
