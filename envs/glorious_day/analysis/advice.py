"""Sensible answers to the questions that bots of the first rules were never asked."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.glorious_day.analysis.odds import chance_to_fall
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import DEFENCE, Prompt
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.marines.gear import stat
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.alien_paths import within_reach
from xenogym.envs.glorious_day.rules.queries.supplies import cards_to_save
from xenogym.envs.glorious_day.rules.queries.targeting import is_worth_a_burst

WARD_WORTH: Final = 4.0  # grunts
HERO_WORTH: Final = 1.1


def worth_of(character: Character) -> float:
    """What losing this character would cost, where a grunt is 1."""
    if character.wanted and not character.is_armed():
        return WARD_WORTH
    return HERO_WORTH if character.is_hero() else 1.0


def safest_victim(public: Public, square: i64, size: i64) -> Character | None:
    """Whom a careful leader would have an Alien on this square attack."""
    victim: Character | None = None
    least = 0.0
    for character in within_reach(public, square):
        loss = worth_of(character) * chance_to_fall(stat(public.variant, character, DEFENCE), size)
        if victim is None or loss < least:
            victim, least = character, loss
    return victim


def usual_answer(known: Knowledge) -> i64:
    """The action that goes without saying, or NONE where there is no such thing."""
    public, prompt = known.public, known.prompt
    if prompt is Prompt.BURST:
        return _same_target(known)
    if prompt is Prompt.VICTIM:
        victim = safest_victim(public, public.attacker().square, public.attacker().size)
        return NONE if victim is None else actions.PICK + victim.number
    if prompt is Prompt.SAVE_CARD:
        ranked = [(-known.variant.cards[card].cost, card) for card in cards_to_save(public)]
        return actions.use_card(min(ranked)[1])
    if prompt is Prompt.GUN_FACING:
        return actions.FACING + public.mission.facings[public.turn.gun]
    return actions.PASS if known.is_setting_up else i64(NONE)


def _same_target(known: Knowledge) -> i64:
    turn, shooter = known.public.turn, known.public.actor()
    for index, alien in enumerate(known.targets):
        if alien.number == turn.burst_target and is_worth_a_burst(shooter, alien, known.piles.deck):
            return actions.fire(turn.burst_slot, index)
    return NONE
