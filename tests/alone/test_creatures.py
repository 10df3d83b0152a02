import pytest
from alone_rig import Rig

rule = pytest.mark.rule


@rule("AL-25", "AL-27")
def test_a_spawn_keeps_its_distance_and_makes_a_noise():
    rig = Rig(hand="hazard").reveal(23).do("wait", "play Hazard face down", "spawn Worm", wait=True)
    assert 21 in rig.sectors() and not {20, 23} & rig.sectors()
    assert "A noise comes from the east." in rig.do(21).news()


@rule("AL-25")
def test_a_full_floor_takes_no_spawn_and_no_stair_and_tokens_run_out():
    rig = Rig(hand="hazard sprint")
    for kind in ("cultist", "cultist", "cultist", "spore"):
        rig.add(kind, 23)
    worm = rig.add("worm", 33)
    rig.do("wait", "play Hazard face down", wait=True)
    assert (
        rig.find("spawn Cultist") is None and min(rig.do("spawn Hybrid", wait=True).sectors()) >= 24
    )
    rig.do(47, "play Sprint", "move Worm", 9)
    assert worm.sector == 32


@rule("AL-26", "AL-27", "AL-28")
def test_a_creature_stops_at_the_hero_and_silence_makes_no_noise():
    rig = Rig(hand="jump_scare sprint silence")
    parasite = rig.add("parasite", 11)
    rig.do("wait", "play Sprint", "move Parasite", 8, dice="MM")
    assert parasite.sector == 9 and rig.tracks() == (12, 10) and "noise" not in rig.news()
    rig.do("wait", "play Silence", "first", "move Parasite", 11)
    assert parasite.sector == 11 and "noise comes" not in rig.news()
    assert rig.do("wait", "play Jump Scare", "move Parasite", 9, dice="MM").tracks() == (12, 6)


def test_opportunity_buffs_last_through_the_next_turn_and_rerolls_do_not():
    rig = Rig(hand="it_will_not_let_go", missions="lab crew control").endanger(9)
    rig.add("worm", 11)
    rig.do("wait", "play It Will", "move Worm", 9, dice="MMMHMM")
    assert rig.tracks() == (11, 10) and rig.dice_rolled() == [3]
    assert rig.do("move west", dice="M" * 5).tracks() == (11, 10)
    assert "attack (miss, miss, miss, miss, miss: 0" in rig.news()
