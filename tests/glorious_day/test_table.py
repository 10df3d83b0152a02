"""What a person reads, is offered and is told at the browser's table."""

import itertools
import re
from functools import cache

import pytest
from glorious_rig import D10, Rig, load, played, square

import xenogym
from xenogym.envs.drawing.scene import Circle, Label, Polygon
from xenogym.envs.glorious_day.display.board import CELL, CENTRES
from xenogym.envs.glorious_day.model.components import Prompt, Status
from xenogym.testing.play import positions

SQUARE_AT = {centre: number for number, centre in enumerate(CENTRES)}


def offers(state):
    return {offer.label: offer for offer in state.game.presenter.offers(state)}


def table(state, seat=0):
    return state.game.presenter.table(state, seat)


def story(state, seat=0):
    return state.game.presenter.story(state, seat)


def read(state, title, seat=0):
    cards = [card for card in table(state, seat).cards() if not card.key.startswith("key:")]
    card = next(card for card in cards if card.title == title)
    return " ".join([card.status, *map(" ".join, card.facts.items()), *card.text])


def follow(state, label):
    """Play a run as the server does, and return how many actions it took."""
    run = offer = offers(state)[label]
    count = 0
    while offer and offer.confirm in ("", run.confirm):
        state.apply(offer.action)
        count += 1
        following = [] if state.over else offers(state).values()
        offer = next((one for one in following if one.goal == run.goal), None)
    return count


@cache
def finished(scenario, seed, **options):
    return played(scenario, seed=seed, **options)


# Reading


@pytest.mark.parametrize(
    ("title", "parts"),
    [
        ("Smartgun (2)", ["Range any", "To fire 3 cards", "Full auto", "2 dice", "Bulky"]),
        ("Incinerator (2)", ["Range 3", "Area", "Cumbersome"]),
        ("Grenade (3)", ["One use", "Backup"]),
        ("Panic (2)", ["Defence goes down by 2", "Speed goes down by 1"]),
        ("Hicks", ["Speed 4", "Tech 5", "Defence 7", "any equipment", "Shotgun. Range 2"]),
        ("Ripley", ["failed defence roll is rolled again"]),
    ],
)
def test_cards_can_be_read_in_full(title, parts):
    text = read(load().new_state(0), title)
    assert [part for part in parts if part not in text] == []


def test_borne_gear_shows_what_it_does_for_its_bearer():
    assert "Range 8" in read(
        Rig({"hudson": "A01 pulse_rifle grenade"}).activate("hudson").state, "Grenade"
    )
    assert "To fire 2" in read(
        Rig({"vasquez": "A01 smartgun"}).activate("vasquez").state, "Smartgun"
    )


def test_a_whole_hand_is_laid_out():
    rig = Rig({"hicks": "A01"})
    kinds = [card.name for card in rig.variant.cards if not card.is_hazard]
    rig.piles(deck=20, hand=" ".join(kinds)).activate("hicks")
    (hand,) = [shelf for shelf in table(rig.state).shelves if shelf.title == "Hicks's hand"]
    assert len(hand.cards) == len(kinds) > 8


def test_closed_hands_and_blips_are_read_only_by_those_who_may():
    rig = Rig({"hicks": "A01", "ripley": "B01"}, "X03?4", closed_hands=True, alien_control="hive")
    state = rig.piles(deck=20, hand="duck", seat=1).activate("hicks").state
    for seat, card, blip in [(0, "1 card", 0), (1, "Duck", 0), (2, "1 card", 1), (None, "Duck", 1)]:
        (hand,) = [one for one in table(state, seat).shelves if one.title == "Ripley's hand"]
        assert [one.title for one in hand.cards] == [card]
        assert read(state, "Blip", seat).startswith(("1 to 5 Aliens", "4 Aliens")[blip])


def test_newt_and_the_fallen_have_shapes_of_their_own():
    rig = Rig({"hicks": "A01", "ripley": "C01", "frost": "D01", "newt": "B01"}).activate("hicks")
    rig.set_status("frost", Status.DOWN)
    bodies = {
        shape.thing: len(shape.points) if isinstance(shape, Polygon) else 0
        for shape in table(rig.state).scene.shapes
        if isinstance(shape, Polygon | Circle)
    }
    assert len({bodies[f"character:{rig[who].number}"] for who in ("ripley", "frost", "newt")}) == 3


def test_outlines_keep_clear_of_doors_and_pieces_leave_tokens_in_sight():
    state = played(until=lambda state: state.position.public.turn.prompt is Prompt.ACT)
    for offer in offers(state).values():
        if offer.label.startswith("Move"):
            (left, _), (right, _), *_ = offer.spot.points
            assert right - left + offer.spot.thickness < CELL - 8
    shapes, entry = table(state).scene.shapes, square("S01")
    (letter,) = [one for one in shapes if isinstance(one, Label) and one.thing == f"entry:{entry}"]
    assert state.position.public.is_hostile(entry) and letter.at != CENTRES[entry]


@pytest.mark.parametrize(
    ("scenario", "part", "rule", "absent"),
    [
        ("newt", "exit on F01 by round 16", "Searching", "Sentry guns"),
        ("escape", "Hicks, Vasquez, Hudson and Frost", "The computer", "Searching"),
        ("survive", "until round 8, and then get 4 of the 7", "Sentry guns", "Crates"),
        ("rescue", "captive", "Searching", "Crates"),
        ("resupply", "4 crates", "Crates", "The hive"),
        ("bug_hunt_1", "16 motion tracker cards", "Crates", "The exit"),
        ("campaign", "mission 1 of 3", "Side missions", "Setting up"),
    ],
)
def test_the_goal_and_the_rules_are_the_missions_own(scenario, part, rule, absent):
    game = load(scenario)
    assert part in table(game.new_state(0)).goal
    rules = game.presenter.briefing("marines")
    assert rule in rules and absent not in rules


# Chances


@pytest.mark.parametrize(("weapon", "dice"), [("pistol", 1), ("smartgun", 2), ("incinerator", 2)])
def test_a_shots_chance_and_cost_are_exact(weapon, dice):
    rig = Rig({"hudson": f"A01 {weapon}"}, "A04x2").activate("hudson")
    offer = offers(rig.state)[f"Fire the {weapon} at the swarm of 2 on A04"]
    hits = 0
    for faces in itertools.product(range(10), repeat=dice):
        world = rig.state.clone()
        world.rng.script(list(faces))
        world.apply(offer.action)
        hits += world.position.public.kills > 0
    assert offer.chance == pytest.approx(hits / 10**dice)
    paid = world.knowledge(0).piles.exhausted
    assert offer.cost == "1 action" + f" and {paid} endurance cards" * bool(paid)


def test_an_alien_can_be_clicked_for_either_weapon():
    rig = Rig({"hicks": "A01 pulse_rifle shotgun"}, "A03").activate("hicks")
    shots = [one for one in offers(rig.state).values() if one.label.startswith("Fire")]
    key = f"alien:{rig.public.figures[0].square}"
    assert [(shot.on, shot.is_listed) for shot in shots] == [([key], True)] * 2


def test_a_barricades_chance_counts_the_reroll():
    rig = Rig({"hudson": "A01"})
    rig.public.put(rig["hudson"], rig.public.grid.doors[0][0])
    rig.activate("hudson")
    (offer,) = [one for one in offers(rig.state).values() if "Barricade the door" in one.label]
    barred = 0
    for faces in itertools.product(range(10), repeat=2):
        world = rig.state.clone()
        world.rng.script(list(faces))
        world.apply(offer.action)
        barred += world.position.public.mission.barricaded_doors != 0
    assert offer.chance == pytest.approx(barred / 100) == 0.91


@pytest.mark.parametrize("victim", ["hicks: A01", "hicks: A01 helmet", "ripley: A01 helmet"])
@pytest.mark.parametrize("label", ["Play no card", "Play duck"])
def test_the_chance_to_be_safe_is_exact(victim, label):
    who, place = victim.split(": ")
    rig = Rig({who: place, "frost": "L12"}, "A02x3", heroes=1).piles(deck=20, hand="duck")
    offer, safe = offers(rig.aliens_act().state)[label], 0
    for faces in itertools.product(D10, repeat=2):
        world = rig.state.clone()
        world.rng.script([face - 1 for face in faces])
        world.apply(offer.action)
        safe += world.position.public.characters[rig[who].number].is_standing()
    assert offer.chance == pytest.approx(safe / 100)


def test_an_orders_chance_is_how_often_it_does_harm():
    squad = {"hicks": "A01 pulse_rifle", "frost": "C01 pistol"}
    rig = Rig(squad, "C06x3", alien_control="hive").aliens_act()
    offer, harmed, games = offers(rig.state)["Hunt Frost"], 0, 1500
    for seed in range(games):
        world = rig.state.resample(rig.state.to_move, seed)
        world.apply(offer.action)
        while world.position.public.turn.is_defending():
            world.apply(world.legal_actions()[-1])
        harmed += not world.position.public.characters[rig["frost"].number].is_standing()
    assert offer.cost == "1 will" and offer.chance == pytest.approx(harmed / games, abs=0.035)


# Moves that ask again, and runs


def test_leaving_asks_again_unless_the_mission_wants_it():
    state = played(until=lambda state: state.position.public.turn.prompt is Prompt.ACT)
    (leaving,) = [one for one in offers(state).values() if "by the exit" in one.label]
    assert "cannot come back" in leaving.confirm
    state.position.public.actor().wanted = True
    assert not offers(state)[leaving.label].confirm


def test_stepping_before_a_sentry_gun_asks_again():
    def deadly(state):
        return [one for one in offers(state).values() if one.confirm.startswith("A sentry gun")]

    state = played("survive", until=deadly)
    offer = deadly(state)[0]
    state.apply(offer.action)
    assert any("A sentry gun fires" in line for line in state.events(0)[-12:])


def test_drawing_the_last_card_asks_again():
    rests = offers(Rig({"hicks": "A01"}).piles(deck=2).activate("hicks").state)
    assert rests["Rest and draw 2"].confirm and not rests["Rest and draw 1"].confirm


def test_a_walk_of_two_moves_arrives_and_a_spotted_blip_stops_it():
    rig = Rig({"hicks": "A01", "frost": "A12"}).activate("hicks")
    assert follow(rig.state, "Move twice to I01") == 2 and rig.where("hicks") == "I01"
    state = played(seed=1, until=walks_into_a_blip)
    spotting = walks_into_a_blip(state)
    assert spotting
    for offer in offers(state).values():
        if offer.label.startswith("Move twice") and offer.action in spotting:
            assert follow(state.clone(), offer.label) == 1


def walks_into_a_blip(state):
    """The first moves of walks that spot a blip, which must be those that say so."""
    offered, spotting = offers(state).values(), set()
    firsts = {offer.action for offer in offered if offer.label.startswith("Move twice")}
    for offer in offered:
        if offer.action in firsts and not offer.is_run:
            world = state.clone()
            world.apply(offer.action)
            news = world.events(0)[len(state.events(0)) :]
            assert offer.reveals == any("spotted" in line for line in news)
            spotting |= {offer.action} if offer.reveals else set()
    return spotting


def test_resting_stops_at_the_next_round_or_when_danger_comes():
    rig = Rig({"hicks": "A01", "ripley": "B01", "frost": "C01"}, heroes=2).new_round()
    began = rig.mission.round
    assert follow(rig.state, "Rest for this round") == 8 and rig.mission.round == began + 1
    state = load("bug_hunt_3").new_state(2)
    assert follow(state, "Rest until something happens") > 12
    public = state.position.public
    assert min(public.steps_to_anyone(one.square) for one in public.figures) <= 7 or any(
        public.is_watched(one.square) for one in public.figures
    )


def test_one_click_keeps_the_usual_set_up():
    state = load("survive", setup="choose").new_state(0)
    assert follow(state, "Set up for me") == 16
    assert state.position.public.turn.prompt is Prompt.FIRST_HERO


def test_the_hive_passes_until_it_can_attack():
    game, passed = load(alien_control="hive"), 0
    for state in positions(game, 1, "scripted"):
        if state.to_move == game.variant.hive_seat:
            offered = offers(state)
            if "Pass until something happens" not in offered:
                break
            passed += 1
    assert passed > 2 and any("attacks" in offer.effect for offer in offered.values())


# The story and the ending


def test_the_story_only_grows_and_its_motions_follow_the_pieces():
    game = load("survive", alien_control="hive", setup="choose")
    told, places, moves = [], None, 0
    for state in itertools.islice(positions(game, 3, "scripted(blunder=0.2)"), 0, None, 3):
        lines, public = story(state), state.position.public
        assert lines[: len(told)] == told
        now = sorted(piece.square for piece in [*public.figures, *public.on_board()])
        for motion in [one for line in lines[len(told) :] for one in line.motions if places]:
            way = [SQUARE_AT[point] for point in motion.points]
            if motion.kind in ("move", "leave"):
                places.remove(way[0])
            if motion.kind in ("move", "appear"):
                places.append(way[-1])
            if motion.kind == "move":
                assert all(public.grid.steps(*step) == 1 for step in itertools.pairwise(way))
                moves += 1
        assert not places or sorted(places) == now
        told, places = lines, now if public.mission.round else None
    assert moves > 50


def test_rolls_and_hazards_say_what_came_of_them():
    state = finished("newt", 1)
    lines = story(state)
    assert not [line for line in lines if re.search(r"[Pp]layer \d|passes", line.text)]
    defences = [line for line in lines if "against Defence" in line.text]
    assert len(defences) == sum("defends" in event for event in state.events(0)) > 0
    for line in defences:
        assert line.dice[0].is_hit == ("is safe" in line.text)
        assert re.search("is safe|knocked down|is killed|marks", line.text)
    hazards = [line.text for line in lines if line.text.startswith("A hazard")]
    assert hazards and all(re.search(r": .*\d", text) for text in hazards)
    assert 5 <= sum(line.weight == "key" for line in lines) <= 40


def test_each_mission_of_a_campaign_has_a_headline():
    state = finished("campaign", 3)
    ends = [event for event in state.events(0) if event.startswith("The mission is")]
    headlines = [line.headline for line in story(state) if "the squad" in line.headline]
    assert ["won" in text for text in headlines] == ["won" in text for text in ends]
    assert headlines[0] == "Newt: the squad has won" and len(headlines) > 1
    assert not any(re.search(r"\b[Yy]ou", line.text) for line in story(state, None))


def test_each_side_is_given_its_own_reason_and_figures():
    state = finished("resupply", 0, alien_control="hive")
    presenter, hive = state.game.presenter, state.game.variant.hive_seat
    has_won = state.outcomes()[0] == "win"
    assert presenter.reason(state, 0).startswith(
        f"Your squad {'completed' if has_won else 'failed'}"
    )
    assert presenter.reason(state, hive).startswith("You did not" if has_won else "You stopped")
    assert presenter.reason(state, None).startswith("The squad")
    assert "Survivors" in presenter.score(state, 0).keys() - presenter.score(state, hive).keys()


def test_seats_go_by_their_heroes():
    game = xenogym.load("glorious_day", players=2, heroes=["gorman"], alien_control="hive")
    assert [game.seat_title(seat) for seat in range(3)] == ["Gorman", "Hicks", "The hive"]


def test_the_top_bar_follows_a_seat_whose_hero_is_lost():
    game = xenogym.load("glorious_day")
    titles = set()
    for state in positions(game, 0, "random"):
        title = game.presenter.seat_title(state, 0)
        named = [
            one
            for one in state.position.public.characters
            if game.variant.characters[one.number].name == title
        ]
        assert all(one.status is not Status.DEAD for one in named)
        titles.add(title)
    assert "Hicks" in titles and len(titles) > 1
