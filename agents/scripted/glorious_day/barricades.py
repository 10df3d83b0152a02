"""What the scripted squad makes of a barricade."""

from xenogym.agents.scripted.glorious_day.style import NEVER, STYLE
from xenogym.envs.glorious_day.analysis.goals import find_objective
from xenogym.envs.glorious_day.model.components import ALIEN_SPEED, AT_ENTRY
from xenogym.envs.glorious_day.model.grid import beside
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.queries.surroundings import has_barricade


def barricade_value(known: Knowledge, character: Character, place: int) -> float:
    """It seals entries, bars a door that has only Aliens behind it, and clears any in its way."""
    public, here = known.public, character.square
    is_up = has_barricade(public, here, place)
    if place == AT_ENTRY:
        return NEVER if is_up else STYLE.seal
    grid, beyond = public.grid, beside(here, place)
    needed = [friend.square for friend in public.on_board()]
    needed.append(find_objective(known, character).square)
    if any(grid.steps(square, beyond) < grid.steps(square, here) for square in needed):
        return STYLE.unbar if is_up else NEVER
    coming = sum(
        grid.steps(figure.square, beyond) < min(grid.steps(figure.square, here), ALIEN_SPEED)
        for figure in public.figures
    )
    return STYLE.bar * float(coming) if coming and not is_up else NEVER
