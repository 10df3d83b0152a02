"""What the shipped bot makes of a recorded game: a seat's chances, and its costliest moves."""

import statistics
from collections.abc import Iterator
from typing import NamedTuple

from xenogym.agents.catalogue import agent, default_agent, ladder
from xenogym.agents.neural import NeuralAgent
from xenogym.agents.pretrained import TRAINED
from xenogym.agents.race import is_surely_above
from xenogym.agents.search import Limits, Search
from xenogym.envs.core import Game, State
from xenogym.envs.core.engine.sides import other_side
from xenogym.evaluate.replays.playback import Playback
from xenogym.evaluate.replays.recording import make

MOST_CHANCES = 200
MOST_SUSPECTS = 24  # Only the moves that the bot likes least are played out.
WORLDS = 24
LEAST_LOSS = 0.04  # in the chance of winning, and surely so


class Chance(NamedTuple):
    position: int
    chance: float


class Mistake(NamedTuple):
    position: int
    """The one in which it was made."""
    played: int
    better: int
    loss: float


class Review(NamedTuple):
    chances: list[Chance]
    mistakes: list[Mistake]


def review(playback: Playback, seat: int) -> Review:
    """The bot knows only what the seat knew, so no move is blamed for bad luck.

    Unless roles are secret, it looks at the moves of the seat's whole side. It is empty if no
    calibrated bot is shipped for that side.
    """
    game, side = playback.game, playback.state(0).starting_side(seat)
    bot = agent(TRAINED, game, side, greedy=True) if TRAINED in ladder(game, side) else None
    if not isinstance(bot, NeuralAgent) or bot.network.calibration is None:
        return Review([], [])
    decisions = list(_decisions(playback, seat))
    chances = [
        Chance(position, bot.win_chance(state.view(state.to_move)))
        for position, state, _ in decisions[:: 1 + len(decisions) // MOST_CHANCES]
    ]
    search = _search(game, side, bot)
    suspects = sorted(decisions, key=lambda one: -_dislike(bot, *one[1:]))[:MOST_SUSPECTS]
    found = [_mistake(search, bot, *suspect) for suspect in suspects]
    return Review(chances, sorted(filter(None, found)))


def _decisions(playback: Playback, seat: int) -> Iterator[tuple[int, State, int]]:
    state = playback.state(0)
    side, is_alone = state.starting_side(seat), playback.game.secret_roles
    for position, move in enumerate(playback.replay.moves[: playback.length]):
        is_ours = move.seat == seat if is_alone else state.starting_side(move.seat) == side
        if is_ours and move.action is not None and len(state.legal_actions()) > 1:
            yield position, state.clone(), move.action
        make(state, move)


def _search(game: Game, side: str, bot: NeuralAgent) -> Search:
    rival = other_side(side) if other_side(side) in game.sides else side
    return Search(
        "review", 0, bot, agent(default_agent(game), game, rival), Limits(None, None, None)
    )


def _dislike(bot: NeuralAgent, state: State, action: int) -> float:
    """A move that the bot would not even weigh counts as its worst."""
    scores = bot.scores(state.view(state.to_move))
    return max(scores.values()) - scores.get(action, min(scores.values()))


def _mistake(
    search: Search, bot: NeuralAgent, position: int, state: State, played: int
) -> Mistake | None:
    view, calibration = state.view(state.to_move), bot.network.calibration
    if calibration is None or (better := bot.act(view)) == played:
        return None
    values = search.compare(view, [played, better], WORLDS)
    losses = [
        calibration.win_chance(new) - calibration.win_chance(old) for old, new in zip(*values)
    ]
    is_mistake = is_surely_above(losses, LEAST_LOSS)
    return Mistake(position, played, better, statistics.fmean(losses)) if is_mistake else None
