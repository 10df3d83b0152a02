"""Blips and the motion tracker."""

import pytest
from glorious_rig import Rig, played, square

from xenogym.envs.glorious_day.model.components import MOST_FIGURES
from xenogym.envs.glorious_day.rules.aliens import arrivals

rule = pytest.mark.rule


@rule("GD-39")
def test_each_board_rolls_once_for_all_its_blips():
    rig = Rig({"hudson": "Q09"}, "A06?1 A07?1 X07?1").rolls(2, 4).aliens_act()
    assert rig.blips() == {"C06", "C07", "T07"}


@rule("GD-40")
def test_vector_15_a_blip_that_is_spotted_moves_on_as_an_alien():
    rig = Rig({"hicks": "M03"}, "U03?3").rolls(6).aliens_act()
    assert rig.lines("spotted") == ["The blip on Q03 is spotted: 3."]
    assert rig.aliens() == {"O03": 3} and sorted(rig.secrets.pool) == rig.variant.blips


@rule("GD-41")
@pytest.mark.parametrize(("players", "cards"), list(enumerate([2, 4, 3, 4, 5, 6], start=1)))
def test_the_number_of_tracker_cards(players, cards):
    state = played(
        "survive", until=lambda now: now.position.public.mission.round == 2, players=players
    )
    assert sum(line.startswith("Motion tracker") for line in state.events(0)) == cards


@rule("GD-41")
def test_an_empty_tracker_deck_is_rebuilt_from_its_higher_levels():
    rig = Rig({"hudson": "M01", "frost": "N01"})
    rig.mission.threat = 1
    rig.aliens_act().aliens_act()
    levels = [int(line.split()[3]) for line in rig.lines("Motion tracker")]
    assert levels[:4] == [1, 1, 2, 3] and sorted(levels[4:6]) == sorted(levels[6:]) == [2, 3]


@rule("GD-42")
def test_hidden_and_active_text_depend_on_who_sees_the_blip():
    def after(kind, watcher):
        return Rig({"hudson": watcher}).draw_tracker(kind, "C", 1)

    assert after("hidden", "Q09").blips() == {"V06"} and after("hidden", "P07").aliens().keys() == {
        "X06"
    }
    assert after("active", "Q09").sizes()[1] == 0 and after("active", "P07").sizes()[1] == 1
    assert Rig({"hudson": "A01"}).draw_tracker("drone", "A", 3).blips() == {"P09", "O09"}
    rig = Rig({"hudson": "L05"}).draw_tracker("tunnel", "T", 2)
    assert rig.mission.entries[4:] == (square("L03"),) and rig.aliens().keys() == {"L03"}


@rule("GD-42")
def test_surge_grow_breach_and_hugger():
    rig = Rig({"hudson": "Q09"}, "A06?1").draw_tracker("drone", "N", 1, "surge")
    assert rig.blips() == {"B06"}
    rig = Rig({"hudson": "P07"}).draw_tracker("active", "C", 2)
    assert rig.aliens()["X06"] == int(rig.lines("spotted")[0][-2]) + 1
    rig = Rig({"hudson": "M01"}).barricade("O01", "P01").barricade("R01", "S01")
    rig.draw_tracker("drone", "N", 2, "breach")
    assert rig.mission.barricaded_doors == 1 << rig.door("R01", "S01")
    rig = Rig({"hudson": "A01"}).draw_tracker("drone", "N", 3, "hugger")
    assert sum(figure.facehugger for figure in rig.public.figures) == 1


@rule("GD-43")
def test_a_barricaded_entry_turns_half_the_blips_away():
    def entered(roll):
        rig = Rig({"hudson": "A01"})
        rig.mission.barricaded_entries = (square("P09"),)
        rig.rolls(roll).draw_tracker("drone", "A", 1)
        return len(rig.blips()), len(rig.mission.barricaded_entries)

    assert list(map(entered, range(1, 7))) == [(0, 1)] * 3 + [(1, 0)] * 3


@rule("GD-44")
def test_a_blip_that_cannot_be_placed_exhausts_a_card():
    rig = Rig({"hudson": "M01"})
    arrivals.bring_in(rig.position, square("L12"), 23)
    assert len(rig.blips()) == 21 and rig.sizes()[1] == 2
    rig = Rig({"hudson": "F06"})
    arrivals.bring_in(rig.position, square("L12"), MOST_FIGURES + 3)
    assert len(rig.public.figures) == MOST_FIGURES and rig.sizes()[1] == 3
