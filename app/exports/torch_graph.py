"""A user's own torch module, or a model of stable-baselines3, traced into an ONNX graph."""

import io
import warnings
from typing import Any

import onnx
import torch
from gymnasium import spaces
from torch import Tensor, nn

from xenogym.agents.own_network import Decisions
from xenogym.envs.core import InputError
from xenogym.exports.bot_graph import OPSET
from xenogym.exports.onnx_header import ACTION_AXIS
from xenogym.exports.reading import FOR_EACH_ACTION, Arrays


class _OwnModule(nn.Module):
    """Calls a user's module with one decision. `names` are those of the inputs, in order."""

    outputs = ("scores", "probabilities", "value")

    def __init__(self, module: nn.Module, names: list[str], temperature: float) -> None:
        super().__init__()
        self.module = module
        self.names = names
        self.temperature = temperature

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        given = dict(zip(self.names, inputs))
        context, features, actions = given["context"], given["features"], given["actions"]
        scores, values = self.module(
            Decisions(
                context=context[None],
                board=given.get("board", context[:0])[None],
                features=features,
                patch=given.get("patch", features[:, :0]),
                actions=actions,
                owners=torch.zeros_like(actions),
            )
        )
        return scores, torch.softmax(scores / self.temperature, 0), values[0]


class _Policy(nn.Module):
    """Scores the legal actions with a policy of stable-baselines3."""

    outputs = ("scores", "probabilities")

    def __init__(self, policy: Any, normaliser: Any) -> None:
        super().__init__()
        self.policy = policy
        self.normaliser = normaliser

    def forward(self, actions: Tensor, observation: Tensor) -> tuple[Tensor, ...]:
        policy, batch = self.policy, self._batch(actions, observation)
        if hasattr(policy, "q_net"):
            scores = policy.q_net(batch)[0][actions]
        else:
            features = policy.pi_features_extractor(batch)
            scores = policy.action_net(policy.mlp_extractor.forward_actor(features))[0][actions]
        return scores, torch.softmax(scores, 0)

    def _batch(self, actions: Tensor, observation: Tensor) -> Tensor | dict[str, Tensor]:
        if not isinstance(self.policy.observation_space, spaces.Dict):
            return self._normalised("", observation)[None]
        mask = torch.zeros(int(self.policy.action_space.n)).index_fill(0, actions, 1)
        parts = {"observation": observation, "action_mask": mask}
        return {key: self._normalised(key, values)[None] for key, values in parts.items()}

    def _normalised(self, key: str, values: Tensor) -> Tensor:
        """As `VecNormalize` does it, which is in doubles."""
        normaliser = self.normaliser
        if normaliser is None or key not in normaliser.statistics:
            return values
        running = normaliser.statistics[key]
        spread = torch.tensor(running.var + normaliser.epsilon).sqrt()
        scaled = (values.double() - torch.tensor(running.mean)) / spread
        return scaled.float().clamp(-normaliser.clip, normaliser.clip)


def own_module_model(network: Any, temperature: float, example: Arrays) -> onnx.ModelProto:
    return _traced(_OwnModule(network.module, list(example), temperature), example)


def policy_model(policy: Any, normaliser: Any, example: Arrays) -> onnx.ModelProto:
    is_actor = hasattr(policy, "mlp_extractor") and not hasattr(policy, "lstm_actor")
    if not is_actor and not hasattr(policy, "q_net"):
        raise InputError(
            f"a {type(policy).__name__} cannot be exported. Of the models of stable-baselines3, "
            "only those of MaskablePPO, PPO, A2C, TRPO and DQN can"
        )
    return _traced(_Policy(policy, normaliser), example, policy.device)


def _traced(module: _OwnModule | _Policy, example: Arrays, device: Any = "cpu") -> onnx.ModelProto:
    varying = {"actions", "scores", "probabilities", *FOR_EACH_ACTION}
    file = io.BytesIO()
    try:
        # The tracer warns of all that it might get wrong, and the check then finds what it did.
        with warnings.catch_warnings(action="ignore"), torch.device(device):
            torch.onnx.export(
                module.eval(),
                tuple(torch.tensor(array) for array in example.values()),
                file,  # type: ignore[arg-type]
                input_names=list(example),
                output_names=list(module.outputs),
                dynamic_axes={name: {0: ACTION_AXIS} for name in varying},
                opset_version=OPSET,
                dynamo=False,
            )
    except Exception as error:
        cause = str(error).strip().partition("\n")[0]
        raise InputError(f"torch cannot write this network as ONNX: {cause}") from error
    return onnx.load_from_string(file.getvalue())
