"""The tables of difficulty on the page of Another Glorious Day.

python benchmarks/glorious_day.py [GAMES] [WORKERS]
"""

import sys
import tempfile
from functools import partial
from pathlib import Path

from ruamel.yaml import YAML

import xenogym
from xenogym.envs.glorious_day.content.options import DATA
from xenogym.envs.glorious_day.model import actions
from xenogym.evaluate.reports.page import percent, points, settings

CAMPAIGN = ["newt", "escape", "survive"]
HEAVY_WEAPONS = {"gear: smartgun": "gear: pulse_rifle", "gear: incinerator": "gear: pulse_rifle"}
STRONG_EVENT = {"free": "grant(move), grant(attack), all dial(+3), recycle(3)"}
STRONG_REACTION = {"react": "hit(9)"}
SEED = 2026  # The scripts and the numbers were tuned on other games.


class Forgoing(xenogym.Agent):
    """The scripted squad, but with another action in place of any rest."""

    def __init__(self, name: str, instead: int) -> None:
        super().__init__(name)
        self.instead = instead

    def _choose(self, view: xenogym.View) -> int:
        action = SQUAD.act(view)
        return self.instead if actions.REST <= action < actions.BARRICADE else action


SQUAD = xenogym.agent("scripted", xenogym.load("glorious_day"))
NEVER_DRAWING = Forgoing("scripted, never drawing", actions.REST)


def without_heavy_weapons(folder: Path) -> Path:
    text = (DATA / "characters" / "base.yaml").read_text()
    for heavy, light in HEAVY_WEAPONS.items():
        text = text.replace(heavy, light)
    (folder / "light_weapons.yaml").write_text(text)
    return folder / "light_weapons.yaml"


def with_free_strong_events(folder: Path) -> Path:
    deck = YAML().load(DATA / "cards" / "base.yaml")
    for name, event in deck["events"].items():
        effect = STRONG_REACTION if "react" in event else STRONG_EVENT
        deck["events"][name] = {"copies": event["copies"], "cost": 0, **effect}
    YAML().dump(deck, folder / "free_strong_events.yaml")
    return folder / "free_strong_events.yaml"


def rows(folder: Path) -> list[tuple[str, object, dict[str, object]]]:
    found: list[tuple[str, object, dict[str, object]]] = []
    found += [(name, agent, {}) for name in CAMPAIGN for agent in ("scripted", "novice", "random")]
    found += [(name, "scripted", {}) for name in xenogym.scenarios("glorious_day")[len(CAMPAIGN) :]]
    found += [("newt", "scripted", {"players": count}) for count in (1, 2, 4, 6)]
    found += [("newt", "scripted", {"players": 1, "heroes": "gorman"})]
    found += [("newt", NEVER_DRAWING, {})]
    found += [("newt", Forgoing("scripted, never resting", actions.PASS), {})]
    found += [("newt", "scripted", {"cards": with_free_strong_events(folder)})]
    found += [("newt", "scripted", {"setup": "choose"})]
    found += [("newt", "scripted", {"characters": without_heavy_weapons(folder)})]
    return [*found, ("newt", "scripted", {"alien_control": "hive"})]


def print_gains(folder: Path, games: int, workers: int) -> None:
    """What skill, drawing and a better deck are each worth in `newt`, on the same games."""
    play = partial(xenogym.evaluate.match, "glorious_day", games=games, seed=SEED, workers=workers)
    scripted, strong = play("scripted"), play("scripted", cards=with_free_strong_events(folder))
    pairs = {
        "`scripted` over `novice`": (scripted, play("novice")),
        "`scripted` over itself never drawing": (scripted, play(NEVER_DRAWING)),
        "Free, strong events over the shipped deck": (strong, scripted),
    }
    print("\n| In `newt` | Gain in points |\n|---|--:|")
    for title, pair in pairs.items():
        gain = xenogym.evaluate.difference(*pair, xenogym.MARINES)
        print(f"| {title} | {points(gain.value, gain.interval, unit='')} |")


def main(games: int = 1000, workers: int = 1) -> None:
    print("| Scenario | Marines | Options | Wins | Survivors |\n|---|---|---|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        for scenario, agent, options in rows(Path(folder)):
            game = xenogym.load("glorious_day", scenario, **options)
            result = xenogym.evaluate.match(game, agent, games=games, seed=SEED, workers=workers)
            own, shown = result.marines, settings(options).replace(f"{folder}/", "")
            figures = f"{percent(own.win_rate, own.interval)} | {result.figures['survivors']:.1f}"
            print(f"| `{scenario}` | {own.agent['name']} | {shown} | {figures} |", flush=True)
        print_gains(Path(folder), games, workers)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
