"""The tables and caches agree with the plain way of working each thing out."""

import pickle
import random
from fractions import Fraction
from functools import cache
from itertools import pairwise, product

import pytest
from glorious_rig import Rig, load

from xenogym.envs.core import SPECTATOR, Log
from xenogym.envs.core.parts.events import EVERYONE, only
from xenogym.envs.core.parts.graph import FAR
from xenogym.envs.glorious_day.model import kits, paths, sight
from xenogym.envs.glorious_day.model.components import EAST, SIDE, SOUTH, SPEED, SQUARES
from xenogym.envs.glorious_day.model.grid import WALL, distance, take_step
from xenogym.envs.glorious_day.model.tracing import POINTS, TENTHS, has_line
from xenogym.envs.glorious_day.rules.event_log import EventLog
from xenogym.envs.glorious_day.rules.events import Event, EventKind
from xenogym.envs.glorious_day.rules.marines.gear import active_abilities, stat
from xenogym.envs.glorious_day.rules.queries.alien_paths import route
from xenogym.envs.glorious_day.rules.queries.marine_paths import find_paths
from xenogym.testing.play import some_positions

SCENARIOS = ["newt", "survive", "bug_hunt_4"]  # Between them they have all eight boards.
FACTS = ["kind", "who", "square", "origin", "seat", "card", "number", "roll", "audience"]


@cache
def tables(scenario):
    """Positions of real games, half of them with barricades on a third of the doors."""
    rng, found = random.Random(0), []
    for seed in range(2):
        for state in some_positions(load(scenario), seed, 4):
            public = state.clone().position.public
            for door in range(len(public.grid.doors)):
                public.mission.barricaded_doors |= (seed and rng.random() < 1 / 3) << door
            found += [public] * public.anyone_stands()
    return found


def neighbours(public, square, barricades=True):
    return [
        other
        for other in public.grid.graph.neighbours[square]
        if not (barricades and public.is_barricaded(public.grid.door_between(square, other)))
    ]


# Sight


def plain_line(grid, origin, start, target, end):
    """The squares that a line crosses and the edges that it touches, by exact arithmetic."""
    begin = origin % SIDE * TENTHS + start[0], origin // SIDE * TENTHS + start[1]
    finish = target % SIDE * TENTHS + end[0], target // SIDE * TENTHS + end[1]
    times = {
        Fraction(border - first, last - first)
        for first, last in zip(begin, finish)
        for border in range(min(first, last), max(first, last))
        if border % TENTHS == 0
    }
    middles = [(one + other) / 2 for one, other in pairwise([0, *sorted(times), 1])]
    cells = [[int(a + (b - a) * time) // TENTHS for a, b in zip(begin, finish)] for time in middles]
    edges = []
    for one, other in pairwise(cells):
        (left, right), (top, bottom) = map(sorted, zip(one, other))
        edges += [grid.edge(row * SIDE + left, EAST) for row in {top, bottom} if left < right]
        edges += [grid.edge(top * SIDE + column, SOUTH) for column in {left, right} if top < bottom]
    return [row * SIDE + column for column, row in cells[1:-1]], edges


def plainly_sees(public, origin, target):
    for start, end in product(POINTS, POINTS):
        squares, edges = plain_line(public.grid, origin, start, target, end)
        is_open = WALL not in edges and all(public.is_open(edge) for edge in edges if edge >= 0)
        if is_open and not any(map(public.characters_on, squares)):
            return True
    return target in neighbours(public, origin)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_sight_is_that_of_every_line_traced_afresh(scenario):
    rng, answers = random.Random(0), set()
    for public in tables(scenario):
        origin = rng.choice(list(public.character_squares))
        near = [square for square in public.grid.floor if 1 < distance(origin, square) < 7]
        for target in rng.sample(near, 10):
            answers.add(public.sees(origin, target))
            assert public.sees(origin, target) == plainly_sees(public, origin, target)
    assert answers == {False, True}


@pytest.mark.parametrize("scenario", [*SCENARIOS, "lab"])
def test_no_square_in_sight_is_ruled_out_or_missing_from_its_zone_or_window(scenario):
    grid = Rig({"hudson": "A01"}).public.grid if scenario == "lab" else tables(scenario)[0].grid
    glanced, traced = sight.Sight(grid), sight.Sight(grid)
    for origin in random.Random(0).sample(grid.floor, 4):
        window, centre = glanced.close_range(origin), sight.window_place(origin)
        for target in grid.floor:
            possible = has_line(grid, target, origin)
            assert glanced.is_possible(origin, target) == possible
            assert (traced.between(origin, target) != sight.HIDDEN) == possible
            assert not possible or glanced.zones_from(origin) & sight.zone_of(target)
            is_close = possible and distance(origin, target) <= sight.CLOSE_RANGE
            assert sight.is_in_window(window, centre, sight.window_place(target)) == is_close


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_square_is_watched_if_anyone_sees_it(scenario):
    for public in tables(scenario)[::3]:
        for square in public.grid.floor:
            seen = any(public.sees(character.square, square) for character in public.on_board())
            assert public.is_watched(square) == seen


# Steps


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_tables_of_steps_are_those_of_the_graph(scenario):
    public = tables(scenario)[-1]
    for origin in random.Random(0).sample(public.grid.floor, 20):
        steps = [public.grid.steps(square, origin) for square in range(SQUARES)]
        assert steps == list(public.grid.graph.distances_from(origin))
        adjacent = [square for square in range(SQUARES) if public.adjacent(origin, square)]
        assert adjacent == sorted(neighbours(public, origin))


def plain_route(public, origin, barricades, pieces):
    """Flood the whole floor from the squad, and then take the first step that leads nearer."""
    counts, queue = dict.fromkeys(public.standing_squares, 0), list(public.standing_squares)
    for square in queue:
        for onward in neighbours(public, square, barricades):
            if onward not in counts and (onward == origin or not pieces or public.is_free(onward)):
                counts[onward] = counts[square] + 1
                queue.append(onward)
    squares = [origin]
    while counts.get(squares[-1]):
        onward = neighbours(public, squares[-1], barricades)
        squares.append(min(onward, key=lambda square: counts.get(square, FAR)))
    return squares[1:]


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_route_is_that_of_a_whole_flood(scenario):
    ways = list(product((True, False), repeat=2))  # in the order of GD-32
    for public in tables(scenario):
        for figure in public.figures:
            routes = (plain_route(public, figure.square, *way) for way in ways)
            expected = next(filter(None, routes), [])
            assert list(route(public, figure.square, -1, 6)) == expected[:6]


def test_an_enclosure_is_forgotten_when_a_gap_opens():
    rig = Rig({"hudson": "A01"}, "B01 A02 B02 D01 C01")
    origin, public = rig.public.figures[3].square, rig.public
    for _ in range(2):
        assert list(route(public, origin, -1, 6)) == plain_route(public, origin, False, False)
    public.remove_figure(public.figures[1])
    assert list(route(public, origin, -1, 6)) == plain_route(public, origin, False, True)


def plain_moves(public, origin, speed):
    """For each square where a move can end, its fewest sentries and then its fewest steps."""
    best, ends = {}, {(origin, 0)}
    for length in range(1, speed + 1):
        ends = {
            (onward, covered + public.is_covered(onward))
            for square, covered in ends
            if length == 1 or not any(map(public.is_hostile, neighbours(public, square)))
            for onward in neighbours(public, square)
            if not public.is_hostile(onward)
        }
        for square, covered in ends:
            best[square] = min(best.get(square, (FAR, 0)), (covered, length))
    shut = None if public.exit_is_open() else public.map.exit
    return {end: best[end] for end in best if public.is_free(end) and end != shut}


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_packed_paths_are_the_best_that_there_are(scenario):
    for public in tables(scenario):
        for character in public.standing():
            origin, speed, found = character.square, 1 + character.number % 5, {}
            for path in find_paths(public, origin, speed):
                square, steps = origin, paths.steps_of(path)
                while steps:
                    before, (square, steps) = square, take_step(square, steps)
                    assert square in neighbours(public, before)
                assert square == paths.end_of(path)
                found[square] = paths.covered_on(path), paths.length_of(path)
            assert found == plain_moves(public, origin, speed)


# Gear, the log and the observation's planes


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_figure_is_the_sum_of_the_card_the_gear_and_this_rounds_changes(scenario):
    for public in tables(scenario):
        for character in public.characters:
            card = public.variant.characters[character.number]
            abilities = active_abilities(public.variant, character)
            for which, printed in enumerate(card.hero if character.is_hero() else card.grunt):
                total = printed + character.changes[which]
                total += sum(ability.bonuses[which] for ability in abilities)
                expected = max(min(total, 5) if which == SPEED else total, 0)
                assert stat(public.variant, character, which) == expected


def test_only_so_many_kits_are_kept():
    cards = load().variant.cards
    kept, gears = kits.Kits(cards), list(product(range(9), repeat=4))
    first = kept.of(gears[0])
    assert kept.of(gears[0]) is first and len(gears) > kits.MOST_KITS_KEPT
    assert all(kept.of(gear).gear == gear for gear in gears)
    assert kept.of(gears[0]) is not first


def facts(events):
    return [[getattr(event, name) for name in FACTS] for event in events]


def test_the_packed_log_gives_back_its_events_to_each_seat_and_in_each_copy():
    rng, log, events, copies = random.Random(0), EventLog(Log(), b""), [], []
    for _ in range(45):
        numbers = [rng.randrange(-1, SQUARES) for _ in FACTS[1:-1]]
        audience = rng.choice([EVERYONE, 0, only(1), ~only(6)])
        events.append(Event(rng.choice([*EventKind, *[EventKind.BLIP] * 9]), *numbers, audience))
        log.add(events[-1])
        copies += [log.clone(), pickle.loads(pickle.dumps(log))]
    for copy in copies:
        assert facts(copy.entries()) == facts(events[: copy.size])
    assert [copy.size for copy in copies[::2]] == list(range(1, 46))
    for seat in (0, 1, 6, SPECTATOR):
        told = [event if event.is_for(seat) else event.for_others() for event in events]
        assert facts(log.seen_by(seat).entries()) == facts(told)


def test_the_kept_planes_are_those_of_the_present_actor():
    game = load("bug_hunt_4")
    for state in some_positions(game, 0, 12):
        if not state.over and (analysis := state.analysis(state.seat)).known.has_actor:
            grid, actor = state.position.public.grid, state.position.public.actor()
            in_sight, path = (
                game.layout.read(state.observe(state.seat), name).ravel()
                for name in ("in_sight", "path")
            )
            seen = [square for square in grid.floor if has_line(grid, actor.square, square)]
            assert in_sight.nonzero()[0].tolist() == seen
            steps = grid.graph.distances_from(analysis.objective(actor).square)
            assert (path * 64).tolist() == [min(count, 64) for count in steps]
