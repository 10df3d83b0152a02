"""Reading and checking training configs."""

import pytest
from escape_rig import LAB

import xenogym
from xenogym.train import load_config, shipped_configs


@pytest.fixture
def config(tmp_path):
    def write(text, *overrides):
        (tmp_path / "config.yaml").write_bytes(text.encode())
        return load_config(tmp_path / "config.yaml", overrides)

    return write


@pytest.mark.parametrize("name", shipped_configs())
def test_shipped_configs_are_valid(name):
    assert load_config(name).steps > 0


def test_a_config_loads_as_people_type_it(config):
    loaded = config(
        "\ufeffGame: Escape  \r\nSIDE: Humans\t\r\noptions:\r\nstages:\r\n"
        "  - steps: 1e6\r\n    ppo: {learning-rate: 1e-4, normalize_advantage: no}\r\n\r\n"
    )
    (stage,) = loaded.stages
    assert (loaded.game, loaded.side, stage.steps) == ("escape", "marines", 1_000_000)
    assert stage.ppo.learning_rate == 1e-4 and stage.ppo.normalize_advantage is False


def test_overrides_reach_any_key_and_leave_aliased_values_alone(config):
    loaded = config(
        "game: escape\nside: aliens\nstages: [&one {ppo: {gamma: 0.5}}, *one]",
        *("options.players=6", "stages.0.steps=2e3", "ppo.gamma=9e-1", "policy.net_arch=[8]"),
    )
    assert [(stage.steps, stage.ppo.gamma) for stage in loaded.stages] == [
        (2000, 0.5),
        (500_000, 0.9),
    ]
    assert loaded.options["players"] == 6 and loaded.policy.net_arch == [8]


def test_files_are_found_beside_the_config(config, tmp_path, alien_run):
    (tmp_path / "my zone.txt").write_text(LAB.read_text())
    (tmp_path / "foe.bot").write_bytes(alien_run.best_bot.read_bytes())
    loaded = config(
        "game: escape\nside: marines\noptions: {zone: my zone.txt}\n"
        "stages:\n- opponents: foe.bot(greedy=true)"
    )
    assert loaded.options["zone"] == str(tmp_path / "my zone.txt")
    assert loaded.evaluation.opponent == f"{tmp_path / 'foe.bot'}(greedy=true)"


def test_version_2_changes_only_the_keys_that_are_left_unset(config):
    text = "game: escape\nside: aliens\nstages: [kind: clone, {steps: 4e6, ppo: {focus: 1}}]\n"
    old, new = config(text), config(text + "version: 2")
    assert (old.workers, old.optimizer, old.stages[1].ppo.rollout) == (1, "adam", 4096)
    assert (new.workers, new.optimizer, new.stages[1].ppo.rollout) == ("auto", "muon", 32768)
    assert new.stages[0].steps < old.stages[0].steps and new.stages[1].ppo.focus == 1
    assert load_config(new) == new


HEAD = "game: escape\nside: aliens\n"
BOMB = "a0: &a0 [1, 1]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "at least `game` and `side`"),
        ("game: escape", "side: this key is required"),
        ("game: escpe\nside: aliens", "line 1: game: unknown game 'escpe'. Did you mean 'escape'"),
        (HEAD + "scenario: arna", "line 3: scenario: .*Did you mean 'arena'"),
        (HEAD + "stage: []", "line 3: stage: unknown key 'stage'. Did you mean 'stages'"),
        (HEAD + "options:\n  players: 40", "line 4: options.players: should be less than"),
        (HEAD + "options: {players: true}", "should be a number"),
        (HEAD + "stages:\n- steps: many", "line 4: stages.0.steps: should be a valid integer"),
        (HEAD + "stages:\n- steps: 1.5", "line 4: stages.0.steps"),
        (HEAD + "stages:\n- opponents: nobody", "line 4: stages.0.opponents: unknown agent"),
        (HEAD + "stages:\n- ppo: {learning_rate: .nan}", "finite"),
        (HEAD + "workers: 0", "line 3: workers: should be auto, or 1 to"),
        (HEAD + "workers: 1.5", "line 3: workers: should be auto, or 1 to"),
        (HEAD + "version: 2\nstages:\n- ppo: {n_envs: 6e4}", "line 5: .*from 2 to 262,144"),
        (HEAD + "stages:\n- ppo: {n_steps: 1e6}", "from 2 to 262,144"),
        (HEAD + "stages:\n- opponents: {novice: 0}", "line 4: .*novice: a weight is a number"),
        (HEAD + "stages:\n- opponents: [novice, nobody]", "line 4: .*unknown agent 'nobody'"),
        (HEAD + "stages:\n- opponents: []", "line 4: .*should be an agent"),
        (HEAD + "stages:\n- pool: {size: 2}", "line 4: .*only a stage of kind `self_play`"),
        (HEAD + "stages:\n- learner: nobody", "line 4: stages.0.learner: unknown side"),
        (HEAD + "stages:\n- mix:\n  - scenario: arna", "line 5: .*Did you mean 'arena'"),
        (HEAD + "stages:\n- mix:\n  - vary: {players: [4, 40]}", "line 5: .*vary.players"),
        (HEAD + f"stages:\n- mix: [vary: {{rounds: {[*range(1, 66)]}}}]", "limit of 64"),
        (
            HEAD + "stages:\n- {learner: marines, mix: [scenario: arena]}",
            "no seats for the marines",
        ),
        (HEAD + "scenario: arena\nstages: [{kind: self_play, mix: [scenario: beginner]}]", "two"),
        (HEAD + "stages:\n- smoothing: 0.1", "line 4: .*only a stage that copies"),
        (HEAD + "start_from: scripted", "line 3: start_from: 'scripted' is no bot"),
        (HEAD + "start_from: trained\npolicy: {net_arch: [3]}", "line 3: .*net_arch is"),
        ("game: salvage\nside: marines\nstages: [shaping: 1]", "has no potential"),
        ("game: salvage\nside: marines\nstages: [kind: self_play]", "no seats for the aliens"),
        (HEAD + "stages: [learner: marines]", "line 2: side: no stage has the aliens"),
        (HEAD + "side: marines", "line 3: 'side' is given twice, first on line 2"),
        (HEAD + "options: {players: 4", "line 3"),
        (HEAD + "options:\n\tplayers: 4", "line 4: .*tab"),
        (HEAD + "seed: 2024-13-45\ndevice: cpu", "line 3: not valid YAML"),
        (HEAD + "seed: !!int ''", "line 3: not valid YAML"),
        (HEAD + "version: 3", "line 3: version"),
        (HEAD + "seed: !!python/object/apply:os.getpid []", "line 3"),
        (HEAD + "options: &me {zone: *me}", "inside its own anchor"),
        (HEAD + "options: " + "[" * 50, "limit of 20 levels"),
        (BOMB, "limit of 50,000 values"),
        ("#" * 250_001, "limit of 250,000 bytes"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_bad_config_is_refused_with_the_place_and_the_cause(config, text, message):
    with pytest.raises(xenogym.InputError, match=rf"config\.yaml.*{message}"):
        config(text)
