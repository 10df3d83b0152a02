"""The duel in text: the Hangar Deck, and how things stand."""

from xenogym.envs.aliens1989.display import ground
from xenogym.envs.aliens1989.duel.model.variant import STRIKES
from xenogym.envs.aliens1989.duel.rules.knowledge import Knowledge


def board_text(known: Knowledge) -> str:
    marks = {known.public.ripley: "Ri", known.public.queen: "Q"}
    return "\n".join([*ground.grid_text(known.variant.grid, marks), *summary(known)])


def summary(known: Knowledge) -> list[str]:
    public = known.public
    health = "wounded" if public.wounded else "unhurt"
    penalty = known.variant.penalty(public.turn, public.wounded)
    notes = [f"Ripley's combat rolls are {penalty} worse"] * (penalty > 0)
    if public.strike and not public.ending:
        notes.append(f"The Queen strikes with her {STRIKES[public.strike]}")
    return [
        f"{known.variant.name}, turn {public.turn}",
        f"The Airlock, beyond the right edge, is {'open' if public.airlock_open else 'shut'}",
        f"Ripley is {health}{', off balance' * public.off_balance}",
        f"The Queen is {'stunned' if public.stunned else 'on her feet'}",
        *notes,
    ]
