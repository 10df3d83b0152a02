"""Reading `.bot` files, and what a bot may play."""

import dataclasses
import json
from pathlib import Path

import numpy as np
import pytest
import safetensors.numpy

import xenogym
from xenogym.agents.bot_file import read_bot
from xenogym.evaluate import match

OLD_BOT = Path(__file__).parents[1] / "fixtures" / "escape_aliens_format1.bot"


@pytest.fixture(scope="module")
def game():
    return xenogym.load("escape")


@pytest.fixture
def view(game):
    states = map(game.new_state, range(20))
    return next(state for state in states if state.side(0) == "aliens").view(0)


def test_a_bot_of_format_1_still_gives_the_same_odds(game, view):
    expected = json.loads(OLD_BOT.with_suffix(".json").read_text())
    found = xenogym.agent(OLD_BOT, game, "aliens").probabilities(view)
    assert {str(action): chance for action, chance in found.items()} == pytest.approx(
        expected, 1e-3
    )


@pytest.mark.parametrize("variant", [{"zone": "hooke", "players": 9}, {"scenario": "arena"}])
def test_a_bot_plays_any_variant(variant):
    assert match("escape", aliens=OLD_BOT, games=3, **variant).games == 3


def test_a_bot_binds_its_inputs_by_name(game, view):
    """A bot that lacks a piece plays as one that gives the piece no weight."""
    bot, dropped = read_bot(OLD_BOT), game.features.pieces[0].size
    matrix = bot.weights["features.weight"]
    header = bot.header.model_copy(update={"features": bot.header.features[1:]})
    older = dataclasses.replace(
        bot, header=header, weights=bot.weights | {"features.weight": matrix[:, dropped:].copy()}
    )
    matrix[:, :dropped] = 0
    odds = [xenogym.agent(version, game).probabilities(view) for version in (bot, older)]
    assert odds[0] == odds[1]
    unknown = bot.header.model_copy(update={"features": [("radar", 11), *header.features]})
    with pytest.raises(xenogym.InputError, match="reads 'radar'"):
        xenogym.agent(dataclasses.replace(bot, header=unknown), game)


def rewritten(header_changes=None, weight_changes=None):
    bot = read_bot(OLD_BOT)
    header = json.dumps(bot.header.model_dump() | (header_changes or {}))
    return safetensors.numpy.save(bot.weights | (weight_changes or {}), {"xenogym": header})


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: b"", "not a bot file"),
        (lambda: OLD_BOT.read_bytes()[:-100], "cut short"),
        (lambda: safetensors.numpy.save({"a": np.zeros(1)}), "not a xenogym bot"),
        (lambda: rewritten({"format": 3}), "needs a newer xenogym"),
        (lambda: rewritten({"side": "robots"}), "header: side"),
        (lambda: rewritten(None, {"mix.bias": np.zeros(3, np.float32)}), "'mix.bias' should be"),
        (lambda: rewritten(None, {"score.bias": np.full(1, np.nan, np.float32)}), "not finite"),
    ],
)
def test_a_broken_bot_is_refused(tmp_path, game, content, message):
    (tmp_path / "bad.bot").write_bytes(content())
    with pytest.raises(xenogym.InputError, match=rf"bad\.bot.*{message}"):
        xenogym.agent(tmp_path / "bad.bot", game)


def test_a_bot_is_refused_on_the_wrong_side_however_it_gets_there(game):
    made = xenogym.agent(OLD_BOT, game, "aliens", blunder=0.1)
    with pytest.raises(xenogym.InputError, match="made for the aliens"):
        match(game, marines=made)
    with pytest.raises(xenogym.InputError, match="made for the aliens"):
        xenogym.aec(game, bots={0: OLD_BOT})
    aec = xenogym.aec(game, bots={0: {"aliens": OLD_BOT}})
    aec.reset(seed=0)
    assert aec.agent_selection == "player_1"
