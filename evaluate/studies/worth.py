"""Restricted play (Jaffe et al., 2012): a thing is worth the wins that are lost without it."""

from xenogym.agents.catalogue import agent
from xenogym.agents.neural import NeuralAgent
from xenogym.agents.pretrained import TRAINED, shipped_bots
from xenogym.agents.restricted import Restricted
from xenogym.envs.core import Agent, Game
from xenogym.evaluate.findings import Worth
from xenogym.evaluate.results import MatchResult, difference
from xenogym.evaluate.statistics import holm
from xenogym.evaluate.studies.match_runner import Cell, MatchRunner, Played
from xenogym.evaluate.usage import Usage, kinds_of


def measure_worth(runner: MatchRunner, cell: Cell, side: str, free: MatchResult) -> list[Worth]:
    """For each kind that the side ever chose in `free`, which is the cell's own match."""
    usage, setup = free.usage.get(side, Usage()), cell.setup
    kinds = [kind for kind in usage.offered if usage.chosen(kind)]
    player = setup.agents[side]
    judge = _judge(player, setup.game, side)
    restricted = [{side: Restricted(player, kind, kinds_of, judge)} for kind in kinds]
    cells = [cell._replace(setup=setup._replace(agents=setup.agents | one)) for one in restricted]
    losses = {
        kind: difference(free, outcome.match, side)
        for kind, outcome in zip(kinds, runner.play(cells, "Playing without each kind"))
        if isinstance(outcome, Played)
    }
    real = holm([loss.p_value for loss in losses.values()])
    found = [Worth(kind, loss, is_real) for (kind, loss), is_real in zip(losses.items(), real)]
    return sorted(found, key=lambda worth: -worth.loss.value)


def _judge(player: Agent, game: Game, side: str) -> Agent | None:
    """A script has no second choice, and a random one would make everything look precious."""
    if isinstance(player, NeuralAgent) and player.batch_group() is not None:
        return player
    return agent(TRAINED, game, side) if side in shipped_bots(game.name) else None
