"""Advantages, the sample that the actor learns from, and the workers that play."""

import numpy as np
import pytest
from training_rig import LAB_RACE, PPO, SMALL, games_of, noisy_learner, play_rollout

import xenogym
from xenogym.agents.bot_file import read_bot
from xenogym.evaluate import match
from xenogym.train import load_config, run
from xenogym.train.config import Stage
from xenogym.train.learner import Learner
from xenogym.train.lineups import load_game
from xenogym.train.rollouts.crew import Crew
from xenogym.train.rollouts.trail import Ending, Step, Trail
from xenogym.train.run_folder import Progress
from xenogym.train.stages import FixedStage
from xenogym.train.trainer import SELECTION
from xenogym.train.updates import update


def step(teams, values, potentials=0.0, bonuses=0.0):
    figures = np.broadcast_arrays(*map(np.float32, (values, potentials, bonuses)))
    return Step(None, None, None, None, *figures, np.array(teams), None)


def test_advantages_follow_each_teams_own_decisions_and_stop_at_its_games_end():
    trail = Trail(Stage(shaping=2, ppo={"gamma": 0.5, "gae_lambda": 0.5}), 3, None)
    trail.add(step([0, 1, 2], [1, 2, 3]))
    trail.add(step([0], [4], potentials=1, bonuses=0.5))
    trail.add(Ending(0, -1.0))
    trail.add(step([0, 2], [8, 5]))
    last_of_game, before_pending = 0.5 - 1 - (4 + 2), 0.5 * 6 - 8
    expected = [0.5 * 6 - 1 + 0.25 * last_of_game, 0, 0.5 * 5 - 3, last_of_game, before_pending, 0]
    assert trail._advantages(step([0], [6])).tolist() == expected


def test_shaping_adds_up_to_a_constant_over_a_game():
    """With no discount, a return is the result less the potential at which it is counted from."""
    stage = {"shaping": 0.5, "ppo": {"n_envs": 1, "n_steps": 60, "gamma": 1, "gae_lambda": 1}}
    config, potentials = load_config(LAB_RACE | {"stages": [stage]}), []
    learner = noisy_learner(config)
    games = games_of(
        config, learner, lambda view, _: potentials.append(view._state.potential(view.seat)) or 0
    )
    results = (play_rollout(games, learner).returns + 0.5 * np.array(potentials))[:40]
    assert len(set(potentials)) > 3 and set(results.round(4).tolist()) <= {-1, 0, 1}


def test_a_focused_rollout_keeps_few_rows_and_stands_for_the_whole():
    stage = {"ppo": {"n_envs": 64, "n_steps": 64, "focus": 0.25}}
    config = load_config(LAB_RACE | {"stages": [stage]})
    learner = noisy_learner(config)
    rollout = play_rollout(games_of(config, learner), learner)
    kept, sizes = rollout.stakes > 0, np.abs(rollout.advantages)
    assert kept.mean() == pytest.approx(0.25, abs=0.03)
    assert np.array_equal(rollout.decisions.counts > 0, kept)
    assert len(rollout.decisions.features) == rollout.decisions.counts.sum()
    assert np.corrcoef(rollout.stakes[kept], sizes[kept])[0, 1] < -0.2
    assert (rollout.stakes * sizes).mean() == pytest.approx(sizes.mean(), rel=0.1)


def test_two_workers_learn_and_their_evaluation_is_that_of_a_match(tmp_path):
    config = {"game": "salvage", "side": "marines", "workers": 2}
    changes = ["steps=2e4", *SMALL, "evaluation.games=170"]
    first, second = (run(config, tmp_path / name, changes) for name in "ab")
    bots = [read_bot(result.folder / "last.bot") for result in (first, second)]
    assert bots[0].digest() == bots[1].digest()
    alone = match("salvage", bots[0], games=170, seed=xenogym.derive_seed(0, SELECTION))
    assert first.metrics[-1]["win_rate"] == alone.marines.win_rate > 0.85


def test_a_stage_with_fewer_games_than_workers_leaves_the_rest_idle(tmp_path):
    stages = [{"steps": 32, "ppo": {"n_envs": 1}}, {"steps": 256, "ppo": PPO}]
    assert run(LAB_RACE | {"stages": stages, "workers": 2}, tmp_path / "run").steps == 288


@pytest.mark.parametrize(
    ("change", "still"),
    [("ppo.critic_warm_up=9", "score.weight"), ("ppo.vf_coef=0", "critic.value.weight")],
)
def test_the_actor_and_the_critic_learn_apart(tmp_path, change, still):
    changes = ["steps=1024", change, "evaluation.keep=true", *SMALL]
    folder = run(LAB_RACE, tmp_path / "run", changes).folder / "snapshots"
    first, last = (read_bot(folder / f"marines_{steps}.bot").weights for steps in (0, 1024))
    names = ["score.weight", "critic.value.weight"]
    assert [name for name in names if np.array_equal(first[name], last[name])] == [still]


@pytest.mark.parametrize(
    ("change", "figure"),
    [
        ("ppo.kl_coef=30", "kl_loss"),
        ("ppo.ent_coef_end=5", "entropy_loss"),
        ("ppo.target_kl=1e-5", "kl_loss"),
    ],
)
def test_a_regulariser_holds_the_policy_back(tmp_path, change, figure):
    config = {"game": "salvage", "side": "marines"}

    def total(name, *changes):
        seen = []
        run(
            config,
            tmp_path / name,
            ["steps=4096", *SMALL, *changes],
            lambda now: seen.append(now.latest),
        )
        return sum(figures.get(figure, 0) for figures in seen)

    assert total("held", change) < total("free")


def test_two_threads_take_the_step_that_one_would_and_the_same_every_time(monkeypatch):
    ppo = {"n_envs": 64, "n_steps": 32, "batch_size": 2048, "normalize_advantage": False}
    stage = {"steps": 4096, "ppo": ppo | {"n_epochs": 1, "critic_warm_up": 0}}
    config, rollouts = load_config(LAB_RACE | {"stages": [stage]}), []
    learner = Learner(config, load_game(config), config.side)
    monkeypatch.setattr(
        "xenogym.train.stages.update", lambda _, one, *rest: rollouts.append(one) or {}
    )
    FixedStage(config.stages[0], learner, Crew(1), Progress(), 0).update()

    def gradient(threads):
        twin = Learner(config, learner.game, config.side)
        twin.policy.load_state_dict(learner.policy.state_dict())
        update(twin, rollouts[0], config.stages[0], 0, np.random.default_rng(0), threads)
        return np.concatenate([one.grad.ravel() for one in twin.policy.parameters()])

    whole, halved = gradient(1), gradient(2)
    assert not np.array_equal(whole, halved) and np.array_equal(halved, gradient(2))
    assert np.linalg.norm(halved - whole) < 0.01 * np.linalg.norm(whole)
