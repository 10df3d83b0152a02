"""`.bot` files: a network's weights as safetensors, with a JSON header. Nothing is unpickled."""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import numpy as np
import safetensors
import safetensors.numpy
from numpy.typing import NDArray
from pydantic import Field, model_validator

from xenogym.agents.architecture import ACTION_SCORER, Architecture
from xenogym.agents.calibration import Calibration
from xenogym.envs.adapters.stepping.decisions import Inputs
from xenogym.envs.core import Game, InputError, Layout
from xenogym.envs.files.settings import SettingError, Settings, validate, validation_error
from xenogym.envs.files.text import read_bytes, write_atomically

FORMATS = (1, 2)
INPUTS = ("context", "features", "board", "patch")
HEADER_KEY = "xenogym"
MAX_BOT_BYTES = 100_000_000
ZIP_SIGNATURE = b"PK\x03\x04"

Weights = dict[str, NDArray[np.float32]]
Pieces = list[tuple[str, Annotated[int, Field(ge=1)]]]


class Header(Settings):
    format: Literal[1, 2] = 2
    game: str
    rules_version: int
    side: Literal["marines", "aliens"]
    architecture: Architecture
    context: Pieces
    """The name and size of each piece that the network reads, in the order of its inputs."""
    features: Pieces
    board: Pieces = Field(default_factory=list)
    patch: Pieces = Field(default_factory=list)
    shaping: float = 0.0
    """The multiple of `state.potential` that the critic leaves out of its values."""
    calibration: Calibration | None = None
    steps: int = 0
    config: dict[str, Any] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _check_inputs_fit_the_kind(self) -> Self:
        if self.architecture.kind == ACTION_SCORER and (self.board or self.patch):
            raise validation_error("an action scorer reads no board", at=("board",))
        if self.architecture.kind != ACTION_SCORER and not self.has_critic:
            raise validation_error("format 1 holds only an action scorer", at=("format",))
        return self

    @property
    def has_critic(self) -> bool:
        return self.format >= 2

    def layers(self) -> dict[str, tuple[int, int]]:
        """The outputs and inputs of each layer of a built-in kind."""
        if self.architecture.is_own:
            return {}
        sizes = {name: sum(size for _, size in getattr(self, name)) for name in INPUTS}
        return self.architecture.layers(sizes, self.has_critic)

    def shapes(self) -> dict[str, tuple[int, ...]]:
        """The arrays that the file must hold."""
        shapes: dict[str, tuple[int, ...]] = {}
        for layer, shape in self.layers().items():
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


def header_for(game: Game, side: str, inputs: Inputs, **details: Any) -> Header:
    values = {"game": game.name, "rules_version": game.rules_version, "side": side}
    pieces = {name: describe_pieces(getattr(inputs, name)) for name in INPUTS}
    return validate(Header, values | pieces | details)


def read_tensors(
    path: Path, kind: str, limit: int = MAX_BOT_BYTES
) -> tuple[dict[str, Any], dict[str, NDArray[Any]]]:
    """The header and the arrays of one of our safetensors files."""
    data = read_bytes(path, limit)
    if data.startswith(ZIP_SIGNATURE):
        raise InputError(
            f"{path}: this is a zip archive, and not a {kind} file. A model of stable-baselines3 "
            "can only play, and only if its name ends in .zip"
        )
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
    if values.get("format") not in FORMATS:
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
