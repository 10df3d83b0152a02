"""Setting one value inside a data file by its path."""

import pickle

import pytest

import xenogym
from xenogym.envs.files.paths import numbers, with_value
from xenogym.envs.files.yaml_files import parse_value, to_yaml
from xenogym.evaluate import Playback, match, read_replay
from xenogym.train import load_config

FIRE = "cards.weapons.pulse_rifle.fire"


def test_a_path_reaches_keys_lists_and_the_numbers_in_a_text():
    values = parse_value("A: &x {rolls: [1, 2], Text: 'mod(T07, +1) 2.5'}\nb: *x")
    assert with_value(values, ["a", "rolls", "1"], 9)["A"]["rolls"] == [1, 9]
    changed = with_value(values, ["a", "text", "0"], 3)
    assert (changed["A"]["Text"], changed["b"]["Text"]) == ("mod(T07, +3) 2.5", "mod(T07, +1) 2.5")
    found = {".".join(path): value for path, value in numbers(values["A"])}
    assert found == {"rolls.0": 1, "rolls.1": 2, "text.0": 1, "text.1": 2.5}


@pytest.mark.parametrize("name", ["escape", "aliens1989", "glorious_day", "alone", "xcom"])
def test_a_path_gives_the_content_that_editing_the_file_would(name, tmp_path):
    game, checked = xenogym.load(name), 0
    for option, file in game.options.files().items():
        kind = game.options.file_kinds()[option]
        for path, value in list(numbers(kind.values(file)))[1:6] if kind.schema else []:
            (tmp_path / "own.yaml").write_text(
                to_yaml(with_value(kind.values(file), path, value + 1))
            )
            try:
                wanted = kind.read(tmp_path / "own.yaml")
            except xenogym.InputError:
                with pytest.raises(xenogym.InputError):
                    kind.edited(file, {".".join((option, *path)): value + 1}, None)
            else:
                edited = kind.edited(file, {".".join((option, *path)): value + 1}, None)
                assert edited.content == wanted != file.content
                checked += 1
    assert checked >= 3


def test_an_edit_changes_the_game_and_travels_with_it(tmp_path):
    own = tmp_path / "cards.yaml"
    own.write_bytes(
        xenogym.load("escape").options.file_kinds()["cards"].shipped["black"].read_bytes()
    )
    edits = {"Cards.pod_cards.green": 1, "zone.C03": "x"}
    game = xenogym.load("escape", cards=own, **edits)
    assert game.options.edits() == {"zone.c03": "x", "cards.pod_cards.green": 1}
    played = match(game, games=100, record=tmp_path / "games")
    assert played.marines.win_rate < match("escape", games=100).marines.win_rate - 0.1
    for again in (pickle.loads(pickle.dumps(game)), xenogym.load("escape", **game.option_values())):
        assert match(again, games=100).marines == played.marines
    own.unlink()
    replay = read_replay(tmp_path / "games" / "game_00003.json")
    assert replay.load_game().options.cards.content == game.options.cards.content
    assert Playback(replay).difference is None
    assert xenogym.load("escape").options.cards.content.pod_cards.green == 3


def test_a_path_works_in_flags_environments_and_configs(cli):
    status, out, _ = cli("evaluate", "glorious_day", "-o", f"{FIRE}=2", "--games", 1, "--json")
    assert status == 0 and f'"{FIRE}": 2' in out
    assert xenogym.env("glorious_day", **{FIRE: 2}).unwrapped.game.option_values()[FIRE] == 2
    stage = {"mix": [{"vary": {"cards.items.attack": [1, 4]}}]}
    values = {"game": "escape", "side": "aliens", "stages": [stage]}
    config = load_config(values, ["options.cards.pod_cards.red=1"])
    assert config.options["cards.pod_cards.red"] == 1
    assert config.stages[0].mix[0].vary == {"cards.items.attack": [1, 4]}


@pytest.mark.parametrize(
    ("name", "path", "value", "message"),
    [
        ("glorious_day", "cards.weapons.pulse_rifel.fire", 2, "Did you mean 'pulse_rifle'"),
        ("glorious_day", "cards.weapons.pulse_rifle.fier", 2, "Did you mean 'fire'"),
        ("glorious_day", FIRE, -2, "greater than or equal to 0"),
        ("glorious_day", FIRE, True, "should be a number"),
        ("glorious_day", "crads.weapons", 2, "Did you mean 'cards'"),
        ("glorious_day", "players.first", 2, "unknown data file"),
        ("glorious_day", f"{FIRE}.0", 2, "is one value"),
        ("glorious_day", "cards.equipment.armour.always.0", "two", "should be a number"),
        ("aliens1989", "tables.weapons.rifle.7", "1", "places 0 to 2"),
        ("aliens1989", "map.name", "Mine", "set map too"),
        ("escape", "zone.c02", "x", "no pod 1"),
        ("escape", "zone.c03", "q", "a sector is one of"),
        ("escape", "zone.middle", "x", "not a sector"),
    ],
)
def test_a_bad_path_or_value_gets_one_message_that_names_the_path(name, path, value, message):
    with pytest.raises(xenogym.InputError, match=f"^{path}: .*{message}"):
        xenogym.load(name, **{path: value})
