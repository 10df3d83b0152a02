"""The actions that the deciding seat may take, worked out from what it knows."""

from typing import assert_never

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NO_CARD, NONE, NOWHERE
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.cards import Card, Verb
from xenogym.envs.glorious_day.model.components import (
    COMPASS,
    MARINE_DIE,
    MOST_DRAWS,
    NEWT,
    Goal,
    Prompt,
    Status,
)
from xenogym.envs.glorious_day.model.paths import move_of
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries import deployment
from xenogym.envs.glorious_day.rules.queries.alien_paths import within_reach
from xenogym.envs.glorious_day.rules.queries.hive import entry_of, movers
from xenogym.envs.glorious_day.rules.queries.squad import first_players, promotable, ready_grunts
from xenogym.envs.glorious_day.rules.queries.supplies import cards_to_save
from xenogym.envs.glorious_day.rules.queries.surroundings import (
    barricade_places,
    bearers,
    can_resolve,
    has_barricade_place,
    object_beside,
    unsearched_blips,
    usable_gear,
)
from xenogym.envs.glorious_day.rules.queries.targeting import burst_shots, shots


def legal_actions(known: Knowledge) -> list[int]:
    """The ids in ascending order, or none if this seat is not being asked."""
    legal = _answers(known)
    if known.variant.more_kinds:
        legal.sort()  # The ids of the further cards come after all the others.
    return legal


def _answers(known: Knowledge) -> list[int]:
    public, prompt = known.public, known.prompt
    if prompt is Prompt.ACT:
        return _in_activation(known, public.actor())
    if prompt is Prompt.MOVE_ON:
        return _pass_and_moves(known)
    if prompt is Prompt.DEFENSIVE_FIRE:
        fire = shots(public, known.piles, public.actor(), known.targets)
        if known.hands[known.seat]:
            fire += _events_in_an_attack(known, public.actor())
        return _or_pass(fire)
    if prompt is Prompt.BURST:
        return _or_pass(burst_shots(public, known.piles, known.targets))
    if prompt is Prompt.FIRST_HERO:
        return _picks(first_players(public))
    if prompt is Prompt.ORDER_GRUNT:
        return _or_pass(_picks(ready_grunts(public)))
    if prompt is Prompt.LEFTOVER_GRUNT:
        return _picks(ready_grunts(public))
    if prompt is Prompt.PROMOTE:
        return _picks(promotable(public))
    if prompt is Prompt.BEARER:
        return _picks(bearers(public, public.actor(), public.turn.gear_on_offer))
    if prompt is Prompt.RECYCLE:
        return _or_pass(_cards(_kinds_in_hand(known)))
    if prompt is Prompt.REACT:
        return _or_pass(_events_in_an_attack(known, public.victim()))
    if prompt is Prompt.VICTIM:
        return _picks(within_reach(public, public.attacker().square))
    if prompt is Prompt.SAVE_CARD:
        return _cards(cards_to_save(public))
    if prompt is Prompt.COMPUTER:
        sites = public.map.mission_blips
        return [actions.PICK_OTHER + sites.index(square) for square in unsearched_blips(public)]
    if prompt is Prompt.SIDE_MISSION:
        return _or_pass(_side_missions(public))
    if prompt is Prompt.HIVE_ALIEN or prompt is Prompt.HIVE_BOARD:
        return _or_pass(_hive_orders(public))
    if prompt is Prompt.HIVE_ENTRY:
        return _or_pass(_other_entries(public))
    if prompt is Prompt.GUN_BOARD:
        return _or_pass([actions.GUN_BOARD + board for board in deployment.gun_boards(public)])
    if prompt is Prompt.GUN_SQUARE or prompt is Prompt.START_SQUARE:
        return _or_pass(_squares_to_take(public))
    if prompt is Prompt.GUN_FACING:
        return [actions.FACING + facing for facing in range(len(COMPASS))]
    if prompt is Prompt.START_GEAR:
        offered = _cards(deployment.gear_on_offer(public, known.piles.deck))
        return _or_pass(offered + _slots_to_empty(public))
    if prompt is Prompt.NONE:
        return []
    assert_never(prompt)


def depends_on_a_hand(prompt: Prompt) -> bool:
    """Such a decision is never skipped, since that would show what the hand does not hold."""
    return prompt is Prompt.REACT or prompt is Prompt.ACT


def _or_pass(choices: list[int]) -> list[int]:
    choices.insert(0, actions.PASS)
    return choices


def _picks(characters: list[Character]) -> list[int]:
    return [actions.PICK + character.number for character in characters]


def _kinds_in_hand(known: Knowledge) -> list[int]:
    hand = known.hands[known.seat]
    return [card for index, card in enumerate(hand) if index == 0 or card != hand[index - 1]]


def _cards(kinds: list[int]) -> list[int]:
    return [actions.use_card(card) for card in kinds]


def _events_in_an_attack(known: Knowledge, character: Character) -> list[int]:
    cards = known.variant.cards
    return _cards([card for card in _kinds_in_hand(known) if _suits(known, cards[card], character)])


def _suits(known: Knowledge, card: Card, character: Character) -> bool:
    """GD-12: a free event suits any moment of an attack, unless it only grants actions."""
    if not known.piles.can_pay(card.cost):
        return False
    if card.abilities.react:
        return known.prompt is Prompt.REACT
    listed = [] if known.variant.old.one_react_event_an_attack else card.abilities.free
    has_effect = any(effect.verb is not Verb.GRANT for effect in listed)
    return has_effect and can_resolve(known.public, listed, character)


def _squares_to_take(public: Public) -> list[int]:
    return [
        actions.SQUARE + index
        for index, square in enumerate(deployment.squares_on_offer(public, public.turn.prompt))
        if deployment.may_take(public, square)
    ]


def _slots_to_empty(public: Public) -> list[int]:
    """GD-20: each slot may be emptied once."""
    return [
        actions.UNEQUIP + slot
        for slot, card in enumerate(public.actor().gear)
        if card != NO_CARD and not public.turn.unequipped >> slot & 1
    ]


def _pass_and_moves(known: Knowledge) -> list[int]:
    paths = known.paths
    legal: list[int] = [actions.PASS] * (1 + len(paths))
    for index in range(len(paths)):
        legal[1 + index] = move_of(paths[index])
    return legal


def _in_activation(known: Knowledge, actor: Character) -> list[int]:
    turn = known.public.turn
    legal = _pass_and_moves(known)
    if known.targets and (turn.actions or turn.free_attacks):
        legal += shots(known.public, known.piles, actor, known.targets)
    if turn.actions:
        _add_plain_actions(legal, known, actor)
    if known.hands[known.seat]:
        for card in _kinds_in_hand(known):
            if _can_play(known, actor, card):
                legal.append(actions.use_card(card))
    if turn.may_equip:
        legal += _slots_to_empty(known.public)
    return legal


def _add_plain_actions(legal: list[int], known: Knowledge, actor: Character) -> None:
    public = known.public
    if actor.number != NEWT and actor.dial < MARINE_DIE:
        legal.append(actions.AIM)
    most_draws = min(known.piles.deck, MOST_DRAWS if actor.is_hero() else 0)
    for draws in range(most_draws + 1):
        legal.append(actions.REST + draws)
    if has_barricade_place(public, actor.square):
        legal += [actions.BARRICADE + place for place in barricade_places(public, actor.square)]
    if object_beside(public, actor.square) != NOWHERE:
        legal.append(actions.INTERACT)
    if usable_gear(public, actor) != NONE:
        legal.append(actions.GEAR_ACTION)


def _can_play(known: Knowledge, actor: Character, number: i64) -> bool:
    public, card = known.public, known.variant.cards[number]
    if not known.piles.can_pay(card.cost):
        return False
    if card.is_gear:
        return public.turn.may_equip and bool(bearers(public, actor, number))
    listed = card.abilities.free or (card.abilities.action if public.turn.actions else [])
    return bool(listed) and can_resolve(public, listed, actor)


def _side_missions(public: Public) -> list[int]:
    """GD-49: Rescue gets one try in each gap while there are captives, and Resupply one in all."""
    may_rescue = public.count(Status.CAPTIVE) > 0 and not public.rescue_tried
    offered = [actions.PLAY_RESCUE] if may_rescue else []
    return offered + ([] if public.resupply_tried else [actions.PLAY_RESUPPLY])


def _hive_orders(public: Public) -> list[int]:
    """The hive cannot hold an Alien that is adjacent, or stall a bug hunt with no cards left."""
    first = movers(public)[0]
    adjacent = [] if first.blip else within_reach(public, first.square)
    may_hold = not adjacent and (public.map.goal is not Goal.HUNT or public.mission.threat > 0)
    prey = adjacent if adjacent and public.turn.prompt is Prompt.HIVE_ALIEN else public.standing()
    hunts = [actions.HUNT + character.number for character in prey] if len(prey) > 1 else []
    return ([actions.HOLD] if may_hold else []) + hunts


def _other_entries(public: Public) -> list[int]:
    printed, entries = entry_of(public, actions.PASS), public.mission.entries
    return [actions.ENTRY + index for index, entry in enumerate(entries) if entry != printed]
