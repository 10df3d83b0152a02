"""The board, and the Marine phase."""

import pytest
from glorious_rig import Rig, square

from xenogym.envs.glorious_day.model.components import Status

rule = pytest.mark.rule


@rule("GD-13")
def test_walls_block_all_and_impassable_squares_only_movement():
    rig = Rig({"hudson": "J09", "frost": "N09"}).activate("hudson")
    assert {"K08", "L09"} <= rig.offers("move") and "K09" not in rig.offers("move")
    assert rig.sees("J09", "L09") and not rig.sees("N09", "O09")
    assert not rig.play.adjacent(square("N09"), square("O09"))
    assert rig.play.adjacent(square("L06"), square("M06"))
    assert not rig.play.adjacent(square("L01"), square("M01"))  # boards join only at their openings


@rule("GD-14", "GD-16")
def test_vector_10_a_door_is_open_only_while_somebody_is_next_to_it():
    rig = Rig({"vasquez": "M01 pulse_rifle"}, "N01 P01 T01").activate("vasquez")
    assert rig.offers("fire") == {"N01", "P01"}
    assert not rig.barricade("O01", "P01").sees("M01", "P01")


@rule("GD-15")
def test_a_diagonal_needs_one_free_way_round_and_never_goes_through_a_door():
    rig = Rig({"hudson": "A01"})
    assert rig.play.adjacent(square("N08"), square("M07"))
    assert rig.play.adjacent(square("J09"), square("K08"))
    assert not rig.play.adjacent(square("N10"), square("O11"))


@rule("GD-16")
def test_characters_block_sight_but_aliens_do_not():
    rig = Rig({"hudson": "A03", "frost": "C03"}, "C05")
    assert not rig.sees("A03", "E03") and rig.sees("A03", "E05") and rig.sees("A05", "E05")
    rig["frost"].status = Status.DOWN
    assert not rig.sees("A03", "E03") and rig.sees("B02", "D02")
    assert rig.sees("N08", "P07") and not rig.sees(
        "N10", "P07"
    )  # round the corner, from part of it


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
    assert rig.board.round == 3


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


@rule("GD-22", "GD-24")
def test_vectors_8_and_9_full_auto_goes_on_until_it_misses():
    rig = Rig({"hudson": "A01 pulse_rifle"}, "A04 D04 G01").activate("hudson").rolls(4, 2, 8)
    rig.do("fire")
    assert (len(rig.aliens()), rig["hudson"].dial, rig.sizes()[1]) == (2, 5, 1)
    rig.do("fire", "fire")
    assert (len(rig.aliens()), rig["hudson"].dial, rig.sizes()[1]) == (1, 3, 3)
    assert rig.play.turn.actions == 1 and "aim" in rig.choices()


@rule("GD-22")
def test_the_dial_stays_from_1_to_10():
    rig = Rig({"hudson": "A01 pistol"}, "A04").activate("hudson")
    rig["hudson"].dial = 1
    assert rig.rolls(1).do("fire")["hudson"].dial == 1 and rig.aliens()  # a pistol rolls 1 worse


@rule("GD-23", "GD-25")
def test_hits_strip_tokens_first_and_a_shotgun_hits_twice_up_close():
    rig = Rig({"hicks": "A01 pulse_rifle shotgun"}, "C03x3 D01").activate("hicks")
    assert rig.offers("fire shotgun") == {"C03"}
    assert rig.rolls(1).do("fire shotgun").aliens() == {"C03": 1, "D01": 1}


@rule("GD-25")
def test_an_area_weapon_rolls_for_each_alien_and_spares_friends():
    squad = {"hudson": "A01 pulse_rifle grenade", "frost": "F06"}
    rig = Rig(squad, "I01x2 J02 E05").activate("hudson")
    assert rig.offers("fire grenade") == {"I01"}  # the rifle throws it 8
    rig.rolls(6, 7, 1).do("fire grenade")
    assert rig.aliens() == {"I01": 1, "E05": 1} and rig["hudson"].dial == 5
    assert rig.names_of(rig["hudson"].gear) == ["pulse_rifle"] and rig.sizes() == (19, 2, 0)


@rule("GD-27", "GD-26")
@pytest.mark.parametrize(("roll", "holds"), [(4, True), (5, True), (6, False)])
def test_vector_11_a_tech_test_puts_up_a_barricade(roll, holds):
    rig = Rig({"hicks": "O01"}).activate("hicks").rolls(roll).do("barricade the door")
    assert ("P01" not in rig.offers("move")) == holds == ("unbar the door to P01" in rig.choices())


@rule("GD-27")
def test_entries_can_be_barricaded_until_the_tokens_run_out():
    rig = Rig({"hicks": "K11"}).activate("hicks").rolls(1).do("barricade L12")
    assert rig.board.barricaded_entries == (square("L12"),)
    rig = Rig({"hicks": "K11"})
    rig.board.barricaded_entries = tuple(range(12))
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
    assert rig.do("stop").play.turn.actions == 1
