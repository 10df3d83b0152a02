"""Evil's hands, and the windows in which it may react (AL-10, AL-22, AL-23)."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.model.components import FACE_DOWN, FIRST_EVIL_SEAT, MOST_EVIL_SEATS, TIMINGS
from xenogym.envs.alone.model.geometry import has
from xenogym.envs.alone.rules import effects, events
from xenogym.envs.alone.rules.position import Job, Position
from xenogym.envs.alone.rules.steps import Prompt, Question


@final
@mypyc_attr(serializable=True, acyclic=True)
class Window(Job):
    """A chance to react.

    A seat is asked even if it can only pass, so that the wait tells nothing of its hand.
    """

    def __init__(self, timing: i64) -> None:
        self.timing = timing

    def run(self, position: Position) -> None:
        if position.public.card_fits():
            position.push(_question(position.public.progress.leader, self.timing))


# A step never changes, so all games share those that every turn needs.
WINDOWS: Final[list[Window]] = [Window(timing) for timing in range(len(TIMINGS))]
_QUESTIONS: Final = [
    [Question(Prompt.REACTION, seat, timing=timing) for timing in range(len(TIMINGS))]
    for seat in range(FIRST_EVIL_SEAT, MOST_EVIL_SEATS + 1)
]


def _question(seat: i64, timing: i64) -> Question:
    return _QUESTIONS[seat - FIRST_EVIL_SEAT][timing]


def pass_on(position: Position, question: Question) -> None:
    seat = position.variant.next_evil_seat(question.seat)
    if seat != position.public.progress.leader:
        position.push(_question(seat, question.timing))


def play_face_up(position: Position, question: Question, card: i64) -> None:
    seat, design = question.seat, position.variant.cards[card]
    in_danger = position.secrets.map.is_hero_in_danger()
    _fill_slots(position, seat, card, card)
    position.record(events.PLAYED, seat, card, in_danger)
    position.push_in_order([effects.FINISH_CARD, question])
    if in_danger:
        position.push_in_order(effects.steps(design.danger, seat))
    if len(design.branches) > 1:
        position.push(Question(Prompt.BRANCH, seat, card=card))
    else:
        position.push_in_order(effects.steps(design.branches[0], seat))


def play_branch(position: Position, question: Question, branch: i64) -> None:
    position.record(events.BRANCH, question.card, branch)
    chosen = position.variant.cards[question.card].branches[branch]
    position.push_in_order(effects.steps(chosen, question.seat))


def play_face_down(position: Position, question: Question, card: i64) -> None:
    seat = question.seat
    _fill_slots(position, seat, card, FACE_DOWN)
    position.record(events.PLAYED_FACE_DOWN, seat)
    position.record(events.BURNT, card)
    position.push_in_order([Question(Prompt.STANDARD, seat), effects.FINISH_CARD, question])


def _fill_slots(position: Position, seat: i64, card: i64, shown: i64) -> None:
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
            while has(position.piles_to_draw_from(seat), seat - 1):
                draw(position, seat, seat - 1)
        else:
            position.push(Question(Prompt.DRAW, seat))


def draw(position: Position, seat: i64, pile: i64) -> None:
    public, piles = position.public, position.secrets.piles
    if not piles.decks[pile]:
        piles.decks[pile] = position.discards_of(pile)
        piles.discards = position.discards_of(1 - pile)
        position.shuffles.mix(piles.decks[pile])
    card = position.shuffles.draw(piles.decks[pile], "reaction", seat)
    hand = piles.hands[seat]
    hand.insert(sum(held < card for held in hand), card)
    position.record(events.DREW, seat, public.progress.decks[pile])
    position.record_for(seat, events.DREW_CARD, card)
