"""A disciplined squad: keeps together and to its pace, thins out swarms, and draws as it rests."""

from typing import Final

from xenogym.agents.scripted.glorious_day import gear, hand
from xenogym.agents.scripted.glorious_day.barricades import barricade_value
from xenogym.agents.scripted.glorious_day.events import Moment
from xenogym.agents.scripted.glorious_day.style import NEVER, STYLE, URGENT
from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.glorious_day.analysis.advice import usual_answer
from xenogym.envs.glorious_day.analysis.analysis import Analysis
from xenogym.envs.glorious_day.analysis.goals import find_objective
from xenogym.envs.glorious_day.analysis.marine_analysis import MarineAnalysis, Spot
from xenogym.envs.glorious_day.analysis.odds import Shot
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import (
    ALIEN_SPEED,
    NEWT,
    Goal,
    Prompt,
    Status,
)
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.marines.gear import recycled_by_rest
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.deployment import square_of
from xenogym.envs.glorious_day.rules.queries.supplies import face_down_copies
from xenogym.envs.glorious_day.rules.queries.surroundings import object_beside, usable_gear
from xenogym.envs.glorious_day.rules.queries.targeting import shots

WHIM: Final = 0.002
NEAR_ENOUGH: Final = 2  # steps from a square that is only to be held
WORTH_A_RESCUE: Final = 2  # captives
WORTH_A_RESUPPLY: Final = 8  # lost cards


def choose(analysis: Analysis, legal: list[int], rng: Rng) -> int:
    known, prompt = analysis.known, analysis.known.prompt
    if known.has_actor:
        return _act(analysis, legal, rng)
    if prompt is Prompt.REACT:
        return _best_free_card(Moment(analysis, 0.0, 0.0), known, legal, actions.PASS)
    if prompt is Prompt.SIDE_MISSION:
        return _side_mission(known.public, legal)
    if prompt is Prompt.COMPUTER:
        return legal[-1]
    if prompt is Prompt.VICTIM or prompt is Prompt.GUN_BOARD or prompt is Prompt.GUN_FACING:
        return usual_answer(known)
    values = [_answer_value(known, action) for action in legal]
    return legal[values.index(max(values))]


def _act(analysis: Analysis, legal: list[int], rng: Rng) -> int:
    """Cards that take no action are played first, if they are worth it beside the best action."""
    known = analysis.known
    values = [_value(analysis, action) + WHIM * rng.random() for action in legal]
    if actions.REST + 1 in legal:
        _value_draws(known, legal, values)
    if not known.hands[known.seat] and actions.GEAR_ACTION not in legal:
        return legal[values.index(max(values))]
    moves = [values[index] for index, action in enumerate(legal) if actions.is_move(action)]
    moment = Moment(analysis, max([0.0, *moves]), _best_shot(analysis))
    for index, action in enumerate(legal):
        if actions.is_card(action) and _takes_an_action(known, action):
            values[index] = _play_value(moment, known, action)
        elif action == actions.GEAR_ACTION:
            actor = known.public.actor()
            worn = known.variant.cards[actor.gear[usable_gear(known.public, actor)]]
            values[index] = moment.total(worn.abilities.action)
    return _best_free_card(moment, known, legal, legal[values.index(max(values))])


def _value_draws(known: Knowledge, legal: list[int], values: list[float]) -> None:
    rested, each = values[legal.index(actions.REST)], hand.draw_value(known)
    for index, action in enumerate(legal):
        if actions.REST < action < actions.BARRICADE:
            values[index] = rested + each * float(action - actions.REST)


def _best_shot(analysis: Analysis) -> float:
    """Whether or not the actor has an action left for it."""
    known = analysis.known
    possible = shots(known.public, known.piles, known.public.actor(), known.targets)
    return max([0.0, *[_shot_value(analysis, Shot(known, shot)) for shot in possible]])


def _takes_an_action(known: Knowledge, action: int) -> bool:
    card = known.variant.cards[actions.card_of(action)]
    return not card.is_gear and bool(card.abilities.action)


def _best_free_card(moment: Moment, known: Knowledge, legal: list[int], otherwise: int) -> int:
    best, most = otherwise, 0.0
    for action in legal:
        if actions.is_card(action) and not _takes_an_action(known, action):
            value = _play_value(moment, known, action)
        elif actions.UNEQUIP <= action < actions.PICK:
            value = gear.swap_value(known, action - actions.UNEQUIP)
        else:
            continue
        if value > most:
            best, most = action, value
    return best


def _play_value(moment: Moment, known: Knowledge, action: int) -> float:
    """An event waits for a better moment, but less so the more cards there are to spend."""
    number = actions.card_of(action)
    card = known.variant.cards[number]
    if card.is_gear:
        return gear.best_gain(known, number) - float(card.cost) * hand.endurance_value(known)
    crowding = 1.0 + STYLE.full_hand * float(len(known.hands[known.seat]) - 1)
    reserve = min(STYLE.patience * hand.promise(known, number), STYLE.replacement)
    return moment.value(card) - reserve / crowding


def _answer_value(known: Knowledge, action: int) -> float:
    """At a prompt that has no actor."""
    public, prompt, cards = known.public, known.prompt, known.variant.cards
    if prompt is Prompt.RECYCLE:
        is_card = actions.is_card(action)
        return STYLE.keep - hand.promise(known, actions.card_of(action)) if is_card else 0.0
    if prompt is Prompt.SAVE_CARD:
        card = cards[actions.card_of(action)]
        return float(card.cost) if card.is_gear else hand.promise(known, actions.card_of(action))
    if prompt is Prompt.BEARER:
        bearer = public.characters[action - actions.PICK]
        return gear.gain_for(known.variant, bearer, cards[public.turn.gear_on_offer])
    return _setup_value(known, action) if known.is_setting_up else _pick_value(known, action)


def _setup_value(known: Knowledge, action: int) -> float:
    """It starts near its objective and out of the guns' way, and takes useful spare gear."""
    public = known.public
    if known.prompt is Prompt.START_SQUARE:
        actor = public.actor()
        square = actor.square if action == actions.PASS else square_of(public, known.prompt, action)
        steps = public.grid.steps(square, find_objective(known, actor).square)
        return NEVER if public.is_covered(square) else -0.01 * float(steps)
    if known.prompt is Prompt.START_GEAR and actions.is_card(action):
        number = actions.card_of(action)
        gain = gear.gain_for(known.variant, public.actor(), known.variant.cards[number])
        return gain - STYLE.starting_gear if face_down_copies(public)[number] else NEVER
    return 0.0 if action == actions.PASS else NEVER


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
    to_goal = known.public.grid.steps(character.square, find_objective(known, character).square)
    return -0.01 * float(to_goal) + float(character.number == NEWT)


def _value(analysis: Analysis, action: int) -> float:
    known = analysis.known
    if action == actions.PASS:
        return 0.0
    if actions.is_move(action):
        actor = analysis.actor()
        spot = actor.spot_after(action)
        return _spot_value(actor, spot, known.public) - _spot_value(actor, actor.here, known.public)
    if actions.is_shot(action):
        return _shot_value(analysis, Shot(known, action))
    if action == actions.AIM:
        return STYLE.aim * min(0.1 + analysis.actor().here.pressure, 4.0)
    if action == actions.REST:
        cards = min(recycled_by_rest(known.variant, known.public.actor()), known.piles.exhausted)
        return float(cards) * hand.endurance_value(known)
    if actions.BARRICADE <= action < actions.INTERACT:
        return barricade_value(known, known.public.actor(), action - actions.BARRICADE)
    if action == actions.INTERACT:
        return _interaction_value(known.public)
    return NEVER


def _spot_value(marine: MarineAnalysis, spot: Spot, public: Public) -> float:
    objective, pace = marine.objective, marine.pace
    if spot.sentries or (spot.leaves and not objective.may_leave):
        return NEVER - 0.1 * float(spot.to_goal)
    if objective.holds:
        value = -STYLE.idle_step * float(max(spot.to_goal - NEAR_ENOUGH, 0))
    else:
        step = STYLE.idle_step + STYLE.step * (pace + STYLE.hurry * max(pace - 1.0, 0.0))
        value = -step * (float(spot.to_goal) + _too_far_ahead(marine, spot, public))
    if spot.leaves:
        return value + STYLE.leave
    exposed = (STYLE.ward if marine.is_ward else 1.0) / (1.0 + spot.support)
    value -= STYLE.front * spot.front * exposed * float(11 - min(marine.defence(), 10)) / 5.0
    value -= STYLE.lead * max(float(spot.lead) - STYLE.safe_lead, 0.0)
    value += STYLE.support * min(spot.support, 3.0) * min(spot.pressure, 2.0)
    value -= STYLE.escort * max(float(spot.to_ward) - STYLE.escort_range, 0.0)
    value += STYLE.shelter * min(spot.support, 4.0) if marine.is_ward else 0.0
    return value - STYLE.apart * max(spot.apart - 1.5, 0.0)


def _too_far_ahead(marine: MarineAnalysis, spot: Spot, public: Public) -> float:
    """Steps that gain nothing, because they leave behind the party or the one to be guarded."""
    wasted = STYLE.waiting * max(float(spot.lead) - STYLE.most_lead, 0.0)
    for ward in public.characters:
        if marine.guards(ward):
            ahead = float(marine.to_goal(ward.square) - spot.to_goal)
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
    return shot.hits * worth - float(shot.cost + 3 * int(shot.weapon.spent)) * hand.endurance_value(
        known
    )


def _threatens_ward(analysis: Analysis, square: int) -> bool:
    public, actor = analysis.known.public, analysis.actor()
    return any(
        actor.guards(ward) and public.grid.steps(ward.square, square) <= ALIEN_SPEED + 1
        for ward in public.characters
    )


def _interaction_value(public: Public) -> float:
    actor = public.actor()
    if object_beside(public, actor.square) == public.map.computer:
        return STYLE.computer if public.map.mission_blips else STYLE.scan
    return NEVER if public.map.goal is Goal.HUNT and actor.is_armed() else URGENT
