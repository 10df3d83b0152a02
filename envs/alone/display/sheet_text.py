"""The Hero's sheet and Evil's hand, as lines for the text and the picture."""

from xenogym.envs.alone.display.card_words import (
    effects_text,
    item_text,
    mission_text,
    room_name,
    title,
)
from xenogym.envs.alone.model import components as printed
from xenogym.envs.alone.rules.knowledge import EvilKnowledge
from xenogym.envs.alone.rules.public import Public


def heading(public: Public) -> str:
    progress = public.progress
    mode = "nightmare mode" if progress.is_nightmare() else f"nightmare in {progress.rounds_left}"
    time = f"Round {progress.round}, turn {public.turn.number} of {printed.TURNS}"
    number = min(len(public.outcomes) + 1, len(public.variant.chapters))
    scenario = f"Scenario {number}. " if public.variant.is_campaign() else ""
    return f"{scenario}{time if progress.round else 'Set-up'}; {mode}"


def character(public: Public) -> str:
    card = public.variant.characters[public.hero.character]
    difficulty = printed.DIFFICULTIES[public.chapter().difficulty]
    return f"{title(card.name)} ({effects_text(card.ability) or 'no ability'}), on {difficulty}"


def mission_name(public: Public, colour: int) -> str:
    progress, mission = public.progress, public.mission(colour)
    state = (
        "done" if progress.is_done(colour) else "open" if progress.is_active(colour) else "later"
    )
    if colour == printed.RED and progress.work and state == "open":
        state = f"{progress.work} of {mission.work} done"
    return f"{room_name(mission.room)}: {mission.title} ({state})"


def missions(public: Public) -> list[str]:
    return [
        f"{name.title()}. {mission_name(public, colour)}: {mission_text(public.mission(colour))}"
        for colour, name in enumerate(printed.COLOURS)
    ]


def items(public: Public) -> list[str]:
    cards = [(public.variant.items[item], charges) for item, charges in public.hero.items]
    return [f"{title(card.name)} x{charges}: {item_text(card)}" for card, charges in cards]


def experience(public: Public) -> str:
    earned = zip(printed.ABILITIES, public.hero.experience)
    shown = [f"{name} {points}/{printed.MASTERY}" for name, points in earned if points]
    return f"Experience: {', '.join(shown) or 'none'}"


def slots(public: Public) -> str:
    decks = " and ".join(title(public.variant.deck_names[deck]) for deck in public.progress.decks)
    free = f"{public.free_slots()} of {public.variant.numbers.reaction_slots} slots free"
    return f"Evil: {decks or 'no decks yet'}; {free}"


def hand(known: EvilKnowledge) -> dict[int, int]:
    """How many copies of each card the seat holds."""
    return {card: known.hand.count(card) for card in known.hand}
