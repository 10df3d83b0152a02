"""Which endurance cards are where, as far as everyone can count them."""

from xenogym.envs.core.engine.sentinels import NO_CARD
from xenogym.envs.glorious_day.rules.public import Public


def face_down_copies(public: Public) -> list[int]:
    """For each kind of card, the copies that are not worn, discarded or out of the game."""
    copies = [card.copies for card in public.variant.cards]
    for card in public.discarded + public.removed:
        copies[card] -= 1
    for character in public.characters:
        for card in character.gear:
            if card != NO_CARD:
                copies[card] -= 1
    return copies


def cards_to_save(public: Public) -> list[int]:
    """GD-50: the kinds among the discards, but for hazards, which return anyway."""
    return sorted({card for card in public.discarded if not public.variant.cards[card].is_hazard})
