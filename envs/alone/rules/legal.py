"""The legal answers to each prompt. They follow from what the seat that is asked knows."""

from mypy_extensions import i64

from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.cards import ANY
from xenogym.envs.alone.model.components import kind_of
from xenogym.envs.alone.model.geometry import ALL_SECTORS, bit, members
from xenogym.envs.alone.rules import aiming
from xenogym.envs.alone.rules.evil_side import evil_legal, placement
from xenogym.envs.alone.rules.hero_side import hero_legal
from xenogym.envs.alone.rules.knowledge import EvilKnowledge, HeroKnowledge, Knowledge
from xenogym.envs.alone.rules.steps import Prompt


def legal_actions(known: Knowledge) -> list[int]:
    """The ids, ascending. A question that has none is skipped."""
    return _for_hero(known) if isinstance(known, HeroKnowledge) else _for_evil(known)


def _for_hero(known: HeroKnowledge) -> list[int]:
    question, public, notebook = known.question, known.public, known.notebook
    prompt = question.prompt
    if prompt is Prompt.ACTION:
        return hero_legal.turn_choices(public, notebook)
    if prompt is Prompt.AIM:
        return members(bit(len(aiming.targets(notebook, question.fight))) - 1, actions.AIM)
    if prompt is Prompt.REWARD:
        return [actions.RECOVER_LIFE, actions.RECOVER_SELF_CONTROL]
    if prompt is Prompt.REVEAL:
        return _ids(actions.EXPLORE, hero_legal.ways_to_reveal(notebook))
    if prompt is Prompt.PICK:
        return _ids(actions.ITEM, sorted(set(public.items_not_held())))
    if prompt is Prompt.DISMANTLE:
        scrap = hero_legal.items_to_dismantle(public)
        return [*_ids(actions.ITEM, scrap), actions.DECLINE] if scrap else []
    if prompt is Prompt.IMPROVE:
        return members(public.improved_by(question.scrap), actions.ITEM)
    assert prompt is Prompt.SPARE_CHARGE, prompt
    return members(public.hero.kinds_held(), actions.ITEM)


def _for_evil(known: EvilKnowledge) -> list[int]:
    question, public, secret_map = known.question, known.public, known.map
    prompt = question.prompt

    # Cards
    if prompt is Prompt.REACTION:
        return evil_legal.reactions_to(public, known.hand, question.timing)
    if prompt is Prompt.BRANCH:
        return _ids(actions.OPTION, [0, 1])
    if prompt is Prompt.DRAW:
        return members(known.piles_to_draw_from, actions.OPTION)

    # Creatures and tokens
    if prompt is Prompt.STANDARD:
        movers = placement.movers(public, secret_map, ANY)
        newcomers = placement.newcomers(public, secret_map, ANY, 0)
        return _tokens(movers | newcomers)
    if prompt is Prompt.MOVER:
        return _tokens(placement.movers(public, secret_map, question.kind))
    if prompt is Prompt.DESTINATION:
        return _sectors(evil_legal.where_it_may_move(public, secret_map, question.steps))
    if prompt is Prompt.NEWCOMER:
        newcomers = placement.newcomers(public, secret_map, question.kind, question.farther)
        return _tokens(newcomers)
    if prompt is Prompt.SPAWN_POINT:
        kind = kind_of(secret_map.it)
        return _sectors(placement.spawn_points(public, secret_map, kind, question.farther))
    if prompt is Prompt.PULL:
        return _tokens(evil_legal.left_to_pull(public, secret_map))
    if prompt is Prompt.REMOVAL:
        return _tokens(evil_legal.removable(secret_map))
    if prompt is Prompt.BOSS_START:
        return _sectors(placement.boss_starts(public, secret_map))
    if prompt is Prompt.DANGER:
        return _sectors_or_pass(ALL_SECTORS & ~secret_map.revealed & ~secret_map.danger)
    if prompt is Prompt.DARKEN:
        return _sectors_or_pass(secret_map.lit & ~bit(secret_map.hero))
    if prompt is Prompt.DARKEN_BESIDE:
        return _sectors(evil_legal.lights_beside_it(secret_map))
    return _for_set_up(known)


def _for_set_up(known: EvilKnowledge) -> list[int]:
    question, public, secret_map = known.question, known.public, known.map
    prompt = question.prompt
    if prompt is Prompt.SWAP:
        return _sectors_or_pass(secret_map.station.rooms)
    if prompt is Prompt.SWAP_WITH:
        return _sectors(secret_map.station.rooms & ~bit(question.first_room))
    if prompt is Prompt.START:
        return _sectors(ALL_SECTORS & ~secret_map.station.rooms)
    if prompt is Prompt.DECK:
        decks = range(len(public.variant.deck_names))
        return [actions.OPTION + deck for deck in decks if deck != question.first_deck]
    if prompt is Prompt.FIRST_CREATURE:
        return _tokens(secret_map.supply(ANY))
    if prompt is Prompt.LAIR:
        return _sectors(placement.lairs(public, secret_map))
    assert prompt is Prompt.FIRST_DANGER, prompt
    return _sectors(evil_legal.first_danger_sites(secret_map, question.floor))


def _ids(first: i64, numbers: list[int]) -> list[int]:
    return [first + number for number in numbers]


def _tokens(tokens: i64) -> list[int]:
    return members(tokens, actions.TOKEN)


def _sectors(sectors: i64) -> list[int]:
    return members(sectors, actions.SECTOR)


def _sectors_or_pass(sectors: i64) -> list[int]:
    """The id of a pass comes just before those of the sectors."""
    return members(sectors << 1 | 1, actions.PASS) if sectors else []
