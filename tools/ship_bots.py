"""Train, calibrate and ship both sides' `trained` for one game. A stopped run goes on.

python -m tools.ship_bots GAME [RUN FOLDER]
"""

import shutil
import sys
from pathlib import Path

import xenogym
from xenogym.agents.bot_file import bot_name

GENERATION = Path(__file__).parent.parent / "agents" / "pretrained" / "v2"
GAMES = 600


def main(game: str, folder: str | None = None) -> None:
    out = Path(folder or f"runs/{game}_trained")
    run = xenogym.train.resume(out) if out.exists() else xenogym.train.run(f"{game}_trained", out)
    GENERATION.mkdir(exist_ok=True)
    for side in xenogym.SIDES:
        # The last bot is shipped, since the best of a few evaluations is mostly the luckiest.
        bot = out / bot_name("last", None if side == run.config.side else side)
        print(side, xenogym.train.calibrate(bot, games=GAMES), flush=True)
        shutil.copyfile(bot, GENERATION / f"{game}_{side}.bot")


if __name__ == "__main__":
    main(*sys.argv[1:])
