"""Mixes of opponents and of variants."""

from collections import Counter

import pytest
from escape_rig import LAB
from training_rig import PPO, lineups_of

import xenogym
from xenogym.train import load_config, resume, run


def shares(found):
    return {name: count / len(found) for name, count in Counter(found).items()}


def test_opponents_and_variants_are_drawn_by_their_weights():
    mix = [{"weight": 2}, {"scenario": "infected", "vary": {"players": [3, 6]}}]
    stage = {"opponents": {"novice": 3, "random": 1}, "mix": mix}
    lineups, _ = lineups_of({"game": "escape", "side": "aliens", "stages": [stage]})
    rng = xenogym.Rng(0)
    drawn = [lineups.draw(rng) for _ in range(2000)]
    opponents = [lineup.seating.agents["marines"].name for lineup in drawn]
    assert shares(opponents) == pytest.approx({"novice": 0.75, "random": 0.25}, abs=0.03)
    expected = {("standard", 4): 2 / 3, ("infected", 3): 1 / 6, ("infected", 6): 1 / 6}
    variants = [(lineup.game.scenario, len(lineup.game.seats)) for lineup in drawn]
    assert shares(variants) == pytest.approx(expected, abs=0.03)


def test_auto_in_a_mix_is_the_printed_game_and_any_other_opponent_a_hive():
    stage = {"opponents": {"auto": 2, "novice": 1}}
    values = {"game": "aliens1989", "side": "marines", "stages": [stage]}
    lineups, _ = lineups_of(load_config(values))  # read twice, as a resumed run does
    rng = xenogym.Rng(0)
    drawn = {
        (lineup.opponent, lineup.game.options.alien_control)
        for lineup in map(lineups.draw, [rng] * 30)
    }
    assert drawn == {("auto", "auto"), ("novice", "hive")}
    assert load_config(values).evaluation.opponent == "auto"


def test_one_bot_trains_on_zones_of_different_sizes_and_resumes_without_their_files(tmp_path):
    (tmp_path / "zone.txt").write_text(LAB.read_text())
    mix = [{"vary": {"zone": [tmp_path / "zone.txt", "noether"]}}, {"scenario": "arena"}]
    stages = [{"kind": "clone", "steps": 256, "mix": mix, "ppo": PPO}]
    stages.append({"steps": 512, "mix": mix, "ppo": PPO, "opponents": ["novice", "trained"]})
    config = {"game": "escape", "side": "aliens", "stages": stages, "evaluation": {"games": 2}}
    with pytest.raises(ZeroDivisionError):
        run(config, tmp_path / "run", progress=lambda _: 1 / 0)
    (tmp_path / "zone.txt").unlink()
    assert resume(tmp_path / "run").steps == 768
