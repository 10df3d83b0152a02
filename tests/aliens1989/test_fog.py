"""Fog of war: what each side senses, and what is kept from it."""

import pytest
from aliens_rig import Rig, load

import xenogym
from xenogym.envs.aliens1989.rules.public import Door
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE


def test_in_fog_marines_know_what_they_see_and_what_moves_nearby():
    def sees(aliens, moved=False):
        rig = Rig({"hicks": "B05"}, aliens, fog_of_war=True)
        for alien in rig.position.aliens:
            alien.moved = moved
        return rig.marines_act().state.observe(0).tobytes(), rig.state.board_text(0)

    assert sees("B12") == sees("") != sees("N05")
    assert "?" in sees("B12", moved=True)[1].splitlines()[12]


def test_in_fog_a_hive_knows_only_the_marines_that_it_can_sense():
    def sees(square):
        rig = Rig({"hicks": square}, "A10", "operations", alien_control="hive", fog_of_war=True)
        return rig.aliens_move().state.observe(1).tobytes(), rig.state.board_text(1)

    assert sees("X04") == sees("W10") != sees("H10")


@pytest.mark.parametrize("control", ["auto", "tournament", "hive"])
def test_fog_hides_secrets_in_every_mode(control):
    for scenario, per_marine in [("operations", False), ("movie", True)]:
        game = load(scenario, alien_control=control, fog_of_war=True, per_marine=per_marine)
        assert xenogym.testing.check(game, only=["engine", "secrets"])


def test_the_hives_guess_keeps_the_squad_behind_a_shut_door():
    rig = Rig({"hicks": "X04"}, "A01", "operations", alien_control="hive", fog_of_war=True)
    rig.position.public.operations.door = Door.SHUT
    worlds = [rig.aliens_move().state.resample(1, seed).position for seed in range(20)]
    squares = [world.marines[rig["hicks"].number].square for world in worlds]
    assert all(map(rig.position.public.map().is_past_door, squares))


def test_fog_hides_a_common_alien_but_not_the_queen():
    def sees(kind):
        rig = Rig({"hicks": "B02"}, "", "marine_assault", fog_of_war=True).add(kind, "T17")
        return len(rig.marines_act().state.knowledge(0).aliens)

    assert (sees("alien"), sees("queen")) == (0, 1)


def test_a_marines_knowledge_holds_no_trace_of_an_unseen_alien():
    rig = Rig({"hicks": "B05"}, "B12 C05", fog_of_war=True).marines_act().rolls(0).do("melee")
    known = rig.state.knowledge(0)
    assert [alien.square for alien in known.aliens] == [rig.square("C05")]
    # The pushed Alien's true index would give away that there is another.
    assert (rig.position.mover, known.mover) == (1, 0)


def test_a_waiting_hive_is_not_told_whose_move_it_is_or_what_he_is_doing():
    options = {"alien_control": "hive", "fog_of_war": True, "extra_aim": True}
    rig = Rig({"hudson": "X04", "hicks": "W10"}, "", "operations", **options)
    known = rig.marines_act().do("keep aiming").state.knowledge(1)
    hudson = known.marines[rig["hudson"].number]
    assert (rig["hudson"].progress, rig.actor()) == (2, "hicks")
    assert (hudson.progress, hudson.square, known.actor, known.actions) == (0, NOWHERE, NOBODY, 0)
    assert known.is_on_map(hudson)
