"""Who sees what."""

import pytest
from glorious_rig import Rig, load

from xenogym.envs.core.engine.sentinels import SPECTATOR
from xenogym.envs.glorious_day.rules.pieces import SECRET

rule = pytest.mark.rule


def test_only_the_hive_knows_blips_and_only_the_marines_know_hands():
    squad = {"hudson": "M01", "frost": "N01"}
    rig = Rig(squad, alien_control="hive", closed_hands=True).piles(10, top="duck")
    rig.draw_tracker("drone", "A", 1).activate("hudson").do("draw 1")
    told = [" ".join(rig.log(seat)) for seat in range(3)]
    assert ["draws duck" in text for text in told] == [True, False, False]
    assert ["A blip of" in text for text in told] == [False, False, True]


def test_a_blips_value_is_not_on_its_figure_until_it_is_shown():
    rig = Rig({"hicks": "F02"}, "P09?2", scenario="escape", alien_control="hive")
    [blip] = rig.public.figures
    sizes = [rig.state.knowledge(seat).size(blip) for seat in (1, SPECTATOR)]
    assert blip.size == rig.position.knowledge(0).size(blip) == SECRET and sizes == [2, 2]
    rig.activate("hicks").rolls(1).do("interact")
    assert blip.size == rig.state.knowledge(0).size(blip) == 2 and not rig.secrets.blip_values


@pytest.mark.parametrize(("closed", "seen"), [(False, [2, 2, 0]), (True, [0, 2, 0])])
def test_knowledge_holds_only_the_hands_that_its_seat_sees(closed, seen):
    rig = Rig({"hudson": "M01", "frost": "N01"}, alien_control="hive", closed_hands=closed)
    rig.piles(10, hand="duck steady", seat=1).activate("hudson")
    known = [rig.state.knowledge(seat) for seat in range(3)]
    assert [len(seat.hands[1]) for seat in known] == seen
    assert all(seat.piles.hands == [0, 2] for seat in known)


def test_resampling_redraws_blips_only_for_those_who_cannot_see_them():
    state = load(alien_control="hive").new_state(0)

    def worlds(seat):
        secrets = [state.resample(seat, seed).position.secrets for seed in range(8)]
        return {tuple(world.blip_values.items()) for world in secrets}

    assert len(worlds(0)) > 1
    assert worlds(3) == {tuple(state.position.secrets.blip_values.items())}


@rule("GD-09")
def test_resampling_leaves_a_revealed_card_under_the_deck():
    rig = Rig({"vasquez": "A01"}).piles(10, top="pistol duck").activate("vasquez")
    worlds = [rig.state.resample(0, seed).position.secrets for seed in range(12)]
    assert all(rig.names_of(world.below.cards()) == ["pistol"] for world in worlds)
    assert len({tuple(world.above.cards()) for world in worlds}) > 1
