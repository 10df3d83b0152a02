"""`xenogym export`, and the forward pass of docs/policies.md."""

import json
import pickle
import re
import sys
from pathlib import Path

import numpy as np
import onnx
import play_onnx
import pytest
from export_rig import GAMES, decisions, game_for, noisy_bot
from sb3_contrib import MaskablePPO

import xenogym
from xenogym.agents.pretrained import shipped_bots
from xenogym.evaluate import match
from xenogym.exports import InputReader, OnnxAgent, export_onnx

POLICIES = Path(__file__).parents[2] / "docs" / "policies.md"
SHIPPED = [
    (game, side, generation)
    for game in GAMES
    for side in xenogym.SIDES
    for generation in ("trained_v1", "trained")
]
KINDS = [("board", "escape"), ("recurrent", "escape"), ("recurrent", "xcom")]
SMALL = {"scenario": "beginner", "zone": "hooke", "players": 2}


@pytest.fixture(scope="module")
def documented():
    names = {}
    exec(re.search(r"```python\n(import json.*?)```", POLICIES.read_text(), re.DOTALL)[1], names)
    return names


@pytest.fixture(scope="module")
def aliens_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("onnx") / "aliens.onnx"
    export_onnx("escape", "aliens", "trained_v1", path, games=1)
    return path


def follow(path, game, side, documented, tmp_path, most):
    """Hold the file and the documented pass to the bot, and count the choices that it cut."""
    export_onnx(game, side, path, tmp_path / "bot.onnx", games=1)
    onnx.checker.check_model(tmp_path / "bot.onnx", full_check=True)
    bot, exported = xenogym.agent(path, game, side), OnnxAgent(tmp_path / "bot.onnx")
    header, weights = documented["read_bot"](path)
    memories, cut = {}, 0
    for state, view in decisions(game, side, bot, most=most):
        wanted, found = bot.probabilities(view), exported.run(view)
        actions, chances, value, after = documented["forward"](
            header, weights, view, memories.get(view.seat)
        )
        assert list(wanted) == actions.tolist() == found["actions"].tolist()
        for given in (chances, found["probabilities"]):
            assert given == pytest.approx(list(wanted.values()), abs=1e-3)
        if header["format"] > 1:
            unshaped = bot.value(view) - header["shaping"] * state.potential(view.seat)
            assert [value, found["value"]] == pytest.approx([unshaped] * 2, abs=1e-3)
        exported.remember(view, found, place := list(wanted).index(bot.act(view)))
        memories[view.seat] = after[place]
        cut += len(wanted) < len(view.legal_actions())
    return cut


@pytest.mark.parametrize(("name", "side", "generation"), SHIPPED)
def test_a_shipped_bot_its_file_and_the_docs_agree(name, side, generation, documented, tmp_path):
    path = shipped_bots(name, generation)[side]
    cut = follow(path, game_for(name, side), side, documented, tmp_path, most=60)
    if (
        generation == "trained_v1"
        and side == "marines"
        and name in ("escape", "glorious_day", "xcom")
    ):
        assert cut > 0


@pytest.mark.parametrize(("kind", "name"), KINDS)
def test_each_kind_of_network_its_file_and_the_docs_agree(kind, name, documented, tmp_path):
    noisy_bot(kind, name).save(path := tmp_path / "noisy.bot")
    follow(path, game_for(name, "aliens"), "aliens", documented, tmp_path, most=30)


@pytest.mark.parametrize("kind", ["recurrent", "export_rig:Plain", "own_training:Rivals"])
def test_a_file_plays_the_games_of_its_bot_in_another_variant(kind, tmp_path):
    written = export_onnx("escape", "aliens", noisy_bot(kind), tmp_path / "bot.onnx", games=2)
    assert written.moves > 20 and written.outputs["scores"] == ["actions"]
    exported = pickle.loads(pickle.dumps(OnnxAgent(written.path)))
    for name, player in {"bot": noisy_bot(kind), "file": exported}.items():
        match("escape", aliens=player, games=2, zone="hooke", record=tmp_path / name)
    bots, files = (
        [xenogym.evaluate.read_replay(path).moves for path in sorted((tmp_path / name).iterdir())]
        for name in ("bot", "file")
    )
    assert bots == files


@pytest.mark.parametrize(("form", "version"), [("flat", 0), ("raw", 1), ("dict", 1)])
def test_a_stock_model_is_exported(form, version, tmp_path):
    env = xenogym.env("escape", side="aliens", observation=form, version=version, **SMALL)
    model = MaskablePPO("MultiInputPolicy" if form == "dict" else "MlpPolicy", env, seed=0)
    model.policy.action_net.weight.data *= 300  # A new model finds every move as good.
    written = export_onnx("escape", "aliens", model, tmp_path / "m.onnx", games=2, **SMALL)
    assert list(written.inputs) == ["actions", "observation"] and written.moves > 5
    exported, (seen, _) = OnnxAgent(written.path), env.reset(seed=0)
    spread = model.policy.get_distribution(model.policy.obs_to_tensor(seen)[0], env.action_masks())
    wanted = spread.distribution.probs[0, env.action_masks()].tolist()
    assert exported.run(env.view())["probabilities"] == pytest.approx(wanted, abs=1e-4)
    with pytest.raises(xenogym.InputError, match=r"reads [\d,]+ values of the \w+ observation"):
        match("escape", aliens=exported, games=1, players=8)


@pytest.mark.parametrize(
    ("kind", "message"),
    [("Branching", "the ONNX graph plays .* where"), ("Untraceable", "torch cannot write")],
)
def test_a_module_that_does_not_survive_tracing_leaves_no_file(kind, message, tmp_path):
    with pytest.raises(xenogym.InputError, match=message):
        export_onnx("escape", "aliens", noisy_bot(f"export_rig:{kind}"), tmp_path / "bot.onnx")
    assert list(tmp_path.iterdir()) == []


def test_the_command_reports_its_check_and_the_file_describes_itself(cli):
    agent = "trained_v1(greedy=true,temperature=2)"
    flags = ["--side=aliens", f"--agent={agent}", "--games=2"]
    status, out, _ = cli("export", "escape", *flags, "--onnx=new/a.onnx")
    assert status == 0 and re.search(r"In 2 games, onnxruntime made the same \d\d+ moves", out)
    printed = json.loads(cli("export", "escape", *flags, "--onnx=b.onnx", "--json")[1])
    assert printed["inputs"] == {"context": [63], "features": ["actions", 40]}
    model = onnx.load("new/a.onnx")
    header = json.loads(model.metadata_props[0].value)
    assert (header["greedy"], header["temperature"], header["rules_version"]) == (True, 2, 1)
    assert all(value.doc_string for value in [*model.graph.input, *model.graph.output])


@pytest.mark.parametrize(
    ("flag", "message"),
    [
        ("--agent=scripted", "is no network"),
        ("--agent=search(guide=trained_v1)", "is no network"),
        ("--agent=trained(level=1)", "blunders and levels"),
        ("--agent=trained(blunder=0.1)", "blunders and levels"),
        ("--games=0", "games"),
        ("--onnx=mine.onnx", "never overwrites"),
        ("--onnx=mine.onnx/bot.onnx", "a folder is needed"),
    ],
)
def test_what_cannot_be_exported_is_refused(cli, flag, message):
    Path("mine.onnx").write_text("mine")
    status, _, err = cli("export", "escape", "--side=aliens", "--agent=trained", "--onnx=a", flag)
    assert status == 2 and message in err
    assert [path.read_text() for path in Path().iterdir()] == ["mine"]


def test_a_missing_library_is_named_with_its_extra(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    status, _, err = cli("export", "escape", "--side=aliens", "--agent=trained", "--onnx=a")
    assert status == 2 and "onnxruntime is not installed" in err and "[onnx]" in err


def test_a_file_is_refused_where_it_does_not_belong(aliens_file, tmp_path):
    with pytest.raises(xenogym.InputError, match="was made for the aliens of escape"):
        match("escape", marines=OnnxAgent(aliens_file))
    with pytest.raises(xenogym.InputError, match="plays escape, and not xcom"):
        InputReader(OnnxAgent(aliens_file).header.model_dump(), xenogym.load("xcom"))
    model = onnx.load(aliens_file)
    model.ClearField("metadata_props")
    broken = {
        "cannot load": aliens_file.read_bytes()[:999],
        "is not from": model.SerializeToString(),
    }
    for message, data in broken.items():
        (tmp_path / "broken.onnx").write_bytes(data)
        with pytest.raises(xenogym.InputError, match=message):
            OnnxAgent(tmp_path / "broken.onnx")


def test_a_waiting_seat_is_given_no_inputs(aliens_file):
    state = game_for("escape", "aliens").new_state(0)
    with pytest.raises(xenogym.IllegalAction):
        OnnxAgent(aliens_file).run(state.view((state.seat + 1) % 4))


def test_the_example_plays_as_the_bot_does(tmp_path):
    game = game_for("escape", "aliens")
    bot = xenogym.agent(noisy_bot("recurrent"), game, greedy=True)
    export_onnx(game, "aliens", bot, tmp_path / "bot.onnx", games=1)
    *_, (wanted, _) = decisions(game, "aliens", bot, seed=3)
    found = play_onnx.play(str(tmp_path / "bot.onnx"), game, seed=3)
    assert found.over and all(np.array_equal(found.observe(s), wanted.observe(s)) for s in range(4))
    assert found.events(0) == wanted.events(0)
