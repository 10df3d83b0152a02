"""The lair, and the three scenarios that are played in it."""

import pytest
from aliens_rig import WOUNDED, Opening, Rig, load

from xenogym.envs.aliens1989.model.components import Creature, Health, Terrain, Weapon
from xenogym.envs.aliens1989.model.grid import Grid

rule = pytest.mark.rule
HEALTHY = Health.HEALTHY
ALIEN, FACEHUGGER, EMPTY, QUEEN = 0, 3, 4, 5  # places in the full Room deck
SENTRY, NOBODY = 0, 7  # and in the full Sentry deck


def assault(marines, aliens="", **options):
    return Rig(marines, aliens, "marine_assault", **options)


def entering(*rolls, scenario="marine_assault", **options):
    """Ripley steps into room 1 and back, and the next turn begins."""
    rig = Rig({"ripley": "D07"}, "", scenario, **options)
    return rig.marines_act().do("D08", "D07").rolls(*rolls).do("end")


def appeared(rig):
    return [line.split()[-1][:-1] for line in rig.log() if " appears on " in line]


@rule("A89-48")
def test_aliens_cross_a_stairwell_that_marines_can_only_fire_across():
    rig = assault({"hicks": "G08"}, "K08").marines_act()
    assert rig.offers("fire at K08") and "H08" not in rig.steps()
    assert assault({"hicks": "G08"}, "K08").rolls(6).aliens_move().aliens() == {"G08"}


@rule("A89-48")
def test_aliens_keep_to_the_rim_of_the_large_stairwell():
    rig = assault({"hicks": "B02"}, "AK18", alien_control="hive").aliens_move()
    assert "AK19" in rig.steps() and not {"AL18", "AL19"} & rig.steps()


@rule("A89-48")
def test_marines_do_not_cut_the_corner_where_a_stairwell_meets_a_wall():
    terrain = [Terrain(symbol) for symbol in ".#l~.."]
    marines, aliens = (Grid(terrain, 3, True, climbing) for climbing in (False, True))
    assert 4 in aliens.steps[0] and 4 not in marines.steps[0]


@rule("A89-48")
def test_an_elevator_square_holds_two_and_the_second_can_only_step_out():
    rig = assault({"hicks": "C03", "hudson": "C03", "gorman": "C04"}, "H06").marines_act()
    assert rig.offers("fire at H06")
    assert {name.split()[0] for name in rig.do("end").names()} == {"end", "step"}
    assert rig.do("D04").offers("fire at H06")
    full = assault({"gorman": "C04", "hicks": "C03", "hudson": "C03"}).marines_act()
    assert not full.do("C03").offers("end")


@rule("A89-49")
@pytest.mark.parametrize(
    ("card", "kinds"), [(ALIEN, [Creature.ALIEN]), (FACEHUGGER, [Creature.FACEHUGGER]), (EMPTY, [])]
)
def test_entering_a_room_flips_a_card_and_its_creature_rolls_a_square(card, kinds):
    rig = entering(card, 9)
    assert [alien.kind for alien in rig.position.aliens] == kinds
    assert appeared(rig) == ["F12"] * len(kinds) and "F12" not in rig.aliens()


@rule("A89-49")
def test_sentries_come_on_the_next_two_turns_even_after_empty_and_only_once():
    rig = entering(EMPTY, scenario="rescue_newt")
    for rolls, squares in [
        ((SENTRY, 9), ["F12"]),
        ((SENTRY, 8), ["F12", "D12"]),
        ((SENTRY, 7), ["F12", "D12"]),
    ]:
        rig.position.aliens.clear()
        rig.state.settle()
        assert appeared(rig.rolls(*rolls).do("D08", "D07", "end")) == squares


def test_the_panel_gives_the_goal_and_going_up_says_how_many_are_aboard():
    rig = assault({"hicks": "C03", "hudson": "D03", "gorman": "C04"}).marines_act()
    assert "Goal: free the captives" in rig.state.text(0)
    assert "send the Elevator up, with 2 aboard" in rig.names()


def queens_room(**options):
    return entering(QUEEN, 9, 8, 7, **options)


def asleep(rig):
    return [alien.asleep for alien in rig.position.aliens[:3]]


@rule("A89-50")
def test_the_queen_and_her_guards_let_a_marine_go_who_leaves():
    rig = queens_room().rolls(NOBODY).do("end")
    assert rig.aliens() == {"F12", "D12", "B12"} and asleep(rig) == [True] * 3
    assert rig.position.aliens[0].kind is Creature.QUEEN


@rule("A89-50")
def test_the_guards_attack_a_marine_who_stays_or_goes_on_through():
    assert asleep(queens_room().rolls(NOBODY, 7).do("D08", "end")) == [True, False, False]
    rig = queens_room()
    rig["ripley"].square = rig.square("G11")
    assert asleep(rig.marines_act().do("H11")) == [True, False, False]


@rule("A89-50")
def test_fired_on_the_queen_spends_a_turn_getting_free():
    rig = queens_room().rolls(9).do("fire at F12, aim 1")
    assert asleep(rig) == [True, False, False]
    del rig.position.aliens[1:]
    assert rig.marines_act().rolls(NOBODY).do("end").aliens() == {"F12"}
    assert rig.rolls(NOBODY).do("D06", "D05", "end").aliens() != {"F12"}


@rule("A89-52")
def test_the_rescue_opens_with_ripley_then_a_facehugger_and_newt_rises_once_reached():
    rig = Opening("rescue_newt")
    assert (rig.position.public.turn, rig.aliens(), rig.where("ripley"), rig.where("newt")) == (
        1,
        set(),
        "AF17",
        "AD19",
    )
    assert rig.do("end").aliens() == {"AB19"} and rig["newt"].cocooned
    rig.do("AE18").rolls(0).do("fire at AB19, aim 2")
    assert rig.position.public.turn == 3 and rig["newt"].health is HEALTHY and rig.offers("end")
    assert sum(line.startswith("Sentries") for line in rig.wait_until(9).log()) == 2


@rule("A89-52")
def test_ripley_mixes_flame_and_rifle():
    rig = Rig({"ripley": "K06"}, "L06 K04 M04", "rescue_newt").marines_act()
    rig.rolls(0, 0, 0).do("flame at L06, aim 1", "fire at K04, aim 1")
    assert rig["ripley"].health is HEALTHY and rig.offers("flame at M04") and rig.offers("launch")


@rule("A89-52")
def test_fire_shuts_the_corridor_only_in_the_rescue_and_leaves_two_ways_through_rooms():
    assert "AC05" in assault({"ripley": "AD05"}).marines_act().steps()
    rig = Rig({"ripley": "AD05"}, "", "rescue_newt").marines_act()
    assert "AC05" not in rig.steps()
    battle_map = load("rescue_newt").variant.maps[0]
    for shut in (3, 6):
        tolls = {
            square: 10_000 if room == shut else 100
            for square, room in enumerate(battle_map.lair.room_at)
            if room
        }
        cost = battle_map.open.costs_with_tolls(battle_map.lair.elevator, tolls)[
            battle_map.starts[0]
        ]
        assert 100 * 8 < cost < 10_000


@rule("A89-52")
@pytest.mark.parametrize(("newt", "outcome"), [("C02", "win"), ("C04", "draw")])
def test_who_wins_the_rescue(newt, outcome):
    rig = Rig({"ripley": "B02", "newt": newt}, "", "rescue_newt").marines_act()
    assert rig.do("send").state.outcomes() == [outcome]


@rule("A89-53")
def test_eight_start_in_the_elevator_and_the_captives_lie_deeper_at_each_level():
    depths = []
    for level in range(1, 6):
        rig = Opening("marine_assault", 9, level=level)
        battle_map = rig.position.public.map()
        assert sorted(
            rig.position.marines[number].square for number in rig.position.public.order
        ) == sorted(battle_map.lair.elevator)
        assert battle_map.open.touches(rig["apone"].square, rig["dietrich"].square)
        depths.append(battle_map.to_exit[rig["apone"].square])
    assert depths == sorted(set(depths)) and depths[0] >= 18 and depths[-1] <= 45
    assert rig["burke"].weapon is Weapon.RIFLE


@rule("A89-53")
def test_either_card_weapon_may_be_chosen():
    rig = Opening("marine_assault", setup="choose")
    while not rig.offers("Hicks takes"):
        rig.state.apply(rig.state.legal_actions()[0])
    assert rig.names() == ["Hicks takes the rifle", "Hicks takes the shotgun"]
    assert rig.do("Hicks takes the shotgun")["hicks"].weapon is Weapon.SHOTGUN


@rule("A89-54")
def test_only_an_unwounded_marines_whole_turn_frees_a_captive_and_nobody_carries_one():
    def rig():
        return assault({"hicks": "X03"}).cocooned("apone", "X02")

    assert not rig().hurt("hicks", WOUNDED).marines_act().offers("free")
    stepped = rig().marines_act().do("X02")
    assert not stepped.offers("free") and not stepped["apone"].carried
    freed = rig().marines_act().do("free")
    assert (freed["apone"].health, freed["apone"].weapon) == (WOUNDED, None)
    assert [freed.actor(), freed.do("end").actor()] == ["hicks", "apone"]


@rule("A89-54")
def test_arming_the_freed_takes_a_whole_turn_from_both():
    rig = assault({"hicks": "X03"}).cocooned("apone", "X02").marines_act().do("free")
    turn = rig.position.public.turn
    rig.do("arm the freed", "Apone takes the flame")
    assert (rig["apone"].weapon, rig["hicks"].weapon) == (Weapon.FLAME, Weapon.RIFLE)
    assert (rig.actor(), rig.position.public.turn) == ("hicks", turn + 1)


@rule("A89-55")
def test_three_sentry_cards_before_an_empty_bring_three_aliens_as_in_the_rulebook():
    rig = entering(EMPTY).rolls(0, 0, 0, 6, 7, 8, 9).do("end")
    assert (
        appeared(rig) == ["B12", "D12", "F12"] and len(rig.position.public.lair.sentry_cards) == 6
    )
    rig.position.aliens.clear()
    assert len(rig.marines_act().rolls(5).do("end").position.public.lair.sentry_cards) == 10


@rule("A89-55")
def test_a_spent_room_deck_is_shuffled_again_without_the_queen():
    rig = assault({"ripley": "D07"})
    rig.position.public.lair.room_cards = ""
    assert (
        rig.marines_act().do("D08", "D07").rolls(EMPTY).do("end").position.public.lair.room_cards
        == "AAAF"
    )


@rule("A89-56")
@pytest.mark.parametrize(("roll", "aliens"), [(0, 9), (1, 6), (2, 0)])
def test_waves_come_on_a_zero_or_a_one(roll, aliens):
    rig = assault({"hicks": "B02"}, expansion="base").rolls(roll, 7, 8, 9).aliens_move()
    assert len(rig.aliens()) == aliens


@rule("A89-56", "A89-64")
def test_a_wave_steps_out_nearest_the_marines_and_a_bonus_bug_is_a_whole_wave():
    rig = (
        assault({"hicks": "B12"}, expansion="base", bonus_bugs=1)
        .rolls(1, 2, 0, 9, 9, 9)
        .aliens_move()
    )
    assert {label[0] for label in appeared(rig)[-8:-6]} == {"G"} and len(rig.aliens()) == 8


@rule("A89-57")
def test_three_rifle_shots_take_the_damage_from_18_to_21_as_in_the_rulebook():
    rig = assault({"hicks": "B06"}, "Z06").marines_act()
    rig.position.public.lair.damage = 18
    assert rig.rolls(9, 9, 9).do(*["fire at Z06, aim 1"] * 3).position.public.lair.damage == 21


@rule("A89-57")
@pytest.mark.parametrize(
    ("weapon", "damage"), [("machine_gun", 2), ("shotgun", 1), ("pistol", 0), ("flame", 0)]
)
def test_each_weapons_damage_to_the_reactor(weapon, damage):
    rig = assault({"hicks": "B06"}, "D06")
    rig["hicks"].weapon = Weapon(weapon)
    assert rig.marines_act().rolls(9).do("fire at D06, aim 1").position.public.lair.damage == damage


@rule("A89-57")
def test_a_grenade_rolls_its_damage_and_from_40_the_reactor_only_counts_down():
    rig = assault({"hicks": "B06"}, "Z06 AH06").marines_act()
    rig.position.public.lair.damage = 30
    assert rig.rolls(7).do("launch at Z06", "burst on Z06").position.public.lair.damage == 37
    assert rig.rolls(9).do("launch at AH06", "burst on AH06").position.public.lair.countdown == 40
    turn = rig.position.public.turn
    assert rig.do("end").position.public.lair.countdown == 39
    state = rig.wait_until(999).state
    assert state.result().rounds == turn + 40
    assert [death.cause for death in state.deaths()] == ["reactor"]


@rule("A89-57")
@pytest.mark.parametrize(
    ("count", "roll", "survivors"), [(10, 9, 1), (9, 9, 0), (9, 8, 1), (3, 3, 0)]
)
def test_leaving_late_risks_the_explosion(count, roll, survivors):
    rig = assault({"hicks": "B02"}).marines_act()
    rig.position.public.lair.countdown = count
    assert rig.rolls(roll).do("send").state.result().survivors == survivors


@rule("A89-58")
@pytest.mark.parametrize(("aboard", "outcome"), [(9, "win"), (8, "draw"), (6, "draw"), (5, "loss")])
def test_who_wins_the_assault_and_the_rest_are_left_behind(aboard, outcome):
    squares = [f"{column}0{row}" for column in "BCDE" for row in "23"] * 2
    names = [card.key for card in load("marine_assault").variant.cards]
    rig = assault(
        dict(zip(names, [*squares[:aboard], "K04", "L04", "M04", "N04", "O04"]))
    ).marines_act()
    rig.position.public.lair.reached_captives = True
    state = rig.do("send").state
    assert state.outcomes() == [outcome] and len(state.deaths()) == 10 - aboard


@rule("A89-58")
def test_leaving_before_anyone_has_reached_a_captive_loses():
    state = Opening("marine_assault", 9).do("send").state
    assert (state.outcomes(), state.result().cause, state.result().survivors) == (
        ["loss"],
        "captives_abandoned",
        8,
    )
    rig = assault({"hicks": "X04"}).cocooned("apone", "X02").marines_act()
    assert rig.do("X03").position.public.lair.reached_captives


@rule("A89-59")
def test_all_sixteen_start_two_to_a_square():
    position = Opening("hunt_queen", 9).position
    assert sorted(marine.square for marine in position.marines) == sorted(
        position.public.map().lair.elevator * 2
    )


@rule("A89-59")
@pytest.mark.parametrize(
    ("killed", "roll", "outcome"), [(True, 0, "win"), (True, 9, "draw"), (False, 0, "loss")]
)
def test_who_wins_the_hunt(killed, roll, outcome):
    rig = Rig({"newt": "B02"}, "", "hunt_queen").marines_act()
    rig.position.public.story.queen_dead, rig.position.public.lair.countdown = killed, 5
    assert rig.rolls(roll).do("send").state.outcomes() == [outcome]


@rule("A89-73")
def test_an_empty_car_leaves_and_comes_a_roll_of_turns_after_its_call():
    rig = (
        assault({"hicks": "B03", "hudson": "E02"}, elevator_delay=True)
        .marines_act()
        .do("B04", "end", "end")
    )
    assert "B03" not in rig.steps()
    turn = rig.position.public.turn
    assert "B03" not in rig.rolls(2).do("call").wait_until(turn + 1).steps()
    assert rig.wait_until(turn + 2).do("B03", "send")["hicks"].escaped
    assert rig.actor() == "hudson" and rig.do("send").state.result().survivors == 2


@rule("A89-73")
@pytest.mark.parametrize(
    ("rolls", "doomed", "loose"), [((0, 0, 3), True, 0), ((0, 0, 4), False, 1), ((0, 1), False, 0)]
)
def test_an_egg_opens_on_two_zeros(rolls, doomed, loose):
    rig = assault({"hicks": "B02"}, eggs=True).cocooned("apone", "X02").rolls(*rolls).aliens_move()
    assert (rig["apone"].doomed, len(rig.aliens())) == (doomed, loose)


@rule("A89-52")
def test_leaving_newt_in_her_cocoon_loses():
    rig = Rig({"ripley": "C03"}, "", "rescue_newt").cocooned("newt", "AD19").marines_act()
    state = rig.do("send the Elevator up").state
    assert (state.outcomes(), state.result().cause) == (["loss"], "captives_abandoned")
