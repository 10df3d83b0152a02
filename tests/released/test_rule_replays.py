"""Replays of xenogym 0.1.0 that pass through rules which a later version may play differently.

Whatever the rules become, each must still go as it was recorded. Never regenerate the replays or
their index. If a sentence is reworded, only the `words` of its evidence may follow it.
"""

import hashlib
import re
from functools import cache
from pathlib import Path

import pytest
import yaml

from xenogym.evaluate import Playback, read_replay

FOLDER = Path(__file__).parents[1] / "fixtures" / "format1" / "rules"
INDEX = yaml.safe_load((FOLDER / "index.yaml").read_text(encoding="utf-8"))
SITUATIONS = [
    pytest.param(name, situation, id=f"{Path(name).parent}-{title}")
    for name, entry in INDEX.items()
    for title, situation in entry["situations"].items()
]


@cache
def playback_of(name):
    return Playback(read_replay(FOLDER / name))


def decisions_digest(playback):
    """Sum up who decides at each move, and among how many legal actions."""
    state, decisions = playback.state(0), []
    for move in playback.replay.moves[: playback.length]:
        decisions.append(f"{state.seat}:{len(state.legal_actions())}")
        if move.seconds is None:
            state.apply(move.action)
        else:
            state.let_time_pass(move.seconds)
    return hashlib.sha256(" ".join(decisions).encode()).hexdigest()[:16]


def events_during(playback, seat, first, last):
    """What a seat is told from one move to another, where move 0 is the set-up."""
    told_before = len(playback.state(first - 1).events(seat)) if first else 0
    return playback.state(last).events(seat)[told_before:]


def actions_offered(playback, move):
    state = playback.state(move - 1)
    return [state.describe(action) for action in state.legal_actions()]


def lines_of(playback, evidence):
    if "actions_at" in evidence:
        return actions_offered(playback, evidence["actions_at"])
    return events_during(playback, evidence["seat"], *evidence["events_in"])


def has_words(line, words):
    return all(re.search(rf"\b{re.escape(word)}\b", line, re.IGNORECASE) for word in words)


def test_the_index_lists_every_replay():
    names = {path.relative_to(FOLDER).as_posix() for path in FOLDER.glob("*/*.json")}
    assert names == set(INDEX)


@pytest.mark.parametrize("name", INDEX)
def test_a_replay_plays_to_its_recorded_end(name):
    playback, entry = playback_of(name), INDEX[name]
    replay = playback.replay
    assert playback.length == len(replay.moves), playback.difference
    last = playback.state(playback.length)
    assert last.over, playback.difference
    result = last.result()
    assert (result.cause, last.outcomes()) == (replay.ending.cause, replay.ending.outcomes)
    assert result.rounds == entry["rounds"]
    assert {figure: result.figures[figure] for figure in entry["figures"]} == entry["figures"]


@pytest.mark.parametrize("name", INDEX)
def test_a_replay_asks_the_same_seats_among_as_many_actions(name):
    playback = playback_of(name)
    assert decisions_digest(playback) == INDEX[name]["decisions"], playback.difference


@pytest.mark.parametrize(("name", "situation"), SITUATIONS)
def test_a_replay_shows_the_released_behaviour(name, situation):
    playback = playback_of(name)
    for evidence in situation["evidence"]:
        lines = lines_of(playback, evidence)
        count = sum(has_words(line, evidence["words"]) for line in lines)
        holds = count == evidence["count"] if "count" in evidence else count > 0
        assert holds, f"{situation['released']} Sought {evidence} in {lines}"
