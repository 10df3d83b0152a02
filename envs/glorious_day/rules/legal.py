"""The actions that the deciding seat may take."""

from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import (
    MARINE_DIE,
    NEWT,
    NO_CARD,
    NO_ONE,
    NOWHERE,
    Prompt,
)
from xenogym.envs.glorious_day.rules import (
    activation,
    alien_phase,
    barricades,
    campaign,
    effects,
    losses,
    motion_tracker,
    objects,
    sequence,
    shooting,
)
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.pieces import Character


def legal_actions(known: Knowledge) -> list[int]:
    play, prompt = known.play, known.prompt
    if prompt is Prompt.FIRST_HERO:
        return _picks(sequence.first_players(play))
    if prompt is Prompt.LEFTOVER_GRUNT:
        return _picks(activation.ready_grunts(play))
    if prompt is Prompt.PROMOTE:
        return _picks(losses.promotable(play))
    if prompt is Prompt.BEARER:
        return _picks(activation.bearers(play, play.actor(), play.turn.card))
    if prompt is Prompt.COMPUTER:
        places = [known.site.mission_blips.index(one) for one in objects.unknown_blips(play)]
        return [actions.PICK_OTHER + place for place in places]
    return [actions.PASS, *_besides_passing(known)]


def depends_on_a_hand(known: Knowledge) -> bool:
    """Such a decision is never skipped, since that would show what the hand does not hold."""
    return known.prompt is Prompt.REACT or known.prompt is Prompt.ACT


def _picks(characters: list[Character]) -> list[int]:
    return [actions.PICK + one.number for one in characters]


def _besides_passing(known: Knowledge) -> list[int]:
    play, prompt = known.play, known.prompt
    if prompt is Prompt.ACT:
        return _in_activation(known, play.actor())
    if prompt is Prompt.DEFENSIVE_FIRE:
        return shooting.shots(play, play.actor(), known.targets())
    if prompt is Prompt.BURST:
        return shooting.burst_shots(play, play.actor(), play.turn.card, known.targets())
    if prompt is Prompt.MOVE_ON:
        return _moves(known)
    if prompt is Prompt.ORDER_GRUNT:
        return _picks(activation.ready_grunts(play))
    if prompt is Prompt.RECYCLE:
        return [actions.CARD + card for card in _kinds_in_hand(known)]
    if prompt is Prompt.REACT:
        return [actions.CARD + card for card in _kinds_in_hand(known) if _can_react(known, card)]
    if prompt is Prompt.SIDE_MISSION:
        return campaign.side_missions(play)
    if prompt is Prompt.HIVE_ENTRY:
        printed, entries = motion_tracker.printed_entry(play), play.board.entries
        return [actions.ENTRY + place for place, entry in enumerate(entries) if entry != printed]
    return alien_phase.orders(play)


def _kinds_in_hand(known: Knowledge) -> list[int]:
    return sorted(set(known.hand(known.seat)))


def _can_react(known: Knowledge, number: int) -> bool:
    card = known.rules.cards[number]
    return bool(card.abilities.react) and known.play.piles.can_pay(card.cost)


def _moves(known: Knowledge) -> list[int]:
    origin = known.play.actor().square
    return sorted([actions.move_to(origin, square) for square in known.paths()])


def _in_activation(known: Knowledge, actor: Character) -> list[int]:
    play, turn = known.play, known.play.turn
    legal = _moves(known)
    if turn.actions or turn.free_attacks:
        legal += shooting.shots(play, actor, known.targets())
    if turn.actions:
        legal += _plain_actions(known, actor)
    if play.piles.hands[known.seat]:
        legal += [
            actions.CARD + one for one in _kinds_in_hand(known) if _can_play(known, actor, one)
        ]
    for slot, card in enumerate(actor.gear if turn.may_equip else []):
        if card != NO_CARD and not turn.unequipped >> slot & 1:
            legal.append(actions.UNEQUIP + slot)
    return legal


def _plain_actions(known: Knowledge, actor: Character) -> list[int]:
    play = known.play
    legal = [actions.AIM] if actor.number != NEWT and actor.dial < MARINE_DIE else []
    most_draws = 0 if actor.seat == NO_ONE else min(2, play.piles.deck_size())
    legal += [actions.REST + draws for draws in range(most_draws + 1)]
    legal += [actions.BARRICADE_DOOR + place for place in barricades.places(play, actor.square)]
    if objects.object_beside(play, actor.square) != NOWHERE:
        legal.append(actions.INTERACT)
    if activation.usable_gear(play, actor) != NO_CARD:
        legal.append(actions.GEAR_ACTION)
    return legal


def _can_play(known: Knowledge, actor: Character, number: int) -> bool:
    play, card = known.play, known.rules.cards[number]
    if not play.piles.can_pay(card.cost):
        return False
    if card.is_gear:
        return play.turn.may_equip and bool(activation.bearers(play, actor, number))
    listed = card.abilities.free or (card.abilities.action if play.turn.actions else [])
    return bool(listed) and effects.can_resolve(play, listed, actor)
