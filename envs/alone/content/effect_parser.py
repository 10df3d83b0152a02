"""Reading effects as they are written in the data files, such as `move(worm, 2)`."""

import re

from xenogym.envs.alone.model.cards import ANY, HITS, IT, SPEED, Effect, Verb
from xenogym.envs.alone.model.components import BUFFS, KINDS, MODS
from xenogym.envs.errors import pick_name, plain_name, quoted
from xenogym.envs.files.lists import split_list

LARGEST = 12
MOST_EFFECTS = 6
WRITTEN = re.compile(r"([\w -]+?)\s*(?:\((.*)\))?", re.DOTALL)

TRACKS = "life self_control adrenaline"
HELP = f"{TRACKS} light scan guide mine"
HARM = f"{TRACKS} move spawn pull mend drain conceal danger dark"
ALLOWED = {
    "reaction": f"{HARM} remove quiet strike buff cancel mod",
    "hit": "reveal stun light",
    "free": HELP,
    "always": "mod",
    "reward": f"{HELP} pick upgrade ally mod",
    "start": HARM,
    "end": HARM,
}
SIGNED = {"life", "self_control", "adrenaline"}
COUNTED = {"pull", "drain", "danger", "pick"}
LIGHTS = {"target": Verb.LIGHT_TARGET, "near": Verb.LIGHT_NEAR, "all": Verb.LIGHT_ALL}


def read_effects(text: str, trigger: str, has_it: bool = False) -> list[Effect]:
    """Raises ValueError, with the cause. `has_it`: the card has already named a creature."""
    effects: list[Effect] = []
    parts = split_list(text)
    if len(parts) > MOST_EFFECTS:
        raise ValueError(f"over the limit of {MOST_EFFECTS} effects")
    for part in parts:
        effects.append(_read(part, trigger, has_it or names_a_creature(effects)))
    return effects


def names_a_creature(effects: list[Effect]) -> bool:
    return any(effect.verb in (Verb.MOVE, Verb.SPAWN) for effect in effects)


def _read(text: str, trigger: str, has_it: bool) -> Effect:
    written = WRITTEN.fullmatch(text)
    if written is None:
        raise ValueError(f"{quoted(text)} is not an effect, such as life(-1)")
    name = pick_name("effect here", written[1], ALLOWED[trigger].split())
    inside = (written[2] or "").strip()
    first, _, second = inside.partition(",")
    if plain_name(first) == "it" and not has_it:
        raise ValueError(f"in {quoted(text)}, `it` must follow a move or a spawn")
    if name in ("move", "spawn"):
        return _placing(name, first, second, text)
    if name == "buff":
        buff = BUFFS.index(pick_name("buff", first, BUFFS))
        return Effect(Verb.BUFF_IT if has_it else Verb.BUFF_ALL, buff, _number(second, 1, text))
    if name == "mod":
        verb = Verb.MOD_ACTION if trigger == "reaction" else Verb.MOD
        modifier = MODS.index(pick_name("modifier", first, MODS))
        return Effect(verb, modifier, _number(second, -LARGEST, text))
    if name == "light":
        places = list(LIGHTS)[0 if trigger == "hit" else 1 :]
        return Effect(LIGHTS[pick_name("place to light", inside, places)], 0, 0)
    if name == "dark":
        whole = {"all": Verb.DARK_ALL, "it": Verb.DARK_IT}.get(plain_name(inside))
        return Effect(whole, 0, 0) if whole else Effect(Verb.DARK_SOME, 0, _number(inside, 1, text))
    if name == "pull" and plain_name(inside) == "hits":
        return Effect(Verb.PULL, 0, HITS)
    if name in SIGNED | COUNTED:
        return Effect(
            Verb[name.upper()], 0, _number(inside, -LARGEST if name in SIGNED else 1, text)
        )
    if inside:
        raise ValueError(f"{name} takes nothing in brackets")
    return Effect(Verb[name.upper()], 0, 0)


def _placing(name: str, who: str, amount: str, text: str) -> Effect:
    kinds = {kind: number for number, kind in enumerate(KINDS)} | {"any": ANY}
    if name == "spawn":
        kind = kinds[pick_name("creature", who, kinds)]
        return Effect(Verb.SPAWN, kind, _number(amount, -LARGEST, text))
    kinds["it"] = IT
    steps = SPEED if plain_name(amount) == "speed" else _number(amount, 1, text)
    return Effect(Verb.MOVE, kinds[pick_name("creature", who, kinds)], steps)


def _number(text: str, least: int, effect: str) -> int:
    digits = re.fullmatch(r"[+-]?[0-9]{1,3}", text.strip().replace("\N{MINUS SIGN}", "-"))
    if digits is None or not least <= int(digits[0]) <= LARGEST:
        raise ValueError(f"{quoted(effect)} needs a whole number from {least} to {LARGEST}")
    return int(digits[0])
