"""The endurance deck, events and gear."""

import pytest
from glorious_rig import Rig

from xenogym.envs.glorious_day.model.components import DEFENCE, Status
from xenogym.envs.glorious_day.rules import effects, endurance
from xenogym.envs.glorious_day.rules.marines.gear import stat

rule = pytest.mark.rule


@rule("GD-05", "GD-08")
def test_drawing_the_last_card_loses_at_once():
    rig = Rig({"hudson": "A01"}).piles(deck=1).activate("hudson")
    assert "draw 2 and rest" not in rig.choices()
    assert rig.do("draw 1").state.result().cause == "worn_out"


@rule("GD-06")
def test_cards_put_under_come_back_shuffled_after_the_others():
    orders = set()
    for seed in range(12):
        rig = Rig({"hudson": "A01"}, seed=seed).piles(deck=1, top="duck")
        secrets = rig.secrets
        for name in ("steady", "medkit"):
            secrets.put_under(rig.card(name), rig.state.rng)
        orders.add(tuple(rig.names_of([secrets.take_top(rig.state.rng) for _ in range(3)])))
    assert orders == {("duck", "steady", "medkit"), ("duck", "medkit", "steady")}


@rule("GD-07")
@pytest.mark.parametrize(("before", "after"), [((10, 0), (7, 3, 0)), ((1, 5), (0, 4, 2))])
def test_vector_3_a_smartgun_exhausts_three(before, after):
    rig = Rig({"hudson": "A01 smartgun"}, "A05").piles(*before, top="despair")
    assert rig.activate("hudson").rolls(10, 10).do("fire").sizes() == after
    assert not rig.lines("Hazard")


@rule("GD-07")
def test_a_cost_that_would_lose_the_game_cannot_be_paid():
    rig = Rig({"hudson": "A01 smartgun"}, "A05")
    assert not rig.piles(exhaust=3).activate("hudson").offers("fire")
    rig["hudson"].activated = False
    assert rig.piles(exhaust=4).activate("hudson").offers("fire")


@rule("GD-08", "GD-28")
def test_vector_4_a_hero_recycles_from_hand_and_exhaust():
    rig = Rig({"hudson": "A01"}).piles(10, 5, hand="duck steady").activate("hudson")
    rig.do("rest", "recycle duck", "recycle the rest")
    assert rig.sizes() == (13, 3, 0) and rig.names_of(rig.secrets.hands[0]) == ["steady"]


@rule("GD-28")
def test_a_grunt_only_recycles_and_newt_recycles_more():
    rig = Rig({"hudson": "A01", "frost": "B01", "newt": "C01"}, heroes=1).piles(5, 9, hand="duck")
    assert not rig.activate("frost").offers("draw")
    assert rig.do("rest").sizes() == (8, 6, 0)
    assert rig.activate("newt").do("rest").sizes() == (12, 2, 0)


@rule("GD-09", "GD-18")
@pytest.mark.parametrize(("top", "dial"), [("pistol", 8), ("duck", 7)])
def test_vector_2_vasquez_reveals_a_card(top, dial):
    rig = Rig({"vasquez": "A01"}).piles(10, top=top).activate("vasquez")
    assert rig["vasquez"].dial == dial and rig.names_of(rig.secrets.below.cards()) == [top]
    assert rig.sizes() == (10, 0, 0)


@rule("GD-09")
def test_with_no_deck_a_reveal_turns_the_exhaust_pile():
    rig = Rig({"vasquez": "A01"}).piles(exhaust=2)
    rig.secrets.exhausted.put_on_top(rig.card("pistol"))
    assert rig.activate("vasquez")["vasquez"].dial == 8
    assert rig.names_of(rig.secrets.exhausted.cards())[0] == "pistol" and rig.sizes() == (0, 3, 0)


@rule("GD-10")
def test_vector_5_discards_come_from_the_deck_then_hands_then_exhaust():
    rig = Rig({"hudson": "A01"}).piles(10)
    effects.discard(rig.position, 1, None)
    assert rig.sizes() == (9, 0, 1)
    effects.discard(rig.piles(1, 5, top="steady", hand="duck").position, 3, None)
    assert rig.names_of(rig.public.discarded) == ["steady", "duck", "weld_shut"]


@rule("GD-11")
def test_a_hazard_strikes_when_drawn_revealed_or_discarded_but_not_for_the_tracker():
    rig = Rig({"hudson": "A01"}).piles(10, top="jam duck").activate("hudson").do("draw 2")
    assert rig["hudson"].dial == 3 and rig.names_of(rig.secrets.exhausted.cards()) == ["jam"]
    assert rig.names_of(rig.secrets.hands[0]) == ["duck"]
    rig = Rig({"vasquez": "A01"}).piles(10, top="despair panic").activate("vasquez")
    assert rig.sizes() == (8, 0, 2) and stat(rig.variant, rig["vasquez"], DEFENCE) == 4
    rig = Rig({"hudson": "A01"}).piles(10, top="spill").draw_tracker("drone", "N", 1, "reveal")
    assert rig.sizes() == (10, 0, 0) and len(rig.public.figures) == 1


@rule("GD-12")
def test_free_events_cost_no_action_and_all_events_end_up_exhausted():
    rig = Rig({"hudson": "A01"}).piles(10, hand="steady pep_talk double_time").activate("hudson")
    rig.do("play steady", "play pep talk")
    assert (rig["hudson"].dial, rig.public.turn.actions, rig.sizes()) == (10, 1, (7, 5, 0))
    rig.do("rest", "recycle the rest")
    assert not rig.offers("move") and rig.do("play double time").offers("move")
    assert not rig.offers("aim")


@rule("GD-12")
def test_the_other_events_and_the_medkit():
    squad = {"hudson": "C01 pulse_rifle medkit", "frost": "D01"}
    rig = Rig(squad, "C08").piles(10, 4, hand="second_wind scavenge open_up weld_shut")
    rig.set_status("frost", Status.DOWN)
    endurance.to_discards(rig.position, rig.card("helmet"))
    assert "play weld shut" not in rig.activate("hudson").choices()  # there is nothing to seal
    rig.do("play second wind", "play scavenge", "use gear")
    assert rig.sizes() == (14, 4, 0) and rig["frost"].is_standing()
    assert not rig.offers("fire") and rig.do("play open up").offers("fire")
    rig = Rig({"hudson": "O01"}).piles(10, hand="weld_shut").activate("hudson").do("play weld")
    assert rig.public.is_barricaded(rig.door("O01", "P01"))


@rule("GD-20")
def test_a_hero_equips_those_within_two_squares_before_acting():
    squad = {"hudson": "A01 pistol", "frost": "C03", "gorman": "D01"}
    rig = Rig(squad, heroes=1).piles(10, hand="armour helmet").activate("hudson").do("equip armour")
    assert rig.offers("give") == {"Hudson", "Frost"}
    rig.do("give it to Frost", "unequip pistol")
    assert rig.names_of(rig["frost"].gear) == ["armour"] and rig.sizes() == (8, 2, 0)
    assert sorted(rig.names_of(rig.secrets.hands[0])) == ["helmet", "pistol"]
    assert not rig.do("aim").offers("equip")
    assert not rig.activate("frost").offers("equip")  # a grunt
