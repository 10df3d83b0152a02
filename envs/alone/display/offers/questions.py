"""What the table asks a seat, with what it would not guess."""

from xenogym.envs.alone.display import words
from xenogym.envs.alone.display.action_names import turn_action_name
from xenogym.envs.alone.display.card_words import sector_name, title, token_name
from xenogym.envs.alone.display.floors import next_sector
from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.model.cards import SPEED
from xenogym.envs.alone.rules.knowledge import EvilKnowledge, HeroKnowledge, Knowledge
from xenogym.envs.alone.rules.steps import Prompt
from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.drawing.wording import counted

FULLER = {
    Prompt.SWAP: "You may swap two rooms, to move his missions. Click the first, or leave them.",
    Prompt.START: "Click the corridor in which the Hero wakes. He will not know where it is.",
    Prompt.FIRST_CREATURE: "Choose a creature that starts in or beside a mission's room.",
    Prompt.STANDARD: "Click a creature or the sector to send it to, or spawn a new one.",
    Prompt.PULL: "Click a creature, which takes one step towards the Hero.",
}


def question(known: Knowledge, legal: list[int]) -> str:
    asked = _of_hero(known, legal) if isinstance(known, HeroKnowledge) else _of_evil(known)
    return asked or FULLER.get(known.question.prompt) or words.prompt(known)


def _of_hero(known: HeroKnowledge, legal: list[int]) -> str:
    asked, public = known.question, known.public
    if asked.prompt is Prompt.ACTION:
        left = counted(public.turn.actions_left, "action")
        can_fight = any(actions.timing_of(action) == printed.ON_FIGHT for action in legal)
        return f"{left} left. Click a sector to move{', or a creature to fight' * can_fight}."
    if asked.prompt is Prompt.PICK:
        return f"Pick any item as your reward ({asked.done + 1} of {asked.times})."
    gain = counted(known.variant.numbers.upgrade_charges, "charge")
    if asked.prompt is Prompt.DISMANTLE:
        return f"You may give up one item, to add {gain} to another of the same material."
    if asked.prompt is Prompt.IMPROVE:
        return f"Choose the item that gets {gain}."
    return ""


def _of_evil(known: EvilKnowledge) -> str:
    asked, prompt = known.question, known.question.prompt
    if prompt is Prompt.REACTION:
        danger = " He stands on danger." * known.map.is_hero_in_danger()
        return f"{_occasion(known)}.{danger} Play a card, send a creature, or pass."
    if prompt is Prompt.DECK:
        return f"Choose the {'first' if asked.first_deck == NONE else 'second'} of your two decks."
    if prompt is Prompt.DRAW:
        return f"Fill your hand: you hold {len(known.hand)} of {known.variant.hand_size} cards."
    if prompt is Prompt.BRANCH:
        return f"Choose what {title(known.variant.cards[asked.card].name)} does."
    if prompt is Prompt.MOVER:
        reach = "its speed" if asked.steps == SPEED else counted(asked.steps, "step")
        return f"Move a creature up to {reach}: click it, or the sector to send it to."
    if prompt in (Prompt.DESTINATION, Prompt.SPAWN_POINT, Prompt.LAIR):
        return f"Click the sector for {token_name(known.map.it)}."
    if prompt is Prompt.FIRST_DANGER:
        return "Click a sector for a danger token. The Hero is not told where."
    if prompt is Prompt.DANGER:
        return f"Click a hidden sector for a danger token ({asked.left()} left to place)."
    if prompt is Prompt.DARKEN:
        return f"Click a sector to put out its light ({asked.left()} left)."
    return ""


def _occasion(known: EvilKnowledge) -> str:
    public, timing = known.public, known.question.timing
    if timing == printed.ON_TURN_END:
        return f"His turn {public.turn.number} is ending"
    if timing == printed.ON_ROLL:
        return f"He has rolled {counted(public.turn.hits, 'hit')}"
    action = public.turn.action
    name = turn_action_name(known.variant, public.progress.rooms, action)
    if public.turn.cancelled:
        return f"He meant to {name}, and has lost the action"
    if timing == printed.ON_MOVE:
        name += f", to {sector_name(next_sector(known))}"
    return f"He is about to {name}"
