"""What a training config may hold. The docstring under a field is its help."""

from typing import Any, Literal, Self

from pydantic import Field, model_validator

from xenogym.agents.bot_file import Architecture
from xenogym.envs.adapters.common import MAX_ENVS
from xenogym.envs.core.rng import MAX_SEED
from xenogym.envs.core.settings import Settings, mistake
from xenogym.evaluate.matches import MAX_GAMES

MAX_ROLLOUT = 262_144
MAX_STEPS = 10**12


class PPO(Settings):
    """MaskablePPO's settings, under stable-baselines3's own names."""

    n_envs: int = Field(128, ge=1, le=MAX_ENVS)
    """Games played at once."""
    n_steps: int = Field(32, ge=1)
    """Steps in each game between updates."""
    batch_size: int = Field(512, ge=2)
    """Steps in a minibatch."""
    n_epochs: int = Field(2, ge=1, le=1000)
    """Passes over each rollout."""
    learning_rate: float = Field(3e-3, gt=0, le=1)
    """Adam's step size at the start of the stage."""
    lr_schedule: Literal["linear", "constant"] = "linear"
    """`linear` lowers the learning rate to zero over the stage."""
    gamma: float = Field(0.99, gt=0, le=1)
    """The discount per step."""
    gae_lambda: float = Field(0.9, ge=0, le=1)
    """Trades the bias of the advantages against their variance."""
    clip_range: float = Field(0.2, gt=0, le=100)
    """How far one update may change an action's probability."""
    clip_range_vf: float | None = Field(None, gt=0, le=100)
    """The same for the value. Unset, it is not clipped."""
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

    @property
    def rollout(self) -> int:
        return self.n_envs * self.n_steps

    @model_validator(mode="after")
    def _check_rollout(self) -> Self:
        if not 2 <= self.rollout <= MAX_ROLLOUT:
            raise mistake(f"n_envs x n_steps should be from 2 to {MAX_ROLLOUT:,}")
        if self.rollout % self.batch_size == 1:
            cause = "this leaves a last minibatch of one step, which would ruin the weights"
            raise mistake(cause, at=("batch_size",))
        return self


class Stage(Settings):
    kind: Literal["ppo", "clone"] = "ppo"
    """`ppo` learns from rewards, and `clone` by copying a teacher."""
    teacher: str | None = None
    """The agent that a `clone` stage copies. Unset, the game's default."""
    steps: int = Field(500_000, ge=1, le=MAX_STEPS)
    """The learner's decisions, rounded up to a whole rollout."""
    opponents: str | None = None
    """The agent on the other side. Unset, the game's default."""
    ppo: PPO = PPO()
    """See below. A `clone` stage has no use for the clipping and entropy settings."""

    @model_validator(mode="after")
    def _only_clones_have_teachers(self) -> Self:
        if self.teacher is not None and self.kind != "clone":
            raise mistake("only a stage of kind `clone` has a teacher", at=("teacher",))
        return self


class Evaluation(Settings):
    every: int = Field(100_000, ge=1, le=MAX_STEPS)
    """Steps between evaluations, each of which also saves the run."""
    games: int = Field(500, ge=1, le=MAX_GAMES)
    """Games in each."""
    opponent: str | None = None
    """The agent on the other side. Unset, that of the last stage."""


class Config(Settings):
    version: Literal[1] = 1
    """The version of this format."""
    game: str
    """The game's name."""
    scenario: str | None = None
    """Unset, the game's first."""
    options: dict[str, Any] | None = None
    """The game's options."""
    side: str
    """The side to train: `marines`, `aliens`, or the game's own word for one."""
    seats: Literal["one", "all"] | None = None
    """How many of its side's seats the learner holds. Unset, one if roles are secret, else all."""
    teammate: str | None = None
    """The agent in the side's other seats. Unset, the game's default."""
    seed: int = Field(0, ge=0, le=MAX_SEED)
    """Fixes the games and the first weights."""
    device: Literal["auto", "cpu", "cuda"] = "auto"
    """Where the network learns. `auto` takes a GPU if there is one."""
    policy: Architecture = Architecture()
    """See below."""
    evaluation: Evaluation = Evaluation()
    """See below."""
    stages: list[Stage] = Field([Stage()], min_length=1, max_length=100)
    """Run in order, each going on from the weights of the last."""

    @property
    def steps(self) -> int:
        return sum(stage.steps for stage in self.stages)
