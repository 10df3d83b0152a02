"""Why a game was won or lost, its figures, and the result of each battle of a campaign."""

from collections import Counter

from xenogym.envs.aliens1989.display import words
from xenogym.envs.aliens1989.display.phrases import names_of
from xenogym.envs.aliens1989.model.components import LAST_TURN, Creature, Health, Mission
from xenogym.envs.aliens1989.model.variant import Variant
from xenogym.envs.aliens1989.rules import ending
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.core.engine.sentinels import SPECTATOR
from xenogym.envs.core.engine.sides import DRAW, LOSS, MIRRORED, WIN
from xenogym.envs.drawing.wording import counted

DEATHS = {EventKind.DIED, EventKind.BURKE_LOST, *ending.CAUSES} - {EventKind.ATTACHED}
OPENINGS = {WIN: "You win", DRAW: "You draw", LOSS: "You lose"}
RESULTS = {WIN: "the Marines win", DRAW: "a draw", LOSS: "the Marines lose"}
SHIP_ENDINGS = {
    "ship_saved": "the Alien was shot, and the Drop Ship flies on",
    "ejected": "Ferro ejected alive, but the Drop Ship was lost",
    "ship_crashed": "the Alien brought down both of the crew, and the Drop Ship crashed",
}


def reason(known: Knowledge) -> str:
    outcome = ending.marines_outcome(known)
    if known.seat == SPECTATOR:
        return f"{words.VERDICTS[outcome]}: {_account(known, outcome)}."
    opening = OPENINGS[MIRRORED[outcome] if known.is_alien else outcome]
    return f"{opening} because {_account(known, outcome)}."


def _account(known: Knowledge, outcome: str) -> str:
    variant, public, mission = known.variant, known.public, known.public.mission()
    alive, cause = ending.survivors(known), ending.result(known).cause
    if variant.petty:
        return f"the squad nukes the site from orbit whatever happens, and {_got_out(alive)}"
    if public.timed_out:
        return f"the squad was still not out after turn {LAST_TURN}"
    if variant.campaign:
        return _campaign(known, alive)
    if mission is Mission.DROP_SHIP:
        return SHIP_ENDINGS[cause]
    if mission is Mission.HUNT:
        hits = counted(public.lair.queen_hits, "hit")
        fate = "was killed" if public.story.queen_dead else f"still lives after {hits}"
        return f"the Queen {fate}, and {_got_out(alive)}"
    if cause == "captives_abandoned":
        whom = "Newt in her cocoon" if mission is Mission.RESCUE else "the captives unreached"
        return f"the Elevator went up, leaving {whom}"
    return _rescue(known) if mission is Mission.RESCUE else _headcount(known, alive, outcome)


def _got_out(alive: int) -> str:
    return f"{counted(alive, 'survivor') if alive else 'nobody'} got out"


def _campaign(known: Knowledge, alive: int) -> str:
    points, needed = ending.points(known), known.variant.film_points + 1
    if known.public.story.queen_dead and alive:
        return f"the Queen was killed, and {_got_out(alive)} with {counted(points, 'point')}"
    return f"{_got_out(alive)}, for {counted(points, 'point')}, and the Marines needed {needed}"


def _rescue(known: Knowledge) -> str:
    saved = [marine for marine in known.marines if marine.escaped and not marine.doomed]
    lost = [marine for marine in known.marines if marine not in saved]
    if saved and lost:
        return f"{names_of(known, saved)} got out, but {names_of(known, lost)} was lost"
    return "Ripley and Newt both got out" if saved else "both Ripley and Newt were lost"


def _headcount(known: Knowledge, alive: int, outcome: str) -> str:
    win, draw = ending.NEEDS[known.public.mission()]
    fact = _got_out(alive)
    if known.variant.last_stand:
        fact = f"{alive or 'none'} of the squad outlasted turn {known.variant.last_stand_turns}"
    needs = f"{win} to win" if outcome == WIN else f"{win} to win or {draw} to draw"
    return f"{fact}, and the Marines needed {needs}"


def points_alive(known: Knowledge) -> int:
    """What a campaign would score if all who still count got out."""
    return sum(
        known.variant.cards[marine.number].points
        for marine in known.marines
        if marine.health is not Health.DEAD and not marine.doomed
    )


def score(known: Knowledge) -> dict[str, str]:
    variant, result = known.variant, ending.result(known)
    saved = [marine for marine in known.marines if marine.escaped and not marine.doomed]
    lost = [marine for marine in known.marines if marine not in saved]
    figures = {"Turns": str(result.rounds)}
    if variant.campaign:
        figures["Points"] = f"{ending.points(known)}, of {variant.film_points + 1} needed"
    figures["Survivors"] = names_of(known, saved) or "None"
    figures["Lost"] = names_of(known, lost) or "None"
    figures["Aliens killed"] = str(known.public.kills)
    if Mission.HUNT in variant.missions or known.public.story.queen_dead:
        figures["The Queen"] = "Killed" if known.public.story.queen_dead else "Alive"
    if variant.petty:
        figures["Nukes dropped"] = str(known.public.nukes)
    return figures


def battle_result(variant: Variant, events: list[Event], doomed: set[int]) -> tuple[str, str, str]:
    """One battle of a campaign, judged as if alone: the Marines' outcome, a headline and a line.

    A later battle overwrites all that the position knows of it, so this reads its events.
    """
    part, kinds = events[0].which, Counter(event.kind for event in events)
    mission, title = variant.missions[part], words.title(variant, part)
    out = sum(one.kind is EventKind.ESCAPED and one.marine not in doomed for one in events)
    if mission is Mission.DROP_SHIP:
        is_saved, has_ejected = kinds[EventKind.SHIP_SAVED], kinds[EventKind.EJECTED]
        cause = "ship_saved" if is_saved else "ejected" if has_ejected else "ship_crashed"
        outcome, account = WIN if is_saved else DRAW if has_ejected else LOSS, SHIP_ENDINGS[cause]
    else:
        win, draw = ending.NEEDS.get(mission, (1, 0))
        outcome = WIN if out >= win else DRAW if out >= draw else LOSS
        outcome = outcome if _has_done_its_errand(mission, events) else LOSS
        account = f"{_got_out(out)}, with {sum(kinds[kind] for kind in DEATHS)} lost"
    text = f"{title} is over: {account}. Only the end of the campaign decides the game."
    return outcome, f"{title}: {RESULTS[outcome]}", text


def _has_done_its_errand(mission: Mission, events: list[Event]) -> bool:
    if mission is Mission.HUNT:
        return any(
            one.kind is EventKind.KILLED and one.creature is Creature.QUEEN for one in events
        )
    errand = {Mission.RESCUE: EventKind.ROSE, Mission.ASSAULT: EventKind.CAPTIVES_REACHED}
    return mission not in errand or any(event.kind is errand[mission] for event in events)
