"""Why a seat has won or lost, and the figures of its game."""

from xenogym.envs.core.engine.sentinels import SPECTATOR
from xenogym.envs.drawing.wording import counted
from xenogym.envs.glorious_day.display.goals import crates_wanted, half_of
from xenogym.envs.glorious_day.display.names import names
from xenogym.envs.glorious_day.model.components import NEWT, Goal, Status
from xenogym.envs.glorious_day.model.variant import LAST_MISSION
from xenogym.envs.glorious_day.rules import mission_state
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.progress import (
    crates_needed,
    marines_won,
    score,
    survivors,
)


def reason(known: Knowledge) -> str:
    public = known.public
    has_won = marines_won(public)
    if known.is_hive:
        opening = "You did not stop the squad" if has_won else "You stopped the squad"
    else:
        squad = "The squad" if known.seat == SPECTATOR else "Your squad"
        whole = "campaign" if known.variant.campaign else "mission"
        opening = f"{squad} {'completed' if has_won else 'failed'} the {whole}"
    if not known.variant.campaign:
        return f"{opening}: {_success(public) if has_won else _failure(public)}."
    if has_won:
        points = score(public, known.piles)
        return f"{opening}: in the last mission {_success(public)}, for a score of {points}."
    return f"{opening} in {public.map.title}: {_failure(public)}."


def those_out(public: Public) -> list[Character]:
    return [character for character in public.characters if character.status is Status.EXITED]


def _success(public: Public) -> str:
    mission, goal, out = public.mission, public.map.goal, those_out(public)
    by = f"by round {mission.round} of {public.map.rounds}"
    if goal is Goal.HUNT:
        return f"the boards were clear {by}, after {counted(public.kills, 'kill')}"
    if goal is Goal.SURVIVE:
        return f"{len(out)} of {mission.squad} got out, and {half_of(mission.squad)} had to"
    if goal is Goal.RESUPPLY:
        opened = counted(len(public.map.crates) - len(mission.crates), "crate")
        return f"it opened {opened}, and {len(out)} got out {by}"
    wards = [character for character in out if character.wanted]
    others = f" with {counted(len(out) - len(wards), 'other')}" if len(out) > len(wards) else ""
    return f"{names(public, wards)} got out{others} {by}"


def _failure(public: Public) -> str:
    ending, when = public.mission.ending, f"in round {public.mission.round}"
    if ending == mission_state.WORN_OUT:
        return f"the deck and the exhaust pile both ran out {when}"
    if ending == mission_state.NEWT_LOST:
        is_dead = public.characters[NEWT].status is Status.DEAD
        return f"Newt was {'killed' if is_dead else 'captured'} {when}"
    if ending == mission_state.OUT_OF_TIME:
        return f"round {public.map.rounds} was the last, and {_shortfall(public)}"
    if ending == mission_state.GOAL_MISSED:
        return f"nobody was left to fight on {when}, and {_shortfall(public)}"
    if those_out(public):
        return "no Marine got out to lead the next mission"
    return f"no Marine was left standing {when}"


def _shortfall(public: Public) -> str:
    mission, goal, out = public.mission, public.map.goal, those_out(public)
    if goal is Goal.HUNT:
        figures = counted(len(public.figures), "Alien or blip", "Aliens or blips")
        return f"it ended with {figures} and {counted(sum(mission.tracker_left), 'tracker card')}"
    if goal is Goal.SURVIVE:
        return f"{len(out)} got out where {half_of(mission.squad)} had to"
    if goal is Goal.RESUPPLY:
        wanted, missing = crates_wanted(public.map), crates_needed(public)
        return f"it had opened {wanted - missing} of {wanted} crates" if missing else "none got out"
    wards = [character for character in public.characters if character.wanted]
    if not wards:
        return "Newt was never found" if goal is Goal.NEWT else "no captive was found"
    if any(ward in out for ward in wards):
        return "Newt got out alone"
    return f"{names(public, wards)} did not get out"


def figures(known: Knowledge) -> dict[str, str]:
    public = known.public
    found: dict[str, object] = {"Rounds": public.earlier_rounds + public.mission.round}
    if known.is_hive:
        found["Characters killed"] = public.count(Status.DEAD)
        found["Captives"] = public.count(Status.CAPTIVE)
        found["Aliens lost"] = public.kills
    else:
        found["Survivors"] = survivors(public)
        found["Aliens killed"] = public.kills
        found["Endurance cards left"] = known.piles.endurance()
    if known.variant.campaign:
        found["Missions that the squad won"] = f"{public.missions_won} of {LAST_MISSION + 1}"
        if marines_won(public) and not known.is_hive:
            found["Campaign score"] = score(public, known.piles)
    return {title: str(value) for title, value in found.items()}
