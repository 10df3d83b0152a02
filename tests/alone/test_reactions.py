import pytest
from alone_rig import Rig

from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.geometry import members
from xenogym.testing.play import future, sight

rule = pytest.mark.rule


@rule("AL-10", "AL-30")
def test_seats_are_polled_from_the_leader_who_changes_each_round():
    rig, polls = Rig(evil_seats=3), []
    for _ in range(2):
        rig.do("wait", wait=True)
        polls.append([])
        while rig.state.seat:
            polls[-1].append(rig.state.seat)
            rig.state.apply(actions.PASS)
        rig.idle(7)
    assert polls == [[1, 2, 3] * 2, [2, 3, 1] * 2]


@rule("AL-10")
def test_an_empty_deck_is_rebuilt_from_its_discards():
    rig = Rig(evil_seats=2, decks="fury speed")
    piles = rig.position.secrets.piles
    piles.discards, piles.decks[0] = piles.decks[0], []
    name = next(
        name for name in rig.do("wait", "pass", "pass", wait=True).moves() if "down" in name
    )
    rig.do(name).idle(7)
    assert len(piles.hands[1]) == 6 and len(piles.decks[0]) == 20 and not piles.discards


@rule("AL-22")
def test_a_card_answers_only_its_timing_and_danger_adds_its_effect():
    rig = Rig(hand="loose_floor live_wire").do("move east", wait=True)
    assert rig.find("play Loose Floor:") and not rig.find("play Live Wire:")
    assert rig.do("play Loose Floor").map.hero == 10 and rig.tracks() == (11, 12)
    cancelled = Rig(hand="loose_floor").endanger(9)
    cancelled.add("spore", 9)
    cancelled.do("move east", "play Loose Floor")
    assert cancelled.map.hero == 9 and "opportunity" not in cancelled.news()


@rule("AL-22")
def test_blood_scent_is_played_after_the_roll():
    rig = Rig(hand="blood_scent")
    rig.add("spore", 9)
    near, far = rig.add("worm", 11), rig.add("worm", 23)
    rig.do("fight", dice="HMMM", wait=True)
    assert list(rig.moves()) == ["pass", "play Blood Scent face down"]
    rig.do("pass", dice="HM", wait=True)
    assert list(rig.moves()) == ["pass", "play Blood Scent: pull a creature per hit"]
    rig.do("play Blood Scent", "pull Worm 1")
    assert (near.sector, far.sector) == (10, 23)


@rule("AL-23", "AL-30")
def test_a_second_card_takes_two_slots_and_free_slots_become_danger():
    rig = Rig(hand="glitch " * 6)
    rig.do("wait", "play Glitch:", "play Glitch:").do("wait", "play Glitch:", "play Glitch:")
    rig.do("wait", "play Glitch:", wait=True)
    assert rig.progress.slots_used == 7 and rig.state.seat == 0
    assert "Evil may place 2 danger" in rig.idle(5).news()
    assert "Evil may place 4 danger" in rig.idle(8).news()


@rule("AL-23", "AL-24")
def test_a_face_down_card_moves_or_spawns_at_the_end_of_a_turn():
    rig = Rig(hand="hazard").endanger(9)
    worm, _ = rig.add("worm", 23), rig.add("spore", 22)
    rig.do("wait", "pass", "play Hazard face down", wait=True)
    spawns = [f"spawn {name}" for name in ("Cultist 1", "Hybrid 1", "Parasite 1", "Spore 2")]
    assert list(rig.moves()) == [*spawns, "move Worm 1 from lower D6", "spawn Worm 2"]
    assert rig.do("move Worm", wait=True).sectors() == {23, 22, 19, 18}
    assert rig.do(18).tracks() == (12, 12) and worm.sector == 18
    assert "Hazard" not in rig.state.text(0)


@rule("AL-21")
def test_only_a_card_that_says_so_darkens_the_heros_sector():
    rig = Rig(hand="blackout they_serve_the_worms").light(8, 9, 10, 11)
    rig.add("cultist", 14)
    assert rig.do("wait", "play Blackout", wait=True).sectors() == {8, 10, 11}
    rig.do(8, "pass", "play They Serve", "move Cultist", 10, 9)
    assert rig.lit() == {11}


@pytest.mark.parametrize(
    ("card", "action", "check"),
    [
        ("thick_hide", "fight the Spore un", lambda rig: "rolls no dice" in rig.news()),
        ("acid", "wait", lambda rig: rig.charges("shock_ammo") == 4),
        ("panic", "fight", lambda rig: (rig.hero.adrenaline, rig.hero.self_control) == (2, 11)),
        ("booby_trap", "search", lambda rig: len(rig.hero.items) == 1),
        ("shadows", "explore east", lambda rig: rig.revealed() == {9, 10}),
        ("static", "locate", lambda rig: "about" in rig.news().partition("room is")[2]),
        ("homing", "locate", lambda rig: rig.map.creatures[-1].sector == 10),
        ("regrowth", "wait", lambda rig: not rig.map.creatures[0].wounds),
        ("lunge", "move", lambda rig: rig.dice_rolled()[0] == 5),
    ],
)
def test_what_reactions_do(card, action, check):
    rig = Rig(hand=card).give("shock_ammo")
    rig.add("spore", 9).wounds = 1
    rig.map.touch(9)
    rig.add("worm", 11)
    rig.news()
    rig.do(action, f"play {card.replace('_', ' ').title()}:", dice="M" * 12)
    assert check(rig) and not any(rig.hero.action_mods)


@rule("AL-37")
def test_it_is_furious_may_trade_one_creature_for_another():
    rig = Rig(hand="it_is_furious")
    rig.add("spore", 47)
    rig.do("wait", "play It Is", "second", "remove Spore", "spawn Cultist", 11)
    assert [(creature.kind, creature.sector) for creature in rig.map.creatures] == [(0, 11)]


@rule("AL-30")
def test_a_round_ends_by_hiding_the_map_and_restoring_both_sides():
    rig = Rig(hero=6, hand="glitch").do("use bullet", "move west", "move west", "play Glitch face")
    rig.do("explore south").do("move north and block").idle(4)
    assert rig.revealed() == {0, 4, 5, 6, 8, 12} and any(rig.map.blocks)
    rig.do("wait", 5, 6, wait=True)
    assert rig.revealed() == {0, 4, 8, 12} and not any(rig.map.blocks)
    assert not {4, 5} & rig.sectors()
    rig.do()
    assert members(rig.map.danger) == [5, 6] and len(rig.position.secrets.piles.hands[1]) == 10
    assert (rig.hero.adrenaline, rig.progress.slots_used, rig.progress.round) == (3, 0, 2)


@rule("AL-37")
@pytest.mark.parametrize(("rules_version", "creatures"), [(1, 1), (2, 0)])
def test_it_is_furious_spawns_nothing_without_a_removal(rules_version, creatures):
    rig = Rig(hand="it_is_furious", rules_version=rules_version)
    rig.do("wait", "play It Is", wait=True)
    assert (rig.state.analysis(1).value(rig.find("second")) > 0) == bool(creatures)
    assert len(rig.do("second").map.creatures) == creatures


@rule("AL-22")
@pytest.mark.parametrize(
    "action", ["move", "explore", "locate", "search", "fight", "inter", "wait"]
)
def test_a_card_goes_face_down_in_answer_to_any_action(action):
    for rules_version in (1, 2):
        rig = Rig(hero=10, hand="hazard", rules_version=rules_version)
        rig.add("spore", 10)
        rig.do(action, wait=True)
        assert bool(rig.find("play Hazard face down")) == (rules_version == 2)


@rule("AL-22", "AL-28", "AL-29")
def test_a_face_down_card_catches_a_hero_in_bullet_time():
    rig = Rig(hand="hazard", missions="lab crew control")
    rig.add("hybrid", 11)
    rig.do("use bullet", "move east", "play Hazard face down", "move Hybrid", 10)
    assert rig.tracks() == (12, 10)
    assert rig.do("move south", dice="HH").tracks() == (10, 10)


def after_hits(dice, **options):
    rig = Rig(hand="blood_scent", decks="fury speed", **options)
    rig.add("spore", 9)
    worms = [rig.add("worm", sector) for sector in (11, 23, 14)]
    return rig.do("fight", "pass", "play Blood Scent", dice=dice, wait=True), worms


@rule("AL-36")
def test_evil_picks_a_different_creature_for_each_hit_of_blood_scent():
    rig, worms = after_hits("HH")
    assert len(rig.moves()) == 3
    rig.do("pull Worm 2", wait=True)
    assert list(rig.moves()) == ["pull Worm 1 from lower D3", "pull Worm 3 from lower C4"]
    rig.do("pull Worm 3")
    assert [worm.sector for worm in worms] == [11, 19, 10] and not rig.map.pulled
    assert [worm.sector for worm in after_hits("HH", rules_version=1)[1]] == [10, 23, 10]


@rule("AL-36")
def test_blood_scent_moves_nothing_without_a_hit():
    rig, worms = after_hits("MM")
    assert rig.find("pull") is None and [worm.sector for worm in worms] == [11, 23, 14]


def test_the_hero_cannot_tell_which_creatures_are_picked_to_be_pulled():
    early, late = after_hits("HH")[0], after_hits("HH")[0].do("pull Worm 2", wait=True)
    assert sight(early.state, 0) == sight(late.state, 0)
    assert future(early.state.resample(0, 1)) == future(late.state.resample(0, 1))
