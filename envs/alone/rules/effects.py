"""Carrying out the effects on reactions, items and missions, from left to right."""

from typing import Final, assert_never, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.model.cards import HITS, IT, Effect, Verb
from xenogym.envs.alone.model.geometry import bit
from xenogym.envs.alone.rules import damage, events
from xenogym.envs.alone.rules.evil_side import creatures, evil_legal
from xenogym.envs.alone.rules.hero_side import gear, senses, sight
from xenogym.envs.alone.rules.position import Job, Position, job
from xenogym.envs.alone.rules.secret_map import SecretMap
from xenogym.envs.alone.rules.steps import Prompt, Question, Step
from xenogym.envs.core.engine.sentinels import NONE

STUN_TURNS: Final = 2  # this one and the next


@final
@mypyc_attr(serializable=True, acyclic=True)
class EffectJob(Job):
    """One effect, and the seat that makes Evil's choices for it, if there are any."""

    def __init__(self, effect: Effect, seat: i64) -> None:
        self.effect = effect
        self.seat = seat

    def run(self, position: Position) -> None:
        _carry_out(position, self.effect, self.seat)


def steps(effects: list[Effect], seat: i64) -> list[Step]:
    return [EffectJob(effect, seat) for effect in effects]


def finish_card(position: Position) -> None:
    secret_map = position.secrets.map
    secret_map.it, secret_map.quiet = NONE, False
    damage.frighten(position)
    if position.public.turn.action == NONE:
        damage.get_used_to_creatures(secret_map)


FINISH_CARD: Final[Step] = job(finish_card)


def _carry_out(position: Position, effect: Effect, seat: i64) -> None:
    verb, subject, number = effect.verb, effect.subject, effect.number
    public, secret_map = position.public, position.secrets.map

    # Creatures
    if verb is Verb.MOVE:
        if subject == IT:
            position.push(Question(Prompt.DESTINATION, seat, steps=number))
        else:
            position.push(Question(Prompt.MOVER, seat, kind=subject, steps=number))
    elif verb is Verb.SPAWN:
        position.push(Question(Prompt.NEWCOMER, seat, kind=subject, farther=number))
    elif verb is Verb.REMOVE:
        _remove(position, seat)
    elif verb is Verb.PULL:
        _pull(position, number, seat)
    elif verb is Verb.QUIET:
        secret_map.quiet = True
    elif verb is Verb.STRIKE:
        _strike(position)
    elif verb is Verb.MEND:
        _mend(secret_map)
    elif verb is Verb.BUFF_IT or verb is Verb.BUFF_ALL:
        _buff(secret_map, effect)
    elif verb is Verb.STUN:
        _stun(secret_map)

    # The Hero's sheet
    elif verb is Verb.LIFE:
        damage.change_tracks(position, number, 0)
    elif verb is Verb.SELF_CONTROL:
        damage.change_tracks(position, 0, number)
    elif verb is Verb.ADRENALINE:
        damage.change_adrenaline(position, number)
    elif verb is Verb.DRAIN:
        gear.drain(position, number)
    elif verb is Verb.CANCEL:
        public.turn.cancelled = True
    elif verb is Verb.MOD:
        public.hero.add_mod(subject, number)
    elif verb is Verb.MOD_ACTION:
        public.hero.add_action_mod(subject, number)
    elif verb is Verb.PICK:
        picks: list[Step] = [
            Question(Prompt.PICK, times=number, done=done) for done in range(number)
        ]
        position.push_in_order(picks)
    elif verb is Verb.UPGRADE:
        position.push(Question(Prompt.DISMANTLE))
    elif verb is Verb.ALLY:
        _gain_ally(position)

    # Tokens and light
    elif verb is Verb.DANGER:
        position.record(events.DANGER_DUE, number)
        position.push(Question(Prompt.DANGER, seat, times=number))
    elif verb is Verb.MINE:
        secret_map.mines |= bit(secret_map.hero)
        secret_map.touch(secret_map.hero)
    elif verb is Verb.DARK_SOME:
        position.push(Question(Prompt.DARKEN, seat, times=number))
    elif verb is Verb.DARK_IT:
        _darken_around_it(position, seat)
    elif verb is Verb.DARK_ALL:
        secret_map.set_light(secret_map.lit & bit(secret_map.hero))
        position.record(events.ALL_DARK)
    elif verb is Verb.LIGHT_ALL:
        secret_map.light(secret_map.station.circuits)
        position.record(events.ALL_LIT)
    elif verb is Verb.LIGHT_TARGET:
        secret_map.light(bit(secret_map.sector(position.notebook.target)))
    elif verb is Verb.LIGHT_NEAR:
        secret_map.light(secret_map.station.around(secret_map.hero))

    # What he knows
    elif verb is Verb.CONCEAL:
        sight.hide_all_but(position, bit(secret_map.hero))
    elif verb is Verb.REVEAL:
        position.push(Question(Prompt.REVEAL))
    elif verb is Verb.SCAN:
        senses.scan(position)
    elif verb is Verb.GUIDE:
        senses.guide(position)
    else:
        assert_never(verb)


def _remove(position: Position, seat: i64) -> None:
    """A spawn straight after a removal replaces the creature, and so needs one (AL-37)."""
    if evil_legal.removable(position.secrets.map) or position.variant.old.spawns_without_removal:
        position.push(Question(Prompt.REMOVAL, seat))
        return
    following = position.peek()
    if isinstance(following, EffectJob) and following.effect.verb is Verb.SPAWN:
        position.pop()


def _pull(position: Position, number: i64, seat: i64) -> None:
    """Evil picks a creature for each hit (AL-36), but a fixed number takes the nearest."""
    count = position.public.turn.hits if number == HITS else number
    if number != HITS or position.variant.old.hits_pull_the_nearest:
        creatures.pull_nearest(position, count)
    elif count:
        picks = Question(Prompt.PULL, seat, times=count)
        position.push_in_order([picks, job(creatures.pull_picked)])


def _strike(position: Position) -> None:
    company = position.secrets.map.creatures_in(position.secrets.map.hero)
    if company:
        damage.attack(position, company[0])


def _mend(secret_map: SecretMap) -> None:
    for creature in secret_map.creatures:
        creature.wounds = 0
        secret_map.touch(creature.sector)


def _buff(secret_map: SecretMap, effect: Effect) -> None:
    for creature in secret_map.creatures:
        if effect.verb is Verb.BUFF_ALL or creature.token == secret_map.it:
            creatures.buff(secret_map, creature, effect)


def _stun(secret_map: SecretMap) -> None:
    target = secret_map.creature(secret_map.it)
    if target is not None:
        target.stunned = STUN_TURNS
        secret_map.touch(target.sector)


def _darken_around_it(position: Position, seat: i64) -> None:
    creature = position.secrets.map.creature(position.secrets.map.it)
    if creature is not None:
        darken(position, creature.sector)
    position.push(Question(Prompt.DARKEN_BESIDE, seat))


def darken(position: Position, sector: i64) -> None:
    secret_map = position.secrets.map
    secret_map.set_light(secret_map.lit & ~bit(sector))
    position.record(events.DARKENED, sector)


def _gain_ally(position: Position) -> None:
    characters, hero = position.variant.characters, position.public.hero
    allies = [ally for ally in range(len(characters)) if ally != hero.character]
    if allies:
        chosen = position.shuffles.choice(allies, "ally")
        hero.modify(characters[chosen].ability, 1)
        position.record(events.ALLY, chosen)
