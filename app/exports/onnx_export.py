"""Writing a bot or a model as an ONNX file."""

import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import Field

from xenogym.agents import catalogue
from xenogym.agents.bot_file import HEADER_KEY, INPUTS, describe_pieces
from xenogym.agents.control import load_for
from xenogym.agents.networks import BuiltInNetwork
from xenogym.agents.neural import NeuralAgent, RecurrentAgent
from xenogym.envs.adapters.observations import DICT, Form
from xenogym.envs.build import VERSION
from xenogym.envs.core import Agent, Game, InputError
from xenogym.envs.core.engine.observer import FLAT, RAW
from xenogym.envs.files.settings import Settings, validate
from xenogym.envs.files.text import exists, locate
from xenogym.evaluate.out_folder import check_writable, write_file
from xenogym.exports.extras import require
from xenogym.exports.onnx_agent import OnnxAgent
from xenogym.exports.onnx_check import compare
from xenogym.exports.onnx_header import ABOUT, MEANINGS, OnnxHeader
from xenogym.exports.reading import Arrays, InputReader, Observation

if TYPE_CHECKING:
    import onnx

CHECKED_GAMES = 10
MAX_CHECKED_GAMES = 100_000


class _Size(Settings):
    games: int = Field(ge=1, le=MAX_CHECKED_GAMES)


@dataclass(frozen=True)
class OnnxExport:
    """What `export_onnx` wrote, and how it was checked.

    Example:
        written = xenogym.exports.export_onnx("escape", "aliens", "trained", "aliens.onnx")
        print(written.inputs, written.moves)
    """

    path: str
    inputs: dict[str, list[int | str]]
    outputs: dict[str, list[int | str]]
    """The shape of each, in which "actions" stands for the number of actions."""
    games: int
    moves: int
    """How many of the agent's moves were compared with those of onnxruntime."""
    ties: int
    """How many of them differed, each in a tie that rounding broke."""


def export_onnx(
    game: Game | str,
    side: str,
    agent: Any,
    path: Path | str,
    *,
    games: int = CHECKED_GAMES,
    **options: Any,
) -> OnnxExport:
    """Write a network as an ONNX file, once onnxruntime has matched it move for move.

    Args:
        game: A game's name, or a loaded game.
        side: The side that the agent plays.
        agent: A shipped bot, a bot file, a run folder or a model of stable-baselines3, given as
            to `xenogym.agent`. Its `temperature` and `greedy` go into the file.
        path: The file to write, which must not exist.
        games: How many games the check plays.
        **options: With a name, `scenario` and the game's own options.

    Returns:
        An `OnnxExport`, with the file's inputs and outputs and the number of moves checked.

    Raises:
        InputError: If the agent is no network, the file exists, or the check fails.

    Example:
        xenogym.exports.export_onnx("escape", "aliens", "trained", "aliens.onnx")
    """
    require("onnx", "onnx", "onnxruntime")
    target, size = locate(path), validate(_Size, {"games": games})
    check_writable(target.parent)
    if exists(target):
        raise InputError(f"{target}: this exists, and an export never overwrites anything")
    loaded = load_for(game, side=side, **options)
    seated = loaded.seated_side(side)
    player = catalogue.agent(agent, loaded, seated)
    model = _labelled(*_convert(player, loaded, seated))
    with tempfile.TemporaryDirectory() as folder:
        write_file(draft := Path(folder, "draft.onnx"), model.SerializeToString())
        moves, ties = compare(loaded, seated, player, OnnxAgent(draft, player.seed), size.games)
    write_file(target, model.SerializeToString())
    inputs, outputs = _shapes(model.graph.input), _shapes(model.graph.output)
    return OnnxExport(str(target), inputs, outputs, size.games, moves, ties)


def _convert(player: Agent, game: Game, side: str) -> tuple["onnx.ModelProto", OnnxHeader]:
    details = player.details()
    if "blunder" in details or "lapse" in details:
        raise InputError(
            f"agent {player.name}: blunders and levels are no part of a network, so export it "
            "without them"
        )
    if isinstance(player, NeuralAgent):
        return _convert_bot(player, game, side)
    if "model" in details:
        return _convert_model(player, game, side)
    raise InputError(
        f"agent {player.name} is no network. Export a shipped bot such as trained, a bot file, a "
        "run folder or a model of stable-baselines3"
    )


def _convert_bot(
    player: NeuralAgent, game: Game, side: str
) -> tuple["onnx.ModelProto", OnnxHeader]:
    network, inputs = player.network, player.network.inputs
    values: dict[str, Any] = {name: describe_pieces(getattr(inputs, name)) for name in INPUTS}
    if inputs.reads:
        values["reads"] = inputs.reads
    if isinstance(player, RecurrentAgent):
        values["memory"] = player.network.state_size + inputs.features.size + inputs.patch.size
    header = OnnxHeader(
        game=game.name,
        rules_version=network.rules_version,
        side=side,
        agent=_identity(player, "bot"),
        temperature=player.temperature,
        greedy=player.greedy,
        shaping=network.shaping,
        **values,
    )
    if isinstance(network, BuiltInNetwork):
        from xenogym.exports.bot_graph import bot_model

        return bot_model(network, header), header
    from xenogym.exports.torch_graph import own_module_model

    return own_module_model(network, header.temperature, _example(header, game)), header


def _convert_model(player: Any, game: Game, side: str) -> tuple["onnx.ModelProto", OnnxHeader]:
    from xenogym.exports.torch_graph import policy_model

    header = OnnxHeader(
        game=game.name,
        rules_version=game.rules_version,
        side=side,
        agent=_identity(player, "model"),
        greedy=player.greedy,
        observation=_observation_read_by(player, game),
    )
    normaliser = player.normaliser
    return policy_model(player.policy, normaliser, _example(header, game)), header


def _observation_read_by(player: Any, game: Game) -> Observation:
    for name in (FLAT, RAW, DICT):
        for version in range(game.observation_version + 1):
            form = Form(game, name, version)
            if form.kind and form.space() == player.policy.observation_space:
                return Observation(kind=form.kind.name, version=version, size=form.kind.layout.size)
    raise InputError(
        f"agent {player.name}: only a model that reads flat, raw or dict can be exported"
    )


def _identity(player: Agent, kind: str) -> dict[str, Any]:
    """The file may be shared, so it does not name the folders that the agent came from."""
    return {"name": Path(player.name).name, kind: player.details()[kind]}


def _example(header: OnnxHeader, game: Game) -> Arrays:
    """A decision to trace. It has several actions, so that no size of 1 is taken as fixed."""
    state, reader = game.new_state(0), InputReader(header.model_dump(), game)
    while len((inputs := reader.read(state.view(state.to_move)))["actions"]) < 2:
        state.apply(inputs["actions"][0])
    return inputs


def _labelled(model: "onnx.ModelProto", header: OnnxHeader) -> "onnx.ModelProto":
    import onnx

    model.producer_name, model.producer_version, model.doc_string = "xenogym", VERSION, ABOUT
    onnx.helper.set_model_props(model, {HEADER_KEY: header.model_dump_json()})
    for value in [*model.graph.input, *model.graph.output]:
        value.doc_string = MEANINGS[value.name]
    return model


def _shapes(values: Any) -> dict[str, list[int | str]]:
    return {
        value.name: [axis.dim_param or axis.dim_value for axis in value.type.tensor_type.shape.dim]
        for value in values
    }
