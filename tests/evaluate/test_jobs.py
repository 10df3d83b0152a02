"""Reading a study's job from a file and from flags."""

import json
from pathlib import Path

import pytest
from escape_rig import LAB


def test_a_job_file_finds_its_files_beside_it_and_yields_to_flags(cli, alien_run):
    Path("job").mkdir()
    Path("job/zone.txt").write_text(LAB.read_text())
    Path("job/foe.bot").write_bytes(alien_run.best_bot.read_bytes())
    Path("job/job.yaml").write_bytes(
        b"\xef\xbb\xbfGame: Escape\r\nmarines: novice, random\r\naliens: foe.bot\r\n"
        b"precision: 1e-2\r\n"
        b"options: {zone: zone.txt, players: 3}\r\nsweep:\r\n  rounds: [5, 9]\r\nout: results\r\n"
    )
    assert "valid difficulty job" in cli("check", "job/job.yaml")[1]
    status, output, _ = cli("difficulty", "job/job.yaml", "--games", 6, "-o", "players=2", "--json")
    document = json.loads(output)
    assert status == 0 and document == json.loads(Path("job/results/difficulty.json").read_text())
    assert [(cell["options"]["rounds"], cell["games"]) for cell in document["cells"]][::2] == [
        (5, 6),
        (9, 6),
    ]
    cell = document["cells"][0]
    assert cell["options"]["players"] == 2 and len(cell["files"]["zone"]) == 64
    assert cell["aliens"]["agent"]["bot"] in Path("job/results/report.html").read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("benchmark escpe", "Did you mean 'escape'"),
        ("benchmark missing.yaml", "cannot read it"),
        ("benchmark escape --marines novice,nobody", "marines: unknown agent 'nobody'"),
        ("benchmark escape --marines novice,Novice", "named twice"),
        ("benchmark escape --rivals novice", "for a free-for-all"),
        ("benchmark salvage --aliens random", "no seats for the aliens"),
        ("benchmark aliens1989 --aliens auto -o alien_control=hive", "needs alien_control=auto"),
        ("difficulty escape --sweep player=2,3", "Did you mean 'players'"),
        ("difficulty escape --sweep players=2,99", "sweep.players: should be less"),
        ("difficulty escape --sweep players=2,2", "given twice"),
        ("difficulty escape --sweep players=", "at least one value"),
        ("difficulty escape --sweep players", "expected OPTION=VALUES"),
        ("difficulty escape --sweep scenario=standard,arna", "Did you mean 'arena'"),
        ("difficulty escape --sweep scenario=standard,arena", "no seats for the marines"),
        ("balance escape --tune blunder=0:1 --aliens random(blunder=1)", "rate of its own"),
        ("difficulty escape --aliens random,novice", "name one opponent"),
        ("difficulty escape --games 10 --precision 0.1", "not both"),
        ("difficulty escape --precision 2", "precision: should be less"),
        ("difficulty escape --train nothing.yaml", "train: nothing.yaml: no such file"),
        ("difficulty escape --train quickstart", "its side is 'aliens'"),
        ("difficulty bad.yaml", "bad.yaml, line 3: sweep.players"),
        ("balance escape", "tune: this key is required"),
        ("balance escape --tune rounds=9:3", "from a lower number"),
        ("balance escape --tune rounds=1.5:3", "whole numbers"),
        ("balance escape --tune rounds=1:300", "tune.rounds: should be less"),
        ("balance escape --tune blunder=0:2", "blunder: should be less"),
        ("balance escape --tune rounds=1:9 --target 50", "target: should be less"),
        ("balance salvage --tune blunder=0:1", "must be an agent"),
    ],
)
def test_bad_input_is_refused_before_any_game_is_played(cli, arguments, message):
    Path("bad.yaml").write_text("game: escape\nsweep:\n  players: [4, 99]\n")
    status, output, messages = cli(*arguments.split(), "--out", "out")
    assert (status, output, messages.count("\n")) == (2, "", 1) and message in messages
    assert not Path("out").exists()


def test_a_file_named_in_a_flag_is_sought_in_the_working_folder(cli):
    Path("job").mkdir()
    Path("job/job.yaml").write_text("game: escape\n")
    Path("job/zone.txt").write_text("not this one")
    Path("zone.txt").write_text(LAB.read_text())
    assert "valid benchmark job" in cli("check", "job/job.yaml")[1]
    for flag in ("-o", "--sweep"):
        assert cli("difficulty", "job/job.yaml", flag, "zone=zone.txt", "--games", 1)[0] == 0
