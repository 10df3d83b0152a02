"""Names for the kinds of action and for the cards, by which their use is counted."""

from xenogym.envs.core.engine.sentinels import NO_CARD, NOWHERE
from xenogym.envs.xcom.display.names import ACTION_NAMES, UNIT_NAMES
from xenogym.envs.xcom.model import actions, components as box
from xenogym.envs.xcom.model.cards import Verb, Window
from xenogym.envs.xcom.model.variant import Variant
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.questions import Prompt
from xenogym.envs.xcom.rules.timed.schedule import SCRAMBLABLE

DONE_KINDS = {
    Prompt.MISSION: "take neither mission",
    Prompt.NEXT_ENEMY: "stop rolling",
    Prompt.BEFORE_ROLL: "stop rolling",
    Prompt.AFTER_ROLL: "accept a roll",
    Prompt.BUY: "give up points",
}
# The prompts at which every answer but Done and a card is of one kind
PLAIN_KINDS = {
    Prompt.OLD_MISSION: "abandon the old mission",
    Prompt.INTERCEPTORS: "send: interceptor",
    Prompt.FUND: "draw on the fund",
    Prompt.NEXT_CONTINENT: "choose a continent to defend",
    Prompt.NEXT_ENEMY: "choose an enemy",
    Prompt.TARGET: "choose a target",
    Prompt.PLACE_SOLDIER: "place a soldier on a card",
    Prompt.DISCARD: "discard a technology",
    Prompt.DESCEND: "descend",
}
PURCHASES = {
    actions.BUY_ENEMY: "buy: enemy",
    actions.BUY_CRISIS: "buy: crisis",
    actions.ZONE + box.ORBIT: "buy: UFO in orbit",
}
OTHER_PURCHASE = "buy: UFO on a continent"
OTHER_KINDS = ["done", "roll", "pick a team", "promote", "recall", "replace research", "step in"]


def every_kind(variant: Variant) -> list[str]:
    kinds = [*OTHER_KINDS, *DONE_KINDS.values(), *PLAIN_KINDS.values()]
    kinds += [f"send: {name}" for name in UNIT_NAMES[box.INTERCEPTOR :]]
    kinds += ["recruit: interceptor", "recruit: soldier"]
    decks = variant.cards_by_hq if variant.hq == NOWHERE else [variant.cards_by_hq[variant.hq]]
    cards = [card for deck in decks for card in deck]
    kinds += [f"use: {card.name}" for card in cards if card.window is not Window.PASSIVE]
    kinds += [f"research: {card.name}" for card in cards if card.research]
    kinds += [f"crisis: {crisis.name}" for crisis in variant.crises]
    kinds += [f"mission: {mission.name}" for mission in variant.missions]
    kinds = list(dict.fromkeys(kinds))
    if not variant.has_invader:
        return [kind for kind in kinds if kind not in ("give up points", "descend")]
    scrambles = [_scramble(index) for index in range(len(SCRAMBLABLE))]
    return [*kinds, *PURCHASES.values(), OTHER_PURCHASE, *scrambles]


def kinds_of(known: Knowledge, action: int) -> list[str]:
    prompt = known.question.prompt
    if action == actions.DONE:
        return [DONE_KINDS.get(prompt, "done")]
    if actions.is_card(action):
        use = f"use: {known.public.cards[action - actions.CARD].name}"
        return [use, "step in"] if prompt is Prompt.STEP_IN else [use]
    if prompt in PLAIN_KINDS:
        return [PLAIN_KINDS[prompt]]
    if actions.is_pick(action):
        return _picked(known, action - actions.PICK)
    return [_other(known, action)]


def _picked(known: Knowledge, index: int) -> list[str]:
    public, question = known.public, known.question
    if question.prompt is Prompt.CRISIS:
        return [f"crisis: {known.offered_crises()[index].name}"]
    if question.prompt is Prompt.MISSION:
        return [f"mission: {known.offered_missions()[index].name}"]
    if question.prompt is Prompt.SCRAMBLE:
        return [_scramble(index)]
    research = f"research: {known.card_in_hand(index).name}"
    is_empty = public.card_in_lab(question.zone) == NO_CARD
    return [research] if is_empty else [research, "replace research"]


def _scramble(index: int) -> str:
    return f"scramble: {ACTION_NAMES[SCRAMBLABLE[index]]}"


def _other(known: Knowledge, action: int) -> str:
    question = known.question
    prompt = question.prompt
    if prompt is Prompt.BUY:
        return PURCHASES.get(action, OTHER_PURCHASE)
    if prompt is Prompt.BEFORE_ROLL:
        return "roll" if action == actions.ROLL else "pick a team"
    if prompt is Prompt.WHICH_SOLDIER and question.pending.effect.verb is Verb.ELITE:
        return "promote"
    if prompt is Prompt.RECRUIT or prompt is Prompt.WHICH_SOLDIER:
        return "recruit: interceptor" if action == actions.ADD else "recruit: soldier"
    if action == actions.REMOVE or question.is_recall():
        return "recall"
    return f"send: {UNIT_NAMES[box.unit_for(question.zone)]}"
