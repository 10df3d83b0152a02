"""The agent `search`."""

import pytest
from escape_rig import LAB
from salvage import Salvage

import xenogym
from xenogym.agents.bot_file import read_bot
from xenogym.agents.catalogue import anchor
from xenogym.evaluate import difference, match
from xenogym.testing.play import positions

SMALL = {
    "escape": {"zone": str(LAB), "players": 3, "rounds": 8},
    "aliens1989": {"scenario": "ripley_vs_queen", "alien_control": "hive"},
}


def test_search_improves_on_a_weak_guide_and_keeps_to_a_perfect_one():
    results = {
        name: match("salvage", name, games=60)
        for name in ("random", "search(guide=random,budget=64)", "scripted", "search(budget=64)")
    }
    weak, improved, perfect, unchanged = results.values()
    assert difference(improved, weak, "marines").interval[0] > 0
    assert abs(difference(unchanged, perfect, "marines").value) < 0.04


@pytest.mark.parametrize("name", SMALL)
@pytest.mark.parametrize("guide", ["random", "trained"])
def test_search_makes_the_same_move_whatever_the_secrets_are(name, guide):
    game = xenogym.load(name, **SMALL[name])
    searcher = xenogym.agent(f"search(guide={guide},budget=32,depth=12)", game)
    checked = 0
    for state in positions(game, 3, "scripted"):
        if len(state.legal_actions()) > 1 and checked < 8:
            worlds = [state, *(state.resample(state.seat, seed) for seed in (1, 2))]
            assert len({searcher.act(world.view(state.seat)) for world in worlds}) == 1
            checked += 1
    assert checked > 3


def test_search_keeps_within_its_budget(monkeypatch):
    game = xenogym.load("escape", **SMALL["escape"])
    ends, play_out = [], xenogym.agents.search.play_out
    monkeypatch.setattr(
        xenogym.agents.search, "play_out", lambda begun: ends.extend(begun) or play_out(begun)
    )
    state = next(
        state for state in positions(game, 0, "scripted") if len(state.legal_actions()) > 3
    )
    for budget in (8, 50, 200):
        ends.clear()
        xenogym.agent(f"search(budget={budget})", game).act(state.view(state.seat))
        assert budget - 1 <= len(ends) <= budget


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("search(budget=2)", "budget: should be greater than or equal to 8"),
        ("search(buget=20)", "Did you mean 'budget'"),
        ("search(guide=nobody)", "unknown agent 'nobody'"),
        ("search(guide=search)", "search inside a search"),
        ("search(depth=5)", "has no potential"),
        ("trained", "unknown agent 'trained'"),
    ],
)
def test_a_bad_search_is_refused(spec, message):
    with pytest.raises(xenogym.InputError, match=message):
        xenogym.agent(spec, Salvage.load())


def test_a_guide_is_found_beside_its_config_whatever_its_path_holds(tmp_path, alien_run):
    folder = tmp_path / "a, b (old"
    folder.mkdir()
    (folder / "guide.bot").write_bytes(alien_run.best_bot.read_bytes())
    spec = anchor("search(budget=8, guide=guide.bot(greedy=true))", "escape", folder)
    details = xenogym.agent(spec, xenogym.load("escape"), "aliens").details()
    assert details["guide"]["bot"] == read_bot(alien_run.best_bot).digest()
    assert details["guide"]["greedy"] and details["budget"] == 8
