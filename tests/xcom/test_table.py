"""What the browser's table says: cards, goals, the briefing and the endings."""

from xcom_rig import ASSAULT, LAB_1, Rig
from xcom_table_rig import cards_of, played

import xenogym
from xenogym.envs.core import Label, Polygon
from xenogym.envs.xcom.display import world_map
from xenogym.envs.xcom.model import components as box
from xenogym.testing.tables import tables_are_sound


def test_every_card_in_play_says_what_it_does_and_how_often():
    rig = Rig()
    rig.give("Fusion Lance", "Council Lobby", "Laboratory")
    rig.call()
    rig.use("Council Lobby")
    cards = cards_of(rig.state)
    lance, lobby = cards["Fusion Lance"], cards["Council Lobby"]
    assert (lance.status, lance.text) == ("Always on", ["On every roll for a continent: +1 die."])
    assert (lobby.state, lobby.facts["Works"]) == ("spent", "Once a round")
    assert cards["Laboratory"].status == "Repeatable" and "1 salvage" in cards["Laboratory"].text[0]
    assert [cards[letter].status[0] for letter in "PCFT"] == list("PCFT")


def test_a_long_text_is_whole_on_its_card_and_never_cut_on_the_board():
    rig = Rig("infiltration")
    rig.mission("Hidden Beacon", "Sectoid", "Sectoid")
    rig.research(LAB_1, "Foundry")
    rig.call()
    cards, scene = cards_of(rig.state), rig.game.presenter.table(rig.state, 0).scene
    assert cards["Mission: Hidden Beacon"].text[0].count("UFOs -1") == 2
    assert "1 salvage and 1 scientist" in cards["Lab 1: Foundry"].text[0]
    assert "emergency fund -2" in cards["The base"].text[1]
    assert not [one for one in scene.shapes if isinstance(one, Label) and one.text.endswith("..")]


def test_an_empty_orbit_holds_nothing_like_a_piece():
    rig = Rig()
    rig.call()
    _, top, width, height = world_map.ORBIT_AREA
    for scene in (rig.state.scene(0), rig.game.presenter.table(rig.state, 0).scene):
        corners = [shape.points[0] for shape in scene.shapes if isinstance(shape, Polygon)]
        assert not [(x, y) for x, y in corners if x < width and top < y < top + height]


def test_the_goal_and_the_briefing_follow_the_side_and_the_options():
    def told(side, **options):
        return xenogym.load("xcom", **options).presenter.briefing(side)

    usual = told("marines")
    assert "a round ends with 2 continents fallen" in usual["The goal"]
    assert "the moment" in told("marines", panic_loss="at_once")["The goal"]
    assert not {"The clock", "The invader"} & set(usual)
    assert "reserve of 60 seconds" in told("marines", clock="real")["The clock"]
    assert "budget is 14" in told("marines", extra_funding=3)["Money"]
    assert told("aliens", alien_control="hive")["The goal"].startswith("Stop XCOM")


def test_the_invader_has_its_own_goal_legend_reason_and_score():
    first, *_, last = played(1, alien_control="hive")
    presenter = last.game.presenter
    assert presenter.table(first, box.INVADER).goal.startswith("Stop XCOM")
    labels = [one.text for one in first.scene(box.INVADER).shapes if isinstance(one, Label)]
    assert any(text.startswith("Stop XCOM") for text in labels)
    assert "Score" in presenter.score(last, 0) and "Score" not in presenter.score(last, box.INVADER)
    assert len({presenter.reason(last, seat) for seat in (0, box.INVADER, None)}) == 3
    assert not [line for line in presenter.story(last, None) if "You" in line.text]


def test_a_win_with_fallen_continents_says_why_they_did_not_lose():
    rig = Rig()
    rig.final("Sectoid")
    rig.clear(box.FINAL_MISSION, 0, 1, 2)
    rig.put(box.FINAL_MISSION, ASSAULT)
    rig.panic = [7, 7, 7, 7, 0, 0]
    rig.resolve()
    assert "4 continents had fallen, but" in rig.game.presenter.reason(rig.state, 0)


def test_the_old_rules_have_a_table():
    tables_are_sound(type(xenogym.load("xcom")).load(rules_version=1), 0)
