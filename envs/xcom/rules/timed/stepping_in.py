"""Using a timed card at another role's action, where waiting could cost something (XC-49)."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NOBODY
from xenogym.envs.xcom.model import bits
from xenogym.envs.xcom.model.bits import Bits
from xenogym.envs.xcom.model.cards import Effect, Verb
from xenogym.envs.xcom.model.components import (
    ANY_SOLDIER,
    CENTRAL_OFFICER,
    CHIEF_SCIENTIST,
    COMMANDER,
    INTERCEPTOR,
    SQUAD_LEADER,
    XCOM_SEATS,
)
from xenogym.envs.xcom.rules import abilities
from xenogym.envs.xcom.rules.position import Position
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.questions import Prompt, xcom_action
from xenogym.envs.xcom.rules.timed import schedule

OCCASIONS: Final[list[int]] = [
    schedule.DEPLOY_SQUAD,
    schedule.DEFEND_BASE,
    schedule.DEPLOY_INTERCEPTORS,
    schedule.EMERGENCY_FUND,
    schedule.CRISIS,
]
EVERY_OCCASION: Final = bits.of(OCCASIONS)
STEPPING_IN: Final = [xcom_action(Prompt.STEP_IN, role) for role in range(XCOM_SEATS)]
TURN_ORDER: Final[list[int]] = [CHIEF_SCIENTIST, SQUAD_LEADER, CENTRAL_OFFICER, COMMANDER]
# The role that may use any of its timed cards in each of these actions
ACTING_ROLES: Final = {
    schedule.LAB_1: CHIEF_SCIENTIST,
    schedule.LAB_2: CHIEF_SCIENTIST,
    schedule.LAB_3: CHIEF_SCIENTIST,
    schedule.DEPLOY_SQUAD: SQUAD_LEADER,
    schedule.DEFEND_BASE: SQUAD_LEADER,
    schedule.DEPLOY_SATELLITES: CENTRAL_OFFICER,
    schedule.DEPLOY_INTERCEPTORS: COMMANDER,
    schedule.EMERGENCY_FUND: COMMANDER,
}


def invite(position: Position) -> None:
    """Before the action that was just called, ask each role whose cards bear on it."""
    public, action = position.public, position.public.calling
    if position.variant.old.nobody_steps_in or not bits.has(EVERY_OCCASION, action):
        return
    acting = ACTING_ROLES.get(action, NOBODY)
    just_acted = ACTING_ROLES.get(public.called_before, NOBODY)
    for role in reversed(TURN_ORDER):
        # The Squad action asks nothing when there is no mission, so it is not counted on.
        has_had_a_turn = role == just_acted and public.called_before != schedule.DEPLOY_SQUAD
        if role != acting and not has_had_a_turn and cards(public, role):
            position.ask(STEPPING_IN[role])


def cards(public: Public, role: i64) -> Bits:
    """The role's usable cards that bear on the action that the app is calling."""
    sets = public.variant.card_sets
    suited: Bits = 0
    timed = public.owned & sets.timed & sets.of_role(role)
    while timed:
        number, timed = bits.take_first(timed)
        if any(_bears_on(effect, public.calling) for effect in public.cards[number].effects):
            suited |= bits.only(number)
    return abilities.usable(public, role, suited)


def _bears_on(effect: Effect, action: i64) -> bool:
    verb = effect.verb
    if action == schedule.CRISIS:
        return verb is Verb.CANCEL
    if action == schedule.EMERGENCY_FUND:
        return verb is Verb.LIFT or verb is Verb.MOVE or verb is Verb.CREDIT or verb is Verb.FUND
    if action == schedule.DEPLOY_INTERCEPTORS:
        builds = verb is Verb.RECRUIT and effect.unit == INTERCEPTOR
        return builds or verb is Verb.LIFT or verb is Verb.UFO or verb is Verb.PANIC
    return verb is Verb.RECRUIT and effect.unit == ANY_SOLDIER
