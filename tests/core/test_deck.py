"""Piles of cards, and dealing afresh those that nobody could follow."""

import pickle
from collections import Counter

import pytest

from xenogym.envs.core import NO_CARD, Deck, Rng, redeal_unseen


def test_the_top_card_is_the_last():
    deck = Deck([4, 5])
    deck.put_on_top(6)
    deck.put_under(3)
    assert (deck.cards(), deck.size()) == ([3, 4, 5, 6], 4)
    assert (deck.draw(), deck.take(1), deck.cards()) == (6, 4, [3, 5])


def test_a_seen_card_stays_seen_until_a_shuffle():
    deck, hand = Deck([9]), Deck([7, 2])
    deck.put_on_top(0, seen=True)
    deck.deal_to(hand)
    hand.sort()
    assert (hand.cards(), hand.as_seen()) == ([0, 2, 7], [0, NO_CARD, NO_CARD])
    hand.shuffle(Rng(0))
    assert (sorted(hand.cards()), hand.as_seen()) == ([0, 2, 7], [NO_CARD] * 3)


def test_a_copy_is_independent_and_remembers_what_was_seen():
    deck = Deck([1])
    deck.put_under(2, seen=True)
    copies = [deck.clone(), pickle.loads(pickle.dumps(deck))]
    deck.draw()
    assert [(copy.cards(), copy.as_seen()) for copy in copies] == [([2, 1], [2, NO_CARD])] * 2


def test_a_redeal_leaves_seen_cards_and_forgets_where_the_others_lay():
    def redealt(in_hand, in_deck, seed):
        hand, deck = Deck(in_hand), Deck(in_deck)
        deck.put_under(9, seen=True)
        redeal_unseen(Rng(seed), [hand, deck])
        return (*hand.cards(), *deck.cards())

    deals = [redealt([0], [1, 2], seed) for seed in range(50)]
    assert deals == [redealt([2], [1, 0], seed) for seed in range(50)]
    assert {deal[1] for deal in deals} == {9} and len(set(deals)) == 6


def test_a_restricted_pile_takes_only_its_cards_and_the_rest_fall_evenly():
    bottoms = Counter()
    for seed in range(1200):
        crate, deck = Deck([0]), Deck([1, 2, 3])
        redeal_unseen(Rng(seed), [deck], [(crate, [True, True, False, False])])
        assert crate.cards() in ([0], [1])
        bottoms[deck.take(0)] += 1
    shares = [bottoms[card] / 1200 for card in range(4)]
    assert shares == pytest.approx([1 / 6, 1 / 6, 1 / 3, 1 / 3], abs=0.04)
