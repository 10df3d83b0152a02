"""Before and after: whether an edit changed a game, and what was used in it."""

import json
from pathlib import Path

import pytest

import xenogym
from xenogym.agents.restricted import Restricted
from xenogym.envs.files.yaml_files import to_yaml
from xenogym.evaluate import Playback, copy_files, difficulty, match, read_replay, verdicts
from xenogym.evaluate.reports.charts import colour_of
from xenogym.evaluate.usage import Usage, kinds_of

SMALL = {"marines": "scripted", "zone": "hooke", "players": 2}


def test_a_real_change_is_called_real_and_is_drawn(tmp_path):
    sweep = {"cards.pod_cards.green": [3, 1]}
    study = difficulty("escape", sweep=sweep, games=200, marines="scripted", out=tmp_path)
    (found,) = json.loads((tmp_path / "difficulty.json").read_text())["comparisons"]
    first, second = (variant.win_rates["scripted"] for variant in study.variants)
    assert found["real"] and found["met"] and found["first"] == {"cards.pod_cards.green": 3}
    assert found["difference"]["value"] == pytest.approx(second - first)
    assert found["edits"] == {"cards.pod_cards.green": [3, 1]}
    assert study.summary.startswith("A real change: cards.pod_cards.green=1 is harder")
    assert "Where more people die" in (tmp_path / "report.html").read_text()


def test_a_change_that_no_game_reaches_is_said_to_be_so():
    sweep = {"levels.levels.expert.funding": [9, 20]}
    (change,) = difficulty("xcom", sweep=sweep, games=20, marines="scripted").comparisons
    assert not change.is_met and not change.is_real
    assert change.sentence.startswith("The bots never met")


def test_a_change_of_luck_alone_is_seldom_called_real(tmp_path):
    """The same cards in another order are the same deck, but are dealt differently."""
    game = xenogym.load("glorious_day")
    cards = game.options.file_kinds()["cards"].values(game.options.cards)
    shuffled = cards | {"events": dict(reversed(cards["events"].items()))}
    (tmp_path / "cards.yaml").write_text(to_yaml(shuffled))
    sweep = {"cards": ["base", str(tmp_path / "cards.yaml")]}
    keys = {"sweep": sweep, "games": 10, "marines": "scripted", "scenario": "rescue"}
    changes = [difficulty("glorious_day", seed=seed, **keys).comparisons[0] for seed in range(20)]
    assert all(change.is_met for change in changes)
    assert sum(change.is_real for change in changes) <= 1


@pytest.mark.parametrize("name", ["escape", "aliens1989", "glorious_day", "alone", "xcom"])
def test_the_copied_files_are_the_shipped_game(name, tmp_path):
    *files, study = copy_files(name, tmp_path / "my files")
    (change,) = difficulty(study, games=3, marines="scripted").comparisons
    assert len(files) >= 2 and len(change.variant.game.options.file_digests()) >= 2
    assert not change.first.game.options.file_digests()
    assert not change.is_met and not change.is_real and not change.edits


def test_an_edit_to_a_copied_file_is_compared_with_the_original(cli):
    assert cli("copy", "xcom", "mine")[0] == 0
    levels = Path("mine/levels.yaml")
    levels.write_text(edited := levels.read_text().replace("funding: 11", "funding: 5"))
    status, _, error = cli("copy", "xcom", "mine")
    assert status == 2 and "never overwritten" in error and levels.read_text() == edited
    assert "valid difficulty job" in cli("check", "mine/study.yaml")[1]
    _, out, _ = cli("difficulty", "mine/study.yaml", "--games", 40, "--marines", "scripted")
    assert out.startswith("A real change: your game is harder for the marines than the baseline")
    assert "levels.levels.normal.funding" in out
    assert "has no data files" in cli("copy", "salvage", "none")[2]


def test_usage_counts_the_games_of_the_cell_on_any_number_of_workers():
    one, two = (difficulty("escape", games=60, workers=n, **SMALL).to_dict() for n in (1, 2))
    assert one == two
    usage = one["cells"][0]["usage"]
    assert usage["marines"]["games"] == 60 and usage["marines"]["kinds"]["attack"]["offered"] == 0
    attack = usage["aliens"]["kinds"]["attack"]
    assert attack["offered"] > attack["taken"] >= 60 * one["cells"][0]["figures"]["kills"] > 0


def test_a_kind_is_judged_only_where_it_could_be_taken_or_left():
    usage = Usage(games=100)
    usage.offered.update(step=900, rest=500, dig=500, rare=5, held=9000)
    usage.taken.update(step=850, rest=490, held=60)
    usage.unavoidable.update(step=800)
    said = {kind: usage.verdict(kind) for kind in usage.offered}
    assert said == {"step": None, "rest": "dominant", "dig": "dead", "rare": None, "held": None}


def test_a_restricted_agent_takes_a_kind_only_when_it_must(tmp_path):
    game, usage = xenogym.load("escape"), Usage()
    bot = xenogym.agent("trained", game, "aliens")
    agents = {"marines": xenogym.agent("scripted", game)}
    agents["aliens"] = Restricted(bot, "attack", kinds_of, bot)
    for seed in range(5):
        usage.play(game, agents, seed)
    assert usage.offered["attack"] > 50 and usage.taken["attack"] == 0
    match(game, **agents, games=20, record=tmp_path)  # Here its moves are made in batches.
    attackers = {
        game.new_state(replay.seed).starting_side(move.seat)
        for replay in map(xenogym.evaluate.read_replay, tmp_path.glob("*.json"))
        for move in replay.moves
        if move.name.startswith("attack")
    }
    assert attackers == {"marines"}


def test_worth_is_the_win_rate_that_is_lost_without_a_kind():
    keys = {"side": "aliens", "aliens": "trained", "games": 50, "worth": True}
    (variant,) = difficulty("escape", **keys).variants
    most, *others = variant.worth
    assert (most.kind, most.is_real) == ("attack", True) and most.loss.value > 0.2
    assert "use: Teleport" not in [worth.kind for worth in others]


def test_a_game_without_kinds_has_its_actions_counted_by_name():
    (variant,) = difficulty("salvage", games=100, worth=True).variants
    assert len(variant.worth) == 2 and all(worth.is_real for worth in variant.worth)
    assert variant.courses.chances == {} and set(variant.courses.typical) == {"win", "loss"}


def test_the_report_follows_the_chance_of_winning_and_links_a_win_and_a_loss(tmp_path):
    study = difficulty("escape", marines="scripted", games=100, out=tmp_path)
    courses, html = study.variants[0].courses, (tmp_path / "report.html").read_text()
    won, lost = courses.chances["win"], courses.chances["loss"]
    assert abs(won[1] - lost[1]) < 0.1 and won[15] > lost[15] + 0.1
    assert (won[max(won)], lost[max(lost)]) == (1, 0)
    assert sum(courses.turns.values()) > 30 and "not won, most turn in round" in html
    for outcome in ("win", "loss"):
        path = f"replays/variant_1_{outcome}.json"
        replay = read_replay(tmp_path / path)
        assert f'href="{path}"' in html and Playback(replay).difference is None
        state = replay.load_game().new_state(replay.seed)
        human = next(seat for seat in range(4) if state.starting_side(seat) == "marines")
        assert replay.ending.outcomes[human] == outcome


def test_the_grade_and_the_headline_come_from_the_levels():
    (variant,) = difficulty("escape", side="aliens", games=100).variants
    assert variant.curve == [*(f"trained(level={n})" for n in range(1, 6)), "trained"]
    rates = [variant.win_rates[name] for name in variant.curve]
    assert variant.grade == verdicts.grade(sum(rates) / 6)
    words = (
        f"among bots as the aliens, a beginner wins {rates[0]:.0%} and an expert {rates[-1]:.0%}"
    )
    assert words in variant.sentence and "of 100 games" in variant.sentence


def test_a_few_games_are_counted_and_not_given_as_a_percentage():
    (variant,) = difficulty("xcom", marines="scripted", games=3).variants
    assert f"wins {3 * variant.win_rates['scripted']:g} of 3 games" in variant.sentence


def test_each_built_in_agent_and_level_has_a_colour_of_its_own():
    names = ["random", "novice", "scripted", *(f"trained(level={n})" for n in range(1, 7)), "mine"]
    assert len(set(map(colour_of, names))) == len(names)
    assert colour_of("trained") == colour_of("trained(level=6)")


@pytest.mark.parametrize("name", ["escape", "aliens1989", "glorious_day", "alone", "xcom"])
def test_a_game_counts_its_rounds_as_its_result_does_and_names_its_figures(name):
    game = xenogym.load(name)
    rounds = []
    for state in xenogym.testing.play.positions(game, 1, "scripted"):
        rounds += [] if state.over else [game.round_of(state)]
    assert rounds == sorted(rounds) and state.result().rounds - rounds[-1] in (0, 1)
    assert state.result().figures.keys() <= game.figure_names.keys()
