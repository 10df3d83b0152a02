"""The goal and the rules of the duel, for one side."""

from xenogym.envs.aliens1989.display.phrases import THE_DIE, prose
from xenogym.envs.aliens1989.duel.display import odds
from xenogym.envs.aliens1989.duel.model.variant import (
    MANOEUVRES,
    QUEEN_STEPS,
    STRIKES,
    TACTICS,
    TURNS_PER_FATIGUE,
    WOUND_PENALTY,
    Variant,
)
from xenogym.envs.aliens1989.model.components import DIE, LAST_TURN, Control
from xenogym.envs.drawing.wording import listed

AIRLOCK = (
    "Ripley can open the Airlock from a square beside it, on a turn when the Queen is stunned. If "
    f"she then grabs the Queen while she stands beside it, she throws her out {odds.HEAVE:.0%} of "
    "the time. Any other grab does nothing."
)


def goal(is_queen: bool) -> str:
    if is_queen:
        return f"Bring Ripley down, or last {LAST_TURN} turns without going out of the Airlock."
    return "Stun the Queen, open the Airlock from beside it, then grab her there to throw her out."


def briefing(variant: Variant, is_queen: bool) -> dict[str, str]:
    rules = {
        "The goal": prose(goal(is_queen), f"You have {LAST_TURN} turns." * (not is_queen)),
        "A turn": prose(
            f"Ripley picks a manoeuvre: Sweep, Defend, or Move one square. The Queen then moves up "
            f"to {QUEEN_STEPS}, and if she is next to Ripley, one roll settles the combat. A "
            "stunned Queen misses a turn.",
            THE_DIE,
            "Low rolls favour Ripley.",
        ),
        "The Queen's tactic": tactics(variant),
        "The Airlock": AIRLOCK,
    }
    for manoeuvre, name in enumerate(MANOEUVRES):
        rules[name.title()] = " ".join(against_each_tactic(variant, manoeuvre, 0))
    rules["Strikes"] = strikes(variant, is_wounded=False)
    if variant.fatigue:
        rules["Fatigue"] = f"Every {TURNS_PER_FATIGUE} turns, 1 more is added to the combat roll."
    return rules


def tactics(variant: Variant) -> str:
    if variant.control is Control.HIVE:
        return "The Queen picks Charge, Attack or Melee in secret, before Ripley's manoeuvre."
    rolled = variant.tactic_by_roll
    shares = [f"{name.title()} {rolled.count(one) / DIE:.0%}" for one, name in enumerate(TACTICS)]
    return f"Her tactic is rolled for each combat: {listed(shares)}."


def against_each_tactic(variant: Variant, manoeuvre: int, penalty: int) -> list[str]:
    return [
        f"Against {name.title()}: {odds.combat(variant, manoeuvre, [tactic], penalty)}."
        for tactic, name in enumerate(TACTICS)
    ]


def strikes(variant: Variant, is_wounded: bool) -> str:
    each = [f"{name} ({odds.strike(variant, one, is_wounded)})" for one, name in STRIKES.items()]
    return (
        "Ripley escapes a strike if she can retreat, away from both the Airlock and the Queen, but "
        f"cannot Move next turn. Otherwise she rolls for the {listed(each)}. A wound adds "
        f"{WOUND_PENALTY} to every combat roll, and a second brings her down."
    )
