"""The kinds of action and of weapon by name, for counting how often each is offered and taken."""

from xenogym.envs.aliens1989.display.words import PLANS, TAKE_BODY, TASK_NAMES, weapon_name
from xenogym.envs.aliens1989.model import actions
from xenogym.envs.aliens1989.model.components import WEAPONS, Weapon
from xenogym.envs.aliens1989.model.variant import Variant
from xenogym.envs.aliens1989.rules.aiming import Targets
from xenogym.envs.aliens1989.rules.battle import Prompt
from xenogym.envs.aliens1989.rules.campaign import GO_HOME
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.core.engine.sentinels import NOBODY

# By the first id of each run
RUNS = {
    actions.END: "end the turn",
    actions.STEP: "step",
    actions.MELEE: "melee a neighbour",
    actions.MELEE_HERE: "melee his attacker",
    actions.FIRE: "fire",
    actions.LAUNCH: "launch a grenade",
    actions.THROW: "throw a grenade",
    actions.LIGHT: "light a fire",
}
PICKS = {
    Prompt.ORDER: "pick who goes next",
    Prompt.SQUARE: "start on a listed square",
    Prompt.AREA: "pick an area to start in",
    Prompt.BURST: "pick a grenade's square",
    Prompt.SECOND_TARGET: "pick a second target",
    Prompt.COMRADE: "pick whom to help",
    Prompt.BEARER: "pick the bag's bearer",
    Prompt.PUSH: "push",
    Prompt.DROP: "pick a drop",
    Prompt.ALIEN_STEP: "step an Alien",
}
DOUBLE, ELSEWHERE, STOP = "fire a double", "start somewhere else", "stop an Alien"
WHICH_ALIEN, LEAVE = "pick an Alien", "leave the planet"


def all_kinds(variant: Variant) -> list[str]:
    return [
        *RUNS.values(),
        DOUBLE,
        *TASK_NAMES.values(),
        TAKE_BODY,
        *PICKS.values(),
        ELSEWHERE,
        STOP,
        *[WHICH_ALIEN] * variant.old.opponent_breaks_ties,
        *[f"plan: {plan}" for plan in (LEAVE, *PLANS.values())],
        *[_named(verb, weapon) for verb in ("weapon", "pick") for weapon in WEAPONS],
    ]


def _named(verb: str, weapon: Weapon) -> str:
    return f"{verb}: {weapon_name(weapon)}"


def action_kinds(known: Knowledge, action: int) -> list[str]:
    match known.prompt:
        case Prompt.ACT:
            return _marine_kinds(known, action)
        case Prompt.WEAPON:
            return [_named("pick", WEAPONS[known.choices[action - actions.PICK]])]
        case Prompt.PLAN:
            part = known.choices[action - actions.PICK]
            return [f"plan: {LEAVE if part == GO_HOME else PLANS[known.variant.missions[part]]}"]
        case Prompt.SQUARE if action == actions.ELSEWHERE:
            return [ELSEWHERE]
        case Prompt.ALIEN_STEP if action == actions.END:
            return [STOP]
        case Prompt.WHICH_ALIEN:
            return [WHICH_ALIEN]
    return [PICKS[known.prompt]]


def _marine_kinds(known: Knowledge, action: int) -> list[str]:
    if action == actions.PASS_BODY and known.acting_marine().carrying == NOBODY:
        return [TAKE_BODY]
    if action in TASK_NAMES:
        return [TASK_NAMES[action]]
    kind = RUNS[max(first for first in RUNS if first <= action)]
    if not actions.FIRE <= action < actions.LAUNCH:
        return [kind]
    targets = Targets(known)
    weapon = _named("weapon", targets.weapon(action))
    return [DOUBLE if targets.second_targets(action) else kind, weapon]
