"""Random games under random scenarios and options, to find faults that tests are too short for.

python benchmarks/soak.py GAME GAMES [SEED]
"""

import random
import sys
import traceback
from collections import Counter

import xenogym
from xenogym.testing import variants
from xenogym.testing.play import positions, sight

GAMES_A_VARIANT = 250


def any_variant(name: str, changes: list[tuple[str, dict]], rng: random.Random) -> xenogym.Game:
    scenario, options = rng.choice(xenogym.scenarios(name)), {}
    game = xenogym.load(name, scenario)
    own = [change for its_scenario, change in changes if its_scenario == scenario]
    for change in rng.sample(own, rng.randint(0, min(len(own), 12))):
        try:
            game, options = xenogym.load(name, scenario, **options | change), options | change
        except xenogym.InputError:
            continue  # the options do not go together
    return game


def play_quickly(game: xenogym.Game, seed: int) -> None:
    state = game.new_state(seed)
    state.play_at_random(seed)
    state.check_invariants()
    state.result(), state.returns(), state.deaths(), state.observe(seed % len(game.seats))


def play_closely(game: xenogym.Game, seed: int) -> None:
    """Fair play reaches what random play never does, and every tenth position is looked at."""
    for moment, state in enumerate(positions(game, seed, "scripted(blunder=0.2)")):
        state.check_invariants()
        if moment % 10 == seed % 10 and moment < 1000:
            seat = moment // 10 % len(game.seats) if moment % 20 < 10 else max(state.to_move, 0)
            sight(state, seat, with_scene=moment % 50 < 10)


def main(name: str, games: int, seed: int = 0) -> None:
    rng, changes, faults = random.Random(seed), list(variants(name)), Counter()
    for number in range(games):
        is_first, game_seed = number % GAMES_A_VARIANT == 0, rng.getrandbits(53)
        if is_first:
            game = any_variant(name, changes, rng)
        try:
            (play_closely if is_first else play_quickly)(game, game_seed)
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            faults[kind := (type(error), place.filename, place.lineno)] += 1
            if faults[kind] == 1:
                print(f"{game!r}, seed {game_seed}:\n{traceback.format_exc()}", flush=True)
    print(f"{name}: {games:,} games, {faults.total()} faults")


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
