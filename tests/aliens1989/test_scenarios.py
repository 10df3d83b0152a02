"""The Reactor Room, Operations, the Last Stand, the movie and Petty Revenge."""

import pytest
from aliens_rig import DEAD, DOWN, WOUNDED, Rig, load, played, turns

from xenogym.envs.aliens1989.model.components import Health, Hold, Terrain
from xenogym.envs.aliens1989.rules.arrivals import BREAKING_IN, charted
from xenogym.envs.aliens1989.rules.public import Door
from xenogym.envs.aliens1989.rules.secrets import Phase

rule = pytest.mark.rule


def ending_with(survivors, scenario="reactor_room", last="B01", exit_square="A01", **options):
    """Hicks is the last to leave, after enough others to make up `survivors`."""
    rig = Rig({"hicks": last}, scenario=scenario, **options)
    for marine in [comrade for comrade in rig.position.marines if comrade is not rig["hicks"]][
        : survivors - 1
    ]:
        marine.escaped, marine.health = True, DOWN
    return rig.marines_act().do(exit_square).state


def operations(marines, aliens="", turn=50, door=Door.BROKEN, **options):
    rig = Rig(marines, aliens, "operations", **options)
    rig.position.public.turn, rig.position.public.operations.door = turn, door
    return rig


@rule("A89-22")
def test_nine_marines_start_beyond_the_stairwell():
    position = load().new_state(0).position
    grid, battle_map = position.public.grid(), position.public.map()
    stairwell = max(square % grid.width for square in grid.squares_of(Terrain.STAIRWELL))
    assert len(position.public.order) == 9 and all(
        square % grid.width > stairwell for square in battle_map.starts
    )
    assert all(18 <= battle_map.to_exit[square] <= 22 for square in battle_map.starts)


@rule("A89-22")
@pytest.mark.parametrize(
    ("survivors", "outcome"), [(3, "loss"), (4, "draw"), (6, "draw"), (7, "win")]
)
def test_who_wins_the_reactor_room(survivors, outcome):
    state = ending_with(survivors)
    assert state.outcomes() == [outcome] and state.result().survivors == survivors


@rule("A89-22")
def test_a_marine_who_has_left_does_nothing_more():
    rig = Rig({"hicks": "B01", "apone": "N12"}, "N01").marines_act().do("A01")
    assert rig.actor() == "apone" and rig.do("end").actor() == "apone"


@rule("A89-23")
def test_a_drop_rolls_its_row_again_on_zero_and_then_its_square():
    rig = Rig({"hicks": "A01"}, drops=(1, 1)).rolls(0, 0, 5, 0).aliens_move()
    assert "An Alien appears on E05." in rig.log()[-2:] and len(rig.aliens()) == 1


@rule("A89-23", "A89-26")
@pytest.mark.parametrize(
    ("options", "counts"),
    [({"drops": "2,3"}, [4, 2, 3, 2, 2, 3]), ({"omit_red": True}, [4, 2, 0, 2, 2, 0])],
)
def test_every_third_turn_is_red(options, counts):
    log = turns(played(until=7, **options))[1:7]
    assert [sum("appears" in line for line in turn) for turn in log] == counts


@rule("A89-26")
def test_omit_red_applies_in_operations_and_the_ducts():
    def red(**options):
        variant = load("operations", **options).variant
        return sum("red" in colour for turn in range(50) for colour in charted(variant, 0, turn))

    assert (red(), red(omit_red=True)) == (11, 0)


@rule("A89-64")
@pytest.mark.parametrize("bonus", [1, 2])
def test_each_zero_on_a_row_roll_adds_bonus_bugs_and_it_chains(bonus):
    rolls = [0, 1, 0, 0, 2, 0, *[face for row in (3, 4, 5) for face in (row, 9)]]
    rig = Rig({"hicks": "A12"}, drops=(1, 1), bonus_bugs=bonus).rolls(*rolls).aliens_move()
    assert len(rig.aliens()) == 1 + 2 * bonus


@rule("A89-27")
def test_petty_revenge_gives_eight_free_turns_and_always_wins():
    log = turns(played("petty_revenge", "random", until=10))
    assert [sum("appears" in line for line in turn) for turn in log[1:10]] == [0] * 8 + [4]
    rig = Rig({"hicks": "B01"}, scenario="petty_revenge").marines_act().rolls(0, 3, 5).do("A01")
    assert rig.state.outcomes() == ["win"] and rig.state.result().nukes == 8


@rule("A89-28")
def test_operations_starts_beside_the_red_squares_with_burke_on_red_seven():
    state = load("operations").new_state(0)
    battle_map = state.position.public.map()
    reds = battle_map.drops["red"]
    assert all(
        min(battle_map.open.range(start, red) for red in reds) == 1 for start in battle_map.starts
    )
    assert f"Burke starts on {battle_map.open.name(reds[6])}." in state.events(0)
    assert len(state.position.public.order) == 7


@rule("A89-28")
@pytest.mark.parametrize(("survivors", "outcome"), [(1, "draw"), (3, "draw"), (4, "win")])
def test_who_wins_operations(survivors, outcome):
    assert ending_with(survivors, "operations", "X04", "Y04").outcomes() == [outcome]


@rule("A89-29")
def test_a_charted_alien_rolls_among_its_colours_squares():
    rig = operations({"hicks": "M14"}, turn=4).rolls(0, 2).aliens_move()
    assert "An Alien appears on J02." in rig.log()[-2:] and len(rig.aliens()) == 1


@rule("A89-29")
def test_furniture_costs_two_blocks_no_sight_and_is_closed_to_a_new_alien():
    rig = operations({"hicks": "F02"}, "A02").marines_act()
    assert any(name.startswith("fire at A02") for name in rig.names())
    assert rig.do("E02").position.actions == 1 and "D02" not in rig.steps()
    assert operations({"hicks": "N02"}, "A02").aliens_move().aliens().pop()[0] == "C"
    rig = operations({"hicks": "E01"})
    rig.position.secrets.arrivals = ("grey",)
    assert rig.rolls(8).begin(Phase.ALIENS_APPEAR).aliens().pop()[0] == "F"


@rule("A89-30")
def test_burke_runs_first_untouched_and_seals_the_door_on_turn_four():
    for seed in range(10):
        log = turns(played("operations", "random", seed, until=5))
        first_moves = [
            next((line for line in turn if " moves to" in line), "") for turn in log[1:4]
        ]
        assert all(line.startswith("Burke") for line in first_moves)
        assert "Burke seals the Door behind him." in log[4]
        assert sum("Burke" in line for turn in log[1:4] for line in turn) == 3


@rule("A89-31")
def test_the_corridor_is_closed_until_the_starred_turn():
    assert "M11" not in operations({"hicks": "M10"}, turn=3).marines_act().steps()
    assert "M11" in operations({"hicks": "M10"}, turn=4).marines_act().steps()


def escorting():
    rig = operations({"newt": "H07", "ripley": "G07", "hicks": "A10"}, door=Door.SEALED)
    rig.position.public.operations.escorting = rig.position.public.operations.newt_waiting = True
    return rig


@rule("A89-31")
def test_ripley_leads_newt_to_the_corridor_and_newt_waits_by_the_door():
    rig = escorting().aliens_move()
    grid = rig.position.public.grid()
    while rig.actor() == "hicks":
        assert grid.range(rig["newt"].square, rig["ripley"].square) == 1
        rig.do("end")
    assert grid.terrain[rig["newt"].square] is Terrain.CORRIDOR and rig.steps()
    assert rig.wait_until(60).where("newt") in ("M15", "N15") and rig.actor() == "ripley"


@rule("A89-31")
def test_an_attack_on_either_frees_them_both():
    rig = escorting().held("ripley", Hold.IN_COMBAT).rolls(7).aliens_move()
    assert (rig.actor(), rig.where("newt")) == ("newt", "H07")


@rule("A89-32")
def test_a_torch_bearer_cuts_for_free_and_the_door_opens_three_turns_on():
    assert (
        "cut the Door" not in operations({"gorman": "M15"}, door=Door.SEALED).marines_act().names()
    )
    rig = operations({"hudson": "M15"}, door=Door.SEALED).marines_act().do("cut", "M14")
    assert rig.wait_until(52).position.public.operations.door is Door.SEALED
    assert "M16" in rig.wait_until(53).do("M15").steps()


@rule("A89-33")
@pytest.mark.parametrize(("rolls", "joins"), [((0,), True), ((5, 0), True), ((5, 5, 0), False)])
def test_burke_may_relent_on_turns_five_and_six(rolls, joins):
    rig = operations({"hicks": "M14"}, turn=5, door=Door.SEALED).hurt("burke", Health.HEALTHY)
    rig.marines_act().rolls(*rolls).wait_until(7)
    assert (
        (rig.position.public.operations.door is Door.OPEN)
        == joins
        == (rig.where("burke") is not None)
    )
    assert (rig["burke"].health is DEAD) != joins


@rule("A89-33")
def test_once_somebody_cuts_burke_is_lost():
    rig = operations({"hicks": "M15"}, turn=5, door=Door.SEALED).hurt("burke", Health.HEALTHY)
    assert rig.marines_act().rolls(0).do("cut", "end")["burke"].health is DEAD


@rule("A89-34")
def test_the_door_shuts_behind_the_active_and_breaks_15_turns_after_an_alien_reaches_it():
    rig = operations({"hicks": "M16", "hudson": "A10"}, "M06", door=Door.OPEN).hurt("hudson", DOWN)
    rig.position.public.operations.ducts_found = True
    assert rig.marines_act().do("M17", "end").position.public.operations.door is Door.SHUT
    assert rig.wait_until(53).position.public.operations.breaks_on == 53 + 15
    assert rig.wait_until(67)["hicks"].hold is Hold.FREE
    assert rig.rolls(6).wait_until(68)["hicks"].hold is Hold.IN_COMBAT


@rule("A89-34")
def test_gold_aliens_enter_the_airlock_15_turns_after_they_appear():
    rig = operations({"hicks": "X04"}, turn=11, door=Door.SHUT).aliens_move()
    assert rig.position.public.operations.gold_on == (27, 27)
    rig.position.public.turn, rig.position.aliens = 26, []
    terrain = rig.position.public.grid().terrain
    assert [terrain[alien.square] for alien in rig.aliens_move().position.aliens].count(
        Terrain.AIRLOCK
    ) == 2


@rule("A89-35")
@pytest.mark.parametrize(
    ("name", "roll", "found"),
    [("newt", 6, True), ("newt", 7, False), ("hicks", 2, True), ("hicks", 3, False)],
)
def test_finding_the_ducts(name, roll, found):
    assert ("P18" in operations({name: "O18"}).rolls(roll).aliens_move().steps()) == found


@rule("A89-36")
def test_the_ducts_set_a_new_order_with_newt_and_ripley_first_and_are_entered_in_it():
    marines = {"hicks": "O18", "hudson": "I17", "ripley": "K17", "newt": "L18"}
    rig = operations(marines).rolls(0).aliens_move()
    assert rig.names() == ["Hicks goes next", "Hudson goes next"]
    order = [rig.do("Hudson").actor(), *(rig.do("end").actor() for _ in range(3))]
    assert order == ["newt", "ripley", "hudson", "hicks"] and "P18" not in rig.steps()


@rule("A89-37")
def test_newt_at_a_compass_square_as_in_the_rulebook():
    rig = (
        operations({"newt": "Q18", "hicks": "P18"})
        .marines_act()
        .rolls(7, 6)
        .do("R18", "S18", "end")
    )
    assert rig.do("T18").where("newt") == "S18" and rig.actor() == "hicks"
    assert rig.do("end", "T18", "U18").where("newt") == "U18"
    rig["hicks"].square = rig.square("S18")
    assert rig.marines_act().do("end").steps() == {"R18", "T18", "S19"}


@rule("A89-37")
def test_without_newt_a_wrong_branch_must_be_walked_to_its_end():
    def at_junction(roll):
        return operations({"hicks": "S18"}).marines_act().rolls(roll).do("try a branch")

    assert at_junction(0).where("hicks") == "T18"
    assert at_junction(1).do("S18").steps() == {"R18", "S19"}
    assert "T18" in at_junction(1).do("S20", "S19", "S18").steps()


@rule("A89-38")
def test_in_the_last_stand_nobody_leaves_and_the_living_count_after_turn_16():
    marines = {"hicks": "M10", "newt": "A10", "hudson": "B10", "gorman": "C10"}
    rig = Rig(marines, scenario="gormans_last_stand").hurt("gorman", DOWN)
    rig.position.public.turn = 15
    assert "M11" not in rig.marines_act().steps()
    state = rig.wait_until(99).state
    assert (state.outcomes(), state.result().rounds) == (["win"], 16)


@rule("A89-38")
def test_extra_aliens_come_every_turn_of_the_last_stand():
    variant = load("gormans_last_stand", extra_blue=True, extra_red=True).variant
    assert charted(variant, 0, 6) == charted(variant, 0, 15) == ["blue", "red"]
    assert charted(variant, 0, 5) == ["blue", "blue", "red"]


@rule("A89-60")
def test_the_movie_goes_on_to_operations_with_the_survivors_one_level_better():
    rig = Rig({"hicks": "C01", "frost": "B01"}, scenario="movie").hurt("frost", DOWN)
    rig.hurt("hicks", WOUNDED).marines_act().do("B01", "A01")
    second = rig.log()[rig.log().index("Operations") :]
    squad = {line.split()[0] for line in second if "starts on" in line}
    assert squad == {"Hicks", "Frost", "Gorman", "Ripley", "Burke", "Newt"}
    assert (rig["hicks"].health, rig["frost"].health) == (Health.HEALTHY, WOUNDED)


@rule("A89-61")
@pytest.mark.parametrize(("extra", "points", "outcome"), [([], 16, "loss"), (["burke"], 17, "win")])
def test_the_films_survivors_score_16_and_more_wins(extra, points, outcome):
    rig = Rig({"hicks": "B01"}, scenario="movie")
    rig.position.public.part, rig.position.public.turn = 1, 50
    rig["hicks"].square = rig.square("X04")
    for name in ["ripley", "newt", *extra]:
        rig[name].escaped = True
    state = rig.marines_act().do("Y04").state
    assert (state.result().points, state.returns(), state.outcomes()) == (
        points,
        [points / 42],
        [outcome],
    )


@rule("A89-06", "A89-29")
def test_a_new_alien_never_shifts_into_furniture():
    for seed in range(30):
        rig = operations({"hicks": "M09"}, "D05", seed=seed)
        rig.position.secrets.arrivals = ("grey",)
        assert "C04" not in rig.rolls(9).begin(Phase.ALIENS_APPEAR).aliens()


@rule("A89-25")
def test_in_the_movie_apone_is_missed_only_in_the_reactor_room():
    rig = Rig({"apone": "E05", "hicks": "N02"}, scenario="movie", wheres_apone=True)
    rig.position.public.part, rig.position.public.turn = 1, 50
    rig["apone"].square, rig["hicks"].square = rig.square("H05"), rig.square("M09")
    assert rig.held("apone").aliens_move().position.public.turn == 51


@rule("A89-38")
@pytest.mark.parametrize(("hold", "survivors"), [(Hold.GRABBED, 1), (Hold.IN_COMBAT, 2)])
def test_a_marine_who_is_grabbed_as_the_last_stand_ends_is_lost(hold, survivors):
    rig = Rig({"hudson": "B09", "hicks": "N01"}, "", "gormans_last_stand").held("hudson", hold)
    rig.position.public.turn = 16
    assert rig.marines_act().wait_until(17).state.result().survivors == survivors


@rule("A89-21")
def test_a_gold_alien_takes_the_counter_of_the_farthest_when_none_is_left():
    crowd = " ".join(f"{column}0{row}" for column in "ABCDEFG" for row in "568")
    rig = Rig({"hicks": "X04"}, crowd.replace("A05", "A01"), "operations")
    rig.position.secrets.arrivals = (BREAKING_IN,)
    assert "An Alien appears on I17." in rig.begin(Phase.ALIENS_APPEAR).log()
    assert len(rig.aliens()) == 21 and "A01" not in rig.aliens()
