"""The seat that may overrule the Aliens."""

import pytest
from glorious_rig import Rig, load

import xenogym


def test_the_hive_spends_will_to_hold_to_choose_and_to_redirect():
    squad = {"hudson": "A01", "gorman": "A09"}
    rig = Rig(squad, "D03 L12", alien_control="hive").rolls(5).aliens_act()
    assert rig.mission.will == 2 and rig.choices() == [
        *("follow instinct", "hold", "hunt Hudson", "hunt Gorman")
    ]
    assert rig.do("hunt Gorman").lines("attacks Gorman") and rig.mission.will == 1
    rig = Rig({"hudson": "Q09"}, "A06?1", alien_control="hive").aliens_act().do("hold")
    assert rig.blips() == {"A06"}
    rig = Rig({"hudson": "M01"}, alien_control="hive")
    rig.mission.will = 1
    assert rig.draw_tracker("drone", "A", 1).do("come in on L12").blips() == {"L12"}


@pytest.mark.parametrize("scenario", ["newt", "survive", "bug_hunt_1", "campaign"])
def test_a_hive_that_always_passes_plays_the_automatic_game(scenario):
    for seed in range(3):
        logs = []
        for control in ("auto", "hive"):
            state = load(scenario, alien_control=control).new_state(seed)
            bot = xenogym.agent("scripted(blunder=0.05)", state.game)
            while not state.over:
                is_hive = state.side(state.seat) == "aliens"
                state.apply(0 if is_hive else bot.act(state.view(state.seat)))
            logs.append((state.events(0), state.result()))
        assert logs[0] == logs[1]
