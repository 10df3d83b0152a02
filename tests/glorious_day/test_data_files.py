"""The options, and users' own boards, missions and cards."""

import pytest
from edits import edited
from glorious_rig import LAB, Rig, load, played

import xenogym
from xenogym.envs.glorious_day.content.build_map import build_map
from xenogym.envs.glorious_day.content.map_schemas import MissionCard
from xenogym.envs.glorious_day.content.options import DATA
from xenogym.envs.glorious_day.model.components import SIDE


def test_each_shipped_board_is_in_one_piece_and_open_on_all_sides():
    boards = load().options.boards.content.boards
    assert len(boards) == 8
    for name in boards:
        openings = {"start": "F01 G01 A06 A07", "spawns": "F12 G12 L06 L07"}
        card = MissionCard(boards=[[name]], blips=0, tracker=[0, 0, 0], rounds=1, **openings)
        grid = build_map("bug_hunt_1", card, boards).grid
        assert 65 <= len(grid.floor) == len(grid.nearest_first(5 * SIDE)) <= 95


@pytest.mark.parametrize(
    ("option", "old", "new", "message"),
    [
        ("boards", "#aaaa..bbb##", "#aaaa..bbb#", r"line \d+: boards.main_lock.grid: row 2 should"),
        ("boards", "E03-F03", "E03-G03", r"line \d+: .*doors: a door is two squares"),
        ("boards", "sentry: F11 S", "sentry: A01 S", "A01 is not floor"),
        ("boards", "computer: D02", "computer: M02", "'M02' is not a square"),
        ("missions", "exit: F01", "exit: A01", "missions.newt.exit: A01 is not floor"),
        ("missions", "main_lock operations", "mainlock operations", "Did you mean 'main_lock'"),
        ("missions", "walled: 1-3", "walled: 1-3 1-2", "no way from the start"),
        ("missions", "  newt:", "  nwet:", "unknown mission 'nwet'"),
        ("missions", "first_draw: 4", "first_draw: 0", r"line \d+: .*first_draw"),
        (
            "cards",
            "recycle(5)",
            "recycle(lots)",
            r"line \d+: events.second_wind.free: .*whole number",
        ),
        ("cards", "free: seal", "free: hit(1)", "unknown `free` effect 'hit'"),
        ("cards", "now: dial(-3)", "now: 'reveal(event: dial(1))'", "unknown `now` effect"),
        ("cards", "[full_auto]", "[fullauto]", "Did you mean 'full_auto'"),
        (
            "cards",
            "  helmet:",
            "  hat:",
            "characters.hicks.gear: unknown weapon or equipment 'helmet'",
        ),
        ("characters", "hero: 4 7 5 6 2", "hero: 9 7 5 6 2", r"line \d+: .*Speed"),
        ("characters", "mod(smartgun", "mod(smartgnu", "Did you mean 'smartgun'"),
        ("tracker", "at: A B C D", "at: A B C E", "unknown place 'E'"),
        ("tracker", "at: A B C D", "at: A", "it needs 14 cards of level 1"),
        ("tracker", '"0, surge(1)"', '"surge(1)"', "begin with the number of blips"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, option, old, new, message):
    own = edited(tmp_path, DATA / option / "base.yaml", old, new)
    scenario = "bug_hunt_4" if "14 cards" in message else "newt"
    with pytest.raises(xenogym.InputError, match=message):
        xenogym.load("glorious_day", scenario, **{option: own})


@pytest.mark.parametrize("option", ["boards", "missions", "cards", "characters", "tracker"])
def test_a_file_saved_on_windows_plays_the_same_game(tmp_path, option, cli):
    text = (DATA / option / "base.yaml").read_text()
    (tmp_path / "own.yaml").write_bytes(text.replace("\n", " \r\n").encode("utf-8-sig"))
    assert f"the {option} option of glorious_day" in cli("check", "own.yaml")[1]
    assert played(**{option: tmp_path / "own.yaml"}).events(0) == played().events(0)


def test_heroes_are_checked():
    with pytest.raises(xenogym.InputError, match="unknown hero 'newt'"):
        xenogym.load("glorious_day", heroes="newt", **LAB)
    with pytest.raises(xenogym.InputError, match="more than the 1 players"):
        xenogym.load("glorious_day", heroes="hicks,frost", players=1)


def test_an_effect_may_be_written_with_a_typographers_minus(tmp_path):
    cards = tmp_path / "own.yaml"
    text = (DATA / "cards" / "base.yaml").read_text()
    cards.write_text(text.replace("dial(-3)", "ALL  dial(\N{MINUS SIGN}4)"), encoding="utf-8")
    jam = next(card for card in load(cards=cards).variant.cards if card.name == "jam")
    assert [(effect.number, effect.everyone) for effect in jam.abilities.now] == [(-4, True)]


def with_more_events(tmp_path, count):
    events = "".join(f"  boost_{index}: {{copies: 1, free: dial(+2)}}\n" for index in range(count))
    return edited(tmp_path, LAB["cards"], "hazards:\n", f"{events}hazards:\n")


def test_a_larger_deck_grows_the_spaces_and_its_cards_can_be_played(tmp_path):
    rig = Rig({"hudson": "A01 pistol"}, cards=with_more_events(tmp_path, 3))
    assert (rig.game.num_actions, load().num_actions) == (195, 192)
    assert rig.game.layout.size == load().layout.size + 14 * 3
    rig.piles(10, hand="boost_2 boost_2").activate("hudson")
    assert rig.state.legal_actions()[-2:] == [178, 194]
    assert rig.seen("more_cards.marine_0").tolist() == [0, 0, 0.25]
    assert rig.game.layout.read(rig.state.observe(0), "more_cards.marine_0")[2] == 0.25
    assert rig.do("play boost 2")["hudson"].dial == 8
    assert rig.do("rest", "recycle boost 2").secrets.hands[0] == []


def test_scripted_plays_the_further_cards_of_a_larger_deck(tmp_path):
    state = played("survive", cards=with_more_events(tmp_path, 30))
    assert any("plays boost" in line for line in state.events(0))


def test_too_many_kinds_of_card_are_refused(tmp_path):
    with pytest.raises(xenogym.InputError, match="100 others"):
        load(cards=with_more_events(tmp_path, 81))
