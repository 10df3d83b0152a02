"""Decisions a second, beside OpenSpiel's Hanabi and PettingZoo's Connect Four, on one core.

A decision is a choice among two or more legal moves. Forced steps take time but are not counted.
The contestants take turns in short slices, so that a busy machine slows them all alike.

    python benchmarks/speed.py [SECONDS PER ROW]
"""

import platform
import random
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
import pettingzoo
import pyspiel
from open_spiel.python.observation import make_observation

import xenogym

SLICES = 10
BATCH = 256

Player = Iterator[int]  # plays on, and yields the decisions made since it last yielded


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


def states(name: str) -> Player:
    game = xenogym.load(name)
    while True:
        state, decisions = game.new_state(random.getrandbits(32)), 0
        while not state.over:
            legal = state.legal_actions()
            if len(legal) > 1:
                state.observe(state.seat)
                state.action_mask()
                decisions += 1
            state.apply(random.choice(legal))
        yield decisions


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


def learner_steps(name: str) -> Player:
    """What a trainer sees: its own steps, with the default opponent's moves folded in."""
    env = xenogym.vec_env(name, BATCH, seed=0, observation="actions")
    rows = env.reset()["actions"]
    while True:
        slots = (np.random.random(BATCH) * (rows >= 0).sum(axis=1)).astype(int)
        env.action_masks()
        rows = env.step(rows[np.arange(BATCH), slots])[0]["actions"]
        yield BATCH


def race(players: dict[str, Player], seconds: float) -> dict[str, float]:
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


def main(seconds: float) -> None:
    random.seed(0)
    hanabi_row, connect_four_row = "OpenSpiel Hanabi", "PettingZoo Connect Four"
    connect_four = partial(pettingzoo.make, "aec", "classic/connect_four-v3")
    players = {hanabi_row: hanabi(), connect_four_row: aec(connect_four)}
    for name in xenogym.games():
        players[f"{name}: state, observation and mask"] = states(name)
        players[f"{name}: PettingZoo env"] = aec(partial(xenogym.aec, name))
        players[f"{name}: VecEnv learner steps"] = learner_steps(name)
    rates = race(players, seconds)
    build = "compiled" if xenogym.COMPILED else "interpreted"
    print(f"xenogym {xenogym.__version__}, {build}, Python {platform.python_version()}\n")
    print("| | Decisions a second | x Hanabi | x Connect Four |\n|---|--:|--:|--:|")
    for label, rate in rates.items():
        ratios = (f"{rate / rates[peer]:.2f}" for peer in (hanabi_row, connect_four_row))
        print(f"| {label} | {round(rate, -2):,.0f} | {' | '.join(ratios)} |")


if __name__ == "__main__":
    main(float(sys.argv[1]) if len(sys.argv) > 1 else 5.0)
