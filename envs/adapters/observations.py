"""The forms of observation that `observation=` chooses among, and their spaces."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from xenogym.envs.adapters.stepping.game_runner import GameRunner
from xenogym.envs.adapters.stepping.packing import Packed, Packer
from xenogym.envs.core import Game, Layout
from xenogym.envs.core.engine.observer import FLAT, RAW, ObservationKind
from xenogym.envs.errors import pick_name

DICT = "dict"
ACTIONS = "actions"
FORMS = [FLAT, RAW, DICT, ACTIONS]
NO_ACTION = -1


def unit_box(layout: Layout) -> spaces.Box:
    return spaces.Box(0, 1, (layout.size,), np.float32)


def masked_space(game: Game, layout: Layout) -> spaces.Dict:
    mask = spaces.Box(0, 1, (game.num_actions,), np.int8)
    return spaces.Dict({"observation": unit_box(layout), "action_mask": mask})


def rows_space(game: Game, version: int) -> spaces.Dict:
    slots = game.max_choices
    context, features = game.context.at_version(version), game.features.at_version(version)
    highs = np.tile(features.highs.astype(np.uint8), (slots, 1))
    return spaces.Dict(
        {
            "actions": spaces.Box(NO_ACTION, game.num_actions - 1, (slots,), np.int32),
            "context": spaces.Box(0, context.highs.astype(np.uint8), dtype=np.uint8),
            "features": spaces.Box(0, highs, dtype=np.uint8),
        }
    )


class Form:
    """Makes the packers for one form of observation, and turns what they pack into its arrays."""

    def __init__(self, game: Game, name: str, version: int) -> None:
        self.game = game
        self.version = game.checked_version(version)
        self.name = pick_name("observation", name, FORMS)
        self._context_size = game.context.at_version(self.version).size
        self._row_size = game.features.at_version(self.version).size
        self.kind: ObservationKind | None = None
        if self.name != ACTIONS:
            self.kind = game.observation_kind(RAW if self.name == RAW else FLAT, self.version)

    def space(self) -> spaces.Space[Any]:
        if self.kind is None:
            return rows_space(self.game, self.version)
        layout = self.kind.layout
        return masked_space(self.game, layout) if self.name == DICT else unit_box(layout)

    def packer(self, count: int) -> Packer:
        return Packer(self.game, self.kind, self.version, count)

    def pack(self, runners: list[GameRunner]) -> Packed:
        packer = self.packer(len(runners))
        for index, runner in enumerate(runners):
            packer.add(index, runner.state, runner.learner_seat)
        return packer.packed()

    def blank(self, count: int) -> Any:
        """Fresh arrays for this many games, which `fill` then writes."""
        if self.kind is None:
            shape = count, self.game.max_choices
            return {
                "actions": np.full(shape, NO_ACTION, np.int32),
                "context": np.empty((count, self._context_size), np.uint8),
                "features": np.zeros((*shape, self._row_size), np.uint8),
            }
        flat = np.empty((count, self.kind.layout.size), np.float32)
        if self.name == DICT:
            return {"action_mask": self.blank_masks(count), "observation": flat}
        return flat

    def fill(self, arrays: Any, first: int, part: Packed) -> None:
        """Write one part's games, from the row `first` on."""
        games = slice(first, first + len(part.seats))
        if self.kind is None:
            arrays["context"][games] = part.values
            arrays["actions"][games].put(part.slots, part.actions)
            if self._row_size:
                row = f"V{self._row_size}"  # NumPy moves these much faster than rows of bytes.
                arrays["features"][games].view(row).put(part.slots, part.rows.view(row))
        elif self.name == DICT:
            arrays["action_mask"][games].put(part.legal, 1)
            self.kind.scale_rows(part.values, arrays["observation"][games])
        else:
            self.kind.scale_rows(part.values, arrays[games])

    def unpack(self, part: Packed) -> Any:
        arrays = self.blank(len(part.seats))
        self.fill(arrays, 0, part)
        return arrays

    def blank_masks(self, count: int) -> NDArray[np.int8]:
        return np.zeros((count, self.game.num_actions), np.int8)

    def __reduce__(self) -> tuple[Any, ...]:
        return Form, (self.game, self.name, self.version)


def one_of(observations: Any, index: int) -> Any:
    """One game's share of what `unpack` gave."""
    if isinstance(observations, dict):
        return {key: values[index] for key, values in observations.items()}
    return observations[index]
