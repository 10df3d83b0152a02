"""Who plays the Aliens, fog of war, and designers' own files."""

import json
import re

import gymnasium
import pytest
from aliens_rig import LAB, Rig, load

import xenogym
from xenogym.envs.aliens1989.content.options import DATA
from xenogym.envs.aliens1989.model.components import Hold
from xenogym.envs.aliens1989.rules.public import Door

rule = pytest.mark.rule


def every_end(state):
    """The squares where the moving Alien can finish."""
    position = state.position
    if state.over or state.side(state.seat) != "aliens":
        return {position.public.grid().name(position.aliens[0].square)}
    ends = set()
    for action in state.legal_actions():
        (twin := state.clone()).apply(action)
        ends |= every_end(twin)
    return ends


@rule("A89-72")
def test_a_tournament_opponent_picks_among_full_moves_towards_the_nearest_marine():
    rig = Rig({"hicks": "N02", "apone": "A12"}, "H02", alien_control="tournament").aliens_move()
    assert every_end(rig.state) == {"L01", "L02", "L03", "L04"}


@rule("A89-72")
def test_a_tournament_opponent_breaks_ties_of_order_and_target():
    rig = Rig({"hicks": "E03", "apone": "I03"}, "G03 G04", alien_control="tournament").aliens_move()
    assert rig.names() == ["move the Alien on G03", "move the Alien on G04"]
    rig.rolls(6, 6).do("move the Alien on G03")
    assert every_end(rig.state) == {"E03", "I03"}


def test_a_hive_moves_freely_and_picks_one_of_two_drops():
    rig = Rig({"hicks": "N02", "apone": "A12"}, "L02", alien_control="hive", drops=(1, 1))
    assert "stop here" in rig.aliens_move().names()
    assert rig.rolls(1, 0, 2, 9).do("K02", "stop").names() == ["appear on E01", "appear on N02"]
    assert rig.rolls(6).do("appear on N02")["hicks"].hold is Hold.IN_COMBAT


def test_each_marine_may_have_a_seat_with_a_shared_reward():
    rig = Rig({"hicks": "B01", "apone": "B02"}, per_marine=True, alien_control="hive").marines_act()
    assert [rig.state.seat, rig.do("A01").state.seat] == [1, 0]
    assert rig.do("A02").state.returns() == [-1] * 9 + [1]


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


def test_naming_an_alien_agent_selects_the_hive_says_so_and_records_it(cli, caplog):
    document = json.loads(
        cli("evaluate", "aliens1989", "--aliens", "novice", "--games", 2, "--json")[1]
    )
    assert document["options"]["alien_control"] == "hive" and "set to hive" in caplog.text
    assert (
        gymnasium.make("xenogym/Aliens1989-v0", side="aliens").unwrapped.game.seats[1] == "alien_0"
    )
    told = xenogym.evaluate.match(
        "aliens1989", aliens="novice", games=1, alien_control="tournament"
    )
    assert told.options["alien_control"] == "tournament"
    assert (
        xenogym.train.load_config({"game": "aliens1989", "side": "aliens"}).options["alien_control"]
        == "hive"
    )


def test_automated_aliens_have_no_seat_and_mirror_the_marines():
    result = xenogym.evaluate.match("aliens1989", aliens="auto", games=20)
    assert result.options["alien_control"] == result.aliens.agent["name"] == "auto"
    assert (result.aliens.loss_rate, result.aliens.mean_return) == (
        result.marines.win_rate,
        -result.marines.mean_return,
    )
    with pytest.raises(xenogym.InputError, match="no seats for the aliens with alien_control=auto"):
        xenogym.agent("random", load(), "aliens")
    with pytest.raises(xenogym.InputError, match="needs alien_control=auto"):
        xenogym.evaluate.match("aliens1989", aliens="auto", alien_control="hive")


@pytest.fixture
def edited(tmp_path):
    def edit(source, old, new):
        assert old in source.read_text()
        (tmp_path / "mine.yaml").write_text(source.read_text().replace(old, new, 1))
        return tmp_path / "mine.yaml"

    return edit


def test_cards_tables_and_charts_can_be_replaced(edited):
    cards = edited(DATA / "characters/base.yaml", "hicks:       {actions: 3", "Hicks: {actions: 1")
    assert Rig({"hicks": "E04"}, characters=cards).marines_act().position.actions == 1
    tables = edited(DATA / "tables/base.yaml", "alien_actions: 4", "alien_actions: 1")
    assert Rig({"hicks": "E04"}, "N04", tables=tables).aliens_move().aliens().pop()[0] == "M"
    charts = edited(DATA / "charts/base.yaml", "first: 4", "first: 7")
    assert sum("appears" in line for line in load(charts=charts).new_state(0).events(0)) == 7


OPERATIONS = DATA / "maps/operations.yaml"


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
def test_check_names_the_fault_in_a_designers_file(cli, edited, source, old, new, message):
    status, _, error = cli("check", edited(source, old, new))
    assert status == 2 and "mine.yaml" in error and re.search(message, error)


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


@pytest.mark.parametrize("control", ["auto", "tournament", "hive"])
def test_fog_hides_secrets_in_every_mode(control):
    for scenario, per_marine in [("operations", False), ("movie", True)]:
        game = load(scenario, alien_control=control, fog_of_war=True, per_marine=per_marine)
        assert xenogym.testing.check(game, only=["engine", "secrets"])


def test_the_hives_guess_keeps_the_squad_behind_a_shut_door():
    rig = Rig({"hicks": "X04"}, "A01", "operations", alien_control="hive", fog_of_war=True)
    rig.position.public.operations.door = Door.SHUT
    worlds = [rig.aliens_move().state.resample(1, seed).position for seed in range(20)]
    assert all(
        one.public.map().is_past_door(one.marines[rig["hicks"].number].square) for one in worlds
    )
