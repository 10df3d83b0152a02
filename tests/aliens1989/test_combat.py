"""Attacks, shots, acid, melee and grenades."""

import pytest
from aliens_rig import DEAD, DOWN, WOUNDED, Rig, load

from xenogym.envs.aliens1989.model.components import Health, Hold, Weapon
from xenogym.envs.aliens1989.rules.damage import harm
from xenogym.envs.aliens1989.rules.secrets import Phase

rule = pytest.mark.rule
HEALTHY = Health.HEALTHY
WITNESS = {"apone": "N12"}  # keeps the game going


def shots(rig, target=""):
    return [name.split(", ")[1] for name in rig.names() if name.startswith(f"fire at {target}")]


@rule("A89-07")
@pytest.mark.parametrize(
    ("roll", "health", "hold"),
    [
        (0, DEAD, Hold.FREE),
        *[(roll, DOWN, Hold.GRABBED) for roll in (1, 2)],
        *[(roll, WOUNDED, Hold.GRABBED) for roll in (3, 4)],
        *[(roll, HEALTHY, Hold.GRABBED) for roll in (5, 6)],
        *[(roll, HEALTHY, Hold.IN_COMBAT) for roll in (7, 8)],
        (9, HEALTHY, Hold.FREE),
    ],
)
def test_the_alien_attack_table(roll, health, hold):
    rig = Rig({"frost": "E03", **WITNESS}, "F03").rolls(roll).aliens_move()
    assert (rig["frost"].health, rig["frost"].hold) == (health, hold)
    assert len(rig.aliens()) == (roll > 0)


@rule("A89-07")
def test_melee_adds_to_the_roll_and_a_beaten_alien_is_pushed_and_stunned():
    rig = Rig({"hicks": "E03"}, "F03").rolls(8).aliens_move().do("D02")
    assert rig.aliens() == {"D02"} and rig.position.aliens[0].stunned


@rule("A89-08")
@pytest.mark.parametrize(
    ("harms", "health"), [("WW", DOWN), ("WI", DOWN), ("IW", DOWN), ("II", DEAD)]
)
def test_how_wounds_add_up(harms, health):
    rig = Rig({"hicks": "E03"})
    for letter in harms:
        harm(rig.position, rig["hicks"], letter)
    assert rig["hicks"].health is health


@rule("A89-08")
def test_the_incapacitated_never_act_and_their_square_is_empty():
    rig = Rig({"frost": "E03", "crowe": "G03"}).hurt("frost", DOWN).marines_act()
    assert rig.actor() == "crowe" and "E03" in rig.do("F03").steps()


@rule("A89-09")
def test_the_grabbed_cannot_act_and_are_carried_off_next_turn():
    rig = Rig({"frost": "E03", **WITNESS}).held("frost").marines_act()
    assert rig.actor() == "apone"
    assert rig.do("end")["frost"].health is DEAD and not rig.aliens()


@rule("A89-09")
def test_a_marine_in_combat_may_only_melee_and_is_attacked_again():
    rig = Rig({"frost": "E03", **WITNESS}, "N01").held("frost", Hold.IN_COMBAT).marines_act()
    assert rig.names() == ["end the turn", "melee E03"]
    assert rig.rolls(5).do("end", "end")["frost"].hold is Hold.GRABBED


@rule("A89-10")
@pytest.mark.parametrize(
    ("order", "same_turn"), [(("hicks", "frost"), True), (("frost", "hicks"), False)]
)
def test_a_freed_marine_acts_only_if_his_place_is_still_to_come(order, same_turn):
    places = {"hicks": "F03", "frost": "E03"}
    rig = Rig({name: places[name] for name in order}).held("frost").marines_act()
    turn = rig.position.public.turn
    rig.rolls(0).do("melee E03", "D03", "end")
    assert (rig.actor(), rig.position.public.turn == turn) == ("frost", same_turn)


@rule("A89-12")
def test_apones_three_shots_from_the_rulebook():
    rig = Rig({"apone": "E04", "hicks": "N12"}, "G04 E01").marines_act()
    assert shots(rig, "G04") == ["aim 1 (70%)", "aim 2 (100%)", "aim 3 (100%)"]
    assert shots(rig, "E01")[:2] == ["aim 1 (50%)", "aim 2 (100%)"]
    assert rig.rolls(7, 0, 4).do("fire at G04, aim 1").aliens() == {"G04", "E01"}
    assert rig.do("fire at G04, aim 1", "fire at E01, aim 1").aliens() == set()


@rule("A89-12")
def test_sure_shots_are_not_rolled_and_hopeless_ones_are_not_offered():
    rig = Rig({"apone": "E04"}, "G04 J01").marines_act()
    assert shots(rig, "J01") == []
    assert "Apone fires at G04, and cannot miss." in rig.do("fire at G04, aim 2").log()
    assert shots(Rig({"frost": "E04"}, "H04").marines_act()) == ["aim 2 (10%)"]
    assert (
        shots(Rig({"drake": "E04"}, "G04").hurt("drake", WOUNDED).marines_act())[1] == "aim 2 (70%)"
    )


@rule("A89-13")
@pytest.mark.parametrize(
    ("shooter", "target", "clear"),
    [
        ("B06", "B12", False),  # a pillar in the way
        ("C07", "G11", False),  # a wall in the way
        ("C08", "F11", False),  # between two linked walls
        ("B10", "A09", True),  # between two pillars
        ("C06", "H11", True),  # grazing a corner
        ("E08", "F12", True),  # round the wall that he stands by
        ("E06", "E12", False),
    ],
)
def test_lines_of_sight(shooter, target, clear):
    assert bool(shots(Rig({"hicks": shooter}, target).marines_act())) == clear


@rule("A89-13", "A89-15")
@pytest.mark.parametrize("between", [({"frost": "F04"}, "H04"), ({}, "F04 H04")])
def test_pieces_stop_only_flame(between):
    others, aliens = between
    assert shots(Rig({"hicks": "E04", **others}, aliens).marines_act(), "H04")
    assert not shots(Rig({"apone": "E04", **others}, aliens).marines_act(), "H04")


@rule("A89-14")
def test_a_shot_into_a_marines_square_is_five_worse():
    rig = Rig({"hicks": "E04", "frost": "F04"}, "D04").held("frost").marines_act()
    assert (shots(rig, "D04")[0], shots(rig, "F04")[0]) == ("aim 1 (90%)", "aim 1 (40%)")


@rule("A89-15")
@pytest.mark.parametrize("hold", [Hold.GRABBED, Hold.IN_COMBAT])
def test_flame_ignores_the_penalty_kills_the_victim_and_sprays_no_acid(hold):
    rig = Rig({"apone": "E04", "frost": "F04"}).held("frost", hold).marines_act()
    rig.rolls(8, 0).do("fire at F04, aim 1 (90%)")
    assert (rig["frost"].health, rig["apone"].health) == (DEAD, HEALTHY)


@rule("A89-16")
def test_acid_reaches_everyone_beside_the_kill_but_not_through_a_wall():
    marines = {"hicks": "G11", "vasquez": "F10", "drake": "D09", "frost": "E11", "crowe": "F11"}
    rig = Rig(marines, "E10").hurt("frost", DOWN).marines_act()
    rig.rolls(2, 1, 4).do("fire at E10, aim 2")
    healths = [rig[name].health for name in marines]
    assert healths == [HEALTHY, WOUNDED, HEALTHY, DEAD, HEALTHY]


@rule("A89-17")
def test_melee_frees_stuns_and_pushes_on_the_melee_value_or_less():
    rig = Rig({"hicks": "E04", "frost": "F04"}).held("frost").marines_act().rolls(2, 1)
    assert rig.do("melee F04")["frost"].hold is Hold.GRABBED
    assert rig.do("melee F04").steps() == {"E03", "F03", "G03", "G04", "G05", "F05", "E05"}
    assert rig.do("G04")["frost"].hold is Hold.FREE and rig.position.aliens[0].stunned


@rule("A89-17")
def test_a_push_goes_two_squares_past_marines_or_else_to_the_nearest_free_one():
    ring = Rig({"hicks": "M01", "frost": "M02", "crowe": "N02"}, "N01").marines_act()
    assert ring.rolls(0).do("melee N01").steps() == {"L01", "L03", "N03"}
    boxed = Rig({"hicks": "M01"}, "N01 M02 N02").marines_act().rolls(0).do("melee N01")
    assert len(boxed.aliens() - {"N01", "M02", "N02"}) == 1


@rule("A89-06", "A89-07", "A89-10", "A89-14", "A89-16")
@pytest.mark.parametrize(("acid", "health"), [(4, WOUNDED), (3, DOWN)])
def test_the_rulebooks_example_turn(acid, health):
    rig = Rig({"apone": "G02", "hicks": "I05", "drake": "G04"}, "E02 E05")
    rig.position.secrets.arrivals = ("row",)
    rig.rolls(4, 1, 2, 8, 4, 9, 7, 1, 8, acid, 0).begin(Phase.ALIENS_APPEAR)
    assert (rig["drake"].health, rig["drake"].hold) == (WOUNDED, Hold.GRABBED)
    rig.do("fire at E02, aim 1", "fire at E02, aim 1", "fire at E05, aim 1")
    rig.do("H05", "melee G04", "fire at G04, aim 1")
    assert (rig["drake"].health, rig["hicks"].health) == (health, HEALTHY)
    if health is WOUNDED:
        assert "Drake fires at E05: needs 6, rolls 0." in rig.do("fire at E05, aim 2").log()
        assert rig.aliens() == set()


@rule("A89-19")
def test_top_weapons_in_the_reactor_room_and_bottom_ones_elsewhere():
    def weapons(scenario):
        position = load(scenario).new_state(0).position
        return {
            card.name: marine.weapon
            for card, marine in zip(position.variant.cards, position.marines)
        }

    assert (weapons("reactor_room")["Hicks"], weapons("operations")["Hicks"]) == (
        Weapon.SHOTGUN,
        Weapon.RIFLE,
    )
    assert weapons("operations")["Burke"] is None


@rule("A89-20")
def test_a_rifle_launches_a_grenade_that_kills_within_one_and_endangers_marines():
    rig = Rig({"hicks": "N09", "hudson": "M14"}, "B06 B08 D09 G01", "operations").marines_act()
    assert not any("launch" in name for name in Rig({"hicks": "E04"}, "N04").marines_act().names())
    assert rig.do("launch at B08", "burst on B07").aliens() == {"G01", "D09"}
    assert rig.position.actions == 2 and rig["hicks"].health is HEALTHY
    near = Rig({"hicks": "K09", "hudson": "N01"}, "H09", "operations").marines_act()
    assert near.rolls(0, 9).do("launch at H09", "burst on G10")["hicks"].health is DOWN


@rule("A89-25")
@pytest.mark.parametrize(
    ("option", "roll", "health"), [(True, 7, DEAD), (True, 6, WOUNDED), (False, 7, WOUNDED)]
)
def test_the_frost_rule(option, roll, health):
    rig = Rig({"hicks": "G08", **WITNESS}, "F07", frost_rule=option).marines_act()
    assert rig.rolls(2, roll).do("fire at F07, aim 2")["hicks"].health is health


@rule("A89-25")
@pytest.mark.parametrize(
    ("option", "roll", "health"), [(True, 7, DEAD), (True, 6, HEALTHY), (False, 7, HEALTHY)]
)
def test_the_dietrich_rule(option, roll, health):
    rig = Rig({"dietrich": "E03", "frost": "D03", **WITNESS}, "F03", dietrich_rule=option)
    assert rig.rolls(5, roll).aliens_move()["frost"].health is health


@rule("A89-25")
def test_without_apone_nobody_steps_for_three_turns():
    rig = Rig({"apone": "E03", "hicks": "N12"}, wheres_apone=True).held("apone")
    turn = rig.position.public.turn
    assert rig.aliens_move().position.public.turn == turn + 4 and rig.steps()


@rule("A89-65")
def test_a_machine_gun_can_kill_two_adjacent_aliens_at_the_farther_range():
    def rig(name="vasquez", **options):
        return Rig({name: "E04"}, "G04 H04 L01", **options).marines_act()

    assert not any(" and " in name for name in rig().names() + rig("hicks", mg_double=True).names())
    assert rig(mg_double=True).rolls(4).do("fire at G04 and H04, aim 1 (50%)").aliens() == {"L01"}


@rule("A89-66")
def test_a_hand_grenade_goes_off_where_it_was_armed_as_the_next_marine_phase_starts():
    rig = Rig({"hicks": "E04", **WITNESS}, "D04", hand_grenades=True).marines_act()
    rig.position.aliens[0].stunned = True
    assert "arm a hand grenade" not in rig.do("arm").names()
    assert rig.do("F04", "G04").aliens() == {"D04"}
    rig.rolls(5).do("end")
    assert rig.aliens() == set() and rig["hicks"].health is WOUNDED
    newt = Rig({"newt": "H07"}, scenario="operations", hand_grenades=True).marines_act()
    assert "arm a hand grenade" not in newt.names()


@rule("A89-20")
def test_a_marine_who_fires_a_grenade_round_a_pillar_is_exposed_to_it():
    rig = Rig({"hicks": "J03"}, "G02", "operations").marines_act()
    assert not rig.position.public.grid().sees(rig.square("H02"), rig.square("J03"))
    assert rig.rolls(5).do("launch at G02", "burst on H02")["hicks"].health is WOUNDED


@rule("A89-20")
def test_a_wall_that_hides_each_from_the_other_shelters_a_marine_from_a_blast():
    rig = Rig({"hicks": "N09", "hudson": "M14"}, "I10", "operations").marines_act()
    rig.rolls(9).do("launch at I10", "burst on H10")
    assert [line for line in rig.log() if "blast" in line] == ["The blast reaches Hicks: rolls 9."]


@rule("A89-16")
@pytest.mark.parametrize("scenario", ["reactor_room", "operations", "hunt_queen"])
def test_acid_crosses_between_neighbours_both_ways_or_neither(scenario):
    grid = load(scenario).variant.maps[0].shut
    floor = {square for square in range(grid.size) if grid.walkable[square]}
    pairs = {(square, spot) for square in floor for spot in grid.touching(square) if spot in floor}
    assert pairs == {(second, first) for first, second in pairs}


@rule("A89-17")
def test_melee_reaches_round_a_bend_in_the_ducts_though_a_step_does_not():
    rig = Rig({"hicks": "T18"}, "U17", "operations").marines_act()
    assert rig.rolls(0).do("melee U17").position.aliens[0].stunned
    assert "U17" not in Rig({"hicks": "T18"}, "", "operations").marines_act().steps()
