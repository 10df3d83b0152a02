"""The Expansion's files, mixes of its options, and what the bots make of them."""

import contextlib
import random

import pytest
from aliens_rig import Opening, Rig, load, played

import xenogym
from xenogym.envs.aliens1989.content.options import DATA, OPTIONAL_RULES
from xenogym.envs.aliens1989.game import Aliens1989
from xenogym.envs.aliens1989.rules.optional.ammunition import MAGAZINE

rule = pytest.mark.rule
LAIR, EXPANSION = DATA / "maps/lair.yaml", DATA / "expansion/base.yaml"
BATTLES = [name for name in Aliens1989.scenarios if name != "ripley_vs_queen"]


def edited(folder, source, old, new):
    assert old in source.read_text()
    (folder / "mine.yaml").write_text(source.read_text().replace(old, new, 1))
    return folder / "mine.yaml"


@pytest.mark.parametrize(
    ("source", "old", "new", "message"),
    [
        (LAIR, "#LLLL#######~~", "#LLL.#######~~", "one block of 4 squares by 2"),
        (LAIR, "stairwells: M02", "stairwells: M04", "M04 is not in a Stairwell"),
        (LAIR, "stairwells: M02", "stairwells:", "stairwells: list exactly 9 squares, not 8"),
        (LAIR, "cocoons: X02", "cocoons: A01", "A01 should be floor"),
        (LAIR, "1: B08", "1: K08", "K08 is not in room 1"),
        (LAIR, "starts: AF17", "starts: AF18", "Ripley starts outside the rooms"),
        (LAIR, "###~~##..#.........#", "###~~##xx#.........#", "fire leaves no way from AF17"),
        (
            LAIR,
            "cocoons:",
            "sentry_guns: B04\ncocoons:",
            "only a map of kind reactor or operations",
        ),
        (EXPANSION, '"AAAAACCCLL"', '"AAAAACCCLD"', "attack: should be 10 of the letters ACL"),
        (EXPANSION, "empty: 3", "empty: 0", "sentry_cards.empty: should be greater"),
        (EXPANSION, "  bishop:", "  bishup:", "Did you mean 'bishop'"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_check_names_the_fault_in_a_lair_or_an_expansion_file(
    cli, tmp_path, source, old, new, message
):
    status, _, error = cli("check", edited(tmp_path, source, old, new))
    assert status == 2 and "mine.yaml" in error and message in error


def test_the_lair_and_the_expansions_numbers_can_be_replaced(tmp_path):
    moved = edited(tmp_path, LAIR, "cocoons: X02", "cocoons: K04")
    assert Opening("marine_assault", map=moved).where("apone") == "K04"
    (tmp_path / "other").mkdir()
    slow = edited(tmp_path / "other", EXPANSION, "actions: 3", "actions: 1")
    rig = Rig({"hicks": "B06"}, "", "hunt_queen", expansion=slow).add("queen", "P06")
    assert rig.rolls(9).aliens_move().aliens().pop()[0] == "O"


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


def test_sentry_guns_need_a_map_that_places_them(tmp_path):
    bare = edited(tmp_path, DATA / "maps/reactor.yaml", "sentry_guns: Q07 K09", "")
    assert load(map=bare).new_state(0).legal_actions()
    with pytest.raises(xenogym.InputError, match="lists no `sentry_guns`"):
        load(map=bare, sentry_guns=True)


@rule("A89-90")
@pytest.mark.parametrize("name", ["time_limits", "chain_of_command_2", "hidden_cards"])
def test_the_rules_of_clocks_and_memory_are_not_options(name):
    with pytest.raises(xenogym.InputError, match="unknown option"):
        load(**{name: True})


def test_the_default_game_keeps_its_shapes_and_the_expansion_only_adds_to_the_end():
    base, expanded = load(), load(ammo=True)
    assert (base.layout.size, base.num_actions, base.max_choices) == (4729, 128, 75)
    assert (expanded.new_state(0).observe(0)[:4729] == base.new_state(0).observe(0)).all()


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


def test_a_network_is_spared_only_the_farthest_shots_when_there_are_too_many_choices():
    rig = Rig({"ripley": "U17"}, "T15 V15 S16 W16 S18 W18 T19 V19", "rescue_newt", fires=True)
    legal, shortlist = rig.marines_act().state.legal_actions(), rig.state._shortlist()
    assert len(legal) > len(shortlist) == 75
    assert all(42 <= action < 66 for action in set(legal) - set(shortlist))
