"""What each mission asks for, and how far the squad has got."""

from typing import assert_never

from xenogym.envs.drawing.table import Card
from xenogym.envs.drawing.wording import capital, counted
from xenogym.envs.glorious_day.display.names import listed, name
from xenogym.envs.glorious_day.model.components import NAMES, NEWT, Goal, Status
from xenogym.envs.glorious_day.model.grid import name_of
from xenogym.envs.glorious_day.model.mission_map import MissionMap
from xenogym.envs.glorious_day.model.variant import LAST_MISSION
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.progress import (
    CRATES_NEEDED,
    crates_needed,
    goal_is_met,
)


def half_of(squad: int) -> int:
    return (squad + 1) // 2


def crates_wanted(mission_map: MissionMap) -> int:
    return min(CRATES_NEEDED, len(mission_map.crates))


def task(mission_map: MissionMap, trapped: str, half: str) -> str:
    """`trapped` names those whom Escape is about, and `half` those whom Survive needs."""
    goal, by = mission_map.goal, f"by round {mission_map.rounds}"
    if goal is Goal.HUNT:
        cards = sum(mission_map.tracker)
        return f"outlast all {cards} motion tracker cards, and kill every Alien and blip {by}"
    way_out = f"out by the exit on {name_of(mission_map.exit)} {by}"
    if goal is Goal.NEWT:
        return f"find Newt under a mission blip (!), and get her and one other {way_out}"
    if goal is Goal.ESCAPE:
        return f"get at least one of {trapped} {way_out}"
    if goal is Goal.SURVIVE:
        return f"hold on until round {mission_map.exit_opens}, and then get {half} {way_out}"
    if goal is Goal.RESCUE:
        return f"find a captive under a mission blip (!), and get them {way_out}"
    if goal is Goal.RESUPPLY:
        crates = counted(crates_wanted(mission_map), "crate")
        return f"open {crates} ($), and get somebody {way_out}"
    assert_never(goal)


def first_task(mission_map: MissionMap) -> str:
    """As it stands for a squad that has lost nobody."""
    far = [NAMES[one].title() for one in range(NEWT + 1) if one not in mission_map.by_the_exit]
    half = f"half the squad ({half_of(len(NAMES))} of {len(NAMES)})"
    return task(mission_map, listed(far) if far else "the Marines", half)


def any_squads_task(mission_map: MissionMap) -> str:
    """As it stands in a campaign, before it is known who will take part."""
    return task(mission_map, "those who start far away", "half the squad")


def addressed(wanted: str, is_hive: bool) -> str:
    return f"Stop the squad, which must {wanted}." if is_hive else f"{capital(wanted)}."


def goal(known: Knowledge) -> str:
    public, mission = known.public, known.public.mission
    if mission.ending and not public.over:
        left = [one.title for one in known.variant.maps[public.missions_won : LAST_MISSION + 1]]
        return addressed(f"go on to win {listed(left)}", known.is_hive)
    trapped = listed(name(public, one) for one in public.characters if one.wanted)
    half = f"{half_of(mission.squad)} of the {mission.squad}"
    text = addressed(task(public.map, trapped, half), known.is_hive)
    if not known.variant.campaign:
        return text
    is_main = mission.index <= LAST_MISSION
    stage = f"mission {mission.index + 1} of {LAST_MISSION + 1}" if is_main else "a side mission"
    return f"{text.removesuffix('.')} ({stage})."


def progress(public: Public) -> Card:
    title, status = _progress(public)
    text = ["The goal is met. Play goes on so that the rest can get out."] * goal_is_met(public)
    return Card("progress", title, status, text=text or ["How far the squad is with its goal."])


def _progress(public: Public) -> tuple[str, str]:
    mission, goal = public.mission, public.map.goal
    if goal_is_met(public):
        return "Goal", "met"
    if goal is Goal.HUNT:
        return "Tracker cards", str(sum(mission.tracker_left))
    if goal is Goal.SURVIVE:
        return "Out", f"{public.count(Status.EXITED)} of {half_of(mission.squad)}"
    if goal is Goal.RESUPPLY:
        wanted = crates_wanted(public.map)
        return "Crates", f"{wanted - crates_needed(public)} of {wanted}"
    wards = [one for one in public.characters if one.wanted]
    if not wards:
        return "To search", str(len(mission.located or mission.mission_blips))
    ways = [
        (public.grid.steps(ward.square, public.map.exit), name(public, ward))
        for ward in wards
        if ward in public.on_board()
    ]
    if ways:
        steps, nearest = min(ways)
        return f"{nearest} to exit", counted(steps, "step")
    return "Out", str(public.count(Status.EXITED))
