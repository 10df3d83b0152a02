"""The missions, the campaign and the data files."""

import pytest
from glorious_rig import LAB, Rig, load, played, square

import xenogym
from xenogym.envs.glorious_day.content.build_mission import lay_out
from xenogym.envs.glorious_day.content.map_schemas import MissionCard
from xenogym.envs.glorious_day.content.options import DATA
from xenogym.envs.glorious_day.model.components import NEWT, SIDE, Goal, Status
from xenogym.envs.glorious_day.rules import ending

rule = pytest.mark.rule


@rule("GD-47")
def test_a_mission_is_lost_when_nobody_stands_or_time_runs_out():
    rig = Rig({"hudson": "A01"})
    assert not rig.end_phase().state.over
    rig["hudson"].status = Status.DOWN
    assert rig.end_phase().state.result().cause == "wiped_out"
    rig = Rig({"hudson": "A01"})
    rig.board.round = 30
    assert rig.end_phase().state.result().cause == "out_of_time"


@rule("GD-48")
def test_a_move_must_end_on_the_exit_and_stragglers_are_captured():
    rig = Rig({"hudson": "A05", "frost": "A04"}, scenario="survive")
    assert {"A06", "A07"} & rig.activate("hudson").offers("move") == {"A07"}  # not yet open
    rig = Rig({"hudson": "A05", "frost": "L12"}, scenario="survive")
    rig.board.round = 30
    assert rig.activate("hudson").do("move to A07").where("hudson") == "A07"
    rig.board.round = 29
    assert rig.do("move to A06")["hudson"].status is Status.EXITED and not rig.state.over
    assert rig.end_phase().state.outcomes() == ["win"] * 2 and rig["frost"].status is Status.CAPTIVE


@rule("GD-26", "GD-02")
def test_newt_is_under_one_mission_blip_and_must_get_out_with_somebody():
    found = 0
    for seed in range(40):
        rig = Rig({"hudson": "C10"}, scenario="newt", seed=seed).activate("hudson").do("interact")
        found += rig["newt"].is_standing()
        assert len(rig.board.mission_blips) == (0 if rig["newt"].is_standing() else 1)
    assert 10 <= found <= 30
    rig = Rig({"hudson": "B06", "newt": "A05"}, scenario="newt")
    rig["newt"].wanted = True
    rig.activate("newt").do("move to A06").activate("hudson").do("move to A06")
    assert rig.state.result().cause == "mission_won"
    rig = Rig({"hudson": "L12", "newt": "A01"}, "B01", scenario="newt").rolls(10).aliens_act()
    assert rig.state.result().cause == "newt_lost"


@rule("GD-26")
def test_the_computers():
    rig = Rig({"hicks": "F02"}, scenario="newt").activate("hicks").rolls(1)
    rig.do("interact", "look up H10")
    assert rig.lines("body on H10") and not rig.offers("interact")  # once a round
    rig = Rig({"hicks": "F02"}, "P09?2 Q11?3 Q10?1 Q09?4", scenario="escape").activate("hicks")
    assert sum(one.peeked for one in rig.rolls(1).do("interact").play.figures) == 3


def test_the_other_missions_are_set_up_as_their_cards_say():
    play = load("escape").new_state(0).play
    site = play.site()
    away = {one.wanted: site.grid.steps(one.square, site.exit) for one in play.characters}
    assert sum(one.wanted for one in play.characters) == 4 and away[False] <= 2 < 30 <= away[True]
    play = load("survive").new_state(0).play
    assert sum(one.facehugger for one in play.figures) == 2 and play.board.ammunition == 9
    assert load("rescue").new_state(0).play.board.hidden == (NEWT,)
    rig = Rig({"hudson": "A11"}).activate("hudson")
    assert len(rig.play.piles.removed) == 12
    assert rig.do("interact").sizes()[0] == 22 and ending.crates_needed(rig.play) == 3


@rule("GD-52")
def test_a_bug_hunt_begins_with_pistols_and_ends_with_the_last_alien():
    play = load("bug_hunt_1").new_state(0).play
    rig = Rig({"hudson": "A11 pistol"}, "A08", scenario="bug_hunt_1")
    assert [rig.names_of(one.gear) for one in play.characters] == [["pistol"]] * 6 + [[]]
    assert play.characters[NEWT].status is Status.ABSENT and len(play.piles.crated) == 8
    rig.play.piles.crated = [rig.card("smartgun")]
    assert not rig.end_phase().state.over
    rig.do("interact")
    assert rig.names_of(rig["hudson"].gear) == ["smartgun"]
    assert rig.names_of(rig.play.piles.hands[0]) == ["pistol"]
    assert rig.rolls(1, 1).do("fire", "end").state.outcomes() == ["win"]


def after_newt(captive=None, discards=""):
    rig = Rig(
        {"hicks": "B06", "hudson": "L12", "gorman": "A07", "newt": "A05"},
        heroes=2,
        scenario="campaign",
    )
    rig["newt"].wanted, rig["frost"].status, rig.board.hidden = True, Status.DEAD, ()
    rig.play.piles.discarded = [rig.card(name) for name in discards.split()]
    for name in ("newt", "gorman", "hicks", *([] if captive else ["hudson"])):
        rig.play.put(rig[name], -1)
        rig[name].status = Status.EXITED
    rig.board.round = 30
    return rig.end_phase()


@rule("GD-49")
def test_the_campaign_goes_on_with_its_losses_and_offers_side_missions():
    assert after_newt().choices() == ["go on with the campaign", "play Resupply"]
    rig = after_newt(captive="hudson")
    assert rig["gorman"].seat == 1 and "play Rescue" in rig.choices()
    rig.do("play Rescue")
    assert rig.play.board.hidden == (rig["hudson"].number,) and rig.where("frost") is None
    rig.play.put(rig["hicks"], square("A05"))
    rig["hicks"].activated = False
    rig.activate("hicks").do("move to A06")
    rig.play.board.round = 30
    assert rig.end_phase().choices() == ["go on with the campaign", "play Resupply"]
    assert rig.do("go on").play.site().goal is Goal.ESCAPE
    rig.play.board.round = 30
    assert rig.end_phase().state.returns() == [-1, -1]


@rule("GD-50")
def test_half_of_the_discards_are_lost_after_a_mission():
    rig = after_newt(discards="smartgun armour jam pistol pistol pistol")
    piles = rig.play.piles
    assert rig.names_of(piles.removed) == ["pistol"] * 2 and not piles.discarded
    assert sorted(rig.names_of(piles.below)) == ["armour", "jam", "pistol", "smartgun"]


@rule("GD-51")
def test_the_campaign_score():
    names = ["hicks", "ripley", "vasquez", "hudson", "frost", "newt"]
    rig = Rig({name: f"A{row + 1:02}" for row, name in enumerate(names)}).piles(
        20, 8, hand="duck duck"
    )
    rig["gorman"].status, rig.play.piles.removed = Status.DEAD, []
    rig.play.piles.discarded = [0] * 12
    assert ending.score(rig.play) == 35
    rig["hicks"].marked = rig["newt"].marked = True
    assert ending.score(rig.play) == 10


def test_a_whole_campaign_can_be_won_and_pays_by_its_score():
    states = (played("campaign", seed=seed) for seed in range(60))
    state = next(one for one in states if one.outcomes()[0] == "win")
    assert state.result().missions_won == 3
    assert state.returns()[0] == pytest.approx(0.5 + state.result().score / 120)


def test_each_shipped_board_is_in_one_piece_and_open_on_all_sides():
    boards = load().options.boards.content.boards
    assert len(boards) == 8
    for name in boards:
        openings = {"start": "F01 G01 A06 A07", "spawns": "F12 G12 L06 L07"}
        card = MissionCard(boards=[[name]], blips=0, tracker=[0, 0, 0], rounds=1, **openings)
        grid = lay_out("bug_hunt_1", card, boards).grid
        assert 65 <= len(grid.floor) == len(grid.nearest_first(5 * SIDE)) <= 95


@pytest.mark.parametrize("scenario", xenogym.scenarios("glorious_day")[:-1])
def test_the_squad_starts_out_of_harms_way(scenario):
    play = load(scenario).new_state(0).play
    site = play.site()
    assert min(site.grid.steps(site.start[0], spawn) for spawn in site.spawns) >= 8
    assert not any(site.arcs[one.square] for one in play.standing())
    assert sum(one.blip for one in play.figures) == site.blips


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
            "recycle(3)",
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
    text = (DATA / option / "base.yaml").read_text()
    assert old in text
    (tmp_path / "own.yaml").write_text(text.replace(old, new, 1))
    scenario = "bug_hunt_4" if "14 cards" in message else "newt"
    with pytest.raises(xenogym.InputError, match=message):
        xenogym.load("glorious_day", scenario, **{option: tmp_path / "own.yaml"})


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
