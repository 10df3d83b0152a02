"""The agents and files that a server was started with. A request can name no others."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any

from xenogym.agents.adaptive import adapts
from xenogym.agents.bot_file import read_bot
from xenogym.agents.calibration import LEVELS
from xenogym.agents.catalogue import ADAPTIVE, agent, default_agent, ladder, quick_agents
from xenogym.agents.control import can_automate
from xenogym.agents.pretrained import TRAINED
from xenogym.envs.core import Agent, DataFile, Game, InputError
from xenogym.envs.core.game import ALIEN_CONTROL
from xenogym.envs.errors import pick_name, unknown
from xenogym.envs.files.reference import file_kind
from xenogym.envs.files.settings import at_key
from xenogym.envs.registry import game_type, games
from xenogym.web.requests import Variant

RUNS = Path("runs")
MOST_RUNS = 30


class Allowlist:
    def __init__(
        self, agents: Iterable[str] = (), game: Game | None = None, runs: Path | None = None
    ) -> None:
        """`game` brings the user's own data files. `runs` is searched again at each request."""
        self._agents = list(agents)
        self._runs = runs
        self._files: dict[tuple[str, str], DataFile[Any]] = {}
        self._adaptive: dict[tuple[str, str, str], Agent] = {}
        self._edits: dict[tuple[str, str], Any] = {}
        if game is not None:
            self._edits = {(game.name, path): one for path, one in game.options.edits().items()}
            for option, value in game.options:
                if isinstance(value, DataFile) and value.digest:
                    self._files[game.name, option] = value

    def file_names(self, kind: type[Game], option: str) -> list[str]:
        files, own = file_kind(kind.options_type.model_fields[option]), self._own(kind, option)
        return [*files.shipped, *own] if files else []

    def _own(self, kind: type[Game], option: str) -> dict[str, DataFile[Any]]:
        file = self._files.get((kind.name, option))
        return {Path(file.source).name: file} if file else {}

    def load(self, variant: Variant, alien_seat: bool) -> Game:
        kind = game_type(variant.game)
        options = {}
        for key, value in variant.options.items():
            if (kind.name, key) in self._edits:
                options[key] = self._edits[kind.name, key]
                continue
            option = pick_name("option", key, kind.options_type.model_fields)
            if value is not None and (names := self.file_names(kind, option)):
                with at_key(option):
                    name = pick_name("file", value, names)
                value = self._own(kind, option).get(name, name)
            options[option] = value
        if alien_seat and can_automate(kind):
            options.setdefault(ALIEN_CONTROL, "hive")
        return kind.load(variant.scenario, options)

    def agent_names(self, game: Game, side: str) -> list[str]:
        """Ours from the weakest up, and then the user's."""
        names = ladder(game, side)
        own = dict.fromkeys([*self._agents, *self._run_folders()[:MOST_RUNS]])
        return [*names, *(name for name in own if name not in names and _fits(name, game, side))]

    def broken_runs(self) -> list[str]:
        """Why each of the newest run folders that no game can use is left out."""
        problems = []
        for folder in self._run_folders()[:MOST_RUNS]:
            try:
                read_bot(Path(folder))
            except InputError as error:
                problems.append(str(error))
        return problems

    def _run_folders(self) -> list[str]:
        """Those that `xenogym train` has made, newest first."""
        with suppress(OSError):
            bots = self._runs.glob("*/best.bot") if self._runs else []
            return [str(bot.parent) for bot in sorted(bots, key=lambda bot: -bot.stat().st_mtime)]
        return []

    def agent(self, name: str | None, game: Game, side: str) -> Agent:
        name = default_agent(game) if name is None else name
        built_in = [*quick_agents(game, side), *levels(game, side)]
        if name not in (*built_in, *self._agents, *self._run_folders()):
            known = self.agent_names(game, side)
            raise InputError(
                f"{unknown('agent', name, known)} Start the server with --bot for more."
            )
        made = agent(name, game, side)
        made.name = name  # as it is offered, so that a saved game finds it again
        if adapts(made):  # It follows the players of this server from one game to the next.
            return self._adaptive.setdefault((name, game.name, side), made)
        return made


def levels(game: Game, side: str) -> list[str]:
    """The shipped bot at each level, and then as an opponent that adapts, if it has levels."""
    names = [*(f"{TRAINED}(level={level})" for level in range(1, LEVELS + 1)), ADAPTIVE]
    return names if _fits(names[-2], game, side) else []


def _fits(spec: str, game: Game, side: str) -> bool:
    try:
        agent(spec, game, side)
    except InputError:
        return False
    return True


def check_agent(spec: str, chosen: Game | None = None) -> None:
    """Refuse an agent that can play no side of the `chosen` game, or of any game's default."""
    errors = []
    defaults = (
        kind.load(None, {ALIEN_CONTROL: "hive"} if can_automate(kind) else {})
        for kind in map(game_type, games())
    )
    for game in chain([chosen] if chosen else [], defaults):
        try:
            agent(spec, game)
        except InputError as error:
            errors.append(error)
        else:
            return
    raise errors[0]
