"""The quick forms of the rules' tables and log agree with the plain ones."""

import pickle
import random

import pytest
from aliens_rig import load
from librt.vecs import vec
from mypy_extensions import i64

from xenogym import Graph
from xenogym.envs.aliens1989.model.components import WEAPONS, Creature, weapon_index
from xenogym.envs.aliens1989.model.shelters import Shelters
from xenogym.envs.aliens1989.model.sight import NO_PIECES
from xenogym.envs.aliens1989.rules.events import Event, EventKind, history_of, no_contacts
from xenogym.envs.core.engine import internals
from xenogym.envs.core.engine.sentinels import NOWHERE

FIELDS = ("kind", "marine", "square", "number", "roll", "which", "other_square", "creature")


def test_weapon_index_follows_the_list_of_weapons():
    assert [weapon_index(weapon) for weapon in WEAPONS] == list(range(len(WEAPONS)))


@pytest.mark.parametrize("scenario", ["reactor_room", "operations", "hunt_queen"])
def test_costs_and_reach_agree_with_a_search_of_the_core(scenario):
    grid = load(scenario).variant.maps[0].open_to_aliens
    squares = range(grid.size)
    ways_in = [[near for near in grid.around(end, 1) if end in grid.steps[near]] for end in squares]
    graph = Graph(ways_in, costs=list(grid.entry))
    for square in squares[::37]:
        assert list(grid.costs_to(square)) == list(graph.distances_from(square))
        ends = [end for end in grid.around(square, 3) if grid.walkable[end]]
        ranked = sorted((grid.cost(square, end), end) for end in ends)
        assert grid.within(square, 3) == [square] + [end for cost, end in ranked if 0 < cost <= 3]


@pytest.mark.parametrize("scenario", ["reactor_room", "operations", "hunt_queen", "drop_ship"])
def test_what_is_kept_for_two_squares_agrees_with_working_it_out(scenario):
    grid, rng = load(scenario).variant.maps[0].open_to_aliens, random.Random(0)
    ends = [0, grid.width - 1, grid.size - grid.width, grid.size - 1]
    for origin in ends + rng.choices(range(grid.size), k=6):
        targets = ends + rng.choices(range(grid.size), k=12)
        costs = [grid.costs_to(target)[origin] for target in targets]
        assert [grid.cost(origin, target) for target in targets] == costs
        assert grid.least_cost(origin, vec[i64](targets)) == min(costs)
        for target in 2 * targets:  # The second time, sight is remembered.
            rows, columns = zip(divmod(origin, grid.width), divmod(target, grid.width))
            distance = max(max(rows) - min(rows), max(columns) - min(columns))
            assert grid.range(origin, target) == distance
            assert grid.sees(origin, target) == grid.sees_past(origin, target, NO_PIECES)


@pytest.mark.parametrize("scenario", ["reactor_room", "operations"])
def test_shelters_give_a_free_square_with_the_least_odds(scenario):
    battle_map, rng = load(scenario).variant.maps[0], random.Random(0)
    grid, goal = battle_map.open, battle_map.to_exit
    odds = vec[float]([rng.randrange(5) / 10 for _ in range(grid.size)])
    shelters = Shelters(grid, odds, goal)
    origins = rng.sample([square for square in range(grid.size) if grid.walkable[square]], 8)
    for _ in range(600):
        origin, actions, gain = rng.choice(origins), rng.randrange(5), rng.randrange(-3, 6)
        reach = grid.within(origin, actions)
        taken = [square for square in reach if rng.random() < 0.5]
        free = [end for end in reach if end not in taken and goal[origin] - goal[end] >= gain]
        best = [end for end in free if odds[end] == min(odds[other] for other in free)]
        assert shelters.safest(origin, actions, gain, vec[i64](taken)) in (best or [NOWHERE])


def test_a_game_plays_the_same_if_its_knowledge_is_dropped_before_each_action():
    game = load("operations", fog_of_war=True, mg_double=True)
    kept, dropped, rng = game.new_state(1), game.new_state(1), random.Random(0)
    while not kept.over:
        action = rng.choice(dropped.legal_actions())
        internals.drop_analysis(dropped)
        kept.apply(action)
        dropped.apply(action)
    assert dropped.text(0) == kept.text(0)


def facts(history):
    return [[getattr(event, name) for name in (*FIELDS, "audience")] for event in history.entries()]


def test_a_history_gives_back_its_events_and_a_clone_keeps_its_own():
    events = [Event(kind, 3, 2399, -2, 9, 113, 7) for kind in EventKind]
    for index, event in enumerate(events):
        event.creature, event.audience = list(Creature)[index % 3], ~(1 << index % 17)
    events[list(EventKind).index(EventKind.CONTACTS)].contacts = no_contacts(2)
    written = [[getattr(event, name) for name in (*FIELDS, "audience")] for event in events]
    history = history_of(events)
    twin = history.clone()
    twin.add(Event(EventKind.TURN, number=1))
    history.add(Event(EventKind.TURN, number=2))
    assert facts(twin)[:-1] == facts(pickle.loads(pickle.dumps(history)))[:-1] == written
    assert [log.entries()[-1].number for log in (twin, history)] == [1, 2]
    assert [event.contacts.marines for event in twin.entries() if event.contacts] == [[-1, -1]]
