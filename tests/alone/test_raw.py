"""The `raw` observation, and the evidence that it holds in place of the Hero's beliefs."""

import numpy as np
from alone_rig import Rig


def raw(rig, piece, seat=0):
    """A piece as the whole numbers that were written."""
    observer = rig.game.observer("raw")
    values = observer.layout.read(observer.write(rig.state, seat), piece)
    return np.rint(values * observer.layout.piece(piece).high).astype(int).tolist()


def test_it_holds_no_beliefs_paths_or_odds():
    names = {piece.name for piece in Rig().game.observer("raw").layout.pieces}
    assert {"exits", "located", "clue_places"} <= names
    assert not names & {"mission", "steps_to", "doubt", "last_leg", "lurking", "fight_chance"}


def test_his_clues_come_newest_first_and_lie_where_he_had_them():
    rig = Rig(hand="static").do("locate Pods and Crew").do("move east")
    rig.do("locate Pods and Control", "play Static:", dice="M")
    assert raw(rig, "clue_places")[0][:3] == [[1, 6, 4], [1, 6, 3], [0, 0, 0]]
    assert raw(rig, "clue_distances")[0] == [1, 3, 0, 0]
    assert raw(rig, "clues_jammed") == [[1, 0, 0, 0], [0, 0, 0, 0], [1, 0, 0, 0]]


def test_a_noise_keeps_its_place_and_direction_as_it_ages():
    rig = Rig(hand="hazard").do("wait", "play Hazard face down", "spawn Spore", 47)
    way = rig.map.way_from_hero(47)
    rig.do("move east").do("wait")
    assert raw(rig, "noise_places")[:2] == [[1, 6, 3], [0, 0, 0]]
    assert raw(rig, "noise_ways")[0] == [int(one == way) for one in range(4)]
    assert raw(rig, "noise_ages")[0] == 3


def test_only_evil_is_told_which_creatures_he_has_yet_to_meet():
    rig = Rig()
    hidden, _ = rig.add("worm", 47), rig.add("spore", 9)
    assert np.flatnonzero(raw(rig, "unmet", seat=1)).tolist() == [hidden.token]
    assert not any(raw(rig, "unmet"))
