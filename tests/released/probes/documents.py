"""The keys of what the commands print and write, and of the results in Python."""

import csv
import io
import json
from contextlib import redirect_stdout
from pathlib import Path

import safetensors
from released.probes.exports import public_names

import xenogym
from xenogym.cli.main import main

SMALL = {"scenario": "beginner", "zone": "hooke", "players": 2, "rounds": 12}
SMALL_FLAGS = "escape --scenario beginner -o zone=hooke -o players=2 -o rounds=12"
DUEL = "ripley_vs_queen"  # The quickest game to play, as `exploit` takes thousands of steps.
CONFIG = {
    "game": "escape",
    "side": "aliens",
    "scenario": "beginner",
    "options": {"zone": "hooke", "players": 2, "rounds": 12},
    "policy": {"net_arch": [8]},
    "evaluation": {"games": 2},
    "stages": [{"steps": 128, "ppo": {"n_envs": 4, "n_steps": 32, "batch_size": 64}}],
}
BY_DATA = {"causes", "events", "files", "options", "players", "rounds", "rules", "scenarios"}
"""The maps whose keys are data, such as the causes that happened to come up."""
TYPES = {bool: "flag", int: "number", float: "number", str: "text", list: "list", dict: "map"}
FAILING = "math:sqrt"  # Called with an observation and a mask, it raises.


def describe():
    results = _results()
    found = {name: json_keys(one.to_dict()) for name, one in results.items()}
    found |= {f"xenogym {name}": json_keys(printed(line)) for name, line in COMMANDS.items()}
    attributes = {name: public_names(one) for name, one in _with_parts(results).items()}
    return found | _files() | {"attributes": attributes}


COMMANDS = {
    "list": "list",
    "list GAME": "list escape",
    "check": "check run/best.bot",
    "train": "train --resume run",
    "exploit": f"exploit aliens1989 --scenario {DUEL} --side aliens --agent auto --steps 1"
    " --games 4 --out exploit",
    "evaluate": f"evaluate {SMALL_FLAGS} --aliens run --games 2 --out match --record games",
    "evaluate, with search": f"evaluate {SMALL_FLAGS} --aliens search(budget=8,depth=1)"
    " --marines novice(blunder=0.5) --games 1 --no-baselines",
    "benchmark": f"benchmark {SMALL_FLAGS} --marines novice,scripted,{FAILING} --aliens novice"
    " --games 2 --out benchmark",
    "benchmark, of a free-for-all": "benchmark escape --scenario arena -o rounds=2"
    " --aliens random,novice --games 1",
    "difficulty": f"difficulty {SMALL_FLAGS} --sweep item_limit=2,3"
    f" --marines random,novice,{FAILING} --games 20 --out difficulty",
    "balance": f"balance {SMALL_FLAGS} --tune blunder=0,1 --games 4 --out balance",
}


def json_keys(document):
    """The path and the type of every value, in which `[]` stands for any item of a list."""
    return {"$json": sorted(set(_paths(json.loads(json.dumps(document)), "")))}


def _paths(value, path):
    if path:
        yield path if value is None else f"{path}: {TYPES[type(value)]}"
    if isinstance(value, list):
        for item in value:
            yield from _paths(item, f"{path}[]")
    elif isinstance(value, dict) and path.rpartition(".")[2] not in BY_DATA:
        for key, item in value.items():
            yield from _paths(item, f"{path}.{key}" if path else key)


def printed(line):
    with redirect_stdout(io.StringIO()) as out:
        try:
            main([*line.split(), "--json"])
        except SystemExit as stop:
            assert not stop.code, f"`xenogym {line}` ended with status {stop.code}"
    return json.loads(out.getvalue())


def _results():
    """One of each result. The runs are left behind, for the commands to pick up."""
    evaluate, train, size = xenogym.evaluate, xenogym.train, {"games": 4, **SMALL}
    return {
        "MatchResult": evaluate.match("escape", **size),
        "BenchmarkResult": evaluate.benchmark("escape", ["novice", "scripted"], "novice", **size),
        "DifficultyResult": evaluate.difficulty("escape", marines="novice", **size),
        "BalanceResult": evaluate.balance("escape", tune={"blunder": [0, 1]}, **size),
        "RunResult": train.run(CONFIG, "run"),
        "ExploitResult": train.exploit(
            "aliens1989", "aliens", "auto", "exploit", scenario=DUEL, steps=1, games=4
        ),
    }


def _with_parts(found):
    match, benchmark = found["MatchResult"], found["BenchmarkResult"]
    return found | {
        "SideResult": match.marines,
        "SideResult.losses": match.marines.losses,
        "MatchResult.deaths": match.deaths,
        "BenchmarkResult.comparisons[]": benchmark.comparisons[0],
        "BenchmarkResult.ratings[]": benchmark.ratings["marines"]["scripted"],
        "BalanceResult.trials[]": found["BalanceResult"].trials[0],
        "DifficultyResult.variants[]": found["DifficultyResult"].variants[0],
        "Difference": found["ExploitResult"].gain,
        "Config": found["RunResult"].config,
    }


def _files():
    folders = ("run", "match", "games", "benchmark", "difficulty", "balance")
    found = {
        f"{name}/": {"$includes": sorted(path.name for path in Path(name).iterdir())}
        for name in folders
    }
    for path in sorted(path for name in folders for path in Path(name).glob("*.csv")):
        columns = next(csv.reader(path.read_text("utf-8-sig").splitlines()))
        found[path.as_posix()] = {"$includes": [one for one in columns if "ended_" not in one]}
    for name in ("match/match.json", "games/game_00000.json"):
        found[name] = json_keys(json.loads(Path(name).read_text()))
    with safetensors.safe_open("run/best.bot", "numpy") as bot:
        found["a bot's header"] = json_keys(json.loads(bot.metadata()["xenogym"]))
        found["a bot's arrays"] = {"$includes": sorted(bot.keys())}
    return found
