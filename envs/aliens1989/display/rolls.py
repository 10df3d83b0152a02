"""Each roll of the log as a die, and a sentence that says what came of it."""

from xenogym.envs.aliens1989.display.phrases import attack_table
from xenogym.envs.aliens1989.display.words import CREATURES, STRIKE_NAMES
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.aliens1989.model.variant import Variant, look_up
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.long_tasks import SUCCEEDS_FROM
from xenogym.envs.core.engine.sentinels import NOBODY

ROLLS = {
    EventKind.FIRED,
    EventKind.MELEED,
    EventKind.ATTACKED,
    EventKind.ACID,
    EventKind.BLAST,
    EventKind.RAMMED,
    EventKind.STRUCK,
    EventKind.QUEEN_TESTED,
    EventKind.RACED_THE_BLAST,
    EventKind.TRIED_GRENADE,
    EventKind.INITIATIVE,
}
ATTACK_ENDS = {
    "D": "and the blow is fatal",
    "A": "and takes hold",
    "C": "who holds it off but is still in combat",
    "L": "who drives it off",
}


def told(
    variant: Variant, grid: Grid, event: Event, before: EventKind, is_harmful: bool
) -> tuple[str, bool]:
    """The sentence, and whether the roll did what it was made for.

    Args:
        variant: Whose tables are read.
        grid: The map that names the squares.
        event: One of the `ROLLS`.
        before: The kind of the event before it.
        is_harmful: Whether the next event is an injury to its Marine.
    """
    who = "A sentry gun" if event.marine == NOBODY else variant.cards[event.marine].name
    roll, kind = event.roll, event.kind
    match kind:
        case EventKind.FIRED | EventKind.MELEED:
            verb, hits = "fires" if kind is EventKind.FIRED else "strikes", roll <= event.number
            need = f"{event.number} or less" if event.number else "a 0"
            end = "hits" if hits else "misses"
            return f"{who} {verb} at {grid.name(event.square)}, needing {need}, and {end}.", hits
        case EventKind.ATTACKED if before not in (EventKind.STRUCK_BACK, EventKind.EGG_OPENED):
            table = attack_table(variant, event.creature)
            letter = look_up(table, roll + variant.cards[event.marine].melee)
            end = ATTACK_ENDS.get(letter, "and gets a grip")
            return f"{CREATURES[event.creature][1]} attacks {who}, {end}.", letter not in "CL"
        case EventKind.QUEEN_TESTED:
            return "It takes a 0 to kill her: " + ("she lives." if roll else "she falls."), not roll
        case EventKind.RACED_THE_BLAST:
            end = "gets clear" if roll < event.number else "is caught"
            text = f"The Elevator needs less than {event.number} to outrun the blast, and {end}."
            return text, roll < event.number
        case EventKind.TRIED_GRENADE | EventKind.INITIATIVE:
            deed = (
                "rolls for initiative" if kind is EventKind.INITIATIVE else "gropes for a grenade"
            )
            end = "succeeds" if roll >= SUCCEEDS_FROM else "fails"
            return (
                f"{who} {deed}, needing {SUCCEEDS_FROM} or more, and {end}.",
                roll >= SUCCEEDS_FROM,
            )
    return f"{_blow(event)} {who}, {'who is hit' if is_harmful else 'to no effect'}.", is_harmful


def _blow(event: Event) -> str:
    match event.kind:
        case EventKind.ACID:
            return "Acid sprays"
        case EventKind.BLAST:
            return "The blast reaches"
        case EventKind.RAMMED:
            return "The Queen rams"
        case EventKind.STRUCK:
            return f"The Queen's {STRIKE_NAMES[event.which]} strikes at"
    return f"{CREATURES[event.creature][1]} attacks"
