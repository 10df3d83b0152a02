"""The history that the raw observation gives in place of the beliefs."""

import numpy as np
import pytest
from escape_rig import Rig, load

import xenogym
from xenogym.envs.escape.model.components import Item, SectorCard
from xenogym.testing.play import positions


def counts(rig, seat, name):
    """A piece of `raw` as the whole numbers that were written."""
    observer = rig.game.observer("raw")
    values = observer.layout.read(observer.write(rig.state, seat), name)
    return np.rint(values * observer.layout.piece(name).high).astype(int)


def turn(rig, round_number, seat):
    """What seat 3 is told of one turn: the flags that are set, and each place by its label."""
    piece = rig.game.evidence.piece("turns")
    told = dict(zip(piece.columns, counts(rig, 3, "turns")[round_number, seat].tolist()))
    return {
        name.removesuffix("_column"): (
            label(rig, value, told[name.replace("column", "row")]) if "column" in name else True
        )
        for name, value in told.items()
        if value and not name.endswith("_row")
    }


def label(rig, column, row):
    return rig.zone.label(rig.zone.sector((column - 1, row - 1))) if column else None


def test_every_noise_attack_and_shown_card_stays_under_its_round_and_seat():
    rig = Rig().do("A02").finish_turn().stack(SectorCard.ANY_NOISE)
    rig.do("B03", "pass", "F04").finish_turn()
    rig.give(2, Item.SPOTLIGHT).do("use Spotlight", "B04", "B01").finish_turn()
    rig.do("A02", "attack A02").finish_turn()
    rig.stack(SectorCard.SILENCE).do("B04").finish_turn()
    assert turn(rig, 1, 0) == {"no_draw": True, "seen": "A02", "killed": True}
    assert turn(rig, 1, 1) == {"noise": "F04", "seen": "B03"}
    assert turn(rig, 1, 2) == {"used_spotlight": True, "spotlight": "B04", "no_draw": True}
    assert turn(rig, 1, 3) == {"attack": "A02"}
    assert turn(rig, 2, 1) == {"silence": True}
    assert counts(rig, 1, "shown_role").tolist() == [[1, 0], [0, 0], [1, 0], [0, 1]]


def test_a_seat_remembers_its_own_path_and_cards_by_round():
    rig = Rig("HA").give(0, Item.TELEPORT).do("A02").finish_turn()
    rig.stack(SectorCard.ANY_NOISE).do("B03", "pass", "F04").finish_turn()
    rig.do("use Teleport", "B01").finish_turn()
    paths = [
        [label(rig, *place) for place in counts(rig, seat, "path")[:4].tolist()] for seat in (0, 1)
    ]
    assert paths == [["A01", "A02", "B01", None], ["A04", "B03", None, None]]
    assert np.argwhere(counts(rig, 1, "cards_drawn")).tolist() == [[1, 1]]
    assert not counts(rig, 0, "cards_drawn").any()
    assert counts(rig, 1, "seat").tolist() == [0, 1]


@pytest.mark.parametrize("scenario", xenogym.scenarios("escape"))
def test_a_history_that_is_kept_all_game_agrees_with_a_fresh_one_and_needs_no_beliefs(scenario):
    game = load(scenario, rounds=8)
    kept, fresh = game.observer("raw"), game.observer("raw")
    for seed in range(3):
        for moment, state in enumerate(positions(game, seed)):
            twin = state.clone()
            assert (kept.write(state, moment % 4) == fresh.write(twin, moment % 4)).all()
            assert twin.analysis(moment % 4)._beliefs is None
