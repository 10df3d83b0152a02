"""The Marine phase: who activates, moving, Tech tests and barricades."""

import pytest
from glorious_rig import Rig, square

rule = pytest.mark.rule


@rule("GD-17", "GD-19")
def test_play_passes_left_and_heroes_order_grunts_by_rank():
    squad = {"ripley": "A01", "hicks": "B01", "hudson": "C01"}
    rig = Rig(squad | {"vasquez": "D01", "frost": "E01", "gorman": "F01"}, heroes=3).new_round()
    assert rig.state.seat == 1
    rig.do("Hudson goes first", "end", "activate Gorman", "end", "end", "end", "order no grunt")
    assert rig.state.seat == 1 and "order no grunt" not in rig.choices()  # the leader has the rest
    rig.do("activate Frost", "end", "end")
    order = [line.split()[0] for line in rig.lines("activates")]
    assert order == ["Hudson", "Gorman", "Ripley", "Hicks", "Frost", "Vasquez"]
    assert rig.mission.round == 3


@rule("GD-18", "GD-26")
def test_vectors_6_and_12_the_dial_resets_and_aiming_raises_it():
    rig = Rig({"hicks": "A01", "hudson": "B01"}).piles(10, 4, top="armour")
    rig["hicks"].dial = 4
    assert rig.activate("hicks")["hicks"].dial == 7
    assert rig.do("aim", "aim")["hicks"].dial == 9
    assert rig.sizes() == (12, 2, 0)  # two actions end it, and his ability follows
    assert rig.activate("hudson").do("aim")["hudson"].dial == 7


@rule("GD-21")
def test_vector_7_moves_go_through_friends_and_stop_at_aliens():
    rig = Rig({"gorman": "M06", "frost": "N06"}).activate("gorman")
    assert "Q06" in rig.offers("move") and not {"R06", "N06"} & rig.offers("move")
    rig = Rig({"gorman": "M03", "frost": "N03"}, "P03").activate("gorman")
    assert rig.offers("move") == {"O03"}
    assert not Rig({"gorman": "M03", "frost": "N03"}, "O03").activate("gorman").offers("move")
    assert "A01" in Rig({"gorman": "C03"}, "D04").activate("gorman").offers("move")


@rule("GD-27", "GD-26")
@pytest.mark.parametrize(("roll", "holds"), [(4, True), (5, True), (6, False)])
def test_vector_11_a_tech_test_puts_up_a_barricade(roll, holds):
    rig = Rig({"hicks": "O01"}).activate("hicks").rolls(roll).do("barricade the door")
    assert ("P01" not in rig.offers("move")) == holds == ("unbar the door to P01" in rig.choices())


@rule("GD-27")
def test_entries_can_be_barricaded_until_the_tokens_run_out():
    rig = Rig({"hicks": "K11"}).activate("hicks").rolls(1).do("barricade L12")
    assert rig.mission.barricaded_entries == (square("L12"),)
    rig = Rig({"hicks": "K11"})
    rig.mission.barricaded_entries = tuple(range(12))
    assert not rig.activate("hicks").offers("barricade")


@rule("GD-29")
def test_a_reroll_is_final_and_comes_once_a_round():
    rig = Rig({"hudson": "O01"}).activate("hudson").rolls(9, 8, 9).do("barricade", "barricade")
    assert [line.split()[2] for line in rig.lines("Tech test")] == ["8", "9"]
    rig = Rig({"ripley": "A01 helmet"}, "A02").rolls(10, 7).aliens_act()
    assert rig.lines("knocked down") and rig.lines("again,") == ["Ripley rolls again, after a 10."]


@rule("GD-40")
def test_a_character_who_spots_a_blip_may_think_again():
    rig = Rig({"hudson": "N03"}, "W03?2").activate("hudson").do("move to R03")
    assert rig.where("hudson") == "P03" and rig.aliens() == {"W03": 2}
    assert rig.offers("move") == {"N03", "O03", "Q03", "R03"}
    assert rig.do("stop").public.turn.actions == 1


@rule("GD-19", "GD-38")
def test_a_grunt_who_is_promoted_in_the_marine_phase_still_activates():
    rig = Rig({"hudson": "D05", "frost": "A12"}, heroes=1, scenario="survive").new_round()
    rig.rolls(1, 1).do("move to D04")
    assert rig.lines("activates") == ["Hudson activates.", "Frost activates."]
    assert len(rig.lines("Round")) == 1 and "draw 2 and rest" in rig.choices()
