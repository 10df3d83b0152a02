"""Cards, questions, actions and events in plain words."""

from xenogym.envs.xcom.model import actions, components as box
from xenogym.envs.xcom.model.cards import (
    HIGHEST,
    HQ,
    LOWEST,
    PICKED,
    SWARMED,
    Card,
    Effect,
    Task,
    Verb,
    Window,
)
from xenogym.envs.xcom.rules import rolls
from xenogym.envs.xcom.rules.events import Event
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.schedule import ACTION_NAMES, SCRAMBLABLE
from xenogym.envs.xcom.rules.steps import Phase, Prompt

PLACE_NAMES = dict(enumerate([*box.ZONE_NAMES, "the reserve"])) | {
    box.NONE: "",
    PICKED: "a place of choice",
    HIGHEST: "the most panicked continent",
    LOWEST: "the calmest continent",
    SWARMED: "each continent with 2 or more UFOs",
    HQ: "the base's continent",
}
EFFECTS = {
    Verb.DICE: "+{dice}",
    Verb.HIT: "{successes} without rolling",
    Verb.THREAT: "threat {number:+}",
    Verb.REROLL: "reroll the blanks",
    Verb.REALIEN: "reroll the alien die",
    Verb.SAVE: "save {size} from a loss",
    Verb.PANIC: "panic {number:+} in {place}",
    Verb.UFO: "UFOs {number:+} in {place}",
    Verb.DAMAGE: "base damage {number:+}",
    Verb.CREDIT: "budget {number:+}",
    Verb.FUND: "emergency fund {number:+}",
    Verb.ENEMY: "an enemy enters the base",
    Verb.SALVAGE: "salvage {number:+}",
    Verb.PROGRESS: "research {number:+} in a lab",
    Verb.RECRUIT: "recruit {units}",
    Verb.ELITE: "make a soldier elite",
    Verb.LIFT: "lift a UFO to orbit",
    Verb.MOVE: "move one {unit}",
    Verb.LOSE: "lose {units}",
    Verb.CYCLE: "swap {size} in hand",
    Verb.PEEK: "forecast all UFOs",
    Verb.CANCEL: "cancel the top crisis",
}
WINDOWS = {
    Window.TIMED: "timed phase",
    Window.BEFORE: "before a roll",
    Window.AFTER: "after a roll",
    Window.PASSIVE: "every roll",
}
ENDINGS = {
    Prompt.MISSION: "take neither mission",
    Prompt.OLD_MISSION: "keep the old mission",
    Prompt.SCAN: "do not scan",
    Prompt.NEXT_ENEMY: "stop defending the base",
    Prompt.BEFORE_ROLL: "stop rolling",
    Prompt.AFTER_ROLL: "accept the roll",
    Prompt.BUY: "give up the remaining points",
}


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def effects_text(effects: list[Effect]) -> str:
    return ", ".join(map(_effect_text, effects))


def _effect_text(effect: Effect) -> str:
    size = abs(effect.number)
    unit = box.UNIT_NAMES[effect.target] if effect.target >= box.INTERCEPTOR else "unit"
    return EFFECTS[effect.verb].format(
        number=effect.number,
        size=size,
        dice=counted(size, "die", "dice"),
        successes=counted(size, "success", "successes"),
        place=PLACE_NAMES[effect.target],
        unit=unit,
        units=counted(size, unit),
    )


def card_text(card: Card) -> str:
    costs = ["costs 1 salvage"] * card.takes_salvage
    costs += [] if card.unit == box.NONE else [f"ties up 1 {box.UNIT_NAMES[card.unit]}"]
    return "; ".join([effects_text(card.effects), *costs])


def traits(task: Task) -> list[str]:
    named = {"fear": task.fear, "armour": task.armour, "burst": task.burst}
    return [name for name, present in named.items() if present]


def team_text(team: list[int]) -> str:
    return ", ".join(box.UNIT_NAMES[unit] for unit in sorted(team))


def sentence(event: Event) -> str:
    text: str = event.kind.value.format(
        name=event.name,
        zone=PLACE_NAMES[event.zone],
        number=event.number,
        limit=event.limit,
        dice=counted(event.limit, "die", "dice"),
    )
    return capitalised(text)


def stage(known: Knowledge) -> str:
    play = known.play
    text = f"Round {play.round}. {play.phase.value}"
    if play.phase is not Phase.TIMED:
        return text
    call = play.called[-1]
    return f"{text}: {ACTION_NAMES[call.action]}{' (scrambled)' * call.scrambled}"


def request(known: Knowledge) -> str:
    """Whose turn it is, and for that seat alone what it is asked."""
    play, step = known.play, known.step
    if play.is_over():
        return sentence(play.log.entries()[-1])
    role = box.ROLE_NAMES[known.deciding]
    if step.prompt is Prompt.NONE:
        return f"Waiting for the {role}"
    asked: str = step.prompt.value.format(
        zone=PLACE_NAMES[step.zone],
        units=f"{box.UNIT_NAMES[box.unit_for(step.zone)]}s",
        effect=_effect_text(step.effect),
        card=play.cards[step.number].name if step.prompt is Prompt.PLACE_SOLDIER else "",
    )
    return f"{role}: {asked}"


def action_name(known: Knowledge, action: int) -> str:
    step = known.step
    if action == actions.DONE:
        return ENDINGS.get(step.prompt, "done")
    if action == actions.ROLL:
        return _roll_name(known)
    if actions.is_zone(action):
        return _zone_name(known, box.ZONE_NAMES[action - actions.ZONE])
    if actions.is_soldier(action):
        return _soldier_name(known, box.UNIT_NAMES[action - actions.SOLDIER])
    if actions.is_pick(action):
        return _pick_name(known, action - actions.PICK)
    if actions.is_card(action):
        card = known.play.cards[action - actions.CARD]
        return f"use {card.name}: {card_text(card)}"
    if action >= actions.BUY_ENEMY:
        if action == actions.BUY_ENEMY:
            return f"buy an enemy for {known.rules.enemy_cost}"
        return f"buy a crisis for {known.rules.crisis_cost}"
    return _addition_name(known) if action == actions.ADD else _removal_name(known)


def _roll_name(known: Knowledge) -> str:
    team = rolls.team_to_roll(known.play)
    dice = counted(rolls.dice_for(known.play, team), "die", "dice")
    who = f" with {team_text(team)}" if known.step.zone >= box.BASE else ""
    return f"roll {dice}{who}, losing on {rolls.loss_limit(known.play)} or less"


def _addition_name(known: Knowledge) -> str:
    step = known.step
    if step.prompt is Prompt.FUND:
        return "take a credit from the fund"
    if step.prompt is Prompt.RECRUIT:
        return "build an interceptor"
    return f"send one {box.UNIT_NAMES[box.unit_for(step.zone)]} to {box.ZONE_NAMES[step.zone]}"


def _removal_name(known: Knowledge) -> str:
    step = known.step
    if step.prompt is Prompt.OLD_MISSION:
        return "abandon the old mission"
    return f"recall one {box.UNIT_NAMES[box.unit_for(step.zone)]} from {box.ZONE_NAMES[step.zone]}"


def _zone_name(known: Knowledge, zone: str) -> str:
    return {
        Prompt.INTERCEPTORS: f"send one interceptor to {zone}",
        Prompt.NEXT_CONTINENT: f"defend {zone}",
        Prompt.DESCEND: f"descend to {zone}",
        Prompt.BUY: f"buy a UFO for {zone}",
    }.get(known.step.prompt, f"choose {zone}")


def _soldier_name(known: Knowledge, soldier: str) -> str:
    step = known.step
    if step.prompt is Prompt.BEFORE_ROLL:
        return f"add one {soldier} to the team"
    if step.prompt is Prompt.PLACE_SOLDIER:
        return f"place one {soldier} on the card"
    if step.prompt is Prompt.MOVE_SOLDIER and not step.number:
        return f"recall one {soldier} from {box.ZONE_NAMES[step.zone]}"
    if step.zone != box.NONE:
        return f"send one {soldier} to {box.ZONE_NAMES[step.zone]}"
    return f"{'promote' if step.effect.verb is Verb.ELITE else 'recruit'} one {soldier}"


def _pick_name(known: Knowledge, place: int) -> str:
    play, prompt = known.play, known.step.prompt
    if prompt is Prompt.CRISIS:
        crisis = known.offered_crises()[place]
        return f"take crisis {place + 1}, {crisis.name}: {effects_text(crisis.effects)}"
    if prompt is Prompt.MISSION:
        mission = known.offered_missions()[place]
        return f"take the mission {mission.name}: {effects_text(mission.rewards)}"
    if prompt is Prompt.NEXT_ENEMY:
        enemy = play.plan.enemies[play.slots(box.BASE)[place].enemy]
        return f"attack enemy {place + 1}, the {enemy.name}"
    if prompt is Prompt.SCRAMBLE:
        return f"scramble: {ACTION_NAMES[SCRAMBLABLE[place]]}"
    card = play.cards[known.hand()[place]]
    if prompt is Prompt.DISCARD:
        return f"discard {card.name}"
    return f"research {card.name} (needs {card.research}): {card_text(card)}"
