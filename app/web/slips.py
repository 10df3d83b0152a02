"""Telling whether moves may be taken back: only if their maker has learnt nothing from them."""

from xenogym.envs.core import State
from xenogym.evaluate.replays.files import Move
from xenogym.evaluate.replays.recording import can_make, make

WORLDS = 4


def taught_nothing(before: State, moves: list[Move], after: State) -> bool:
    """The moves are made again in imagined worlds, so the answer itself betrays no secret."""
    seat = before.to_move
    told = after.events(seat)
    for number in range(WORLDS):
        world = before.resample(seat, number)
        dice = world.rng.clone()
        for move in moves:
            if not can_make(world, move) or (number == 0 and _may_reveal(world, move)):
                return False
            make(world, move)
        if world.rng.random() != dice.random() or world.events(seat) != told:
            return False
    return True


def _may_reveal(state: State, move: Move) -> bool:
    offers = state.game.presenter.offers(state)
    return any(
        offer.reveals for offer in offers if offer.action == move.action and not offer.is_run
    )
