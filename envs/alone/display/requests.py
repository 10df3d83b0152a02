"""What a host is asked, when it supplies the dice and the cards."""

from collections.abc import Callable

from xenogym.envs.alone.display.card_words import evil_title, room_name, sector_name, title
from xenogym.envs.alone.model.components import COLOURS, FACES
from xenogym.envs.alone.model.variant import Variant
from xenogym.envs.alone.rules.events import EVIL
from xenogym.envs.core import Chance, Wording, only
from xenogym.envs.core.chance_words import card, die, pick

DICE = {
    "fight": "Roll one die for the Hero's fight.",
    "accuracy": "Roll one of the Hero's misses again, for his accuracy.",
    "attack": "Roll one die for the creature's attack.",
    "attack again": "Roll one of the creature's misses again.",
    "agility": "Roll the creature's best die again, for the Hero's agility.",
    "bravery": "Roll one die for the Hero's bravery.",
}


def word(variant: Variant, chance: Chance) -> Wording:
    if chance.topic in DICE:
        return die(DICE[chance.topic], [FACES[face // 2] for face in chance.options])
    return OTHERS[chance.topic](variant, chance)


def _characters(variant: Variant, chance: Chance) -> list[str]:
    return [title(variant.characters[number].name) for number in chance.options]


def _items(variant: Variant, chance: Chance) -> list[str]:
    return [title(variant.items[number].name) for number in chance.options]


def _reaction(variant: Variant, chance: Chance) -> Wording:
    names = [title(variant.cards[number].name) for number in chance.options]
    question = f"Which reaction card does {evil_title(variant, chance.about)} draw?"
    return card(question, names, only(chance.about))


def _mission(variant: Variant, chance: Chance) -> Wording:
    missions = variant.missions[chance.place]
    names = [missions[room].title for room in chance.options]
    return card(f"Which is the {COLOURS[chance.place]} mission?", names)


def _room(variant: Variant, chance: Chance) -> Wording:
    question = f"Which sector is the {room_name(chance.place)} room?"
    return pick(question, map(sector_name, chance.options), EVIL)


def _station(variant: Variant, chance: Chance) -> Wording:
    numbers = range(1, len(chance.options) + 1)
    return pick("Which of the file's stations is played, counting from 1?", numbers, EVIL)


def _jamming(variant: Variant, chance: Chance) -> Wording:
    question = f"How does jamming change the distance to the {COLOURS[chance.about]} mission?"
    return pick(question, ["one less", "no change", "one more"], EVIL)


OTHERS: dict[str, Callable[[Variant, Chance], Wording]] = {
    "reaction": _reaction,
    "mission": _mission,
    "room": _room,
    "station": _station,
    "jamming": _jamming,
    "character": lambda *asked: card("Which character is the Hero?", _characters(*asked)),
    "ally": lambda *asked: card("Which character joins the Hero?", _characters(*asked)),
    "item": lambda *asked: card("Which item does the Hero draw?", _items(*asked)),
    "ammunition": lambda *asked: card("Which ammunition does the Hero begin with?", _items(*asked)),
}
