"""Questions, actions and events in plain words."""

from xenogym.envs.core.engine.sentinels import NO_CARD, NOWHERE
from xenogym.envs.drawing.wording import counted
from xenogym.envs.xcom.display.card_words import card_text, effect_text, effects_text, team_text
from xenogym.envs.xcom.display.names import (
    ACTION_NAMES,
    PHASE_NAMES,
    PLACE_NAMES,
    ROLE_NAMES,
    UNIT_NAMES,
    ZONE_NAMES,
)
from xenogym.envs.xcom.display.sentences import VERDICTS, sentences
from xenogym.envs.xcom.model import actions, components as box
from xenogym.envs.xcom.model.cards import Verb
from xenogym.envs.xcom.rules.events import XcomEvent
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.questions import Prompt
from xenogym.envs.xcom.rules.resolving import attempts
from xenogym.envs.xcom.rules.timed.schedule import SCRAMBLABLE, Phase

QUESTIONS = {
    Prompt.MISSION: "Choose a mission",
    Prompt.OLD_MISSION: "Keep or abandon the old mission",
    Prompt.RESEARCH: "Choose what to research in {zone}",
    Prompt.ASSIGN: "Assign {units} to {zone}",
    Prompt.INTERCEPTORS: "Send interceptors to the continents",
    Prompt.FUND: "Take credits from the emergency fund",
    Prompt.SCAN: "Scan for UFOs before this scrambled action",
    Prompt.STEP_IN: "Use a card before this action is carried out",
    Prompt.LAST_CARDS: "Use any last cards",
    Prompt.CRISIS: "Choose the crisis that will happen",
    Prompt.RECRUIT: "Spend spare credits on soldiers and interceptors",
    Prompt.NEXT_CONTINENT: "Choose the continent to defend next",
    Prompt.NEXT_ENEMY: "Choose an enemy to attack",
    Prompt.BEFORE_ROLL: "Roll for {zone}, or stop",
    Prompt.AFTER_ROLL: "Use a card, or accept the roll",
    Prompt.TARGET: "Choose where: {effect}",
    Prompt.WHICH_SOLDIER: "Choose a soldier: {effect}",
    Prompt.PLACE_SOLDIER: "Choose a soldier to place on {card}",
    Prompt.DISCARD: "Choose a technology to discard",
    Prompt.WHICH_WAY: "Move a unit to {zone}, or back from it",
    Prompt.MOVE_SOLDIER: "Choose the soldier to move",
    Prompt.DESCEND: "Choose where a UFO descends",
    Prompt.BUY: "Spend your points on UFOs, enemies and crises",
    Prompt.SCRAMBLE: "Choose an action to scramble",
}
DONE_NAMES = {
    Prompt.MISSION: "take neither mission",
    Prompt.OLD_MISSION: "keep the old mission",
    Prompt.SCAN: "do not scan",
    Prompt.STEP_IN: "use no card now",
    Prompt.NEXT_ENEMY: "stop defending the base",
    Prompt.BEFORE_ROLL: "stop rolling",
    Prompt.AFTER_ROLL: "accept the roll",
    Prompt.BUY: "give up the remaining points",
}


def events(known: Knowledge, seen: list[XcomEvent]) -> list[str]:
    """A sentence for each of the events that the seat saw."""
    return sentences(known.public, seen)


def stage(known: Knowledge) -> str:
    public = known.public
    text = f"Round {public.round}. {PHASE_NAMES[public.phase]}"
    if public.phase is not Phase.TIMED:
        return text
    return f"{text}: {ACTION_NAMES[public.calling]}{' (scrambled)' * public.is_scrambled()}"


def prompt(known: Knowledge) -> str:
    """Whose turn it is, and for that seat alone what it is asked."""
    public, question = known.public, known.question
    if public.cause is not None:
        return VERDICTS[public.cause]
    role = ROLE_NAMES[known.deciding]
    if question.prompt is Prompt.NONE:
        return f"Waiting for the {role}"
    asked = QUESTIONS[question.prompt].format(
        zone=PLACE_NAMES[question.zone],
        units=f"{UNIT_NAMES[box.unit_for(question.zone)]}s",
        effect=effect_text(question.pending.effect),
        card="" if question.card == NO_CARD else public.cards[question.card].name,
    )
    return f"{role}: {asked}"


def action_name(known: Knowledge, action: int) -> str:
    question = known.question
    if action == actions.DONE:
        return DONE_NAMES.get(question.prompt, "done")
    if action == actions.ROLL:
        return _roll_name(known)
    if actions.is_zone(action):
        return _zone_name(known, ZONE_NAMES[action - actions.ZONE])
    if actions.is_soldier(action):
        return _soldier_name(known, UNIT_NAMES[action - actions.SOLDIER])
    if actions.is_pick(action):
        return _pick_name(known, action - actions.PICK)
    if actions.is_card(action):
        card = known.public.cards[action - actions.CARD]
        return f"use {card.name}: {card_text(card)}"
    if action >= actions.BUY_ENEMY:
        if action == actions.BUY_ENEMY:
            return f"buy an enemy for {known.variant.prices.enemy_cost}"
        return f"buy a crisis for {known.variant.prices.crisis_cost}"
    return _addition_name(known) if action == actions.ADD else _removal_name(known)


def _roll_name(known: Knowledge) -> str:
    team = attempts.team_to_roll(known.public)
    dice = counted(attempts.dice_for(known.public, team), "die", "dice")
    who = f" with {team_text(team)}" if known.question.zone >= box.BASE else ""
    return f"roll {dice}{who}, losing on {attempts.loss_limit(known.public)} or less"


def _addition_name(known: Knowledge) -> str:
    question = known.question
    if question.prompt is Prompt.FUND:
        return "take a credit from the fund"
    if question.prompt is Prompt.RECRUIT:
        return "build an interceptor"
    return f"send one {UNIT_NAMES[box.unit_for(question.zone)]} to {ZONE_NAMES[question.zone]}"


def _removal_name(known: Knowledge) -> str:
    question = known.question
    if question.prompt is Prompt.OLD_MISSION:
        return "abandon the old mission"
    return f"recall one {UNIT_NAMES[box.unit_for(question.zone)]} from {ZONE_NAMES[question.zone]}"


def _zone_name(known: Knowledge, zone: str) -> str:
    return {
        Prompt.INTERCEPTORS: f"send one interceptor to {zone}",
        Prompt.NEXT_CONTINENT: f"defend {zone}",
        Prompt.DESCEND: f"descend to {zone}",
        Prompt.BUY: f"buy a UFO for {zone}",
    }.get(known.question.prompt, f"choose {zone}")


def _soldier_name(known: Knowledge, soldier: str) -> str:
    question = known.question
    if question.prompt is Prompt.BEFORE_ROLL:
        return f"add one {soldier} to the team"
    if question.prompt is Prompt.PLACE_SOLDIER:
        return f"place one {soldier} on the card"
    if question.is_recall():
        return f"recall one {soldier} from {ZONE_NAMES[question.zone]}"
    if question.zone != NOWHERE:
        return f"send one {soldier} to {ZONE_NAMES[question.zone]}"
    return f"{'promote' if question.pending.effect.verb is Verb.ELITE else 'recruit'} one {soldier}"


def _pick_name(known: Knowledge, index: int) -> str:
    public, asked = known.public, known.question.prompt
    if asked is Prompt.CRISIS:
        crisis = known.offered_crises()[index]
        return f"take crisis {index + 1}, {crisis.name}: {effects_text(crisis.effects)}"
    if asked is Prompt.MISSION:
        mission = known.offered_missions()[index]
        return f"take the mission {mission.name}: {effects_text(mission.rewards)}"
    if asked is Prompt.NEXT_ENEMY:
        enemy = public.plan.enemies[public.slots(box.BASE)[index].enemy]
        return f"attack enemy {index + 1}, the {enemy.name}"
    if asked is Prompt.SCRAMBLE:
        return f"scramble: {ACTION_NAMES[SCRAMBLABLE[index]]}"
    card = known.card_in_hand(index)
    if asked is Prompt.DISCARD:
        return f"discard {card.name}"
    assert asked is Prompt.RESEARCH
    return f"research {card.name} (needs {card.research}): {card_text(card)}"
