import re

import pytest
from alone_rig import Rig
from edits import edited

from xenogym.envs.alone.content.options import DATA
from xenogym.envs.alone.rules.hero_side import hero_actions

FILES = {path.parent.name: path for path in DATA.glob("*/*.yaml")}


def test_a_designers_files_change_the_game(tmp_path):
    tables = edited(tmp_path, FILES["tables"], "last_round: 8", "last_round: 1")
    assert Rig(tables=tables).idle(8).state.result().cause == "out_of_time"
    cards = edited(
        tmp_path, FILES["missions"], "pods crew control", "pods crew hangar, required: green"
    )
    rig = Rig(hero=18, scenario="campaign_1", mission_cards=cards).do("interact")
    hero_actions.enter(rig.position, 31)
    assert rig.progress.final_started and rig.settle().find("interact") is None


@pytest.mark.parametrize(
    ("kind", "old", "new", "message"),
    [
        ("tables", "  worm: {dice: [3, 0]", "  wurm: {dice: [3, 0]", "Did you mean 'worm'"),
        ("tables", "[3, 2]", "[3]", "creatures.cultist.dice"),
        ("equipment", "life(4)", "strike", "items.medkit.effect: unknown effect here 'strike'"),
        ("equipment", "armour: {use: armour,", "armour: {use: ammo, dice: 1,", "3 kinds of ammo"),
        ("reactions", "move(any, 3)", "move(it, 3)", "`it` must follow a move or a spawn"),
        ("reactions", "life(-2)", "life(-200)", "a whole number from -12 to 12"),
        ("reactions", "when: roll", "when: rol", "Did you mean 'roll'"),
        (
            "missions",
            "boss: {kind: worm, wounds: 4}, ",
            "",
            "red.lab.need: this mission has no boss",
        ),
        ("missions", "pods crew control", "pods pods control", "three different rooms"),
        ("stations", "R->-.-.", "R->-.-x", "lower: its line 1 has 'x' at 7"),
        ("stations", "R->-.-.", ".->-.-.", "a floor needs 4 rooms"),
        ("stations", "R->-.-.", ".->-.-R", "from 3 to 8 steps apart"),
    ],
)
def test_a_bad_file_is_refused_with_its_line_and_the_cause(cli, tmp_path, kind, old, new, message):
    status, _, errors = cli("check", edited(tmp_path, FILES[kind], old, new))
    assert status == 2 and message in errors and re.search(rf"my_{kind}.yaml, line \d+", errors)
