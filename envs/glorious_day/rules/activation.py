"""One character's activation (GD-18), and the cards that can be used in it."""

from xenogym.envs.glorious_day.model.cards import Effect
from xenogym.envs.glorious_day.model.components import (
    EQUIP_RANGE,
    NEWT,
    NO_CARD,
    NO_ONE,
    RECYCLED_BY_REST,
    REST,
    SLOTS,
    Prompt,
)
from xenogym.envs.glorious_day.rules import effects, endurance
from xenogym.envs.glorious_day.rules.effects import Source
from xenogym.envs.glorious_day.rules.events import Event, Kind
from xenogym.envs.glorious_day.rules.gear import reset_dial, slot_for, stat
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.piles import SEEN
from xenogym.envs.glorious_day.rules.position import Play, Step, Task


def is_ready(character: Character) -> bool:
    return character.is_standing() and not character.activated


def ready_grunts(play: Play) -> list[Character]:
    return [one for one in play.characters if one.seat == NO_ONE and is_ready(one)]


def begin(play: Play, character: Character, seat: int) -> None:
    if not is_ready(character):
        return
    turn = play.turn
    character.activated = True
    turn.actor, turn.player = character.number, seat
    turn.actions, turn.free_moves, turn.free_attacks = 2, 0, 0
    turn.may_equip, turn.unequipped = character.seat != NO_ONE, 0
    play.record(Event(Kind.ACTIVATES, character.number))
    play.plan([Task(Step.ACT), Task(Step.END_ACTIVATION)])
    reset_dial(play.rules, character)
    _use_abilities(play, character, at_the_end=False)


def offer_actions(play: Play) -> None:
    """With no actions left, a hand may still hold a free event."""
    turn = play.turn
    more = turn.actions or turn.free_moves or turn.free_attacks or play.piles.hands[turn.player]
    if more and play.actor().is_standing():
        play.ask(turn.player, Prompt.ACT)


def end(play: Play) -> None:
    if play.actor().is_standing():
        _use_abilities(play, play.actor(), at_the_end=True)
    play.turn.actor = NO_ONE


def _use_abilities(play: Play, character: Character, at_the_end: bool) -> None:
    rules = play.rules
    if character.seat != NO_ONE or character.number == NEWT:
        own = rules.characters[character.number].abilities
        effects.resolve(
            play, own.end_of_activation if at_the_end else own.on_activation, Source(character)
        )
    for slot in range(SLOTS):
        if character.gear[slot] != NO_CARD:
            gear = rules.cards[character.gear[slot]].abilities
            listed = gear.end_of_activation if at_the_end else gear.on_activation
            effects.resolve(play, listed, Source(character, slot))


def bearers(play: Play, hero: Character, card: int) -> list[Character]:
    """GD-20. Nothing is handed through a wall or a barricade, so the range is in steps."""
    steps = play.site().grid.steps_to(hero.square)
    return [
        one
        for one in play.on_board()
        if steps[one.square] <= EQUIP_RANGE
        and (one is hero or _can_hand_over(play, hero.square, one.square))
        and slot_for(play.rules, one, card) != NO_CARD
    ]


def _can_hand_over(play: Play, origin: int, target: int) -> bool:
    between = [
        int(one) for one in play.site().grid.neighbours[origin] if play.adjacent(origin, one)
    ]
    return any(one == target or play.adjacent(one, target) for one in between)


def offer_gear(play: Play, card: int) -> None:
    turn = play.turn
    play.piles.hands[turn.player].remove(card)
    play.record(Event(Kind.OFFERED, turn.actor, card=card))
    endurance.exhaust(play, play.rules.cards[card].cost)
    turn.card = card
    play.ask(turn.player, Prompt.BEARER)


def equip(play: Play, bearer: Character, card: int) -> None:
    bearer.gear[slot_for(play.rules, bearer, card)] = card
    play.record(Event(Kind.EQUIPPED, bearer.number, card=card))


def play_event(play: Play, seat: int, card: int, character: Character) -> None:
    """GD-12."""
    event = play.rules.cards[card]
    play.piles.hands[seat].remove(card)
    play.record(Event(Kind.PLAYED, number=seat, card=card))
    endurance.exhaust(play, event.cost)
    effects.resolve(play, event_effects(play, card), Source(character))
    play.piles.exhausted.append(card + SEEN)


def event_effects(play: Play, card: int) -> list[Effect]:
    abilities = play.rules.cards[card].abilities
    return abilities.action or abilities.free or abilities.react


def usable_gear(play: Play, character: Character) -> int:
    """The first slot whose card has an action that can be taken now, or NO_CARD."""
    for slot, card in enumerate(character.gear):
        action = [] if card == NO_CARD else play.rules.cards[card].abilities.action
        if action and effects.can_resolve(play, action, character):
            return slot
    return NO_CARD


def use_gear(play: Play, character: Character) -> None:
    slot = usable_gear(play, character)
    card = character.gear[slot]
    play.record(Event(Kind.USED, character.number, card=card))
    effects.resolve(play, play.rules.cards[card].abilities.action, Source(character, slot))


def recycled_by_rest(play: Play, character: Character) -> int:
    return RECYCLED_BY_REST + stat(play.rules, character, REST)


def rest(play: Play, character: Character, draws: int) -> None:
    """GD-28."""
    play.record(Event(Kind.RESTED, character.number))
    for _ in range(draws):
        if play.piles.deck_size() and not play.board.ending:
            effects.draw(play, play.turn.player, character)
    play.turn.left = recycled_by_rest(play, character)
    offer_recycling(play)


def offer_recycling(play: Play) -> None:
    turn = play.turn
    if turn.left and play.actor().seat != NO_ONE and play.piles.hands[turn.player]:
        play.ask(turn.player, Prompt.RECYCLE)
    else:
        endurance.recycle(play, turn.left)


def recycle_from_hand(play: Play, card: int) -> None:
    turn = play.turn
    play.piles.hands[turn.player].remove(card)
    play.piles.put_under(card, play.rng)
    play.record(Event(Kind.RECYCLED_CARD, number=turn.player, card=card))
    turn.left -= 1
    offer_recycling(play)
