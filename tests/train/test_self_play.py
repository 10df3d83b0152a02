"""Self-play and its pool of opponents."""

import signal
import subprocess
import sys

import numpy as np
from training_rig import LAB_RACE, PPO

import xenogym
from xenogym.envs.files.yaml_files import to_yaml
from xenogym.evaluate import match
from xenogym.train import load_config, resume, run
from xenogym.train.learner import Learner
from xenogym.train.lineups import load_game
from xenogym.train.mixed_env import MixedEnv
from xenogym.train.pool import LATEST, OpponentPool
from xenogym.train.run_folder import Progress, RunFolder
from xenogym.train.stages import SelfPlayStage


def self_play(**pool):
    stage = {"kind": "self_play", "steps": 4096, "ppo": PPO, "pool": {"turn_steps": 512, **pool}}
    return LAB_RACE | {"stages": [stage]}


def test_self_play_trains_one_side_at_a_time_on_its_own_moves(monkeypatch):
    config = load_config(self_play(size=2))
    learners = {side: Learner(config, load_game(config), side) for side in ("marines", "aliens")}
    stage = SelfPlayStage(config.stages[0], learners, Progress(), 0, {})
    moved, step = set(), MixedEnv.step_wait

    def spy(env):
        moved.update(view._state.starting_side(view.seat) for view in env.views())
        return step(env)

    monkeypatch.setattr(MixedEnv, "step_wait", spy)
    for side in ["marines", "marines", "aliens", "aliens"] * 3:
        before = {name: learner.bot(0).digest() for name, learner in learners.items()}
        moved.clear()
        stage.update()
        changed = {
            name for name, learner in learners.items() if learner.bot(0).digest() != before[name]
        }
        assert changed == moved == {side}
    pool = stage.pools["marines"]
    assert pool.bots[LATEST].details()["bot"] == learners["aliens"].bot(0).digest()
    assert [bot.header.side for bot in pool.snapshots.values()] == ["aliens"] * 2


def test_the_pool_favours_the_latest_and_then_those_that_win(alien_run):
    values = self_play(latest=0.5, size=1)
    values["stages"][0]["opponents"] = ["scripted", "novice", str(alien_run.folder)]
    config = load_config(values)
    pool = OpponentPool(load_game(config), "aliens", config.stages[0], {})
    for _ in range(300):
        pool.record("novice", 1.0)
        pool.record("scripted", 0.0)
    weights = pool.weights()
    assert set(weights) == {LATEST, "scripted", "novice"}  # an alien bot cannot face aliens
    assert weights[LATEST] == 0.5 > weights["scripted"] > 10 * weights["novice"] > 0


def test_self_play_makes_both_sides_better_than_random(tmp_path):
    folder = run(self_play(turn_steps=2048), tmp_path / "run", ["steps=32768"]).folder
    game = load_game(load_config(LAB_RACE))
    for side, rival in (("marines", "aliens"), ("aliens", "marines")):
        bot = folder / ("last.bot" if side == "marines" else "last_aliens.bot")
        opponent = {rival: "random" if side == "marines" else "novice"}
        trained, untrained = (
            match(game, **{side: spec}, **opponent, games=400).side(side)
            for spec in (bot, "random")
        )
        assert trained.interval[0] > untrained.interval[1]
        assert xenogym.agent(folder, game, side).details()["side"] == side


def test_a_free_for_all_plays_against_its_own_snapshots(tmp_path):
    stage = {"kind": "self_play", "steps": 768, "ppo": PPO, "pool": {"turn_steps": 256}}
    config = {"game": "escape", "scenario": "arena", "side": "aliens", "stages": [stage]}
    seen = []
    changes = ["options.rounds=4", "evaluation.games=2"]
    run(
        config,
        tmp_path / "run",
        changes,
        lambda now: seen.extend(now.pool_win_rates.get("aliens", [])),
    )
    assert {LATEST, "(step 256)", "(step 512)"} <= set(seen)


def test_killed_self_play_resumes_with_its_pool_and_both_optimisers(tmp_path):
    config = self_play(size=32) | {"evaluation": {"games": 2, "every": 1024}}
    (tmp_path / "config.yaml").write_text(to_yaml(config))
    folder = RunFolder(tmp_path / "run")
    command = [
        "-m",
        "xenogym",
        "train",
        tmp_path / "config.yaml",
        "steps=10240",
        "--out",
        folder.path,
    ]
    with subprocess.Popen([sys.executable, *command], stderr=subprocess.PIPE, text=True) as process:
        next(line for line in process.stderr if "2,048 steps" in line)
        process.send_signal(signal.SIGKILL)
    stopped, saved = folder.read_checkpoint()
    pool = {name: array for name, array in saved.items() if name.startswith("pool/")}
    assert 2048 <= stopped.steps < 9216 and "pool/marines/1024/score.weight" in pool

    def check(progress):
        if progress.steps == 9216:
            _, later = folder.read_checkpoint()
            checked.append(all(np.array_equal(later[name], array) for name, array in pool.items()))

    checked = []
    assert resume(folder.path, check).steps == 10240 and checked and all(checked)
    _, arrays = folder.read_checkpoint()
    assert arrays["aliens/optimizer/0/step"] == arrays["marines/optimizer/0/step"] == 5120 / 128 * 2
