"""The agent `search`."""

from types import SimpleNamespace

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


def a_real_choice(game, side):
    """A decision at which `expert` has rivals to try."""
    bot = xenogym.agent("trained", game, side)
    views = (state.view(state.seat) for state in positions(game, 0, "trained"))
    own = (view for view in views if view.starting_side == side)
    return next(view for view in own if max(bot.probabilities(view).values()) < 0.9)


@pytest.mark.parametrize(("name", "side"), [("escape", "marines"), ("xcom", "marines")])
def test_a_critic_judges_playouts_early_in_batches_and_from_its_own_side(name, side, monkeypatch):
    game = xenogym.load(name)
    view, asked = a_real_choice(game, side), []
    expert = xenogym.agent("expert(budget=64,depth=2)", game, side)
    values = expert.guide.values
    monkeypatch.setattr(expert.guide, "values", lambda views: asked.append(views) or values(views))
    expert.act(view)
    judges = [judge for views in asked for judge in views]
    assert len(judges) > 20 and len(asked) <= 3
    assert all(judge.starting_side == side and len(judge.legal_actions()) > 1 for judge in judges)
    assert not game.secret_roles or {judge.seat for judge in judges} == {view.seat}


def test_a_search_stops_when_its_time_is_up(monkeypatch):
    game, begun, clock = xenogym.load("escape", **SMALL["escape"]), [], [0.0]
    play_out = xenogym.agents.search.play_out

    def take_a_second(playouts):
        clock[0] += 1
        begun.append(playouts)
        play_out(playouts)

    monkeypatch.setattr(xenogym.agents.search, "play_out", take_a_second)
    monkeypatch.setattr(xenogym.agents.search, "time", SimpleNamespace(monotonic=lambda: clock[0]))
    state = next(one for one in positions(game, 0, "scripted") if len(one.legal_actions()) > 3)
    view = state.view(state.seat)
    xenogym.agent("search(seconds=12)", game).act(view)
    assert len(begun) == 12
    begun.clear()
    xenogym.agent("search(seconds=12,budget=20)", game).act(view)
    assert sum(map(len, begun)) <= 20


def close_race(monkeypatch, spec):
    """The sizes of the batches that `spec` plays, at a second each, if no rival ever drops out."""
    game, sizes = xenogym.load("escape"), []
    view, play_out = a_real_choice(game, "marines"), xenogym.agents.search.play_out
    monkeypatch.setattr(xenogym.agents.race.Race, "add", lambda race, batch: None)
    monkeypatch.setattr(
        xenogym.agents.search, "play_out", lambda begun: sizes.append(len(begun)) or play_out(begun)
    )
    monkeypatch.setattr(
        xenogym.agents.search, "time", SimpleNamespace(monotonic=lambda: len(sizes))
    )
    move = xenogym.agent(spec, game, "marines").act(view)
    assert move == xenogym.agent("trained", game, "marines").act(view)
    return sizes


@pytest.mark.parametrize("budget", [8, 50, 250])
def test_a_race_that_stays_close_spends_its_budget_and_keeps_the_advice(budget, monkeypatch):
    assert budget - 3 <= sum(close_race(monkeypatch, f"expert(budget={budget})")) <= budget


def test_a_race_that_stays_close_stops_when_its_time_is_up(monkeypatch):
    assert len(close_race(monkeypatch, "expert(seconds=3)")) == 3


def test_expert_takes_a_second_unless_it_is_given_a_budget():
    game = xenogym.load("escape")
    timed, counted = (xenogym.agent(s, game, "aliens") for s in ("expert", "expert(budget=50)"))
    assert timed.limits == (None, 1.0, None) and counted.limits == (50, None, None)
    assert timed.details()["guide"] == xenogym.agent("trained", game, "aliens").details()


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("search(budget=2)", "budget: should be greater than or equal to 8"),
        ("search(seconds=0)", "seconds: should be greater than 0"),
        ("expert", "unknown agent 'expert'"),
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
