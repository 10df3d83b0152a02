"""The kinds of network, and the layers that each of the built-in ones has."""

from typing import Annotated, Any, Self

from pydantic import Field, field_validator, model_validator

from xenogym.agents.spec import CLASS_PATH
from xenogym.envs.errors import plain_name, unknown
from xenogym.envs.files.settings import Settings, validation_error

ACTION_SCORER = "action_scorer"
BOARD = "board"
RECURRENT = "recurrent"
KINDS = [ACTION_SCORER, BOARD, RECURRENT]  # Each has all the layers of those before it.
ALWAYS_READ = ("context", "features")
GATES = 3  # of a GRU


class Architecture(Settings):
    """The network, which is also the `policy` section of a training config."""

    kind: str = ACTION_SCORER
    """`action_scorer`, `board`, `recurrent`, or your own torch module as `module:Class`."""
    net_arch: list[Annotated[int, Field(ge=1, le=1024)]] = Field(
        [64, 64], min_length=1, max_length=8
    )
    """The width of each hidden layer that scores an action."""
    trunk: int = Field(64, ge=1, le=1024)
    """In `board` and `recurrent`, the width of the layers that read the board, and the memory's."""
    options: dict[str, Any] | None = None
    """Keyword arguments for your own module."""
    temperature: float = Field(1.0, gt=0, le=100)
    """Divides the scores when the bot plays. Below 1 it keeps closer to its best move."""

    @field_validator("kind")
    @classmethod
    def _read_kind(cls, given: str) -> str:
        if CLASS_PATH.fullmatch(given.strip()):
            return given.strip()
        if plain_name(given) not in KINDS:
            raise validation_error(f"{unknown('value', given, KINDS)} Or give module:Class.")
        return plain_name(given)

    @model_validator(mode="after")
    def _check_options(self) -> Self:
        if self.options and not self.is_own:
            raise validation_error("only your own module takes options", at=("options",))
        return self

    @property
    def is_own(self) -> bool:
        return self.kind not in KINDS

    @property
    def reads(self) -> str | None:
        """What a built-in kind reads beside the context and the features."""
        return None if self.kind == ACTION_SCORER else BOARD

    def why_not_from(self, start: "Architecture") -> str | None:
        """Why this network cannot begin with the weights of that one, if it cannot."""
        if self.is_own or start.is_own:
            same = ["kind", "options"]
        elif KINDS.index(self.kind) < KINDS.index(start.kind):
            same = ["kind"]
        else:
            same = ["net_arch"] if start.kind == ACTION_SCORER else ["net_arch", "trunk"]
        for key in same:
            if getattr(self, key) != getattr(start, key):
                return f"this bot's {key} is {getattr(start, key)}, not {getattr(self, key)}"
        return None

    def layers(self, inputs: dict[str, int], has_critic: bool) -> dict[str, tuple[int, int]]:
        """The outputs and inputs of each layer. One that reads an input is named after it."""
        widths, trunk = self.net_arch, self.trunk

        def reading(prefix: str, width: int, *names: str) -> dict[str, tuple[int, int]]:
            read = [name for name in names if inputs[name] or name in ALWAYS_READ]
            return {prefix + name: (width, inputs[name]) for name in read}

        # A checkpoint holds the optimiser's memory by each layer's place in this order.
        layers = reading("", widths[0], "context") | {"mix": (widths[0], widths[0])}
        layers |= reading("", widths[0], "features", "patch")
        layers |= {f"hidden.{n}": (widths[n + 1], widths[n]) for n in range(len(widths) - 1)}
        layers |= {"score": (1, widths[-1])}
        if has_critic:
            layers |= reading("critic.", widths[0], "context", "features")
            layers |= {"critic.hidden": (widths[0], widths[0]), "critic.value": (1, widths[0])}
        if self.kind != ACTION_SCORER:
            layers |= reading("trunk.", trunk, "context", "features", "board")
            layers |= {"trunk.hidden": (trunk, trunk), "critic.trunk": (widths[0], trunk)}
            layers |= {"steer": (widths[0], trunk), "gate": (widths[-1], trunk)}
        if self.kind == RECURRENT:
            layers |= reading("last.", trunk, "features", "patch") | {"recall": (trunk, trunk)}
            layers |= dict.fromkeys(["memory.input", "memory.state"], (GATES * trunk, trunk))
        return layers


def input_read_by(layer: str) -> str:
    """A layer that reads no input gives a name that is no input's."""
    return layer.rpartition(".")[2]
