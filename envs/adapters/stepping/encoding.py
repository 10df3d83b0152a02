"""Observations and masks for many games at once, written straight into shared bytes."""

from typing import Any, Final

import numpy as np
from librt.vecs import vec
from mypy_extensions import i32, i64
from numpy.typing import NDArray

from xenogym.envs.adapters.stepping.batch import ONLY_ACTION
from xenogym.envs.adapters.stepping.game_runner import Table
from xenogym.envs.core.engine.layout import Sheet
from xenogym.envs.core.engine.state import State
from xenogym.envs.core.game import Game

NO_ACTION: Final = -1


def masks(game: Game, tables: list[Table]) -> NDArray[np.int8]:
    width: i64 = game.num_actions
    data = bytearray(len(tables) * width)
    start: i64 = 0
    for table in tables:
        for action in table.state._choices() or [ONLY_ACTION]:
            data[start + action] = 1
        start += width
    return np.frombuffer(data, np.int8).reshape(len(tables), width)


def flat(game: Game, tables: list[Table]) -> NDArray[np.float32]:
    layout = game.layout
    sheet = Sheet(len(tables) * layout.size)
    for row, table in enumerate(tables):
        sheet.start = row * layout.size
        table.state._write_observation(table.learner_seat, sheet)
    return layout.scale_rows(sheet.data, len(tables))


def action_rows(game: Game, tables: list[Table]) -> dict[str, NDArray[Any]]:
    """Each game's context, and a row of features for each shortlisted action, padded."""
    count, slots = len(tables), game.max_choices
    context, features = game.context, game.features
    contexts = Sheet(count * context.size)
    rows = Sheet(count * slots * features.size)
    ids = vec[i32]([NO_ACTION] * (count * slots))
    for row, table in enumerate(tables):
        state = table.state
        contexts.start = row * context.size
        state._write_context(table.learner_seat, contexts)
        shortlist = [ONLY_ACTION] if state.over else state._shortlist()
        if len(shortlist) > slots:
            raise RuntimeError(f"{game.name} shortlists {len(shortlist)} actions, over max_choices")
        if not state.over:
            rows.start = row * slots * features.size
            state._write_features(shortlist, rows)
        for place, action in enumerate(shortlist):
            ids[row * slots + place] = action
    return {
        "actions": np.array(ids, np.int32).reshape(count, slots),
        "context": np.frombuffer(contexts.data, np.uint8).reshape(count, context.size),
        "features": np.frombuffer(rows.data, np.uint8).reshape(count, slots, features.size),
    }


def decisions(
    game: Game, states: list[State]
) -> tuple[list[list[int]], NDArray[np.float32], NDArray[np.float32]]:
    """The shortlists of the deciding seats, their contexts, and all their rows with no padding."""
    shortlists = [state._shortlist() for state in states]
    count = sum(len(shortlist) for shortlist in shortlists)
    context, features = game.context, game.features
    contexts = Sheet(len(states) * context.size)
    rows = Sheet(count * features.size)
    for place, state in enumerate(states):
        state._write_context(state.to_move, contexts)
        contexts.next_row(context)
        state._write_features(shortlists[place], rows)
    scaled_contexts = context.scale_rows(contexts.data, len(states))
    return shortlists, scaled_contexts, features.scale_rows(rows.data, count)
