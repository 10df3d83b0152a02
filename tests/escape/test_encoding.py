"""The named columns and planes of the observation and the action features."""

import pytest
from escape_rig import Rig, load

from xenogym.envs.escape.model.components import Item, SectorCard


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
    rows = rig.do("A02", "pass", "pass").state.action_features()
    assert [named(rig.game.features, row, "button") for row in rows] == [
        {"teleport"},
        {"discard_sedatives"},
        {"discard_teleport"},
        {"discard_defence"},
    ]
