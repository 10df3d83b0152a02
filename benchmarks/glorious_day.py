"""The table of difficulty on the page of Another Glorious Day.

python benchmarks/glorious_day.py [GAMES] [WORKERS]
"""

import sys
import tempfile
from pathlib import Path

import xenogym
from xenogym.envs.glorious_day.content.options import DATA
from xenogym.envs.glorious_day.model import actions
from xenogym.evaluate.reports.page import percent, settings

CAMPAIGN = ["newt", "escape", "survive"]
HEAVY_WEAPONS = {"gear: smartgun": "gear: pulse_rifle", "gear: incinerator": "gear: pulse_rifle"}


class Restless(xenogym.Agent):
    """The scripted squad, but it passes whenever it would rest."""

    def __init__(self) -> None:
        super().__init__("scripted, never resting")

    def _choose(self, view: xenogym.View) -> int:
        action = SQUAD.act(view)
        return actions.PASS if action == actions.REST else action


SQUAD = xenogym.agent("scripted", xenogym.load("glorious_day"))


def without_heavy_weapons(folder: Path) -> Path:
    text = (DATA / "characters" / "base.yaml").read_text()
    for heavy, light in HEAVY_WEAPONS.items():
        text = text.replace(heavy, light)
    (folder / "light_weapons.yaml").write_text(text)
    return folder / "light_weapons.yaml"


def rows(folder: Path) -> list[tuple[str, object, dict[str, object]]]:
    found: list[tuple[str, object, dict[str, object]]] = []
    found += [(name, agent, {}) for name in CAMPAIGN for agent in ("scripted", "novice", "random")]
    found += [(name, "scripted", {}) for name in xenogym.scenarios("glorious_day")[len(CAMPAIGN) :]]
    found += [("newt", "scripted", {"players": count}) for count in (1, 2, 4, 6)]
    found += [("newt", "scripted", {"players": 1, "heroes": "gorman"}), ("newt", Restless(), {})]
    found += [("newt", "scripted", {"characters": without_heavy_weapons(folder)})]
    return [*found, ("newt", "scripted", {"alien_control": "hive"})]


def main(games: int = 1000, workers: int = 1) -> None:
    print("| Scenario | Marines | Options | Wins | Survivors |\n|---|---|---|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        for scenario, agent, options in rows(Path(folder)):
            game = xenogym.load("glorious_day", scenario, **options)
            result = xenogym.evaluate.match(game, agent, games=games, workers=workers)
            own, shown = result.marines, settings(options).replace(f"{folder}/", "")
            figures = f"{percent(own.win_rate, own.interval)} | {result.figures['survivors']:.1f}"
            print(f"| `{scenario}` | {own.agent['name']} | {shown} | {figures} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
