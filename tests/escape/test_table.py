"""What a person is shown and offered at the browser's table."""

import math
import re
from collections import Counter
from itertools import combinations, pairwise

import pytest
from escape_rig import ALIEN, Rig, load

import xenogym
from xenogym.envs.drawing.scene import Circle, Label, Polygon
from xenogym.envs.escape.display import odds, things, tokens
from xenogym.envs.escape.display.hex_grid import HexGrid
from xenogym.envs.escape.model.actions import ATTACK, PASS, SECTOR, TELEPORT
from xenogym.envs.escape.model.components import Character, Item, SectorCard
from xenogym.envs.escape.rules.public import Prompt
from xenogym.testing.play import positions
from xenogym.testing.tables import tables_are_sound

SCENARIOS = list(xenogym.scenarios("escape"))


def offer(state, action):
    return next(one for one in state.game.presenter.offers(state) if one.action == action)


def table(state, seat):
    return state.game.presenter.table(state, seat)


def finished(scenario, seeds, **options):
    game = load(scenario, **options)
    for seed in range(seeds):
        *_, state = positions(game, seed, "scripted(blunder=0.2)")
        yield state


# Rules and cards


@pytest.mark.parametrize(
    ("scenario", "said", "unsaid"),
    [
        ("standard", ["3 green and 3 red", "keep 2 items", "fed"], ["Pilot", "rises"]),
        ("beginner", ["first human"], ["item", "pod card", "fed"]),
        ("by_the_book", ["Pilot", "Each Silence gives", "face down"], ["Medic"]),
        ("infected", ["rises as an alien"], ["pod card", "fed"]),
        ("arena", ["4 kills"], ["human", "escape", "fed"]),
    ],
)
def test_the_briefing_has_the_rules_in_play_and_no_others(scenario, said, unsaid):
    game = load(scenario, rounds=17, item_limit=2)
    text = " ".join(game.presenter.briefing(game.sides[0]).values())
    assert [words for words in [*said, "round 17"] if words not in text] == []
    assert [words for words in unsaid if words in text] == []


def test_a_power_is_explained_only_where_it_applies():
    for scenario, applies in [("by_the_book", True), ("standard", False)]:
        (role,) = table(Rig(scenario=scenario).state, 0).shelves[0].cards
        assert ("first entering a dangerous sector" in " ".join(role.text)) == applies


def test_over_the_item_limit_the_question_says_so():
    rig = Rig(item_limit=1).give(0, Item.SEDATIVES, Item.DEFENCE)
    rig.public.prompt = Prompt.END
    state = rig.refresh().state
    assert "hold 2 items and may keep only 1" in state.game.presenter.question(state)
    assert ("Items", "2 of 1") in [(card.title, card.status) for card in table(state, 0).gauges]


def test_seats_have_names_that_their_initials_tell_apart():
    game = load(players=16)
    assert len({game.seat_title(seat)[0] for seat in range(16)} - {"A", "H"}) == 16


def test_the_table_is_the_same_whichever_other_seat_is_the_human():
    assert table(Rig("HAHA").state, 0) == table(Rig("HHAA").state, 0)


def test_the_table_does_not_show_whose_turn_it_is():
    assert table(Rig().skip_to(1).state, 0) == table(Rig().skip_to(2).state, 0)


def test_a_game_under_the_old_rules_has_a_table():
    tables_are_sound(load("by_the_book", rules_version=1, combined=True, rounds=8), 0)


# The board


def test_a_lie_is_offered_quietly_and_the_truth_asks_again():
    game = xenogym.load("escape")
    state = next(one for one in positions(game, 1) if len(one.legal_actions()) > 200)
    shapes = table(state, state.to_move).scene.shapes
    targets = [shape for shape in shapes if getattr(shape, "action", None) is not None]
    assert [shape.action for shape in targets] == state.legal_actions()
    assert 0 < sum(shape.outline is not None for shape in targets) < 16
    assert "may lie" in game.presenter.question(state)
    asking = [one.action for one in game.presenter.offers(state) if one.confirm]
    assert asking == [SECTOR + state.knowledge(state.to_move).me.sector]


def test_every_tinted_safe_sector_is_lighter_than_every_dangerous_one():
    game, light = load(players=8), {True: [], False: []}
    zone = game.variant.zone
    grid = HexGrid(zone, is_cropped=True)
    sectors = {grid.outline(sector): sector for sector in zone.floor}
    for _, state in zip(range(60), positions(game, 0)):
        for shape in table(state, 0).scene.shapes:
            if isinstance(shape, Polygon) and shape.layer and shape.points in sectors:
                is_dangerous = zone.is_dangerous(sectors[shape.points])
                light[is_dangerous].append(sum(bytes.fromhex(shape.fill[1:])))
    assert min(light[False]) > 2 * max(light[True])


@pytest.mark.parametrize("others", [1, 2, 3, 7])
def test_badges_and_a_piece_on_one_sector_do_not_hide_each_other(others):
    rig = Rig("HAHAHAHA").put("B03")
    for seat in range(1, others + 1):
        rig.status(seat).last_heard = rig.sector("B03")
    laid = table(rig.refresh().state, 0)
    discs = [shape for shape in laid.scene.shapes if isinstance(shape, Circle) and shape.thing]
    assert len(discs) == min(others + 1, len(tokens.SLOTS))
    for one, other in combinations(discs, 2):
        assert math.dist(one.centre, other.centre) >= one.radius + other.radius
    card = next(card for card in laid.on_board if card.title == "B03")
    assert all(rig.game.seat_title(s) in card.facts["Last heard"] for s in range(1, others + 1))


def test_the_default_board_is_legible_on_a_laptop():
    scene = table(xenogym.load("escape").new_state(0), 0).scene
    scale = min(760 / scene.width, 600 / scene.height)
    assert scale * min(shape.size for shape in scene.shapes if isinstance(shape, Label)) >= 11


# Chances and warnings


@pytest.mark.parametrize("rules_version", [1, 2])
@pytest.mark.parametrize("character", [Character.PILOT, Character.ENGINEER])
def test_the_chance_of_a_pod_is_how_often_it_works(character, rules_version):
    cast = [character, ALIEN]
    rigs = [Rig(cast, "by_the_book", seed, rules_version=rules_version) for seed in range(500)]
    for rig in rigs:
        rig.put("F01").public.greens = 1
    stated = offer(rig.state, SECTOR + rig.sector("G01")).chance
    escapes = sum(rig.do("G01").status(0).escaped for rig in rigs)
    assert stated == (0.5 if character is Character.ENGINEER else 0.25)
    assert escapes / 500 == pytest.approx(stated, abs=0.06)


def test_the_chance_of_silence_is_its_share_of_the_real_deck():
    game, checked = load(zone="kepler"), 0
    for state in positions(game, 2):
        position = state.position
        if position.public.prompt is Prompt.ACT:
            deck = position.secrets.sector_deck or game.variant.sector_cards
            share = deck.count(SectorCard.SILENCE) / len(deck)
            assert odds.silence_chance(game.variant, position.public) == share
            checked += 1
    assert checked > len(game.variant.sector_cards)


def test_the_estimate_for_an_attack_tells_likely_finds_from_unlikely():
    game, found = load(), {True: [], False: []}
    for seed in range(60):
        for state in positions(game, seed, "scripted"):
            players = state.position.secrets.players
            if (
                not state.over
                and ATTACK in state.legal_actions()
                and state.side(state.seat) == "aliens"
            ):
                chance = offer(state, ATTACK).chance
                here = state.position.seats_in([players[state.seat].sector])
                is_found = any(players[seat].human for seat in here)
                assert chance > 0 or not is_found
                found[chance > 0.2].append((chance, is_found))
    for trials in found.values():
        stated, seen = (sum(column) / len(trials) for column in zip(*trials))
        assert seen == pytest.approx(stated, abs=0.15)


def test_moves_that_throw_the_game_away_ask_again():
    rig = Rig().put("F01").give(0, Item.TELEPORT)
    pod, away = SECTOR + rig.sector("G01"), SECTOR + rig.sector("E01")
    assert offer(rig.state, TELEPORT).confirm
    assert not offer(rig.state, pod).confirm and not offer(rig.state, away).confirm
    rig.public.round = rig.game.variant.rounds
    assert "cannot reach a pod" in offer(rig.state, away).confirm
    assert not offer(rig.state, pod).confirm
    rig.public.greens = 0
    assert "sure to be damaged" in offer(rig.state, pod).confirm


def test_an_attack_cannot_be_taken_back():
    state = Rig().put(None, "B02").skip_to(1).do("B03").state
    assert offer(state, ATTACK).reveals and not offer(state, PASS).confirm


# The story and the ending


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_story_only_grows_and_its_motions_follow_the_pieces(scenario):
    game = load(scenario, players=6, rounds=10, combined=True)
    grid, told, places = HexGrid(game.variant.zone, is_cropped=True), {0: [], None: []}, {}
    for state in positions(game, 3, "scripted(blunder=0.2)"):
        stories = {seat: game.presenter.story(state, seat) for seat in told}
        assert all(stories[seat][: len(old)] == old for seat, old in told.items())
        for motion in (one for line in stories[None][len(told[None]) :] for one in line.motions):
            assert motion.kind == "appear" or motion.points[0] == places[motion.piece]
            assert all(math.dist(*step) < 2 * grid.radius for step in pairwise(motion.points))
            places[motion.piece] = None if motion.kind == "leave" else motion.points[-1]
        told = stories
        for seat in state.position.seats_in(list(range(game.variant.zone.size))):
            sector = state.position.secrets.players[seat].sector
            assert places[things.player(seat)] == grid.centre(sector)
    words = " ".join(line.text for line in told[None])
    assert not re.search(r"\b[Yy]ou\b|player_", words)
    assert all(f"{game.seat_title(seat)} is " in words for seat in range(6))


def test_a_lone_piece_is_drawn_where_its_last_motion_ended():
    rig = Rig("HA").do(next(iter(Rig("HA").sectors())))
    lines = rig.game.presenter.story(rig.state, 0)
    shapes = table(rig.state, 0).scene.shapes
    piece = next(shape for shape in shapes if shape.thing == things.player(0))
    assert [line for line in lines if line.motions][-1].motions[0].points[-1] == piece.centre


@pytest.mark.parametrize("scenario", ["standard", "infected"])
def test_your_own_fate_is_a_headline_and_the_reason_for_your_verdict(scenario):
    met = Counter()
    for state in finished(scenario, 25, players=6, zone="kepler"):
        presenter = state.game.presenter
        for seat, status in enumerate(state.position.public.statuses):
            headlines = [line.headline for line in presenter.story(state, seat) if line.headline]
            fates = ["You are now an alien"] * status.infected
            fates += (
                []
                if status.aboard
                else [f"You have {'escaped' if status.escaped else 'been killed'}"]
            )
            assert headlines == fates
            met.update(fates)
            reason, won = presenter.reason(state, seat), state.outcomes()[seat] == "win"
            if state.starting_side(seat) == "aliens":
                assert f"you {'win' if won else 'lose'} with the aliens" in reason
            else:
                assert reason.startswith("You escaped") == won
                assert ("killed you" in reason) == (bool(fates) and not won)
                assert ("You rose as an alien" in reason) == status.infected
    assert len(met) == (3 if scenario == "infected" else 2)


def test_the_arena_gives_the_kills_needed_in_its_goal_and_its_reasons():
    phrases = {"win": ("You were", "You had the most"), "draw": ("You tied",)}
    met = set()
    for state in finished("arena", 30, kills_to_win=2, rounds=2):
        for seat, outcome in enumerate(state.outcomes()):
            reason = state.game.presenter.reason(state, seat)
            claims = [one for one, said in phrases.items() if any(s in reason for s in said)]
            assert "2 kills needed" in reason and (claims or ["loss"]) == [outcome]
            met.add(outcome)
    assert "2 kills" in table(state, 0).goal and met == {"win", "draw", "loss"}
