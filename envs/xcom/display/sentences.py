"""The sentence that tells each kind of event."""

from collections.abc import Callable
from functools import lru_cache
from string import Formatter

from xenogym.envs.drawing.wording import capital, counted
from xenogym.envs.xcom.display.names import ACTION_NAMES, PLACE_NAMES, UNIT_NAMES, ZONE_NAMES
from xenogym.envs.xcom.model import components as box
from xenogym.envs.xcom.model.cards import Plan
from xenogym.envs.xcom.model.variant import Variant
from xenogym.envs.xcom.rules.events import EventKind, XcomEvent
from xenogym.envs.xcom.rules.public import Public

SENTENCES = {
    EventKind.SET_UP: "The invasion plan is {plan}, and the base is in {zone}.",
    EventKind.ROUND: "Round {number}.",
    EventKind.TIME_UP: "Time is up.",
    EventKind.OVERDUE: "The crisis is overdue, so the next action has half its time.",
    EventKind.RESOLUTION: "The resolution phase begins.",
    EventKind.BUDGET: "The budget is now {number}.",
    EventKind.FUND: "The emergency fund is now {number}.",
    EventKind.WITHDREW: "A credit comes out of the emergency fund, which leaves {number}.",
    EventKind.AUDIT: "The audit: {number} to pay, from a budget of {limit}.",
    EventKind.FORECAST: "A wave is forecast: {zones}.",
    EventKind.AS_FORECAST: "This wave was forecast.",
    EventKind.UFO: "A UFO arrives in {zone}.",
    EventKind.DESCENDED: "A UFO descends to {zone}.",
    EventKind.LIFTED: "A UFO leaves {zone} for orbit.",
    EventKind.DESTROYED: "A UFO in {zone} is destroyed.",
    EventKind.PANIC: "Panic in {zone} is {number}.",
    EventKind.FELL: "{zone} falls into panic.",
    EventKind.DAMAGE: "Damage to the base is {number}.",
    EventKind.CRITICAL: "The damage is critical.",
    EventKind.UNLOCKED: "The final mission is open.",
    EventKind.ROLLED: "The roll for {zone} scores {number} with {dice}.",
    EventKind.REROLLED: "With the blanks rolled again, it scores {number}.",
    EventKind.ALIEN_DIE: "The alien die shows {number}, and {limit} or less is a loss.",
    EventKind.STOPPED: "The rolls for {zone} are stopped.",
    EventKind.POINTS: "Points to spend: {number}. Actions to scramble: {limit}.",
    EventKind.ORDERED_DESCENT: "You order a UFO down to {zone}.",
    EventKind.ORDERED_UFO: "You buy a UFO for {zone}.",
    EventKind.ORDERED_ENEMY: "You buy an enemy.",
    EventKind.ORDERED_CRISIS: "You buy a crisis.",
    EventKind.ORDERED_NOTHING: "You buy nothing more.",
    EventKind.ENDED: "{verdict}",
    EventKind.CALLED: "The app calls: {action}.",
    EventKind.SCRAMBLED: "The app calls, scrambled: {action}.",
    EventKind.ORDERED_SCRAMBLE: "You scramble: {action}.",
    EventKind.RECRUITED: "One {unit} joins the reserve.",
    EventKind.ASSIGNED: "One {unit} goes to {zone}.",
    EventKind.RECALLED: "One {unit} comes back from {zone}.",
    EventKind.PLACED: "One {unit} is placed on the card.",
    EventKind.PROMOTED: "One {unit} becomes elite.",
    EventKind.JOINED: "One {unit} joins the team.",
    EventKind.KILLED: "One {unit} is lost from {zone}.",
    EventKind.EXHAUSTED: "One {unit} in {zone} is exhausted.",
    EventKind.DREW: "The Chief Scientist draws {card}.",
    EventKind.TECH_DISCARDED: "{card} is discarded.",
    EventKind.IN_LAB: "Research on {card} begins in {zone}.",
    EventKind.TECH_PROGRESS: "{card} has {number} of {limit} markers.",
    EventKind.RESEARCHED: "{card} is researched.",
    EventKind.USED: "{card} is used.",
    EventKind.CRISIS_OFFERED: "On offer: {crisis}.",
    EventKind.CRISIS_CHOSEN: "{crisis} goes on the crisis pile.",
    EventKind.CRISIS_DISCARDED: "{crisis} is discarded.",
    EventKind.CRISIS: "The crisis strikes: {crisis}.",
    EventKind.ENEMY: "An enemy enters the base: {enemy}.",
    EventKind.REVEALED: "Task {number} of {zone} is an enemy: {enemy}.",
    EventKind.TARGETED: "The defenders turn on enemy {number}, the {enemy}.",
    EventKind.WOUNDED: "{enemy} has {number} of {limit} markers.",
    EventKind.BREACHED: "The {enemy} is left alive in the base.",
    EventKind.SALVAGED: "The {enemy} becomes salvage.",
    EventKind.SPENT: "The salvaged {enemy} is spent.",
    EventKind.MISSION_OFFERED: "On offer: {mission}.",
    EventKind.MISSION: "The mission is {mission}.",
    EventKind.MISSION_DISCARDED: "{mission} is discarded.",
    EventKind.COMPLETED: "The mission {mission} is complete.",
    EventKind.TASK_PROGRESS: "{task} has {number} of {limit} markers.",
    EventKind.CLEARED: "{task} of {zone} is done.",
}
VERDICTS = {
    box.WON: "The final mission is complete. XCOM wins.",
    box.LOST_TO_PANIC: "Two continents have fallen into panic. XCOM loses.",
    box.BASE_LOST: "The base is overrun. XCOM loses.",
    box.OUT_OF_TIME: "The last round is over. XCOM loses.",
}


def _zones(public: Public, event: XcomEvent) -> str:
    return ", ".join(ZONE_NAMES[zone] for zone in event.forecast_zones())


def _verdict(public: Public, event: XcomEvent) -> str:
    assert public.cause is not None
    return VERDICTS[public.cause]


# How to fill each blank. A blank such as `{enemy}` says what the event's subject stands for.
BLANKS: dict[str, Callable[[Public, XcomEvent], object]] = {
    "action": lambda public, event: ACTION_NAMES[event.subject],
    "unit": lambda public, event: UNIT_NAMES[event.subject],
    "card": lambda public, event: public.cards[event.subject].name,
    "crisis": lambda public, event: public.variant.crises[event.subject].name,
    "enemy": lambda public, event: public.plan.enemies[event.subject].name,
    "mission": lambda public, event: public.variant.missions[event.subject].name,
    "task": lambda public, event: f"Task {event.subject + 1}",
    "zone": lambda public, event: PLACE_NAMES[event.zone],
    "number": lambda public, event: event.number,
    "limit": lambda public, event: event.limit,
    "dice": lambda public, event: counted(event.limit, "die", "dice"),
    "plan": lambda public, event: public.plan.name,
    "zones": _zones,
    "verdict": _verdict,
}
BLANKS_IN = {
    kind: [blank for _, blank, _, _ in Formatter().parse(text) if blank]
    for kind, text in SENTENCES.items()
}


def sentence(public: Public, event: XcomEvent) -> str:
    filled = {blank: BLANKS[blank](public, event) for blank in BLANKS_IN[event.kind]}
    return capital(SENTENCES[event.kind].format_map(filled))


def sentences(public: Public, events: list[XcomEvent]) -> list[str]:
    """A table reads the whole log after every move, so each event is worded only once."""
    worded, told = _worded(public.variant, public.plan, public.hq, public.cause), []
    for event in events:
        key = event.kind, event.subject, event.zone, event.number, event.limit
        if (text := worded.get(key)) is None:
            text = worded[key] = sentence(public, event)
        told.append(text)
    return told


@lru_cache(maxsize=32)
def _worded(variant: Variant, plan: Plan, hq: int, cause: str | None) -> dict[object, str]:
    """The arguments are all that `BLANKS` reads of a position."""
    return {}
