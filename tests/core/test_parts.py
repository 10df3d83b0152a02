"""The parts that games are built from, used as the author of another game would use them."""

import pickle
from collections import Counter

import pytest

from xenogym import (
    FAR,
    NO_CARD,
    SPECTATOR,
    ActionLayout,
    Agenda,
    Deck,
    Event,
    Graph,
    Layout,
    Log,
    ObservationWriter,
    Rng,
    only,
    redeal_unseen,
)

# 0 - 1 - 2 - 3, with a way round from 0 to 3 by 4 and 5 and 6, and 7 apart
RING = [[1, 4], [0, 2], [1, 3], [2, 6], [0, 5], [4, 6], [5, 3], []]


def test_what_is_pushed_on_an_agenda_comes_first():
    agenda = Agenda()
    agenda.push("end")
    agenda.push_in_order(["move", "attack"])
    twin = agenda.clone()
    assert [agenda.pop() for _ in range(3)] == ["move", "attack", "end"] and agenda.is_empty()
    assert twin.peek() == "move" and twin.steps() == ["move", "attack", "end"]


class Drew(Event):
    def __init__(self, card, audience):
        super().__init__(audience)
        self.card = card

    def for_others(self):
        return Drew(NO_CARD, ~0) if self.card != 9 else None


def test_a_seat_sees_its_own_events_in_full_and_only_a_trace_of_the_others():
    log = Log()
    for card, audience in [(3, only(0)), (4, only(1) | only(2)), (9, ~only(0))]:
        log.add(Drew(card, audience))
    seen = {seat: [e.card for e in log.seen_by(seat).entries()] for seat in (0, 2, SPECTATOR)}
    assert seen == {0: [3, NO_CARD], 2: [NO_CARD, 4, 9], SPECTATOR: [3, 4, 9]}


def test_a_seen_card_can_be_followed_until_the_deck_is_shuffled():
    deck = Deck([1, 2])
    deck.put_under(7, seen=True)
    assert (deck.cards(), deck.as_seen()) == ([7, 1, 2], [7, NO_CARD, NO_CARD])
    assert deck.clone().draw() == 2 and deck.size() == 3
    deck.shuffle(Rng(0))
    assert sorted(deck.cards()) == [1, 2, 7] and deck.as_seen() == [NO_CARD] * 3


def redealt(hand, pile, seed, takes=None):
    hand, pile = Deck(hand), Deck(pile)
    pile.put_under(4, seen=True)
    if takes:
        redeal_unseen(Rng(seed), [pile], [(hand, takes)])
    else:
        redeal_unseen(Rng(seed), [hand, pile])
    return (*hand.cards(), *pile.cards())


def test_a_redeal_forgets_where_the_unseen_cards_lay_and_leaves_the_seen():
    assert all(redealt([0], [1, 2], seed) == redealt([2], [1, 0], seed) for seed in range(20))
    deals = Counter(redealt([0], [1, 2], seed) for seed in range(1200))
    assert len(deals) == 6 and min(deals.values()) > 160 and {deal[1] for deal in deals} == {4}


def test_a_redeal_gives_a_restricted_pile_only_what_it_takes_and_is_still_fair():
    deals = Counter(redealt([0], [1, 2], seed, [True, True, False]) for seed in range(1200))
    assert {deal[0] for deal in deals} == {0, 1} and len(deals) == 4 and min(deals.values()) > 250


def test_a_graph_finds_the_shortest_ways():
    graph = Graph(RING)
    assert list(graph.distances_from(0)) == [0, 1, 2, 3, 1, 2, 3, FAR]
    assert list(graph.distances_from_any([0, 3])) == [0, 1, 1, 0, 1, 2, 1, FAR]
    assert graph.steps_until([0], 3, bytearray([0, 1, 0, 1, 0, 0, 0, 0]))[3] == 4
    assert graph.distances_with_tolls([0], {1: 5})[3] == 4


@pytest.mark.parametrize("costs", [None, [1] * 8])
def test_a_dead_end_can_be_entered_and_left_but_not_crossed(costs):
    graph = pickle.loads(pickle.dumps(Graph(RING, costs, dead_ends=[1])))
    assert (graph.distance(0, 1), graph.distance(1, 2), graph.distance(0, 2)) == (1, 1, 5)


def test_action_ids_follow_one_another_unless_they_are_shared():
    actions = ActionLayout()
    firsts = [actions.add("Pass."), actions.add("Step.", 4), actions.add("Pick.", 2, start=1)]
    assert (firsts, actions.add("Fire."), actions.size) == ([0, 1, 1], 5, 6)
    assert actions.table()[1] == (range(1, 5), "Step.")


def test_columns_and_planes_are_written_and_read_by_name():
    layout = Layout()
    squad = layout.add("squad", "", 4, (2,), columns=("ammo", "wounds"))
    ground = layout.add("ground", "", shape=(1, 2), planes=("wall", "fire"))
    writer = ObservationWriter(layout.size)
    writer.count(squad.column("wounds"), 2, index=1)
    writer.flag(ground.plane("fire"), index=0)
    values = layout.scale(writer.data)
    assert values.tolist() == [0, 0, 0, 0.5, 0, 0, 1, 0]
    both = Layout().followed_by(layout)
    assert both.read(values, "squad.wounds").tolist() == [0, 0.5]
    assert both.read(values[None], "ground.fire").tolist() == [[[1, 0]]]
    with pytest.raises(IndexError, match=r"squad\.wounds"):
        writer.flag(squad.column("wounds"), index=2)
    with pytest.raises(KeyError, match="no 'health'"):
        squad.column("health")


def test_a_piece_of_one_row_keeps_that_axis():
    layout = Layout()
    assert layout.add("seats", "", rows=1, columns=("alive", "fed")).shape == (1, 2)
    assert layout.add("cards", "", columns=("deck", "hand")).shape == (2,)
