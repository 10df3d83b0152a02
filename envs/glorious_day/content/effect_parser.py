"""Reading effects as they are written on cards, such as `reveal(weapon: dial(+1))`."""

import re

from xenogym.envs.errors import pick_name, plain_name, quoted
from xenogym.envs.files.lists import split_list
from xenogym.envs.glorious_day.model.cards import ROLLS, Effect, Verb
from xenogym.envs.glorious_day.model.components import STATS, CardType

LARGEST = 20
WRITTEN = re.compile(r"(all\s+)?(\w+)\s*(?:\((.*)\))?", re.IGNORECASE | re.DOTALL)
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
    """Raises ValueError, with the cause."""
    return [_read(part, trigger, may_reveal) for part in split_list(text)]


def _read(text: str, trigger: str, may_reveal: bool) -> Effect:
    written = WRITTEN.fullmatch(text)
    if written is None:
        raise ValueError(f"{quoted(text)} is not an effect, such as recycle(2)")
    allowed = [name for name in ALLOWED[trigger].split() if may_reveal or name != "reveal"]
    verb = Verb(pick_name(f"`{trigger}` effect", written[2], allowed))
    everyone, inside = bool(written[1]), (written[3] or "").strip()
    if everyone and (verb not in FOR_ALL or trigger == "always"):
        raise ValueError(f"`all` does not go with {quoted(text)}")
    if verb in BARE and inside:
        raise ValueError(f"{verb.value} takes nothing in brackets")
    word, number, then = "", 0, []
    if verb is Verb.REVEAL:
        wanted, _, rest = inside.partition(":")
        word = pick_name("type of card", wanted, [kind.value for kind in CardType])
        then = read_effects(rest, trigger, may_reveal=False)
    elif verb is Verb.MOD:
        stat, _, change = inside.partition(",")
        # Which weapons there are is known only once the cards are read too.
        word = plain_name(stat).replace("defense", "defence")
        word = word if trigger == "always" else pick_name("stat", word, STATS)
        number = _number(change, -LARGEST, text)
    elif verb in (Verb.GRANT, Verb.REROLL):
        word = pick_name(verb.value, inside, ["move", "attack"] if verb is Verb.GRANT else ROLLS)
    elif verb not in BARE:
        number = _number(inside, -LARGEST if verb is Verb.DIAL else 1, text)
    return Effect(verb, word, number, then, everyone)


def _number(text: str, least: int, effect: str) -> int:
    digits = re.fullmatch(r"[+-]?[0-9]{1,3}", text.strip())
    if digits is None or not least <= int(digits[0]) <= LARGEST:
        raise ValueError(f"{quoted(effect)} needs a whole number from {least} to {LARGEST}")
    return int(digits[0])
