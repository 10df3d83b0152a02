"""Using a timed card at another role's action, where waiting could cost something (XC-49)."""

from typing import Final

from xenogym.envs.core.engine.sentinels import NOBODY
from xenogym.envs.xcom.model.cards import Card, Effect, Verb, Window
from xenogym.envs.xcom.model.components import (
    ANY_SOLDIER,
    CENTRAL_OFFICER,
    CHIEF_SCIENTIST,
    COMMANDER,
    INTERCEPTOR,
    SQUAD_LEADER,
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
    public, action = position.public, position.public.called[-1]
    if position.variant.old.nobody_steps_in or action not in OCCASIONS:
        return
    acting = ACTING_ROLES.get(action, NOBODY)
    just_acted = ACTING_ROLES.get(public.called[-2], NOBODY) if len(public.called) > 1 else NOBODY
    for role in reversed(TURN_ORDER):
        # The Squad action asks nothing when there is no mission, so it is not counted on.
        has_had_a_turn = role == just_acted and public.called[-2] != schedule.DEPLOY_SQUAD
        if role != acting and not has_had_a_turn and cards(public, role):
            position.push(xcom_action(Prompt.STEP_IN, role))


def cards(public: Public, role: int) -> list[int]:
    """The role's usable cards that bear on the action that the app is calling."""
    action = public.called[-1]
    return [
        number
        for number in public.owned
        if _suits(public.cards[number], role, action) and abilities.can_use(public, number)
    ]


def _suits(card: Card, role: int, action: int) -> bool:
    if card.owner != role or card.window is not Window.TIMED:
        return False
    return any(_bears_on(effect, action) for effect in card.effects)


def _bears_on(effect: Effect, action: int) -> bool:
    verb = effect.verb
    if action == schedule.CRISIS:
        return verb is Verb.CANCEL
    if action == schedule.EMERGENCY_FUND:
        return verb in (Verb.LIFT, Verb.MOVE, Verb.CREDIT, Verb.FUND)
    if action == schedule.DEPLOY_INTERCEPTORS:
        builds = verb is Verb.RECRUIT and effect.unit == INTERCEPTOR
        return builds or verb in (Verb.LIFT, Verb.UFO, Verb.PANIC)
    return verb is Verb.RECRUIT and effect.unit == ANY_SOLDIER
