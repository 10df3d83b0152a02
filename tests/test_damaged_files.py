"""A damaged map or data file is either refused with a message, or plays."""

import random
import re

import pytest

import xenogym
from xenogym.envs.files.reference import file_kind
from xenogym.envs.registry import game_type

FILES = [
    pytest.param(game, option, path, id=f"{game}-{option}-{path.stem}")
    for game in xenogym.games()
    for option, field in game_type(game).options_type.model_fields.items()
    if file_kind(field) and option not in ("second_map", "third_map")  # these are read as `map` is
    for path in file_kind(field).shipped.values()
]
NUMBERS = ["0", "1", "2", "-1", "12", "99", "255", "256", "100000", "1.5", "1e400"]
ODDITIES = ["", "[]", "{}", "null", "true", "é", "*x", "(", ":", "A01", "Z99", "\t"]


def damage(text, rng):
    lines = [line for line in text.splitlines() if not line.startswith("# ")]
    row = rng.randrange(len(lines))
    words = list(re.finditer(r"\w+|[^\w\s:,{}\[\]]", lines[row]))
    if not words or rng.random() < 0.2:
        lines[row : row + 1] = rng.choice([[], [lines[row]] * 2])
    else:
        word = rng.choice(words)
        others = NUMBERS if word[0].isdigit() else re.findall(r"\w+|[^\w\s]", "\n".join(lines))
        new = rng.choice(others if rng.random() < 0.8 else ODDITIES)
        lines[row] = lines[row][: word.start()] + new + lines[row][word.end() :]
    return "\n".join(lines) + "\n"


def scenarios_for(game, option, path):
    for scenario in xenogym.scenarios(game):
        try:
            xenogym.load(game, scenario, **{option: path.stem})
        except xenogym.InputError:
            continue
        yield scenario


@pytest.mark.parametrize(("game", "option", "path"), FILES)
def test_a_damaged_file_is_refused_or_plays(game, option, path, tmp_path, pytestconfig):
    rng, mine = random.Random(path.stem), tmp_path / f"mine{path.suffix}"
    scenarios = list(scenarios_for(game, option, path))
    for seed in range(100 if pytestconfig.getoption("--full") else 4):
        mine.write_text(damage(path.read_text(), rng))
        try:
            loaded = xenogym.load(game, rng.choice(scenarios), **{option: mine})
        except xenogym.InputError as error:
            assert len(str(error)) > 10 and "Traceback" not in str(error)
            continue
        state = loaded.new_state(seed)
        assert state.scene(0).shapes and state.action_features().max(initial=0) <= 1
        state.play_at_random(seed)
        state.check_invariants()
        assert state.text(0) and 0 <= state.observe(0).min() <= state.observe(0).max() <= 1
