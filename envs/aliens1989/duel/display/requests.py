"""What a host is asked, when it supplies the dice of the duel."""

from xenogym.envs.aliens1989.duel.model.variant import Variant
from xenogym.envs.core import Chance, Wording
from xenogym.envs.core.chance_words import die, pick

DICE = {
    "tactic": "Roll the die for the Queen's tactic.",
    "combat": "Roll the die for the combat.",
    "heave": "Roll the die for whether the Queen falls into the Airlock.",
    "damage": "Roll the die for the Queen's strike.",
}


def word(variant: Variant, chance: Chance) -> Wording:
    if chance.topic == "square":
        squares = map(variant.grid.name, chance.options)
        return pick("Which square does the Queen fight from?", squares)
    return die(DICE[chance.topic], chance.options)
