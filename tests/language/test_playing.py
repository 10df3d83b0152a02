import json
import re
import runpy
import sys
from pathlib import Path
from types import SimpleNamespace

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

import xenogym
from xenogym.language import LanguageAgent, UnreadableAnswer
from xenogym.web.allowlist import Allowlist, check_agent

ROOT = Path(__file__).parents[2]
SMALL = {"scenario": "beginner", "players": 2}


def stand_in(prompt):
    """Plays Escape's humans from the prompt alone, and dresses its answer as a model would."""
    moves = re.findall(r"^\d+\. (.*)", prompt.partition("Legal moves:")[2], re.M)
    wanted = ["Escape in", "step nearer", "fits your trail", "End your turn", "Draw", ""]
    line = next(move for words in wanted for move in moves if words in move)
    name = line.partition(" - ")[0].upper()
    return f"<think>Answer: 2?</think>\n```json\n{json.dumps({'move': name})}\n```"


def test_a_stand_in_that_only_reads_its_prompts_beats_random_play():
    agent = LanguageAgent(stand_in)
    read, random = (
        xenogym.evaluate.match("escape", marines, "random", games=2, **SMALL).marines
        for marines in (agent, "random")
    )
    assert read.win_rate > random.win_rate + 0.25 and read.agent["name"] == "stand_in"
    assert agent.counts.decisions > 20 and agent.counts.unreadable == 0


def test_a_benchmark_takes_the_agent():
    agent = LanguageAgent(lambda prompt: "use the torch", name="torch")
    study = xenogym.evaluate.benchmark("salvage", [agent], games=20, workers=1)
    assert agent.counts.decisions > 20 and agent.counts.fallbacks == 0
    assert "torch" in str(study)


def test_the_text_environment_plays_the_same_game_as_the_ordinary_one():
    keywords = {"side": "aliens", "opponent": "novice", "seats": "all", "scenario": "beginner"}
    text, plain = xenogym.language.env("escape", **keywords), xenogym.env("escape", **keywords)
    (_, info), _, over = text.reset(seed=3), plain.reset(seed=3), False
    while not over:
        action = plain.view().legal_actions()[-1]
        prompt, reward, over, _, info = text.step(plain.view().describe(action))
        assert (reward, over) == plain.step(action)[1:3] and info["move"]
    assert prompt.startswith("The game is over") and info["cause"] and info["moves"] == []
    with pytest.raises(gymnasium.error.ResetNeeded):
        text.step("1")


def test_gymnasium_accepts_the_environment():
    check_env(xenogym.language.env("salvage"), skip_render_check=True)


def test_a_bad_answer_is_asked_again_and_then_replaced_and_counted():
    env = xenogym.language.env("escape", retries=1, max_chars=2_000)
    first, start = env.reset(seed=0)
    again, reward, over, _, info = env.step("\U0010ffff fly" * 1_000)
    assert again.startswith(first) and "After 1 more miss, a random move is played" in again
    assert (reward, over, info["move"], info["unreadable"]) == (0, False, None, 1)
    assert len(info["rules"] + again) <= 2_000
    following, _, _, _, info = env.step("fly")
    assert info["fallback"] and info["move"] in start["moves"] and info["move"] in following
    assert (info["decisions"], info["unreadable"], info["fallbacks"]) == (1, 2, 1)
    assert env.reset(seed=0)[1] == start
    assert [env.step("fly")[0] for _ in range(2)][1] == following


def test_the_fallback_can_raise_and_leave_the_game_as_it_was():
    env = xenogym.language.env("escape", retries=0, fallback="raise")
    _, info = env.reset(seed=0)
    with pytest.raises(UnreadableAnswer, match="fly"):
        env.step("fly")
    with pytest.raises(xenogym.IllegalAction, match="an answer is text"):
        env.step(1)
    assert env.step("1")[4]["move"] == info["moves"][0]


def test_pages_are_turned_for_free_but_not_for_ever():
    env = xenogym.language.env("escape", max_chars=2_000, retries=0)
    prompt, info = env.reset(seed=0)
    while len(info["moves"]) < 200:
        prompt, _, _, _, info = env.step("1")
    pages = int(re.search(r"page 1 of (\d+)", prompt)[1])
    for turn in range(1, 2 * pages + 1):
        prompt, _, _, _, info = env.step("more")
        assert f"page {turn % pages + 1} of" in prompt and info["unreadable"] == 0
    assert env.step("more")[4]["fallback"]


@pytest.mark.parametrize("chat", [False, True])
def test_an_agent_keeps_its_bound_through_retries_and_warns_of_fallbacks(chat, caplog):
    calls = []
    agent = LanguageAgent(calls.append, chat=chat, max_chars=2_000, name="mute")
    xenogym.evaluate.match("salvage", agent, games=1)
    texts = ["".join(part["content"] for part in call) if chat else call for call in calls]
    assert all(len(text) <= 2_000 and text.startswith("You are playing") for text in texts)
    assert "had no answer" in texts[1] and "had no answer" not in texts[3]
    assert len(calls) == 3 * agent.counts.fallbacks == 3 * agent.counts.decisions
    assert "mute has had 1 of its 1 moves made at random" in caplog.text


def test_the_news_survives_a_model_that_fails_but_not_one_that_answers():
    prompts, replies = [], iter([{"text": "1"}, "1", "1"])
    agent = LanguageAgent(lambda prompt: prompts.append(prompt) or next(replies))
    view = xenogym.load("salvage").new_state(0).view(0)
    with pytest.raises(xenogym.InputError, match="returns text"):
        agent.act(view)
    agent.act(view), agent.act(view)
    assert ["You are trained" in prompt for prompt in prompts] == [True, True, False]


@pytest.mark.parametrize(
    "setting", [{"max_chars": 100}, {"retries": -1}, {"fallback": "first"}, {"max_chars": "big"}]
)
def test_a_bad_setting_is_named(setting):
    with pytest.raises(xenogym.InputError, match=next(iter(setting))):
        xenogym.language.env("escape", **setting)
    with pytest.raises(xenogym.InputError, match=next(iter(setting))):
        LanguageAgent(stand_in, **setting)


@pytest.fixture
def transformers(monkeypatch):
    """Stands in for the library, and lists the models that were loaded."""
    loaded = []

    def generate(messages, max_new_tokens, do_sample):
        assert [message["role"] for message in messages] == ["system", "user"]
        return [{"generated_text": [*messages, {"role": "assistant", "content": "Answer: 1"}]}]

    def pipeline(task, model, dtype):
        loaded.append(model)
        return generate

    monkeypatch.setitem(sys.modules, "transformers", SimpleNamespace(pipeline=pipeline))
    return loaded


def test_the_example_plays_with_the_model_that_is_named(transformers, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["local_model.py", "--model", "my/folder", "--moves", "3"])
    runpy.run_path(str(ROOT / "examples" / "local_model.py"), run_name="__main__")
    said = capsys.readouterr().out
    assert said.count("Played: ") == 3 and "0 of 3 moves" in said and transformers == ["my/folder"]


def test_the_examples_agent_is_scored_by_name_and_sits_in_the_lobby(transformers, cli):
    spec = "local_model:LocalModel(model=my/folder)"
    status, out, _ = cli("evaluate", "salvage", "--marines", spec, "--games", 2, "--workers", 1)
    assert status == 0 and "my/folder" in out and transformers == ["my/folder"]
    check_agent(spec)
    game = xenogym.load("salvage")
    bot = Allowlist([spec]).agent(spec, game, "marines").for_seat()
    assert bot.act(game.new_state(0).view(0)) == 0 and bot.counts.decisions == 1


def test_the_python_on_the_page_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page, names = (ROOT / "docs" / "language-models.md").read_text(), {}
    for snippet in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(snippet, names)
    assert names["terminated"] and names["agent"].counts.decisions > 0
