"""The quick forms of the rules' tables and log agree with the plain ones."""

import pickle

import pytest
from aliens_rig import load

from xenogym import Graph
from xenogym.envs.aliens1989.model.components import WEAPONS, Creature, weapon_index
from xenogym.envs.aliens1989.rules.events import Event, EventKind, history_of, no_contacts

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
