import csv
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from escape_rig import LAB, PLAIN

import xenogym
from xenogym.agents.bot_file import read_bot
from xenogym.evaluate import match
from xenogym.train import load_config, run, shipped_configs

SMALL = ["ppo.n_envs=32", "ppo.n_steps=16", "ppo.batch_size=128", "evaluation.games=50"]


@pytest.fixture
def config(tmp_path):
    def write(text, *overrides):
        (tmp_path / "config.yaml").write_bytes(text.encode())
        return load_config(tmp_path / "config.yaml", overrides)

    return write


@pytest.mark.parametrize("name", shipped_configs())
def test_shipped_configs_are_valid(name):
    assert load_config(name).steps > 0


def test_a_config_loads_as_people_type_it(config):
    loaded = config(
        "\ufeffGame: Escape  \r\nSIDE: Humans\t\r\noptions:\r\nstages:\r\n"
        "  - steps: 1e6\r\n    ppo: {learning-rate: 1e-4, normalize_advantage: no}\r\n\r\n"
    )
    (stage,) = loaded.stages
    assert (loaded.game, loaded.side, stage.steps) == ("escape", "marines", 1_000_000)
    assert stage.ppo.learning_rate == 1e-4 and stage.ppo.normalize_advantage is False


def test_overrides_reach_any_key_and_leave_aliased_values_alone(config):
    loaded = config(
        "game: escape\nside: aliens\nstages: [&one {ppo: {gamma: 0.5}}, *one]",
        *("options.players=6", "stages.0.steps=2e3", "ppo.gamma=9e-1", "policy.net_arch=[8]"),
    )
    assert [(stage.steps, stage.ppo.gamma) for stage in loaded.stages] == [
        (2000, 0.5),
        (500_000, 0.9),
    ]
    assert loaded.options["players"] == 6 and loaded.policy.net_arch == [8]


def test_files_are_found_beside_the_config(config, tmp_path, alien_run):
    (tmp_path / "my zone.txt").write_text(LAB.read_text())
    (tmp_path / "foe.bot").write_bytes(alien_run.best_bot.read_bytes())
    loaded = config(
        "game: escape\nside: marines\noptions: {zone: my zone.txt}\n"
        "stages:\n- opponents: foe.bot(greedy=true)"
    )
    assert loaded.options["zone"] == str(tmp_path / "my zone.txt")
    assert loaded.evaluation.opponent == f"{tmp_path / 'foe.bot'}(greedy=true)"


HEAD = "game: escape\nside: aliens\n"
BOMB = "a0: &a0 [1, 1]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "at least `game` and `side`"),
        ("game: escape", "side: this key is required"),
        ("game: escpe\nside: aliens", "line 1: game: unknown game 'escpe'. Did you mean 'escape'"),
        (HEAD + "scenario: arna", "line 3: scenario: .*Did you mean 'arena'"),
        (HEAD + "stage: []", "line 3: stage: unknown key 'stage'. Did you mean 'stages'"),
        (HEAD + "options:\n  players: 40", "line 4: options.players: should be less than"),
        (HEAD + "options: {players: true}", "should be a number"),
        (HEAD + "stages:\n- steps: many", "line 4: stages.0.steps: should be a valid integer"),
        (HEAD + "stages:\n- steps: 1.5", "line 4: stages.0.steps"),
        (HEAD + "stages:\n- opponents: nobody", "line 4: stages.0.opponents: unknown agent"),
        (HEAD + "stages:\n- ppo: {learning_rate: .nan}", "finite"),
        (HEAD + "stages:\n- ppo: {n_envs: 3, n_steps: 3, batch_size: 4}", "minibatch of one"),
        (HEAD + "stages:\n- ppo: {n_steps: 1e6}", "from 2 to 262,144"),
        (HEAD + "stages:\n- opponents: {novice: 0}", "line 4: .*novice: a weight is a number"),
        (HEAD + "stages:\n- opponents: [novice, nobody]", "line 4: .*unknown agent 'nobody'"),
        (HEAD + "stages:\n- opponents: []", "line 4: .*should be an agent"),
        (HEAD + "stages:\n- pool: {size: 2}", "line 4: .*only a stage of kind `self_play`"),
        (HEAD + "stages:\n- learner: nobody", "line 4: stages.0.learner: unknown side"),
        (HEAD + "stages:\n- mix:\n  - scenario: arna", "line 5: .*Did you mean 'arena'"),
        (HEAD + "stages:\n- mix:\n  - vary: {players: [4, 40]}", "line 5: .*vary.players"),
        (HEAD + f"stages:\n- mix: [vary: {{rounds: {[*range(1, 66)]}}}]", "limit of 64"),
        (HEAD + "stages:\n- {kind: self_play, mix: [scenario: arena]}", "no seats for the marines"),
        (HEAD + "start_from: scripted", "line 3: start_from: 'scripted' is no bot"),
        (HEAD + "start_from: trained\npolicy: {net_arch: [3]}", "line 3: .*net_arch is"),
        ("game: salvage\nside: marines\nstages: [shaping: 1]", "has no potential"),
        ("game: salvage\nside: marines\nstages: [kind: self_play]", "no seats for the aliens"),
        (HEAD + "stages: [learner: marines]", "line 2: side: no stage has the aliens"),
        (HEAD + "side: marines", "line 3: .*duplicate key"),
        (HEAD + "options: {players: 4", "line 3"),
        (HEAD + "options:\n\tplayers: 4", "line 4: .*tab"),
        (HEAD + "seed: 2024-13-45\ndevice: cpu", "line 3: not valid YAML"),
        (HEAD + "seed: !!int ''", "line 3: not valid YAML"),
        (HEAD + "version: 2", "line 3: version"),
        (HEAD + "seed: !!python/object/apply:os.getpid []", "line 3"),
        (HEAD + "options: &me {zone: *me}", "inside its own anchor"),
        (HEAD + "options: " + "[" * 50, "limit of 20 levels"),
        (BOMB, "limit of 50,000 values"),
        ("#" * 250_001, "limit of 250,000 bytes"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_bad_config_is_refused_with_the_place_and_the_cause(config, text, message):
    with pytest.raises(xenogym.InputError, match=rf"config\.yaml.*{message}"):
        config(text)


def test_the_run_folder(alien_run):
    folder = alien_run.folder
    assert {path.name for path in folder.iterdir()} == {
        *("config.yaml", "best.bot", "last.bot", "resume.safetensors"),
        *("metrics.csv", "curve.png", "tensorboard"),
    }
    assert load_config(folder / "config.yaml") == alien_run.config
    rows = list(csv.DictReader((folder / "metrics.csv").read_text().splitlines()))
    assert [row["steps"] for row in rows] == ["0", "256", "512"]
    assert read_bot(folder / "last.bot").header.steps == 512
    best = max(reversed(rows), key=lambda row: float(row["mean_return"]))
    assert read_bot(folder).header.steps == int(best["steps"])
    assert any((folder / "tensorboard").iterdir())


def test_a_run_is_never_overwritten(alien_run):
    before = {path: path.stat().st_mtime_ns for path in alien_run.folder.rglob("*")}
    with pytest.raises(xenogym.InputError, match="never overwritten"):
        run(PLAIN, alien_run.folder)
    assert xenogym.train.resume(alien_run.folder).steps == 512
    assert {path: path.stat().st_mtime_ns for path in alien_run.folder.rglob("*")} == before


def test_the_same_config_trains_the_same_bot(alien_run, tmp_path):
    again = run(alien_run.config, tmp_path / "again")
    digests = {read_bot(one.folder / "last.bot").digest() for one in (alien_run, again)}
    assert len(digests) == 1


def test_a_bot_gives_the_odds_that_training_did():
    import torch

    from xenogym.train.learner import Learner

    env = xenogym.env("escape", side="aliens", observation="actions")
    learner = Learner(load_config(PLAIN, ["policy.net_arch=[16, 8, 8]"]), env.game, "aliens")
    torch.nn.init.normal_(learner.policy.scorer.score.weight, std=10)
    learner.policy.adapt_scales(xenogym.vec_env("escape", 32, 0, observation="actions").reset())
    bot = xenogym.agent(learner.bot(0), env.game)
    observation, _ = env.reset(seed=0)
    for _ in range(12):
        odds = bot.probabilities(env.view())
        batch, _ = learner.policy.obs_to_tensor(observation)
        trained = learner.policy.get_distribution(batch).distribution.probs[0].detach()
        assert trained[list(odds)].tolist() == pytest.approx(list(odds.values()), abs=1e-5)
        observation, _, over, _, _ = env.step(max(odds, key=odds.get))
        observation = env.reset()[0] if over else observation


def test_a_short_run_learns_the_known_best_move(tmp_path):
    result = run({"game": "salvage", "side": "marines"}, tmp_path / "run", ["steps=2e4", *SMALL])
    assert match("salvage", result.folder).marines.win_rate > 0.85  # the best is 0.938


@pytest.mark.parametrize(("side", "opponent"), [("marines", "random"), ("aliens", "novice")])
def test_a_short_run_beats_random_on_either_side(tmp_path, side, opponent):
    options = {"zone": str(LAB), "players": 2, "rounds": 10}
    config = {"game": "escape", "scenario": "beginner", "options": options, "side": side}
    result = run(config, tmp_path / "run", ["steps=15e3", f"opponents={opponent}", *SMALL])
    players = {"marines": opponent, "aliens": opponent, "scenario": "beginner", "games": 400}
    trained, untrained = (
        match("escape", **players | {side: spec}, **options).side(side).interval
        for spec in (result.folder, "random")
    )
    assert trained[0] > untrained[1]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_run_leaves_a_bot_and_resumes_to_the_total_first_asked_for(tmp_path, stop):
    folder = tmp_path / "run"
    command = [sys.executable, "-m", "xenogym", "train", PLAIN, "--out", folder]
    changes = ["steps=10240", "evaluation.every=1024", *SMALL, "evaluation.games=5"]
    with subprocess.Popen([*command, *changes], stderr=subprocess.PIPE, text=True) as process:
        next(line for line in process.stderr if "2,048 steps" in line)
        process.send_signal(stop)
        messages = process.stderr.read()
    if stop == signal.SIGINT:
        assert process.returncode == 130 and "--resume" in messages and "Traceback" not in messages
    assert 2048 <= read_bot(folder / "last.bot").header.steps < 10240
    assert match("escape", aliens=Path(folder, "last.bot"), games=2).games == 2
    resumed = xenogym.train.resume(folder)
    assert [row["steps"] for row in resumed.metrics] == list(range(0, 10241, 1024))
    _, arrays = xenogym.train.run_folder.RunFolder(folder).read_checkpoint()
    assert arrays["aliens/optimizer/0/step"] == 10240 / 128 * 2


def test_a_free_for_all_trains_and_scores_one_seat_against_the_opponents(tmp_path):
    config = {"game": "escape", "scenario": "arena", "side": "aliens", "options": {"rounds": 9}}
    result = run(config, tmp_path / "run", ["steps=1", "opponents=scripted", *SMALL])
    assert result.metrics[0]["win_rate"] < 0.1  # any agent in all four seats wins about 0.2
    assert (
        match(
            "escape", None, "scripted", rivals="random", scenario="arena", games=50
        ).aliens.win_rate
        > 0.6
    )
    with pytest.raises(xenogym.InputError, match=r"seats: .*compete"):
        load_config(config | {"seats": "all"})


def test_a_run_resumes_without_the_files_that_its_config_named(tmp_path, alien_run):
    (tmp_path / "zone.txt").write_text(LAB.read_text())
    (tmp_path / "foe.bot").write_bytes(alien_run.best_bot.read_bytes())
    config = {"game": "escape", "side": "marines", "options": {"zone": tmp_path / "zone.txt"}}
    changes = ["steps=1024", f"opponents={tmp_path / 'foe.bot'}(greedy=true)", *SMALL]
    with pytest.raises(ZeroDivisionError):
        run(config, tmp_path / "run", changes, progress=lambda _: 1 / 0)
    (tmp_path / "zone.txt").unlink()
    (tmp_path / "foe.bot").unlink()
    assert xenogym.train.resume((tmp_path / "run").rename(tmp_path / "moved")).steps == 1024


def test_a_clone_stage_copies_even_a_bad_teacher_and_ppo_goes_on_from_it(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "bungler.py").write_text(
        "def bot(observation, mask):\n    return int(observation[0])\n"
    )
    ppo = {"n_envs": 32, "n_steps": 16, "batch_size": 128}
    stages = [
        {"kind": "clone", "teacher": "bungler:bot", "steps": 5120, "ppo": ppo},
        {"steps": 1, "ppo": ppo},
    ]
    config = {"game": "salvage", "side": "marines", "stages": stages}
    rates = [row["win_rate"] for row in run(config, tmp_path / "run").metrics]
    assert len(rates) == 3 and rates[0] > 0.25 and max(rates[1:]) < 0.08
