import pytest
from alone_rig import Rig

from xenogym.envs.alone.model.geometry import members

rule = pytest.mark.rule


@rule("AL-11", "AL-12")
def test_bullet_time_buys_a_second_action_and_only_at_the_start_of_a_turn():
    rig = Rig().do("use bullet time").do("move east")
    assert rig.position.public.turn.number == 1 and rig.hero.adrenaline == 2
    assert rig.find("use bullet") is None
    assert rig.do("move east").position.public.turn.number == 2
    assert rig.idle(7).progress.round == 2 and rig.position.public.turn.number == 1


@rule("AL-12")
def test_one_adrenaline_and_one_free_item_a_turn_and_no_track_passes_twelve():
    rig = Rig().give("medkit").give("sedative")
    assert rig.find("recover") is None
    rig.hero.life = 10
    rig.settle().do("recover 1 life").do("use the Medkit")
    assert rig.tracks() == (12, 12) and rig.charges("medkit") == 1
    assert not rig.find("use") and not rig.find("recover")
    assert rig.do("wait").find("use the Sedative")
    medic = Rig(character="medic")
    medic.hero.self_control = 5
    assert medic.settle().do("recover 2 self-control").tracks() == (12, 7)


@rule("AL-13")
def test_evil_reacts_then_creatures_strike_then_he_acts_then_they_attack():
    rig = Rig(hand="loose_floor").reveal(10)
    rig.add("cultist", 9), rig.add("hybrid", 10), rig.add("cultist", 10)
    news = rig.do("move east", "play Loose Floor").news()
    steps = [
        "about to move",
        "Loose Floor",
        "opportunity",
        "moves east",
        "Cultist attacks",
        "Hybrid att",
    ]
    indices = [news.index(step) for step in steps]
    assert indices == sorted(indices)


@rule("AL-14")
def test_the_seven_actions():
    rig = Rig(hero=10)
    rig.add("spore", 10)
    verbs = {name.split()[0].strip(":") for name in rig.moves()} - {"use"}
    assert verbs == {"move", "explore", "locate", "search", "fight", "interact", "wait"}


@rule("AL-15", "AL-26")
def test_a_blocked_door_stops_one_creature_and_is_then_gone():
    for start, stop in ((8, 4), (5, 0)):
        rig = Rig(hero=4, hand="sprint")
        parasite = rig.add("parasite", start)
        assert rig.find("move east and block") is None
        rig.do("move north and block", "play Sprint", "move Parasite", 0)
        assert parasite.sector == stop and any(rig.map.blocks) == (stop == 0)
    rig = Rig(hero=4).do("move north and block")
    assert rig.find("explore south") is None and not any(rig.do("move south").map.blocks)


@rule("AL-16", "AL-28")
def test_exploring_reveals_two_sectors_clears_their_danger_and_costs_no_fear():
    rig = Rig().endanger(10, 11)
    rig.add("hybrid", 10)
    rig.do("explore east")
    assert rig.revealed() == {9, 10, 11} and not rig.map.danger and rig.tracks() == (12, 12)
    assert rig.do("move east", dice="MM").tracks() == (12, 12)
    assert Rig(hero=6).do("explore east").revealed() == {6, 7}
    assert Rig(missions="vent crew control").do("explore east").revealed() == {9, 10}


@rule("AL-17")
def test_locate_gives_two_distances_and_jamming_shifts_them():
    rig = Rig(hero=12).do("locate Pods and Control")
    assert "The Pods room is 5 away. The Control room is 3 away." in rig.news()
    jammed = Rig(hero=12, missions="control crew pods").do("locate Control and Pods", dice="MP")
    assert "is about 2 away. The Pods room is about 6 away." in jammed.news()


@rule("AL-18")
def test_a_search_finds_more_in_a_room_and_leaves_danger():
    for sector, found in ((9, 1), (16, 2)):
        rig = Rig(hero=sector).do("search")
        assert len(rig.hero.items) == found and members(rig.map.danger) == [sector]
        assert rig.find("search") is None
