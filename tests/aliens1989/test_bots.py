"""What the scripted agents make of the Expansion and its options."""

import pytest
from aliens_rig import DOWN, Rig, played

import xenogym
from xenogym.envs.aliens1989.rules.optional.ammunition import MAGAZINE


@pytest.mark.parametrize("player", ["novice", "scripted"])
@pytest.mark.parametrize(
    ("scenario", "options", "sentence"),
    [
        (
            "reactor_room",
            {"ammo": True, "backup_weapons": True, "apc_delay": True},
            "switch to a backup",
        ),
        ("reactor_room", {"cocking": True}, "cocks"),
        ("rescue_newt", {"fires": True}, "A fire starts"),
        ("operations", {"thrown_grenades": True}, "throws a grenade"),
        ("operations", {"door_sealing": True}, "welds the Door"),
        ("marine_assault", {}, "takes the"),
        ("marine_assault", {"elevator_delay": True}, "calls a car"),
        ("hunt_queen", {}, "launches a grenade"),
    ],
)
def test_the_bots_use_what_an_option_gives_them(player, scenario, options, sentence):
    logs = (played(scenario, player, seed, **options).events(0) for seed in range(60))
    assert any(sentence in line for log in logs for line in log)


@pytest.mark.parametrize("player", ["novice", "scripted"])
def test_the_bots_reload_an_empty_weapon(player):
    rig = Rig({"hudson": "N12"}, ammo=True)
    rig["hudson"].ammo, rig["hudson"].empty = 0, MAGAZINE
    state, bot = rig.marines_act().state, xenogym.agent(player, rig.game)
    while not state.over and not rig["hudson"].ammo:
        state.apply(bot.act(state.view(state.seat)))
    assert "Hudson has reloaded." in rig.log()


def scripted_move(rig):
    state = rig.marines_act().state
    return state.describe(xenogym.agent("scripted", rig.game).act(state.view(0)))


def test_the_script_does_not_launch_a_grenade_at_its_own_feet():
    assert not scripted_move(Rig({"hicks": "J03"}, "H02", "operations")).startswith("launch")


def test_the_script_hands_over_a_body_to_pick_up_another():
    rig = Rig({"hicks": "E04", "frost": "F04", "crowe": "E04", "drake": "G04"})
    rig.hurt("crowe", DOWN).hurt("drake", DOWN).marines_act().do("F04")
    move = xenogym.agent("scripted", rig.game).act(rig.state.view(0))
    assert rig.state.describe(move) == "hand over the body"


def test_the_script_does_not_blow_up_burke_just_to_open_the_door():
    rig = Rig({"hicks": "N07", "burke": "N15"}, "", "operations", blow_up_burke=True)
    rig.position.public.operations.burke_fleeing = True
    assert rig.marines_act().offers("launch a grenade at Burke")
    assert not scripted_move(rig).startswith("launch")
