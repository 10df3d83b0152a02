"""Searching for new maps."""

from pathlib import Path

import pytest

import xenogym
from xenogym.envs.escape.content.zone_writer import symbols_of
from xenogym.evaluate import generate, match

QUICK = {"games": 200, "trials": 24, "tolerance": 0.08}


def test_a_new_zone_lands_near_its_target_and_is_confirmed_on_the_written_file(tmp_path):
    low, high = (
        generate("escape", target=target, out=tmp_path / f"{target}.txt", **QUICK)
        for target in (0.3, 0.5)
    )
    assert low.reached and high.reached and high.win_rate > low.win_rate + 0.1
    again = match("escape", zone=tmp_path / "0.5.txt", games=200)
    assert again.marines.win_rate == high.win_rate
    assert (tmp_path / "0.5.txt.svg").read_text().startswith("<svg")


def test_small_edits_keep_most_of_a_map_and_any_number_of_workers_agree():
    keys = {"start": "hooke", "target": 1.0, "players": 2, "games": 50, "trials": 16}
    one, two = (generate("escape", workers=workers, **keys) for workers in (1, 2))
    assert one.to_dict() == two.to_dict() and not one.reached
    assert one.summary.startswith("Not reached")
    before = xenogym.load("escape", zone="hooke").options.file_kinds()["zone"].shipped["hooke"]
    old, new = ("".join(text.split("01 |")[1].split()) for text in (before.read_text(), one.text))
    assert 0 < sum(a != b for a, b in zip(old, new)) < len(old) / 2


@pytest.mark.parametrize("name", ["escape", "aliens1989"])
def test_a_maker_mostly_draws_maps_that_are_valid_and_sensible(name, tmp_path):
    game, rng, good = xenogym.load(name), xenogym.Rng(0), []
    maker = game.map_maker()
    path, read = tmp_path / f"map{maker.suffix}", game.options.file_kinds()[maker.option].read
    for _ in range(20):
        path.write_text(maker.changed(good[-1], rng) if len(good) % 2 else maker.new(rng))
        try:
            content = read(path)
        except xenogym.InputError:
            continue
        good += [content] if maker.is_sensible(content) else []
    assert len(good) >= 8
    assert match(name, games=2, **{maker.option: path}).games == 2


def test_a_mirrored_zone_stays_mirrored_with_one_start_for_each_side(tmp_path):
    found = generate("escape", target=0.0, players=2, games=10, trials=40, out=tmp_path / "z.txt")
    symbols = symbols_of(xenogym.load("escape", zone=found.out).options.zone.content)
    last = max(column for column, _ in symbols)
    plain = {cell: "pod" if symbol.isdigit() else symbol for cell, symbol in symbols.items()}
    assert plain == {(last - column, row): symbol for (column, row), symbol in plain.items()}
    assert [symbol for symbol in plain.values() if symbol in "AH"] in (["A", "H"], ["H", "A"])


def test_the_command_writes_a_reactor_room_and_never_overwrites(cli):
    arguments = "generate", "aliens1989", "--games", 10, "--trials", 3, "--out", "room.yaml"
    status, out, _ = cli(*arguments)
    assert status == 0 and "kind: reactor" in out and "of 10 fresh games" in out
    assert "valid file for the map option" in cli("check", "room.yaml")[1]
    text = Path("room.yaml").read_text()
    status, _, error = cli(*arguments, "--seed", 1)
    assert status == 2 and "never overwritten" in error and Path("room.yaml").read_text() == text


@pytest.mark.parametrize(
    ("name", "keys", "message"),
    [
        ("xcom", {}, "cannot draw maps"),
        ("aliens1989", {"scenario": "operations"}, "cannot draw maps"),
        ("aliens1989", {"start": "lair"}, "start: lair is of kind lair"),
        ("escape", {"start": "nowhere.txt"}, "start: no such file"),
        ("escape", {"target": 55}, "target: should be less than or equal to 1"),
    ],
)
def test_a_bad_search_is_refused(name, keys, message):
    with pytest.raises(xenogym.InputError, match=message):
        generate(name, **keys)
