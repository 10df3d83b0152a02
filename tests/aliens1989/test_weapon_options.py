"""The optional rules for weapons and shots."""

import pytest
from aliens_rig import DEAD, DOWN, WOUNDED, Opening, Rig

from xenogym.envs.aliens1989.model.components import Health, Hold, Weapon
from xenogym.envs.aliens1989.rules.public import Door
from xenogym.envs.aliens1989.rules.secrets import Phase

rule = pytest.mark.rule
HEALTHY = Health.HEALTHY
WITNESS = {"crowe": "N12"}


def operations(marines, aliens="", **options):
    return Rig(marines, aliens, "operations", **options)


@rule("A89-67")
@pytest.mark.parametrize(
    ("name", "shots"), [("apone", 16), ("hicks", 8), ("drake", 26), ("frost", 13)]
)
def test_each_weapon_has_its_load_and_falls_silent_when_it_is_spent(name, shots):
    rig = Rig({name: "E04"}, "G04", ammo=True).marines_act()
    assert rig[name].ammo == shots
    rig[name].ammo = 1
    assert not rig.rolls(9).do("fire at G04, aim 1").offers("fire")
    assert rig.offers("reload") == (name in ("drake", "frost"))


@rule("A89-67")
def test_a_launcher_holds_four_and_a_rifle_sixteen():
    rig = operations({"hicks": "N09"}, "B09 B02", ammo=True).marines_act()
    assert (rig["hicks"].ammo, rig["hicks"].grenades) == (16, 4)
    rig["hicks"].grenades = 1
    assert not rig.do("launch at B09", "burst on B09").offers("launch") and rig.offers("fire")


@rule("A89-67")
def test_a_marine_with_two_actions_reloads_in_four_turns_once_as_in_the_rulebook():
    rig = Rig({"frost": "E04"}, ammo=True)
    rig["frost"].ammo = 5
    assert (rig.marines_act().do("reload")["frost"].ammo, rig.position.public.turn) == (13, 24)
    rig["frost"].ammo = 5
    assert not rig.marines_act().offers("reload")


@rule("A89-67")
def test_only_an_attack_breaks_off_a_reload_and_the_old_magazine_is_gone():
    rig = Rig({"frost": "E04", "hicks": "N12"}, "K04", ammo=True)
    rig["frost"].ammo = 5
    rig.marines_act().rolls(9).do("reload", "end")
    assert (rig.actor(), rig["frost"].progress) == ("hicks", 4)
    rig.do("end", "F04")
    assert (rig.actor(), rig["frost"].progress, rig["frost"].ammo) == ("frost", 0, 0)
    assert rig.offers("reload") and rig.offers("step") and not rig.offers("fire")


@rule("A89-68")
def test_four_actions_trade_the_weapon_for_a_backup_for_good():
    rig = operations({"hicks": "H07"}, backup_weapons=True).marines_act().do("switch", "switch")
    assert rig.names() == ["Hicks takes the shotgun", "Hicks takes the pistol"]
    assert not rig.do("Hicks takes the shotgun").offers("switch") and rig.position.actions == 2
    drake = Rig({"drake": "E04"}, backup_weapons=True).marines_act().do("switch", "switch")
    assert drake.offers("Drake takes the flame")
    assert not operations({"ripley": "H07"}, backup_weapons=True).marines_act().offers("switch")


def behind_fire(**options):
    """Hicks holds the corridor of Operations, which is two squares wide."""
    rig = operations({"hicks": "M13"}, "M09", fires=True, **options)
    rig["hicks"].weapon = Weapon.FLAME
    return rig.marines_act().do("light a fire on M12", "light a fire on N12")


@rule("A89-69")
@pytest.mark.parametrize("control", ["auto", "tournament"])
def test_aliens_wait_at_a_fire_which_is_out_by_the_marines_next_phase(control):
    rig = behind_fire(alien_control=control)
    assert not {"M12", "N12"} & rig.steps()
    rig.do("end")
    while rig.state.seat:
        rig.state.apply(rig.state.legal_actions()[-1])
    assert (
        rig.aliens() <= {"M11", "N11"}
        and rig["hicks"].hold is Hold.FREE
        and not rig.position.public.fires
    )


@rule("A89-69")
def test_a_fire_needs_a_clear_flame_shot_uses_fuel_and_kills_what_drops_into_it():
    rig = Rig({"apone": "E03", "frost": "E04"}, fires=True, ammo=True, drops=(1, 1)).marines_act()
    assert not rig.offers("light a fire on E04") and not rig.offers("light a fire on E05")
    rig.do("light a fire on G03", "end").rolls(3, 2).do("end")
    assert rig["apone"].ammo == 15 and rig.aliens() == set()


@rule("A89-69")
@pytest.mark.parametrize("shot_at", [False, True])
def test_an_alien_that_is_shot_at_while_it_waits_takes_another_way(shot_at):
    rig = Rig({"hicks": "E01"}, "H01", fires=True)
    wall = tuple(rig.square(f"G0{row}") for row in range(1, 7))
    rig.position.public.fires = wall
    rig.aliens_move()
    if shot_at:
        rig.rolls(9).do("fire at H01, aim 1")
    rig.position.public.fires = wall
    assert (rig.do("end").aliens().pop()[1:] == "05") == shot_at


@rule("A89-70")
@pytest.mark.parametrize(
    ("between", "odds"),
    [
        ({"frost": "F04"}, "80%"),
        ({"frost": "G04"}, "50%"),
        ({"frost": "G04", "crowe": "H04"}, "20%"),
    ],
)
def test_each_marine_in_the_way_but_a_neighbour_makes_a_shot_three_worse(between, odds):
    rig = Rig({"hicks": "E04", **between}, "J04", fire_through_marines=True).marines_act()
    assert f"fire at J04, aim 3 ({odds})" in rig.names()


@rule("A89-71")
def test_aim_carries_over_and_each_action_past_the_card_adds_two_up_to_four():
    rig = Rig({"frost": "E04"}, extra_aim=True).marines_act().do("keep aiming")
    rig.add("alien", "H04").marines_act()
    assert {"fire at H04, aim 1 (30%)", "fire at H04, aim 2 (50%)"} <= set(rig.names())
    assert "fire at H04, aim 1 (50%)" in rig.do("keep aiming").names()
    assert not rig.do("E05").offers("fire")


@rule("A89-71")
def test_an_attack_spoils_the_aim():
    rig = Rig({"frost": "E04"}, "H04", extra_aim=True).marines_act().rolls(7).do("keep aiming")
    assert rig["frost"].progress == 0


@rule("A89-73")
def test_a_grenade_takes_six_actions_to_throw_up_to_eight_squares():
    rig = Rig({"hicks": "A04"}, thrown_grenades=True).marines_act().do("ready")
    rig.add("alien", "I04").add("alien", "K06").marines_act()
    assert not rig.offers("throw") and not rig.offers("arm")
    assert [name for name in rig.do("ready").names() if "throw" in name] == [
        "throw the grenade at I04"
    ]
    assert "I04" not in rig.do("throw", "burst on I04").aliens() and not rig["hicks"].has_grenade


@rule("A89-73")
def test_a_grenade_stops_burke_and_leaves_the_door_open():
    rig = operations({"hicks": "M05", "burke": "M14"}, blow_up_burke=True)
    rig.position.public.operations.door, rig.position.public.operations.burke_fleeing = (
        Door.SEALED,
        True,
    )
    rig.marines_act().do("launch a grenade at Burke")
    assert (rig["burke"].health, rig.position.public.operations.door) == (DEAD, Door.OPEN)


@rule("A89-20")
def test_launchers_can_be_ruled_out():
    assert not operations({"hicks": "N09"}, "B09", launchers=False).marines_act().offers("launch")


@rule("A89-74")
@pytest.mark.parametrize(("fire", "shots"), [("G04", []), ("G05", ["60%"]), ("G06", ["70%"])])
def test_smoke_blocks_a_shot_through_a_fire_and_hinders_one_beside_it(fire, shots):
    rig = Rig({"hicks": "E04"}, "J04", fires=True, smoke=True)
    rig.position.public.fires = (rig.square(fire),)
    assert [name[-4:-1] for name in rig.marines_act().names() if "aim 2" in name] == shots


@rule("A89-74")
def test_shotguns_and_launchers_are_cocked_between_shots():
    rig = Rig({"hicks": "E04"}, "J04", cocking=True).marines_act().rolls(9).do("fire at J04, aim 1")
    assert not rig.offers("fire") and rig.do("cock").offers("fire") and rig.position.actions == 1
    rifle = (
        operations({"hicks": "N09"}, "B09 B02", cocking=True)
        .marines_act()
        .do("launch at B09", "burst on B09")
    )
    assert rifle.offers("fire") and not rifle.offers("launch") and rifle.do("cock").offers("launch")


@rule("A89-75")
@pytest.mark.parametrize(
    ("rolls", "health"),
    [((4, 0), DEAD), ((5, 0), DOWN), ((6, 0), WOUNDED), ((4, 1), HEALTHY), ((7, 0), HEALTHY)],
)
def test_hudson_fires_through_drake_as_in_the_rulebook(rolls, health):
    rig = Rig(
        {"hudson": "E04", "drake": "G04", **WITNESS},
        "J04",
        fire_through_marines=True,
        friendly_fire=True,
    )
    rig["hudson"].weapon = Weapon.RIFLE
    assert rig.marines_act().rolls(*rolls).do("fire at J04, aim 2 (40%)")["drake"].health is health


@rule("A89-76")
def test_shots_are_rolled_once_all_have_acted_and_a_second_at_the_same_alien_may_be_wasted():
    rig = Rig(
        {"drake": "E04", "vasquez": "E05"}, "H04 N12", simultaneous_fire=True, ammo=True
    ).marines_act()
    assert "H04" in rig.do("fire at H04, aim 2 (100%)").aliens()
    assert rig.do("fire at H04, aim 2").position.public.kills == 1 and rig["vasquez"].ammo == 25


@rule("A89-76")
def test_a_declared_shot_follows_an_alien_that_is_pushed():
    rig = Rig({"drake": "E04", "hicks": "I04"}, "H04", simultaneous_fire=True).marines_act()
    assert not rig.rolls(0).do("fire at H04, aim 2", "melee", "G04", "end").aliens()


@rule("A89-77")
@pytest.mark.parametrize(
    ("target", "second", "dies"), [("F04", 1, True), ("F04", 2, False), ("G04", 0, False)]
)
def test_a_pistol_stuns_and_kills_only_the_stunned_at_range_one_under_the_number(
    target, second, dies
):
    rig = Rig({"frost": "E04", **WITNESS}, target, weak_pistols=True).marines_act()
    assert rig.rolls(0, second, 9).do(f"fire at {target}, aim 1").position.aliens[0].stunned
    assert bool(rig.do(f"fire at {target}, aim 1").aliens()) != dies


@rule("A89-77")
def test_the_exact_roll_only_stuns_with_acid_at_plus_one_and_frees_a_victim():
    rig = Rig({"hicks": "E04", "frost": "G04"}, exact_stuns=True).held("frost").marines_act()
    rig.rolls(4, 1).do("fire at G04, aim 2 (50%)")
    assert rig.position.aliens[0].stunned and "G04" not in rig.aliens()
    assert (rig["frost"].health, rig["frost"].hold) == (WOUNDED, Hold.FREE)
    sure = Rig({"hicks": "E04"}, "G04", exact_stuns=True).marines_act()
    assert sure.rolls(9).do("fire at G04, aim 2").aliens() == {"G04"}
    assert not sure.rolls(5).do("fire at G04").aliens()


def wild(*rolls, others=None, aliens="G04"):
    rig = Rig({"apone": "E04", **(others or {}), **WITNESS}, aliens, wild_flame=True).marines_act()
    return rig.rolls(*rolls).do("fire at G04, aim 1")


@rule("A89-78")
def test_wild_flame_stuns_on_the_exact_roll_and_leaves_fires():
    killed, stunned = wild(5), wild(6)
    assert (
        not killed.aliens()
        and killed.position.public.fires == stunned.position.public.fires == (killed.square("G04"),)
    )
    (square,) = stunned.aliens()
    assert square in ("G03", "G05", "H03", "H04", "H05") and stunned.position.aliens[0].stunned
    again = Rig({"apone": "E04"}, "G04", wild_flame=True)
    again.position.aliens[0].stunned = True
    assert not again.marines_act().rolls(6).do("fire at G04, aim 1").aliens()


@rule("A89-78")
def test_a_miss_with_wild_flame_burns_a_marine_or_moves_an_alien_at_one_side():
    assert wild(7, 0, others={"frost": "G03"})["frost"].health is DEAD
    assert wild(7, 1, others={"frost": "G03"})["frost"].health is HEALTHY
    jumped = wild(7, 0, aliens="G04 G03")
    assert len(jumped.aliens() - {"G03"}) == 2 and not any(
        alien.stunned for alien in jumped.position.aliens
    )


@rule("A89-79")
@pytest.mark.parametrize(
    ("ammo", "roll", "left", "dies"), [(5, 3, 4, True), (5, 4, 3, True), (1, 4, 0, False)]
)
def test_a_smartgun_spends_one_more_to_turn_a_stun_into_a_kill(ammo, roll, left, dies):
    rig = Rig({"drake": "E04"}, "H04", smartguns=True, ammo=True)
    rig["drake"].ammo = ammo
    rig.marines_act().rolls(roll).do("fire at H04, aim 1")
    assert (rig["drake"].ammo, not rig.aliens()) == (left, dies)


@rule("A89-79")
def test_a_smartguns_double_costs_two_its_acid_goes_farther_and_it_spares_friends():
    rig = Rig({"drake": "E04"}, "G04 H04", smartguns=True, ammo=True, mg_double=True).marines_act()
    rig.rolls(0, 1).do("fire at G04 and H04, aim 1")
    assert (rig["drake"].ammo, rig["drake"].health) == (24, WOUNDED)
    options = {"smartguns": True, "fire_through_marines": True, "friendly_fire": True}
    through = Rig({"drake": "E04", "frost": "G04"}, "J04", **options).marines_act()
    assert through.rolls(6, 0).do("fire at J04, aim 2 (60%)")["frost"].health is HEALTHY


@rule("A89-79")
def test_a_smartguns_last_round_takes_only_one_alien():
    options = {"smartguns": True, "ammo": True, "mg_double": True, "hidden_ammo": True}
    rig = Rig({"drake": "E04"}, "H04 I04", **options)
    rig["drake"].ammo = 1
    assert not rig.marines_act().offers("fire at H04 and")
    rig["drake"].counted = False
    assert rig.marines_act().rolls(0).do("fire at H04 and I04, aim 1").aliens() == {"I04"}


@rule("A89-79")
def test_a_smartguns_acid_reaches_a_gunner_who_fires_round_a_pillar():
    rig = Rig({"drake": "A09"}, "C08", smartguns=True).marines_act()
    assert not rig.position.public.grid().sees(rig.square("C08"), rig.square("A09"))
    assert rig.rolls(0, 1).do("fire at C08, aim 1")["drake"].health is WOUNDED


@rule("A89-80")
def test_a_hidden_count_shows_only_when_checked_and_an_empty_weapon_wastes_the_actions():
    def after_a_shot(ammo):
        rig = Rig({"hicks": "E04"}, "N04", ammo=True, hidden_ammo=True)
        rig["hicks"].ammo = ammo
        return rig.marines_act().rolls(9, 0).do("fire at N04, aim 1")

    def shown(rig):
        return rig.state.observe(0).tobytes(), rig.state.board_text(0), rig.names()

    assert shown(after_a_shot(1)) == shown(after_a_shot(5))
    assert "shots 4" in after_a_shot(5).do("check").state.board_text(0)
    empty = after_a_shot(1).do("fire at N04, aim 1")
    assert empty.aliens() and empty.position.actions == 1 and not empty.offers("fire")


@rule("A89-85")
@pytest.mark.parametrize(("roll", "explodes"), [(6, True), (5, False)])
def test_an_incapacitated_marine_sets_off_his_grenade_on_six_once_a_turn(roll, explodes):
    rig = (
        Rig({"frost": "E04", **WITNESS}, "F04", last_grenade=True).hurt("frost", DOWN).marines_act()
    )
    rig.rolls(roll).do("try")
    assert (rig["frost"].health is DEAD, not rig.aliens(), rig.actor()) == (
        explodes,
        explodes,
        "crowe",
    )
    grabbed = Rig({"frost": "E04", **WITNESS}, last_grenade=True).hurt("frost", DOWN).held("frost")
    assert grabbed.marines_act().actor() == "crowe"


@rule("A89-89")
def test_apone_takes_dietrichs_flame_unit_or_in_the_lair_drakes():
    reactor = Opening("reactor_room", apone_takes_flamer=True)
    assert (reactor["apone"].weapon, reactor["dietrich"].weapon) == (Weapon.FLAME, Weapon.PISTOL)
    hunt = Opening("hunt_queen", apone_takes_flamer=True)
    assert (hunt["apone"].weapon, hunt["drake"].weapon) == (Weapon.FLAME, Weapon.MACHINE_GUN)


@rule("A89-89")
def test_a_sentry_gun_fires_twice_a_turn_at_the_nearest_alien_until_it_is_empty():
    rig = Rig(WITNESS, "C06 D06 H06", sentry_guns=True)
    assert Opening("reactor_room", sentry_guns=True, drops=(0, 0)).position.public.extras.gun_shots[
        0
    ] in (
        58,
        59,
        60,
    )
    rig.position.public.extras.gun_shots = (3,)
    assert rig.rolls(5, 5).begin(Phase.ALIENS_ATTACK).aliens() == {"D06", "H06"}
    assert rig.rolls(4, 0).begin(Phase.ALIENS_ATTACK).aliens() == {"H06"}
