"""Drawing, keeping and using items."""

import pytest
from escape_rig import Rig

from xenogym.envs.escape.model.components import Item, SectorCard

rule = pytest.mark.rule


def draws(rig, card=SectorCard.OWN_NOISE_ICON):
    """Seat 0 moves to C01, draws the card and announces the truth."""
    return rig.skip_to(0).put("C02").stack(card).do("C01", "pass", "C01")


@rule("ESC-15")
@pytest.mark.parametrize("cast", ["HAHA", "AHAH"])
def test_an_icon_gives_anyone_a_secret_item_after_the_announcement(cast):
    assert draws(Rig(cast), SectorCard.OWN_NOISE).hand(0) == []
    rig = draws(Rig(cast), SectorCard.ANY_NOISE_ICON)
    assert len(rig.hand(0)) == rig.status(0).items == 1
    assert rig.log(1)[-2:] == ["player_0 announces noise in C01.", "player_0 draws an item."]


@rule("ESC-15")
def test_an_empty_item_deck_is_rebuilt_from_the_discards_if_there_are_any():
    rig = Rig()
    rig.secrets.item_deck = []
    assert draws(rig).hand(0) == []
    rig.public.shown_discards = (Item.SPOTLIGHT,)
    rig.secrets.players[2].discards = (Item.DEFENCE,)
    assert {*draws(rig).hand(0), *rig.secrets.item_deck} == {Item.SPOTLIGHT, Item.DEFENCE}


@rule("ESC-16")
def test_a_fourth_item_must_be_used_or_discarded():
    def with_four():
        rig = Rig().give(0, Item.SEDATIVES, Item.SEDATIVES, Item.TELEPORT)
        rig.secrets.item_deck = [Item.DEFENCE]
        return draws(rig)

    expected = ["use Teleport", "discard Sedatives", "discard Teleport", "discard Defence"]
    assert with_four().names() == expected
    assert with_four().do("use Teleport").names() == ["end the turn"]
    rig = with_four().do("discard Sedatives")
    assert len(rig.hand(0)) == 3 and rig.state.seat == 1
    assert rig.log(1)[-1] == "player_0 discards an item."


@rule("ESC-17")
def test_only_humans_use_items():
    rig = Rig("AHAH").give(0, Item.TELEPORT, Item.SPOTLIGHT, Item.SEDATIVES).put("C02")
    assert all(name.startswith("move") for name in rig.names())
    assert rig.do("C01").names() == ["draw a sector card", "attack C01"]
    assert rig.stack(SectorCard.SILENCE).do("pass", "pass").names() == ["end the turn"]


@rule("ESC-17")
def test_a_human_uses_any_number_of_items_even_one_just_drawn():
    rig = Rig().give(0, Item.SPOTLIGHT)
    rig.secrets.item_deck = [Item.TELEPORT]
    draws(rig).do("use Spotlight", "F04", "use Teleport")
    assert rig.public.shown_discards == (Item.SPOTLIGHT, Item.TELEPORT)
    assert "player_0 uses Teleport." in rig.log(1)


@rule("ESC-18")
def test_adrenaline_is_spent_only_on_a_two_step_move_and_does_not_stack():
    def rig():
        return Rig().put("B01").give(0, Item.ADRENALINE, Item.ADRENALINE)

    assert "D01" in rig().sectors() and "E01" not in rig().sectors()
    assert len(rig().do("C01").hand(0)) == 2
    assert len(rig().do("D01").hand(0)) == 1


@rule("ESC-19")
def test_the_attack_item_works_after_the_move_or_at_the_end_but_once():
    def rig():
        return Rig().put("C02", "C01").give(0, Item.ATTACK, Item.ATTACK).stack(SectorCard.SILENCE)

    early = rig().do("C01", "attack C01", "pass")
    assert not early.status(1).aboard and len(early.secrets.sector_deck) == 9
    assert early.names() == ["end the turn"]
    late = rig().do("C01", "pass", "pass", "attack C01")
    assert not late.status(1).aboard and late.hand(0) == [Item.ATTACK]


@rule("ESC-20")
def test_sedatives_skip_the_card_on_a_dangerous_sector():
    assert Rig().put("C02").give(0, Item.SEDATIVES).do("C03").names() == ["keep quiet"]
    rig = Rig().put("C02").give(0, Item.SEDATIVES).do("C01", "use Sedatives").finish_turn()
    assert len(rig.secrets.sector_deck) == 25 and rig.hand(0) == []


@rule("ESC-21", "ESC-05")
def test_teleport_comes_before_or_after_the_move():
    assert "use Teleport" not in Rig().give(0, Item.TELEPORT).names()
    before = Rig().put("C02").give(0, Item.TELEPORT).do("use Teleport")
    assert before.sectors() == {"A02", "B01"}
    after = Rig().put("C02").give(0, Item.TELEPORT).stack(SectorCard.SILENCE).do("C01")
    assert "use Teleport" not in after.names()
    assert after.do("pass", "pass", "use Teleport", "end the turn").where(0) == "A01"


@rule("ESC-22")
def test_spotlight_shows_who_is_in_seven_sectors_but_not_their_roles():
    rig = Rig().put("B01", "A02", None, "C01").give(0, Item.SPOTLIGHT).do("use Spotlight")
    assert {"A01", "G04"} <= rig.sectors()
    assert rig.do("A01").log(3)[-4:] == [
        "player_0 lights up the human start (A01) and the sectors around it.",
        "player_0 is seen in B01.",
        "player_1 is seen in A02.",
        "player_2 is seen in the human start (A01).",
    ]


@rule("ESC-23")
@pytest.mark.parametrize("attacker", [1, 2])
def test_defence_saves_only_its_human_holder(attacker):
    rig = Rig().put("B03", "B04", "B04", "B03").give(0, Item.DEFENCE).give(3, Item.DEFENCE)
    rig.give(2, Item.ATTACK).strike(attacker, "B03")
    assert rig.status(0).aboard and rig.hand(0) == [] and not rig.status(3).aboard
    assert "player_0 survives in B03." in rig.log(1)


@rule("ESC-21")
def test_teleport_picks_any_of_several_starts(tmp_path):
    (tmp_path / "two.txt").write_text("H o o 1\nH x o A\n")
    rigs = [Rig(seed=seed, zone=tmp_path / "two.txt").put("C01") for seed in range(20)]
    assert {rig.give(0, Item.TELEPORT).do("use Teleport").where(0) for rig in rigs} == {
        "A01",
        "A02",
    }
