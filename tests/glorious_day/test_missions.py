"""How each mission is set up, won and lost."""

import pytest
from glorious_rig import Rig, start_of

import xenogym
from xenogym.envs.glorious_day.model.components import NEWT, Status
from xenogym.envs.glorious_day.rules.pieces import SECRET
from xenogym.envs.glorious_day.rules.queries.progress import crates_needed

rule = pytest.mark.rule


@rule("GD-47")
def test_a_mission_is_lost_when_nobody_stands_or_time_runs_out():
    rig = Rig({"hudson": "A01"})
    assert not rig.end_phase().state.over
    rig.set_status("hudson", Status.DOWN)
    assert rig.end_phase().state.result().cause == "wiped_out"
    rig = Rig({"hudson": "A01"})
    rig.mission.round = 30
    assert rig.end_phase().state.result().cause == "out_of_time"


@rule("GD-47", "GD-05")
@pytest.mark.parametrize(("leaves", "cause"), [(True, "mission_won"), (False, "worn_out")])
def test_a_met_goal_wins_even_if_the_cards_then_run_out(leaves, cause):
    rig = Rig({"hudson": "A05", "frost": "L12"}, scenario="escape").piles(deck=1)
    rig["hudson"].wanted = True
    rig.activate("hudson").do("move to A06" if leaves else "move to A07")
    assert rig.activate("frost").do("draw 1").state.result().cause == cause


@rule("GD-48")
def test_a_move_must_end_on_the_exit_and_stragglers_are_captured():
    rig = Rig({"hudson": "A05", "frost": "A04"}, scenario="survive")
    assert {"A06", "A07"} & rig.activate("hudson").offers("move") == {"A07"}  # not yet open
    rig = Rig({"hudson": "A05", "frost": "L12"}, scenario="survive")
    rig.mission.round = 30
    assert rig.activate("hudson").do("move to A07").where("hudson") == "A07"
    rig.mission.round = 29
    assert rig.do("move to A06")["hudson"].status is Status.EXITED and not rig.state.over
    assert rig.end_phase().state.outcomes() == ["win"] * 2 and rig["frost"].status is Status.CAPTIVE


@rule("GD-26", "GD-02")
def test_newt_is_under_one_mission_blip_and_must_get_out_with_somebody():
    found = 0
    for seed in range(40):
        rig = Rig({"hudson": "C10"}, scenario="newt", seed=seed).activate("hudson").do("interact")
        found += rig["newt"].is_standing()
        assert len(rig.mission.mission_blips) == (0 if rig["newt"].is_standing() else 1)
    assert 10 <= found <= 30
    rig = Rig({"hudson": "B06", "newt": "A05"}, scenario="newt")
    rig["newt"].wanted = True
    rig.activate("newt").do("move to A06").activate("hudson").do("move to A06")
    assert rig.state.result().cause == "mission_won"
    rig = Rig({"hudson": "L12", "newt": "A01"}, "B01", scenario="newt").rolls(10).aliens_act()
    assert rig.state.result().cause == "newt_lost"


@rule("GD-26")
def test_the_computers():
    rig = Rig({"hicks": "F02"}, scenario="newt").activate("hicks").rolls(1)
    rig.do("interact", "look up H10")
    assert rig.lines("body on H10") and not rig.offers("interact")  # once a round
    rig = Rig({"hicks": "F02"}, "P09?2 Q11?3 Q10?1 Q09?4", scenario="escape").activate("hicks")
    assert sum(figure.size != SECRET for figure in rig.rolls(1).do("interact").public.figures) == 3


def test_the_other_missions_are_set_up_as_their_cards_say():
    public = start_of("escape").public
    mission_map = public.map
    away = {
        character.wanted: mission_map.grid.steps(character.square, mission_map.exit)
        for character in public.characters
    }
    assert (
        sum(character.wanted for character in public.characters) == 4
        and away[False] <= 2 < 30 <= away[True]
    )
    public = start_of("survive").public
    assert (
        sum(figure.facehugger for figure in public.figures) == 2 and public.mission.ammunition == 9
    )
    assert start_of("rescue").public.mission.hidden == (NEWT,)
    rig = Rig({"hudson": "A11"}).activate("hudson")
    assert len(rig.public.removed) == 12
    assert rig.do("interact").sizes()[0] == 22 and crates_needed(rig.public) == 3


@rule("GD-52")
def test_a_bug_hunt_begins_with_pistols_and_ends_with_the_last_alien():
    position = start_of("bug_hunt_1")
    public = position.public
    rig = Rig({"hudson": "A11 pistol"}, "A08", scenario="bug_hunt_1")
    assert [rig.names_of(character.gear) for character in public.characters] == [["pistol"]] * 6 + [
        []
    ]
    assert public.characters[NEWT].status is Status.ABSENT and len(position.secrets.crated) == 8
    rig.secrets.crated = [rig.card("smartgun")]
    assert not rig.end_phase().state.over
    rig.do("interact")
    assert rig.names_of(rig["hudson"].gear) == ["smartgun"]
    assert rig.names_of(rig.secrets.hands[0]) == ["pistol"]
    assert rig.rolls(1, 1).do("fire", "end").state.outcomes() == ["win"]


@pytest.mark.parametrize("scenario", xenogym.scenarios("glorious_day")[:-1])
def test_the_squad_starts_out_of_harms_way(scenario):
    public = start_of(scenario).public
    mission_map = public.map
    assert (
        min(mission_map.grid.steps(mission_map.start[0], spawn) for spawn in mission_map.spawns)
        >= 8
    )
    assert not any(mission_map.arcs[character.square] for character in public.standing())
    assert sum(figure.blip for figure in public.figures) == mission_map.blips
