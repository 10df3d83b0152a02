"""The tables of difficulty and of the time to resample, on the page of Alone.

python benchmarks/alone.py [GAMES] [WORKERS]
python benchmarks/alone.py resample [GAMES]
"""

import sys
import time
from collections.abc import Iterator
from itertools import combinations

import numpy as np

import xenogym
from xenogym.envs.alone.content.station_schema import BUILDING_RULES
from xenogym.envs.alone.inference.station_draft import clue_error
from xenogym.envs.alone.model import actions, building_rules
from xenogym.envs.alone.model.components import HERO_SEAT, ROOMS
from xenogym.evaluate import difference
from xenogym.evaluate.reports.page import percent, points, settings

CHARACTERS = ("pilot", "medic", "engineer", "captain")
DECKS = ("fury", "speed", "terror", "traps")
SURVEY_GAMES = 300
DECISIONS_APART = 5  # of the Hero's, between the positions that are resampled
EVIL = xenogym.agent("scripted", xenogym.load("alone"))


class Passive(xenogym.Agent):
    """Scripted Evil, but it passes whenever it may."""

    def __init__(self) -> None:
        super().__init__("always passing")

    def _choose(self, view: xenogym.View) -> int:
        return actions.PASS if actions.PASS in view.legal_actions() else EVIL.act(view)


def rows() -> list[tuple[object, object, dict[str, object]]]:
    changes = [{"difficulty": level} for level in ("easy", "nightmare", "impossible")]
    changes += [{"memory": "book"}, {"evil_setup": "random"}, {"lights_on": True}]
    changes += [{"rounds_left": 0}, {"evil_seats": 3}]
    return [
        *(("scripted", "scripted", options) for options in [{}, *changes]),
        *(("scripted", evil, {}) for evil in ("novice", "random", Passive())),
        ("scripted", Passive(), {"difficulty": "easy"}),
        *((hero, evil, {}) for hero in ("novice", "random") for evil in ("scripted", "random")),
    ]


def surveys() -> dict[str, list[dict[str, object]]]:
    """Each final mission is played after the starting missions of the next two rooms."""
    trios = [[ROOMS[red - 2], ROOMS[red - 1], ROOMS[red]] for red in range(len(ROOMS))]
    return {
        "Characters": [{"character": name} for name in CHARACTERS],
        "Pairs of decks": [{"decks": pair} for pair in combinations(DECKS, 2)],
        "Final missions": [{"missions": rooms} for rooms in trios],
        "Campaign 1 to 4": [{"scenario": f"campaign_{number}"} for number in range(1, 5)],
        "Campaign 5 to 8": [{"scenario": f"campaign_{number}"} for number in range(5, 9)],
        "Campaign 9 to 12": [{"scenario": f"campaign_{number}"} for number in range(9, 13)],
        "The whole campaign": [{"scenario": "campaign"}],
    }


def main(games: int = 1000, workers: int = 1) -> None:
    print("| Hero | Evil | Options | Hero wins | Change |\n|---|---|---|--:|--:|")
    first = None
    for hero, evil, options in rows():
        result = xenogym.evaluate.match(
            "alone", hero, evil, games=games, workers=workers, **options
        )
        first = first or result
        own, change = result.marines, difference(result, first, "marines")
        cells = [own.agent["name"], result.aliens.agent["name"], settings(options)]
        cells += [percent(own.win_rate, own.interval)]
        cells += ["" if result is first else points(change.value, change.interval, unit="")]
        print(f"| {' | '.join(cells)} |", flush=True)
    for name, variants in surveys().items():
        results = [xenogym.evaluate.match("alone", games=SURVEY_GAMES, **own) for own in variants]
        print(
            f"{name}: {', '.join(f'{result.marines.win_rate:.0%}' for result in results)}",
            flush=True,
        )


def hero_positions(hero: str, games: int) -> Iterator[xenogym.State]:
    """Some of the Hero's decisions, from the start to the end of games against scripted Evil."""
    game = xenogym.load("alone")
    for seed in range(games):
        players = [xenogym.agent(hero, game, "marines", seed=seed)]
        players.append(xenogym.agent("scripted", game, "aliens", seed=seed))
        state, decisions = game.new_state(seed), seed
        while not state.over:
            if state.seat == HERO_SEAT:
                decisions += 1
                if decisions % DECISIONS_APART == 0:
                    yield state
            state.apply(players[state.seat].act(state.view(state.seat)))


def is_faulty(world: xenogym.State) -> bool:
    """Whether its station breaks a building rule, or fails to give one of his clues."""
    position = world.position
    secret_map, station = position.secrets.map, position.secrets.map.station
    for clue in position.notebook.clues:
        source = secret_map.sector(clue.cell)
        room = secret_map.rooms[position.public.progress.rooms[clue.colour]]
        if clue_error(clue, station.distance(source, room), station.first_step(source, room)):
            return True
    rules = [*BUILDING_RULES, building_rules.passage_faults]
    return any(rule(station.blueprint, floor) for rule in rules for floor in range(2))


def resampling(games: int = 200) -> None:
    """The CPU time of the Hero's `resample`, once at each position."""
    print("| Hero | Positions | Median | 90th percentile | 99th | Worst | Worlds with a fault |")
    print("|---|" + "--:|" * 6)
    for hero in ("trained", "scripted"):
        times, faulty = [], 0
        for seed, state in enumerate(hero_positions(hero, games)):
            before = time.process_time()
            world = state.resample(HERO_SEAT, seed)
            times.append(1000 * (time.process_time() - before))
            faulty += is_faulty(world)
        cells = [f"{spent:.1f} ms" for spent in np.percentile(times, [50, 90, 99, 100])]
        print(f"| `{hero}` | {len(times):,} | {' | '.join(cells)} | {faulty} |", flush=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["resample"]:
        resampling(*map(int, sys.argv[2:]))
    else:
        main(*map(int, sys.argv[1:]))
