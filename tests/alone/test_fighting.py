import pytest
from alone_rig import Rig

from xenogym.envs.alone.analysis import odds
from xenogym.envs.alone.model import components as printed

rule = pytest.mark.rule


@rule("AL-20", "AL-32")
def test_wounds_last_and_partials_hit_in_the_light():
    rig = Rig().give("tracer_ammo").reveal(10, 11)
    cultist = rig.add("cultist", 11)
    assert rig.find("fight the Cultist unarmed") is None
    rig.do("fight the Cultist with 2 Tracer", dice="HPPM")
    assert (cultist.wounds, rig.charges("tracer_ammo"), rig.lit()) == (1, 4, {11})
    rig.do("fight the Cultist with 1 Tracer", dice="PM")
    assert not rig.map.creatures and rig.hero.experience[printed.BRAVERY] == 1


@rule("AL-20")
def test_by_the_old_rules_the_target_is_the_nearest_and_then_the_most_wounded():
    rig = Rig(rules_version=1).give("shock_ammo").reveal(8, 10, 11)
    east, west, far = (rig.add("worm", sector) for sector in (10, 8, 11))
    west.wounds = far.wounds = 1
    rig.map.touch(8), rig.map.touch(11)
    rig.settle().do("fight the Worm with 1", dice="HM").do("fight the Worm with 1", dice="HM")
    assert rig.map.creatures == [east, far] and (east.wounds, east.stunned) == (1, 1)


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
    rig.hero.add_experience(ability, printed.MASTERY)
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
    assert not accurate.do("fight", dice="HMH").map.creatures
    assert accurate.hero.experience[printed.ACCURACY] == printed.MASTERY
    assert len(skilled(printed.KEEN_EYE).do("search").hero.items) == 2
    cold = skilled(printed.COLD_BLOOD)
    assert (cold.idle(7).hero.adrenaline, cold.idle(1).hero.adrenaline) == (3, 4)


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


@rule("AL-20")
def test_a_shot_may_be_at_any_creature_in_sight():
    rig = Rig().give("tracer_ammo").reveal(10, 11)
    near, far = rig.add("worm", 10), rig.add("worm", 11)
    rig.do("fight the Worm with 1")
    assert list(rig.moves()) == [f"aim at the Worm, {steps} east (11% to kill)" for steps in (1, 2)]
    assert rig.state.resample(0, 1).legal_actions() == rig.state.legal_actions()
    rig.do("aim at the Worm, 2 east", dice="HM")
    assert (near.wounds, far.wounds, rig.lit(), rig.charges("tracer_ammo")) == (0, 1, {11}, 5)
    assert "He aims at the Worm, 2 east." in rig.state.events(1)


@rule("AL-20")
def test_he_chooses_among_those_in_reach_that_differ():
    rig = Rig().reveal(10)
    first, second, _ = (rig.add("spore", sector) for sector in (9, 9, 10))
    rig.do("fight the Spore unarmed", dice="HMMMMM")
    assert (first.wounds, second.wounds) == (1, 0)
    assert len(rig.do("fight the Spore unarmed").moves()) == 2
    rig.do("aim at the Spore, here", dice="HMMMMM")
    assert (first.wounds, second.wounds) == (1, 1)


@rule("AL-20", "AL-22")
@pytest.mark.parametrize(("sector", "wounds"), [(11, 1), (9, 1), (14, 0)])
def test_a_target_that_moves_is_attacked_only_if_it_stays_in_reach(sector, wounds):
    rig = Rig(hand="hazard").give("shock_ammo").reveal(10, 11)
    worm = rig.add("worm", 10)
    rig.do("fight the Worm with 1", "play Hazard face down", "move Worm", sector, dice="HM")
    assert (worm.wounds, rig.charges("shock_ammo")) == (wounds, 5)


@rule("AL-32")
def test_accuracy_rerolls_only_a_die_that_shows_a_miss():
    rig = skilled(printed.ACCURACY)
    spore = rig.add("spore", 9)
    assert "rolls hit, partial: 1 hit" in rig.do("fight", dice="HPHH").news() and spore.wounds == 1
