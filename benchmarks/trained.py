"""How strong the shipped bots are. Each gain is paired, on games that no run has played.

python benchmarks/trained.py TABLE GAME [--games N] [--side SIDE]
"""

import argparse
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import xenogym
from xenogym.agents.control import load_for
from xenogym.envs.core import ALIENS, MARINES, SIDES, Game
from xenogym.envs.core.engine.sides import other_side
from xenogym.evaluate import MatchResult, difference, match
from xenogym.evaluate.participants import facing
from xenogym.evaluate.reports.page import percent, points

SEED = 2026
HOME: dict[str, dict[str, Any]] = {"alone": {"maps": "held_out"}}
UNSEEN: dict[str, list[dict[str, Any]]] = {
    "escape": [{"players": 8}, {"zone": str(Path(__file__).parent / "unseen_zone.txt")}],
    "aliens1989": [{"drops": [3, 3]}, {"scenario": "marine_assault", "level": 4}],
    "glorious_day": [{"players": 5}, {"heroes": ["gorman", "frost", "hudson"]}],
    "alone": [{"stations": "twins", "maps": "any"}, {"rounds_left": 1}],
    "xcom": [{"extra_ufos": 1}, {"extra_funding": -2}],
}
DIALS: dict[str, list[dict[str, Any]]] = {
    "escape": [{"players": 2}, {}, {"players": 6}, {"zone": "hooke"}, {"zone": "noether"}],
    "aliens1989": [{"omit_red": True}, {}, {"bonus_bugs": 1}, {"bonus_bugs": 2}],
    "glorious_day": [{"players": 1}, {"players": 2}, {}, {"players": 4}, {"players": 6}],
    "alone": [
        *({"difficulty": level} for level in ("easy", "normal", "nightmare", "impossible")),
        {"memory": "book"},
    ],
    "xcom": [{"difficulty": level} for level in ("easy", "normal", "hard", "expert")],
}
# About 5 CPU minutes of training, by the side that responds
EXPLOIT_STEPS = {
    "escape": {MARINES: 3.7e6, ALIENS: 3e6},
    "aliens1989": {MARINES: 3e6, ALIENS: 3e6},
    "glorious_day": {MARINES: 4e6, ALIENS: 1.2e6},
    "alone": {MARINES: 2e6, ALIENS: 3e6},
    "xcom": {MARINES: 5e6, ALIENS: 1.5e6},
}

Rows = Iterator[list[str]]


def load(name: str, side: str, opponent: str | None, **options: Any) -> Game:
    aliens = opponent if side == MARINES else "scripted"
    return load_for(name, aliens, **HOME.get(name, {}) | options)


def play(game: Game, side: str, player: str, opponent: str | None, games: int) -> MatchResult:
    opponent = opponent or ("scripted" if game.free_for_all else None)
    return match(game, **facing(game, side, player, opponent), games=games, seed=SEED)


def compared(side: str, new: MatchResult, old: MatchResult) -> list[str]:
    gain = difference(new, old, side)
    rates = [percent(one.side(side).win_rate) for one in (new, old)]
    return [*rates, points(gain.value, gain.interval, unit="")]


def over(baseline: str, game: Game, side: str, opponent: str | None, games: int) -> list[str]:
    new, old = (play(game, side, player, opponent, games) for player in ("trained", baseline))
    return compared(side, new, old)


def over_the_script(name: str, options: dict[str, Any], games: int) -> list[str]:
    """For each side in turn, against its default opponent."""
    cells = []
    for side in SIDES:
        game = load(name, side, None, **options)
        cells += over("scripted", game, side, None, games) if side in game.sides else [""] * 3
    return cells


def generations(name: str, games: int) -> Rows:
    """Against the other side's `trained_v1`, and then against the default opponent."""
    for side in SIDES:
        cells = [
            over("trained_v1", load(name, side, opponent), side, opponent, games)
            for opponent in ("trained_v1", None)
        ]
        yield [side, *cells[0], *cells[1]]


def scenarios(name: str, games: int) -> Rows:
    for scenario in xenogym.scenarios(name):
        is_long = scenario in ("campaign", "movie", "complete_movie")
        count = games // 4 if is_long else games
        yield [f"`{scenario}`", *over_the_script(name, {"scenario": scenario}, count)]


def unseen(name: str, games: int) -> Rows:
    for options in UNSEEN[name]:
        yield [label(options), *over_the_script(name, options, games)]


def difficulty(name: str, games: int) -> Rows:
    """The marines at three levels against the default opponent, and then against `trained`."""
    pairs = [(f"trained(level={level})", None) for level in (1, 3, 6)] + [("trained", "trained")]
    for options in DIALS[name]:
        results = [
            play(load(name, MARINES, opponent, **options), MARINES, player, opponent, games)
            for player, opponent in pairs
        ]
        yield [label(options), *(f"{one.marines.win_rate:.0%}" for one in results)]


def label(options: dict[str, Any]) -> str:
    return " ".join(f"`{key}={Path(str(value)).name}`" for key, value in options.items())


def exploit(name: str, games: int, sides: Sequence[str] = SIDES) -> Rows:
    """What a best response to each side's `trained` gains over the other side's `trained`."""
    for side in sides:
        steps = EXPLOIT_STEPS[name][side]
        game, frozen = load(name, ALIENS, None), other_side(side)
        with tempfile.TemporaryDirectory() as out:
            start = time.process_time()
            found = xenogym.train.exploit(game, frozen, "trained", out, steps=int(steps), games=1)
            minutes = (time.process_time() - start) / 60
            players = str(found.run.best_bot), "trained"
            new, old = (play(game, side, player, "trained", games) for player in players)
        yield [side, f"{minutes:.1f}", *compared(side, new, old)]


def main() -> None:
    makers = (generations, scenarios, unseen, difficulty, exploit)
    tables = {table.__name__: table for table in makers}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=tables)
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--side", choices=SIDES, help="for `exploit`, only this side")
    asked = parser.parse_args()
    more = {"sides": [asked.side]} if asked.side else {}
    for row in tables[asked.table](asked.game, asked.games, **more):
        print(f"| `{asked.game}` | {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
