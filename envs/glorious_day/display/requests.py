"""What a host is asked, when it supplies the dice, the cards and the blips."""

from collections.abc import Callable

from xenogym.envs.core import Chance, Wording
from xenogym.envs.core.chance_words import HOST_ONLY, card, die, pick
from xenogym.envs.glorious_day.display.card_words import tracker_text
from xenogym.envs.glorious_day.display.names import board_name
from xenogym.envs.glorious_day.model.components import THREAT_LEVELS
from xenogym.envs.glorious_day.model.grid import name_of
from xenogym.envs.glorious_day.model.variant import Variant
from xenogym.envs.glorious_day.rules.knowledge import blip_audience, hand_audience

CHARACTERS_DICE = {
    "test": "Roll the marine die for {}'s Tech test.",
    "shot": "Roll one marine die for {}'s shot.",
    "defence": "Roll the marine die for {}'s defence.",
}
SQUARES_DICE = {
    "sentry": "Roll one marine die for the sentry gun's shot at {}.",
    "entry": "Roll the alien die for the barricaded entry on {}.",
    "door": "Roll the alien die for the barricaded door beside {}.",
}
OPEN_CARDS = {
    "reveal": "Which card is revealed from the endurance deck?",
    "discard": "Which card is discarded from the endurance deck?",
    "exhausted card": "Which card is turned over from the exhaust pile?",
    "held card": "Which card is discarded at random from that hand?",
    "returned card": "Which card returns to the endurance deck at random?",
    "lost supply": "Which card is lost before the mission?",
    "crate": "Which weapon is in this crate?",
}


def word(variant: Variant, chance: Chance) -> Wording:
    topic = chance.topic
    if topic in CHARACTERS_DICE:
        name = variant.characters[chance.about.number].name
        return _numbered_die(CHARACTERS_DICE[topic].format(name), chance)
    if topic in SQUARES_DICE:
        return _numbered_die(SQUARES_DICE[topic].format(name_of(chance.about)), chance)
    if topic in OPEN_CARDS:
        return card(OPEN_CARDS[topic], _titles(variant, chance))
    return OTHERS[topic](variant, chance)


def _numbered_die(question: str, chance: Chance) -> Wording:
    return die(question, [face + 1 for face in chance.options])


def _titles(variant: Variant, chance: Chance) -> list[str]:
    return [variant.cards[number].title for number in chance.options]


def _player(variant: Variant, seat: int) -> str:
    return f"{variant.characters[variant.heroes[seat]].name}'s player"


def _draw(variant: Variant, chance: Chance) -> Wording:
    question = f"Which endurance card does {_player(variant, chance.about)} draw?"
    return card(question, _titles(variant, chance), hand_audience(variant, chance.about))


def _holder(variant: Variant, chance: Chance) -> Wording:
    return pick("Who discards at random?", [_player(variant, seat) for seat in chance.options])


def _speed(variant: Variant, chance: Chance) -> Wording:
    board = board_name(chance.about.map, chance.about.turn.blip_board)
    return _numbered_die(f"Roll the alien die for the speed of the blips on the {board}.", chance)


def _new_blip(variant: Variant, chance: Chance) -> Wording:
    question = f"What is the value of the new blip on {name_of(chance.about.square)}?"
    return card(question, chance.options, blip_audience(variant))


def _blip(variant: Variant, chance: Chance) -> Wording:
    return card(f"Turn over the blip on {name_of(chance.about.square)}.", chance.options)


def _mission_blip(variant: Variant, chance: Chance) -> Wording:
    square, people = chance.about
    names = ["yes" if number < people else "no" for number in chance.options]
    return card(f"Is somebody under the mission blip on {name_of(square)}?", names)


def _captive(variant: Variant, chance: Chance) -> Wording:
    return card("Who is found?", [variant.characters[number].name for number in chance.options])


def _threat(variant: Variant, chance: Chance) -> Wording:
    left = chance.about.tracker_left
    levels = [level for level in THREAT_LEVELS for _ in range(left[level - 1])]
    return card("Which threat level is on the back of the next tracker card?", levels)


def _tracker_card(variant: Variant, chance: Chance) -> Wording:
    cards = [variant.tracker[number] for number in chance.about.tracker_cards]
    names = [tracker_text(one) for one in cards if one.level == chance.about.threat]
    return card("Which motion tracker card is drawn?", names)


def _crated_weapon(variant: Variant, chance: Chance) -> Wording:
    return card("Which weapon is set aside for the crates?", _titles(variant, chance), HOST_ONLY)


def _lost_card(variant: Variant, chance: Chance) -> Wording:
    names = [variant.cards[number].title for _, number in chance.options]
    return card("Which of the discarded cards is lost for good?", names)


OTHERS: dict[str, Callable[[Variant, Chance], Wording]] = {
    "draw": _draw,
    "holder": _holder,
    "speed": _speed,
    "new blip": _new_blip,
    "blip": _blip,
    "mission blip": _mission_blip,
    "captive": _captive,
    "threat": _threat,
    "tracker card": _tracker_card,
    "crated weapon": _crated_weapon,
    "lost card": _lost_card,
}
