"""Data files, seats, the dashboard and the scripted players."""

from collections import Counter

import pytest
from xcom_rig import Rig, edited

import xenogym
from xenogym.envs.core import Label
from xenogym.envs.xcom.content.options import DATA
from xenogym.evaluate import difference, match
from xenogym.testing import check
from xenogym.testing.play import positions

FILES = ["levels", "cards", "crises", "enemies", "missions", "plans"]


def test_the_box_holds_the_printed_numbers_of_cards():
    rules = xenogym.load("xcom").rules
    assets = {card.name for cards in rules.cards_by_hq for card in cards[:10]}
    assert (len(assets), rules.techs, len(rules.crises), len(rules.missions)) == (15, 28, 32, 12)
    decks = [Counter(enemy.name for enemy in plan.enemies) for plan in rules.plans]
    assert [sorted(deck.values()) for deck in decks] == [[3, 4, 7, 7, 7]] * 5
    assert len(sum(decks, Counter())) == 9


def test_the_random_scenario_draws_every_plan_and_base():
    game = xenogym.load("xcom")
    plays = [game.new_state(seed).play for seed in range(60)]
    assert (len({one.plan.name for one in plays}), len({one.hq for one in plays})) == (5, 6)


@pytest.mark.parametrize("option", FILES)
def test_a_file_reads_the_same_from_windows_and_is_recognised(option, tmp_path, cli):
    text = (DATA / option / "base.yaml").read_text().replace("panic(", "Panic (")
    path = tmp_path / "mine.yaml"
    path.write_bytes(text.replace("version", "Version").replace("\n", " \r\n").encode("utf-8-sig"))
    games = [xenogym.load("xcom"), xenogym.load("xcom", **{option: path})]
    assert len({game.new_state(0).text(0) for game in games}) == 1
    assert f"the {option} option of xcom" in cli("check", path)[1]


@pytest.mark.parametrize(
    ("option", "old", "new", "message"),
    [
        ("cards", "effect: dice(1)", "effect: dise(1)", r"line 11: .*Did you mean 'dice'"),
        ("cards", "effect: lift", "effect: reroll", "unknown timed effect 'reroll'"),
        ("cards", "[exhaust, soldier]", "[soldier, satellite]", "at most one unit"),
        ("cards", "  europe:", "  # europe:", "nothing for europe"),
        ("cards", "firestorm", "uplink", "an asset has this name too"),
        ("cards", '"recruit(interceptor, 1)"', "recruit(interceptor, 1)", "in quotes"),
        (
            "cards",
            "techs:",
            "techs:\n  more: {owner: squad, research: 1, window: after, effect: reroll}",
            "at most 28",
        ),
        ("crises", "north_america", "atlantis", "unknown target of panic 'atlantis'"),
        ("crises", "fund(-2)", "fund(-20)", "from -9 to 9"),
        ("enemies", "icons: Pt", "icons: Px", "letters p, c, f and t"),
        ("missions", "[Pt, enemy, c]", "[Pt, enemy]", "at least 3"),
        ("plans", "PCt burst", "PCt burst need 2", "burst or need"),
        ("plans", "critical: ufo(hq, +2)", "critical: damage(1)", "unknown critical effect"),
        ("plans", "muton: 7", "mutton: 7", r"plans.occupation.enemies: .*Did you mean 'muton'"),
        ("plans", "occupation:", "siege:", "unknown plan 'occupation'"),
        ("levels", "[0, 0, 0, 1, 1, 2]", "[0, 0, 0, 1, 1, 7]", "less than 7"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(option, old, new, message, tmp_path):
    with pytest.raises(xenogym.InputError, match=message):
        xenogym.load("xcom", "occupation", **{option: edited(tmp_path, option, old, new)})


def test_an_edited_card_changes_the_game(tmp_path):
    rig = Rig(cards=edited(tmp_path, "cards", "credit(2)", '"credit(5), fund(1)"'))
    rig.give("Council Lobby")
    rig.call()
    rig.use("Council Lobby")
    assert (rig.play.budget, rig.play.fund) == (5, 11)


def test_a_game_with_nearly_empty_decks_is_sound(tmp_path):
    cards = (DATA / "cards" / "base.yaml").read_text().partition("\ntechs:")[0]
    texts = {
        "cards": f"{cards}\ntechs:",
        "crises": "crises: {rout: {effect: 'damage(2), ufo(high, -2), elite, lift'}}",
        "missions": "missions: {only: {tasks: [enemy, enemy, p burst], rewards: enemy}}",
        "plans": "plans: {mine: {enemies: {muton: 2}, critical: enemy, final: [p, enemy, t]}}",
    }
    for option, text in texts.items():
        (tmp_path / f"{option}.yaml").write_text(text)
    files = {option: tmp_path / f"{option}.yaml" for option in texts}
    assert check("xcom", only=["random_play_is_sound", "secrets"], **files)


@pytest.mark.rule("XC-01")
def test_a_learner_holds_any_of_the_roles_by_name():
    env = xenogym.env("xcom", seats=["commander", "marine_2"])
    _, info = env.reset(seed=0)
    seats, over = set(), False
    while not over:
        seats.add(env.table.state.seat)
        _, reward, over, _, info = env.step(info["action_mask"].argmax())
    assert seats == {0, 2} and env.table.state.returns() == [reward] * 4
    with pytest.raises(xenogym.InputError, match="unknown seat 'invader'"):
        xenogym.env("xcom", seats="invader")


def test_every_action_can_be_clicked_on_a_legible_dashboard():
    game = xenogym.load("xcom", alien_control="hive", difficulty="easy")
    for state in positions(game, 4, "scripted(blunder=0.1)"):
        scene = state.scene(state.seat or 0)
        assert scene.actions() == set(state.legal_actions())
        assert min(shape.size for shape in scene.shapes if isinstance(shape, Label)) >= 11


def test_the_dashboard_says_what_a_usable_card_does():
    rig = Rig()
    rig.give("Council Lobby", "Firestorm")
    rig.call()
    labels = {shape.text for shape in rig.state.scene(0).shapes if isinstance(shape, Label)}
    assert {"Use Council Lobby", "Budget +2"} <= labels and "Use Firestorm" not in labels


def test_the_levels_are_in_order_and_within_their_ranges():
    ranges = {
        "easy": (0.75, 0.95),
        "normal": (0.45, 0.75),
        "hard": (0.2, 0.5),
        "expert": (0.05, 0.25),
    }
    rates = [match("xcom", difficulty=level, games=150).marines.win_rate for level in ranges]
    assert rates == sorted(rates, reverse=True)
    assert all(low <= rate <= high for rate, (low, high) in zip(rates, ranges.values()))


def test_random_play_hardly_wins_and_passing_never_does():
    assert match("xcom", "random", games=200).marines.win_rate < 0.02
    passing = match("xcom", lambda _, mask: mask.argmax(), games=20, difficulty="easy")
    assert passing.marines.win_rate == 0


def test_the_scripted_invader_is_harder_than_the_app():
    app, invader = (match("xcom", aliens=name, games=100) for name in ("auto", "scripted"))
    assert difference(app, invader, "marines").interval[0] > 0
