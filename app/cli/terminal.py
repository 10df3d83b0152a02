"""A person against agents, in the terminal."""

import re
import textwrap

from xenogym.envs.adapters.stepping.game_runner import GameRunner
from xenogym.envs.core import View
from xenogym.envs.core.parts.log import added

LISTED_MOVES = 40
HELP = "Type a move's number, or words from its name. Also: moves, board, log, quit."


def play(runner: GameRunner) -> None:
    """Until the game ends or the player leaves. The runner's journal gets every move."""
    print(HELP)
    told: dict[int, list[str]] = {}
    runner.journal = journal = []
    while True:
        runner.play_on()
        view = runner.state.view(runner.learner_seat)
        events = view.events()
        print("", *added(told.get(view.seat, []), events), "", view.board_text(), sep="\n")
        told[view.seat] = events
        if view.over:
            outcome, cause = runner.state.outcomes()[view.seat], runner.state.result().cause
            print(f"\nGame over: {outcome} ({cause.replace('_', ' ')}). Seed {runner.seed}.")
            return
        print(f"\n{view.prompt()}")
        action = _ask(view)
        if action is None:
            print(f"\nYou left the game. Seed {runner.seed}.")
            return
        runner.state.apply(action)
        journal.append(action)


def _ask(view: View) -> int | None:
    """Ask until the answer names one move. None means that the player has left."""
    moves = {action: view.describe(action) for action in view.legal_actions()}
    names = list(moves.values())
    if len(moves) <= LISTED_MOVES:
        _print_moves(names)
    else:
        print(f"\nThere are {len(moves)} moves, from {names[0]!r} to {names[-1]!r}.")
    commands = {
        "moves": lambda: _print_moves(names),
        "board": lambda: print(view.board_text()),
        "log": lambda: print(*view.events(), sep="\n"),
    }
    while (answer := _read_answer()) is not None:
        found = _matching(answer, moves)
        if answer in commands:
            commands[answer]()
        elif len(found) == 1:
            return found[0]
        elif found:
            print(f"That fits {len(found)} moves, such as {moves[found[0]]!r}. Say more.")
        else:
            print(f"No move is called {answer!r}. {HELP}")
    return None


def _read_answer() -> str | None:
    try:
        answer = input("> ").strip().lower()
    except EOFError:
        return None
    return None if answer in ("quit", "exit", "q") else answer


def _print_moves(names: list[str]) -> None:
    # Joined with no-break spaces, so that no move is split over two lines.
    entries = [f"[{number}] {name}".replace(" ", "\xa0") for number, name in enumerate(names, 1)]
    print(
        "\n" + textwrap.fill("   ".join(entries), 96, break_on_hyphens=False).replace("\xa0", " ")
    )


def _matching(answer: str, moves: dict[int, str]) -> list[int]:
    numbered = {str(number): action for number, action in enumerate(moves, 1)}
    if answer in numbered:
        return [numbered[answer]]
    wanted = _words(answer)
    exact = [action for action, name in moves.items() if _words(name) == wanted]
    partial = [action for action, name in moves.items() if wanted and wanted <= _words(name)]
    return exact or partial


def _words(text: str) -> set[str]:
    """`d8` is the same as `D08`."""
    return {re.sub(r"(?<=[a-z])0+(?=\d)", "", word) for word in re.findall(r"\w+", text.lower())}
