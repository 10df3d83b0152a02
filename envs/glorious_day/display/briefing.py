"""The rules of one scenario with its options, and no others."""

from collections.abc import Iterable

from xenogym.envs.core import ALIENS
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE
from xenogym.envs.drawing.wording import counted
from xenogym.envs.glorious_day.display import goals, rule_texts
from xenogym.envs.glorious_day.display.names import listed
from xenogym.envs.glorious_day.display.primer import PRIMER
from xenogym.envs.glorious_day.model.cards import Verb, has_verb
from xenogym.envs.glorious_day.model.components import MOST_PLAYERS, RECYCLED_BY_REST, Goal
from xenogym.envs.glorious_day.model.mission_map import MissionMap
from xenogym.envs.glorious_day.model.variant import LAST_MISSION, Variant
from xenogym.envs.glorious_day.rules.queries.progress import LOSS_COST, NEWT_WORTH

MOVING = (
    "A move is up to Speed steps, diagonals too. It passes friends, and stops next to an Alien or "
    "a blip. Click a yellow box to move there, or an Alien to fire at it."
)
RESTING = f"A rest puts {RECYCLED_BY_REST} exhausted cards back under the deck."
HAZARDS = "A hazard strikes as soon as it is drawn, revealed or discarded from the deck."
BETWEEN = (
    "The dead stay dead, and losing one of these three ends the campaign. After a mission each "
    "player saves a discard, and half of the rest are lost. The score is the cards that are left, "
    f"less {LOSS_COST} for each lost Marine, with up to {NEWT_WORTH} more or less for Newt."
)
CHOOSING = (
    "Before the first round the players may change the usual set-up: the places of any sentry "
    "guns, each character's square and, outside bug hunts, their gear."
)


def briefing(variant: Variant, side: str) -> dict[str, str]:
    is_hive, primer = side == ALIENS, PRIMER.rules
    has_hazards = any(card.is_hazard for card in variant.cards)
    hive = f"{primer['The hive']} {rule_texts.WILL}" if variant.hive_seat != NOBODY else ""
    rules = _goals(variant, is_hive) | {
        "Your orders": hive * is_hive,
        "A round": f"{primer['A round']} {_squad(variant)}",
        "Moving": MOVING if not is_hive else "",
        "Firing": primer["Firing"],
        "Endurance": f"{_endurance(is_hive)} {RESTING} {rule_texts.EMPTY_DECK}",
        "Cards": f"{primer['Cards']} {HAZARDS * has_hazards} {_hands(variant)}",
        "Blips": f"{tracker_rule(variant, variant.maps[0])} {rule_texts.BLIP}",
        "An Alien": f"{rule_texts.ALIEN} {rule_texts.DEFENDING} {rule_texts.DOWN}",
        "Doors": f"{rule_texts.DOOR} {rule_texts.BARRICADING} {rule_texts.BARRED}",
        **_objects(variant),
        "The hive": hive * (not is_hive),
        "Setting up": CHOOSING * variant.chooses_setup,
    }
    return {heading: " ".join(text.split()) for heading, text in rules.items() if text}


def tracker_rule(variant: Variant, mission_map: MissionMap) -> str:
    start = f", from round {mission_map.first_draw} on" if mission_map.first_draw > 1 else ""
    if start and variant.campaign:
        start += f" in {mission_map.title}"
    return (
        f"Each round ends with {counted(variant.tracker_draws, 'motion tracker card')}{start}. "
        "They bring blips in at the lettered entries or by new tunnels, and more of them at a "
        "higher threat level."
    )


def _goals(variant: Variant, is_hive: bool) -> dict[str, str]:
    if not variant.campaign:
        only = variant.maps[0]
        return {"The goal": f"{goals.addressed(goals.first_task(only), is_hive)} {_perils(only)}"}
    missions = [f"{one.title}: {goals.any_squads_task(one)}." for one in variant.maps]
    wanted = goals.addressed(f"win {LAST_MISSION + 1} missions in a row", is_hive)
    sides = "Between them the squad may try these, and can lose one and still go on."
    return {
        "The goal": " ".join([wanted, *missions[: LAST_MISSION + 1], _perils(variant.maps[0])]),
        "The campaign": BETWEEN,
        "Side missions": " ".join([sides, *missions[LAST_MISSION + 1 :]]),
    }


def _perils(mission_map: MissionMap) -> str:
    newt = ", or if Newt is lost in the mission to find her" * (mission_map.goal is Goal.NEWT)
    return f"The squad also fails if a round ends with nobody standing and the goal unmet{newt}."


def _endurance(is_hive: bool) -> str:
    text = PRIMER.rules["Endurance"]
    return text.replace("You lose", "You win") if is_hive else text


def _squad(variant: Variant) -> str:
    heroes = listed(variant.characters[number].name for number in variant.heroes)
    are = "is the hero" if variant.players == 1 else "are the heroes"
    if variant.players == MOST_PLAYERS:
        return f"{heroes} {are}."
    return f"{heroes} {are}. The other Marines are grunts, who can replace a lost hero."


def _hands(variant: Variant) -> str:
    if variant.closed_hands:
        return "Each player sees only their own hand."
    return "The hive cannot see the hands." if variant.hive_seat != NOBODY else ""


def _objects(variant: Variant) -> dict[str, str]:
    maps = variant.maps
    hatches = any(
        has_verb(card.effects, Verb.HUGGER) and one.tracker[card.level - 1]
        for card in variant.tracker
        for one in maps
    )
    return {
        "Searching": rule_texts.SEARCHING * any(one.mission_blips for one in maps),
        "Crates": _each(rule_texts.crates(one) for one in maps if one.crates),
        "The computer": _each(
            f"{one.title}: " * variant.campaign + rule_texts.computer(one)
            for one in maps
            if one.computer != NOWHERE
        ),
        "The exit": rule_texts.EXIT * any(one.exit != NOWHERE for one in maps),
        "Sentry guns": rule_texts.SENTRIES * any(one.sentries for one in maps),
        "Facehuggers": rule_texts.FACEHUGGER * (hatches or any(one.facehuggers for one in maps)),
    }


def _each(texts: Iterable[str]) -> str:
    return " ".join(dict.fromkeys(texts))
