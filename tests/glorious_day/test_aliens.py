"""How Aliens move and attack, and what becomes of their victims."""

import pytest
from glorious_rig import D10, Rig, square, start_of

from xenogym.envs.core import NOBODY, NOWHERE
from xenogym.envs.glorious_day.model.components import Status
from xenogym.envs.glorious_day.rules import losses
from xenogym.envs.glorious_day.rules.queries.alien_paths import route

rule = pytest.mark.rule


@rule("GD-30")
def test_the_fallen_are_captured_with_the_largest_swarm_or_stand_up():
    rig = Rig({"hicks": "L01", "hudson": "A01", "frost": "Q09"}, "B01x2 B02x3")
    rig.set_status("hudson frost", Status.DOWN)
    rig.aliens_act()
    assert rig.log()[:2] == ["Hudson is captured on A01.", "Frost stands up."]
    assert list(rig.aliens().values()) == [2]


@rule("GD-31")
def test_vector_13_aliens_move_up_to_six_and_attack():
    rig = Rig({"hudson": "C03"}, "B03 C06 J03").rolls(5, 5, 5).aliens_act()
    assert [line.split()[3] for line in rig.lines("attacks")] == ["B03", "C04", "D03"]
    assert Rig({"hudson": "C03"}, "K03").aliens_act().aliens() == {"E03": 1}


@rule("GD-32")
def test_aliens_pass_the_fallen_by_and_queue_behind_each_other():
    rig = Rig({"hudson": "M03", "frost": "A12"}, "O03 Q03").rolls(7, 5).aliens_act()
    assert rig["hudson"].status is Status.DOWN and len(rig.lines("attacks")) == 1
    assert Rig({"hudson": "M03"}, "N03 T03").rolls(5).aliens_act().aliens() == {"N03": 1, "O03": 1}


@rule("GD-33")
def test_a_barricade_breaks_half_the_time_and_the_alien_moves_on():
    ends = []
    for roll in range(1, 7):
        rig = Rig({"hudson": "M03"}, "S03x4").barricade("P03", "Q03").rolls(roll, 1).aliens_act()
        ends += rig.aliens()
    assert ends == ["Q03"] * 3 + ["N03"] * 3


@rule("GD-32", "GD-33")
def test_aliens_go_round_a_barricade_if_they_can():
    def way(rules_version):
        public = start_of(rules_version=rules_version).public
        for character in public.standing()[1:]:
            public.set_status(character, Status.EXITED)
            public.put(character, NOWHERE)
        public.put(public.characters[0], square("O18"))
        door = public.map.grid.door_between(square("O16"), square("O17"))
        public.mission.barricaded_doors = 1 << door
        return route(public, square("O16"), NOBODY, 20)

    assert way(1)[0] == square("O17")
    assert way(2)[0] != square("O17") and way(2)[-1] == square("O18")


@rule("GD-34")
def test_the_leader_is_not_asked_once_the_hive_has_picked():
    rig = Rig({"hudson": "C02", "gorman": "A02"}, "B01", alien_control="hive").rolls(5)
    assert rig.aliens_act().do("hunt Gorman").lines("attacks Gorman")


@rule("GD-12", "GD-35")
def test_a_free_event_may_be_played_before_defensive_fire():
    rig = Rig({"hudson": "A01 pulse_rifle"}, "B01").piles(10, hand="steady duck open_up pep_talk")
    assert rig.aliens_act().choices() == ["hold fire", "fire pulse rifle at B01", "play steady"]
    assert not rig.do("play steady").rolls(9).do("fire").aliens()


@rule("GD-12")
def test_a_free_event_may_be_played_before_the_defence_roll():
    rig = Rig({"hudson": "A01"}, "B01").piles(10, 5, hand="second_wind").rolls(5).aliens_act()
    assert rig.do("play second wind").sizes() == (13, 3, 0)


@rule("GD-12", "GD-27")
def test_a_door_that_is_sealed_in_its_face_stops_an_attacker():
    rig = Rig({"hudson": "O01"}, "P01").piles(10, hand="weld_shut").aliens_act().do("play weld")
    assert rig.lines("attacks") and not rig.lines("defends")


@rule("GD-34")
def test_the_leader_picks_the_victim_and_ties_of_route_go_to_straight_steps():
    rig = Rig({"hudson": "C02", "gorman": "A02", "frost": "L12"}, "B01").rolls(5).aliens_act()
    assert rig.state.seat == 1 and rig.offers("it attacks") == {"Hudson", "Gorman"}
    assert rig.do("it attacks Gorman").lines("attacks") == ["The Alien on B01 attacks Gorman."]
    assert Rig({"hudson": "A05"}, "D05").rolls(5).aliens_act().aliens() == {"B05": 1}


@rule("GD-35", "GD-36")
def test_vector_14_defensive_fire_then_a_counterattack():
    rig = Rig({"hudson": "A01 pulse_rifle"}, "A05x3").rolls(3, 4, 9, 2).aliens_act()
    rig.do("fire", "fire", "fire")
    assert not rig.aliens() and rig.sizes() == (17, 3, 0) and len(rig.lines("fires")) == 3


@rule("GD-35", "GD-25")
def test_all_within_four_who_see_it_may_fire_the_nearest_first():
    squad = {"hicks": "F04 pulse_rifle", "hudson": "A04 pistol", "vasquez": "B06 smartgun"}
    squad |= {"frost": "B02 incinerator", "gorman": "G05 pulse_rifle"}
    rig = Rig(squad, "B04").aliens_act()
    asked = []
    while "hold fire" in rig.choices():
        asked.append(rig.state.seat)
        rig.do("hold fire")
    assert asked == [1, 2, 0]


@rule("GD-36")
def test_the_exact_odds_of_a_defence_roll():
    def outcome(roll):
        rig = Rig({"hudson": "A01", "frost": "L12"}, "B01").rolls(roll).aliens_act()
        return rig["hudson"].status.name if rig.aliens() else "COUNTER"

    assert list(map(outcome, D10)) == ["COUNTER"] * 2 + ["STANDING"] * 4 + ["DOWN"] * 3 + ["DEAD"]


@rule("GD-36")
def test_vector_16_swarm_tokens_add_to_the_roll():
    assert Rig({"hicks": "A01"}, "B01x3").rolls(5).aliens_act().lines("knocked down")


@rule("GD-12")
def test_cards_may_be_played_against_an_attack():
    rig = Rig({"hudson": "A01", "frost": "L12"}, "B01x2").piles(10, hand="pep_talk")
    rig.piles(10, hand="duck point_blank", seat=1).rolls(8).aliens_act()
    assert rig.choices() == ["play no card"]  # asked all the same, so that nobody learns the hand
    rig.do("play no card", "play duck", "play no card")
    assert rig.choices() == ["play no card", "play point blank"]
    assert rig.do("play no card")["hudson"].is_standing()
    rig = Rig({"hudson": "A01"}, "B01x2").piles(10, hand="point_blank").aliens_act()
    assert not rig.do("play point blank").aliens()


@rule("GD-37")
def test_one_who_is_down_does_nothing_but_still_sees():
    rig = Rig({"hudson": "A01 pulse_rifle", "frost": "L12"}, "L06")
    rig.set_status("hudson", Status.DOWN)
    rig["hudson"].dial = 2
    rig.new_round()
    assert rig.lines("activates") == ["Frost activates."] and rig["hudson"].dial == 6
    rig = Rig({"hudson": "N07", "frost": "A01"})
    rig.set_status("hudson", Status.DOWN)
    assert rig.draw_tracker("drone", "C", 1).aliens().keys() == {"X06"}


@rule("GD-38")
def test_a_lost_hero_gives_way_to_a_grunt_until_there_is_none():
    squad = {"hudson": "A01 pulse_rifle", "frost": "L01", "gorman": "L02", "newt": "L03"}
    rig = Rig(squad, "B01", heroes=1).piles(10, hand="steady")
    rig["frost"].dial = 2
    rig.rolls(10).aliens_act().do("hold fire", "play no card")
    assert sorted(rig.names_of(rig.public.discarded)) == ["pulse_rifle", "steady"]
    assert rig.offers("promote") == {"Frost", "Gorman"}
    losses.promote(rig.position, rig["frost"], 0)
    assert rig.public.hero_of(0) is rig["frost"] and rig["frost"].dial == 2
    rig = Rig({"hudson": "A01", "frost": "L12"}, "B01").rolls(10).aliens_act()
    assert rig.lines("Player 0 has nobody left") and rig.state.seat == 1


@rule("GD-46")
def test_a_facehugger_marks_and_does_not_kill():
    rig = Rig({"hudson": "A01"}, "B01f").rolls(10).aliens_act()
    assert rig["hudson"].is_standing() and rig["hudson"].marked and not rig.public.figures
