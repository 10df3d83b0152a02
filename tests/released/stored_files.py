"""Making the files that users keep, as a user would. Each function fills the folder `out`."""

import hashlib
import json
import random
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import httpx
from web_rig import Seat

import xenogym

FIXTURES = Path(__file__).parents[1] / "fixtures"
BOT, ZONE = FIXTURES / "escape_aliens_format1.bot", FIXTURES / "lab_zone.txt"


def _write_json(path, document):
    path.write_text(json.dumps(document, indent=1) + "\n")


# Open games

MATCHES = {
    "escape": {"options": {"zone": "lab.txt", "players": 3}, "people": [{"side": "aliens"}]},
    "aliens1989": {"options": {"fog_of_war": True}, "agents": {"aliens": "novice"}},
    "glorious_day": {"people": [{"seats": ["marine_0", "marine_2"]}]},
    "alone": {"people": [{"side": "evil"}], "agents": {"hero": "random"}},
    "xcom": {
        "options": {"clock": "real"},
        "agents": {"xcom": "trained"},
        "people": [{"seats": "one"}],
    },
}
MOVES_MADE = dict.fromkeys(MATCHES, 12) | {"escape": 3}


def open_games(out):
    shutil.copy(ZONE, "lab.txt")
    seats = {}
    with _server("escape", "-o", "zone=lab.txt", "--out", out / "replays") as server:
        for game, request in MATCHES.items():
            hosted = server.http.post("/api/matches", json={"game": game, "seed": 7, **request})
            match, [token] = hosted.raise_for_status().json()["match"], hosted.json()["tokens"]
            seat = Seat(server, match, token)
            assert play_at_random(seat, MOVES_MADE[game])["ending"] is None, game
            seats[game] = {"match": match, "token": token, "position": position(seat)}
    _write_json(out / "seats.json", seats)


@contextmanager
def _server(*arguments):
    command = [sys.executable, "-m", "xenogym", "play", *arguments, "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = process.stdout.readline().split()[1]
            with httpx.Client(base_url=address, trust_env=False, timeout=60) as http:
                yield SimpleNamespace(http=http)
        finally:
            process.terminate()


def play_at_random(seat, moves):
    rng, view = random.Random(0), seat.view()
    for _ in range(moves):
        if not view["actions"]:
            break
        answer = seat.move(view, rng.choice(view["actions"])["id"])
        is_late = answer.status_code == 409 and view["seconds_left"] is not None
        view = seat.view() if is_late else answer.raise_for_status().json()
    return view


def position(seat):
    """What a seat is shown, leaving out the wording."""
    view = seat.view(include="observation")
    observed = bytes(round(255 * value) for value in view["observation"])
    return {key: view[key] for key in ("game", "scenario", "moment", "seat", "seats", "side")} | {
        "actions": [action["id"] for action in view["actions"]],
        "lines of log": len(view["log"]),
        "observation": hashlib.sha256(observed).hexdigest(),
    }


# A stopped run

# Only cloning moves the weights, so a test can tell that they came from the checkpoint.
RUN_CONFIG = """\
game: escape
side: aliens
options: {zone: lab.txt, players: 2, rounds: 10}
policy: {net_arch: [8]}
evaluation: {every: 256, games: 4}
stages:
  - kind: clone
    steps: 256
    ppo: {n_envs: 8, n_steps: 16, batch_size: 64, learning_rate: 0.05}
  - kind: self_play
    steps: 640
    opponents: [novice, rival.bot]
    pool: {turn_steps: 128, size: 2}
    ppo: &still {n_envs: 8, n_steps: 16, batch_size: 64, learning_rate: 1e-6}
  - steps: 128
    mix: [{vary: {players: [2, 3]}}]
    shaping: 0.5
    ppo: *still
"""
STOPPED_AT = 640


def stopped_run(out):
    shutil.copy(ZONE, "lab.txt")
    shutil.copy(BOT, "rival.bot")
    Path("config.yaml").write_text(RUN_CONFIG)

    def press_ctrl_c(progress):
        if progress.steps == STOPPED_AT:
            signal.raise_signal(signal.SIGINT)

    with suppress(KeyboardInterrupt):
        xenogym.train.run("config.yaml", "run", progress=press_ctrl_c)
    # Nothing reads these back, and TensorBoard's files are named after the machine.
    unread = shutil.ignore_patterns("tensorboard", "curve.png")
    shutil.copytree("run", out, ignore=unread, dirs_exist_ok=True)
    print(
        "Resumed, it is evaluated at", [row["steps"] for row in xenogym.train.resume("run").metrics]
    )


# A half-done study

STUDY = """\
game: escape
scenario: beginner
options: {zone: hooke, players: 2}
marines: [random, novice, scripted(blunder=0.2)]
sweep: {rounds: [10, 14]}
games: 20
seed: 3
out: results
"""


def run_study(progress=None):
    """In the current folder, which holds the job and its opponent."""
    return xenogym.evaluate.difficulty("job.yaml", aliens="rival.bot", progress=progress)


def half_done_study(out):
    shutil.copy(BOT, "rival.bot")
    Path("job.yaml").write_text(STUDY)

    def press_ctrl_c(_, done, total):
        if 2 * done >= total:
            raise KeyboardInterrupt

    with suppress(KeyboardInterrupt):
        run_study(press_ctrl_c)
    shutil.copytree(".", out, dirs_exist_ok=True)
    _write_json(out / "whole_study.json", figures(run_study()))


def figures(study):
    document = json.loads(json.dumps(study.to_dict()))
    kept = ("games", "mean_rounds", "causes", "figures", "losses", "deaths")
    cells = {
        f"{cell['agents']['marines']}, {cell['sweep']['rounds']} rounds": {
            "win_rate": cell["marines"]["win_rate"],
            **{key: cell[key] for key in kept},
        }
        for cell in document["cells"]
    }
    return {"job": document["job"], "cells": cells}


# Configs and data files


def configs(out):
    for path in xenogym.train.shipped_configs().values():
        shutil.copy(path, out)


# For each game and option: the shipped file, some text in it, and what a user made of that.
EDITS = {
    "escape.zone": ("zones/hooke.txt", "02 | . o x o", "02 | . o o o"),
    "escape.cards": ("cards/black.yaml", "teleport: 2", "teleport: 3"),
    "aliens1989.map": ("maps/reactor.yaml", "E.....oo...~", "E.o...oo...~"),
    "aliens1989.map.ripley_vs_queen": ("maps/hangar.yaml", "B03 E03", "B02 E04"),
    "aliens1989.map.operations": ("maps/operations.yaml", "name: ", "name: My "),
    "aliens1989.map.rescue_newt": ("maps/lair.yaml", "name: ", "name: My "),
    "aliens1989.characters": (
        "characters/base.yaml",
        "actions: 3, melee: 1",
        "actions: 2, melee: 1",
    ),
    "aliens1989.tables": ("tables/base.yaml", "wounded_penalty: 3", "wounded_penalty: 2"),
    "aliens1989.charts": ("charts/base.yaml", "first: 4", "first: 3"),
    "aliens1989.expansion.hunt_queen": ("expansion/base.yaml", "melee: 0", "melee: 1"),
    "glorious_day.boards": ("boards/base.yaml", "#aaaa..bbb##", "#aaaa..bbbb#"),
    "glorious_day.missions": ("missions/base.yaml", "start: G06", "start: F06"),
    "glorious_day.cards": ("cards/base.yaml", "pistol: {copies: 6", "pistol: {copies: 7"),
    "glorious_day.characters": ("characters/base.yaml", "hero: 4 7 5 6 2", "hero: 5 7 5 6 2"),
    "glorious_day.tracker": ("tracker/base.yaml", "{1: 8, 2: 6", "{1: 9, 2: 5"),
    "alone.stations": ("stations/twins.yaml", "west_stair: 3", "west_stair: 4"),
    "alone.tables": ("tables/base.yaml", "cultist: {dice: [3, 2]", "cultist: {dice: [2, 2]"),
    "alone.equipment": ("equipment/base.yaml", "mod(recover, 1)", "mod(recover, 2)"),
    "alone.reactions": ("reactions/base.yaml", "move(any, 2)", "move(any, 1)"),
    "alone.mission_cards": ("missions/base.yaml", "danger(2)", "danger(1)"),
    "xcom.levels": ("levels/base.yaml", "funding: 12", "funding: 13"),
    "xcom.cards": ("cards/base.yaml", "assault: Pf", "assault: PF"),
    "xcom.crises": ("crises/base.yaml", "panic(europe, +1)", "panic(europe, +2)"),
    "xcom.enemies": ("enemies/base.yaml", "floater: {health: 1", "floater: {health: 2"),
    "xcom.missions": ("missions/base.yaml", "fund(2)", "fund(3)"),
    "xcom.plans": ("plans/base.yaml", "sectoid: 7, floater: 7", "sectoid: 8, floater: 6"),
}


def data_files(out):
    """Each is named `GAME.OPTION`, and then after its scenario unless that is the default."""
    for name, (shipped, old, new) in EDITS.items():
        source = Path(xenogym.__file__).parent / "envs" / name.split(".")[0] / "data" / shipped
        assert old in source.read_text(), name
        (out / f"{name}{source.suffix}").write_text(source.read_text().replace(old, new, 1))
