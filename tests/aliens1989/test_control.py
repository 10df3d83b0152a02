"""The seats: who moves the Aliens, and a seat for each Marine."""

import json

import gymnasium
import pytest
from aliens_rig import Rig, load

import xenogym
from xenogym.envs.aliens1989.model.components import Hold
from xenogym.envs.aliens1989.rules.battle import Prompt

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
def test_dice_and_not_the_opponent_break_ties_of_order_and_target():
    marines, firsts = {"hicks": "E03", "apone": "I03"}, set()
    for seed in range(24):
        rig = Rig(marines, "G03 G04", seed=seed, alien_control="tournament").aliens_move()
        assert rig.position.prompt is Prompt.ALIEN_STEP and not rig.offers("move the Alien")
        name, (end,) = rig.position.public.grid().name, rig.position.choices
        firsts.add((name(rig.position.secrets.mover_from), name(end)))
    assert firsts == {(alien, marine) for alien in ("G03", "G04") for marine in ("E03", "I03")}


def test_a_hive_moves_freely_and_picks_one_of_two_drops():
    rig = Rig({"hicks": "N02", "apone": "A12"}, "L02", alien_control="hive", drops=(1, 1))
    assert "stop here" in rig.aliens_move().names()
    assert rig.rolls(1, 0, 2, 9).do("K02", "stop").names() == ["appear on E01", "appear on N02"]
    assert rig.rolls(6).do("appear on N02")["hicks"].hold is Hold.IN_COMBAT


def test_each_marine_may_have_a_seat_with_a_shared_reward():
    rig = Rig({"hicks": "B01", "apone": "B02"}, per_marine=True, alien_control="hive").marines_act()
    assert [rig.state.seat, rig.do("A01").state.seat] == [1, 0]
    assert rig.do("A02").state.returns() == [-1] * 9 + [1]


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
