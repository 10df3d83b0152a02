"""The answers that each question allows."""

from typing import assert_never

from xenogym.envs.xcom.model import actions
from xenogym.envs.xcom.model.cards import Window
from xenogym.envs.xcom.model.components import BASE, CONTINENTS, INTERCEPTOR, POOL, RESERVE
from xenogym.envs.xcom.rules import abilities, targets
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.questions import Prompt, Question
from xenogym.envs.xcom.rules.resolving import attempts
from xenogym.envs.xcom.rules.timed import invader, stepping_in
from xenogym.envs.xcom.rules.timed.orders import Orders


def legal_actions(public: Public, question: Question, orders: Orders) -> list[int]:
    """The legal actions, from no more than the deciding seat knows.

    Args:
        public: What everyone knows.
        question: What the seat is asked.
        orders: The invader's orders so far, which are empty whenever an XCOM role is asked.
    """
    if not question.is_xcom_action:
        return _answers(public, question, orders)
    legal = [actions.DONE]
    if not public.clock.has_run_out():
        legal += _answers(public, question, orders)
        if question.prompt is not Prompt.SCAN and question.prompt is not Prompt.STEP_IN:
            legal += _cards(public, question, Window.TIMED)
    return legal


def _answers(public: Public, question: Question, orders: Orders) -> list[int]:
    """For an XCOM action, these are its inputs: neither ending it nor using any timed card."""
    prompt, zone = question.prompt, question.zone
    if prompt is Prompt.BEFORE_ROLL:
        soldiers = _ids(actions.SOLDIER, attempts.volunteers(public))
        return [actions.DONE, actions.ROLL, *soldiers, *_cards(public, question, Window.BEFORE)]
    if prompt is Prompt.AFTER_ROLL:
        return [actions.DONE, *_cards(public, question, Window.AFTER)]
    if prompt is Prompt.ASSIGN:
        return _assignments(public, zone)
    if prompt is Prompt.RESEARCH:
        return _add_if(public.can_assign(zone)) + _picks(public.hand_size)
    if prompt is Prompt.INTERCEPTORS:
        return [actions.ZONE + sky for sky in range(CONTINENTS) if public.can_assign(sky)]
    if prompt is Prompt.MISSION or prompt is Prompt.CRISIS:
        return _picks(public.offer_size)
    if prompt is Prompt.OLD_MISSION:
        return [actions.REMOVE]
    if prompt is Prompt.FUND:
        return _add_if(public.fund > 0)
    if prompt is Prompt.SCAN:
        return _ids(actions.CARD, abilities.scanners(public))
    if prompt is Prompt.STEP_IN:
        return _ids(actions.CARD, stepping_in.cards(public, question.role))
    if prompt is Prompt.LAST_CARDS or prompt is Prompt.NONE:
        return []
    if prompt is Prompt.RECRUIT:
        return [actions.DONE, *_recruits(public)]
    if prompt is Prompt.NEXT_CONTINENT:
        return _ids(actions.ZONE, public.contested())
    if prompt is Prompt.NEXT_ENEMY:
        return [actions.DONE, *_ids(actions.PICK, attempts.reachable_slots(public, BASE))]
    if prompt is Prompt.TARGET:
        pending = question.pending
        return _ids(actions.ZONE, targets.zones(public, pending.effect, pending.is_reward))
    if prompt is Prompt.WHICH_SOLDIER:
        return _ids(actions.SOLDIER, targets.soldiers(public, question.pending.effect))
    if prompt is Prompt.PLACE_SOLDIER:
        card = public.cards[question.card]
        return _ids(actions.SOLDIER, abilities.soldiers_to_place(public, card))
    if prompt is Prompt.DISCARD:
        return _picks(public.hand_size)
    if prompt is Prompt.WHICH_WAY:
        back = [actions.REMOVE] if public.forces.at(zone) else []
        return _add_if(public.can_assign(zone)) + back
    if prompt is Prompt.MOVE_SOLDIER:
        return _ids(actions.SOLDIER, public.forces.soldiers(RESERVE if question.outward else zone))
    if prompt is Prompt.DESCEND:
        return _ids(actions.ZONE, public.unfallen())
    if prompt is Prompt.BUY:
        return invader.purchases(public, orders)
    if prompt is Prompt.SCRAMBLE:
        return _ids(actions.PICK, invader.unscrambled(orders))
    assert_never(prompt)


def _assignments(public: Public, zone: int) -> list[int]:
    if zone < BASE:
        return _add_if(public.can_assign(zone))
    return _ids(actions.SOLDIER, public.forces.soldiers(RESERVE)) if public.has_room(zone) else []


def _recruits(public: Public) -> list[int]:
    if not public.budget:
        return []
    soldiers = _ids(actions.SOLDIER, public.forces.soldiers(POOL))
    return _add_if(public.forces.count(POOL, INTERCEPTOR) > 0) + soldiers


def _cards(public: Public, question: Question, window: Window) -> list[int]:
    return _ids(actions.CARD, abilities.usable(public, question.role, window))


def _ids(first: int, numbers: list[int]) -> list[int]:
    return [first + number for number in numbers]


def _picks(cards: int) -> list[int]:
    return [actions.PICK + index for index in range(cards)]


def _add_if(allowed: bool) -> list[int]:
    return [actions.ADD] if allowed else []
