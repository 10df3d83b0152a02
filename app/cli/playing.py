"""`xenogym play`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from xenogym.agents.control import is_auto
from xenogym.agents.seating import seat_learner
from xenogym.cli import flags, output, terminal
from xenogym.envs import registry
from xenogym.envs.adapters.stepping.game_runner import GameRunner
from xenogym.envs.core import Game, InputError
from xenogym.envs.core.engine.sides import other_side
from xenogym.envs.core.game import checked_seed
from xenogym.envs.files.text import locate
from xenogym.evaluate.out_folder import check_writable
from xenogym.evaluate.replays.files import new_name, pack
from xenogym.evaluate.replays.recording import replay_of

REPLAYS = Path("replays")

Agent = Annotated[str | None, typer.Option(metavar="AGENT", help=flags.AGENT_HELP)]


def play_command(
    game: Annotated[str | None, typer.Argument(metavar="[GAME]")] = None,
    side: Annotated[str | None, typer.Option(help="Your side: marines or aliens.")] = None,
    opponent: Agent = None,
    teammate: Agent = None,
    bot: Annotated[
        list[str] | None, typer.Option(metavar="AGENT", help="Also offer this agent in the lobby.")
    ] = None,
    scenario: flags.Scenario = None,
    option: flags.GameOptions = None,
    seed: Annotated[int | None, flags.whole_number("Fixes the game. Unset, a new one.")] = None,
    out: Annotated[Path, typer.Option(help="The folder for replays and saved games.")] = REPLAYS,
    in_terminal: Annotated[bool, typer.Option("--terminal", help="Play in this terminal.")] = False,
    port: flags.Port = None,
    browser: flags.Browser = True,
) -> None:
    loaded = flags.load_game(game or registry.games()[0], scenario, option, opponent, side)
    seating, folder = seat_learner(loaded, side, opponent, teammate), locate(out)
    if in_terminal:
        _play_in_terminal(GameRunner(loaded, seating, checked_seed(seed)), folder)
        return
    from xenogym.web import allowlist, match_store, replay_store, routes, serving

    check_writable(folder)
    for spec in bot or []:
        allowlist.check_agent(spec, loaded)
    named = [
        spec.strip() for spec in (opponent, teammate, *(bot or [])) if spec and not is_auto(spec)
    ]
    agents = allowlist.Allowlist(named, loaded, allowlist.RUNS)
    matches = match_store.MatchStore(folder, agents, seed if seed is None else checked_seed(seed))
    preset = _preset(loaded, option, seating.learner_side or loaded.sides[0], opponent, teammate)
    serving.serve(routes.make_app(matches, replay_store.ReplayStore(folder), preset), port, browser)


def _preset(
    game: Game, assignments: list[str] | None, side: str, opponent: str | None, teammate: str | None
) -> dict[str, Any]:
    """What the lobby starts with."""
    values, _ = pack(game)
    agents = {side: opponent if game.free_for_all else teammate, other_side(side): opponent}
    return {
        "game": game.name,
        "scenario": game.scenario,
        "options": {name: values[name] for name in flags.read_options(assignments)},
        "side": side,
        "agents": {role: name.strip() for role, name in agents.items() if name},
    }


def _play_in_terminal(runner: GameRunner, folder: Path) -> None:
    path = folder / f"{new_name(runner.game)}.json"
    try:
        terminal.play(runner)
    finally:
        try:
            replay_of(runner).save(path)
            print(f"The replay is {path}.")
        except InputError as error:
            output.note(f"No replay was saved: {error}")
