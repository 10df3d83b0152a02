"""Why each seat has won, drawn or lost, and its figures."""

from xenogym.envs.drawing.wording import counted, listed
from xenogym.envs.escape.display.names import SEAT_TITLES, sector_name
from xenogym.envs.escape.display.odds import pod_distance
from xenogym.envs.escape.model.variant import Variant
from xenogym.envs.escape.rules.ending import aliens_won
from xenogym.envs.escape.rules.events import Event, EventKind
from xenogym.envs.escape.rules.knowledge import Knowledge
from xenogym.envs.escape.rules.public import Ending, Public


def reason(known: Knowledge, log: list[Event]) -> str:
    if known.variant.arena:
        return _arena_reason(known)
    if known.me.human or known.status.infected:
        return _human_reason(known, log)
    side = "you win with the aliens" if aliens_won(known.public) else "you lose with the aliens"
    dead = "" if known.status.aboard else ", dead though you are"
    return f"{_how_it_ended(known.public, known.variant, log)}, so {side}{dead}."


def summing_up(public: Public, variant: Variant, log: list[Event]) -> str:
    """The whole result, addressed to nobody."""
    if variant.arena:
        most, leaders = _leaders(public)
        verb = "wins" if len(leaders) == 1 else "draw"
        return f"{_names(leaders)} {verb} with {counted(most, 'kill')}, in round {public.round}."
    escaped = [seat for seat, status in enumerate(public.statuses) if status.escaped]
    humans = f"{_names(escaped)} won by escaping." if escaped else "No human escaped."
    aliens = "win" if aliens_won(public) else "lose"
    return f"{_how_it_ended(public, variant, log)}, so the aliens {aliens}. {humans}"


def _names(seats: list[int]) -> str:
    return listed([SEAT_TITLES[seat] for seat in seats])


def _how_it_ended(public: Public, variant: Variant, log: list[Event]) -> str:
    left, when = counted(public.humans_aboard, "human"), f"in round {public.round}"
    if public.ending is Ending.OUT_OF_TIME:
        return f"Round {variant.rounds} ended with {left} still aboard"
    if public.ending is Ending.NO_POD_LEFT:
        return f"The last pod closed {when} with {left} still aboard"
    if public.ending is Ending.LAST_HUMAN_KILLED:
        return f"The last human aboard was killed {when}"
    who = next(SEAT_TITLES[one.seat] for one in reversed(log) if one.kind is EventKind.ESCAPED)
    if public.ending is Ending.FIRST_ESCAPE:
        return f"{who} was the first human to reach a pod, {when}"
    return f"{who}, the last human aboard, escaped {when}"


def _human_reason(known: Knowledge, log: list[Event]) -> str:
    public, status = known.public, known.status
    if status.aboard and not status.infected:
        return _left_aboard(known, log)
    fate, round_number, attacker = _fate(known.seat, log)
    where = f"in {sector_name(known.zone, fate.sector)} in round {round_number}"
    if status.escaped:
        first = ", before any other human" if known.variant.race else ""
        others = " The aliens win too, as the last human did not get away."
        return f"You escaped {where}{first}.{others if aliens_won(public) else ''}"
    killed = f"{SEAT_TITLES[attacker]} killed you {where}"
    if not status.infected:
        return f"{killed}, and a human wins only by escaping."
    end = "and the aliens won, but" if aliens_won(public) else "and the aliens lost. Either way,"
    return f"{killed}. You rose as an alien, {end} one who began human wins only by escaping."


def _left_aboard(known: Knowledge, log: list[Event]) -> str:
    public = known.public
    if public.ending is Ending.NO_POD_LEFT:
        return f"The last pod closed in round {public.round}, and left you no way off the ship."
    if public.ending is Ending.FIRST_ESCAPE:
        return f"{_how_it_ended(public, known.variant, log)}, and only the first wins: not you."
    away = pod_distance(known, known.me.sector)
    return f"You were still aboard when round {public.round} ended (nearest pod: {away})."


def _fate(seat: int, log: list[Event]) -> tuple[Event, int, int]:
    """A human's escape or death, its round, and who made the latest attack."""
    round_number = attacker = 0
    for event in log:
        if event.kind is EventKind.ROUND:
            round_number = event.round_number
        elif event.kind is EventKind.ATTACKED:
            attacker = event.seat
        elif event.seat == seat and event.kind in (EventKind.KILLED, EventKind.ESCAPED):
            return event, round_number, attacker
    raise AssertionError(f"seat {seat} is still a human aboard")


def _leaders(public: Public) -> tuple[int, list[int]]:
    most = max(status.kills for status in public.statuses)
    return most, [seat for seat, status in enumerate(public.statuses) if status.kills == most]


def _arena_reason(known: Knowledge) -> str:
    public, needed = known.public, counted(known.variant.kills_to_win, "kill")
    (most, leaders), own = _leaders(public), known.status.kills
    rivals = _names([seat for seat in leaders if seat != known.seat])
    if public.ending is Ending.ENOUGH_KILLS:
        first = f"the first to make the {needed} needed, in round {public.round}"
        return f"{rivals} was {first}. You made {own}." if rivals else f"You were {first}."
    start = f"Nobody made the {needed} needed by the end of round {public.round}."
    if own < most:
        return f"{start} {rivals} had the most, {most}, and you had {own}."
    if rivals:
        return f"{start} You tied for the most, {most}, with {rivals}."
    return f"{start} You had the most, {most}."


def common_score(public: Public, variant: Variant) -> dict[str, str]:
    figures = {"Rounds": f"{public.round} of {variant.rounds}"}
    if variant.arena:
        most, _ = _leaders(public)
        return figures | {"Kills to win": str(variant.kills_to_win), "Most kills": str(most)}
    escaped = sum(status.escaped for status in public.statuses)
    return figures | {"Humans who escaped": f"{escaped} of {variant.humans}"}


def score(known: Knowledge) -> dict[str, str]:
    figures = common_score(known.public, known.variant)
    if known.status.kills or not known.me.human:
        figures["Your kills"] = str(known.status.kills)
    return figures
