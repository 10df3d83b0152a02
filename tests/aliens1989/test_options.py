"""Which options go together, and that any mix of them plays soundly."""

import contextlib
import random

import pytest
from aliens_rig import load

import xenogym
from xenogym.envs.aliens1989.content.options import OPTIONAL_RULES
from xenogym.envs.aliens1989.game import Aliens1989

BATTLES = [name for name in Aliens1989.scenarios if name != "ripley_vs_queen"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"map": "hangar"}, "of kind hangar, not reactor"),
        ({"duel_fatigue": True}, "not for the scenario reactor_room"),
        ({"order": "newt"}, "newt is not in the scenario"),
        ({"drops": "2"}, "give two numbers"),
    ],
)
def test_options_that_do_not_fit_are_refused(options, message):
    with pytest.raises(xenogym.InputError, match=message):
        load(**options)


@pytest.mark.parametrize(
    ("scenario", "options", "message"),
    [
        ("reactor_room", {"smoke": True}, "needs fires or wild_flame, since nothing else"),
        ("reactor_room", {"friendly_fire": True}, "needs fire_through_marines"),
        ("reactor_room", {"hidden_ammo": True}, "needs ammo"),
        ("reactor_room", {"ammo_bag": True, "ammo_pouch": True}, "two versions of one rule"),
        ("reactor_room", {"chain_of_command": True, "wheres_apone": True}, "both freeze"),
        ("reactor_room", {"level": 2}, "only for marine_assault"),
        ("operations", {"blow_up_burke": True, "launchers": False}, "needs launchers"),
        ("marine_assault", {"map": "reactor"}, "of kind reactor, not lair"),
    ],
)
def test_combinations_that_make_no_sense_are_refused_with_the_reason(scenario, options, message):
    with pytest.raises(xenogym.InputError, match=message):
        load(scenario, **options)


def random_mix(scenario, seed):
    """About half of the options that the scenario takes, with any control, fog and seats."""
    rng, options = random.Random(f"{scenario} {seed}"), {}
    choices = {name: [False, True] for name in OPTIONAL_RULES} | {
        "alien_control": ["auto", "tournament", "hive"],
        "fog_of_war": [False, True],
        "per_marine": [False, False, True],
        "setup": ["preset", "choose"],
        "hand_grenades": [False, True],
        "bonus_bugs": [0, 1],
    }
    for name, values in choices.items():
        wider = options | {name: rng.choice(values)}
        with contextlib.suppress(xenogym.InputError):
            xenogym.load("aliens1989", scenario, **wider)
            options = wider
    return xenogym.load("aliens1989", scenario, **options)


@pytest.mark.parametrize("scenario", BATTLES)
def test_random_mixes_of_options_conform(scenario, pytestconfig):
    full = pytestconfig.getoption("--full")
    if not full and scenario in ("gormans_last_stand", "movie", "petty_revenge"):
        pytest.skip("other scenarios are played on its maps")
    for seed in range(10 if full else 1):
        game = random_mix(scenario, seed)
        assert xenogym.testing.check(game, only=["engine", "secrets"], seed=seed)
