"""Who has won a finished game (ESC-13, ESC-14, ESC-31, ESC-32, ESC-43, ESC-49)."""

from xenogym.envs.core.engine.sides import DRAW, LOSS, REWARDS, WIN
from xenogym.envs.core.result import Death, Result
from xenogym.envs.escape.model.components import Character
from xenogym.envs.escape.model.variant import Variant
from xenogym.envs.escape.rules.events import Event, EventKind
from xenogym.envs.escape.rules.public import Ending, Public


def aliens_won(public: Public) -> bool:
    ending = public.ending
    return ending is not Ending.FIRST_ESCAPE and ending is not Ending.LAST_HUMAN_ESCAPED


def outcome(variant: Variant, public: Public, seat: int, character: Character) -> str:
    if variant.arena:
        return _arena_outcome(public, seat)
    won = aliens_won(public) if character is Character.ALIEN else public.statuses[seat].escaped
    return WIN if won else LOSS


def _arena_outcome(public: Public, seat: int) -> str:
    kills = [status.kills for status in public.statuses]
    if kills[seat] < max(kills):
        return LOSS
    return WIN if kills.count(kills[seat]) == 1 else DRAW


def reward(variant: Variant, public: Public, seat: int, character: Character) -> float:
    """An infected human's win pays nothing, so that dying never pays like escaping."""
    if public.statuses[seat].infected and aliens_won(public):
        return 0.0
    return REWARDS[outcome(variant, public, seat, character)]


def result(variant: Variant, public: Public) -> Result:
    assert public.ending is not None
    figures = {"kills": float(sum(status.kills for status in public.statuses))}
    if not variant.arena:
        escaped = sum(status.escaped for status in public.statuses)
        figures |= {"escaped": float(escaped), "share_escaped": escaped / variant.humans}
    return Result(public.ending.value, public.round, figures)


def deaths(variant: Variant, public: Public, events: list[Event]) -> list[Death]:
    """The deaths of the humans, or in the arena of anyone."""
    found: list[Death] = []
    round_number = 0
    for event in events:
        if event.kind is EventKind.ROUND:
            round_number = event.round_number
        elif event.kind is EventKind.KILLED and (
            variant.arena or event.character is not Character.ALIEN
        ):
            found.append(Death("attacked", round_number, event.sector))
    if not variant.arena and not variant.race:
        found += [Death("left_aboard", public.round)] * public.humans_aboard
    return found
