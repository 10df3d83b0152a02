"""Facehuggers and the Queen."""

import pytest
from aliens_rig import DEAD, DOWN, WOUNDED, Rig

from xenogym.envs.aliens1989.model.components import Creature, Health, Hold
from xenogym.envs.aliens1989.rules.secrets import Phase

rule = pytest.mark.rule
HEALTHY = Health.HEALTHY
WITNESS = {"apone": "B02"}


def hunt(marines, aliens="", **options):
    return Rig(marines, aliens, "hunt_queen", **options)


@rule("A89-44")
@pytest.mark.parametrize(
    ("roll", "health", "hold"),
    [(4, DOWN, Hold.FREE), (5, HEALTHY, Hold.IN_COMBAT), (7, HEALTHY, Hold.IN_COMBAT)],
)
def test_a_facehugger_moves_as_an_alien_and_has_its_own_attack(roll, health, hold):
    rig = hunt({"frost": "K06", **WITNESS}).add("facehugger", "O06").rolls(roll).aliens_move()
    assert (rig["frost"].health, rig["frost"].hold) == (health, hold)
    assert (rig["frost"].doomed, rig.aliens()) == (
        (True, set()) if health is DOWN else (False, {"K06"})
    )


@rule("A89-44")
def test_a_facehugger_is_three_harder_to_hit_and_its_acid_stays_in_its_square():
    rig = hunt({"hicks": "K06"}, "K04").add("facehugger", "L06").marines_act()
    assert {"fire at L06, aim 1 (70%)", "fire at K04, aim 1 (80%)"} <= set(rig.names())
    assert rig.rolls(0, 0).do("fire at L06, aim 1")["hicks"].health is HEALTHY
    held = hunt({"hicks": "M06", "frost": "K06"}).held("frost", Hold.IN_COMBAT)
    held.position.aliens[0].kind = Creature.FACEHUGGER
    assert held.marines_act().rolls(3, 2).do("fire at K06, aim 2 (40%)")["frost"].health is WOUNDED


@rule("A89-44")
def test_a_facehuggers_victim_counts_as_dead_even_if_he_is_carried_out():
    rig = hunt({"apone": "B02", "frost": "E03"}).add("facehugger", "G04").rolls(0).aliens_move()
    state = rig.do("send").state
    assert rig["frost"].escaped and state.result().survivors == 1
    assert [death.cause for death in state.deaths()] == ["facehugger"]


@rule("A89-45")
def test_the_queen_has_three_actions():
    assert hunt({"hicks": "B06"}).add("queen", "P06").aliens_move().aliens().pop()[0] == "M"


@rule("A89-45")
def test_the_queen_goes_for_the_most_marines_and_rams_each_one_whose_square_she_enters():
    marines = {"hicks": "Q06", "frost": "M06", "crowe": "L06", "hudson": "K06"}
    rig = hunt(marines).add("queen", "O06").rolls(2, 3, 9, 9, 9, 9).aliens_move()
    assert [rig[name].health for name in marines] == [HEALTHY, DOWN, WOUNDED, HEALTHY]
    assert rig["crowe"].hold is Hold.IN_COMBAT and rig.where("frost") == "M06"


def driven_queen(marines, square):
    return hunt(marines | WITNESS, alien_control="tournament").add("queen", square)


@rule("A89-45")
def test_where_she_stops_she_kills_the_carried_and_holds_the_carrier_until_she_moves():
    rig = driven_queen({"hicks": "M06", "frost": "M06"}, "N06").hurt("frost", DOWN)
    rig.marines_act().do("end", "end").rolls(9, 9, 9).do("M06", "stop")
    assert (rig["frost"].health, rig["hicks"].hold) == (DEAD, Hold.IN_COMBAT)
    assert rig.actor() == "apone"  # Hicks cannot so much as melee her
    assert rig.do("end", "N06", "O06", "stop")["hicks"].hold is Hold.FREE


@rule("A89-45")
def test_nobody_can_melee_the_queen():
    rig = hunt({"hicks": "K06"}, "K05").add("queen", "L06").marines_act()
    assert rig.offers("melee K05") and not rig.offers("melee L06")


@rule("A89-46")
def test_tooth_tail_and_claw_strike_different_marines_while_there_are_any():
    marines = {"frost": "M06", "crowe": "M05", "hudson": "M04"}
    rig = driven_queen(marines, "N05").aliens_move().rolls(4, 4, 4).do("stop")
    assert sorted(rig[name].health.name for name in marines) == [
        "INCAPACITATED",
        "WOUNDED",
        "WOUNDED",
    ]
    alone = driven_queen({"frost": "M06"}, "N05").aliens_move().rolls(9, 9, 0).do("stop")
    assert alone["frost"].health is DEAD


@rule("A89-46")
@pytest.mark.parametrize(("roll", "health"), [(6, DEAD), (7, HEALTHY), (9, HEALTHY)])
def test_the_marine_whom_she_holds_dies_on_any_grab(roll, health):
    rig = driven_queen({"frost": "M06"}, "N06").aliens_move().rolls(9, roll).do("M06", "stop")
    assert rig["frost"].health is health and rig.aliens() == {"M06"}


@rule("A89-47")
@pytest.mark.parametrize(("hits", "roll", "lives"), [(4, 0, True), (5, 1, True), (5, 0, False)])
def test_after_five_hits_each_hit_kills_her_on_a_zero(hits, roll, lives):
    rig = hunt({"hicks": "K06"}).add("queen", "N06").marines_act()
    rig.position.public.lair.queen_hits = hits
    assert bool(rig.rolls(roll).do("fire at N06, aim 2 (100%)").aliens()) == lives


@rule("A89-47")
@pytest.mark.parametrize(("name", "health"), [("hicks", WOUNDED), ("drake", HEALTHY)])
def test_every_hit_but_flame_sprays_her_acid(name, health):
    rig = hunt({"frost": "O06", name: "L06", "crowe": "B02"}).add("queen", "N06").marines_act()
    assert rig.do("end").rolls(2).do("fire at N06, aim 2")["frost"].health is health


@rule("A89-47")
def test_only_a_grenade_in_her_own_square_hits_her():
    rig = hunt({"hicks": "B06"}).add("queen", "N06").marines_act().do("launch at N06")
    assert rig.position.public.lair.queen_hits == 1
    rig.position.public.grenades = (rig.square("M06"),)
    rig.position.aliens[0].asleep = True
    assert (
        rig.do("end").position.public.lair.queen_hits == 1
        and "A grenade explodes on M06." in rig.log()
    )


@rule("A89-72")
@pytest.mark.parametrize("control", ["tournament", "hive"])
def test_the_alien_seat_moves_the_queen_freely(control):
    rig = hunt({"hicks": "K06"}, alien_control=control).add("queen", "N06").aliens_move()
    assert rig.do("O06", "P06", "Q06").aliens() == {"Q06"} and rig.actor() == "hicks"


@rule("A89-21")
@pytest.mark.parametrize(("first", "then"), [("facehugger in 7", "7"), ("7", "facehugger in 7")])
def test_a_facehugger_needs_none_of_the_aliens_counters(first, then):
    crowd = " ".join(f"{column}{row}" for column in "BCDEF" for row in range(15, 19))
    rig = hunt(WITNESS, crowd)
    rig.position.secrets.arrivals = (first, then, "7")
    kinds = [alien.kind for alien in rig.begin(Phase.ALIENS_APPEAR).position.aliens]
    assert (kinds.count(Creature.ALIEN), kinds.count(Creature.FACEHUGGER)) == (21, 1)
