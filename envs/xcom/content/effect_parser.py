"""Reading what is written on cards: effects such as `panic(hq, +1)`, tasks such as `PFt need 3`.

Each reader raises ValueError, with the cause.
"""

from functools import lru_cache
from typing import NamedTuple

from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.errors import pick_name, plain_name, quoted
from xenogym.envs.files.effects import Call, read_call, read_number
from xenogym.envs.files.lists import split_list
from xenogym.envs.xcom.model.cards import HIGHEST, HQ, PICKED, SWARMED, ZONE_VERBS, Effect, Verb
from xenogym.envs.xcom.model.components import (
    ANY_SOLDIER,
    CONTINENT_KEYS,
    INTERCEPTOR,
    ORBIT,
    SATELLITE,
    SCIENTIST,
    SKILLS,
    SQUAD_LIMIT,
)

LARGEST = 9
MOST_EFFECTS = 4

UNITS = {
    "interceptor": INTERCEPTOR,
    "satellite": SATELLITE,
    "scientist": SCIENTIST,
    "soldier": ANY_SOLDIER,
}
CONTINENTS = {key: zone for zone, key in enumerate(CONTINENT_KEYS)}
CONTINENTS |= {"hq": HQ, "pick": PICKED, "high": HIGHEST, "swarm": SWARMED}
TARGETS = {
    Verb.PANIC: CONTINENTS,
    Verb.UFO: CONTINENTS | {"orbit": ORBIT},
    Verb.RECRUIT: {"interceptor": INTERCEPTOR, "soldier": ANY_SOLDIER},
    Verb.LOSE: UNITS,
}
BARE = {Verb.REROLL, Verb.REALIEN, Verb.ENEMY, Verb.ELITE, Verb.LIFT, Verb.PEEK, Verb.CANCEL}
SIGNED = {Verb.PANIC, Verb.UFO, Verb.DAMAGE, Verb.FUND, Verb.THREAT}

# A critical effect that changed the damage could set itself off without end.
CRITICAL = "panic ufo fund enemy salvage progress recruit elite lift lose"
ALLOWED = {
    "before": "dice hit threat",
    "after": "reroll realien save",
    "passive": "dice",
    "timed": f"{CRITICAL} damage credit move cycle peek cancel",
    "resolution": f"{CRITICAL} damage",
    "critical": CRITICAL,
}
TRAITS = ["need", "fear", "armour", "burst"]


class TaskText(NamedTuple):
    icons: str
    need: int
    traits: list[str]


def read_effects(text: str, window: str) -> list[Effect]:
    parts = split_list(text)
    if not 1 <= len(parts) <= MOST_EFFECTS:
        raise ValueError(f"give from 1 to {MOST_EFFECTS} effects, not {len(parts)}")
    return [_read_effect(part, window) for part in parts]


@lru_cache(maxsize=1024)
def _read_effect(text: str, window: str) -> Effect:
    call = read_call(text, ALLOWED[window].split(), f"{window} effect", "fund(2)")
    verb = Verb(call.verb)
    if verb is Verb.MOVE:
        unit = UNITS[pick_name("unit", call.inside, UNITS)] if call.inside else NONE
        return Effect(verb, unit=unit)
    if verb in BARE:
        call.require_no_arguments()
        return Effect(verb)
    if verb not in TARGETS:
        return Effect(verb, _number(call, verb, call.inside))
    word, size = call.arguments()
    target = TARGETS[verb][pick_name(f"target of {call.verb}", word, TARGETS[verb])]
    if verb in ZONE_VERBS:
        return Effect(verb, _number(call, verb, size), where=target)
    return Effect(verb, _number(call, verb, size), unit=target)


def _number(call: Call, verb: Verb, argument: str) -> int:
    return call.number(argument, -LARGEST if verb in SIGNED else 1, LARGEST, allow_zero=False)


def read_icons(text: str) -> str:
    letters = "".join(text.split())
    if not 1 <= len(letters) <= SQUAD_LIMIT or set(letters) - set(SKILLS + SKILLS.upper()):
        raise ValueError(
            f"icons are 1 to {SQUAD_LIMIT} of the letters p, c, f and t, as capitals where they "
            f"are gold, not {quoted(text)}"
        )
    return letters


def read_trait(word: str, known: list[str]) -> str:
    return pick_name("trait", plain_name(word).replace("armor", "armour"), known)


def read_task(text: str) -> TaskText | None:
    """None for an enemy's slot."""
    if plain_name(text) == "enemy":
        return None
    letters, *words = text.replace(",", " ").split() or [""]
    icons, need, traits = read_icons(letters), 1, []
    while words:
        traits.append(read_trait(words.pop(0), TRAITS))
        if traits[-1] == "need":
            need = read_number(words.pop(0) if words else "", 1, LARGEST, text)
    if "burst" in traits and "need" in traits:
        raise ValueError("a task may have burst or need, but not both")
    return TaskText(icons, need, traits)
