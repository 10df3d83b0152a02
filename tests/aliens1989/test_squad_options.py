"""The optional rules for melee, moving, the Door and the Reactor Room."""

import pytest
from aliens_rig import DEAD, DOWN, WOUNDED, Opening, Rig

from xenogym.envs.aliens1989.model.components import Health, Hold, Weapon
from xenogym.envs.aliens1989.rules.damage import kill_marine
from xenogym.envs.aliens1989.rules.events import EventKind
from xenogym.envs.aliens1989.rules.public import Door

rule = pytest.mark.rule
HEALTHY = Health.HEALTHY
WITNESS = {"vasquez": "N12"}


@rule("A89-81")
def test_under_hard_melee_an_alien_never_loses_and_its_victim_cannot_fight():
    rig = Rig({"hicks": "E04", **WITNESS}, "F04", hard_melee=True).rolls(9).aliens_move()
    assert rig["hicks"].hold is Hold.IN_COMBAT and rig.actor() == "vasquez"
    small = Rig({"hicks": "K06"}, "", "hunt_queen", hard_melee=True).add("facehugger", "L06")
    assert small.rolls(9).aliens_move().offers("push")


@rule("A89-81")
def test_a_blow_draws_an_attack_once_a_turn_unless_somebody_is_grabbed():
    rig = Rig({"hicks": "E04", "apone": "D04", "frost": "F04"}, hard_melee=True).held(
        "frost", Hold.IN_COMBAT
    )
    rig.marines_act().rolls(0, 3, 0).do("melee F04")
    assert (rig["hicks"].health, rig["hicks"].hold) == (WOUNDED, Hold.FREE)
    assert rig.do("melee F04")["frost"].hold is Hold.IN_COMBAT and rig.aliens() == {"F04"}
    assert rig.log().count("The Alien turns on Hicks.") == 1


@rule("A89-81")
def test_an_alien_that_is_fighting_nobody_falls_on_the_marine_who_strikes_it():
    rig = Rig({"hicks": "E04", **WITNESS}, "F04", hard_melee=True).marines_act()
    assert rig.rolls(0, 5).do("melee F04")["hicks"].hold is Hold.GRABBED
    assert rig.aliens() == {"E04"}


@rule("A89-81")
def test_three_blows_in_one_turn_stun():
    rig = Rig({"hicks": "E04", "frost": "F04"}, hard_melee=True).held("frost").marines_act()
    assert rig.rolls(0, 1, 0).do("melee", "melee")["frost"].hold is Hold.GRABBED
    assert rig.do("melee", "G04")["frost"].hold is Hold.FREE


@rule("A89-82")
def test_losing_apone_halts_the_squad_for_three_turns_and_then_hicks_for_one():
    rig = Rig({"apone": "E04", "hicks": "N01", **WITNESS}, "F04", chain_of_command=True)
    assert not rig.rolls(5).aliens_move().steps() and rig.wait_until(22).position.public.turn == 24
    assert not rig.add("alien", "M01").rolls(5).aliens_move().steps()
    assert rig.wait_until(26).position.public.turn == 26 and rig.steps()
    early = Rig({"hicks": "N01", **WITNESS}, "M01", chain_of_command=True).rolls(5).aliens_move()
    assert early.position.public.turn == 21 and early.steps()


def runner(aliens="", **others):
    return (
        Rig({"hudson": "N04", **others}, aliens, running=True)
        .marines_act()
        .do("M04", "L04", "break")
    )


@rule("A89-83")
def test_hudson_runs_two_then_three_with_a_veer_then_two_to_stop_as_in_the_rulebook():
    rig = runner()
    assert rig.steps() == {"K03", "K04", "K05"} and not rig.offers("end")
    rig.do("K04", "J04", "I05")
    assert rig.position.public.turn == 22 and rig.do("stop running").where("hudson") == "G05"
    assert rig.position.public.turn == 23 and len(rig.steps()) == 8
    assert runner().do("K05").where("hudson") == "I05"  # after a veer he has no choice


@rule("A89-83")
def test_only_a_whole_straight_turn_with_empty_hands_starts_a_run():
    assert not Rig({"hudson": "N04"}, running=True).marines_act().do("M04", "L05").offers("break")
    carrier = Rig({"hudson": "N04", "frost": "M04"}, running=True).hurt("frost", DOWN)
    assert not carrier.marines_act().do("M04", "L04").offers("break")


@rule("A89-83")
def test_a_runner_who_meets_an_alien_is_in_combat_with_it():
    rig = runner(**WITNESS).do("end").add("alien", "J04").marines_act().do("K04", "J04")
    assert rig["hudson"].hold is Hold.IN_COMBAT


def at_the_door(marines, aliens="", door=Door.OPEN, strength=0, **options):
    rig = Rig(marines, aliens, "operations", **options)
    rig.position.public.operations.door, rig.position.public.operations.ducts_found = door, True
    rig.position.public.extras.door_strength = rig.position.public.extras.door_welds = strength
    return rig


@rule("A89-84")
def test_the_door_takes_two_actions_to_shut_and_a_torch_welds_three_a_turn_up_to_15():
    rig = at_the_door({"hicks": "M17"}, door_sealing=True).marines_act().do("end")
    assert rig.position.public.operations.door is Door.OPEN
    assert rig.do("shut").position.actions == 1 and not rig.offers("weld")
    assert rig.do("end", "weld").position.public.extras.door_strength == 3 and not rig.offers(
        "open"
    )
    assert rig.do(*["weld"] * 4).position.public.extras.door_strength == 15 and not rig.offers(
        "weld"
    )
    assert (
        not at_the_door({"gorman": "M17"}, door=Door.SHUT, door_sealing=True)
        .marines_act()
        .offers("weld")
    )


@rule("A89-84")
def test_two_marines_may_share_the_doors_actions():
    rig = at_the_door({"gorman": "L17", "hicks": "N18"}, door_sealing=True).marines_act()
    rig.do("M17", "shut")
    assert rig.position.public.operations.door is Door.OPEN
    assert rig.do("N17", "shut").position.public.operations.door is Door.SHUT
    assert rig.position.actions == 1


@rule("A89-84")
def test_an_alien_spends_one_action_on_a_door_that_is_half_shut():
    rig = at_the_door({"hicks": "I17"}, "M15", door_sealing=True)
    rig.position.public.extras.door_worked = 1
    (alien,) = rig.aliens_move().aliens()
    assert alien.startswith("K") and not rig.position.public.extras.door_worked


@rule("A89-87")
def test_the_bags_blast_reaches_a_marine_who_sees_it_round_a_pillar():
    rig = Rig({"hicks": "A09", "frost": "C08"}, ammo_bag=True)
    kill_marine(rig.position, rig["frost"], EventKind.BURNT)
    assert rig.rolls(2).marines_act()["hicks"].health is WOUNDED


@rule("A89-84")
def test_an_alien_spends_two_actions_to_open_an_unwelded_door():
    rig = at_the_door({"hicks": "I17"}, "M15", Door.SHUT, door_sealing=True).aliens_move()
    assert rig.position.public.operations.door is Door.OPEN and rig.aliens() == {"L17"}


@rule("A89-84")
@pytest.mark.parametrize(
    ("aliens", "option", "turns"),
    [
        ("M14", "door_pounding", 15),
        ("M14 N14 M13", "door_pounding", 8),
        ("M14 N14", "door_firing", 15),
    ],
)
def test_how_long_the_door_stands_once_aliens_have_reached_it(aliens, option, turns):
    rig = at_the_door({"hicks": "X04"}, aliens, Door.SHUT, 15, **{option: True}).aliens_move()
    reached = rig.position.public.turn
    assert rig.wait_until(reached + turns - 1).position.public.operations.door is Door.SHUT
    assert rig.wait_until(reached + turns).position.public.operations.door is Door.BROKEN


@rule("A89-84")
def test_once_a_third_of_the_door_is_gone_shots_and_grenades_go_through():
    def rig(strength):
        made = at_the_door(
            {"hicks": "M18", "hudson": "X04"}, "M15 M12", Door.SHUT, 15, door_firing=True
        )
        made.position.public.extras.door_strength = strength
        return made.marines_act()

    assert not rig(11).offers("fire")
    assert "fire at M15, aim 2 (70%)" in rig(10).names() and not rig(10).offers("fire at M12")
    blasted = rig(10).rolls(1).do("launch at M15")
    assert (
        blasted.aliens(),
        blasted.position.public.extras.door_strength,
        blasted["hicks"].health,
    ) == (
        {"M12"},
        5,
        WOUNDED,
    )


FOUND, NOT_FOUND = 0, 1


def burning(square, *rolls, others=None, aliens="", **options):
    """Apone flames the Alien that has grabbed Frost, from three squares to the west."""
    shooter = chr(ord(square[0]) - 3) + square[1:]
    rig = Rig({"apone": shooter, "frost": square, **(others or {}), **WITNESS}, aliens, **options)
    return rig.held("frost").marines_act().rolls(*rolls).do(f"fire at {square}, aim 2")


@rule("A89-86")
@pytest.mark.parametrize(("fuse", "turns"), [(0, 0), (3, 1), (4, 2), (9, 3)])
def test_a_burnt_pouch_is_a_grenade_after_a_roll_of_turns(fuse, turns):
    rig = burning("H04", FOUND, fuse, ammo_pouch=True)
    for turn in range(20, 24):
        assert ("A grenade explodes on H04." in rig.wait_until(turn).log()) == (turn >= 20 + turns)


@rule("A89-86")
def test_the_pouch_is_with_one_of_three_and_in_the_shaft_has_its_own_table():
    assert len(burning("H04", NOT_FOUND, ammo_pouch=True).position.public.extras.suspects) == 2
    rig = burning(
        "G07", FOUND, 7, 0, others={"drake": "G05"}, aliens="H06", ammo_pouch=True, frost_rule=True
    )
    assert (
        rig["drake"].health is WOUNDED
        and rig.position.aliens[0].stunned
        and rig["apone"].health is HEALTHY
    )


@rule("A89-86")
def test_after_a_casualty_the_bearer_rolls_and_next_turn_hands_out_clips_that_load_in_four():
    def rig():
        return Rig({"frost": "E04", "crowe": "F04"}, ammo_pouch=True)

    calm = Opening("reactor_room", ammo_pouch=True, order="frost", drops=(0, 0))
    assert calm.actor() == "frost" and not calm.offers("roll")
    assert not rig().marines_act().rolls(FOUND, 5).do("roll", "end").offers("hand out")
    won = rig().marines_act().rolls(FOUND, 6).do("roll", "end", "hand out", "end", "load", "end")
    assert won["crowe"].weapon is Weapon.PISTOL and won.do("load")["crowe"].weapon is Weapon.RIFLE


@rule("A89-86")
def test_two_clips_or_the_whole_pouch_can_be_taken_from_a_body_on_six():
    def searched(roll):
        rig = Rig({"hicks": "E04", "frost": "E04"}, ammo_pouch=True).hurt("frost", DOWN)
        return rig.marines_act().rolls(FOUND, roll).do("search")

    assert not any(searched(5).offers(move) for move in ("take", "search"))
    assert not searched(6).do("take a clip", "take a clip").offers("take a clip")
    rig = searched(6).do("take the pouch")
    assert rig.position.public.extras.bearer == rig["frost"].number
    assert rig.do("take the pouch").position.public.extras.bearer == rig["hicks"].number


@rule("A89-87")
def test_the_bags_bearer_is_chosen_and_drops_it_for_a_body():
    chosen = Opening("reactor_room", ammo_bag=True, setup="choose").do("Hudson carries")
    assert chosen.position.public.extras.bearer == chosen["hudson"].number
    rig = Rig({"frost": "E04", "hicks": "G04", "crowe": "F04"}, ammo_bag=True).hurt("crowe", DOWN)
    assert rig.marines_act().do("F04", "F05").position.public.extras.ammo_square == rig.square(
        "F04"
    )
    assert rig.do("F04").position.public.extras.bearer == rig["hicks"].number


@rule("A89-87")
@pytest.mark.parametrize(("roll", "left"), [(6, False), (7, True)])
def test_the_bag_is_lost_with_its_bearer_on_six_or_less(roll, left):
    rig = Rig({"frost": "E04", **WITNESS}, ammo_bag=True).held("frost").rolls(roll).aliens_move()
    assert (rig.position.public.extras.ammo_square == rig.square("E04")) == left


@rule("A89-87")
@pytest.mark.parametrize(
    ("roll", "health", "kept"), [(2, HEALTHY, False), (3, WOUNDED, True), (0, WOUNDED, False)]
)
def test_acid_takes_the_bag_or_its_bearer_or_both(roll, health, kept):
    rig = Rig({"hicks": "E04", "frost": "H04"}, "G04", ammo_bag=True).marines_act()
    rig.rolls(2, roll).do("fire at G04, aim 2")
    assert (rig["frost"].health, rig.position.public.extras.bearer == rig["frost"].number) == (
        health,
        kept,
    )


@rule("A89-87")
def test_a_burnt_bag_kills_within_one_and_sprays_at_two_and_a_fall_leaves_it_behind():
    rig = burning("H04", 2, others={"hicks": "H05", "drake": "H06"}, aliens="I04", ammo_bag=True)
    assert (rig["hicks"].health, rig["drake"].health, rig.aliens()) == (DEAD, WOUNDED, set())
    fall = Rig(
        {"hicks": "E05", "frost": "G08"}, "F07", ammo_bag=True, frost_rule=True
    ).marines_act()
    assert fall.rolls(2, 1, 7).do(
        "fire at F07, aim 2"
    ).position.public.extras.ammo_square == fall.square("G08")


@rule("A89-87")
def test_a_saved_bag_gives_rifles_another_reload_in_the_next_battle():
    rig = Rig({"drake": "B02", "frost": "B01"}, scenario="movie", ammo_bag=True, ammo=True)
    rig.marines_act().do("A02", "A01")
    assert (rig["frost"].reloads, rig["ripley"].reloads, rig["drake"].reloads) == (2, 2, 1)


@rule("A89-88")
def test_the_exit_opens_a_roll_of_turns_after_turn_20():
    rig = Rig({"hicks": "B01"}, apc_delay=True).marines_act()
    assert "A01" not in rig.steps()
    assert "A01" not in rig.rolls(2).wait_until(22).steps() and "A01" in rig.wait_until(23).steps()


@rule("A89-88", "A89-64")
def test_an_ambush_comes_before_turn_one_and_the_marines_may_answer_it():
    rig = Opening("reactor_room", 3, 5, ambush=True)
    assert (rig.position.public.turn, rig["dietrich"].hold, len(rig.aliens())) == (
        0,
        Hold.GRABBED,
        1,
    )
    assert len(Opening("reactor_room", 0, 3, 3, 5, 5, ambush=True, bonus_bugs=1).aliens()) == 2


@rule("A89-90")
def test_no_decision_is_timed_even_once_the_leader_is_lost():
    rig = Rig({"apone": "E04", "hicks": "N01"}, "F04", chain_of_command=True).rolls(5).aliens_move()
    before = rig.state.text(0)
    assert "With Apone grabbed" in before and rig.state.seconds_left() is None
    rig.state.let_time_pass(3600.0)
    assert rig.state.text(0) == before and rig.actor() == "hicks"


@rule("A89-90")
def test_every_seat_is_shown_each_marines_card():
    options = {"per_marine": True, "alien_control": "hive", "fog_of_war": True}
    rig = Rig({"hicks": "B01", "drake": "N12"}, **options).hurt("drake", WOUNDED).marines_act()
    for seat in range(len(rig.game.seats)):
        cards = dict(line.split(": ") for line in rig.state.scene(seat).notes[1])
        assert cards["Hicks"].endswith("shotgun") and cards["Drake"].endswith("gun, wounded")
