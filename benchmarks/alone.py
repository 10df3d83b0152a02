"""The table of difficulty on the page of Alone.

python benchmarks/alone.py [GAMES] [WORKERS]
"""

import sys
from itertools import combinations

import xenogym
from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.components import ROOMS
from xenogym.evaluate import difference
from xenogym.evaluate.reports.page import percent, points, settings

CHARACTERS = ("pilot", "medic", "engineer", "captain")
DECKS = ("fury", "speed", "terror", "traps")
SURVEY_GAMES = 300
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


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
