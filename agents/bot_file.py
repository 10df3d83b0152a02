"""`.bot` files: a network's weights as safetensors, with a JSON header. Nothing is unpickled."""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np
import safetensors
import safetensors.numpy
from numpy.typing import NDArray
from pydantic import Field

from xenogym.envs.core import Game, InputError, Layout
from xenogym.envs.files.settings import SettingError, Settings, validate
from xenogym.envs.files.text import read_bytes, write_atomically

FORMAT = 1
HEADER_KEY = "xenogym"
MAX_BOT_BYTES = 100_000_000

Weights = dict[str, NDArray[np.float32]]
Pieces = list[tuple[str, Annotated[int, Field(ge=1)]]]


class Architecture(Settings):
    """The network, which is also the `policy` section of a training config."""

    kind: Literal["action_scorer"] = "action_scorer"
    """The kind of network."""
    net_arch: list[Annotated[int, Field(ge=1, le=1024)]] = Field(
        [64, 64], min_length=1, max_length=8
    )
    """The width of each hidden layer."""
    temperature: float = Field(1.0, gt=0, le=100)
    """Divides the scores when the bot plays. Below 1 it keeps closer to its best move."""


class Header(Settings):
    format: Literal[1] = 1
    game: str
    rules_version: int
    side: Literal["marines", "aliens"]
    architecture: Architecture
    context: Pieces
    """The name and size of each piece that the network reads, in the order of its inputs."""
    features: Pieces
    steps: int = 0
    config: dict[str, Any] = Field(default_factory=dict)

    def shapes(self) -> dict[str, tuple[int, ...]]:
        """The arrays that the file must hold. Matrices are outputs x inputs."""
        widths = self.architecture.net_arch
        inputs = {
            "context": (widths[0], sum(size for _, size in self.context)),
            "mix": (widths[0], widths[0]),
            "features": (widths[0], sum(size for _, size in self.features)),
            **{f"hidden.{i}": (widths[i + 1], widths[i]) for i in range(len(widths) - 1)},
            "score": (1, widths[-1]),
        }
        shapes: dict[str, tuple[int, ...]] = {}
        for layer, shape in inputs.items():
            shapes |= {f"{layer}.weight": shape, f"{layer}.bias": shape[:1]}
        return shapes


@dataclass(frozen=True)
class Bot:
    header: Header
    weights: Weights = field(repr=False)
    source: str = "the bot"

    def to_bytes(self) -> bytes:
        return safetensors.numpy.save(self.weights, {HEADER_KEY: self.header.model_dump_json()})

    def save(self, path: Path) -> None:
        write_atomically(path, self.to_bytes())

    def digest(self) -> str:
        """Names these weights in results."""
        return hashlib.sha256(safetensors.numpy.save(self.weights)).hexdigest()[:16]


def describe_pieces(layout: Layout) -> Pieces:
    return [(piece.name, piece.size) for piece in layout.pieces]


def input_layouts(game: Game, version: int) -> dict[str, Layout]:
    """What a network reads, by the name of the layer that reads it."""
    return {
        "context": game.context.at_version(version),
        "features": game.features.at_version(version),
    }


def header_for(game: Game, side: str, architecture: Architecture, **details: Any) -> Header:
    values = {"game": game.name, "rules_version": game.rules_version, "side": side}
    layouts = input_layouts(game, game.observation_version)
    pieces = {name: describe_pieces(layout) for name, layout in layouts.items()}
    return validate(Header, {"architecture": architecture, **values, **pieces, **details})


def read_tensors(
    path: Path, kind: str, limit: int = MAX_BOT_BYTES
) -> tuple[dict[str, Any], dict[str, NDArray[Any]]]:
    """The header and the arrays of one of our safetensors files."""
    data = read_bytes(path, limit)
    try:
        arrays = safetensors.numpy.load(data)
        length = int.from_bytes(data[:8], "little")
        header = json.loads(json.loads(data[8 : 8 + length])["__metadata__"][HEADER_KEY])
    except safetensors.SafetensorError as error:
        raise InputError(f"{path}: not a {kind} file, or one that is cut short ({error})") from None
    except (KeyError, TypeError, ValueError, RecursionError):
        raise InputError(f"{path}: this safetensors file is not a xenogym {kind}") from None
    if not isinstance(header, dict):
        raise InputError(f"{path}: the header of this {kind} is broken")
    return header, arrays


def bot_name(which: str, other_side: str | None = None) -> str:
    """A bot's name in a run folder, which holds the other side's too if that also learnt."""
    return f"{which}.bot" if other_side is None else f"{which}_{other_side}.bot"


def best_bot_in(folder: Path, side: str | None) -> Path:
    for path in (folder / bot_name("best", side), folder / bot_name("best")):
        if path.exists():
            return path
    raise InputError(f"{folder}: this folder holds no best.bot, so it is no run folder")


def read_bot(path: Path, side: str | None = None) -> Bot:
    """Read a bot file, or the best bot of a run folder for this side."""
    if path.is_dir():
        path = best_bot_in(path, side)
    values, weights = read_tensors(path, "bot")
    if values.get("format") != FORMAT:
        raise InputError(f"{path}: bot format {values.get('format')!r} needs a newer xenogym")
    try:
        header = validate(Header, values)
    except SettingError as error:
        raise InputError(f"{path}, header: {error}") from None
    for name, shape in header.shapes().items():
        array = weights.get(name)
        if array is None or array.shape != shape or array.dtype != np.float32:
            raise InputError(f"{path}: the array {name!r} should be float32 with shape {shape}")
        if not np.isfinite(array).all():
            raise InputError(f"{path}: the array {name!r} holds numbers that are not finite")
    return Bot(header, weights, str(path))
