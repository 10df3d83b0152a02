import pytest
from alone_rig import Rig, load

from xenogym.envs.alone.model import components as printed
from xenogym.envs.alone.rules import ending
from xenogym.envs.alone.rules.hero_side import hero_actions
from xenogym.envs.alone.rules.public import Outcome
from xenogym.testing.play import positions

rule = pytest.mark.rule
SECTORS = {"control": 0, "lab": 16, "generator": 24, "crew": 7, "hangar": 31, "vent": 40}
SECTORS |= {"infirmary": 42, "pods": 18}


def at_the_final(room, **options):
    """The blue mission in Pods, or else in Lab, is just done."""
    blue, green = [name for name in ("pods", "lab", "hangar") if name != room][:2]
    rig = Rig(
        hero=SECTORS[blue], missions=f"{blue} {green} {room}", difficulty="impossible", **options
    )
    return rig.do("interact")


def teleport(rig, sector):
    hero_actions.enter(rig.position, sector)
    return rig.settle()


@rule("AL-07")
@pytest.mark.parametrize(
    ("difficulty", "cards"), [("easy", 2), ("normal", 1), ("nightmare", 1), ("impossible", 0)]
)
def test_the_difficulty_sets_the_equipment(difficulty, cards):
    game = load(difficulty=difficulty)
    heroes = [game.new_state(seed).position.public.hero for seed in range(20)]
    assert {
        (len(hero.items), hero.life, hero.self_control, hero.adrenaline) for hero in heroes
    } == {(cards, 12, 12, 3)}
    assert all(hero.items and hero.items[0][0] < 3 for hero in heroes) == (difficulty == "easy")
    assert len({hero.character for hero in heroes}) == 4


@rule("AL-08")
def test_three_missions_have_three_rooms_and_only_the_blue_one_bites_at_once():
    deals = [load().new_state(seed).position.public.progress.rooms for seed in range(60)]
    assert all(len(set(rooms)) == 3 for rooms in deals) and len({rooms[2] for rooms in deals}) == 8
    rig = Rig()
    assert rig.hero.mod(printed.OPPORTUNITY_DICE) == 1 and not rig.map.creatures


@rule("AL-07", "AL-33")
@pytest.mark.parametrize(
    ("difficulty", "tracks", "rounds"),
    [
        ("easy", (11, 12), 2),
        ("normal", (11, 11), 2),
        ("nightmare", (11, 11), 1),
        ("impossible", (8, 11), 1),
    ],
)
def test_the_first_mission_done_pays_the_difficultys_reward_once(difficulty, tracks, rounds):
    rig = Rig(hero=18, difficulty=difficulty, missions="pods lab hangar", rounds_left=1)
    rig.hero.life, rig.hero.self_control = 8, 11
    rig.do("interact", *(["recover 3 life"] if difficulty in ("normal", "nightmare") else []))
    assert rig.progress.final_started and rig.hero.mod(printed.OPPORTUNITY_DICE) == 0
    assert (rig.tracks(), rig.progress.rounds_left) == (tracks, rounds) and not rig.find("interact")
    teleport(rig, 16).do("interact")
    assert (rig.tracks(), rig.progress.rounds_left) == (tracks, rounds)
    assert rig.hero.mod(printed.FIGHT_DICE) == 1


@rule("AL-21", "AL-33")
def test_sos_is_a_race_against_the_saboteur():
    rig = Rig(hero=7, hand="sprint").do("interact", "recover 3 life", wait=True)
    assert rig.sectors() == {10, 16, 28, 33, 36}
    rig.do(10, "pick the Stim", "pick the Stim", "pick the Mine", "dismantle nothing", wait=True)
    rig.do("play Sprint", "move the boss", 4).idle(6).do("wait", 0)
    assert rig.map.sabotage == 3 and "sabotage" not in rig.state.text(0)
    rig.map.creatures[0].stunned = 9
    teleport(rig, 0)
    for _ in range(3):
        assert not rig.do("interact").state.over
    assert rig.do("interact").state.outcomes() == ["win", "loss"]


def test_the_saboteur_shoots_and_is_too_late_once_the_hero_has_been_there():
    rig = at_the_final("control", hand="sprint")
    saboteur = rig.map.creatures[0]
    saboteur.sector = 3
    teleport(rig, 0).news()
    assert rig.do("explore east").dice_rolled() == []
    assert rig.reveal(3).do("wait", dice="MMMM").dice_rolled() == [4]
    assert rig.do("wait", "play Sprint", "move the boss", 0).map.sabotage == 0


@pytest.mark.parametrize(("room", "wounds"), [("lab", 4), ("crew", 3)])
def test_a_room_boss_stays_put_and_must_die(room, wounds):
    rig = at_the_final(room, hand="sprint").do("wait", "play Sprint")
    (boss,) = rig.map.creatures
    assert boss.sector == SECTORS[room]
    boss.stunned = 9
    teleport(rig, boss.sector)
    for _ in range(wounds):
        assert rig.find("interact") is None
        rig.do("fight the Boss", dice="HM")
    assert "The boss is dead." in rig.news() and rig.do("interact").state.returns() == [1, -1]


@rule("AL-34")
@pytest.mark.parametrize(
    ("room", "work", "spawned", "tracks"),
    [
        ("generator", 3, 0, (11, 12)),
        ("hangar", 1, 0, (9, 12)),
        ("vent", 2, 2, (12, 12)),
        ("infirmary", 2, 0, (12, 10)),
        ("pods", 2, 2, (12, 12)),
    ],
)
def test_the_other_final_missions(room, work, spawned, tracks):
    rig = at_the_final(room).idle(7)
    assert len(rig.map.creatures) == spawned and rig.tracks() == tracks
    teleport(rig, SECTORS[room])
    if room == "vent":
        spore = rig.add("spore", SECTORS[room])
        assert rig.find("interact") is None
        rig.map.remove(spore)
    for _ in range(work):
        assert not rig.settle().state.over
        rig.do("interact")
    assert rig.state.result().cause == "mission_won"


@rule("AL-33")
@pytest.mark.parametrize(
    ("room", "check"),
    [
        ("lab", lambda rig: rig.hero.mod(printed.SPAWN_DISTANCE) == -1),
        ("generator", lambda rig: rig.lit() == {9}),
        ("crew", lambda rig: rig.tracks() == (12, 10)),
        ("hangar", lambda rig: "place 2 danger" in rig.news()),
        ("infirmary", lambda rig: rig.tracks() == (10, 12)),
    ],
)
def test_blue_penalties(room, check):
    assert check(Rig(missions=f"{room} vent control").light(9, 10).idle(8))


@rule("AL-33")
@pytest.mark.parametrize(
    ("room", "check"),
    [
        (
            "control",
            lambda rig: "setting off" in rig.news() and rig.hero.mod(printed.EXPLORE_RANGE),
        ),
        ("generator", lambda rig: rig.map.lit == rig.map.station.circuits),
        ("hangar", lambda rig: rig.idle(7).hero.adrenaline == 4),
        ("vent", lambda rig: rig.hero.mod(printed.SPAWN_DISTANCE) == 1),
        ("infirmary", lambda rig: rig.tracks() == (9, 7)),
        ("pods", lambda rig: sum(map(bool, rig.hero.mods)) == 2),
    ],
)
def test_green_rewards(room, check):
    rig = Rig(hero=SECTORS[room], missions=f"crew {room} lab", difficulty="impossible")
    rig.hero.life = rig.hero.self_control = 5
    assert check(rig.do("interact"))


@rule("AL-31")
def test_nightmare_mode_starts_with_turn_25_or_a_round_later():
    rig = Rig().idle(23)
    assert not rig.progress.is_nightmare() and rig.idle(1).progress.is_nightmare()
    rig.add("cultist", 10)
    assert rig.do("move east", dice="MMMM").tracks() == (12, 10) and rig.dice_rolled() == [4]
    later = Rig(hero=18, missions="pods lab vent").do("interact", "recover").idle(30)
    assert not later.progress.is_nightmare() and later.idle(1).progress.is_nightmare()


@rule("AL-34")
def test_evil_wins_when_the_last_round_ends():
    rig = Rig().idle(63)
    assert not rig.state.over and rig.idle(1).state.result().cause == "out_of_time"


@rule("AL-35")
def test_the_campaign_plays_twelve_set_games_whoever_wins():
    fifth = load("campaign_5").new_state(0).position.public
    assert (fifth.progress.rooms, fifth.hero.character, fifth.chapter().difficulty) == (
        [0, 2, 5],
        0,
        1,
    )
    *_, state = positions(load("campaign"), 0, "novice")
    outcomes, result = state.position.public.outcomes, state.result()
    assert [outcome.character for outcome in outcomes] == [0, 1, 2, 3] * 3
    assert {outcome.cause == "mission_won" for outcome in outcomes} == {False, True}
    assert result.pilot_points == sum(outcome.points for outcome in outcomes[::4])
    assert all(outcome.points >= 3 for outcome in outcomes if outcome.cause == "mission_won")


@rule("AL-35")
@pytest.mark.parametrize(("scores", "blue"), [((4, 3, 0), 1), ((3, 3, 0), 0)])
def test_seven_points_earn_the_blue_epilogue(scores, blue):
    public = load("campaign").new_state(0).position.public
    public.outcomes = [
        Outcome("", 1, character, score if character == 0 else 4 * (character == 1), 0)
        for score in scores
        for character in range(4)
    ]
    assert ending.blue_epilogues(public) == 1 + blue
    assert ending.hero_reward(public) == [-0.5, 0][blue]


@rule("AL-33")
@pytest.mark.parametrize(("rules_version", "has_started"), [(1, False), (2, True)])
def test_the_final_mission_starts_before_finders_keepers_pays(rules_version, has_started):
    rig = Rig(hero=7, difficulty="impossible", rules_version=rules_version).do("interact")
    assert rig.find("pick the Stim")
    assert rig.progress.final_started == rig.progress.boss_alive == has_started
