"""Configs from Python whose agents are objects."""

import re
import shutil
import threading
from pathlib import Path

import pytest
from sb3_contrib import MaskablePPO

import xenogym
from xenogym.agents.bot_file import read_bot
from xenogym.train import exploit, load_config, resume, run
from xenogym.train.agent_objects import pickle_of
from xenogym.train.runs import config_of_run

GAME = {"game": "escape", "side": "aliens", "options": {"rounds": 4}}
TINY = ["steps=128", "ppo.n_envs=4", "ppo.n_steps=16", "evaluation.games=2"]
MOVES = []


class Marked:
    def __init__(self, mark):
        self.mark = mark

    def act(self, view):
        MOVES.append(self.mark)
        return view.legal_actions()[0]


def test_a_model_that_has_just_learnt_is_an_opponent_and_its_run_resumes_alone(tmp_path):
    env = xenogym.env("escape", side="marines", rounds=4)
    model = MaskablePPO("MlpPolicy", env, n_steps=8, batch_size=8, n_epochs=1, seed=0).learn(8)
    config = GAME | {"stages": [{"opponents": {model: 3, "novice": 1}}]}
    with pytest.raises(ZeroDivisionError):
        run(config, tmp_path / "first", TINY, lambda _: 1 / 0)
    moved = Path(shutil.move(tmp_path / "first", tmp_path / "moved"))
    result, game = resume(moved), xenogym.load("escape", rounds=4)
    (frozen, weight), novice = result.config.stages[0].opponents.items()
    assert (result.steps, weight, novice) == (128, 3, ("novice", 1))
    assert Path(pickle_of(frozen)).parent == moved / "files"
    assert frozen == result.config.evaluation.opponent
    assert xenogym.agent(frozen, game).details() == xenogym.agent(model, game).details()


def test_an_object_plays_wherever_a_config_takes_an_agent(tmp_path):
    stage = {"kind": "clone", "teacher": Marked("teacher"), "opponents": [Marked("opponent")]}
    config = GAME | {"stages": [stage], "teammate": Marked("teammate")}
    config["evaluation"] = {"opponent": Marked("judge")}
    MOVES.clear()
    run(config, tmp_path, TINY)
    assert set(MOVES) == {"teacher", "opponent", "teammate", "judge"}
    assert stage["teacher"].mark == "teacher" and "steps" not in stage
    assert config_of_run(tmp_path).steps == 128


def test_the_example_in_the_docs_trains(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (Path(__file__).parents[2] / "docs" / "training.md").read_text()
    example = re.search(r"```python\n(import xenogym\n.*?)```", page, re.DOTALL)[1]
    exec(example, names := {})
    assert (
        names["result"].steps == 256
        and len(list(Path("against_hasty/files").glob("*.pickle"))) == 1
    )


def test_paths_bots_and_functions_are_agents_too(alien_run):
    def first(observation, mask):
        return int(mask.argmax())

    agents = [alien_run.best_bot, read_bot(alien_run.best_bot), first, first]
    config = load_config(GAME | {"side": "marines", "stages": [{"opponents": agents}]})
    assert list(config.stages[0].opponents.values()) == [1, 1, 2]
    assert str(alien_run.best_bot) in config.stages[0].opponents
    with pytest.raises(xenogym.InputError, match=r"opponents: .*was made for the aliens"):
        load_config(GAME | {"stages": [{"opponents": agents[1]}]})


def test_an_object_that_cannot_be_kept_is_named_before_anything_is_written(tmp_path):
    with pytest.raises(xenogym.InputError, match="agent 'Marked' cannot be kept in the run folder"):
        run(GAME | {"stages": [{"opponents": Marked(threading.Lock())}]}, tmp_path / "run")
    assert not any(tmp_path.iterdir())


def test_an_object_can_be_exploited(tmp_path, monkeypatch):
    monkeypatch.setattr("xenogym.train.recipes.FEW_GAMES", {"n_envs": 4, "n_steps": 8})
    monkeypatch.setattr("xenogym.train.exploiting._known_agents", lambda *_: ["random"])
    result = exploit("escape", "marines", Marked("frozen"), tmp_path, steps=1, games=2, rounds=2)
    assert result.response.marines.agent["name"] == "Marked"
