"""The order of a turn and of a round's end (AL-11, AL-13, AL-30, AL-31)."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.alone.model.cards import Effect, Verb
from xenogym.envs.alone.model.components import ON_TURN_END, RED, TURNS
from xenogym.envs.alone.model.geometry import has
from xenogym.envs.alone.rules import damage, effects, events, missions
from xenogym.envs.alone.rules.evil_side import creatures, reactions
from xenogym.envs.alone.rules.hero_side import sight
from xenogym.envs.alone.rules.position import Position, job
from xenogym.envs.alone.rules.progress import Turn
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.alone.rules.steps import CHOOSE_ACTION, Step

OUT_OF_TIME: Final = "out_of_time"


def begin_game(position: Position) -> None:
    position.public.progress.round = 1
    _begin_turn(position, 1)


def _begin_turn(position: Position, number: i64) -> None:
    public = position.public
    hero, progress = public.hero, public.progress
    public.clock += 1
    public.turn = Turn(number)
    hero.clear_action_mods()
    position.record(events.TURN, progress.round, number, progress.rounds_left, hero.adrenaline)
    position.push_in_order(_STEPS_OF_A_TURN)


def _end_turn(position: Position) -> None:
    public = position.public
    _creatures_attack(position)
    if public.cause:
        return
    creatures.wear_off(position.secrets.map)
    if public.turn.number < TURNS:
        _begin_turn(position, public.turn.number + 1)
    elif public.progress.round == position.variant.numbers.last_round:
        public.cause = OUT_OF_TIME
    else:
        _end_round(position)


_STEPS_OF_A_TURN: Final[list[Step]] = [
    CHOOSE_ACTION,
    reactions.WINDOWS[ON_TURN_END],
    job(_end_turn),
]


def _creatures_attack(position: Position) -> None:
    """Those in his sector attack, and so does a ranged boss that is in sight."""
    secret_map = position.secrets.map
    for creature in secret_map.creatures:
        shoots = creature.is_boss() and _is_boss_ranged(position.public)
        is_with_him = creature.sector == secret_map.hero
        if is_with_him or (shoots and has(sight.in_sight(position), creature.sector)):
            damage.attack(position, creature)


def _is_boss_ranged(public: Public) -> bool:
    boss = public.mission(RED).boss
    return boss is not None and boss.ranged


def _end_round(position: Position) -> None:
    evil = [job(_spread_danger), job(reactions.clear_slots), job(reactions.refill_hands)]
    first = missions.round_end_steps(position.public)
    position.push_in_order([*first, job(_fade), *evil, job(_next_round)])


def _fade(position: Position) -> None:
    position.secrets.map.remove_blocks()
    sight.hide_all_but(position, sight.in_sight(position))


def _spread_danger(position: Position) -> None:
    public = position.public
    tokens = min(position.variant.numbers.danger_a_round, 1 + public.free_slots())
    if tokens:
        position.push(effects.EffectJob(Effect(Verb.DANGER, 0, tokens), public.progress.leader))


def _next_round(position: Position) -> None:
    hero, progress = position.public.hero, position.public.progress
    progress.leader = position.variant.next_evil_seat(progress.leader)
    hero.adrenaline = hero.full_adrenaline()
    progress.rounds_left = max(0, progress.rounds_left - 1)
    progress.round += 1
    _begin_turn(position, 1)
