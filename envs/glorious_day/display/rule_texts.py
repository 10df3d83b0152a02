"""The rules that both the briefing and a card on the table explain."""

from xenogym.envs.drawing.wording import percent
from xenogym.envs.glorious_day.display.chances import BREAK_CHANCE, SENTRY_CHANCE
from xenogym.envs.glorious_day.model.components import (
    ALIEN_SPEED,
    BREAKS_ON,
    DEFENSIVE_RANGE,
    MARINE_DIE,
    MOST_WILL,
    SENTRY_NOTCHES,
    WILL_GAINED,
    Goal,
)
from xenogym.envs.glorious_day.model.mission_map import MissionMap
from xenogym.envs.glorious_day.rules.aliens.alien_phase import HIVE_RANGE
from xenogym.envs.glorious_day.rules.marines.objects import BLIPS_SCANNED, CARDS_IN_A_CRATE

BREAKING = f"on a d6 of {BREAKS_ON} or more ({percent(BREAK_CHANCE)})"
DOOR = "Anyone may walk through a door, but it blocks sight unless a piece stands next to it."
BARRICADING = (
    "A character next to a door or an entry may barricade or clear it, with an action and a Tech "
    "test: a d10 at or under their Tech."
)
BARRED = (
    f"A barricaded door is a wall. Aliens with no way round break it {BREAKING}, and otherwise "
    "stop there."
)
ENTRY = (
    f"New blips come in here. If it is barricaded, each breaks in {BREAKING}, and is otherwise "
    "turned away."
)
EXIT = (
    "A character who ends a move on the open exit leaves, and takes no further part in the "
    "mission. Whoever is still on the board when it ends is captured."
)
SEARCHING = (
    "A character on or next to a mission blip (!) may search it for an action. Whoever is found "
    "has no gear, and acts from the next round."
)
SENTRIES = (
    "A sentry gun fires at whatever steps onto a red square in its sight, Marines too, and kills "
    f"all that is there {percent(SENTRY_CHANCE)} of the time. The guns share {SENTRY_NOTCHES} "
    "shots."
)
ALIEN = (
    f"In the Aliens' turn it runs up to {ALIEN_SPEED} squares at the nearest character, and "
    f"attacks if it gets next to one. Everyone within {DEFENSIVE_RANGE} squares who sees it may "
    "fire first."
)
DEFENDING = (
    "The victim rolls a d10, plus 1 for each Alien in the swarm beyond the first. Up to their "
    "Defence is safe, and up to their Melee also kills an Alien. More knocks them down, and "
    f"{MARINE_DIE} or more kills."
)
DOWN = (
    "Whoever is down does nothing. As the Aliens' next turn begins, they are captured if an Alien "
    "is next to them, and otherwise stand up."
)
BLIP = (
    "The blips of each board roll one d6 for their speed, and close in. A blip cannot be shot, "
    "and turns into its Aliens as soon as a character sees it."
)
FACEHUGGER = (
    "A facehugger moves and attacks as an Alien does. If the defence fails, it marks its victim "
    "and is removed. The marked fight on, but count as lost in a campaign's score."
)
WILL = (
    f"The hive gains {WILL_GAINED} will as each of its turns begins, and keeps up to {MOST_WILL}. "
    f"It may give orders to an Alien within {HIVE_RANGE} steps of a character, or to all the blips "
    "of a board. Only the hive sees what the blips are worth."
)
EMPTY_DECK = (
    "Costs move cards from the deck to the exhaust pile. With no deck, they move cards from the "
    "exhaust pile to the discards, where resting cannot reach them."
)


def crates(mission_map: MissionMap) -> str:
    opening = "A character on or next to a crate ($) may open it for an action."
    return f"{opening} {crate_holds(mission_map)}"


def crate_holds(mission_map: MissionMap) -> str:
    if mission_map.goal is Goal.RESUPPLY:
        return f"It puts {CARDS_IN_A_CRATE} lost cards back under the deck."
    return "Its opener gets a main weapon, and what that displaces goes to hand."


def computer(mission_map: MissionMap) -> str:
    use = "Once a round, an action and a Tech test on or next to the computer (&)"
    return f"{use} {computer_shows(mission_map)}."


def computer_shows(mission_map: MissionMap) -> str:
    if mission_map.mission_blips:
        return "shows whether anybody is under one mission blip"
    return f"shows what the {BLIPS_SCANNED} nearest unknown blips are worth"
