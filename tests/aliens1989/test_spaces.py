"""The sizes of the observation and of the shortlist."""

from aliens_rig import Rig, load


def test_the_default_game_keeps_its_shapes_and_the_expansion_only_adds_to_the_end():
    base, expanded = load(), load(ammo=True)
    assert (base.layout.size, base.num_actions, base.max_choices) == (4729, 128, 75)
    assert (expanded.new_state(0).observe(0)[:4729] == base.new_state(0).observe(0)).all()


def test_a_network_is_spared_only_the_farthest_shots_when_there_are_too_many_choices():
    rig = Rig({"ripley": "U17"}, "T15 V15 S16 W16 S18 W18 T19 V19", "rescue_newt", fires=True)
    legal, shortlist = rig.marines_act().state.legal_actions(), rig.state.shortlist()
    assert len(legal) > len(shortlist) == 75
    assert all(42 <= action < 66 for action in set(legal) - set(shortlist))
