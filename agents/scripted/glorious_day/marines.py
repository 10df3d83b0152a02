"""A disciplined squad: keeps together and to its pace, thins out swarms, and rests in between."""

from typing import Final

from xenogym.agents.scripted.glorious_day.style import STYLE
from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.glorious_day.analysis.marine_analysis import Assessment, Shot, Spot, assess
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import (
    ALIEN_SPEED,
    MAIN,
    NEWT,
    NO_CARD,
    Goal,
    Prompt,
    Status,
)
from xenogym.envs.glorious_day.rules import activation, barricades, objects
from xenogym.envs.glorious_day.rules.knowledge import Knowledge

URGENT: Final = 5.0
NEVER: Final = -9.0
WHIM: Final = 0.002
NEAR_ENOUGH: Final = 2  # steps from a place that is only to be held
WORTH_A_RESCUE: Final = 2  # captives
WORTH_A_RESUPPLY: Final = 8  # lost cards


def choose(known: Knowledge, legal: list[int], rng: Rng) -> int:
    prompt = known.prompt
    if prompt is Prompt.SIDE_MISSION:
        return _side_mission(known, legal)
    if prompt is Prompt.REACT or prompt is Prompt.RECYCLE or prompt is Prompt.COMPUTER:
        return legal[-1]
    if known.has_actor():
        values = [_value(known, action) + WHIM * rng.random() for action in legal]
    else:
        values = [_pick_value(known, action) for action in legal]
    return legal[values.index(max(values))]


def _side_mission(known: Knowledge, legal: list[int]) -> int:
    play = known.play
    captives = sum(one.status is Status.CAPTIVE for one in play.characters)
    if actions.PLAY_RESCUE in legal and captives >= WORTH_A_RESCUE:
        return actions.PLAY_RESCUE
    short = actions.PLAY_RESUPPLY in legal and len(play.piles.removed) >= WORTH_A_RESUPPLY
    return actions.PLAY_RESUPPLY if short else actions.PASS


def _pick_value(known: Knowledge, action: int) -> float:
    """Newt sets the pace. Then those in front go, which clears the way for the rest."""
    if action == actions.PASS:
        return NEVER
    character = known.play.characters[action - actions.PICK]
    if known.prompt is Prompt.PROMOTE or not character.is_standing():
        return float(character.is_standing()) + 0.1 * float(character.gear[MAIN] != NO_CARD)
    return -0.01 * float(Assessment(known, character).here.to_goal) + float(
        character.number == NEWT
    )


def _card_value(known: Knowledge) -> float:
    short = max(1.0 - float(known.play.piles.deck_size()) / STYLE.low_deck, 0.0)
    return STYLE.card + STYLE.scarce_card * short


def _value(known: Knowledge, action: int) -> float:
    play = known.play
    if action == actions.PASS:
        return 0.0
    if action < actions.FIRE:
        assessment = assess(known)
        spot = assessment.spot(actions.destination(play.actor().square, action))
        return _place_value(assessment, spot) - _place_value(assessment, assessment.here)
    if action < actions.AIM:
        return _shot_value(known, action)
    if action == actions.AIM:
        return STYLE.aim * min(0.1 + assess(known).here.pressure, 4.0)
    if action == actions.REST:
        cards = min(activation.recycled_by_rest(play, play.actor()), len(play.piles.exhausted))
        return float(cards) * _card_value(known)
    return _chore_value(known, action)


def _place_value(assessment: Assessment, spot: Spot) -> float:
    plan, pace = assessment.objective, assessment.pace
    if spot.sentries or (spot.leaves and not plan.may_leave):
        return NEVER - 0.1 * float(spot.to_goal)
    if plan.holds:
        value = -STYLE.idle_step * float(max(spot.to_goal - NEAR_ENOUGH, 0))
    else:
        step = STYLE.idle_step + STYLE.step * (pace + STYLE.hurry * max(pace - 1.0, 0.0))
        value = -step * (float(spot.to_goal) + _too_far_ahead(assessment, spot))
    if spot.leaves:
        return value + STYLE.leave
    exposed = (STYLE.ward if assessment.is_ward else 1.0) / (1.0 + spot.support)
    value -= STYLE.front * spot.front * exposed * float(11 - min(assessment.defence, 10)) / 5.0
    value -= STYLE.lead * max(float(spot.lead) - STYLE.safe_lead, 0.0)
    value += STYLE.support * min(spot.support, 3.0) * min(spot.pressure, 2.0)
    value -= STYLE.escort * max(float(spot.to_ward) - STYLE.escort_range, 0.0)
    value += STYLE.shelter * min(spot.support, 4.0) if assessment.is_ward else 0.0
    return value - STYLE.apart * max(spot.apart - 1.5, 0.0)


def _too_far_ahead(assessment: Assessment, spot: Spot) -> float:
    """Steps that gain nothing, because they leave behind the party or the one to be guarded."""
    wasted = STYLE.waiting * max(float(spot.lead) - STYLE.most_lead, 0.0)
    for ward in assessment.wards:
        ahead = float(assessment.steps[ward.square] - spot.to_goal)
        allowed = STYLE.ward_lead if ward.activated or not ward.is_standing() else STYLE.early_lead
        wasted = max(wasted, STYLE.guarding * (ahead - allowed))
    return wasted


def _shot_value(known: Knowledge, action: int) -> float:
    target = known.targets()[actions.fired_at(action)]
    shot = Shot(known, actions.fired_slot(action), target, known.prompt is Prompt.BURST)
    worth = STYLE.shot + STYLE.swarm * float(target.size - 1)
    if known.play.turn.victim >= 0:
        worth = STYLE.rescue  # it is about to strike
    elif shot.saves_friend:
        worth += STYLE.rescue
    elif _threatens_ward(known, target.square):
        worth += STYLE.protection
    elif shot.steps > ALIEN_SPEED + 1 and known.site.goal is not Goal.HUNT:
        worth *= STYLE.far_shot
    return shot.hits * worth - float(shot.cost + 3 * int(shot.weapon.spent)) * _card_value(known)


def _threatens_ward(known: Knowledge, square: int) -> bool:
    steps = known.site.grid.steps_to(square)
    return any(steps[ward.square] <= ALIEN_SPEED + 1 for ward in assess(known).wards)


def _chore_value(known: Knowledge, action: int) -> float:
    play, actor = known.play, known.play.actor()
    if action == actions.GEAR_ACTION:
        return URGENT
    if action == actions.INTERACT:
        square = objects.object_beside(play, actor.square)
        if square == known.site.computer:
            return STYLE.computer if known.site.mission_blips else NEVER
        armed = known.site.goal is Goal.HUNT and actor.gear[MAIN] != NO_CARD
        return NEVER if armed else URGENT
    if actions.BARRICADE_DOOR <= action <= actions.BARRICADE_ENTRY:
        is_up = barricades.is_up(play, actor.square, action - actions.BARRICADE_DOOR)
        if action == actions.BARRICADE_ENTRY:
            return NEVER if is_up else STYLE.seal
        return STYLE.seal if is_up else NEVER  # it never bars a door, and clears any in its way
    return NEVER
