"""Effects, cards, tasks and teams in plain words."""

from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.drawing.wording import counted
from xenogym.envs.xcom.display.names import PLACE_NAMES, UNIT_NAMES
from xenogym.envs.xcom.model import groups
from xenogym.envs.xcom.model.cards import Card, Effect, Task, Verb, Window
from xenogym.envs.xcom.model.groups import Group

EFFECTS = {
    Verb.DICE: "+{dice}",
    Verb.HIT: "{successes} without rolling",
    Verb.THREAT: "threat {number:+}",
    Verb.REROLL: "reroll the blanks",
    Verb.REALIEN: "reroll the alien die",
    Verb.SAVE: "save {size} from a loss",
    Verb.PANIC: "panic {number:+} in {place}",
    Verb.UFO: "UFOs {number:+} in {place}",
    Verb.DAMAGE: "base damage {number:+}",
    Verb.CREDIT: "budget {number:+}",
    Verb.FUND: "emergency fund {number:+}",
    Verb.ENEMY: "an enemy enters the base",
    Verb.SALVAGE: "salvage {number:+}",
    Verb.PROGRESS: "research {number:+} in a lab",
    Verb.RECRUIT: "recruit {units}",
    Verb.ELITE: "make a soldier elite",
    Verb.LIFT: "lift a UFO to orbit",
    Verb.MOVE: "move one {unit}",
    Verb.LOSE: "lose {units}",
    Verb.CYCLE: "swap {size} in hand",
    Verb.PEEK: "forecast all UFOs",
    Verb.CANCEL: "cancel the top crisis",
}
WINDOWS = {
    Window.TIMED: "timed phase",
    Window.BEFORE: "before a roll",
    Window.AFTER: "after a roll",
    Window.PASSIVE: "every roll",
}


def effects_text(effects: list[Effect]) -> str:
    return ", ".join(map(effect_text, effects))


def effect_text(effect: Effect, wording: dict[Verb, str] = EFFECTS) -> str:
    """`wording` need only have the verbs that it puts differently."""
    size = abs(effect.number)
    unit = "unit" if effect.unit == NONE else UNIT_NAMES[effect.unit]
    return wording.get(effect.verb, EFFECTS[effect.verb]).format(
        number=effect.number,
        size=size,
        dice=counted(size, "die", "dice"),
        successes=counted(size, "success", "successes"),
        place=PLACE_NAMES[effect.where],
        unit=unit,
        units=counted(size, unit),
    )


def card_text(card: Card) -> str:
    parts = [effects_text(card.effects)]
    if card.takes_salvage:
        parts.append("costs 1 salvage")
    if card.unit != NONE:
        parts.append(f"ties up 1 {UNIT_NAMES[card.unit]}")
    return "; ".join(parts)


def traits(task: Task) -> list[str]:
    named = {"fear": task.fear, "armour": task.armour, "burst": task.burst}
    return [name for name, present in named.items() if present]


def team_text(team: Group) -> str:
    return ", ".join(UNIT_NAMES[unit] for unit in groups.members(team))
