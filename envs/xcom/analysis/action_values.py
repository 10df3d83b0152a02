"""What one legal action is about and what it is worth, by the measures of `position_values`."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import NO_CARD, NOWHERE
from xenogym.envs.xcom.analysis import odds, position_values
from xenogym.envs.xcom.model import actions, groups
from xenogym.envs.xcom.model.cards import Card, Effect, Verb, Window
from xenogym.envs.xcom.model.components import BASE, RESERVE, SQUAD_LEADER
from xenogym.envs.xcom.model.groups import Group
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.questions import Prompt
from xenogym.envs.xcom.rules.resolving import attempts

NO_EFFECTS: Final[list[Effect]] = []  # It is shared, so it must never change.


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class ActionValue:
    """The measures of one action. Those that do not apply to it stay at zero."""

    def __init__(self, action: i64, zone: i64) -> None:
        self.action = action
        self.zone = zone
        self.card: Card | None = None
        self.effects = NO_EFFECTS
        self.need: i64 = 0
        self.units: i64 = 0
        self.dice: i64 = 0
        self.gain = 0.0
        self.worth = 0.0
        self.chance = 0.0
        self.risk = 0.0  # units expected to be lost


def appraise(known: Knowledge, action: i64) -> ActionValue:
    question, public = known.question, known.public
    value = ActionValue(action, action - actions.ZONE if actions.is_zone(action) else question.zone)
    if value.zone != NOWHERE:
        value.need = position_values.missing(known, value.zone)
        value.units = public.forces.at(value.zone)
    if question.has_effect():
        value.effects = [question.pending.effect]
    if actions.is_card(action):
        _card_use(known, value, public.cards[action - actions.CARD])
    elif actions.is_pick(action):
        _pick(known, value, action - actions.PICK)
    elif actions.is_soldier(action):
        _soldier(known, value, action - actions.SOLDIER)
    elif action == actions.ROLL:
        _roll(known, value, attempts.team_to_roll(public))
    elif action == actions.DONE:
        _leave_as_it_is(known, value)
    elif question.prompt is Prompt.TARGET:
        value.worth = position_values.worth_at(known, question.pending.effect, value.zone)
    elif question.prompt is Prompt.NEXT_CONTINENT:
        value.worth = position_values.urgency(known, value.zone)
    elif value.zone != NOWHERE and action != actions.REMOVE and not known.is_invader:
        value.gain = position_values.unit_gain(known, value.zone)
        value.worth = value.gain * position_values.stake(known, value.zone)
    return value


def _card_use(known: Knowledge, value: ActionValue, card: Card) -> None:
    value.card, value.effects = card, card.effects
    if card.window is Window.TIMED:
        value.worth = position_values.worth(known, card.effects)
        return
    value.need = attempts.missing(known.public)
    value.worth = position_values.stake(known, value.zone)
    if card.amount(Verb.REROLL):
        attempt = known.public.attempt
        value.dice = attempt.dice - attempt.successes
        value.chance = odds.at_least(value.dice, value.need - attempt.successes)


def _pick(known: Knowledge, value: ActionValue, index: i64) -> None:
    prompt = known.question.prompt
    if prompt is Prompt.CRISIS:
        value.effects = known.offered_effects(index)
        value.worth = position_values.worth(known, value.effects)
    elif prompt is Prompt.MISSION:
        mission = known.variant.missions[known.offer[index]]
        value.effects, value.chance = mission.rewards, position_values.prospect(mission.tasks)
        value.worth = position_values.mission_worth(known, value.chance, mission.rewards)
    elif prompt is Prompt.NEXT_ENEMY:
        _enemy(known, value, index)
    elif prompt is Prompt.RESEARCH or prompt is Prompt.DISCARD:
        card = known.card_in_hand(index)
        value.card, value.effects = card, card.effects
        value.units = value.need  # what replacing the lab's card would throw away
        value.need = card.research


def _enemy(known: Knowledge, value: ActionValue, index: i64) -> None:
    public = known.public
    slot = public.base_row.slot(index)
    enemy = public.plan.enemies[slot.enemy]
    team = enemy.icons.best_team(public.forces.squad(BASE))
    value.need, value.units, value.effects = slot.missing, groups.size(team), enemy.survive
    value.dice = enemy.icons.dice(team) + attempts.passive_dice(public, SQUAD_LEADER)
    value.chance = position_values.task_chance(
        enemy, value.dice, slot.markers, public.attempt.threat
    )
    harm = position_values.damage_worth(public) - position_values.worth(known, enemy.survive)
    value.worth = value.chance * harm


def _soldier(known: Knowledge, value: ActionValue, soldier: i64) -> None:
    question = known.question
    if question.prompt is Prompt.BEFORE_ROLL:
        _roll(known, value, known.public.attempt.team + groups.one(soldier))
    elif value.zone >= BASE and known.public.forces.count(RESERVE, soldier):
        value.gain = position_values.soldier_gain(known.public, value.zone, soldier)
        value.worth = value.gain * position_values.stake(known, value.zone)


def _roll(known: Knowledge, value: ActionValue, team: Group) -> None:
    public = known.public
    value.need, value.units, value.dice = (
        attempts.missing(public),
        groups.size(team),
        attempts.dice_for(public, team),
    )
    value.chance = odds.at_least(value.dice, value.need)
    value.risk = odds.loss_chance(attempts.loss_limit(public)) * float(groups.size(team))
    value.worth = position_values.roll_worth(known, value.dice)


def _leave_as_it_is(known: Knowledge, value: ActionValue) -> None:
    prompt = known.question.prompt
    if prompt is Prompt.MISSION or prompt is Prompt.OLD_MISSION:
        value.chance = position_values.current_prospect(known.public)
        value.worth = position_values.current_mission_worth(known)
    elif prompt is Prompt.RESEARCH and known.public.card_in_lab(value.zone) != NO_CARD:
        value.card = known.public.cards[known.public.card_in_lab(value.zone)]
        value.effects = value.card.effects
