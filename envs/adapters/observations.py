"""The forms of observation that `observation=` chooses among, and their spaces."""

from itertools import accumulate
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

    def unpack(self, parts: list[Packed]) -> Any:
        """Fresh arrays for the games of all these parts, in their order."""
        if self.kind is None:
            return self._padded(parts)
        values = parts[0].values if len(parts) == 1 else _joined(parts)
        flat = self.kind.scale_rows(values)
        if self.name == DICT:
            return {"action_mask": self.masks(parts), "observation": flat}
        return flat

    def _padded(self, parts: list[Packed]) -> dict[str, NDArray[Any]]:
        contexts = _joined(parts)
        shape, size = (len(contexts), self.game.max_choices), parts[0].rows.shape[1]
        ids, features = np.full(shape, NO_ACTION, np.int32), np.zeros((*shape, size), np.uint8)
        whole_row = f"V{size}"  # NumPy moves these much faster than it does rows of bytes.
        for first, part in zip(_firsts(parts), parts):
            ids[first:].put(part.slots, part.actions)
            if size:
                features[first:].view(whole_row).put(part.slots, part.rows.view(whole_row))
        return {"actions": ids, "context": contexts, "features": features}

    def masks(self, parts: list[Packed]) -> NDArray[np.int8]:
        firsts = _firsts(parts)
        masks = np.zeros((firsts[-1], self.game.num_actions), np.int8)
        for first, part in zip(firsts, parts):
            masks[first:].put(part.legal, 1)
        return masks

    def __reduce__(self) -> tuple[Any, ...]:
        return Form, (self.game, self.name, self.version)


def one_of(observations: Any, index: int) -> Any:
    """One game's share of what `unpack` gave."""
    if isinstance(observations, dict):
        return {key: values[index] for key, values in observations.items()}
    return observations[index]


def _joined(parts: list[Packed]) -> NDArray[np.uint8]:
    return np.concatenate([part.values for part in parts])


def _firsts(parts: list[Packed]) -> list[int]:
    """The index of each part's first game, and then the number of games."""
    return list(accumulate((len(part.seats) for part in parts), initial=0))
