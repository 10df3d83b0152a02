"""How the duel ends, and who has won."""

from typing import Final

from xenogym.envs.aliens1989.duel.rules.public import Public
from xenogym.envs.core.engine.sides import LOSS, WIN
from xenogym.envs.core.result import Death, Result

QUEEN_SPACED: Final = "queen_spaced"
RIPLEY_DOWN: Final = "ripley_down"
OUT_OF_TIME: Final = "out_of_time"


def marines_outcome(public: Public) -> str:
    return WIN if public.ending == QUEEN_SPACED else LOSS


def result(public: Public) -> Result:
    return Result(public.ending, public.turn, {"wounded": float(public.wounded)})


def deaths(public: Public) -> list[Death]:
    return [Death("queen", public.turn, public.ripley)] if public.ending == RIPLEY_DOWN else []
