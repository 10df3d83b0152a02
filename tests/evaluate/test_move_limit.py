"""Agents that hang."""

import signal
import time
from contextlib import suppress

import pytest

import xenogym
from xenogym.evaluate import balance, benchmark, difficulty, match
from xenogym.evaluate.studies import timing

QUICK = {"games": 2, "rounds": 4, "move_seconds": 0.1}


class Sleeper:
    def act(self, view):
        time.sleep(600)


class Spinner:
    def act(self, view):
        while True:
            with suppress(Exception):
                sum(range(1000))


class Hider:
    def act(self, view):
        with suppress(BaseException):
            time.sleep(600)
        return view.legal_actions()[0]


class SlowStarter(Sleeper):
    def reset(self, seat, seed):
        time.sleep(600)


class Thinker:
    def act(self, view):
        time.sleep(0.02)
        return view.legal_actions()[0]


def test_an_agent_that_hangs_is_named_and_the_other_cells_are_kept():
    hanging = [Sleeper(), Spinner(), Hider(), SlowStarter()]
    result = benchmark("escape", [*hanging, "novice"], "random", **QUICK)
    assert list(result.cells) == [("novice", "random")]
    assert [one["agent"] for one in result.failures] == [type(one).__name__ for one in hanging]
    assert all("took over 0.1 s for one move" in one["error"] for one in result.failures)
    assert signal.getsignal(signal.SIGALRM) == signal.SIG_DFL
    assert signal.getitimer(signal.ITIMER_REAL) == (0, 0)


def test_the_limit_is_for_each_move_and_changes_no_result():
    size = QUICK | {"move_seconds": 0.3}
    limited = match("escape", Thinker(), "trained_v1", **size)
    assert limited == match("escape", Thinker(), "trained_v1", **size | {"move_seconds": 0})


def test_a_study_has_a_limit_unless_it_is_told_otherwise_or_the_agent_searches(monkeypatch):
    monkeypatch.setattr(timing, "MOVE_SECONDS", 0.01)
    size = {"games": 1, "rounds": 2}
    result = difficulty("escape", marines=[Sleeper(), "search(seconds=0.05)"], **size)
    assert "Sleeper" in [one["agent"] for one in result.failures]
    assert "search(seconds=0.05)" not in [one["agent"] for one in result.failures]
    assert not benchmark("escape", Thinker(), "random", move_seconds=0, **size).failures


def test_a_match_or_a_search_that_cannot_go_on_names_the_agent(cli):
    flags = ["--marines", f"{__name__}:Sleeper", "--move-seconds", 0.1]
    status, _, messages = cli("evaluate", "escape", *flags)
    assert status == 2 and "Sleeper took over 0.1 s" in messages
    with pytest.raises(xenogym.InputError, match="agent Sleeper failed"):
        balance("escape", marines=Sleeper(), tune={"blunder": "0:1"}, **QUICK)


def test_the_limit_holds_in_workers():
    result = benchmark(
        "escape", [lambda *_: time.sleep(600), "novice"], "random", workers=2, **QUICK
    )
    assert len(result.cells) == 1 and "took over" in result.failures[0]["error"]
