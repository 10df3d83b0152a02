import pytest
from alone_rig import Rig, load

from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.geometry import members
from xenogym.envs.alone.rules.position import Ask

rule = pytest.mark.rule


def asked(state):
    return state.play.agenda[-1].ask


def offered(state):
    return {action - actions.SECTOR for action in state.legal_actions()}


def set_up(state):
    while not state.play.progress.round:
        state.apply(state.legal_actions()[-1])
    return state


@rule("AL-09")
def test_evil_sets_the_station_up_in_order():
    state, order = load().new_state(3), []
    play, before = state.play, state.play.world.rooms
    world = play.world
    while not play.progress.round:
        order += [] if order[-1:] == [asked(state)] else [asked(state)]
        if asked(state) is Ask.START:
            assert offered(state) == set(range(48)) - set(world.rooms)
        if asked(state) is Ask.LAIR:
            rooms = [world.rooms[room] for room in play.progress.rooms]
            near = {*rooms, *(one for room in rooms for one in world.station.neighbours(room))}
            assert offered(state) == near - {world.hero, *(one.sector for one in world.creatures)}
        state.apply(state.legal_actions()[-1])
    names = "SWAP SWAP_WITH START DECK DRAW FIRST_CREATURE LAIR FIRST_CREATURE LAIR FIRST_DANGER"
    assert [ask.name for ask in order] == names.split()
    assert sum(old != new for old, new in zip(before, world.rooms)) == 2
    assert [sector // 24 for sector in members(world.danger)] == [0, 0, 1, 1]
    assert members(world.revealed) == [world.hero] and len(world.creatures) == 2
    assert "noise" not in state.text(0) and "Evil takes the Traps and Terror decks" in state.text(0)


@rule("AL-10")
@pytest.mark.parametrize(("seats", "size"), [(1, 10), (2, 6), (3, 4)])
def test_hands_go_by_the_number_of_seats(seats, size):
    play = set_up(load(evil_seats=seats, decks="fury traps").new_state(1)).play
    decks = [{card // 7 for card in hand} for hand in play.piles.hands[1:]]
    assert [len(hand) for hand in play.piles.hands[1:]] == [size] * seats
    assert decks == [[{3}], [{0}, {3}], [{0}, {3}, {3}]][seats - 1]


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
    piles = rig.play.piles
    piles.discards, piles.decks[0] = piles.decks[0], []
    name = next(
        name for name in rig.do("wait", "pass", "pass", wait=True).moves() if "down" in name
    )
    rig.do(name).idle(7)
    assert len(piles.hands[1]) == 6 and len(piles.decks[0]) == 20 and not piles.discards


@rule("AL-22")
def test_a_card_answers_only_its_timing_and_danger_adds_its_effect():
    rig = Rig(hand="loose_floor live_wire").do("move east", wait=True)
    assert list(rig.moves()) == ["pass", "play Loose Floor: -1 life"]
    assert rig.do("play Loose Floor").world.hero == 10 and rig.tracks() == (11, 12)
    cancelled = Rig(hand="loose_floor").endanger(9)
    cancelled.add("spore", 9)
    cancelled.do("move east", "play Loose Floor")
    assert cancelled.world.hero == 9 and "opportunity" not in cancelled.news()


@rule("AL-22")
def test_blood_scent_is_played_after_the_roll():
    rig = Rig(hand="blood_scent")
    rig.add("spore", 9)
    near, far = rig.add("worm", 11), rig.add("worm", 23)
    rig.do("fight", dice="HMMM", wait=True)
    assert list(rig.moves()) == ["pass"]
    rig.do("pass", dice="HM", wait=True).do("play Blood Scent")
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
    assert rig.do("wait", wait=True).find("play Hazard face") is None
    rig.do("play Hazard face down", wait=True)
    spawns = [f"spawn {name}" for name in ("Cultist 1", "Hybrid 1", "Parasite 1", "Spore 2")]
    assert list(rig.moves()) == [*spawns, "move Worm 1 from lower D6", "spawn Worm 2"]
    assert rig.do("move Worm", wait=True).sectors() == {23, 22, 19, 18}
    assert rig.do(18).tracks() == (12, 12) and worm.sector == 18
    assert "Hazard" not in rig.state.text(0)


@rule("AL-25", "AL-27")
def test_a_spawn_keeps_its_distance_and_makes_a_noise():
    rig = Rig(hand="hazard").reveal(23).do("wait", "play Hazard face down", "spawn Worm", wait=True)
    assert 21 in rig.sectors() and not {20, 23} & rig.sectors()
    assert "A noise comes from the east." in rig.do(21).news()


@rule("AL-25")
def test_a_full_floor_takes_no_spawn_and_no_stair_and_tokens_run_out():
    rig = Rig(hand="hazard sprint")
    for kind in ("cultist", "cultist", "cultist", "spore"):
        rig.add(kind, 23)
    worm = rig.add("worm", 33)
    rig.do("wait", "play Hazard face down", wait=True)
    assert (
        rig.find("spawn Cultist") is None and min(rig.do("spawn Hybrid", wait=True).sectors()) >= 24
    )
    rig.do(47, "play Sprint", "move Worm", 9)
    assert worm.sector == 32


@rule("AL-26", "AL-27", "AL-28")
def test_a_creature_stops_at_the_hero_and_silence_makes_no_noise():
    rig = Rig(hand="jump_scare sprint silence")
    parasite = rig.add("parasite", 11)
    rig.do("wait", "play Sprint", "move Parasite", 8, dice="MM")
    assert parasite.sector == 9 and rig.tracks() == (12, 10) and "noise" not in rig.news()
    rig.do("wait", "play Silence", "first", "move Parasite", 11)
    assert parasite.sector == 11 and "noise comes" not in rig.news()
    assert rig.do("wait", "play Jump Scare", "move Parasite", 9, dice="MM").tracks() == (12, 6)


def test_opportunity_buffs_last_through_the_next_turn_and_rerolls_do_not():
    rig = Rig(hand="it_will_not_let_go", missions="lab crew control").endanger(9)
    rig.add("worm", 11)
    rig.do("wait", "play It Will", "move Worm", 9, dice="MMMHMM")
    assert rig.tracks() == (11, 10) and rig.dice_rolled() == [3]
    assert rig.do("move west", dice="M" * 5).tracks() == (11, 10)
    assert "attack (miss, miss, miss, miss, miss: 0" in rig.news()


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
        ("homing", "locate", lambda rig: rig.world.creatures[-1].sector == 10),
        ("regrowth", "wait", lambda rig: not rig.world.creatures[0].wounds),
        ("lunge", "move", lambda rig: rig.dice_rolled()[0] == 5),
    ],
)
def test_what_reactions_do(card, action, check):
    rig = Rig(hand=card).give("shock_ammo")
    rig.add("spore", 9).wounds = 1
    rig.world.touch(9)
    rig.add("worm", 11)
    rig.news()
    rig.do(action, f"play {card.replace('_', ' ').title()}:", dice="M" * 12)
    assert check(rig) and not any(rig.hero.action_mods)


def test_it_is_furious_may_trade_one_creature_for_another():
    rig = Rig(hand="it_is_furious")
    rig.add("spore", 47)
    rig.do("wait", "play It Is", "second", "remove Spore", "spawn Cultist", 11)
    assert [(one.kind, one.sector) for one in rig.world.creatures] == [(0, 11)]


@rule("AL-30")
def test_a_round_ends_by_hiding_the_map_and_restoring_both_sides():
    rig = Rig(hero=6, hand="glitch").do("use bullet", "move west", "move west", "play Glitch face")
    rig.do("explore south").do("move north and block").idle(4)
    assert rig.revealed() == {0, 4, 5, 6, 8, 12} and any(rig.world.blocks)
    rig.do("wait", 5, 6, wait=True)
    assert rig.revealed() == {0, 4, 8, 12} and not any(rig.world.blocks)
    assert not {4, 5} & rig.sectors()
    rig.do()
    assert members(rig.world.danger) == [5, 6] and len(rig.play.piles.hands[1]) == 10
    assert (rig.hero.adrenaline, rig.progress.slots_used, rig.progress.round) == (3, 0, 2)
