import pytest
from alone_rig import Rig

from xenogym.envs.alone.analysis import odds
from xenogym.envs.alone.model import components as printed
from xenogym.envs.alone.model.geometry import members

rule = pytest.mark.rule


@rule("AL-11", "AL-12")
def test_bullet_time_buys_a_second_action_and_only_at_the_start_of_a_turn():
    rig = Rig().do("use bullet time").do("move east")
    assert rig.play.turn.number == 1 and rig.hero.adrenaline == 2
    assert rig.find("use bullet") is None
    assert rig.do("move east").play.turn.number == 2
    assert rig.idle(7).progress.round == 2 and rig.play.turn.number == 1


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
    places = [news.index(step) for step in steps]
    assert places == sorted(places)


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
        assert parasite.sector == stop and any(rig.world.blocks) == (stop == 0)
    rig = Rig(hero=4).do("move north and block")
    assert rig.find("explore south") is None and not any(rig.do("move south").world.blocks)


@rule("AL-16", "AL-28")
def test_exploring_reveals_two_sectors_clears_their_danger_and_costs_no_fear():
    rig = Rig().endanger(10, 11)
    rig.add("hybrid", 10)
    rig.do("explore east")
    assert rig.revealed() == {9, 10, 11} and not rig.world.danger and rig.tracks() == (12, 12)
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
        assert len(rig.hero.items) == found and members(rig.world.danger) == [sector]
        assert rig.find("search") is None


@rule("AL-19")
def test_an_upgrade_turns_one_item_into_charges_for_another_of_its_material():
    for character, charges in (("engineer", 7), ("pilot", 6)):
        rig = Rig(character=character).give("medkit").give("tracer_ammo", 4).give("wrench")
        rig.play.piles.items = [rig.item("mapper")]
        rig.do("search")
        assert list(rig.moves()) == [
            "dismantle the Tracer Ammo",
            "dismantle the Medkit",
            "dismantle nothing",
        ]
        rig.do("dismantle the Medkit", "improve the Tracer")
        assert (rig.charges("tracer_ammo"), rig.charges("medkit")) == (charges, 0)


@rule("AL-19")
def test_the_emptier_copy_is_used_and_then_discarded():
    rig = Rig().give("flare", 2).give("flare", 1).do("use the Flare")
    assert rig.hero.items == [(rig.item("flare"), 2)] and rig.hero.discards == [rig.item("flare")]
    assert rig.lit() == {8, 9, 10} == rig.revealed()


@rule("AL-20", "AL-32")
def test_wounds_last_and_partials_hit_in_the_light():
    rig = Rig().give("tracer_ammo").reveal(10, 11)
    cultist = rig.add("cultist", 11)
    assert rig.find("fight the Cultist unarmed") is None
    rig.do("fight the Cultist with 2 Tracer", dice="HPPM")
    assert (cultist.wounds, rig.charges("tracer_ammo"), rig.lit()) == (1, 4, {11})
    rig.do("fight the Cultist with 1 Tracer", dice="PM")
    assert not rig.world.creatures and rig.hero.experience[printed.BRAVERY] == 1


@rule("AL-20")
def test_the_target_is_the_nearest_and_then_the_most_wounded():
    rig = Rig().give("shock_ammo").reveal(8, 10, 11)
    east, west, far = (rig.add("worm", sector) for sector in (10, 8, 11))
    west.wounds = far.wounds = 1
    rig.world.touch(8), rig.world.touch(11)
    rig.settle().do("fight the Worm with 1", dice="HM").do("fight the Worm with 1", dice="HM")
    assert rig.world.creatures == [east, far] and (east.wounds, east.stunned) == (1, 1)


@rule("AL-20")
def test_what_each_weapon_does():
    rig = Rig(character="captain").give("wrench").give("shock_ammo")
    rig.add("cultist", 9)
    assert (
        "rolls miss, miss, miss, miss, miss:"
        in rig.do("fight the Cultist with the W", dice="M" * 8).news()
    )
    assert "attack" not in rig.do("fight the Cultist with 1 Shock", dice="HMM").do("wait").news()
    assert "attacks" in rig.do("wait").news()
    sensor = Rig().give("sensor_ammo").reveal(10)
    sensor.add("spore", 10)
    sensor.do("fight the Spore with 1", dice="HM")
    assert list(sensor.moves()) == [
        f"reveal the sector {way} of the target" for way in ("east", "south")
    ]
    assert 14 in sensor.do("reveal the sector south").revealed()


def test_the_scanner_the_mapper_and_the_stim():
    rig = Rig().give("scanner").give("mapper").give("stim")
    for sector in (11, 14, 8, 23):
        rig.add("spore" if sector < 20 else "worm", sector)
    assert "0 north, 2 east, 0 south and 1 west" in rig.do("use the Scanner").news()
    assert (
        "The Control room is 3 away, setting off west." in rig.do("wait", "use the Mapper").news()
    )
    assert rig.do("wait", "use the Stim").hero.adrenaline == 5


@rule("AL-28", "AL-29")
def test_meeting_a_hidden_creature_costs_fear_and_danger_makes_partials_hit():
    for danger, life in (((), 11), ((10,), 10)):
        rig = Rig().endanger(*danger)
        rig.add("hybrid", 10)
        assert rig.do("move east", dice="HP").tracks() == (life, 10)
        assert rig.do("wait", dice="MM").tracks() == (life, 10)


@rule("AL-29")
def test_opportunity_attacks_go_by_the_light_and_armour_stops_a_hit():
    rig = Rig()
    rig.add("parasite", 9)
    assert rig.do("move east", dice="HHM").tracks() == (10, 12) and rig.dice_rolled() == [3]
    lit = Rig().light(9)
    lit.add("worm", 9)
    assert lit.do("locate").do("move east").dice_rolled() == [0, 1]
    pilot = Rig(character="pilot").give("armour")
    pilot.add("parasite", 9)
    assert pilot.do("move east", dice="HH").tracks() == (11, 12) and pilot.charges("armour") == 4


def skilled(ability):
    rig = Rig()
    rig.hero.experience[ability] = printed.MASTERY
    return rig


@rule("AL-32")
def test_the_five_abilities():
    for face, self_control in (("M", 11), ("P", 10)):
        brave = skilled(printed.BRAVERY)
        brave.add("hybrid", 10)
        assert brave.do("move east", dice=f"{face}MM").tracks() == (12, self_control)
    agile = skilled(printed.AGILITY)
    agile.add("spore", 9)
    assert agile.do("wait", dice="HHM").tracks() == (11, 12)
    accurate = skilled(printed.ACCURACY)
    accurate.add("spore", 9)
    assert not accurate.do("fight", dice="HMH").world.creatures
    assert accurate.hero.experience[printed.ACCURACY] == printed.MASTERY
    assert len(skilled(printed.KEEN_EYE).do("search").hero.items) == 2
    cold = skilled(printed.COLD_BLOOD)
    assert (cold.idle(7).hero.adrenaline, cold.idle(1).hero.adrenaline) == (3, 4)


@rule("AL-26", "AL-32")
def test_a_mine_stops_and_kills_but_unseen_earns_nothing():
    rig = Rig(hand="glitch sprint").give("mine").do("use the Mine", "move east").do("move east")
    rig.add("worm", 8)
    rig.do("wait", "play Glitch", "play Sprint", "move Worm", 11)
    assert not rig.world.creatures and not rig.world.mines and not any(rig.hero.experience)
    assert "Worm" not in rig.news()


@rule("AL-34")
def test_loss_spills_over_to_the_other_track_and_both_at_zero_lose():
    rig = Rig()
    rig.hero.life, rig.hero.self_control = 1, 3
    rig.add("cultist", 9)
    assert rig.do("wait", dice="HHH").tracks() == (0, 1) and not rig.state.over
    rig.do("wait", dice="HMM")
    assert rig.state.outcomes() == ["loss", "win"] and rig.state.result().cause == "attacked"


def test_the_chance_of_a_kill_is_binomial():
    assert odds.chance_of_hits(2, 1 / 3, 2) == pytest.approx(1 / 9)
    assert odds.chance_of_hits(4, 2 / 3, 2) == pytest.approx(8 / 9)
    assert odds.chance_of_hits(1, 1 / 3, 2) == pytest.approx(0)
