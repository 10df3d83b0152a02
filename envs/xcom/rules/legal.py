"""The answers that each question allows. They depend on nothing that the role cannot know."""

from xenogym.envs.xcom.model import actions
from xenogym.envs.xcom.model.cards import Window
from xenogym.envs.xcom.model.components import (
    BASE,
    CONTINENTS,
    INTERCEPTOR,
    INVADER,
    POOL,
    RESERVE,
)
from xenogym.envs.xcom.rules import abilities, effects, invader, resolution, rolls, units
from xenogym.envs.xcom.rules.position import Play
from xenogym.envs.xcom.rules.steps import Prompt, Step


def legal_actions(play: Play, step: Step) -> list[int]:
    prompt = step.prompt
    if step.role == INVADER:
        return invader.choices(play, prompt)
    if step.is_xcom_action():
        if play.clock.has_run_out():
            return [actions.DONE]
        if prompt is Prompt.SCAN:
            return [actions.DONE, *_ids(actions.CARD, abilities.scanners(play))]
        return [actions.DONE, *_inputs(play, step), *_cards(play, step, Window.TIMED)]
    if prompt is Prompt.BEFORE_ROLL:
        soldiers = _ids(actions.SOLDIER, rolls.volunteers(play))
        return [actions.DONE, actions.ROLL, *soldiers, *_cards(play, step, Window.BEFORE)]
    if prompt is Prompt.AFTER_ROLL:
        return [actions.DONE, *_cards(play, step, Window.AFTER)]
    if prompt is Prompt.CRISIS:
        return _picks(play.offer)
    if prompt is Prompt.RECRUIT:
        return [actions.DONE, *_recruits(play)]
    if prompt is Prompt.NEXT_CONTINENT:
        return _ids(actions.ZONE, resolution.contested(play, step.number))
    if prompt is Prompt.NEXT_ENEMY:
        return [actions.DONE, *_ids(actions.PICK, rolls.reachable_slots(play, BASE))]
    return _targets(play, step)


def _inputs(play: Play, step: Step) -> list[int]:
    """Those of a timed XCOM action, beside ending it and using cards."""
    prompt, zone = step.prompt, step.zone
    if prompt is Prompt.MISSION:
        return _picks(play.offer)
    if prompt is Prompt.OLD_MISSION:
        return [actions.REMOVE]
    if prompt is Prompt.RESEARCH:
        return _add_if(units.can_assign(play, zone)) + _picks(play.hand)
    if prompt is Prompt.ASSIGN and zone < BASE:
        return _add_if(units.can_assign(play, zone))
    if prompt is Prompt.ASSIGN and units.has_room(play, zone):
        return _ids(actions.SOLDIER, play.forces.soldiers(RESERVE))
    if prompt is Prompt.INTERCEPTORS:
        return [actions.ZONE + one for one in range(CONTINENTS) if units.can_assign(play, one)]
    return _add_if(prompt is Prompt.FUND and play.fund > 0)


def _recruits(play: Play) -> list[int]:
    if not play.budget:
        return []
    soldiers = _ids(actions.SOLDIER, play.forces.soldiers(POOL))
    return _add_if(play.forces.count(POOL, INTERCEPTOR) > 0) + soldiers


def _targets(play: Play, step: Step) -> list[int]:
    """The answers to what an effect asks."""
    prompt = step.prompt
    if prompt is Prompt.TARGET:
        return _ids(actions.ZONE, effects.zones(play, step.effect, step.is_reward))
    if prompt is Prompt.WHICH_SOLDIER:
        return _ids(actions.SOLDIER, effects.soldiers(play, step.effect))
    if prompt is Prompt.PLACE_SOLDIER:
        return _ids(actions.SOLDIER, abilities.soldiers_to_place(play, play.cards[step.number]))
    if prompt is Prompt.DISCARD:
        return _picks(play.hand)
    if prompt is Prompt.WHICH_WAY:
        back = [actions.REMOVE] if play.forces.at(step.zone) else []
        return _add_if(units.can_assign(play, step.zone)) + back
    return _ids(actions.SOLDIER, play.forces.soldiers(RESERVE if step.number else step.zone))


def _cards(play: Play, step: Step, window: Window) -> list[int]:
    return _ids(actions.CARD, abilities.usable(play, step.role, window))


def _ids(first: int, numbers: list[int]) -> list[int]:
    return [first + number for number in numbers]


def _picks(cards: list[int]) -> list[int]:
    return [actions.PICK + place for place in range(len(cards))]


def _add_if(allowed: bool) -> list[int]:
    return [actions.ADD] if allowed else []
