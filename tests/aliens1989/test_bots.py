"""What the scripted agents make of the Expansion and its options."""

import pytest
from aliens_rig import Rig, played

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
