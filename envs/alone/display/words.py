"""What a seat is asked, what its answers are called, and what it has been told."""

from xenogym.envs.alone.analysis.analysis import Analysis
from xenogym.envs.alone.analysis.hero_analysis import HeroAnalysis
from xenogym.envs.alone.display.action_names import evil_name, hero_name, turn_action_name
from xenogym.envs.alone.display.sentences import sentence
from xenogym.envs.alone.model import components as printed
from xenogym.envs.alone.rules.events import Event
from xenogym.envs.alone.rules.knowledge import Knowledge
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.alone.rules.steps import Prompt

QUESTIONS = {
    Prompt.NOTHING: "Wait for the others",
    Prompt.ACTION: "Choose an action",
    Prompt.AIM: "Choose the target",
    Prompt.REWARD: "Choose your reward",
    Prompt.REVEAL: "Reveal a sector beside the target",
    Prompt.PICK: "Pick an item",
    Prompt.DISMANTLE: "Dismantle an item to improve another?",
    Prompt.IMPROVE: "Choose the item to improve",
    Prompt.SPARE_CHARGE: "Choose the item that gets the spare charge",
    Prompt.SWAP: "Swap two rooms?",
    Prompt.SWAP_WITH: "Choose the room to swap it with",
    Prompt.START: "Choose the Hero's start",
    Prompt.DECK: "Choose a reaction deck",
    Prompt.DRAW: "Draw a card",
    Prompt.FIRST_CREATURE: "Choose a creature to begin with",
    Prompt.LAIR: "Put it in or beside a mission room",
    Prompt.FIRST_DANGER: "Place a danger token",
    Prompt.BRANCH: "Choose the card's effect",
    Prompt.STANDARD: "Choose a creature to move or to spawn",
    Prompt.MOVER: "Choose the creature to move",
    Prompt.DESTINATION: "Choose where it goes",
    Prompt.NEWCOMER: "Choose the creature to spawn",
    Prompt.SPAWN_POINT: "Choose where it spawns",
    Prompt.PULL: "Choose a creature to step towards him",
    Prompt.REMOVAL: "Choose the creature to remove",
    Prompt.DANGER: "Place a danger token?",
    Prompt.DARKEN: "Put out a light?",
    Prompt.DARKEN_BESIDE: "Put out a light beside it",
    Prompt.BOSS_START: "Place the boss",
}


def prompt(known: Knowledge) -> str:
    public, question = known.public, known.question
    if question.prompt is Prompt.REACTION:
        return f"{_occasion(public, question.timing)}. React?"
    if question.prompt is Prompt.ACTION and public.turn.actions_left > 1:
        return "Choose the first of two actions"
    return QUESTIONS[question.prompt]


def _occasion(public: Public, timing: int) -> str:
    if timing == printed.ON_ROLL:
        return "He has rolled"
    if timing == printed.ON_TURN_END:
        return "His turn is ending"
    action = turn_action_name(public.variant, public.progress.rooms, public.turn.action)
    return f"He is about to {action}"


def action_name(analysis: Analysis, action: int) -> str:
    if isinstance(analysis, HeroAnalysis):
        return hero_name(analysis, action)
    return evil_name(analysis.known, action)


def events(known: Knowledge, told: list[Event]) -> list[str]:
    """The log in sentences. `told` holds only the events that are for this seat."""
    lines = (sentence(known.variant, event) for event in known.remembered(told))
    return [line for line in lines if line]
