"""Play the Marines of Aliens (1989) with a real die, while the rules move the Aliens.

The game is saved after every line that you type. Stop with Ctrl-C, and run it again to carry on.

    python examples/physical_table.py my_game.json
"""

import contextlib
import sys
from pathlib import Path

import xenogym
from xenogym.hosting import Host

SEAT = "marine_0"


def take_a_roll(host: Host) -> None:
    request = host.request
    typed = input(f"{request.question} ({', '.join(request.answers)}, or Enter to skip) ")
    host.answer(typed or None)


def take_a_move(host: Host) -> None:
    view = host.view()
    moves = {str(number): action for number, action in enumerate(view.legal_actions(), 1)}
    print(view.board_text())
    for number, action in moves.items():
        print(f"{number:>3}. {view.describe(action)}")
    typed = input(f"{view.prompt()} (1 to {len(moves)}) ").strip()
    if typed not in moves:
        raise xenogym.InputError(f"there is no move {typed!r}")
    host.apply(moves[typed])


def play(path: Path) -> None:
    host = Host.load(path) if path.exists() else Host("aliens1989", ask=["die"])
    told = 0
    while True:
        host.save(path)
        log = host.events(SEAT)
        for line in log[told:]:
            print(line)
        told = len(log)
        if host.over:
            return
        try:
            (take_a_roll if host.request else take_a_move)(host)
        except xenogym.InputError as error:
            print(error)


if __name__ == "__main__":
    with contextlib.suppress(KeyboardInterrupt, EOFError):
        play(Path(sys.argv[1] if len(sys.argv) > 1 else "my_game.json"))
