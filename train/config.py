"""What a training config may hold. The docstring under a field is its help."""

import itertools
import math
from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, field_validator, model_validator

from xenogym.agents.architecture import Architecture
from xenogym.agents.spec import CLASS_PATH
from xenogym.envs.adapters.common import MAX_ENVS, MAX_WORKERS
from xenogym.envs.core.engine.rng import MAX_SEED
from xenogym.envs.errors import plain_name, quoted
from xenogym.envs.files.lists import split_list
from xenogym.envs.files.settings import Settings, validation_error
from xenogym.evaluate.matches import MAX_GAMES

MAX_ROLLOUT = 262_144
MAX_STEPS = 10**12
MAX_OPPONENTS = 32
MAX_VARIANTS = 64
MAX_WEIGHT = 1_000_000


def _as_hook(given: str) -> str:
    if not CLASS_PATH.fullmatch(given.strip()):
        raise validation_error(f"should be written as module:function (got {quoted(given)})")
    return given.strip()


Hook = Annotated[str, AfterValidator(_as_hook)]

Seats = Literal["one", "all", "each"]


class PPO(Settings):
    """PPO's settings. Those that stable-baselines3 has go by its names."""

    n_envs: int = Field(128, ge=1, le=MAX_ENVS)
    """Games played at once."""
    n_steps: int = Field(32, ge=1)
    """Steps in each game between updates."""
    batch_size: int = Field(512, ge=2)
    """Steps in a minibatch."""
    n_epochs: int = Field(2, ge=1, le=1000)
    """Passes over each rollout."""
    learning_rate: float = Field(3e-3, gt=0, le=1)
    """The step size at the start of the stage."""
    lr_schedule: Literal["linear", "constant"] = "linear"
    """`linear` lowers the learning rate to zero over the stage."""
    gamma: float = Field(0.99, gt=0, le=1)
    """The discount per step."""
    gae_lambda: float = Field(0.9, ge=0, le=1)
    """Trades the bias of the advantages against their variance."""
    clip_range: float = Field(0.2, gt=0, le=100)
    """How far one update may change an action's probability."""
    clip_range_vf: float | None = Field(None, gt=0, le=100)
    """How far one update may change a value estimate. Unset, it is not clipped."""
    normalize_advantage: bool = True
    """Rescale the advantages of each minibatch."""
    ent_coef: float = Field(0.01, ge=0, le=100)
    """The weight of the entropy bonus."""
    vf_coef: float = Field(0.5, ge=0, le=100)
    """The weight of the value loss."""
    max_grad_norm: float = Field(0.5, gt=0, le=1e6)
    """Gradients are clipped to this norm."""
    target_kl: float | None = Field(None, gt=0)
    """Cut an update short past this divergence."""
    focus: float = Field(1.0, gt=0, le=1)
    """The share of decisions that the actor learns from, drawn by how much each would teach."""
    ent_coef_end: float | None = Field(None, ge=0, le=100)
    """What `ent_coef` moves to in a line over the stage. Unset, it stays."""
    kl_coef: float = Field(0.0, ge=0, le=100)
    """The weight of a penalty on the divergence from the policy that played the rollout."""
    critic_warm_up: int = Field(0, ge=0, le=MAX_STEPS)
    """The rollouts at the start of the stage in which only the critic learns."""

    @property
    def rollout(self) -> int:
        return self.n_envs * self.n_steps

    @model_validator(mode="after")
    def _check_rollout(self) -> Self:
        if not 2 <= self.rollout <= MAX_ROLLOUT:
            raise validation_error(f"n_envs x n_steps should be from 2 to {MAX_ROLLOUT:,}")
        return self


class Variant(Settings):
    """One entry of a stage's `mix`."""

    weight: float = Field(1.0, gt=0, le=MAX_WEIGHT)
    """This entry is drawn for a game in proportion to its weight."""
    scenario: str | None = None
    """The scenario to play. Unset, the config's."""
    options: dict[str, Any] | None = None
    """Options that replace those of the config."""
    vary: dict[str, Annotated[list[Any], Field(min_length=1)]] | None = None
    """A list of values for each of some options. Their combinations share the weight."""

    @property
    def count(self) -> int:
        return math.prod(len(values) for values in (self.vary or {}).values())

    def combinations(self) -> list[dict[str, Any]]:
        vary = self.vary or {}
        chosen = (dict(zip(vary, values)) for values in itertools.product(*vary.values()))
        return [(self.options or {}) | combination for combination in chosen]


class Pool(Settings):
    """The opponents of each side in a `self_play` stage."""

    turn_steps: int = Field(100_000, ge=1, le=MAX_STEPS)
    """After each this many steps, one side in turn adds a snapshot of itself to the pool."""
    latest: float = Field(0.6, ge=0, le=1)
    """The share of games in which both sides play as they now are, and both learn."""
    size: int = Field(8, ge=0, le=32)
    """The older snapshots kept of each side. The one that wins least is dropped first."""


class Rehearsal(Settings):
    """Variants in which a `ppo` stage goes on copying the teacher."""

    share: float = Field(0.15, gt=0, lt=1)
    """The share of the stage's rollouts in which the teacher is copied."""
    mix: list[Variant] = Field(min_length=1)
    """The variants to copy the teacher in, written like a stage's `mix`."""


class Stage(Settings):
    kind: Literal["ppo", "clone", "self_play"] = "ppo"
    """`ppo` learns from rewards, `clone` is behaviour cloning, `self_play` trains both sides."""
    learner: str | None = None
    """The side that learns, or in `self_play` is first in turn. Unset, the config's `side`."""
    teacher: str | None = None
    """The agent that a `clone` stage or a `rehearsal` copies. Unset, the game's default."""
    smoothing: float = Field(0.0, ge=0, lt=1)
    """The share of each copied move that is spread over the others, so that PPO will try them."""
    steps: int = Field(500_000, ge=1, le=MAX_STEPS)
    """The learner's decisions, rounded up to a whole rollout."""
    opponents: Any = None
    """The agent on the other side, a list of them, or each with a weight. Unset, the default."""
    mix: list[Variant] | None = Field(None, min_length=1)
    """The scenarios and options to play. Unset, the config's."""
    seats: Seats | None = None
    """The seats of its side that the learner holds in this stage. Unset, the config's."""
    shaping: float = Field(0.0, ge=0, le=100)
    """Adds this multiple of each change in the potential to the reward."""
    potential: Hook | None = None
    """Your own potential, as `module:function`, which takes a view. Unset, `state.potential`."""
    bonus: Hook | None = None
    """Your own addition to each reward, as `module:function`, which takes a view and an action."""
    rehearsal: Rehearsal | None = None
    """In a `ppo` stage, variants in which to go on copying the teacher. See below."""
    pool: Pool | None = None
    """In a `self_play` stage, how opponents are kept and drawn. See below."""
    ppo: PPO = PPO()
    """PPO's settings. A `clone` stage uses them too, except for clipping and entropy."""

    @property
    def weighted_opponents(self) -> dict[str | None, float]:
        return self.opponents if isinstance(self.opponents, dict) else {self.opponents: 1.0}

    @property
    def game_shaping(self) -> float:
        """The multiple of the game's own potential that this stage's critic leaves out."""
        return 0.0 if self.potential else self.shaping

    def rehearsing(self) -> "Stage":
        """The `clone` stage that this one's rehearsal amounts to."""
        mix = self.rehearsal and self.rehearsal.mix
        return self.model_copy(update={"kind": "clone", "mix": mix, "rehearsal": None})

    @field_validator("opponents")
    @classmethod
    def _read_opponents(cls, given: Any) -> str | dict[str, float] | None:
        if given is None or isinstance(given, str):
            return given
        if isinstance(given, list) and all(isinstance(name, str) for name in given):
            given = Counter(given)
        if not isinstance(given, Mapping) or not 1 <= len(given) <= MAX_OPPONENTS:
            cause = f"should be an agent, or from 1 to {MAX_OPPONENTS} in a list or with weights"
            raise validation_error(f"{cause} (got {quoted(given)})")
        return {str(name): _weight(str(name), weight) for name, weight in given.items()}

    @model_validator(mode="after")
    def _check_keys_fit_the_kind(self) -> Self:
        if self.teacher is not None and self.kind != "clone" and self.rehearsal is None:
            raise validation_error("only a stage of kind `clone` has a teacher", at=("teacher",))
        if self.smoothing and self.kind != "clone" and self.rehearsal is None:
            raise validation_error("only a stage that copies has smoothing", at=("smoothing",))
        if self.rehearsal is not None and self.kind != "ppo":
            raise validation_error("only a stage of kind `ppo` has a rehearsal", at=("rehearsal",))
        if self.pool is not None and self.kind != "self_play":
            raise validation_error("only a stage of kind `self_play` has a pool", at=("pool",))
        rehearsed = self.rehearsal.mix if self.rehearsal else []
        if sum(variant.count for variant in [*(self.mix or []), *rehearsed]) > MAX_VARIANTS:
            raise validation_error(f"over the limit of {MAX_VARIANTS} combinations", at=("mix",))
        return self


def _weight(name: str, given: Any) -> float:
    try:
        weight = math.nan if isinstance(given, bool) else float(given)
    except (TypeError, ValueError, OverflowError):
        weight = math.nan
    if not 0 < weight <= MAX_WEIGHT:
        cause = f"a weight is a number above 0 and at most {MAX_WEIGHT:,} (got {quoted(given)})"
        raise validation_error(cause, at=(plain_name(name),))
    return weight


class Evaluation(Settings):
    every: int = Field(100_000, ge=1, le=MAX_STEPS)
    """Steps between evaluations, each of which also saves the run."""
    games: int = Field(500, ge=1, le=MAX_GAMES)
    """Games in each evaluation."""
    opponent: str | None = None
    """Who plays the other side. Unset, the opponent that the learner's last stage meets most."""
    keep: bool = False
    """Keep the bots of every evaluation, in the folder `snapshots`."""


class Config(Settings):
    """What to train, and how. Its fields are the keys of a config file.

    `load_config` makes one, and checks the game, the agents and the files that it names.

    Example:
        config = xenogym.train.load_config({"game": "escape", "side": "aliens"})
        print(config.steps, config.stages[0].ppo.learning_rate)
    """

    version: Literal[1, 2] = 1
    """The version of this format. They differ only in their defaults, and 2 has the better."""
    game: str
    """The game's name."""
    scenario: str | None = None
    """The scenario to play. Unset, the game's first."""
    options: dict[str, Any] | None = None
    """The game's options."""
    side: str
    """The side to train: `marines`, `aliens`, or the game's own word for one."""
    seats: Seats | None = None
    """The seats of its side that the learner holds. Unset, one if roles are secret, else all."""
    teammate: str | None = None
    """The agent in the side's other seats. Unset, the game's default."""
    seed: int = Field(0, ge=0, le=MAX_SEED)
    """Fixes the games and the first weights."""
    device: Literal["auto", "cpu", "cuda"] = "auto"
    """Where the network learns. `auto` takes a GPU if there is one."""
    workers: int | Literal["auto"] = 1
    """The processes that play the games. `auto` is one a core, with 32 games or more for each."""
    callbacks: list[Hook] | None = None
    """Your own functions, each as `module:function`, which get the progress after every update."""
    start_from: str | None = None
    """A bot to go on training: `trained`, a `.bot` file or a run folder. Unset, new weights."""
    policy: Architecture = Architecture()
    """The network. See below."""
    optimizer: Literal["adam", "muon"] = "adam"
    """`muon` uses Muon for the matrices and Adam for the rest, and learns more from each game."""
    evaluation: Evaluation = Evaluation()
    """How the best bot is chosen. See below."""
    stages: list[Stage] = Field([Stage()], min_length=1, max_length=100)
    """The stages, which run in order. Each starts from the weights of the one before."""

    @field_validator("workers", mode="before")
    @classmethod
    def _check_workers(cls, given: Any) -> Any:
        if given != "auto" and given not in range(1, MAX_WORKERS + 1):
            raise validation_error(f"should be auto, or 1 to {MAX_WORKERS} (got {quoted(given)})")
        return given

    @field_validator("callbacks", mode="before")
    @classmethod
    def _read_callbacks(cls, given: Any) -> Any:
        return split_list(given) if isinstance(given, str) else given

    @property
    def steps(self) -> int:
        """The steps of all the stages together."""
        return sum(stage.steps for stage in self.stages)
