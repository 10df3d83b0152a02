"""Reading effects as they are written on cards, such as `reveal(weapon: dial(+1))`."""

import re

from xenogym.envs.errors import pick_name, plain_name, quoted
from xenogym.envs.files.effects import Call, read_call
from xenogym.envs.files.lists import split_list
from xenogym.envs.glorious_day.model.cards import ROLLS, Effect, Verb
from xenogym.envs.glorious_day.model.components import STATS, CardType

LARGEST = 20
EVERYONE_PREFIX = re.compile(r"^all\s+", re.IGNORECASE)
BARE = {Verb.SPEND, Verb.STAND, Verb.SEAL, Verb.BREACH, Verb.HUGGER}
FOR_ALL = {Verb.DIAL, Verb.MOD}

ANYWHERE = "exhaust discard recycle salvage peek spawn surge breach hugger"
FOR_A_CHARACTER = f"{ANYWHERE} dial mod"
IN_AN_ACTIVATION = f"{FOR_A_CHARACTER} reveal stand seal spend"
ALLOWED = {
    "always": "mod reroll",
    "on": f"{IN_AN_ACTIVATION} grant",
    "end": IN_AN_ACTIVATION,
    "action": IN_AN_ACTIVATION,
    "free": f"{IN_AN_ACTIVATION} grant",
    "react": f"{FOR_A_CHARACTER} reveal hit",
    "now": FOR_A_CHARACTER,
    "tracker": f"{ANYWHERE} reveal rush grow",
}


def read_effects(text: str, trigger: str, may_reveal: bool = True) -> list[Effect]:
    """Read all that is listed under one trigger. Raises ValueError, with the cause."""
    return [_read(part, trigger, may_reveal) for part in split_list(text)]


def _read(text: str, trigger: str, may_reveal: bool) -> Effect:
    allowed = [name for name in ALLOWED[trigger].split() if may_reveal or name != "reveal"]
    rest = EVERYONE_PREFIX.sub("", text)
    call = read_call(rest, allowed, f"`{trigger}` effect", "recycle(2)")._replace(text=text)
    verb, everyone = Verb(call.verb), rest != text
    if everyone and (verb not in FOR_ALL or trigger == "always"):
        raise ValueError(f"`all` does not go with {quoted(text)}")
    return Effect(verb, *_read_arguments(verb, call, trigger), everyone)


def _read_arguments(verb: Verb, call: Call, trigger: str) -> tuple[str, int, list[Effect]]:
    """The word, the number and the inner effects that stand between the brackets."""
    if verb in BARE:
        call.require_no_arguments()
        return "", 0, []
    if verb is Verb.REVEAL:
        wanted, then = call.arguments(":")
        card_type = pick_name("type of card", wanted, [kind.value for kind in CardType])
        return card_type, 0, read_effects(then, trigger, may_reveal=False)
    if verb is Verb.MOD:
        stat, change = call.arguments()
        stat = plain_name(stat).replace("defense", "defence")
        # `always` may name a weapon, which can be checked only once the cards are read too.
        stat = stat if trigger == "always" else pick_name("stat", stat, STATS)
        return stat, call.number(change, -LARGEST, LARGEST), []
    if verb in (Verb.GRANT, Verb.REROLL):
        words = ["move", "attack"] if verb is Verb.GRANT else list(ROLLS)
        return pick_name(call.verb, call.inside, words), 0, []
    return "", call.number(call.inside, -LARGEST if verb is Verb.DIAL else 1, LARGEST), []
