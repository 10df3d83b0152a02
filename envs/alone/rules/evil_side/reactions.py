"""Evil's hands, and the windows in which it may react (AL-10, AL-22, AL-23)."""

from typing import final

from mypy_extensions import mypyc_attr

from xenogym.envs.alone.model.components import FACE_DOWN
from xenogym.envs.alone.rules import effects, events
from xenogym.envs.alone.rules.position import Job, Position, job
from xenogym.envs.alone.rules.steps import Prompt, Question


@final
@mypyc_attr(serializable=True, acyclic=True)
class Window(Job):
    """A chance to react.

    A seat is asked even if it can only pass, so that the wait tells nothing of its hand.
    """

    def __init__(self, timing: int) -> None:
        self.timing = timing

    def run(self, position: Position) -> None:
        leader = position.public.progress.leader
        position.push(Question(Prompt.REACTION, leader, timing=self.timing))


def pass_on(position: Position, question: Question) -> None:
    seat = position.variant.next_evil_seat(question.seat)
    if seat != position.public.progress.leader:
        position.push(Question(Prompt.REACTION, seat, timing=question.timing))


def play_face_up(position: Position, question: Question, card: int) -> None:
    seat, design = question.seat, position.variant.cards[card]
    in_danger = position.secrets.map.is_hero_in_danger()
    _fill_slots(position, seat, card, card)
    position.record(events.PLAYED, seat, card, in_danger)
    danger = effects.steps(design.danger, seat) if in_danger else []
    position.push_in_order([*danger, job(effects.finish_card), question])
    if len(design.branches) > 1:
        position.push(Question(Prompt.BRANCH, seat, card=card))
    else:
        position.push_in_order(effects.steps(design.branches[0], seat))


def play_branch(position: Position, question: Question, branch: int) -> None:
    position.record(events.BRANCH, question.card, branch)
    chosen = position.variant.cards[question.card].branches[branch]
    position.push_in_order(effects.steps(chosen, question.seat))


def play_face_down(position: Position, question: Question, card: int) -> None:
    seat = question.seat
    _fill_slots(position, seat, card, FACE_DOWN)
    position.record(events.PLAYED_FACE_DOWN, seat)
    position.record(events.BURNT, card)
    position.push_in_order([Question(Prompt.STANDARD, seat), job(effects.finish_card), question])


def _fill_slots(position: Position, seat: int, card: int, shown: int) -> None:
    public, piles = position.public, position.secrets.piles
    piles.hands[seat].remove(card)
    piles.played.append(card)
    public.progress.reactions = (*public.progress.reactions, (seat, shown))
    public.progress.slots_used += public.slot_cost()
    public.turn.cards += 1


def clear_slots(position: Position) -> None:
    progress, piles = position.public.progress, position.secrets.piles
    piles.discards += piles.played
    piles.played = []
    progress.reactions = ()
    progress.slots_used = 0
    position.record(events.SLOTS_CLEARED)


def refill_hands(position: Position) -> None:
    for seat in range(1, position.variant.evil_seats + 1):
        if position.variant.is_tied_to_a_deck(seat):
            while seat - 1 in position.piles_to_draw_from(seat):
                draw(position, seat, seat - 1)
        else:
            position.push(Question(Prompt.DRAW, seat))


def draw(position: Position, seat: int, pile: int) -> None:
    public, piles = position.public, position.secrets.piles
    if not piles.decks[pile]:
        piles.decks[pile] = position.discards_of(pile)
        piles.discards = position.discards_of(1 - pile)
        position.shuffles.shuffle(piles.decks[pile])
    card = piles.decks[pile].pop()
    piles.hands[seat].append(card)
    piles.hands[seat].sort()
    position.record(events.DREW, seat, public.progress.decks[pile])
    position.record_for(seat, events.DREW_CARD, card)
