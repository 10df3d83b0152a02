"""Designers' own maps, cards, tables and charts."""

import re

import pytest
from aliens_rig import LAB, Opening, Rig, load
from edits import edited

import xenogym
from xenogym.envs.aliens1989.content.options import DATA

OPERATIONS = DATA / "maps/operations.yaml"
LAIR, EXPANSION = DATA / "maps/lair.yaml", DATA / "expansion/base.yaml"


def test_cards_tables_and_charts_can_be_replaced(tmp_path):
    cards = edited(
        tmp_path, DATA / "characters/base.yaml", "hicks:       {actions: 3", "Hicks: {actions: 1"
    )
    assert Rig({"hicks": "E04"}, characters=cards).marines_act().position.actions == 1
    tables = edited(tmp_path, DATA / "tables/base.yaml", "alien_actions: 4", "alien_actions: 1")
    assert Rig({"hicks": "E04"}, "N04", tables=tables).aliens_move().aliens().pop()[0] == "M"
    charts = edited(tmp_path, DATA / "charts/base.yaml", "first: 4", "first: 7")
    assert sum("appears" in line for line in load(charts=charts).new_state(0).events(0)) == 7


@pytest.mark.parametrize(
    ("source", "old", "new", "message"),
    [
        (LAB, "E.............", "E............", "line 4: grid: row 2 has 14 squares"),
        (LAB, ".o..#", ".q..#", "B09: 'q' is not one of"),
        (LAB, "    E.............\n    E", "    ..............\n    .", "has no exit"),
        (LAB, "N09", "N99", "line 17: starts: 'N99' is not a square"),
        (LAB, "N09", "N08", "N08 is listed twice"),
        (LAB, "N09", "B09", "B09 should be floor"),
        (LAB, "  9: E12", "  9:", "line 27: drops.9: list 10 squares"),
        (
            LAB,
            "    ..............\n",
            "    ##############\n",
            "no way from N04 to an exit|N03 should be",
        ),
        (LAB, "kind: reactor", "kind: ractor", "Did you mean 'reactor'"),
        (OPERATIONS, "############D#", "############Dc", "avoids the door"),
        (OPERATIONS, "cc###---+", "c####---+", "block the cutter"),
        (
            OPERATIONS,
            "##################-###########",
            "##################+###########",
            "S19 is off the shortest",
        ),
        (OPERATIONS, "  blue:", "  gray:", "given twice"),
        (DATA / "tables/base.yaml", '"DIWW......"', '"DIWW"', "acid: should be 10 of the letters"),
        (DATA / "characters/base.yaml", "  newt: ", "  nute: ", "unknown character 'nute'"),
        (DATA / "charts/base.yaml", "{grey: 2}", "{gray: 2}", "line 15: .*Did you mean 'grey'"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_check_names_the_fault_in_a_designers_file(cli, tmp_path, source, old, new, message):
    path = edited(tmp_path, source, old, new)
    status, _, error = cli("check", path)
    assert status == 2 and path.name in error and re.search(message, error)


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
    path = edited(tmp_path, source, old, new)
    status, _, error = cli("check", path)
    assert status == 2 and path.name in error and message in error


def test_the_lair_and_the_expansions_numbers_can_be_replaced(tmp_path):
    moved = edited(tmp_path, LAIR, "cocoons: X02", "cocoons: K04")
    assert Opening("marine_assault", map=moved).where("apone") == "K04"
    slow = edited(tmp_path, EXPANSION, "actions: 3", "actions: 1")
    rig = Rig({"hicks": "B06"}, "", "hunt_queen", expansion=slow).add("queen", "P06")
    assert rig.rolls(9).aliens_move().aliens().pop()[0] == "O"


def test_sentry_guns_need_a_map_that_places_them(tmp_path):
    bare = edited(tmp_path, DATA / "maps/reactor.yaml", "sentry_guns: Q07 K09", "")
    assert load(map=bare).new_state(0).legal_actions()
    with pytest.raises(xenogym.InputError, match="lists no `sentry_guns`"):
        load(map=bare, sentry_guns=True)
