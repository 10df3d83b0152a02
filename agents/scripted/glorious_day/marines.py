"""A disciplined squad: keeps together and to its pace, thins out swarms, and rests in between."""

from typing import Final

from xenogym.agents.scripted.glorious_day.style import STYLE
from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.glorious_day.analysis.analysis import Analysis
from xenogym.envs.glorious_day.analysis.goals import find_objective
from xenogym.envs.glorious_day.analysis.marine_analysis import MarineAnalysis, Spot
from xenogym.envs.glorious_day.analysis.odds import Shot
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import (
    ALIEN_SPEED,
    AT_ENTRY,
    NEWT,
    Goal,
    Prompt,
    Status,
)
from xenogym.envs.glorious_day.rules.gear import recycled_by_rest
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.surroundings import has_barricade, object_beside

URGENT: Final = 5.0
NEVER: Final = -9.0
WHIM: Final = 0.002
NEAR_ENOUGH: Final = 2  # steps from a square that is only to be held
WORTH_A_RESCUE: Final = 2  # captives
WORTH_A_RESUPPLY: Final = 8  # lost cards


def choose(analysis: Analysis, legal: list[int], rng: Rng) -> int:
    known, prompt = analysis.known, analysis.known.prompt
    if prompt is Prompt.SIDE_MISSION:
        return _side_mission(known.public, legal)
    if prompt is Prompt.REACT or prompt is Prompt.RECYCLE or prompt is Prompt.COMPUTER:
        return legal[-1]
    if known.has_actor:
        values = [_value(analysis, action) + WHIM * rng.random() for action in legal]
    else:
        values = [_pick_value(known, action) for action in legal]
    return legal[values.index(max(values))]


def _side_mission(public: Public, legal: list[int]) -> int:
    if actions.PLAY_RESCUE in legal and public.count(Status.CAPTIVE) >= WORTH_A_RESCUE:
        return actions.PLAY_RESCUE
    is_short = actions.PLAY_RESUPPLY in legal and len(public.removed) >= WORTH_A_RESUPPLY
    return actions.PLAY_RESUPPLY if is_short else actions.PASS


def _pick_value(known: Knowledge, action: int) -> float:
    """Newt sets the pace. Then those in front go, which clears the way for the rest."""
    if action == actions.PASS:
        return NEVER
    character = known.public.characters[action - actions.PICK]
    if known.prompt is Prompt.PROMOTE or not character.is_standing():
        return float(character.is_standing()) + 0.1 * float(character.is_armed())
    to_goal = known.public.map.grid.steps(character.square, find_objective(known, character).square)
    return -0.01 * float(to_goal) + float(character.number == NEWT)


def _card_value(known: Knowledge) -> float:
    short = max(1.0 - float(known.piles.deck) / STYLE.low_deck, 0.0)
    return STYLE.card + STYLE.scarce_card * short


def _value(analysis: Analysis, action: int) -> float:
    known = analysis.known
    if action == actions.PASS:
        return 0.0
    if actions.is_move(action):
        actor = analysis.actor()
        spot = actor.spot(known.destination_of(action))
        return _spot_value(actor, spot) - _spot_value(actor, actor.here)
    if actions.is_shot(action):
        return _shot_value(analysis, Shot(known, action))
    if action == actions.AIM:
        return STYLE.aim * min(0.1 + analysis.actor().here.pressure, 4.0)
    if action == actions.REST:
        cards = min(recycled_by_rest(known.variant, known.public.actor()), known.piles.exhausted)
        return float(cards) * _card_value(known)
    if actions.BARRICADE <= action < actions.INTERACT:
        return _barricade_value(known.public, action - actions.BARRICADE)
    if action == actions.INTERACT:
        return _interaction_value(known.public)
    return URGENT if action == actions.GEAR_ACTION else NEVER


def _spot_value(marine: MarineAnalysis, spot: Spot) -> float:
    objective, pace = marine.objective, marine.pace
    if spot.sentries or (spot.leaves and not objective.may_leave):
        return NEVER - 0.1 * float(spot.to_goal)
    if objective.holds:
        value = -STYLE.idle_step * float(max(spot.to_goal - NEAR_ENOUGH, 0))
    else:
        step = STYLE.idle_step + STYLE.step * (pace + STYLE.hurry * max(pace - 1.0, 0.0))
        value = -step * (float(spot.to_goal) + _too_far_ahead(marine, spot))
    if spot.leaves:
        return value + STYLE.leave
    exposed = (STYLE.ward if marine.is_ward else 1.0) / (1.0 + spot.support)
    value -= STYLE.front * spot.front * exposed * float(11 - min(marine.defence, 10)) / 5.0
    value -= STYLE.lead * max(float(spot.lead) - STYLE.safe_lead, 0.0)
    value += STYLE.support * min(spot.support, 3.0) * min(spot.pressure, 2.0)
    value -= STYLE.escort * max(float(spot.to_ward) - STYLE.escort_range, 0.0)
    value += STYLE.shelter * min(spot.support, 4.0) if marine.is_ward else 0.0
    return value - STYLE.apart * max(spot.apart - 1.5, 0.0)


def _too_far_ahead(marine: MarineAnalysis, spot: Spot) -> float:
    """Steps that gain nothing, because they leave behind the party or the one to be guarded."""
    wasted = STYLE.waiting * max(float(spot.lead) - STYLE.most_lead, 0.0)
    for ward in marine.wards:
        ahead = float(marine.steps[ward.square] - spot.to_goal)
        allowed = STYLE.early_lead if ward.is_ready() else STYLE.ward_lead
        wasted = max(wasted, STYLE.guarding * (ahead - allowed))
    return wasted


def _shot_value(analysis: Analysis, shot: Shot) -> float:
    known = analysis.known
    worth = STYLE.shot + STYLE.swarm * float(shot.target.size - 1)
    if known.public.turn.is_defending():
        worth = STYLE.rescue  # The target is about to strike.
    elif shot.saves_friend:
        worth += STYLE.rescue
    elif _threatens_ward(analysis, shot.target.square):
        worth += STYLE.protection
    elif shot.steps > ALIEN_SPEED + 1 and known.public.map.goal is not Goal.HUNT:
        worth *= STYLE.far_shot
    return shot.hits * worth - float(shot.cost + 3 * int(shot.weapon.spent)) * _card_value(known)


def _threatens_ward(analysis: Analysis, square: int) -> bool:
    steps = analysis.known.public.map.grid.steps_to(square)
    return any(steps[ward.square] <= ALIEN_SPEED + 1 for ward in analysis.actor().wards)


def _barricade_value(public: Public, place: int) -> float:
    """It seals entries. It never bars a door, and clears any that is in its way."""
    is_up = has_barricade(public, public.actor().square, place)
    if place == AT_ENTRY:
        return NEVER if is_up else STYLE.seal
    return STYLE.seal if is_up else NEVER


def _interaction_value(public: Public) -> float:
    actor = public.actor()
    if object_beside(public, actor.square) == public.map.computer:
        return STYLE.computer if public.map.mission_blips else NEVER
    return NEVER if public.map.goal is Goal.HUNT and actor.is_armed() else URGENT
