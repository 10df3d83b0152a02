"""Turning whatever a user calls an agent into an `Agent`."""

import importlib
import importlib.util
import os
import pkgutil
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from pydantic import Field

from xenogym.agents.bot_file import Bot, read_bot
from xenogym.agents.foreign import FunctionAgent, ModelAgent, ObjectAgent, is_model
from xenogym.agents.grammar import CLASS_PATH, Spec, parse_spec
from xenogym.agents.neural import Network, NeuralAgent
from xenogym.agents.simple import Blundering, RandomAgent
from xenogym.envs.core import Agent, Game, InputError
from xenogym.envs.core.errors import plain_name, quoted, unknown
from xenogym.envs.core.files import exists, locate
from xenogym.envs.core.game import checked_seed
from xenogym.envs.core.settings import Model, SettingError, Settings, validate

Maker = Callable[..., Any]

# The agents that came with users' own games, by game and then by name
REGISTERED: dict[str, dict[str, Maker]] = {}


class Parameters(Settings):
    blunder: float = Field(0.0, ge=0, le=1)
    """The share of its moves that are made at random."""

    @classmethod
    def key_word(cls) -> str:
        return "parameter"


class ModelParameters(Parameters):
    greedy: bool = False
    """Always play the likeliest move."""


class BotParameters(ModelParameters):
    temperature: float | None = Field(None, gt=0, le=100)
    """Overrides the temperature stored in the bot."""


def named_agents(game: str) -> dict[str, Maker]:
    """The agents that a game has by name, weakest first."""
    module = f"xenogym.agents.scripted.{game}"
    shipped = importlib.import_module(module).AGENTS if importlib.util.find_spec(module) else {}
    return {"random": RandomAgent, **shipped, **REGISTERED.get(game, {})}


def default_agent(game: Game) -> str:
    return "scripted" if "scripted" in named_agents(game.name) else "random"


def agent(
    spec: Any, game: Game, side: str | None = None, seed: int = 0, **parameters: Any
) -> Agent:
    """Make an agent to play `side` of `game`.

    `spec` is a built-in name, a path to a bot or a run folder, or `module:Class`, with any
    parameters in brackets. It may also be an object with `act(view)`, a MaskablePPO model, or
    a callable from observation and mask to action. None is the game's default agent.
    """
    if not isinstance(game, Game):
        raise InputError(f"an agent needs a game from xenogym.load, not {quoted(game)}")
    seated = None if side is None else game.seated_side(side)
    spec = default_agent(game) if spec is None else spec
    if isinstance(spec, os.PathLike):
        spec = read_bot(Path(spec))
    if isinstance(spec, str):
        written = parse_spec(spec)
        written.parameters.update(parameters)
        return _from_name(spec.strip(), written, game, seated, checked_seed(seed))
    name = _name_of(spec)
    return _from_object(name, spec, parameters, game, seated, checked_seed(seed))


def anchor(spec: str, game: str, folder: Path | None) -> str:
    """Rewrite an agent that names a file, so that it means the same from any folder."""
    written = parse_spec(spec, folder)
    path = locate(written.name, folder)
    if plain_name(written.name) in named_agents(game) or not exists(path):
        return spec
    return f"{path.resolve()}{written.brackets}"


def _from_name(name: str, spec: Spec, game: Game, side: str | None, seed: int) -> Agent:
    makers = named_agents(game.name)
    player: Any
    parameters = spec.parameters
    if maker := makers.get(plain_name(spec.name)):
        name = plain_name(spec.name) + spec.brackets
        built_in = isinstance(maker, type) and issubclass(maker, Agent)
        player = maker(name, seed) if built_in else maker()
    elif exists(path := locate(spec.name)):
        player = read_bot(path)
    elif CLASS_PATH.fullmatch(spec.name):
        own = {key: value for key, value in parameters.items() if plain_name(key) != "blunder"}
        parameters = {key: value for key, value in parameters.items() if key not in own}
        player = _import_player(spec.name, own)
    elif path.suffix or len(path.parts) > 1:
        raise InputError(f"{path}: there is no such bot file or run folder")
    else:
        raise InputError(
            f"{unknown('agent', spec.name, makers)} Or give a .bot file, a run folder or "
            "module:Class."
        )
    return _from_object(name, player, parameters, game, side, seed)


def _from_object(
    name: str, player: Any, given: Mapping[str, Any], game: Game, side: str | None, seed: int
) -> Agent:
    made: Agent
    if isinstance(player, Bot):
        chosen = _parameters(BotParameters, name, given)
        made = _neural(name, player, game, side, seed, chosen)
        return _blundering(made, chosen)
    if is_model(player):
        for_model = _parameters(ModelParameters, name, given)
        return _blundering(ModelAgent(name, seed, player, game, for_model.greedy), for_model)
    if isinstance(player, type):
        player = player()
    if isinstance(player, Agent):
        _check_fit(name, player.details(), game, side)
        made = player
    elif hasattr(player, "act"):
        made = ObjectAgent(name, seed, player)
    elif callable(player):
        made = FunctionAgent(name, seed, player)
    else:
        raise InputError(f"{quoted(player)} is no agent: it has no act(view) and is not callable")
    return _blundering(made, _parameters(Parameters, name, given))


def _neural(
    name: str, bot: Bot, game: Game, side: str | None, seed: int, chosen: BotParameters
) -> Agent:
    header = bot.header
    _check_fit(bot.source, header.model_dump(include={"game", "side"}), game, side)
    temperature = chosen.temperature or header.architecture.temperature
    return NeuralAgent(name, seed, Network(bot, game), temperature, chosen.greedy)


def _check_fit(name: str, made_for: Mapping[str, Any], game: Game, side: str | None) -> None:
    if "side" in made_for and (
        made_for["game"] != game.name or side not in (None, made_for["side"])
    ):
        raise InputError(
            f"{name}: this bot was made for the {made_for['side']} of {made_for['game']}, "
            f"but was asked to play {f'the {side} of ' if side else ''}{game.name}"
        )


def _blundering(made: Agent, chosen: Parameters) -> Agent:
    return Blundering(made.name, made, chosen.blunder) if chosen.blunder else made


def _parameters(model: type[Model], name: str, given: Mapping[str, Any]) -> Model:
    try:
        return validate(model, given)
    except SettingError as error:
        raise InputError(f"agent {quoted(name)}: {error}") from None


def _import_player(path: str, arguments: dict[str, Any]) -> Any:
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))  # a console script does not look there by itself
    try:
        found = pkgutil.resolve_name(path)
        return found(**arguments) if isinstance(found, type) or arguments else found
    except Exception as error:
        raise InputError(f"agent {quoted(path)}: {type(error).__name__}: {error}") from error


def _name_of(player: Any) -> str:
    if isinstance(player, Agent):
        return player.name
    if isinstance(player, Bot):
        return player.source
    return str(getattr(player, "__name__", type(player).__name__))
