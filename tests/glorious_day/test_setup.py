"""Heroes, grunts and their starting gear."""

import pytest
from glorious_rig import Rig, start_of

from xenogym.envs.core.engine.sentinels import NOBODY, NONE
from xenogym.envs.glorious_day.model.components import NAMES, NEWT, Status
from xenogym.envs.glorious_day.rules.gear import slot_for

rule = pytest.mark.rule


@rule("GD-01")
def test_each_player_has_a_hero_and_the_rest_are_grunts():
    position = start_of(players=2, heroes=("gorman",))
    public = position.public
    seats = {
        NAMES[character.number]: character.seat
        for character in public.characters
        if character.seat != NOBODY
    }
    assert seats == {"gorman": 0, "hicks": 1} and public.mission.round == 1
    assert [character.dial for character in public.characters[:NEWT]] == [7, 5, 6, 5, 5, 5]
    assert position.secrets.hands == [[], []]


@rule("GD-02")
def test_newt_joins_after_the_first_mission_as_ripleys_second_hero():
    assert start_of().public.characters[NEWT].status is Status.ABSENT
    assert start_of("escape", players=2).public.characters[NEWT].seat == 1
    assert start_of("escape", players=1).public.characters[NEWT].seat == NOBODY
    rig = Rig({"ripley": "A01", "newt": "B01", "hicks": "C01"}, heroes=1)
    rig["newt"].seat = 0
    assert slot_for(rig.variant, rig["newt"], rig.card("pistol")) == NONE
    rig.new_round().do("end")
    assert rig.lines("activates") == ["Ripley activates.", "Newt activates."]


@rule("GD-03", "GD-25")
def test_vector_1_and_what_does_not_fit():
    position = start_of()
    public = position.public
    rig = Rig({"hicks": "A01 pulse_rifle", "vasquez": "B01 smartgun armour"})
    assert rig.names_of(public.characters[0].gear) == ["pulse_rifle", "shotgun", "helmet", "armour"]
    assert position.secrets.endurance() == 42

    def fits(name, card):
        return slot_for(rig.variant, rig[name], rig.card(card)) != NONE

    assert fits("hicks", "pistol") and not fits("hicks", "incinerator")
    assert fits("vasquez", "helmet") and not fits("vasquez", "armour")
    assert not fits("vasquez", "pistol")  # Bulky


@rule("GD-04")
def test_the_leader_has_the_highest_rank_and_then_the_lowest_seat():
    assert Rig({"ripley": "A01", "hudson": "B01", "gorman": "C01"}).public.leader() == 2
    assert Rig({"ripley": "A01", "hudson": "B01", "frost": "C01"}).new_round().state.seat == 1
