"""Behaviour cloning, as a stage and as a rehearsal."""

import sys

import pytest
from training_rig import PPO

import xenogym
from xenogym.train import run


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


def test_smoothing_keeps_a_chance_for_moves_that_the_teacher_never_makes(tmp_path):
    def least_chance(smoothing):
        stage = {"kind": "clone", "steps": 8192, "smoothing": smoothing}
        stage["ppo"] = {"n_envs": 32, "n_steps": 16, "batch_size": 64, "learning_rate": 0.01}
        config = {"game": "salvage", "side": "marines", "stages": [stage]}
        result = run(config, tmp_path / str(smoothing), ["evaluation.games=2"])
        state = xenogym.load("salvage").new_state(0)
        bot = xenogym.agent(result.folder / "last.bot", state.game)
        return min(bot.probabilities(state.view(state.seat)).values()) * len(state.legal_actions())

    assert least_chance(0.0) < 0.05
    assert least_chance(0.3) == pytest.approx(0.3, abs=0.12)
