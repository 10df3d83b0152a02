"""What a host is asked, when it supplies the dice, the cards or the app's choices."""

from collections.abc import Callable

from xenogym.envs.core import Chance, Wording
from xenogym.envs.core.chance_words import HOST_ONLY, card, die, pick
from xenogym.envs.xcom.display.names import ACTION_NAMES, ZONE_NAMES
from xenogym.envs.xcom.model.components import (
    CHIEF_SCIENTIST,
    COMMANDER,
    SQUAD_LEADER,
    SUCCESS_FACES,
)
from xenogym.envs.xcom.model.variant import Variant
from xenogym.envs.xcom.rules.timed.schedule import BEFORE_GAPS, Call


def word(variant: Variant, chance: Chance) -> Wording:
    return WORDINGS[chance.topic](variant, chance)


def _xcom_die(variant: Variant, chance: Chance) -> Wording:
    faces = ["success" if face < SUCCESS_FACES else "blank" for face in chance.options]
    return die(f"Roll one XCOM die for the task in {ZONE_NAMES[chance.about]}.", faces)


def _alien_die(variant: Variant, chance: Chance) -> Wording:
    question = f"Roll the alien die for the task in {ZONE_NAMES[chance.about]}."
    return die(question, [face + 1 for face in chance.options])


def _technology(variant: Variant, chance: Chance) -> Wording:
    names = [chance.about.cards[number].name for number in chance.options]
    question = "Which technology does the Chief Scientist draw?"
    return card(question, names, variant.audience(CHIEF_SCIENTIST))


def _crisis(variant: Variant, chance: Chance) -> Wording:
    names = [variant.crises[number].name for number in chance.options]
    return card("Which crisis does the Commander draw?", names, variant.audience(COMMANDER))


def _mission(variant: Variant, chance: Chance) -> Wording:
    names = [variant.missions[number].name for number in chance.options]
    return card("Which mission does the Squad Leader draw?", names, variant.audience(SQUAD_LEADER))


def _enemies(chance: Chance) -> list[str]:
    return [chance.about.plan.enemies[number].name for number in chance.options]


def _zones(chance: Chance) -> list[str]:
    return [ZONE_NAMES[zone] for zone in chance.options]


def _wave(zones: list[int]) -> str:
    return ", ".join(ZONE_NAMES[zone] for zone in sorted(zones))


def _call(call: Call) -> str:
    where = f": {_wave(call.zones)}" if call.zones else ""
    return f"{ACTION_NAMES[call.action]}{where}{' (forecast)' if call.forecast else ''}"


def _app(question: str, names: list[str]) -> Wording:
    return pick(f"For the app: {question}", names, HOST_ONLY)


WORDINGS: dict[str, Callable[[Variant, Chance], Wording]] = {
    "XCOM die": _xcom_die,
    "alien die": _alien_die,
    "technology": _technology,
    "crisis": _crisis,
    "mission": _mission,
    "enemy": lambda _, chance: card("Which enemy is drawn from the deck?", _enemies(chance)),
    "hidden enemy": lambda _, chance: card(
        "Which is the mission's next face-down enemy?", _enemies(chance)
    ),
    "plan": lambda _, chance: pick(
        "Which is the invasion plan?", [plan.name for plan in chance.options]
    ),
    "base": lambda _, chance: pick("Which continent holds the base?", _zones(chance)),
    "panic": lambda _, chance: pick(
        f"How much panic does {ZONE_NAMES[chance.place]} begin with?", chance.options
    ),
    "UFO count": lambda _, chance: _app(
        "how many UFOs come this round, against the plan?", ["one fewer", "as planned", "one more"]
    ),
    "UFO": lambda _, chance: _app("where does the next UFO go?", _zones(chance)),
    "descent": lambda _, chance: _app("where does the next UFO in orbit descend?", _zones(chance)),
    "scrambling": lambda _, chance: _app(
        f'is "{ACTION_NAMES[chance.about]}" scrambled?', list(chance.options)
    ),
    "forecast": lambda _, chance: _app(
        "which wave of UFOs is forecast?", [_wave(wave) for wave in chance.options]
    ),
    "gap": lambda _, chance: _app(
        f'which action does "{_call(chance.about)}" follow?',
        [ACTION_NAMES[action] for action in BEFORE_GAPS],
    ),
    "order": lambda _, chance: _app(
        f'which comes in place {chance.place + 1} after "{ACTION_NAMES[chance.about]}"?',
        [_call(call) for call in chance.options],
    ),
}
