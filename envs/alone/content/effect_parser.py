"""Reading effects as they are written in the data files, such as `move(worm, 2)`."""

from xenogym.envs.alone.model.cards import ANY, HITS, IT, SPEED, Effect, Verb
from xenogym.envs.alone.model.components import BUFFS, KINDS, MODS
from xenogym.envs.errors import pick_name, plain_name, quoted
from xenogym.envs.files.effects import Call, read_call
from xenogym.envs.files.lists import split_list

LARGEST = 12
MOST_EFFECTS = 6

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
DARKS = {"all": Verb.DARK_ALL, "it": Verb.DARK_IT}
NEWCOMERS = {name: kind for kind, name in enumerate(KINDS)} | {"any": ANY}
MOVERS = NEWCOMERS | {"it": IT}


def read_effects(text: str, trigger: str, has_it: bool = False) -> list[Effect]:
    """Read all the effects under one key of a card.

    Args:
        text: The effects, with commas between them.
        trigger: What sets them off, which decides the verbs that are `ALLOWED`.
        has_it: Whether the card has already named a creature, for `it` to refer to.

    Raises:
        ValueError: With the cause, if the text is not such a list.
    """
    effects: list[Effect] = []
    parts = split_list(text)
    if len(parts) > MOST_EFFECTS:
        raise ValueError(f"over the limit of {MOST_EFFECTS} effects")
    for part in parts:
        call = read_call(part, ALLOWED[trigger].split(), "effect here", "life(-1)")
        effects.append(_effect(call, trigger, has_it or names_a_creature(effects)))
    return effects


def names_a_creature(effects: list[Effect]) -> bool:
    return any(effect.verb in (Verb.MOVE, Verb.SPAWN) for effect in effects)


def _effect(call: Call, trigger: str, has_it: bool) -> Effect:
    name, inside = call.verb, call.inside
    subject, amount = call.arguments()
    if plain_name(subject) == "it" and not has_it:
        raise ValueError(f"in {quoted(call.text)}, `it` must follow a move or a spawn")
    if name == "move":
        steps = SPEED if plain_name(amount) == "speed" else call.number(amount, 1, LARGEST)
        return Effect(Verb.MOVE, MOVERS[pick_name("creature", subject, MOVERS)], steps)
    if name == "spawn":
        kind = NEWCOMERS[pick_name("creature", subject, NEWCOMERS)]
        return Effect(Verb.SPAWN, kind, call.number(amount, -LARGEST, LARGEST))
    if name == "buff":
        verb = Verb.BUFF_IT if has_it else Verb.BUFF_ALL
        buff = BUFFS.index(pick_name("buff", subject, BUFFS))
        return Effect(verb, buff, call.number(amount, 1, LARGEST))
    if name == "mod":
        verb = Verb.MOD_ACTION if trigger == "reaction" else Verb.MOD
        modifier = MODS.index(pick_name("modifier", subject, MODS))
        return Effect(verb, modifier, call.number(amount, -LARGEST, LARGEST))
    if name == "light":
        places = list(LIGHTS)[0 if trigger == "hit" else 1 :]
        return Effect(LIGHTS[pick_name("place to light", inside, places)], 0, 0)
    if name == "dark":
        if plain_name(inside) in DARKS:
            return Effect(DARKS[plain_name(inside)], 0, 0)
        return Effect(Verb.DARK_SOME, 0, call.number(inside, 1, LARGEST))
    if name == "pull" and plain_name(inside) == "hits":
        return Effect(Verb.PULL, 0, HITS)
    if name in SIGNED | COUNTED:
        least = -LARGEST if name in SIGNED else 1
        return Effect(Verb[name.upper()], 0, call.number(inside, least, LARGEST))
    call.require_no_arguments()
    return Effect(Verb[name.upper()], 0, 0)
