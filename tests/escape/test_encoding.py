"""The named columns and planes of the observation and the action features."""

import pytest
from escape_rig import ALIEN, Rig, load

from xenogym.envs.escape.model.components import Character, Item, SectorCard
from xenogym.testing.blind_spots import what_is_shown_is_observed


def named(layout, values, name):
    """The columns of a piece of one row that are not zero."""
    columns = layout.piece(name).columns
    return {column for column in columns if layout.read(values, f"{name}.{column}").any()}


def test_the_columns_of_the_context_hold_what_their_names_say():
    rig = Rig().put("C02").give(0, Item.SEDATIVES, Item.DEFENCE).stack(SectorCard.ANY_NOISE)
    layout, seen = rig.game.layout, rig.do("C01", "pass").state.observe(0)
    assert named(layout, seen, "hand") == {"sedatives", "defence"}
    assert named(layout, seen, "phase") == {"noise"}
    assert named(layout, seen, "card") == {"any_noise"}
    assert named(layout, seen, "scenario") == {"feeding"}


def test_each_other_seat_has_a_row_in_turn_order():
    rig = Rig().do("A02").finish_turn().do("A03", "attack A03")
    layout, seen = rig.game.layout, rig.state.observe(3)
    assert layout.read(seen, "status.has_turn").tolist() == [0, 1, 0]
    assert layout.read(seen, "last_turn.no_draw").tolist() == [1, 0, 0]
    assert layout.read(seen, "last_turn.attacked").tolist() == [0, 1, 0]
    assert layout.read(seen, "terrain.alien_start").argmax() == rig.sector("A04")


@pytest.mark.parametrize("players", [2, 5])
def test_the_pieces_about_other_seats_keep_their_rows_however_few_play(players):
    layout = load(players=players).layout
    shapes = [layout.piece(name).shape for name in ("status", "shown_character", "last_turn")]
    assert shapes == [(players - 1, 5), (players - 1, 9), (players - 1, 4)]


def test_each_button_has_the_column_of_its_name():
    rig = Rig().give(0, Item.SEDATIVES, Item.SEDATIVES, Item.TELEPORT, Item.DEFENCE)
    rows = rig.put("B01").do("A02", "pass", "pass").state.action_features()
    assert [named(rig.game.features, row, "button") for row in rows] == [
        {"teleport"},
        {"discard_sedatives"},
        {"discard_teleport"},
        {"discard_defence"},
    ]


def newest(rig, seat, name):
    return rig.game.layout.at_version(1).read(rig.state.observe(seat, 1), name).tolist()


def test_the_pilot_is_told_the_uses_left_of_a_teleport():
    rig = Rig([Character.PILOT, ALIEN], "by_the_book").put("C02").give(0, Item.TELEPORT)
    assert newest(rig, 0, "teleports") == [3 / 4] and newest(rig, 0, "shown") == [0, 0]
    rig.do("use Teleport")
    assert newest(rig, 0, "teleports") == [2 / 4] and newest(rig, 0, "shown") == [1, 1]
    assert "teleports 2" in rig.state.board_text(0)


def test_a_spotlight_is_aimed_knowing_whether_the_move_is_still_to_come():
    def aiming(*moves):
        rig = Rig().give(0, Item.SPOTLIGHT, Item.ATTACK).do(*moves, "use Spotlight")
        return newest(rig, 0, "this_turn")

    assert aiming() == [0, 0, 1] and aiming("A02") == [1, 0, 1]
    assert aiming("A02", "attack A02", "pass") == [1, 1, 1]


def test_an_alien_is_told_what_its_prey_holds_and_who_plays_after_it():
    rig = Rig("HA").give(0, Item.DEFENCE, Item.SEDATIVES).do("A02").finish_turn()
    assert newest(rig, 1, "human_items") == pytest.approx([2 / 4], abs=0.01)
    assert newest(rig, 1, "humans_after_you") == [0]
    assert newest(Rig("AH"), 0, "humans_after_you") == [1]
    items = rig.game.features.at_version(1).read(rig.state.action_features(1), "human_items")
    by_name = dict(zip(rig.names(), items[:, 0].tolist()))
    assert by_name["move to A02"] == pytest.approx(2 / 4, abs=0.01) and by_name["move to A03"] == 0


def test_the_board_text_counts_the_decks_and_names_the_dead():
    rig = Rig().put("C02", None, "B03").give(0, Item.SEDATIVES).do("C01", "use Sedatives")
    rig.finish_turn().stack(SectorCard.SILENCE).do("B04").finish_turn().strike(3, "B03")
    text = rig.state.board_text(0)
    assert "Sector cards left: 8; Silences since the shuffle: 1" in text
    assert "Item cards left: 11; seen discarded: 1 Sedatives" in text
    assert "player_2: dead, was the Pilot" in text


@pytest.mark.parametrize("scenario", ["by_the_book", "infected"])
def test_what_is_shown_is_observed_with_all_eight_characters(scenario):
    what_is_shown_is_observed(load(scenario, players=6, combined=True, item_limit=1, rounds=12), 0)
