"""A rough guess at how the duel stands, for shaping rewards."""

from xenogym.envs.aliens1989.duel.rules.knowledge import Knowledge


def potential(known: Knowledge) -> float:
    """Ripley does best unhurt and beside an open Airlock."""
    public = known.public
    value = 0.3 * float(public.airlock_open) - 0.3 * float(public.wounded)
    value += 0.3 - 0.1 * float(known.variant.to_airlock(public.ripley))
    return -value if known.is_queen else value
