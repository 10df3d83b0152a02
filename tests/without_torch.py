"""What test_installing.py runs in a process that cannot find torch. It prints each refusal."""

import dataclasses
import json
import shutil
import sys
from pathlib import Path

import smoke

import xenogym
from xenogym.agents.bot_file import read_bot

OWN = {"game": "escape", "side": "aliens", "policy": {"kind": "mine:Network"}}
COMMANDS = [
    "train --resume stopped",
    "sweep quickstart --out swept",
    "exploit escape --side aliens --agent novice",
    "difficulty escape --side aliens --train 100 --games 2 --out tuned",
    "check own.yaml",
    "evaluate escape --aliens own.bot",
]
CALLS = {
    "run": lambda: xenogym.train.run("quickstart", "trained"),
    "resume": lambda: xenogym.train.resume("stopped"),
    "sweep": lambda: xenogym.train.sweep("quickstart", "swept"),
    "exploit": lambda: xenogym.train.exploit("escape", "aliens", "novice", "exploited"),
    "difficulty": lambda: xenogym.evaluate.difficulty("escape", side="aliens", train=100),
    "vec_env": lambda: xenogym.vec_env("escape", 2),
    "checkers": lambda: xenogym.testing.check("escape", only="sb3_accepts_it"),
    "learning": lambda: xenogym.testing.check("escape", only="learning"),
    "subprocesses": lambda: xenogym.testing.check("escape", only="subprocesses"),
}


def write_inputs(finished):
    Path("own.yaml").write_text(json.dumps(OWN | {"stages": [{"kind": "ppo", "steps": 100}]}))
    bot = read_bot(finished / "best.bot")
    own = bot.header.architecture.model_copy(update=OWN["policy"])
    header = bot.header.model_copy(update={"architecture": own})
    dataclasses.replace(bot, header=header).save(Path("own.bot"))
    shutil.copytree(finished, "finished")
    Path("stopped/tensorboard").mkdir(parents=True)
    shutil.copy(finished / "config.yaml", "stopped")


def refusal(call):
    try:
        call()
    except xenogym.InputError as error:
        return str(error)
    return "no refusal"


def main(finished):
    smoke.plays_an_episode()
    smoke.says_what_training_needs()
    smoke.evaluates_a_shipped_bot()
    smoke.turns_a_replay_into_a_gif()
    smoke.writes_the_report_of_a_study()
    smoke.serves_the_page()
    write_inputs(finished)
    before = set(Path().rglob("*"))
    said = {command: smoke.run(command, status=2) for command in COMMANDS}
    said |= {name: refusal(call) for name, call in CALLS.items()}
    assert set(Path().rglob("*")) == before
    smoke.run("calibrate finished --games 10")
    assert read_bot(Path("finished/best.bot")).header.calibration.games == 10
    print(json.dumps(said))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
