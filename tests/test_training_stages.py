"""Mixes of opponents and variants, shaping, self-play and starting from a bot."""

import json
import signal
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
import torch
from escape_rig import LAB, PLAIN
from salvage import Salvage

import xenogym
from xenogym.agents.bot_file import read_bot
from xenogym.envs.files.yaml_files import to_yaml
from xenogym.evaluate import match
from xenogym.train import load_config, resume, run
from xenogym.train.learner import Learner
from xenogym.train.lineups import Lineups, Opponents, Variants, load_game
from xenogym.train.mixed_env import MixedEnv
from xenogym.train.pool import LATEST, OpponentPool
from xenogym.train.run_folder import Progress, RunFolder
from xenogym.train.stages import SelfPlayStage

PPO = {"n_envs": 16, "n_steps": 16, "batch_size": 128}
LAB_RACE = {
    "game": "escape",
    "scenario": "beginner",
    "options": {"zone": str(LAB), "players": 2, "rounds": 10},
    "side": "marines",
    "evaluation": {"games": 10},
}


def lineups_of(values):
    config = load_config(values)
    game, (stage,) = load_game(config), config.stages
    opponents = Opponents(config.side, stage.weighted_opponents)
    return Lineups(config, config.side, Variants(game, stage), opponents), stage


def shares(found):
    return {name: count / len(found) for name, count in Counter(found).items()}


def test_opponents_and_variants_are_drawn_by_their_weights():
    mix = [{"weight": 2}, {"scenario": "infected", "vary": {"players": [3, 6]}}]
    stage = {"opponents": {"novice": 3, "random": 1}, "mix": mix}
    lineups, _ = lineups_of({"game": "escape", "side": "aliens", "stages": [stage]})
    rng = xenogym.Rng(0)
    drawn = [lineups.draw(rng) for _ in range(2000)]
    opponents = [one.seating.agents["marines"].name for one in drawn]
    assert shares(opponents) == pytest.approx({"novice": 0.75, "random": 0.25}, abs=0.03)
    expected = {("standard", 4): 2 / 3, ("infected", 3): 1 / 6, ("infected", 6): 1 / 6}
    variants = [(one.game.scenario, len(one.game.seats)) for one in drawn]
    assert shares(variants) == pytest.approx(expected, abs=0.03)


def test_auto_in_a_mix_is_the_printed_game_and_any_other_opponent_a_hive():
    stage = {"opponents": {"auto": 2, "novice": 1}}
    values = {"game": "aliens1989", "side": "marines", "stages": [stage]}
    lineups, _ = lineups_of(load_config(values))  # read twice, as a resumed run does
    rng = xenogym.Rng(0)
    drawn = {
        (one.opponent, one.game.options.alien_control) for one in map(lineups.draw, [rng] * 30)
    }
    assert drawn == {("auto", "auto"), ("novice", "hive")}
    assert load_config(values).evaluation.opponent == "auto"


def test_one_bot_trains_on_zones_of_different_sizes_and_resumes_without_their_files(tmp_path):
    (tmp_path / "zone.txt").write_text(LAB.read_text())
    mix = [{"vary": {"zone": [tmp_path / "zone.txt", "noether"]}}, {"scenario": "arena"}]
    stages = [{"kind": "clone", "steps": 256, "mix": mix, "ppo": PPO}]
    stages.append({"steps": 512, "mix": mix, "ppo": PPO, "opponents": ["novice", "trained"]})
    config = {"game": "escape", "side": "aliens", "stages": stages, "evaluation": {"games": 2}}
    with pytest.raises(ZeroDivisionError):
        run(config, tmp_path / "run", progress=lambda _: 1 / 0)
    (tmp_path / "zone.txt").unlink()
    assert resume(tmp_path / "run").steps == 768


def test_shaping_pays_on_the_way_and_adds_up_to_a_constant():
    stage = {"shaping": 0.5, "ppo": {"n_envs": 2, "gamma": 1}}
    lineups, stage = lineups_of(LAB_RACE | {"stages": [stage]})
    env = MixedEnv(lineups, stage, seed=0)
    observation, rewards, games = env.reset(), [], 0
    while games < 5:
        if not rewards:
            (view,) = env.env_method("view", indices=0)
            start = view._state.potential(view.seat)
        observation, reward, dones, infos = env.step(observation["actions"][:, 0])
        rewards.append(reward[0])
        if dones[0]:
            assert sum(rewards) == pytest.approx(infos[0]["episode"]["r"] - 0.5 * start, abs=1e-5)
            assert len(rewards) == 1 or any(rewards[:-1])
            rewards, games = [], games + 1


def test_adapting_the_scales_changes_no_output():
    config = load_config(PLAIN)
    policy = Learner(config, load_game(config), "aliens").policy
    torch.nn.init.normal_(policy.scorer.score.weight)
    batch = xenogym.vec_env("escape", 32, 0, side="aliens", observation="actions").reset()
    before = policy.score(policy.obs_to_tensor(batch)[0])
    policy.adapt_scales(batch)
    after = policy.score(policy.obs_to_tensor(batch)[0])
    assert policy.scales["features"].spread.min() < 0.1
    assert torch.allclose(before.log_probs.exp(), after.log_probs.exp(), atol=1e-4)
    assert torch.allclose(before.values, after.values, atol=1e-4)


def test_a_run_can_start_from_a_bot_and_takes_its_layers(tmp_path):
    config = {"game": "escape", "side": "aliens", "start_from": "trained"}
    loaded = load_config(config | {"policy": {"temperature": 0.9}})
    start = Learner(loaded, load_game(loaded), "aliens").bot(0)
    shipped = read_bot(xenogym.agents.pretrained.shipped_bots("escape")["aliens"])
    assert all(np.allclose(start.weights[name], one) for name, one in shipped.weights.items())
    assert loaded.policy.temperature == 0.9


def self_play(**pool):
    stage = {"kind": "self_play", "steps": 4096, "ppo": PPO, "pool": {"turn_steps": 512, **pool}}
    return LAB_RACE | {"stages": [stage]}


def test_self_play_trains_one_side_at_a_time_on_its_own_moves(monkeypatch):
    config = load_config(self_play(size=2))
    learners = {side: Learner(config, load_game(config), side) for side in ("marines", "aliens")}
    stage = SelfPlayStage(config.stages[0], learners, Progress(), 0, {})
    moved, step = set(), MixedEnv.step_wait

    def spy(env):
        moved.update(view._state.starting_side(view.seat) for view in env.env_method("view"))
        return step(env)

    monkeypatch.setattr(MixedEnv, "step_wait", spy)
    for side in ["marines", "marines", "aliens", "aliens"] * 3:
        before = {name: one.bot(0).digest() for name, one in learners.items()}
        moved.clear()
        stage.update()
        changed = {name for name, one in learners.items() if one.bot(0).digest() != before[name]}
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
            match(game, **{side: one}, **opponent, games=400).side(side) for one in (bot, "random")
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


def test_the_games_that_choose_the_best_bot_are_never_trained_on(tmp_path, monkeypatch):
    seeds, deal = [], Salvage.new_state
    monkeypatch.setattr(
        Salvage, "new_state", lambda game, seed: seeds.append(seed) or deal(game, seed)
    )
    config = {"game": "salvage", "side": "marines", "stages": [{"steps": 2048, "ppo": PPO}]}
    rows = run(config | {"evaluation": {"games": 40, "every": 1024}}, tmp_path / "run").metrics
    chosen_on = seeds[-40:]
    assert len(set(seeds)) > 300 and {seeds.count(seed) for seed in chosen_on} == {len(rows)}


def test_exploit_finds_the_gain_against_a_predictable_agent(cli):
    options = ["--scenario", "beginner", "-o", f"zone={LAB}", "-o", "players=2", "-o", "rounds=10"]
    frozen = ["--side", "humans", "--agent", "novice"]
    status, printed, _ = cli("exploit", "escape", *frozen, *options, "--steps", "1e4", "--json")
    report = json.loads(printed)
    rates = [report[part]["aliens"]["win_rate"] for part in ("response", "baseline")]
    assert status == 0 and report["gain"]["value"] == pytest.approx(rates[0] - rates[1])
    assert report["baseline"]["aliens"]["agent"]["name"] == "scripted"
    assert report["response"]["marines"]["agent"]["name"] == report["agent"] == "novice"
    assert report["run"]["config"]["start_from"] == "trained"


@pytest.mark.parametrize(
    ("game", "side", "agent", "message"),
    [
        ("escape", "aliens", "nobody", "unknown agent 'nobody'"),
        ("salvage", "marines", "scripted", "no seats for the aliens"),
        ("aliens1989", "marines", "auto", "unknown agent 'auto'"),
    ],
)
def test_exploit_refuses_before_it_trains(cli, tmp_path, game, side, agent, message):
    status, _, messages = cli("exploit", game, "--side", side, "--agent", agent)
    assert status == 2 and message in messages and not any(tmp_path.iterdir())


def test_a_rehearsal_copies_the_teacher_in_its_own_variants(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "coach.py").write_text(
        "class Coach:\n    taught = []\n    def reset(self, seat, seed): self.seat = seat\n"
        "    def act(self, view):\n        assert view.seat == self.seat\n"
        "        self.taught.append(view.game.options.cores)\n        return 0\n"
    )
    rehearsal = {"share": 0.25, "mix": [{"options": {"cores": 6}}]}
    stage = {"steps": 2048, "ppo": PPO, "teacher": "coach:Coach", "rehearsal": rehearsal}
    run({"game": "salvage", "side": "marines", "stages": [stage]}, tmp_path / "run")
    assert sys.modules["coach"].Coach.taught == [6] * 512


def test_a_live_run_reads_its_own_copy_of_an_opponent(tmp_path, alien_run):
    foe = tmp_path / "foe.bot"
    foe.write_bytes(alien_run.best_bot.read_bytes())
    config = LAB_RACE | {"stages": [{"steps": 256, "ppo": PPO, "opponents": str(foe)}]}
    assert (
        run(config, tmp_path / "run", progress=lambda _: foe.unlink(missing_ok=True)).steps == 256
    )


def test_exploit_goes_on_in_its_own_folder_and_in_no_other(tmp_path):
    job = {"steps": 1, "games": 10, "scenario": "ripley_vs_queen"}
    first = xenogym.train.exploit("aliens1989", "aliens", "auto", tmp_path, **job)
    again = xenogym.train.exploit("aliens1989", "aliens", "auto", tmp_path, **job)
    assert again.to_dict() == first.to_dict()
    with pytest.raises(xenogym.InputError, match="never overwritten"):
        xenogym.train.exploit("aliens1989", "aliens", "novice", tmp_path, **job)
