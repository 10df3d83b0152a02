"""The odds of the duel's combat and strikes, in words."""

from xenogym.envs.aliens1989.display.phrases import odds
from xenogym.envs.aliens1989.duel.model.variant import DROPS_HER, STRIKES, Variant
from xenogym.envs.aliens1989.model.components import DIE
from xenogym.envs.aliens1989.model.odds import kill_chance
from xenogym.envs.aliens1989.model.variant import look_up

HEAVE = kill_chance(DROPS_HER)
RESULTS = {"G": "grab", "S": "stun", "strike": "the Queen strikes"}


def chances(variant: Variant, manoeuvre: int, tactics: list[int], penalty: int) -> dict[str, float]:
    """Of each of the `RESULTS`, if the tactic is any of these with equal odds."""
    tables = [variant.combat[manoeuvre][tactic] for tactic in tactics]
    letters = [look_up(table, roll + penalty) for table in tables for roll in range(DIE)]
    results = ["strike" if letter in STRIKES else letter for letter in letters]
    return {result: results.count(result) / len(results) for result in RESULTS}


def combat(variant: Variant, manoeuvre: int, tactics: list[int], penalty: int) -> str:
    found = chances(variant, manoeuvre, tactics, penalty)
    parts = [f"{chance:.0%} {RESULTS[result]}" for result, chance in found.items() if chance]
    return ", ".join(parts) or "no result"


def losing_letters(is_wounded: bool) -> str:
    return "DIW" if is_wounded else "DI"


def strike(variant: Variant, letter: str, is_wounded: bool) -> str:
    meanings = {"W": "wounded"} | dict.fromkeys(losing_letters(is_wounded), "down")
    return odds(variant.damage[letter], meanings, variant.melee) or "no harm"
