"""`benchmark`."""

from escape_rig import LAB

from xenogym.evaluate import benchmark, match

RACE = {"scenario": "beginner", "zone": str(LAB), "players": 2, "rounds": 10}
DUEL = {"scenario": "ripley_vs_queen", "duel_fatigue": True}


class Crasher:
    """It fails in the middle of a match, when it first hears of an attack."""

    def act(self, view):
        if any("attacks" in line for line in view.events()):
            raise KeyError("no plan for this")
        return view.legal_actions()[0]


class Cheat:
    def act(self, view):
        return 9999


def test_a_benchmark_pairs_everyone_and_tells_real_differences_from_chance():
    marines = ["random", "scripted", "scripted(blunder=0.001)"]
    result = benchmark("escape", marines, "random,novice", games=150, **RACE)
    assert len(result.cells) == 6 and list(result.ratings["marines"])[-1] == "random"
    alone = match("escape", "scripted", "novice", games=150, **RACE)
    assert result.cells["scripted", "novice"] == alone
    real = {frozenset((found.better, found.worse)): found.real for found in result.comparisons}
    assert real[frozenset(marines[:2])] and not real[frozenset(marines[1:])]
    assert all(0 < seconds < 1 for seconds in result.seconds_per_move["aliens"].values())


def test_auto_and_a_hive_share_a_cross_table():
    result = benchmark("aliens1989", "scripted", ["auto", "scripted"], games=30, **DUEL)
    assert [cell.options["alien_control"] for cell in result.cells.values()] == ["auto", "hive"]
    assert list(result.ratings["aliens"]) == ["scripted", "auto"]


def test_a_free_for_all_and_a_one_sided_game_are_benchmarked_too():
    arena = benchmark("escape", None, "random,scripted", scenario="arena", rounds=12, games=40)
    assert arena.agents == {"aliens": ["random", "scripted"], "rivals": ["random", "scripted"]}
    assert list(arena.ratings) == ["aliens"] and "scripted is best" in arena.summary
    assert "scripted is best" in benchmark("salvage", games=60).summary


def test_an_agent_that_fails_is_named_and_the_other_cells_are_kept():
    result = benchmark("escape", [Crasher(), Cheat(), "novice"], "scripted", games=60, **RACE)
    assert list(result.cells) == [("novice", "scripted")]
    crash, cheat = result.failures
    assert (crash["agent"], crash["side"]) == ("Crasher", "marines") and "no plan" in crash["error"]
    assert cheat["agent"] == "Cheat" and "action 9999 is not legal" in cheat["error"]


def test_workers_change_nothing_and_survive_an_agent_that_takes_its_process_down(
    tmp_path, monkeypatch
):
    (tmp_path / "quitter.py").write_text(
        "import os\ndef act(observation, mask):\n    os._exit(1)\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    marines = ["novice", "quitter:act", lambda _, mask: int(mask.argmax())]
    spread = benchmark("escape", marines, "trained", games=120, workers=2, **RACE)
    alone = benchmark("escape", marines[::2], "trained", games=120, **RACE)
    assert spread.cells == alone.cells and spread.ratings == alone.ratings
    (failure,) = spread.failures
    assert failure["agents"]["marines"] == "quitter:act" and "died" in failure["error"]
