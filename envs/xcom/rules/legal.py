"""The answers that each question allows."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.xcom.model import actions, bits
from xenogym.envs.xcom.model.bits import Bits
from xenogym.envs.xcom.model.components import BASE, CONTINENTS, INTERCEPTOR, POOL, RESERVE
from xenogym.envs.xcom.rules import abilities, targets
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.questions import Prompt, Question
from xenogym.envs.xcom.rules.resolving import attempts
from xenogym.envs.xcom.rules.timed import invader, stepping_in

# A move is an action that comes before the cards. A run of moves is a set shifted to its first id.
DONE: Final = 1 << actions.DONE
ROLL: Final = 1 << actions.ROLL
ADD: Final = 1 << actions.ADD
REMOVE: Final = 1 << actions.REMOVE

# A forced move is played at once, so no agent is ever handed one of these shared lists.
FORCED: Final = [[action] for action in range(actions.CARD)]


def legal_actions(known: Knowledge) -> list[int]:
    """The legal actions, from what the deciding seat knows."""
    public, question = known.public, known.question
    if question.prompt is Prompt.BUY:
        return invader.purchases(public, known.orders)
    if question.prompt is Prompt.SCRAMBLE:
        return [actions.PICK + index for index in invader.unscrambled(known.orders)]
    if not question.is_xcom_action:
        return _listed(_answers(public, question), _cards_for_the_roll(public, question))
    if public.variant.has_clock and public.clock.has_run_out():
        return FORCED[actions.DONE]
    return _listed(DONE | _inputs(public, question), _timed_cards(public, question))


def _listed(moves: Bits, cards: Bits) -> list[int]:
    if not cards and not bits.has_several(moves):
        return FORCED[bits.first(moves)]
    legal = bits.members(moves)
    while cards:
        card, cards = bits.take_first(cards)
        legal.append(actions.CARD + card)
    return legal


def _timed_cards(public: Public, question: Question) -> Bits:
    if question.prompt is Prompt.SCAN:
        return abilities.scanners(public)
    if question.prompt is Prompt.STEP_IN:
        return stepping_in.cards(public, question.role)
    return abilities.usable(public, question.role, public.variant.card_sets.timed)


def _cards_for_the_roll(public: Public, question: Question) -> Bits:
    if question.prompt is Prompt.BEFORE_ROLL:
        return abilities.usable(public, question.role, public.variant.card_sets.before_roll)
    if question.prompt is Prompt.AFTER_ROLL:
        return abilities.usable(public, question.role, public.variant.card_sets.after_roll)
    return 0


def _inputs(public: Public, question: Question) -> Bits:
    """The moves of an XCOM action, other than ending it."""
    prompt, zone = question.prompt, question.zone
    if prompt is Prompt.ASSIGN:
        return _assignments(public, zone)
    if prompt is Prompt.RESEARCH:
        return _add_if(public.can_assign(zone)) | _picks(public.hand_size)
    if prompt is Prompt.INTERCEPTORS:
        return _open_continents(public) << actions.ZONE
    if prompt is Prompt.MISSION:
        return _picks(public.offer_size)
    if prompt is Prompt.OLD_MISSION:
        return REMOVE
    if prompt is Prompt.FUND:
        return _add_if(public.fund > 0)
    assert prompt is Prompt.SCAN or prompt is Prompt.STEP_IN or prompt is Prompt.LAST_CARDS
    return 0


def _answers(public: Public, question: Question) -> Bits:
    """The moves of any other question."""
    prompt = question.prompt
    if prompt is Prompt.BEFORE_ROLL:
        return DONE | ROLL | attempts.volunteers(public) << actions.SOLDIER
    if prompt is Prompt.AFTER_ROLL:
        return DONE
    if prompt is Prompt.CRISIS:
        return _picks(public.offer_size)
    if prompt is Prompt.RECRUIT:
        return DONE | _recruits(public)
    if prompt is Prompt.NEXT_CONTINENT:
        return public.contested() << actions.ZONE
    if prompt is Prompt.NEXT_ENEMY:
        return DONE | attempts.reachable_slots(public, BASE) << actions.PICK
    if prompt is Prompt.DESCEND:
        return public.unfallen() << actions.ZONE
    return _answers_for_a_card(public, question)


def _answers_for_a_card(public: Public, question: Question) -> Bits:
    """What an effect or a cost allows."""
    prompt, zone, pending = question.prompt, question.zone, question.pending
    if prompt is Prompt.TARGET:
        return targets.zones(public, pending.effect, pending.is_reward) << actions.ZONE
    if prompt is Prompt.WHICH_SOLDIER:
        return targets.soldiers(public, pending.effect) << actions.SOLDIER
    if prompt is Prompt.PLACE_SOLDIER:
        return abilities.soldiers_to_place(public, public.cards[question.card]) << actions.SOLDIER
    if prompt is Prompt.DISCARD:
        return _picks(public.hand_size)
    if prompt is Prompt.WHICH_WAY:
        return _add_if(public.can_assign(zone)) | (REMOVE if public.forces.at(zone) else 0)
    assert prompt is Prompt.MOVE_SOLDIER, prompt
    return public.forces.soldiers(RESERVE if question.outward else zone) << actions.SOLDIER


def _assignments(public: Public, zone: i64) -> Bits:
    if zone < BASE:
        return _add_if(public.can_assign(zone))
    if not public.has_room(zone):
        return 0
    return public.forces.soldiers(RESERVE) << actions.SOLDIER


def _open_continents(public: Public) -> Bits:
    zones: Bits = 0
    for zone in range(i64(CONTINENTS)):
        zones |= i64(public.can_assign(zone)) << zone
    return zones


def _recruits(public: Public) -> Bits:
    if not public.budget:
        return 0
    soldiers = public.forces.soldiers(POOL) << actions.SOLDIER
    return _add_if(public.forces.count(POOL, INTERCEPTOR) > 0) | soldiers


def _picks(cards: i64) -> Bits:
    return bits.below(cards) << actions.PICK


def _add_if(allowed: bool) -> Bits:
    return ADD * i64(allowed)
