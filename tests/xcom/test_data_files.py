"""The shipped data files, and a designer's own."""

from collections import Counter

import pytest
from edits import edited
from xcom_rig import Rig

import xenogym
from xenogym.envs.xcom.content.options import DATA
from xenogym.testing import check

FILES = ["levels", "cards", "crises", "enemies", "missions", "plans"]


def test_the_box_holds_the_printed_numbers_of_cards():
    variant = xenogym.load("xcom").variant
    assets = {card.name for cards in variant.cards_by_hq for card in cards[:10]}
    assert (len(assets), variant.techs, len(variant.crises), len(variant.missions)) == (
        15,
        28,
        32,
        12,
    )
    decks = [Counter(enemy.name for enemy in plan.enemies) for plan in variant.plans]
    assert [sorted(deck.values()) for deck in decks] == [[3, 4, 7, 7, 7]] * 5
    assert len(sum(decks, Counter())) == 9


def test_the_random_scenario_draws_every_plan_and_base():
    game = xenogym.load("xcom")
    tables = [game.new_state(seed).position.public for seed in range(60)]
    assert (
        len({public.plan.name for public in tables}),
        len({public.hq for public in tables}),
    ) == (5, 6)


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
        xenogym.load(
            "xcom",
            "occupation",
            **{option: edited(tmp_path, DATA / option / "base.yaml", old, new)},
        )


def test_an_edited_card_changes_the_game(tmp_path):
    rig = Rig(
        cards=edited(tmp_path, DATA / "cards" / "base.yaml", "credit(2)", '"credit(5), fund(1)"')
    )
    rig.give("Council Lobby")
    rig.call()
    rig.use("Council Lobby")
    assert (rig.public.budget, rig.public.fund) == (5, 11)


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
