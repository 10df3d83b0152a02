"""Ways to play and compare games that the checks share."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from xenogym.agents.catalogue import agent, default_agent
from xenogym.envs.core import Game, Observer, Rng, State, derive_seed

MOST_DECISIONS = 200_000


def positions(game: Game, seed: int, player: str = "random") -> Iterator[State]:
    """Yield one state at each decision of a game, and once more at its end."""
    state = game.new_state(seed)
    bot = agent(player, game, seed=seed)
    for _ in range(MOST_DECISIONS):
        yield state
        if state.over:
            return
        state.apply(bot.act(state.view(state.to_move)))
    raise AssertionError(f"the game has not ended after {MOST_DECISIONS:,} decisions")


def players(game: Game) -> list[str]:
    """Random play finds odd corners, and fair play reaches the parts that it never does."""
    return ["random", f"{default_agent(game)}(blunder=0.2)"]


def some_positions(game: Game, seed: int, per_game: int) -> list[State]:
    """The first and last states of a few games, and some from in between."""
    picked: list[State] = []
    for number, player in enumerate(players(game)):
        game_seed = derive_seed(seed, number)
        moments = list(range(sum(1 for _ in positions(game, game_seed, player))))
        ends = {moments[0], moments[-1]}
        Rng(game_seed).shuffle(moments)
        wanted = ends | set(moments[:per_game])
        states = enumerate(positions(game, game_seed, player))
        picked += [state.clone() for moment, state in states if moment in wanted]
    return picked


@lru_cache(maxsize=2)
def raw_observer(game: Game) -> Observer:
    return game.observer("raw", game.observation_version)


def sight(state: State, seat: int, with_scene: bool = True) -> dict[str, Any]:
    """All that a seat is shown."""
    view, newest = state.view(seat), state.game.observation_version
    return {
        "observation": view.observe(newest).tobytes(),
        "raw observation": raw_observer(state.game).write(state, seat).tobytes(),
        "mask": view.action_mask().tobytes(),
        "action names": [view.describe(action) for action in view.legal_actions()],
        "action features": view.action_features(newest).tobytes(),
        "side": view.side,
        "text": view.text(),
        "scene": view.scene() if with_scene else None,
    }


def require_same(first: dict[str, Any], second: dict[str, Any], context: str) -> None:
    different = [part for part in first if first[part] != second[part]]
    assert not different, f"{context}, yet these differ: {', '.join(different)}"


def future(state: State, seed: int = 0) -> list[Any]:
    """Play `state` to its end at random, and record enough to tell it from any other."""
    seats = range(len(state.game.seats))
    record: list[Any] = [
        state.observe(seat, state.game.observation_version).tobytes() for seat in seats
    ]
    rng = Rng(seed)
    while not state.over:
        legal = state.legal_actions()
        record.append((state.seat, legal))
        state.apply(rng.choice(legal))
    return [*record, state.returns(), state.result(), state.text(0), state.text(seats[-1])]
