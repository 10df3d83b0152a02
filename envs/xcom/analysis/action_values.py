"""What one legal action is about and what it is worth, by the measures of `assessment`."""

from typing import final

from xenogym.envs.xcom.analysis import odds, position_values
from xenogym.envs.xcom.model import actions
from xenogym.envs.xcom.model.cards import Card, Effect, Verb, Window
from xenogym.envs.xcom.model.components import BASE, FIRST_LAB, NONE, RESERVE, SQUAD_LEADER
from xenogym.envs.xcom.rules import rolls
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.steps import Prompt


@final
class Appraisal:
    def __init__(self, action: int, zone: int) -> None:
        self.action = action
        self.zone = zone
        self.card: Card | None = None
        self.effects: list[Effect] = []
        self.need = 0
        self.units = 0
        self.dice = 0
        self.gain = 0.0
        self.worth = 0.0
        self.chance = 0.0
        self.risk = 0.0  # units expected to be lost


def appraise(known: Knowledge, action: int) -> Appraisal:
    step, play = known.step, known.play
    found = Appraisal(action, action - actions.ZONE if actions.is_zone(action) else step.zone)
    if found.zone != NONE:
        found.need, found.units = (
            position_values.missing(known, found.zone),
            play.forces.at(found.zone),
        )
    if step.has_effect():
        found.effects = [step.effect]
    if actions.is_card(action):
        _card_use(known, found, play.cards[action - actions.CARD])
    elif actions.is_pick(action):
        _pick(known, found, action - actions.PICK)
    elif actions.is_soldier(action):
        _soldier(known, found, action - actions.SOLDIER)
    elif action == actions.ROLL:
        _roll(known, found, rolls.team_to_roll(play))
    elif action == actions.DONE:
        _leave_as_it_is(known, found)
    elif step.prompt is Prompt.TARGET:
        found.worth = position_values.worth_at(known, step.effect, found.zone)
    elif step.prompt is Prompt.NEXT_CONTINENT:
        found.worth = position_values.urgency(known, found.zone)
    elif found.zone != NONE and action != actions.REMOVE and not known.is_invader:
        found.gain = position_values.unit_gain(known, found.zone)
        found.worth = found.gain * position_values.stake(known, found.zone)
    return found


def _card_use(known: Knowledge, found: Appraisal, card: Card) -> None:
    found.card, found.effects = card, card.effects
    if card.window is Window.TIMED:
        found.worth = position_values.worth(known, card.effects)
        return
    found.need = rolls.missing(known.play)
    found.worth = position_values.stake(known, found.zone)
    if card.amount(Verb.REROLL):
        attempt = known.play.attempt
        found.dice = attempt.dice - attempt.successes
        found.chance = odds.at_least(found.dice, found.need - attempt.successes)


def _pick(known: Knowledge, found: Appraisal, place: int) -> None:
    prompt = known.step.prompt
    if prompt is Prompt.CRISIS:
        found.effects = known.offered_crises()[place].effects
        found.worth = position_values.worth(known, found.effects)
    elif prompt is Prompt.MISSION:
        mission = known.offered_missions()[place]
        found.effects, found.chance = mission.rewards, position_values.prospect(mission.tasks)
        found.worth = position_values.mission_worth(known, found.chance, mission.rewards)
    elif prompt is Prompt.NEXT_ENEMY:
        _enemy(known, found, place)
    elif prompt is not Prompt.SCRAMBLE:
        card = known.play.cards[known.hand()[place]]
        found.card, found.effects = card, card.effects
        found.units = found.need  # what replacing the lab's card would throw away
        found.need = card.research


def _enemy(known: Knowledge, found: Appraisal, place: int) -> None:
    play = known.play
    slot = play.slots(BASE)[place]
    enemy = play.plan.enemies[slot.enemy]
    team = enemy.icons.best_team(play.forces.squad(BASE))
    found.need, found.units, found.effects = enemy.need - slot.markers, len(team), enemy.survive
    found.dice = enemy.icons.dice(team) + rolls.passive_dice(play, SQUAD_LEADER)
    found.chance = position_values.task_chance(enemy, found.dice, slot.markers, play.attempt.threat)
    harm = position_values.damage_worth(play) - position_values.worth(known, enemy.survive)
    found.worth = found.chance * harm


def _soldier(known: Knowledge, found: Appraisal, soldier: int) -> None:
    step = known.step
    if step.prompt is Prompt.BEFORE_ROLL:
        _roll(known, found, [*known.play.attempt.team, soldier])
    elif found.zone >= BASE and known.play.forces.count(RESERVE, soldier):
        found.gain = position_values.soldier_gain(known, found.zone, soldier)
        found.worth = found.gain * position_values.stake(known, found.zone)


def _roll(known: Knowledge, found: Appraisal, team: list[int]) -> None:
    play = known.play
    found.need, found.units, found.dice = rolls.missing(play), len(team), rolls.dice_for(play, team)
    found.chance = odds.at_least(found.dice, found.need)
    found.risk = odds.loss_chance(rolls.loss_limit(play)) * float(len(team))
    found.worth = position_values.roll_worth(known, found.dice)


def _leave_as_it_is(known: Knowledge, found: Appraisal) -> None:
    prompt = known.step.prompt
    if prompt is Prompt.MISSION or prompt is Prompt.OLD_MISSION:
        found.chance = position_values.current_prospect(known)
        found.worth = position_values.current_mission_worth(known)
    elif prompt is Prompt.RESEARCH and known.play.labs[found.zone - FIRST_LAB] != NONE:
        found.card = known.play.cards[known.play.labs[found.zone - FIRST_LAB]]
        found.effects = found.card.effects
