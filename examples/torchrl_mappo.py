"""MAPPO in TorchRL: actors that see one seat each, and a critic that sees every seat.

    python examples/torchrl_mappo.py [GAME] [UPDATES]

The default game is the small one in salvage.py, which a team learns in about a minute.
"""

import sys

import salvage  # noqa: F401  (registers that game)
import torch
from tensordict.nn import TensorDictModule
from torchrl.envs import MarlGroupMapType, PettingZooWrapper
from torchrl.modules import MLP, MaskedCategorical, ProbabilisticActor
from torchrl.objectives import MAPPOLoss

import xenogym

OBSERVATION, MASK = ("agents", "observation", "observation"), ("agents", "action_mask")
LOGITS, ACTION, VALUE = ("agents", "logits"), ("agents", "action"), ("agents", "state_value")
EPOCHS = 8


def make_actor(network: torch.nn.Module) -> ProbabilisticActor:
    """All the seats share one network. A waiting seat has one action, so it learns nothing."""
    return ProbabilisticActor(
        TensorDictModule(network, [OBSERVATION], [LOGITS]),
        in_keys={"logits": LOGITS, "mask": MASK},
        out_keys=[ACTION],
        distribution_class=MaskedCategorical,
        return_log_prob=True,
    )


def make_critic(state_size: int, seats: int) -> TensorDictModule:
    """It reads `state()`, which holds every seat's secrets, and gives a value for each seat."""
    network = MLP(state_size, (seats, 1), num_cells=[64, 64])
    return TensorDictModule(network, ["state"], [VALUE])


def train(game: xenogym.Game, network: torch.nn.Module, updates: int, steps: int) -> None:
    parallel = xenogym.parallel(game, on_illegal="raise")
    one_group = MarlGroupMapType.ALL_IN_ONE_GROUP
    env = PettingZooWrapper(parallel, return_state=True, group_map=one_group, seed=0)
    actor, critic = make_actor(network), make_critic(*parallel.state_space.shape, len(game.seats))
    loss = MAPPOLoss(actor, critic)
    for_each_seat = {key: ("agents", key) for key in ("reward", "done", "terminated")}
    loss.set_keys(action=ACTION, value=VALUE, **for_each_seat)
    loss.make_value_estimator(gamma=0.99, lmbda=0.95)
    optimizer = torch.optim.Adam(loss.parameters(), 1e-3)
    for _ in range(updates):
        with torch.no_grad():
            batch = env.rollout(steps, actor, break_when_any_done=False)
            loss.value_estimator(batch)
        for _ in range(EPOCHS):
            terms = loss(batch)
            optimizer.zero_grad()
            (terms["loss_objective"] + terms["loss_critic"] + terms["loss_entropy"]).backward()
            optimizer.step()


def measure(game: xenogym.Game, network: torch.nn.Module, games: int) -> float:
    """Play without the critic. A function of an observation and a mask is an agent."""

    @torch.no_grad()
    def act(observation, mask):
        logits = network(torch.from_numpy(observation))
        return MaskedCategorical(logits, mask=torch.from_numpy(mask == 1)).sample().item()

    marines = xenogym.evaluate.match(game, act, games=games).marines
    low, high = marines.interval
    print(f"The team wins {marines.win_rate:.1%} ({low:.1%} to {high:.1%}) of {games} games.")
    return marines.win_rate


def main(name: str = "salvage", updates: int = 32, steps: int = 500, games: int = 1000):
    """Returns the win rates before and after training."""
    torch.manual_seed(0)
    game = xenogym.load(name)
    network = MLP(game.layout.size, game.num_actions, num_cells=[64, 64])
    before = measure(game, network, games)
    train(game, network, updates, steps)
    return before, measure(game, network, games)


if __name__ == "__main__":
    main(*sys.argv[1:2], *map(int, sys.argv[2:3]))
