"""The Hero's runs: walks of several turns through the sectors that he has seen."""

from xenogym.envs.alone.display import things
from xenogym.envs.alone.display.card_words import room_name
from xenogym.envs.alone.display.map_cards import where
from xenogym.envs.alone.model import actions
from xenogym.envs.alone.rules.knowledge import HeroKnowledge
from xenogym.envs.core.engine.sentinels import NONE, NOWHERE
from xenogym.envs.drawing.scene import Point
from xenogym.envs.drawing.table import Offer
from xenogym.envs.drawing.wording import counted


def goal(known: HeroKnowledge, cell: int) -> str:
    """It changes, and so stops a walk, when Evil plays, a round ends or he meets something new."""
    public, notebook = known.public, known.notebook
    time = len(public.outcomes), public.progress.round, public.progress.slots_used
    creatures = sum(len(seen.creatures) for seen in notebook.sightings)
    news = public.hero.health(), len(notebook.cells), notebook.hazards, creatures
    return f"walk:{cell}:" + ":".join(map(str, time + news))


def walks(known: HeroKnowledge, centres: dict[int, Point]) -> list[Offer]:
    """Without notes his cells are counted afresh after each step, so that none can be a goal."""
    notebook = known.notebook
    if known.variant.forgetful or notebook.sector().creatures:
        return []
    ways = _ways(known).values()
    return [_walk(known, way, centres) for way in ways if len(way) > 2]


def _ways(known: HeroKnowledge) -> dict[int, list[int]]:
    """The shortest way to each cell, around every creature that he has seen."""
    notebook = known.notebook
    ways, queue = {notebook.here: [notebook.here]}, [notebook.here]
    for cell in queue:
        for ahead in notebook.around(cell):
            if ahead == NOWHERE or ahead in ways:
                continue
            seen = notebook.find(ahead)
            if seen is None or not seen.creatures:
                ways[ahead] = [*ways[cell], ahead]
                queue += [] if seen is None else [ahead]
    return ways


def _walk(known: HeroKnowledge, way: list[int], centres: dict[int, Point]) -> Offer:
    notebook, cell = known.notebook, way[-1]
    seen = notebook.find(cell)
    name = "the sector" if seen is None or seen.room == NONE else f"{room_name(seen.room)},"
    dangers = sum(one.danger for one in map(notebook.find, way[1:]) if one is not None)
    risks = {
        f"The way crosses {counted(dangers, 'danger token')}.": dangers,
        "A hidden sector may hold a creature.": not all(map(notebook.is_revealed, way)),
    }
    return Offer(
        actions.MOVE + notebook.around(notebook.here).index(way[1]),
        f"Walk to {name} {where(known, cell)}",
        [things.sector(cell)],
        path=[centres[step] for step in way],
        cost=f"{len(way) - 1} actions",
        effect="You stop if Evil plays a card, the round ends or you see something new.",
        risk=" ".join(risk for risk, holds in risks.items() if holds),
        group="Walk",
        goal=goal(known, cell),
        is_run=True,
        reveals=True,
    )
