"""A user's own policy, rewards and callbacks, named in a config."""

import shutil
import sys

import pytest
from training_rig import LAB_RACE, PPO, SMALL

import xenogym
from xenogym.agents.bot_file import read_bot
from xenogym.evaluate import match
from xenogym.train import load_config, resume, run

SALVAGE = {"game": "salvage", "side": "marines"}
RIVALS = {"kind": "own_training:Rivals", "options": {"width": 16}}
MINE = """
import torch
seen = []
def wrong_tool(view, action): return 2.0 * (action != int(view.observe()[1]))
def needed(view): return -float(view.observe()[2])
def nothing(view, action): return None
def note(progress): seen.append((progress.steps, dict(progress.latest), len(progress.metrics)))
class Whole(torch.nn.Module):
    reads = "raw"
    def __init__(self, layouts):
        super().__init__()
        self.layer = torch.nn.Linear(layouts.board.size, 1)
    def forward(self, decisions):
        values = self.layer(decisions.board)[:, 0]
        return values[decisions.owners] * decisions.actions, values
class Unsqueezed(Whole):
    def forward(self, decisions): return [part[:, None] for part in super().forward(decisions)]
class Broken(Whole):
    def forward(self, decisions): return [part / 0 for part in super().forward(decisions)]
"""


@pytest.fixture(autouse=True)
def mine(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(MINE)
    monkeypatch.syspath_prepend(tmp_path)
    yield
    sys.modules.pop("mine", None)


def test_an_own_policy_learns_and_plays_wherever_an_agent_goes(tmp_path, cli):
    folder = run(SALVAGE | {"policy": RIVALS}, tmp_path / "run", ["steps=2e4", *SMALL]).folder
    here, there = (match("salvage", folder, games=200, workers=count) for count in (1, 2))
    assert here.marines.win_rate > 0.85 and here.to_dict() == there.to_dict()
    assert match("salvage", f"search(guide={folder}, budget=8)", games=2).games == 2
    assert xenogym.env("salvage", seats="one", teammate=folder).reset(seed=0)
    assert "a valid bot" in cli("check", folder / "best.bot")[1]
    again = run(SALVAGE | {"start_from": str(folder)}, tmp_path / "more", ["steps=1", *SMALL])
    assert again.metrics[0]["win_rate"] > 0.8


def test_an_own_policy_clones_plays_itself_on_workers_and_resumes(tmp_path):
    stages = [{"kind": "clone", "steps": 256, "ppo": PPO}]
    stages += [{"kind": "self_play", "steps": 1536, "ppo": PPO, "pool": {"turn_steps": 256}}]
    stages[1] |= {"bonus": "own_training:boldness"}
    config = LAB_RACE | {"policy": RIVALS, "stages": stages, "workers": 2, "optimizer": "muon"}

    def stop(progress):
        if progress.steps == 1280:
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        run(config, tmp_path / "run", ["evaluation.every=1024"], stop)
    assert resume(tmp_path / "run").steps == 1792


def test_a_policy_that_reads_the_whole_observation_is_refused_on_another_map(tmp_path):
    config = LAB_RACE | {"policy": {"kind": "mine:Whole"}}
    bot = run(config, tmp_path / "run", ["steps=1", *SMALL]).best_bot
    raw = xenogym.load("escape", "beginner", **LAB_RACE["options"]).observer("raw", 1).layout
    assert read_bot(bot).weights["layer.weight"].shape == (1, raw.size)
    with pytest.raises(xenogym.InputError, match="trained on another board"):
        match("escape", bot, games=1)
    with pytest.raises(xenogym.InputError, match=r"stages.0.mix: .*another size"):
        load_config(config, ["mix=[options: {players: 4}]"])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("policy.kind=mine:Missing", "policy.kind: policy 'mine:Missing': AttributeError"),
        ("policy.kind=mine:note", "not a subclass of torch.nn.Module"),
        ("policy={kind: 'mine:Whole', options: {depth: 2}}", "unexpected keyword argument 'depth'"),
        ("policy.options.depth=2", "only your own module takes options"),
        ("policy.kind=bord", "Did you mean 'board'"),
        ("policy.kind=mine:Unsqueezed", r"should return scores of shape \(100,\)"),
        ("policy.kind=mine:Broken", "not finite"),
        ("bonus=mine:nothing", "bonus 'mine:nothing': it should return a finite number, not None"),
        ("bonus=boldness", "should be written as module:function"),
        ("potential=mine:seen", "stages.0.potential: .*it is not a function"),
        ("callbacks=nowhere:note", "callbacks.0: .*No module named 'nowhere'"),
    ],
)
def test_own_code_that_cannot_be_used_is_named(tmp_path, change, message):
    with pytest.raises(xenogym.InputError, match=message):
        run(SALVAGE, tmp_path / "run", [change, "steps=1", *SMALL])


def test_a_bonus_changes_what_is_learnt(tmp_path):
    result = run(SALVAGE, tmp_path / "run", ["steps=6e3", "bonus=mine:wrong_tool", *SMALL])
    assert result.metrics[-1]["win_rate"] < 0.1 < result.metrics[0]["win_rate"]


def test_an_own_potential_shapes_a_game_that_has_none_and_keeps_the_best_move(tmp_path):
    result = run(SALVAGE, tmp_path / "run", ["steps=2e4", "potential=mine:needed", *SMALL])
    assert result.config.stages[0].shaping == 1
    assert match("salvage", result.folder).marines.win_rate > 0.85


def test_a_callback_hears_of_every_update_once_and_after_resuming_too(tmp_path):
    changes = ["steps=2048", "callbacks=mine:note", *SMALL, "evaluation.every=1024"]

    def stop(progress):
        if progress.steps == 1024:
            shutil.copytree(tmp_path / "run", tmp_path / "copy")

    run(SALVAGE, tmp_path / "run", changes, stop)
    resume(tmp_path / "copy")
    seen = sys.modules["mine"].seen
    whole = [(0, 1), (512, 1), (1024, 2), (1536, 2), (2048, 3)]
    assert [(steps, rows) for steps, _, rows in seen] == whole + whole[-2:]
    assert {"value_loss", "train_return"} <= set(seen[1][1])
