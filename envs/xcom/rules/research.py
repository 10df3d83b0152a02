"""The Chief Scientist's hand, the labs and salvage."""

from xenogym.envs.xcom.model.components import CHIEF_SCIENTIST, FIRST_LAB, NONE
from xenogym.envs.xcom.rules.events import Kind
from xenogym.envs.xcom.rules.position import Play


def draw(play: Play, number: int) -> None:
    for card in play.techs.draw(number):
        play.hand.append(card)
        play.whisper(CHIEF_SCIENTIST, Kind.DREW, play.cards[card].name)
    play.hand.sort()


def discard(play: Play, card: int) -> None:
    play.techs.discard(card)
    play.tell(Kind.DISCARDED, play.cards[card].name)


def begin(play: Play, zone: int, place_in_hand: int) -> None:
    """XC-18"""
    lab = zone - FIRST_LAB
    if play.labs[lab] != NONE:
        discard(play, play.labs[lab])
    play.labs[lab], play.markers[lab] = play.hand.pop(place_in_hand), 0
    play.tell(Kind.IN_LAB, play.cards[play.labs[lab]].name, zone)


def markers_missing(play: Play, zone: int) -> int:
    lab = zone - FIRST_LAB
    return 0 if play.labs[lab] == NONE else play.cards[play.labs[lab]].research - play.markers[lab]


def add_markers(play: Play, zone: int, number: int) -> None:
    """XC-19"""
    lab = zone - FIRST_LAB
    card = play.cards[play.labs[lab]]
    play.markers[lab] += number
    if play.markers[lab] < card.research:
        play.tell(Kind.PROGRESS, card.name, number=play.markers[lab], limit=card.research)
        return
    play.owned = sorted([*play.owned, play.labs[lab]])
    play.labs[lab], play.markers[lab] = NONE, 0
    play.tell(Kind.RESEARCHED, card.name)


def gain_salvage(play: Play, enemy: int) -> None:
    play.salvage.append(enemy)
    play.tell(Kind.SALVAGED, play.plan.enemies[enemy].name)


def spend_salvage(play: Play) -> None:
    """XC-26"""
    enemy = play.salvage.pop(0)
    play.enemies.discard(enemy)
    play.tell(Kind.SPENT, play.plan.enemies[enemy].name)
