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
from xenogym.train.lineups import LATEST, Lineups, Variants, fixed_opponents, load_game
from xenogym.train.pool import OpponentPool
from xenogym.train.rollouts.crew import Crew
from xenogym.train.run_folder import Progress, RunFolder
from xenogym.train.stages import SelfPlayStage
from xenogym.train.updates import update


def self_play(**pool):
    stage = {"kind": "self_play", "steps": 4096, "ppo": PPO, "pool": {"turn_steps": 512, **pool}}
    return LAB_RACE | {"stages": [stage]}


def test_both_sides_learn_from_the_same_games_each_from_its_own_moves(monkeypatch):
    config = load_config(self_play(size=2, latest=1))
    learners = {side: Learner(config, load_game(config), side) for side in ("marines", "aliens")}
    stage = SelfPlayStage(config.stages[0], learners, Crew(1), Progress(), 0, {})
    human, learnt = learners["aliens"].game.context.piece("human").offset, {}

    def spy(learner, rollout, *arguments):
        learnt[learner.side] = rollout.decisions.context[:, human].tolist()
        return update(learner, rollout, *arguments)

    monkeypatch.setattr("xenogym.train.stages.update", spy)
    for _ in range(12):
        before = {name: learner.bot(0).digest() for name, learner in learners.items()}
        figures = stage.update()
        assert all(learners[side].bot(0).digest() != before[side] for side in learners)
        assert set(learnt["marines"]) == {1} and set(learnt["aliens"]) == {0}
        assert len(learnt["marines"]) + len(learnt["aliens"]) == 256
    assert {"value_loss", "aliens_value_loss"} <= set(figures)
    assert [bot.header.side for bot in stage.pools["marines"].snapshots.values()] == ["aliens"] * 2


def test_a_snapshot_plays_once_it_has_joined_and_no_longer_once_it_has_left():
    config = load_config(self_play(size=1, latest=0))
    variants = Variants(load_game(config), config.stages[0])
    pool = OpponentPool(variants, "marines", config.stages[0], {})
    lineups, rng = (
        Lineups(config, config.stages[0], variants, {"marines": pool.news()}),
        xenogym.Rng(0),
    )
    for steps in (1, 2, 3):
        pool.add_snapshot(Learner(config, variants.games[0], "aliens").bot(steps))
        lineups.hear({"marines": pool.news()})
        met = {lineups.draw(rng).seating.agents["aliens"].details().get("bot") for _ in range(40)}
        assert met == {None, *(bot.digest() for bot in pool.snapshots.values())} and len(met) == 2


def test_the_pool_favours_the_latest_and_then_those_that_win(alien_run):
    values = self_play(latest=0.5, size=1)
    values["stages"][0]["opponents"] = ["scripted", "novice", str(alien_run.folder)]
    config = load_config(values)
    pool = OpponentPool(
        Variants(load_game(config), config.stages[0]), "aliens", config.stages[0], {}
    )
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
    changes = ["options.rounds=2", "evaluation.games=2"]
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
    for side in ("marines", "aliens"):  # Each rollout gives each side a step in each of two epochs.
        assert arrays[f"{side}/optimizer/0/step"] >= 2 * 10240 / 256


def test_two_sides_can_learn_in_a_mix_with_a_free_for_all_whose_seats_each_learn_alone(tmp_path):
    mix = [{"options": {"rounds": 3}}, {"scenario": "arena", "options": {"rounds": 3}}]
    stage = {"kind": "self_play", "steps": 768, "ppo": PPO, "pool": {"turn_steps": 256}}
    config = {"game": "escape", "side": "marines", "seats": "all", "evaluation": {"games": 2}}
    config["stages"] = [stage | {"mix": mix, "opponents": "novice"}]
    assert run(config, tmp_path / "run").steps == 768
    loaded = load_config(config)
    variants = Variants(load_game(loaded), loaded.stages[0])
    opponents = {side: fixed_opponents(variants, side, {"novice": 1}) for side in xenogym.SIDES}
    lineups, rng = Lineups(loaded, loaded.stages[0], variants, opponents), xenogym.Rng(0)
    drawn = [lineups.draw(rng) for _ in range(30)]
    kinds = {(one.game.scenario, one.opponent, one.each_seat_alone) for one in drawn}
    assert kinds == {("standard", "novice", False), ("arena", LATEST, True)}


def test_a_stage_can_make_seats_share_their_returns_that_the_config_pays_alone():
    stages = [{"steps": 256, "ppo": PPO}, {"steps": 256, "ppo": PPO, "seats": "all"}]
    config = load_config({"game": "escape", "side": "marines", "seats": "each", "stages": stages})

    def is_paid_alone(stage):
        variants = Variants(load_game(config), stage)
        opponents = {"marines": fixed_opponents(variants, "marines", {"novice": 1})}
        return Lineups(config, stage, variants, opponents).draw(xenogym.Rng(0)).each_seat_alone

    assert [is_paid_alone(stage) for stage in config.stages] == [True, False]
