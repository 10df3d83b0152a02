"""Turning whatever a user calls an agent into an `Agent`."""

import importlib
import importlib.util
import os
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from xenogym.agents.adaptive import Adaptive, Standing, adapts
from xenogym.agents.architecture import RECURRENT
from xenogym.agents.bot_file import Bot, read_bot
from xenogym.agents.calibration import LEVELS
from xenogym.agents.common.simple import Blundering, RandomAgent
from xenogym.agents.control import without_auto
from xenogym.agents.either_side import EitherSide
from xenogym.agents.levels import FallibleAgent
from xenogym.agents.model_files import is_model_file, read_model
from xenogym.agents.models import as_model, model_agent
from xenogym.agents.networks import network_of
from xenogym.agents.neural import NeuralAgent, RecurrentAgent, not_calibrated
from xenogym.agents.parameters import (
    AdaptiveParameters,
    BotParameters,
    FunctionParameters,
    ModelParameters,
    Parameters,
    SearchParameters,
    read_parameters,
)
from xenogym.agents.pretrained import TRAINED, shipped_bots, shipped_names
from xenogym.agents.search import Limits, Search, critic_of
from xenogym.agents.spec import CLASS_PATH, Spec, parse_spec, write_spec
from xenogym.agents.user_objects import blaming, import_object
from xenogym.agents.wrappers import FunctionAgent, ObjectAgent
from xenogym.envs.core import Agent, Game, InputError
from xenogym.envs.core.engine.sides import other_side
from xenogym.envs.core.game import checked_seed
from xenogym.envs.errors import plain_name, quoted, unknown
from xenogym.envs.files.text import exists, locate

Maker = Callable[..., Any]

SEARCH = "search"
EXPERT = "expert"
ADAPTIVE = "adaptive"
BUILT_ON_OTHERS = (ADAPTIVE, SEARCH, EXPERT)
HELPERS = ("guide", "opponent", "bot")  # their parameters that name agents
STATISTICS = "vec_normalize"  # a model's parameter that names a file
EXPERT_SECONDS = 1.0

# The agents that came with users' own games, by game and then by name
REGISTERED: dict[str, dict[str, Maker]] = {}


def named_agents(game: str, side: str | None = None) -> list[str]:
    """The agents that a game has by name, for this side or for any, weakest first."""
    shipped = shipped_names(game, side)
    built = BUILT_ON_OTHERS if shipped else [SEARCH]
    return list(dict.fromkeys([*_makers(game), *shipped, *built]))


def quick_agents(game: Game, side: str) -> list[str]:
    """The built-in agents that answer at once, and play each game as well as the last."""
    return list(dict.fromkeys([*_makers(game.name), *shipped_names(game.name, side)]))


def ladder(game: Game, side: str) -> list[str]:
    """The agents to measure a game with, weakest first. `trained` stands for its generations."""
    generations = set(shipped_names(game.name)) - {TRAINED}
    return [name for name in quick_agents(game, side) if name not in generations]


def _makers(game: str) -> dict[str, Maker]:
    module = f"xenogym.agents.scripted.{game}"
    shipped = importlib.import_module(module).AGENTS if importlib.util.find_spec(module) else {}
    return {"random": RandomAgent, **shipped, **REGISTERED.get(game, {})}


def default_agent(game: Game) -> str:
    return "scripted" if "scripted" in _makers(game.name) else "random"


def agent(
    spec: Any, game: Game, side: str | None = None, seed: int = 0, **parameters: Any
) -> Agent:
    """Make an agent to play a game.

    Args:
        spec: A built-in name, the path of a bot, a run folder or a `model.zip`, or `module:Class`,
            with any parameters in brackets. It may also be an object with `act(view)`, a model of
            stable-baselines3, or a callable from observation and mask to action. None is the
            game's default agent. A `.zip` is a pickle, so name only one that you trust.
        game: A game from `xenogym.load`.
        side: The side that it is to play, which a bot is checked against. None allows any.
        seed: Fixes the agent's random choices.
        **parameters: The same as those in brackets, such as `blunder`, `greedy` or
            `vec_normalize`.

    Returns:
        An `Agent`, whose `act(view)` gives a legal action.

    Raises:
        InputError: If there is no such agent, or it was made for another game or side.

    Example:
        game = xenogym.load("escape")
        bot = xenogym.agent("scripted(blunder=0.1)", game)
        state = game.new_state(seed=1)
        state.apply(bot.act(state.view(state.seat)))
    """
    if not isinstance(game, Game):
        raise InputError(f"an agent needs a game from xenogym.load, not {quoted(game)}")
    seated = None if side is None else game.seated_side(side)
    spec = default_agent(game) if spec is None else spec
    if isinstance(spec, os.PathLike):
        path = Path(spec)
        player = _read_player(path, seated)
        name = player.source if isinstance(player, Bot) else str(path)
        return _from_object(name, player, parameters, game, seated, checked_seed(seed))
    if isinstance(spec, str):
        written = parse_spec(spec)
        written.parameters.update(parameters)
        return _from_name(spec.strip(), written, game, seated, checked_seed(seed))
    name = _name_of(spec)
    return _from_object(name, spec, parameters, game, seated, checked_seed(seed))


def _read_player(path: Path, side: str | None) -> Any:
    return read_model(path) if is_model_file(path) else read_bot(path, side)


def find_bot(name: str, game: Game, side: str) -> Bot:
    """The weights behind `trained`, one of its generations, a bot file or a run folder."""
    word = plain_name(name)
    is_shipped = word in (TRAINED, *shipped_names(game.name))
    path = shipped_bots(game.name, word).get(side) if is_shipped else locate(name)
    if path is None or not exists(path):
        raise InputError(f"{quoted(name)} is no bot or run folder for the {side} of {game.name}")
    bot = read_bot(path, side)
    _check_fit(bot.source, bot.header.model_dump(include={"game", "side"}), game, side)
    return bot


def anchor(spec: str, game: str, folder: Path | None) -> str:
    """Rewrite an agent that names files, so that it means the same from any folder."""

    def absolute(name: str) -> str:
        path = locate(name, folder)
        built_in = plain_name(name) in named_agents(game)
        if built_in or not exists(path):
            return name
        # A link must not turn what was named as a bot into a pickle, or the other way round.
        is_same_kind = is_model_file(path) == is_model_file(path.resolve())
        return str(path.resolve() if is_same_kind else path.absolute())

    return rename_files(spec, absolute, folder)


def rename_files(spec: str, rename: Callable[[str], str], folder: Path | None = None) -> str:
    """Pass the agent's name, and those of the agents and files it is given, through `rename`."""
    written = parse_spec(spec, folder)
    if (word := plain_name(written.name)) not in BUILT_ON_OTHERS:
        name = rename(written.name)
        files = {
            key: rename(value)
            for key, value in written.parameters.items()
            if plain_name(key) == STATISTICS and isinstance(value, str)
        }
        return write_spec(name, written.parameters | files) if files else name + written.brackets
    parameters = {
        key: rename_files(str(value), rename, folder) if plain_name(key) in HELPERS else value
        for key, value in written.parameters.items()
        if value is not None
    }
    changed = parameters != written.parameters
    return write_spec(word, parameters) if changed else spec.strip()


def _from_name(name: str, spec: Spec, game: Game, side: str | None, seed: int) -> Agent:
    makers, word = _makers(game.name), plain_name(spec.name)
    if word in named_agents(game.name) and word not in makers:
        return _for_each_side(word, spec, game, side, seed)
    player: Any
    parameters = spec.parameters
    if maker := makers.get(word):
        name = word + spec.brackets
        built_in = isinstance(maker, type) and issubclass(maker, Agent)
        player = maker(name, seed) if built_in else maker()
    elif exists(path := locate(spec.name)):
        player = _read_player(path, side)
    elif CLASS_PATH.fullmatch(spec.name):
        own = {key: value for key, value in parameters.items() if plain_name(key) != "blunder"}
        parameters = {key: value for key, value in parameters.items() if key not in own}
        player = _import_player(spec.name, own)
    elif path.suffix or len(path.parts) > 1:
        raise InputError(f"{path}: there is no such bot file or run folder")
    else:
        raise InputError(
            f"{unknown('agent', spec.name, named_agents(game.name))} Or give a .bot file, a run "
            "folder, a model's .zip or module:Class."
        )
    return _from_object(name, player, parameters, game, side, seed)


def _for_each_side(word: str, spec: Spec, game: Game, side: str | None, seed: int) -> Agent:
    """Shipped bots and searches are made for a side, so with none given they are made for each."""
    name = word + spec.brackets
    builders = {SEARCH: _search, EXPERT: _expert, ADAPTIVE: _adaptive}
    make = builders.get(word, partial(_trained, word))
    agents, errors = {}, []
    sides = game.sides if side is None else [side]
    for seated in sides:
        try:
            agents[seated] = make(name, spec.parameters, game, seated, seed)
        except InputError as error:
            errors.append(error)
    if not agents:
        raise errors[0]
    return (
        next(iter(agents.values()))
        if len(agents) + len(errors) == 1
        else EitherSide(name, seed, agents)
    )


def _trained(
    word: str, name: str, given: Mapping[str, Any], game: Game, side: str, seed: int
) -> Agent:
    return _from_object(name, find_bot(word, game, side), given, game, side, seed)


def _search(name: str, given: Mapping[str, Any], game: Game, side: str, seed: int) -> Agent:
    chosen = read_parameters(SearchParameters, name, given)
    guide = agent(chosen.guide, game, side, seed)
    if chosen.depth is not None and not game.has_potential and not critic_of(guide):
        raise InputError(f"agent {quoted(name)}: {game.name} has no potential, which depth needs")
    rival = other_side(side) if other_side(side) in game.sides else side
    others = agent(without_auto(game, chosen.opponent), game, rival, seed)
    if any("guide" in helper.details() for helper in (guide, others)):
        raise InputError(f"agent {quoted(name)}: a search inside a search would take too long")
    if adapts(guide) or adapts(others):
        raise InputError(f"agent {quoted(name)}: {ADAPTIVE} would learn from imagined games")
    is_only_timed = chosen.seconds is not None and "budget" not in chosen.model_fields_set
    limits = Limits(None if is_only_timed else chosen.budget, chosen.seconds, chosen.depth)
    return _blundering(Search(name, seed, guide, others, limits), chosen)


def _expert(name: str, given: Mapping[str, Any], game: Game, side: str, seed: int) -> Agent:
    chosen = read_parameters(SearchParameters, name, given).model_dump(
        exclude_unset=True, exclude_none=True
    )
    defaults: dict[str, Any] = {"guide": TRAINED, "opponent": TRAINED}
    defaults |= {} if "budget" in chosen else {"seconds": EXPERT_SECONDS}
    return _search(name, defaults | chosen, game, side, seed)


def _adaptive(name: str, given: Mapping[str, Any], game: Game, side: str, seed: int) -> Agent:
    chosen = read_parameters(AdaptiveParameters, name, given)
    bot = find_bot(chosen.bot, game, side)
    levels = [
        _neural(name, bot, game, side, seed, BotParameters(level=level))
        for level in range(1, LEVELS + 1)
    ]
    standing = Standing(chosen.level, LEVELS, chosen.target)
    return _blundering(Adaptive(name, seed, levels, standing), chosen)


def _from_object(
    name: str, player: Any, given: Mapping[str, Any], game: Game, side: str | None, seed: int
) -> Agent:
    made: Agent
    if isinstance(player, Bot):
        chosen = read_parameters(BotParameters, name, given)
        made = _neural(name, player, game, side, seed, chosen)
        return _blundering(made, chosen)
    if (model := as_model(player)) is not None:
        for_model = read_parameters(ModelParameters, name, given)
        return _blundering(model_agent(name, seed, model, game, for_model), for_model)
    if isinstance(player, type):
        player = player()
    if isinstance(player, Agent):
        _check_fit(name, player.details(), game, side)
        made = player
    elif hasattr(player, "act"):
        made = ObjectAgent(name, seed, player)
    elif callable(player):
        for_function = read_parameters(FunctionParameters, name, given)
        version = game.checked_version(for_function.version)
        return _blundering(FunctionAgent(name, seed, player, version), for_function)
    else:
        raise InputError(f"{quoted(player)} is no agent: it has no act(view) and is not callable")
    return _blundering(made, read_parameters(Parameters, name, given))


def _neural(
    name: str, bot: Bot, game: Game, side: str | None, seed: int, chosen: BotParameters
) -> Agent:
    header = bot.header
    _check_fit(bot.source, header.model_dump(include={"game", "side"}), game, side)
    if chosen.level is not None:
        if header.calibration is None:
            raise not_calibrated(name)
        if lapse := header.calibration.lapses[chosen.level - 1]:
            return FallibleAgent(name, seed, bot, game, lapse)
    temperature = chosen.temperature or header.architecture.temperature
    kind = RecurrentAgent if header.architecture.kind == RECURRENT else NeuralAgent
    return kind(name, seed, network_of(bot, game), temperature, chosen.greedy)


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


def _import_player(path: str, arguments: dict[str, Any]) -> Any:
    with blaming("agent", path):
        found = import_object(path)
        return found(**arguments) if isinstance(found, type) or arguments else found


def _name_of(player: Any) -> str:
    if isinstance(player, Agent):
        return player.name
    if isinstance(player, Bot):
        return player.source
    return str(getattr(player, "__name__", type(player).__name__))
