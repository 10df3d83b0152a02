"""Evil's hands, and the windows in which it may react (AL-10, AL-22, AL-23)."""

from xenogym.envs.alone.model.components import CARDS_A_DECK, CARDS_A_TURN, FACE_DOWN
from xenogym.envs.alone.model.geometry import has
from xenogym.envs.alone.rules import effects
from xenogym.envs.alone.rules.events import News
from xenogym.envs.alone.rules.position import Ask, Play, Task, job, question


def slot_cost(play: Play) -> int:
    return play.turn.cards + 1


def free_slots(play: Play) -> int:
    return play.rules.reaction_slots - play.progress.slots_used


def card_fits(play: Play) -> bool:
    return play.turn.cards < CARDS_A_TURN and slot_cost(play) <= free_slots(play)


def open_window(play: Play, task: Task) -> None:
    """A seat is asked even if it can only pass, so that waiting tells nothing of its hand."""
    play.next([question(Ask.REACTION, play.progress.leader, task.number)])


def next_seat(play: Play, seat: int) -> int:
    return seat % play.rules.evil_seats + 1


def pass_on(play: Play, window: Task) -> None:
    seat = next_seat(play, window.seat)
    if seat != play.progress.leader:
        play.next([question(Ask.REACTION, seat, window.number)])


def play_face_up(play: Play, window: Task, card: int) -> None:
    in_danger = has(play.world.danger, play.world.hero)
    _fill_slots(play, window.seat, card, card)
    play.tell(News.PLAYED, window.seat, card, in_danger)
    rules = play.rules.cards[card]
    danger = effects.tasks(rules.danger, window.seat) if in_danger else []
    play.next([*danger, job(effects.finish_card), window])
    if len(rules.branches) > 1:
        play.next([question(Ask.BRANCH, window.seat, card)])
    else:
        play.next(effects.tasks(rules.branches[0], window.seat))


def play_branch(play: Play, task: Task, branch: int) -> None:
    play.tell(News.BRANCH, task.number, branch)
    play.next(effects.tasks(play.rules.cards[task.number].branches[branch], task.seat))


def play_face_down(play: Play, window: Task, card: int) -> None:
    _fill_slots(play, window.seat, card, FACE_DOWN)
    play.tell(News.PLAYED_FACE_DOWN, window.seat)
    play.tell_evil(News.BURNT, card)
    play.next([question(Ask.STANDARD, window.seat), job(effects.finish_card), window])


def _fill_slots(play: Play, seat: int, card: int, shown: int) -> None:
    play.piles.hands[seat].remove(card)
    play.piles.played.append(card)
    play.progress.reactions.append((seat, shown))
    play.progress.slots_used += slot_cost(play)
    play.turn.cards += 1


def clear_slots(play: Play, task: Task) -> None:
    play.piles.discards += play.piles.played
    play.piles.played = []
    play.progress.reactions = []
    play.progress.slots_used = 0
    play.tell(News.SLOTS_CLEARED)


def is_tied_to_a_deck(play: Play, seat: int) -> bool:
    """With two or three seats, the first two have a deck each."""
    return play.rules.evil_seats > 1 and seat <= 2


def refill_hands(play: Play, task: Task) -> None:
    for seat in range(1, play.rules.evil_seats + 1):
        if not is_tied_to_a_deck(play, seat):
            play.next([question(Ask.DRAW, seat)])
            continue
        while len(play.piles.hands[seat]) < play.rules.hand_size and can_draw(play, seat - 1):
            draw(play, seat, seat - 1)


def pile_of(play: Play, card: int) -> int:
    """0 or 1, for the first or the second deck in this game."""
    return play.progress.decks.index(card // CARDS_A_DECK)


def can_draw(play: Play, pile: int) -> bool:
    piles = play.piles
    return bool(piles.decks[pile]) or any(pile_of(play, card) == pile for card in piles.discards)


def draw(play: Play, seat: int, pile: int) -> None:
    piles = play.piles
    if not piles.decks[pile]:
        piles.decks[pile] = [card for card in piles.discards if pile_of(play, card) == pile]
        piles.discards = [card for card in piles.discards if pile_of(play, card) != pile]
        play.shuffles.shuffle(piles.decks[pile])
    card = piles.decks[pile].pop()
    piles.hands[seat].append(card)
    piles.hands[seat].sort()
    play.tell_evil(News.DREW, seat, play.progress.decks[pile])
    play.tell_seat(seat, News.DREW_CARD, card)
