"""The Alien phase, the exact odds, and the hive."""

from fractions import Fraction
from itertools import product

import pytest
from glorious_rig import Rig, load, played, square

import xenogym
from xenogym.envs.glorious_day.model.components import MOST_FIGURES, Status
from xenogym.envs.glorious_day.rules import arrivals, losses

rule = pytest.mark.rule
D10 = range(1, 11)


@rule("GD-30")
def test_the_fallen_are_captured_with_the_smallest_stack_or_stand_up():
    rig = Rig({"hicks": "L01", "hudson": "A01", "frost": "Q09"}, "B01x2 B02x3")
    rig["hudson"].status = rig["frost"].status = Status.DOWN
    rig.aliens_act()
    assert rig.log()[:2] == ["Hudson is captured on A01.", "Frost stands up."]
    assert list(rig.aliens().values()) == [3]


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


@rule("GD-34")
def test_ties_go_to_the_best_defended_and_to_straight_steps():
    rig = Rig({"gorman": "A02", "hudson": "C02"}, "B01").rolls(5).aliens_act()
    assert rig.lines("attacks") == ["The Alien on B01 attacks Hudson."]
    assert Rig({"hudson": "A05"}, "D05").rolls(5).aliens_act().aliens() == {"B05": 1}


@rule("GD-35", "GD-36")
def test_vector_14_defensive_fire_then_a_counterattack():
    rig = Rig({"hudson": "A01 pulse_rifle"}, "A05x3").rolls(3, 4, 9, 2).aliens_act().do("fire")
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


@rule("GD-24")
def test_a_full_burst_from_6_averages_1_064_hits():
    mean, going = Fraction(0), Fraction(1)
    for earlier in range(8):
        hitting = 0
        for roll in D10:
            rig = Rig({"hudson": "A01 pulse_rifle"}, "A09x9").activate("hudson")
            rig.rolls(*[1] * earlier, roll, 10).do("fire")
            while "cease fire" in rig.choices():
                rig.do("fire")
            hitting += rig.play.kills > earlier
        going *= Fraction(hitting, 10)
        mean += going
    assert float(mean) == pytest.approx(1.064, abs=1e-3)


@rule("GD-12")
def test_one_card_may_be_played_against_an_attack():
    rig = Rig({"hudson": "A01", "frost": "L12"}, "B01x2").piles(10, hand="steady")
    rig.piles(10, hand="duck point_blank", seat=1).rolls(8).aliens_act()
    assert rig.choices() == ["play no card"]  # asked all the same, so that nobody learns the hand
    assert rig.do("play no card", "play duck")["hudson"].is_standing()
    rig = Rig({"hudson": "A01"}, "B01x2").piles(10, hand="point_blank").aliens_act()
    assert not rig.do("play point blank").aliens()


@rule("GD-37")
def test_one_who_is_down_does_nothing_but_still_sees():
    rig = Rig({"hudson": "A01 pulse_rifle", "frost": "L12"}, "L06")
    rig["hudson"].status, rig["hudson"].dial = Status.DOWN, 2
    rig.new_round()
    assert rig.lines("activates") == ["Frost activates."] and rig["hudson"].dial == 6
    rig = Rig({"hudson": "N07", "frost": "A01"})
    rig["hudson"].status = Status.DOWN
    assert rig.draw_tracker("drone", "C", 1).aliens().keys() == {"X06"}


@rule("GD-38")
def test_a_lost_hero_gives_way_to_a_grunt_until_there_is_none():
    squad = {"hudson": "A01 pulse_rifle", "frost": "L01", "gorman": "L02", "newt": "L03"}
    rig = Rig(squad, "B01", heroes=1).piles(10, hand="steady")
    rig["frost"].dial = 2
    rig.rolls(10).aliens_act().do("hold fire", "play no card")
    assert sorted(rig.names_of(rig.play.piles.discarded)) == ["pulse_rifle", "steady"]
    assert rig.offers("promote") == {"Frost", "Gorman"}
    losses.promote(rig.play, rig["frost"], 0)
    assert rig.play.hero_of(0) is rig["frost"] and rig["frost"].dial == 2
    rig = Rig({"hudson": "A01", "frost": "L12"}, "B01").rolls(10).aliens_act()
    assert rig.lines("Player 0 has nobody left") and rig.state.seat == 1


@rule("GD-39")
def test_each_board_rolls_once_for_all_its_blips():
    rig = Rig({"hudson": "Q09"}, "A06?1 A07?1 X07?1").rolls(2, 4).aliens_act()
    assert rig.blips() == {"C06", "C07", "T07"}


@rule("GD-40")
def test_vector_15_a_blip_that_is_spotted_moves_on_as_an_alien():
    rig = Rig({"hicks": "M03"}, "U03?3").rolls(6).aliens_act()
    assert rig.lines("spotted") == ["The blip on Q03 is spotted: 3."]
    assert rig.aliens() == {"O03": 3} and sorted(rig.play.pool) == rig.rules.blips


@rule("GD-41")
@pytest.mark.parametrize(("players", "cards"), list(enumerate([2, 4, 3, 4, 5, 6], start=1)))
def test_the_number_of_tracker_cards(players, cards):
    state = played("survive", until=lambda now: now.play.board.round == 2, players=players)
    assert sum(line.startswith("Motion tracker") for line in state.events(0)) == cards


@rule("GD-41")
def test_an_empty_tracker_deck_is_rebuilt_from_its_higher_levels():
    rig = Rig({"hudson": "M01", "frost": "N01"})
    rig.board.threat = 1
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
    assert rig.board.entries[4:] == (square("L03"),) and rig.aliens().keys() == {"L03"}


@rule("GD-42")
def test_surge_grow_breach_and_hugger():
    rig = Rig({"hudson": "Q09"}, "A06?1").draw_tracker("drone", "N", 1, "surge")
    assert rig.blips() == {"B06"}
    rig = Rig({"hudson": "P07"}).draw_tracker("active", "C", 2)
    assert rig.aliens()["X06"] == int(rig.lines("spotted")[0][-2]) + 1
    rig = Rig({"hudson": "M01"}).barricade("O01", "P01").barricade("R01", "S01")
    rig.draw_tracker("drone", "N", 2, "breach")
    assert rig.board.barricaded_doors == 1 << rig.door("R01", "S01")
    rig = Rig({"hudson": "A01"}).draw_tracker("drone", "N", 3, "hugger")
    assert sum(one.facehugger for one in rig.play.figures) == 1


@rule("GD-43")
def test_a_barricaded_entry_turns_half_the_blips_away():
    def entered(roll):
        rig = Rig({"hudson": "A01"})
        rig.board.barricaded_entries = (square("P09"),)
        rig.rolls(roll).draw_tracker("drone", "A", 1)
        return len(rig.blips()), len(rig.board.barricaded_entries)

    assert list(map(entered, range(1, 7))) == [(0, 1)] * 3 + [(1, 0)] * 3


@rule("GD-44")
def test_a_blip_that_cannot_be_placed_exhausts_a_card():
    rig = Rig({"hudson": "M01"})
    arrivals.bring_in(rig.play, square("L12"), 23)
    assert len(rig.blips()) == 21 and rig.sizes()[1] == 2
    rig = Rig({"hudson": "F06"})
    arrivals.bring_in(rig.play, square("L12"), MOST_FIGURES + 3)
    assert len(rig.play.figures) == MOST_FIGURES and rig.sizes()[1] == 3


@rule("GD-45")
def test_a_sentry_gun_kills_91_in_100_and_looks_only_ahead():
    def dies(rolls, to="move to D04"):
        rig = Rig({"hudson": "D05", "frost": "A12"}, scenario="survive").activate("hudson")
        return rig.rolls(*rolls).do(to)["hudson"].status is Status.DEAD

    assert sum(map(dies, product(D10, D10))) == 91
    assert not dies([1, 1], "move to H05")


@rule("GD-45")
def test_sentries_fire_at_every_step_keep_blips_secret_and_run_dry():
    rig = (
        Rig({"hudson": "Q09"}, "A01?5", scenario="survive").rolls(3, 9, 9, 8, 8, 9, 2).aliens_act()
    )
    assert not rig.play.figures and rig.board.ammunition == 6
    assert not rig.lines("spotted") and sorted(rig.play.pool) == rig.rules.blips
    rig = Rig({"hudson": "Q09"}, "A01?5", scenario="survive")
    rig.board.ammunition = 1
    assert len(rig.rolls(3, 9, 9).aliens_act().lines("sentry")) == 1 and rig.blips()


@rule("GD-46")
def test_a_facehugger_marks_and_does_not_kill():
    rig = Rig({"hudson": "A01"}, "B01f").rolls(10).aliens_act()
    assert rig["hudson"].is_standing() and rig["hudson"].marked and not rig.play.figures


def test_the_hive_spends_will_to_hold_to_choose_and_to_redirect():
    squad = {"hudson": "A01", "gorman": "A09"}
    rig = Rig(squad, "D03 L12", alien_control="hive").rolls(5).aliens_act()
    assert rig.board.will == 2 and rig.choices() == [
        *("follow instinct", "hold", "hunt Hudson", "hunt Gorman")
    ]
    assert rig.do("hunt Gorman").lines("attacks Gorman") and rig.board.will == 1
    rig = Rig({"hudson": "Q09"}, "A06?1", alien_control="hive").aliens_act().do("hold")
    assert rig.blips() == {"A06"}
    rig = Rig({"hudson": "M01"}, alien_control="hive")
    rig.board.will = 1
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


def test_only_the_hive_knows_blips_and_only_the_marines_know_hands():
    squad = {"hudson": "M01", "frost": "N01"}
    rig = Rig(squad, alien_control="hive", closed_hands=True).piles(10, top="duck")
    rig.draw_tracker("drone", "A", 1).activate("hudson").do("draw 1")
    told = [" ".join(rig.log(seat)) for seat in range(3)]
    assert ["draws duck" in text for text in told] == [True, False, False]
    assert ["A blip of" in text for text in told] == [False, False, True]
