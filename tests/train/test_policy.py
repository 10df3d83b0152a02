"""The networks while they learn, and the bots that they become."""

import numpy as np
import pytest
import torch
from escape_rig import PLAIN
from salvage import CONTEXT, SalvageState
from training_rig import SMALL, games_of, noisy_learner, play_rollout

import xenogym
from xenogym.agents.bot_file import read_bot
from xenogym.agents.pretrained import shipped_bots
from xenogym.evaluate import match
from xenogym.testing.play import positions
from xenogym.train import load_config, run
from xenogym.train.learner import Learner
from xenogym.train.lineups import load_game

KINDS = ["action_scorer", "board", "recurrent"]
OWN = "own_training:Rivals"
TINY = {"n_envs": 4, "n_steps": 48}


def config_for(kind, game="escape", side="aliens", **stage):
    policy = {"kind": kind, "net_arch": [16, 8, 8], "trunk": 12}
    stages = [{"ppo": TINY, "shaping": 0.5} | stage]
    return load_config(
        {"game": game, "side": side, "seats": "all", "policy": policy} | {"stages": stages}
    )


@pytest.mark.parametrize("kind", [*KINDS, OWN])
@pytest.mark.parametrize(("game", "side"), [("escape", "aliens"), ("xcom", "marines")])
def test_a_bot_gives_the_odds_and_the_values_that_training_did(kind, game, side):
    config = config_for(kind, game, side, ppo={"n_envs": 1, "n_steps": 40})
    learner = noisy_learner(config)
    learner.policy.adapt(play_rollout(games_of(config, learner), learner).decisions)
    learner.shaping = 0.5
    bot, found = xenogym.agent(learner.bot(0), learner.game), []

    def follow(view, action):
        """The bot is made to take the learner's move, so that both remember the same."""
        found.append(
            (
                list(bot.probabilities(view).values()),
                bot.value(view),
                view._state.potential(view.seat),
            )
        )
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("xenogym.agents.neural.pick_moves", lambda *_: [action])
            bot.act(view)
        players.append((id(view._state), view.seat, view._state))
        if len(players) > 1 and players[-2][0] != players[-1][0]:
            found[-1] = None
        return 0.0

    players = []
    games = games_of(config, learner, bonus=follow)
    steps = []
    choose = games._choose
    games._choose = lambda *arguments: steps.append(choose(*arguments)) or steps[-1]
    play_rollout(games, learner)
    first_game = found[: found.index(None)] if None in found else found
    assert len(first_game) > 5
    for (odds, value, potential), (step, _) in zip(first_game, steps):
        assert odds == pytest.approx(np.exp(step.log_probs), abs=1e-4)
        assert value == pytest.approx(step.values[0] + 0.5 * potential, abs=1e-4)


@pytest.mark.parametrize("kind", [*KINDS, OWN])
@pytest.mark.parametrize("focus", [1, 0.4])
def test_an_update_starts_from_the_odds_and_values_of_play_however_it_is_cut_up(kind, focus):
    config = config_for(kind, ppo=TINY | {"focus": focus})
    learner = noisy_learner(config)
    games = games_of(config, learner)
    play_rollout(games, learner)  # The next begins with memories.
    rollout = play_rollout(games, learner)
    learner.policy.adapt(rollout.decisions)
    for batch in map(rollout.of_runs, rollout.minibatches(50, np.random.default_rng(0))):
        log_probs, values = learner.policy.review(batch.decisions, batch.notes, batch.lengths)
        assert log_probs.detach().numpy() == pytest.approx(batch.log_probs, abs=1e-3)
        assert values.detach().numpy() == pytest.approx(batch.returns - batch.advantages, abs=1e-3)


@pytest.mark.parametrize("kind", KINDS)
def test_a_run_starts_from_a_bot_of_its_kind_or_a_simpler_one_and_plays_as_it_did(kind):
    config = {"game": "escape", "side": "aliens", "start_from": "trained"}
    loaded = load_config(config | {"policy": {"kind": kind, "temperature": 0.9}})
    game = load_game(loaded)
    grown = xenogym.agent(Learner(loaded, game, "aliens").bot(0), game)
    shipped = xenogym.agent("trained(temperature=0.9)", game, "aliens")
    for state in positions(game, 0, "scripted"):
        if not state.over:
            view = state.view(state.seat)
            assert grown.probabilities(view) == pytest.approx(shipped.probabilities(view), abs=1e-4)
            grown.act(view)


def test_a_run_keeps_the_critic_of_the_bot_that_it_starts_from(tmp_path):
    bot = noisy_learner(config_for("board")).bot(0)
    bot.save(tmp_path / "start.bot")
    config = {"game": "escape", "side": "aliens", "start_from": str(tmp_path / "start.bot")}
    again = Learner(load_config(config), xenogym.load("escape"), "aliens").bot(0)
    assert again.digest() == bot.digest() and "critic.value.weight" in bot.weights
    with pytest.raises(xenogym.InputError, match="this bot's kind is board, not action_scorer"):
        load_config(config | {"policy": {"kind": "action_scorer"}})


def test_a_bot_of_format_1_says_that_it_has_no_critic():
    game, path = xenogym.load("xcom"), shipped_bots("xcom", "trained_v1")["marines"]
    state = game.new_state(0)
    assert read_bot(path).header.format == 1
    with pytest.raises(xenogym.InputError, match="has no critic"):
        xenogym.agent(path, game).value(state.view(state.seat))


@pytest.mark.parametrize(
    ("name", "variants"),
    [
        ("escape", [{"zone": "hooke", "players": 7}, {"scenario": "beginner", "players": 2}]),
        ("aliens1989", [{"scenario": "ripley_vs_queen"}, {"scenario": "rescue_newt"}]),
        ("glorious_day", [{"scenario": "survive", "players": 1}]),
        ("alone", [{"memory": "book"}]),
        ("xcom", [{"difficulty": "hard"}]),
    ],
)
def test_a_bot_that_reads_the_board_plays_other_maps_and_seats(name, variants):
    bot = noisy_learner(config_for("recurrent", name, "marines")).bot(0)
    for options in variants:
        assert match(name, bot, games=1, **options).games == 1


def test_only_a_policy_with_a_memory_learns_what_its_seat_was_shown_once(tmp_path, monkeypatch):
    write = SalvageState._write_context

    def only_at_first(state, seat, writer):
        write(state, seat, writer)
        if len(state.successes) > 1:
            first = writer.start + CONTEXT.piece("training").offset
            writer.data[first : first + 2] = bytes(2)

    monkeypatch.setattr(SalvageState, "_write_context", only_at_first)
    rates = {}
    for kind in ("board", "recurrent"):
        config = {"game": "salvage", "side": "marines", "policy": {"kind": kind, "trunk": 16}}
        folder = run(config, tmp_path / kind, ["steps=3e4", *SMALL]).folder
        rates[kind] = match("salvage", folder / "last.bot", games=500).marines.win_rate
    assert rates["board"] < 0.7 and rates["recurrent"] > 0.85  # The best is 0.938.


def test_a_recurrent_bot_keeps_each_seats_memory_apart_and_forgets_between_games():
    learner = noisy_learner(config_for("recurrent"))
    game = learner.game
    shared = xenogym.agent(learner.bot(0), game)
    own = [shared.for_seat() for _ in game.seats]
    differs = False
    for seed in (0, 1):
        for seat, bot in enumerate(own):
            bot.reset(seat, shared._episode)
        for state in positions(game, seed, "scripted"):
            if not state.over:
                view = state.view(state.seat)
                odds = shared.probabilities(view)
                assert odds == own[state.seat].probabilities(view)
                differs |= odds != shared.for_seat().probabilities(view)
                assert shared.act(view) == shared.act(view) == own[state.seat].act(view)
    assert differs


def test_muon_moves_a_matrix_about_equally_far_in_every_direction():
    config = load_config(PLAIN, ["optimizer=muon"])
    learner = Learner(config, load_game(config), "aliens")
    matrix = learner.policy.parameters_by_name()["mix.weight"]
    before = matrix.detach().clone()
    learner.descend(
        [(matrix.diagonal() * torch.linspace(0.1, 1, 64)).sum()], 0.01, config.stages[0]
    )
    moved = (before - matrix.detach()).diagonal() / (0.01 * 0.2 * 8)
    assert moved.min() > 0.6 and moved.max() < 1.3
