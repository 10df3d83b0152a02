"""The Hero's sheet and Evil's hand, as lines for the text and the picture."""

from xenogym.envs.alone.display.card_words import (
    effects_text,
    item_text,
    mission_text,
    room_name,
    title,
)
from xenogym.envs.alone.model import components as printed
from xenogym.envs.alone.rules import reactions
from xenogym.envs.alone.rules.knowledge import Knowledge
from xenogym.envs.alone.rules.position import Play


def heading(play: Play) -> str:
    progress = play.progress
    mode = "nightmare mode" if progress.is_nightmare() else f"nightmare in {progress.rounds_left}"
    time = f"Round {progress.round}, turn {play.turn.number} of {printed.TURNS}"
    number = min(len(play.outcomes) + 1, len(play.rules.chapters))
    scenario = f"Scenario {number}. " if play.rules.is_campaign() else ""
    return f"{scenario}{time if progress.round else 'Set-up'}; {mode}"


def character(play: Play) -> str:
    card = play.rules.characters[play.hero.character]
    difficulty = printed.DIFFICULTIES[play.chapter().difficulty]
    return f"{title(card.name)} ({effects_text(card.ability) or 'no ability'}), on {difficulty}"


def mission_name(play: Play, colour: int) -> str:
    progress, mission = play.progress, play.mission(colour)
    state = "done" if progress.done[colour] else "open" if progress.is_active(colour) else "later"
    if colour == printed.RED and progress.work and state == "open":
        state = f"{progress.work} of {mission.work} done"
    return f"{room_name(mission.room)}: {mission.title} ({state})"


def missions(play: Play) -> list[str]:
    return [
        f"{name.title()}. {mission_name(play, colour)}: {mission_text(play.mission(colour))}"
        for colour, name in enumerate(printed.COLOURS)
    ]


def items(play: Play) -> list[str]:
    cards = [(play.rules.items[item], charges) for item, charges in play.hero.items]
    return [f"{title(card.name)} x{charges}: {item_text(card)}" for card, charges in cards]


def experience(play: Play) -> str:
    earned = zip(printed.ABILITIES, play.hero.experience)
    shown = [f"{name} {points}/{printed.MASTERY}" for name, points in earned if points]
    return f"Experience: {', '.join(shown) or 'none'}"


def slots(play: Play) -> str:
    decks = " and ".join(title(play.rules.deck_names[deck]) for deck in play.progress.decks)
    free = f"{reactions.free_slots(play)} of {play.rules.reaction_slots} slots free"
    return f"Evil: {decks or 'no decks yet'}; {free}"


def hand(known: Knowledge) -> dict[int, int]:
    """The copies of each card."""
    return {card: known.hand().count(card) for card in known.hand()}
