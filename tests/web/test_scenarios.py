"""What must hold at the table in every scenario, on each side."""

from collections import defaultdict
from pathlib import Path

import pytest
from browser_rig import LAPTOP, PHONE, needs_chromium
from playwright.sync_api import expect

import xenogym
from xenogym.agents.control import can_automate
from xenogym.testing.play import positions

SCENARIOS = [
    (name, scenario)
    for name in xenogym.games()
    if name != "salvage"
    for scenario in xenogym.scenarios(name)
]
VERDICTS = {"win": "You won", "draw": "You drew", "loss": "You lost"}

CUT_OFF = Path(__file__).with_name("cut_off.js").read_text()
OUT_OF_REACH = Path(__file__).with_name("out_of_reach.js").read_text()


def load(name, scenario):
    """With a seat for the aliens, where the scenario has one."""
    game = xenogym.load(name, scenario)
    if can_automate(type(game)):
        return xenogym.load(name, scenario, alien_control="hive")
    return game


def look(page, seat, size):
    page.set_viewport_size(size)
    page.goto("about:blank")
    page.goto(f"{seat.server.address}/#/table/{seat.match}/{seat.token}")
    page.locator("main[data-moment]").wait_for()
    assert page.evaluate(CUT_OFF) == []
    view = seat.view(include="table")
    if view["ending"]:
        return view
    page.keyboard.press("Escape")
    offers = view["table"]["offers"]
    single = [offer["action"] for offer in offers if not offer.get("is_run")]
    assert sorted(single) == [action["id"] for action in view["actions"]]
    assert page.evaluate(OUT_OF_REACH, offers) == []
    assert view["table"]["goal"] and view["table"]["question"]
    expect(page.locator(".moves h2")).to_be_in_viewport(ratio=1)
    return view


@needs_chromium
@pytest.mark.parametrize(("name", "scenario"), SCENARIOS)
def test_all_text_can_be_read_and_every_move_reached(page, server, name, scenario, pytestconfig):
    full = pytestconfig.getoption("--full")
    for number, side in enumerate(load(name, scenario).sides):
        (seat,) = server.host(name, scenario=scenario, people=[{"side": side}], seed=number)
        for stop, moves in enumerate([0, 3, 9, 14, 20, 30] if full else [12 - 7 * number]):
            seat.advance("scripted", moves)
            look(page, seat, (LAPTOP, PHONE)[(stop + number + len(scenario)) % 2])
    (seat,) = server.host(name, scenario=scenario, seed=2)
    seat.advance("random")
    view = look(page, seat, LAPTOP)
    outcome = next(one["outcome"] for one in view["ending"]["seats"] if one["seat"] == view["seat"])
    expect(page.locator("dialog h2")).to_have_text(VERDICTS[outcome])
    expect(page.locator(".why")).to_have_text(view["ending"]["why"])


@pytest.mark.parametrize(("name", "scenario"), SCENARIOS)
def test_no_reason_is_given_for_two_verdicts(name, scenario):
    """A reason that fits both a win and a loss explains neither."""
    game, verdicts = load(name, scenario), defaultdict(set)
    for seed in range(6 if "campaign" in scenario else 24):
        *_, state = positions(game, seed, ("scripted", "scripted(blunder=0.3)")[seed % 2])
        for seat, outcome in enumerate(state.outcomes()):
            verdicts[game.presenter.reason(state, seat)].add(outcome)
    assert {reason for reason, outcomes in verdicts.items() if len(outcomes) > 1} == set()
    assert len(verdicts) > 1
