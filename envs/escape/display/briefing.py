"""The goal and the rules of one scenario, with its options."""

from xenogym.envs.core import MARINES
from xenogym.envs.drawing.wording import counted
from xenogym.envs.escape.display import glossary
from xenogym.envs.escape.display.names import ITEM_NAMES, character_title
from xenogym.envs.escape.display.primer import PRIMER
from xenogym.envs.escape.model.variant import Variant
from xenogym.envs.escape.rules.knowledge import Knowledge

BADGES = "A white badge with a player's initial marks where they were last heard, truly or not."
INFECTION = (
    "A killed human rises as an alien in the same sector, unless no human is left. It can no "
    "longer win, even if the aliens do, but it hunts with them. A killed alien is out."
)


def goal(known: Knowledge) -> str:
    """What is left for this seat to play for."""
    status = known.status
    if status.escaped:
        return "You have escaped and won, whatever becomes of the others."
    if status.infected and status.aboard:
        return "Infected, you can no longer win, but you can help to stop the other humans."
    if status.aboard:
        return _side_goal(known.variant, known.me.human)
    if known.me.human or status.infected:
        return "You are dead and have lost, whatever becomes of the others."
    return "You are dead, but you still win if the other aliens do."


def open_goal(variant: Variant) -> str:
    """For a spectator."""
    if variant.arena:
        return f"The first alien with {counted(variant.kills_to_win, 'kill')} wins."
    return f"The humans must reach a pod by round {variant.rounds}, and the aliens must stop them."


def _side_goal(variant: Variant, human: bool) -> str:
    last = f"round {variant.rounds}"
    if variant.arena:
        kills = counted(variant.kills_to_win, "kill")
        return f"Be the first to make {kills}, or have the most after {last}."
    if human:
        pod = "a working escape pod" if variant.reds else "an open escape pod"
        reach = "Be the first human to reach an escape pod" if variant.race else f"Reach {pod}"
        return f"{reach} (green, numbered) by the end of {last}."
    if variant.race:
        return f"Let no human reach a pod: kill them all, or hold out to the end of {last}."
    return f"Stop the last human aboard from escaping: kill them, or hold out to the end of {last}."


def briefing(variant: Variant, side: str) -> dict[str, str]:
    human = side == MARINES
    rules = {"The goal": f"{_side_goal(variant, human)} {_small_print(variant, human)}"}
    rules |= _arena_rules(variant) if variant.arena else _ship_rules(variant)
    if variant.items:
        rules |= _item_rules(variant)
    if variant.powers:
        rules["Powers"] = " ".join(
            f"{character_title(character)}: {glossary.POWERS[character]}"
            for character in variant.crew
        )
    tints = "Orange tints and diamonds show where the others may be, from all that you have heard."
    return rules | {
        "Reading the map": f"{tints if variant.arena else PRIMER.rules['Beliefs']} {BADGES}"
    }


def _small_print(variant: Variant, human: bool) -> str:
    if variant.arena:
        return "Leaders who are level at the end draw."
    if human:
        alone = "Only that human wins." if variant.race else "Each human wins or loses alone."
        return f"{alone} You lose if you are killed or left aboard."
    together = "The aliens win or lose together, alive or dead."
    if variant.race:
        return together
    return (
        f"Only the last human counts, however many escaped before. You also win if no pod is left "
        f"for them. {together}"
    )


def _ship_rules(variant: Variant) -> dict[str, str]:
    humans, aliens = variant.humans, variant.players - variant.humans
    rules = {
        "Secret roles": f"There are {counted(humans, 'human')} and {counted(aliens, 'alien')}. "
        "You are told only your own role, and a name says nothing about it.",
        "Moving": "Each turn you must move, and only you see your piece. A human moves 1 step. "
        f"{glossary.alien_move_rule(variant)} Nobody may enter a start, and only humans may stop "
        "on a pod.",
        "Noise": "Light sectors are safe: the others learn only that you drew no card. In a dark "
        f"one you draw a card. {glossary.sector_deck_rule(variant)}",
        "Attacks": PRIMER.rules["Attacks"],
        "Pods": glossary.pod_rule(variant),
    }
    if variant.reds:
        rules["Pods"] += f" The deck has {variant.greens} green and {variant.reds} red."
    return rules | ({"Infection": INFECTION} if variant.infection else {})


def _arena_rules(variant: Variant) -> dict[str, str]:
    return {
        "The arena": f"All {variant.players} players are aliens, each against the rest. "
        f"{glossary.pod_rule(variant)} You pick yours in secret.",
        "Moving": "Each turn you must move, and only you see your piece. "
        f"{glossary.alien_move_rule(variant)} The light sectors and the starts are closed.",
        "Noise": f"After moving you draw a card. {glossary.sector_deck_rule(variant)}",
        "Attacks": "In place of drawing, you may attack your own sector, which shows where you "
        "are. Everyone else there is a kill for you. They go back to their pods, and keep their "
        "own kills.",
    }


def _item_rules(variant: Variant) -> dict[str, str]:
    limit, use = glossary.item_limit_rule(variant.item_limit), glossary.item_use_rule(variant)
    rules = {"Items": f"{glossary.item_source(variant)} {limit} {use}"}
    if not variant.arena:
        rules["What items do"] = " ".join(
            f"{ITEM_NAMES[item]}: {glossary.ITEM_GISTS[item].lower()}."
            for item in glossary.items_in_play(variant)
        )
    return rules
