"""The duel's prompts, actions and events in words."""

from xenogym.envs.aliens1989.display.words import step_name
from xenogym.envs.aliens1989.duel.model.variant import MANOEUVRES, OPEN, TACTICS, Variant
from xenogym.envs.aliens1989.duel.rules.ending import OUT_OF_TIME, QUEEN_SPACED, RIPLEY_DOWN
from xenogym.envs.aliens1989.duel.rules.events import Event, EventKind
from xenogym.envs.aliens1989.duel.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.duel.rules.public import Prompt
from xenogym.envs.aliens1989.model.actions import ALIEN_PICK, END, PICK
from xenogym.envs.core.engine.sentinels import NONE, NOWHERE

SENTENCES = {
    EventKind.TURN: "Turn {number}",
    EventKind.MOVED: "Ripley moves to {square}.",
    EventKind.RETREATED: "Ripley retreats to {square}.",
    EventKind.OPENED: "Ripley opens the Airlock.",
    EventKind.MANOEUVRE: "Ripley chooses {name}.",
    EventKind.QUEEN_MOVED: "The Queen moves to {square}.",
    EventKind.TACTIC: "The Queen's tactic is {name}.",
    EventKind.NO_RESULT: "Combat roll {number}: neither gains.",
    EventKind.STUNNED: "Combat roll {number}: the Queen is stunned.",
    EventKind.GRABBED: "Combat roll {number}: Ripley grabs the Queen.",
    EventKind.CLAW: "Combat roll {number}: the Queen's claw strikes.",
    EventKind.TOOTH: "Combat roll {number}: the Queen's tooth strikes.",
    EventKind.TAIL: "Combat roll {number}: the Queen's tail strikes.",
    EventKind.HEAVED: "Ripley heaves her at the Airlock: rolls {number}.",
    EventKind.HURT: "Damage roll {number}: Ripley is hurt.",
    EventKind.UNHURT: "Damage roll {number}: the Powerloader takes it.",
}
ENDINGS = {
    QUEEN_SPACED: "The Queen goes out of the Airlock. Ripley wins.",
    RIPLEY_DOWN: "Ripley is down. The Queen wins.",
    OUT_OF_TIME: "Time is up. The Queen wins.",
}
QUESTIONS = {
    Prompt.TACTIC: "Choose the Queen's tactic, in secret",
    Prompt.RIPLEY: "Choose Ripley's manoeuvre",
    Prompt.QUEEN: "Move the Queen",
    Prompt.RETREAT: "The Queen strikes. Retreat?",
}


def prompt(known: Knowledge) -> str:
    return QUESTIONS[known.public.prompt]


def events(known: Knowledge, seen: list[Event]) -> list[str]:
    """A hive is also reminded of the tactic that it has picked but not yet shown."""
    picked = [] if known.tactic == NONE else [Event(EventKind.TACTIC, which=known.tactic)]
    lines = [known.variant.name, *(sentence(known.variant, event) for event in seen + picked)]
    return [*lines, ENDINGS[known.public.ending]] if known.public.ending else lines


def sentence(variant: Variant, event: Event) -> str:
    names = MANOEUVRES if event.kind is EventKind.MANOEUVRE else TACTICS
    return SENTENCES[event.kind].format(
        number=event.number,
        square="" if event.square == NOWHERE else variant.grid.name(event.square),
        name="" if event.which == NONE else names[event.which].title(),
    )


def action_name(known: Knowledge, action: int) -> str:
    variant, public = known.variant, known.public
    if public.prompt is Prompt.TACTIC:
        return TACTICS[action - ALIEN_PICK]
    if public.prompt is Prompt.QUEEN:
        square = variant.queen_squares(public.ripley, public.queen)[action - ALIEN_PICK]
        return f"fight from {variant.grid.name(square)}"
    retreating = public.prompt is Prompt.RETREAT
    if action == END:
        return "stand her ground" if retreating else "wait"
    if action >= PICK:
        return "open the Airlock" if action == OPEN else MANOEUVRES[action - PICK]
    return step_name(variant.grid, public.ripley, action, "retreat" if retreating else "move")
