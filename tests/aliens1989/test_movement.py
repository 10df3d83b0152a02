"""The turn, and how Marines and Aliens move."""

import pytest
from aliens_rig import DEAD, DOWN, WOUNDED, Rig, load, played, turns

from xenogym.envs.aliens1989.model.actions import ELSEWHERE
from xenogym.envs.aliens1989.model.components import Hold
from xenogym.envs.aliens1989.rules.secrets import Phase

rule = pytest.mark.rule


@rule("A89-01")
def test_aliens_move_appear_and_attack_before_the_marines_act_in_order():
    rig = Rig({"hicks": "C03", "frost": "N12", "apone": "N01"}, "F03", drops=(1, 1))
    rig.rolls(8, 0, 6).aliens_move()
    assert rig.log()[-5:-3] == ["An Alien leaps on Hicks, on C03.", "An Alien appears on E11."]
    assert rig.log()[-2:] == ["The Alien attacks Hicks: rolls 6.", "Hicks is in combat."]
    assert [rig.actor(), rig.do("end").actor(), rig.do("end").actor()] == [
        "hicks",
        "frost",
        "apone",
    ]


@rule("A89-01")
def test_the_order_and_the_starts_can_be_set_or_chosen():
    assert load(order="Hicks, apone").new_state(0).position.public.order[:2] == (1, 0)
    state = load(setup="choose").new_state(0)
    assert state.describe(state.legal_actions()[-1]) == "Hicks goes next"
    while state.position.public.turn == 0:
        state.apply(max(set(state.legal_actions()) - {ELSEWHERE}))
    assert state.position.public.order[0] == 1 and "Vasquez starts on W08." in state.events(0)


@rule("A89-02")
@pytest.mark.parametrize(("name", "actions"), [("hicks", 3), ("frost", 2)])
def test_a_marine_has_his_cards_actions_even_wounded_and_saves_none(name, actions):
    rig = Rig({name: "N03"}).hurt(name, WOUNDED).marines_act().do("end")
    turn = rig.position.public.turn
    rig.do(*["M03", "L03", "K03"][: actions - 1])
    assert rig.position.public.turn == turn
    assert rig.do("step north to").position.public.turn == turn + 1


@rule("A89-03")
def test_a_diagonal_is_open_between_pillars_but_not_between_walls():
    assert Rig({"hicks": "A09"}).marines_act().steps() == {"A08", "B08", "B10"}
    assert "E10" not in Rig({"hicks": "D09"}).marines_act().steps()
    assert len(Rig({"hicks": "F04"}).marines_act().steps()) == 8


@rule("A89-04")
def test_a_marine_passes_through_another_only_if_he_can_step_off_again():
    def rig():
        return Rig({"frost": "F04", "crowe": "G04"}, "E04").marines_act()

    assert "E04" not in rig().steps()
    assert all(name.startswith("step") for name in rig().do("G04").names())
    assert "G04" not in rig().do("F03").steps()


@rule("A89-05")
def test_an_alien_goes_four_squares_towards_the_nearest_marine_who_is_up_and_free():
    rig = Rig({"hicks": "N03", "frost": "C03", "crowe": "D04", "apone": "A12"}, "F03")
    rig.hurt("frost", DOWN).held("crowe", Hold.IN_COMBAT).rolls(7).aliens_move()
    (moved,) = rig.aliens() - {"D04"}
    assert moved[0] == "J"


@rule("A89-05")
def test_the_closest_alien_attacks_and_the_other_closes_in():
    rig = Rig({"hicks": "E03"}, "I03 G03").rolls(6).aliens_move()
    assert "An Alien moves from G03 to E03." in rig.log()
    (other,) = rig.aliens() - {"E03"}
    assert rig.position.public.grid().range(rig.square(other), rig.square("E03")) == 1


@rule("A89-05")
def test_ties_between_targets_are_random():
    rigs = [Rig({"hicks": "E03", "apone": "I03"}, "G03", seed=seed) for seed in range(40)]
    attacked = [rig.rolls(6).aliens_move().aliens().pop() for rig in rigs]
    assert 10 < attacked.count("E03") < 30 and set(attacked) == {"E03", "I03"}


def drop(rig, *rolls):
    rig.position.secrets.arrivals = ("row",)
    return rig.rolls(*rolls).begin(Phase.ALIENS_APPEAR)


@rule("A89-06")
def test_a_new_alien_moves_one_square_and_attacks_at_once():
    assert drop(Rig({"hicks": "G03"}), 3, 1, 6)["hicks"].hold is Hold.IN_COMBAT
    assert drop(Rig({"hicks": "F03"}), 3, 1, 6)["hicks"].hold is Hold.IN_COMBAT
    assert drop(Rig({"hicks": "H03"}), 3, 1).aliens().pop()[0] == "G"


@rule("A89-06")
def test_dropped_on_another_piece_it_only_shifts():
    rig = drop(Rig({"hicks": "H03"}, "F03"), 3, 1)
    (new,) = rig.aliens() - {"F03"}
    assert rig.position.public.grid().range(rig.square(new), rig.square("F03")) == 1
    assert rig["hicks"].hold is Hold.FREE


@rule("A89-11")
def test_a_stunned_alien_misses_one_turn():
    rig = Rig({"hicks": "E03"}, "G03")
    rig.position.aliens[0].stunned = True
    assert rig.aliens_move().aliens() == {"G03"}
    assert rig.rolls(6).do("end").aliens() == {"E03"}


@rule("A89-18")
def test_the_incapacitated_are_picked_up_handed_over_and_carried_out():
    rig = Rig({"hicks": "D02", "apone": "B02", "frost": "C02"}).hurt("frost", DOWN).marines_act()
    rig.do("C02", "B02", "hand over", "B03")
    assert (rig["hicks"].carrying, rig.where("frost")) == (-1, "B02")
    assert rig.do("A02")["frost"].escaped


@rule("A89-18")
def test_a_grabbed_carrier_drops_the_body_and_newt_carries_nobody():
    rig = Rig({"hicks": "D03", "apone": "N12", "frost": "E03"}, "I03").hurt("frost", DOWN)
    rig.marines_act().do("E03", "end").rolls(4).do("end")
    assert rig["hicks"].hold is Hold.GRABBED and rig["frost"].is_lying()
    newt = Rig({"newt": "H07", "hudson": "I07"}, scenario="operations").hurt("hudson", DOWN)
    assert newt.marines_act().do("I07")["hudson"].is_lying()


@rule("A89-21")
def test_no_more_than_21_aliens_and_a_duct_drop_recalls_the_farthest():
    crowd = " ".join(f"{column}0{row}" for column in "ABCDEFG" for row in "568")
    assert len(drop(Rig({"hicks": "N01"}, crowd), 3, 1).aliens()) == 21
    rig = Rig({"hicks": "X04"}, crowd.replace("A05", "A01"), "operations")
    rig.position.secrets.arrivals = ("duct_grey",)
    rig.rolls(1).begin(Phase.ALIENS_APPEAR)
    assert len(rig.aliens()) == 21 and "A01" not in rig.aliens()


@rule("A89-21")
def test_play_ends_when_no_marine_on_the_map_is_active():
    rig = Rig({"hicks": "B01", "frost": "N12"}).hurt("frost", DOWN).marines_act().do("A01")
    assert rig.state.over and rig["frost"].health is DEAD


@rule("A89-24")
def test_nobody_walks_into_the_stairwell_but_shots_cross_it():
    rig = Rig({"hicks": "G09"}, "K09").marines_act()
    assert not {"H08", "H09", "H10"} & rig.steps()
    assert any(name.startswith("fire at K09") for name in rig.names())
    assert Rig({"hicks": "G09"}, "K09").aliens_move()["hicks"].hold is Hold.FREE


@rule("A89-24")
def test_an_alien_pushed_into_the_stairwell_climbs_out():
    rig = Rig({"hicks": "F08"}, "G09").marines_act().rolls(0).do("melee G09", "H09", "end")
    assert rig.aliens() == {"H09"}
    assert rig.rolls(6).do("end").aliens() == {"F08"}
    assert Rig({"hicks": "A01"}, "I09").aliens_move().aliens().pop()[0] in "EFG"


def test_the_last_turn_is_a_loss_whoever_has_escaped():
    rig = Rig({"hicks": "N01"})
    for marine in rig.position.marines[2:]:
        marine.escaped = True
    state = rig.marines_act().wait_until(999).state
    assert (state.result().cause, state.result().rounds, state.returns()) == (
        "out_of_time",
        150,
        [-1],
    )


@rule("A89-23")
def test_four_aliens_appear_on_turn_one_and_then_two():
    log = turns(played(until=6))
    assert [sum("appears" in line for line in turn) for turn in log[:6]] == [0, 4, 2, 2, 2, 2]
