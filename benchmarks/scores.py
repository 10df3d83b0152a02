"""The anchors and the baselines of the standard benchmark, for docs/scores.md.

python benchmarks/scores.py baselines [--game GAME] [--agent AGENT]
python benchmarks/scores.py rows [--game GAME]
python benchmarks/scores.py anchors --set-version N     (once, for a new version of the set)
"""

import argparse
import json
import tempfile
import time
from pathlib import Path

import xenogym
from xenogym.envs.files.text import write_atomically
from xenogym.evaluate import Score, score
from xenogym.evaluate.scoring.scoring import ALL, sides_asked
from xenogym.evaluate.scoring.standard_set import (
    ANCHORS,
    FLOOR,
    PAR,
    StandardSet,
    anchor_key,
    wins_in,
)
from xenogym.exports import OnnxAgent, export_onnx

SOURCES = Path(__file__).parents[1] / "evaluate" / "scoring" / "data"
STOCK = "maskable_ppo"
BASELINES = [FLOOR, "novice", "scripted", PAR, "trained", STOCK]
STOCK_STEPS = 4096  # two of the library's rollouts


def anchors(standard: StandardSet) -> None:
    target = SOURCES / standard.folder.name / ANCHORS
    if target.exists():
        raise SystemExit(f"{target} never changes, so make a new version of the set")
    lines = []
    for game, side in sides_asked(standard, ALL, ALL):
        for row in standard.rows(game, side):
            start, key = time.process_time(), anchor_key(game, side, row)
            loaded = standard.load(game, row)
            wins = {name: wins_in(loaded, side, row, name) for name in (FLOOR, PAR)}
            lines.append(f"{json.dumps(key)}: {json.dumps(wins, separators=(',', ':'))}")
            rates = (f"{name} {sum(won) / row.games:.1%}" for name, won in wins.items())
            print(key, *rates, f"{time.process_time() - start:.1f} s", sep=", ", flush=True)
    write_atomically(target, "{\n" + ",\n".join(lines) + "\n}\n")


def rows(standard: StandardSet, asked: str) -> None:
    for game, side in sides_asked(standard, asked, ALL):
        for row in standard.rows(game, side):
            rates = [f"{sum(won) / row.games:.0%}" for won in standard.anchors(game, side, row)]
            cells = [side, row.name, "Yes" * row.unseen, f"`{row.opponent}`", row.games, *rates]
            print(f"| `{game}` | {' | '.join(map(str, cells))} |")


def stock_model(standard: StandardSet, game: str, side: str) -> OnnxAgent:
    """MaskablePPO with the library's defaults, trained in the side's first row."""
    from sb3_contrib import MaskablePPO

    row = standard.rows(game, side)[0]
    loaded = standard.load(game, row)
    env = xenogym.env(loaded, side=side, opponent=row.opponent, seats="all", version=1)
    model = MaskablePPO("MlpPolicy", env, seed=0).learn(STOCK_STEPS)
    # Its export makes the same moves, without the cost of a call to torch for each.
    with tempfile.TemporaryDirectory() as folder:
        return OnnxAgent(export_onnx(loaded, side, model, Path(folder, "m.onnx"), games=1).path)


def written(found: Score) -> str:
    low, high = map(round, found.interval)
    return f"{round(found.score)} ({low} to {high})"


def baselines(standard: StandardSet, asked: str, agents: list[str]) -> None:
    """Each row has the score, `home`, `unseen`, and the CPU seconds to train and to play."""
    for game, side in sides_asked(standard, asked, ALL):
        for name in agents:
            start = time.process_time()
            player = stock_model(standard, game, side) if name == STOCK else name
            ready = time.process_time()
            found = score(game, side, player, set_version=standard.version)
            cells = [side, f"`{name}`", *map(written, (found, found.home, found.unseen))]
            seconds = [f"{ready - start:.0f}", f"{time.process_time() - ready:.0f}"]
            print(f"| `{game}` | {' | '.join([*cells, *seconds])} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=["baselines", "rows", "anchors"])
    parser.add_argument("--game", default=ALL)
    parser.add_argument("--agent", action="append", help=f"any agent, or {STOCK}")
    parser.add_argument("--set-version", type=int, default=1)
    asked = parser.parse_args()
    standard = StandardSet(asked.set_version)
    if asked.table == "anchors":
        anchors(standard)
    elif asked.table == "rows":
        rows(standard, asked.game)
    else:
        baselines(standard, asked.game, asked.agent or BASELINES)


if __name__ == "__main__":
    main()
