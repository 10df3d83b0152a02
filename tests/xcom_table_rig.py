"""Read and use XCOM's table as the server does."""

from functools import cache

import xenogym
from xenogym.evaluate.replays import Recorder
from xenogym.testing.play import positions
from xenogym.web.match import Match
from xenogym.web.session import Session


def offers_of(state):
    return state.game.presenter.offers(state)


def labels(state):
    return [one.label for one in offers_of(state)]


def offer(state, start):
    (found,) = [one for one in offers_of(state) if one.label.startswith(start)]
    return found


def run(state, start):
    """Follow a run as the server does, and return its number of actions."""
    step, steps = offer(state, start), 0
    goal = step.goal
    while step and not step.confirm:
        state.apply(step.action)
        steps += 1
        step = next((one for one in offers_of(state) if one.goal == goal), None)
    return steps


def cards_of(state, seat=0):
    return {card.title: card for card in state.game.presenter.table(state, seat).cards()}


def dice(*rolls):
    """Each roll is its faces, as H for a hit, and its alien die."""
    return [n for faces, alien in rolls for n in [*(5 * (f != "H") for f in faces), alien - 1]]


@cache
def played(seed, **options):
    game = xenogym.load("xcom", **options)
    return [state.clone() for state in positions(game, seed, "scripted")]


def seated(seats, **options):
    game = xenogym.load("xcom", **options)
    agents = {side: xenogym.agent("scripted", game, side) for side in game.sides}
    session = Session([], seats)
    match = Match("xcom", Recorder(game, 1), [session], agents)
    match.catch_up()
    return match, session
