"""Decisions a second, beside OpenSpiel's Hanabi and PettingZoo's Connect Four, on one core.

A decision is a choice among two or more legal moves. Forced steps take time but are not counted.
The contestants take turns in short slices, so that a busy machine slows them all alike.

    python benchmarks/speed.py [SECONDS PER ROW]
"""

import itertools
import platform
import random
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
import pettingzoo
import pyspiel
from open_spiel.python.observation import make_observation

import xenogym
from xenogym.testing.play import positions as play

SLICES = 10
BATCH = 256
OPENING_STEPS = 120
MATCH = 50
POSITIONS = 32

Player = Iterator[float]  # plays on, and yields the decisions made since it last yielded


def hanabi() -> Player:
    """Through OpenSpiel's fast observer, which writes into a NumPy buffer."""
    game = pyspiel.load_game("hanabi")
    observer = make_observation(game)
    while True:
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            legal = state.legal_actions()
            if not state.is_chance_node() and len(legal) > 1:
                observer.set_from(state, state.current_player())
                state.legal_actions_mask()
                decisions += 1
            state.apply_action(random.choice(legal))
        yield decisions


def hanabi_playouts() -> Player:
    """Whole games in C++. They report no length, so that is averaged over the same random play."""
    game, lengths = pyspiel.load_game("hanabi"), hanabi()
    decisions = statistics.fmean(next(lengths) for _ in range(5000))
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
    while True:
        pyspiel.evaluate_bots(game.new_initial_state(), bots, random.getrandbits(31))
        yield decisions


def hanabi_clones() -> Player:
    game, positions = pyspiel.load_game("hanabi"), []
    for _ in range(POSITIONS):
        history = [game.new_initial_state()]
        while not history[-1].is_terminal():
            history.append(history[-1].child(random.choice(history[-1].legal_actions())))
        turns = [state for state in history if state.is_player_node()]
        positions.append(turns[len(turns) // 2])
    return cloning(positions)


def clones(game: xenogym.Game) -> Player:
    positions = []
    for seed in range(POSITIONS):
        history = [state.clone() for state in play(game, seed)]
        positions.append(history[len(history) // 2])
    return cloning(positions)


def cloning(positions: list) -> Player:
    while True:
        for state in positions:
            state.clone()
        yield len(positions)


def playouts(game: xenogym.Game) -> Player:
    while True:
        yield game.new_state(random.getrandbits(32)).play_at_random(random.getrandbits(32))


def states(game: xenogym.Game, kind: str = "flat") -> Player:
    """A commit that has no observers is raced with `observe`, which was its quickest way."""
    observe = game.observer(kind).write if hasattr(game, "observer") else xenogym.State.observe
    while True:
        state, decisions = game.new_state(random.getrandbits(32)), 0
        while not state.over:
            legal = state.legal_actions()
            if len(legal) > 1:
                observe(state, state.seat)
                state.action_mask()
                decisions += 1
            state.apply(random.choice(legal))
        yield decisions


def raw_states(game: xenogym.Game) -> Player:
    return states(game, "raw")


def matches(game: xenogym.Game) -> Player:
    """Whole games, with the first generation of the shipped bots in every seat."""
    name = "trained_v1" if hasattr(xenogym, "PositionState") else "trained"
    bots = {side: xenogym.agent(name, game, side) for side in game.sides}
    while True:
        xenogym.evaluate.match(game, **bots, games=MATCH, seed=random.getrandbits(32))
        yield MATCH


def aec(make: Callable[[], pettingzoo.AECEnv]) -> Player:
    env = make()
    while True:
        env.reset(seed=random.getrandbits(32))
        decisions = 0
        for _ in env.agent_iter():
            observation, _, over, cut, _ = env.last()
            legal = observation["action_mask"].nonzero()[0]
            decisions += len(legal) > 1 and not over
            env.step(None if over or cut else random.choice(legal))
        yield decisions


def turns(game: xenogym.Game) -> Player:
    return aec(partial(xenogym.aec, game))


def connect_four() -> Player:
    return aec(partial(pettingzoo.make, "aec", "classic/connect_four-v3"))


def learner_steps(game: xenogym.Game, batch: int = BATCH, **keywords: int) -> Player:
    """The first steps are not counted: all games open together, and openings are not typical."""
    return itertools.islice(all_learner_steps(game, batch, **keywords), OPENING_STEPS, None)


def all_learner_steps(game: xenogym.Game, batch: int, **keywords: int) -> Player:
    """What a trainer sees: its own steps, with the default opponent's moves folded in."""
    env = xenogym.vec_env(game, batch, seed=0, observation="actions", **keywords)
    rows = env.reset()["actions"]
    while True:
        slots = (np.random.random(batch) * (rows >= 0).sum(axis=1)).astype(int)
        env.action_masks()
        rows = env.step(rows[np.arange(batch), slots])[0]["actions"]
        yield batch


def race(players: dict[tuple, Player], seconds: float) -> dict[tuple, float]:
    decisions, spent = dict.fromkeys(players, 0), dict.fromkeys(players, 0.0)
    for lap in range(SLICES + 1):
        for label, player in players.items():
            start, count = time.process_time(), 0
            while time.process_time() - start < seconds / SLICES:
                count += next(player)
            if lap:  # the first lap warms the caches
                decisions[label] += count
                spent[label] += time.process_time() - start
    return {label: decisions[label] / spent[label] for label in players}


# Each measure, with ours and the peer that it is compared to
MEASURES = {
    "From Python, with `raw` and the mask": (raw_states, hanabi),
    "From Python, with `flat` and the mask": (states, hanabi),
    "Through the PettingZoo env": (turns, connect_four),
    "VecEnv learner steps": (learner_steps, hanabi),
    "Random playouts": (playouts, hanabi_playouts),
    "Clones in mid-game": (clones, hanabi_clones),
}


def main(seconds: float) -> None:
    random.seed(0)
    names = xenogym.games()
    players = {(peer,): peer() for _, peer in MEASURES.values()}
    players |= {
        (ours, name): ours(xenogym.load(name)) for ours, _ in MEASURES.values() for name in names
    }
    rates = race(players, seconds)
    build = "compiled" if xenogym.COMPILED else "interpreted"
    print(f"xenogym {xenogym.__version__}, {build}, Python {platform.python_version()}\n")
    print(f"| Thousands a second | Peer | {' | '.join(f'`{name}`' for name in names)} |")
    print("|---|" + "--:|" * (1 + len(names)))
    for label, (ours, peer) in MEASURES.items():
        own, other = [rates[ours, name] for name in names], rates[peer,]
        cells = [f"{rate / 1000:,.0f} ({rate / other:.2f}x)" for rate in own]
        print(f"| {label} | {other / 1000:,.0f} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main(float(sys.argv[1]) if len(sys.argv) > 1 else 3.0)
