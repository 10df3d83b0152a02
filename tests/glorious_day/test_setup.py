"""Heroes, grunts and their starting gear."""

import pytest
from glorious_rig import Rig, load, square, start_of

from xenogym.envs.core.engine.sentinels import NO_CARD, NOBODY, NONE
from xenogym.envs.glorious_day.model.components import NAMES, NEWT, Status
from xenogym.envs.glorious_day.model.grid import name_of
from xenogym.envs.glorious_day.rules.marines.gear import slot_for

rule = pytest.mark.rule


@rule("GD-01")
def test_each_player_has_a_hero_and_the_rest_are_grunts():
    position = start_of(players=2, heroes=("gorman",))
    public = position.public
    seats = {
        NAMES[character.number]: character.seat
        for character in public.characters
        if character.seat != NOBODY
    }
    assert seats == {"gorman": 0, "hicks": 1} and public.mission.round == 1
    assert [character.dial for character in public.characters[:NEWT]] == [7, 5, 6, 5, 5, 5]
    assert position.secrets.hands == [[], []]


@rule("GD-02")
def test_newt_joins_after_the_first_mission_as_ripleys_second_hero():
    assert start_of().public.characters[NEWT].status is Status.ABSENT
    assert start_of("escape", players=2).public.characters[NEWT].seat == 1
    assert start_of("escape", players=1).public.characters[NEWT].seat == NOBODY
    rig = Rig({"ripley": "A01", "newt": "B01", "hicks": "C01"}, heroes=1)
    rig["newt"].seat = 0
    assert slot_for(rig.variant, rig["newt"], rig.card("pistol")) == NONE
    rig.new_round().do("end")
    assert rig.lines("activates") == ["Ripley activates.", "Newt activates."]


@rule("GD-03", "GD-25")
def test_vector_1_and_what_does_not_fit():
    position = start_of()
    public = position.public
    rig = Rig({"hicks": "A01 pulse_rifle", "vasquez": "B01 smartgun armour"})
    assert rig.names_of(public.characters[0].gear) == ["pulse_rifle", "shotgun", "helmet", "armour"]
    assert position.secrets.endurance() == 42

    def fits(name, card):
        return slot_for(rig.variant, rig[name], rig.card(card)) != NONE

    assert fits("hicks", "pistol") and not fits("hicks", "incinerator")
    assert fits("vasquez", "helmet") and not fits("vasquez", "armour")
    assert not fits("vasquez", "pistol")  # Bulky


@rule("GD-04")
def test_the_leader_has_the_highest_rank_and_then_the_lowest_seat():
    assert Rig({"ripley": "A01", "hudson": "B01", "gorman": "C01"}).public.leader() == 2
    assert Rig({"ripley": "A01", "hudson": "B01", "frost": "C01"}).new_round().state.seat == 1


def setting_up(scenario, *moves):
    """Pass until each move is on offer, and make it."""
    state = load(scenario, setup="choose").new_state(0)
    for move in moves:
        while move not in (names := [state.describe(action) for action in state.legal_actions()]):
            assert state.position.public.mission.round == 0, f"{move} is never offered"
            state.apply(0)
        state.apply(state.legal_actions()[names.index(move)])
        state.check_invariants()
    return state


@rule("GD-53")
@pytest.mark.parametrize("scenario", ["escape", "survive", "bug_hunt_1"])
def test_passing_keeps_the_fixed_set_up(scenario):
    state = setting_up(scenario)
    while state.position.public.mission.round == 0:
        state.apply(0)
    assert state.board_text(0) == load(scenario).new_state(0).board_text(0)


@rule("GD-53", "GD-45")
def test_the_leader_may_put_a_gun_anywhere_facing_any_way():
    state = setting_up("survive", "put the gun on board 3", "put the gun on F18", "face west")
    public = state.position.public
    assert public.mission.guns[0] == square("F18")
    assert public.is_covered(square("C18")) and not public.is_covered(square("H18"))


@rule("GD-53")
def test_a_character_may_take_the_square_of_one_who_has_yet_to_choose():
    hicks, ripley = (character.square for character in start_of().public.characters[:2])
    state = setting_up("newt", f"start on {name_of(ripley)}")
    assert [one.square for one in state.position.public.characters[:2]] == [ripley, hicks]
    assert f"start on {name_of(ripley)}" not in map(state.describe, state.legal_actions())


@rule("GD-53", "GD-03")
def test_starting_gear_is_free_and_comes_from_the_deck_or_from_those_who_choose_later():
    moves = "unequip pulse rifle", "unequip shotgun", "equip smartgun", "unequip armour"
    position = setting_up("newt", *moves, "equip scanner", "keep this gear").position
    names = [position.variant.cards[card].name for card in position.public.characters[0].gear]
    assert names[0] == "smartgun" and names[2:] == ["helmet", "scanner"]
    assert position.secrets.deck_size() == position.secrets.endurance() == 43
    squad = setting_up("newt", "keep this gear", "equip armour").position.public.characters
    assert [names_of(one).count("armour") for one in squad[:NEWT]] == [1, 1, 1, 0, 0, 0]


def names_of(character):
    return [load().variant.cards[card].name for card in character.gear if card != NO_CARD]
