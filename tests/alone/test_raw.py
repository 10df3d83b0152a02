"""The `raw` observation, and the evidence that it holds in place of the Hero's beliefs."""

import numpy as np
import pytest
from alone_rig import Rig, load

from xenogym.testing.play import positions


def raw(rig, piece, seat=0):
    """A piece as the whole numbers that were written."""
    observer = rig.game.observer("raw")
    values = observer.layout.read(observer.write(rig.state, seat), piece)
    return np.rint(values * observer.layout.piece(piece).high).astype(int).tolist()


def test_it_holds_no_beliefs_paths_or_odds():
    names = {piece.name for piece in Rig().game.observer("raw").layout.pieces}
    assert {"plan_exits", "plan_located", "clue_places"} <= names
    assert not names & {"mission", "steps_to", "doubt", "last_leg", "lurking", "fight_chance"}


@pytest.mark.parametrize("options", [{}, {"memory": "book"}, {"lights_on": True}])
@pytest.mark.parametrize("player", ["random", "scripted"])
def test_its_plans_hold_all_that_the_wide_maps_do(options, player):
    game = load(**options)
    plans, wide = game.observer("raw"), game.observer("flat", 1)
    names = [piece.name for piece in game.board.at_version(1).pieces if len(piece.shape) > 1]
    names.remove("mission")
    for moment, state in enumerate(positions(game, 1, player)):
        # `raw` is written at every decision, so that what it keeps between them is tried too.
        for seat in (0, 1):
            values = plans.write(state, seat)
            if moment % 5 == 0:
                whole = wide.write(state.clone(), seat)
                small = {name: plans.layout.read(values, f"plan_{name}") for name in names}
                _check_same_maps(small, {name: wide.layout.read(whole, name) for name in names})


def _check_same_maps(plans, wide):
    """Laid so that the Hero is at the same place in both, they differ only by an empty margin."""
    shift = np.argwhere(wide["hero"]).sum(axis=0) - np.argwhere(plans["hero"]).sum(axis=0)
    for name, plan in plans.items():
        padded = np.zeros_like(wide[name])
        padded[..., :6, :4] = plan
        assert np.array_equal(np.roll(padded, shift, (-3, -2, -1)), wide[name]), name


def test_his_plans_do_not_tell_him_where_in_the_station_he_is():
    for sector in (9, 14, 33):
        rig = Rig(hero=sector)
        assert np.argwhere(raw(rig, "plan_hero")).tolist() == [[0, 0, 0]]
        assert np.flatnonzero(raw(rig, "plan_hero", seat=1)).tolist() == [sector]


def test_his_clues_come_newest_first_and_lie_where_he_had_them():
    rig = Rig(hand="static").do("locate Pods and Crew").do("move east")
    rig.do("locate Pods and Control", "play Static:", dice="M")
    assert raw(rig, "clue_places")[0][:3] == [[1, 1, 2], [1, 1, 1], [0, 0, 0]]
    assert raw(rig, "clue_distances")[0] == [1, 3, 0, 0]
    assert raw(rig, "clues_jammed") == [[1, 0, 0, 0], [0, 0, 0, 0], [1, 0, 0, 0]]


def test_a_noise_keeps_its_place_and_direction_as_it_ages():
    rig = Rig(hand="hazard").do("wait", "play Hazard face down", "spawn Spore", 47)
    way = rig.map.way_from_hero(47)
    rig.do("move east").do("wait")
    assert raw(rig, "noise_places")[:2] == [[1, 1, 1], [0, 0, 0]]
    assert raw(rig, "noise_ways")[0] == [int(one == way) for one in range(4)]
    assert raw(rig, "noise_ages")[0] == 3


def test_only_evil_is_told_which_creatures_he_has_yet_to_meet():
    rig = Rig()
    hidden, _ = rig.add("worm", 47), rig.add("spore", 9)
    assert np.flatnonzero(raw(rig, "unmet", seat=1)).tolist() == [hidden.token]
    assert not any(raw(rig, "unmet"))
