"""Observations and masks for many games at once, written straight into shared bytes."""

from typing import Any, Final

import numpy as np
from librt.vecs import vec
from mypy_extensions import i32, i64
from numpy.typing import NDArray

from xenogym.envs.adapters.stepping.batch import ONLY_ACTION
from xenogym.envs.adapters.stepping.game_runner import GameRunner
from xenogym.envs.core.engine import internals
from xenogym.envs.core.engine.view import View
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.core.game import Game

NO_ACTION: Final = -1


def masks(game: Game, runners: list[GameRunner]) -> NDArray[np.int8]:
    width: i64 = game.num_actions
    data = bytearray(len(runners) * width)
    start: i64 = 0
    for runner in runners:
        for action in internals.choices(runner.state) or [ONLY_ACTION]:
            data[start + action] = 1
        start += width
    return np.frombuffer(data, np.int8).reshape(len(runners), width)


def flat(game: Game, runners: list[GameRunner], version: int) -> NDArray[np.float32]:
    layout = game.layout.at_version(version)
    writer = ObservationWriter(len(runners) * layout.size, version)
    for row, runner in enumerate(runners):
        writer.start = row * layout.size
        internals.write_observation(runner.state, runner.learner_seat, writer)
    return layout.scale_rows(writer.data, len(runners))


def action_rows(game: Game, runners: list[GameRunner], version: int) -> dict[str, NDArray[Any]]:
    """Each game's context, and a row of features for each shortlisted action, padded."""
    count, slots = len(runners), game.max_choices
    context, features = game.context.at_version(version), game.features.at_version(version)
    contexts = ObservationWriter(count * context.size, version)
    rows = ObservationWriter(count * slots * features.size, version)
    ids = vec[i32]([NO_ACTION] * (count * slots))
    for row, runner in enumerate(runners):
        state = runner.state
        contexts.start = row * context.size
        internals.write_context(state, runner.learner_seat, contexts)
        shortlist = [ONLY_ACTION] if state.over else internals.shortlist(state)
        if len(shortlist) > slots:
            raise RuntimeError(f"{game.name} shortlists {len(shortlist)} actions, over max_choices")
        if not state.over:
            rows.start = row * slots * features.size
            internals.write_features(state, shortlist, rows)
        for slot, action in enumerate(shortlist):
            ids[row * slots + slot] = action
    return {
        "actions": np.array(ids, np.int32).reshape(count, slots),
        "context": np.frombuffer(contexts.data, np.uint8).reshape(count, context.size),
        "features": np.frombuffer(rows.data, np.uint8).reshape(count, slots, features.size),
    }


def decisions(
    game: Game, views: list[View], version: int, rules_version: int
) -> tuple[list[list[int]], NDArray[np.float32], NDArray[np.float32]]:
    """The shortlists of the deciding seats, their contexts, and all their rows with no padding."""
    shortlists = [internals.shortlist_for_bot(view, rules_version) for view in views]
    count = sum(len(shortlist) for shortlist in shortlists)
    context, features = game.context.at_version(version), game.features.at_version(version)
    contexts = ObservationWriter(len(views) * context.size, version)
    rows = ObservationWriter(count * features.size, version)
    for view, shortlist in zip(views, shortlists):
        internals.write_decision(view, shortlist, contexts, rows)
        contexts.next_row(context)
    scaled_contexts = context.scale_rows(contexts.data, len(views))
    return shortlists, scaled_contexts, features.scale_rows(rows.data, count)
