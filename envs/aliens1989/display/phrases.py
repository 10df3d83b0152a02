"""Lists, names and the odds of the tables, as parts of sentences."""

from collections import Counter
from collections.abc import Mapping, Sequence

from xenogym.envs.aliens1989.model.components import DIE, Creature, Health
from xenogym.envs.aliens1989.model.variant import Variant, look_up
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.drawing.wording import listed

LIKELY = 0.5  # A move that loses a Marine this often is asked about again.
THE_DIE = "Every roll is of one ten-sided die, which is read from 0 to 9."
# What each letter of a harm table does to a Marine in each state of health
HARMS = {
    Health.HEALTHY: {"D": "killed", "I": "incapacitated", "W": "wounded"},
    Health.WOUNDED: {"D": "killed", "I": "incapacitated", "W": "incapacitated"},
    Health.INCAPACITATED: {"D": "killed", "I": "killed"},
}
ATTACKS = {
    "D": "killed",
    **dict.fromkeys("IW", "grabbed and hurt"),
    "G": "grabbed",
    "A": "doomed",
    "C": "still in combat",
    "L": "it is driven off",
}


def name_of(known: Knowledge, marine: Marine) -> str:
    return known.variant.cards[marine.number].name


def names_of(known: Knowledge, marines: Sequence[Marine]) -> str:
    return listed([name_of(known, marine) for marine in marines])


def prose(*sentences: str) -> str:
    """Those that are not empty, as one paragraph."""
    return " ".join(filter(None, sentences))


def share(table: str, letters: str, bonus: int = 0) -> float:
    """The chance that a roll with this bonus comes to one of these letters."""
    return sum(look_up(table, roll + bonus) in letters for roll in range(DIE)) / DIE


def odds(table: str, meanings: Mapping[str, str], bonus: int = 0) -> str:
    """Such as "10% killed, 20% wounded". A letter with no meaning is left out."""
    faces = Counter(meanings.get(look_up(table, roll + bonus)) for roll in range(DIE))
    return ", ".join(f"{count / DIE:.0%} {meaning}" for meaning, count in faces.items() if meaning)


def attack_table(variant: Variant, kind: Creature) -> str:
    """That of a creature in a Marine's square, with each letter as it works out for this one."""
    if kind is Creature.FACEHUGGER:
        return variant.expansion.facehugger_attack
    if kind is Creature.QUEEN:
        return "".join("C" if letter in "CL" else "D" for letter in variant.alien_attack)
    return variant.alien_attack.replace("L", "C" if variant.optional.hard_melee else "L")
