"""Playing hosted games, and a user's small game of cards and dice."""

import random

from salvage import Salvage, SalvageState

import xenogym


def by_the_odds(seed, skipped=0.0):
    """A host with luck of its own, which leaves a share of the requests to the seed."""
    luck = random.Random(seed)

    def supply(request):
        names, weights = zip(*request.answers.items())
        return None if luck.random() < skipped else luck.choices(names, weights)[0]

    return supply


def steps(host, moves, seed=0):
    """Make random moves, and yield each request for the caller to answer."""
    luck = random.Random(seed)
    while host.request or (moves and not host.over):
        if host.request:
            yield host.request
        else:
            host.apply(luck.choice(host.view().shortlist()))
            moves -= 1


def play(host, moves, supply):
    for request in steps(host, moves):
        host.answer(supply(request))
    return host


def until(host, topic, moves=600):
    """Leave all to the seed, up to the first request on this topic."""
    for request in steps(host, moves):
        if request.topic == topic:
            return request
        host.answer(None)
    raise AssertionError(f"nothing asked for {topic}")


def logs(state):
    return [state.events(seat) for seat in range(len(state.game.seats))]


class LootState(SalvageState):
    """Each move calls `game.luck`, which a test sets, and keeps the result."""

    def __init__(self, game, rng):
        super().__init__(game, xenogym.Rng(0))
        self.rng, self.results = rng, []
        self.deck, self.pile = xenogym.Deck([0, 1, 1, 2, 3]), xenogym.Deck([])
        self.deck.shuffle(rng)

    def _apply(self, action):
        self.results.append(self.game.luck(self))


class Loot(Salvage):
    def _new_state(self, rng):
        return LootState(self, rng)


def loot(luck):
    game = Loot.load()
    game.luck = luck
    return game
