"""Choosing and resolving crises (XC-35)."""

from xenogym.envs.xcom.model.components import COMMANDER
from xenogym.envs.xcom.rules.events import Kind
from xenogym.envs.xcom.rules.position import Play
from xenogym.envs.xcom.rules.steps import Do, Prompt, Step, effect_steps, question


def offer(play: Play) -> None:
    play.offer = play.crises.draw(2)
    for card in play.offer:
        play.whisper(COMMANDER, Kind.OFFERED, play.rules.crises[card].name)
    if play.offer:
        play.clock.start_action()
        play.next(question(Prompt.CRISIS, COMMANDER))


def choose(play: Play, place: int) -> None:
    play.crisis_pile.append(play.offer.pop(place))
    play.tell(Kind.CRISIS_CHOSEN, play.rules.crises[play.crisis_pile[-1]].name)
    for card in play.offer:
        discard(play, card)
    play.offer = []


def discard(play: Play, card: int) -> None:
    play.crises.discard(card)
    play.tell(Kind.DISCARDED, play.rules.crises[card].name)


def resolve_next(play: Play) -> None:
    if play.crisis_pile:
        card = play.crisis_pile.pop()
        crisis = play.rules.crises[card]
        play.tell(Kind.CRISIS, crisis.name)
        play.crises.discard(card)
        play.next_in_order([*effect_steps(crisis.effects, COMMANDER), Step(Do.CRISES)])
