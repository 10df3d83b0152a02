"""What a host is asked, when it supplies the cards."""

from collections.abc import Mapping
from typing import Any

from xenogym.envs.core import EVERYONE, Chance, Wording, only
from xenogym.envs.core.chance_words import card, pick
from xenogym.envs.escape.display.names import (
    CARD_NAMES,
    ITEM_NAMES,
    SEAT_TITLES,
    character_title,
    sector_name,
)
from xenogym.envs.escape.model.components import Character
from xenogym.envs.escape.model.variant import Variant

SECRET_CARDS: dict[str, Mapping[Any, str]] = {"sector card": CARD_NAMES, "item": ITEM_NAMES}
SECTOR_PICKS = {"start": "start in", "teleport": "teleport to"}


def word(variant: Variant, chance: Chance) -> Wording:
    topic, options = chance.topic, chance.options
    if topic in SECRET_CARDS:
        names = [SECRET_CARDS[topic][one] for one in options]
        return card(
            f"Which {topic} does {SEAT_TITLES[chance.about]} draw?", names, only(chance.about)
        )
    if topic in SECTOR_PICKS:
        question = f"Which sector does {SEAT_TITLES[chance.about]} {SECTOR_PICKS[topic]}?"
        return pick(
            question, [sector_name(variant.zone, one) for one in options], only(chance.about)
        )
    return OTHERS[topic](variant, chance)


def _side(variant: Variant, chance: Chance) -> Wording:
    names = ["alien" if one is Character.ALIEN else "human" for one in chance.options]
    question = f"Is {SEAT_TITLES[chance.place]} dealt a human or an alien?"
    return card(question, names, only(chance.place))


def _character(variant: Variant, chance: Chance) -> Wording:
    seat = chance.about[chance.place]
    question = f"Which human is {SEAT_TITLES[seat]} dealt?"
    return card(question, map(character_title, chance.options), only(seat))


def _pod_card(variant: Variant, chance: Chance) -> Wording:
    seat, greens = chance.about
    names = ["green" if number < greens else "red" for number in chance.options]
    audience = only(seat) if variant.old.engineer_draws_unseen else EVERYONE
    return card(f"Which pod card does {SEAT_TITLES[seat]} draw?", names, audience)


OTHERS = {"side": _side, "character": _character, "pod card": _pod_card}
