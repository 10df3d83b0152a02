import pytest
from alone_rig import Rig

rule = pytest.mark.rule


@rule("AL-19")
def test_an_upgrade_turns_one_item_into_charges_for_another_of_its_material():
    for character, charges in (("engineer", 7), ("pilot", 6)):
        rig = Rig(character=character).give("medkit").give("tracer_ammo", 4).give("wrench")
        rig.position.secrets.piles.items = [rig.item("mapper")]
        rig.do("search")
        assert list(rig.moves()) == [
            "dismantle the Tracer Ammo",
            "dismantle the Medkit",
            "dismantle nothing",
        ]
        rig.do("dismantle the Medkit", "improve the Tracer")
        if character == "engineer":
            rig.do("charge the Tracer")
        assert (rig.charges("tracer_ammo"), rig.charges("medkit")) == (charges, 0)


@rule("AL-19")
def test_the_emptier_copy_is_used_and_then_discarded():
    rig = Rig().give("flare", 2).give("flare", 1).do("use the Flare")
    assert rig.hero.items == [(rig.item("flare"), 2)] and rig.hero.discards == (rig.item("flare"),)
    assert rig.lit() == {8, 9, 10} == rig.revealed()


def test_the_scanner_the_mapper_and_the_stim():
    rig = Rig().give("scanner").give("mapper").give("stim")
    for sector in (11, 14, 8, 23):
        rig.add("spore" if sector < 20 else "worm", sector)
    assert "0 north, 2 east, 0 south and 1 west" in rig.do("use the Scanner").news()
    assert (
        "The Control room is 3 away, setting off west." in rig.do("wait", "use the Mapper").news()
    )
    assert rig.do("wait", "use the Stim").hero.adrenaline == 5


@rule("AL-26", "AL-32")
def test_a_mine_stops_and_kills_but_unseen_earns_nothing():
    rig = Rig(hand="glitch sprint").give("mine").do("use the Mine", "move east").do("move east")
    rig.add("worm", 8)
    rig.do("wait", "play Glitch", "play Sprint", "move Worm", 11)
    assert not rig.map.creatures and not rig.map.mines and not any(rig.hero.experience)
    assert "Worm" not in rig.news()


def engineer_upgrades(*others, **options):
    rig = Rig(**options).give("medkit").give("tracer_ammo", 4)
    for name in others:
        rig.give(name)
    rig.position.secrets.piles.items = [rig.item("tracer_ammo")]
    return rig.do("search", "dismantle the Medkit", "improve the Tracer")


@rule("AL-19")
def test_the_engineers_spare_charge_goes_on_any_item():
    rig = engineer_upgrades("armour")
    assert list(rig.moves()) == ["charge the Tracer Ammo", "charge the Armour"]
    rig.do("charge the Armour")
    assert (rig.charges("tracer_ammo"), rig.charges("armour")) == (6, 6)


@rule("AL-19")
def test_the_engineer_is_not_asked_with_one_kind_of_item_or_by_the_old_rules():
    for rig in (engineer_upgrades(), engineer_upgrades("armour", rules_version=1)):
        charges = [held for item, held in rig.hero.items if item == rig.item("tracer_ammo")]
        assert charges == [6, 7] and rig.find("charge") is None
