"""Carrying out what cards say, and the ways of turning a card that can set off a hazard."""

from typing import Final, assert_never, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import NO_CARD, NONE, NOWHERE
from xenogym.envs.glorious_day.model.cards import Effect, Verb
from xenogym.envs.glorious_day.model.components import STATS, CardType, Status
from xenogym.envs.glorious_day.rules import endurance
from xenogym.envs.glorious_day.rules.aliens import alien_moves, arrivals
from xenogym.envs.glorious_day.rules.aliens.spotting import peek
from xenogym.envs.glorious_day.rules.events import Event, EventKind
from xenogym.envs.glorious_day.rules.knowledge import hand_audience
from xenogym.envs.glorious_day.rules.marines import barricades
from xenogym.envs.glorious_day.rules.marines.hits import hit
from xenogym.envs.glorious_day.rules.pieces import Character, Figure
from xenogym.envs.glorious_day.rules.position import Position
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.alien_paths import nearest_first
from xenogym.envs.glorious_day.rules.queries.surroundings import fallen_beside, place_to_seal

CARD_TYPES: Final = {card_type.value: card_type for card_type in CardType}


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Source:
    """Whom an effect concerns. A tracker card concerns nobody, but may have brought in blips."""

    def __init__(self, character: Character | None, slot: i64 = NONE) -> None:
        self.character = character
        self.slot = slot  # of the gear whose effect it is
        self.new_figures: list[Figure] = []


def resolve(position: Position, effects: list[Effect], source: Source) -> None:
    for effect in effects:
        if position.public.mission.ending:
            return
        _resolve_effect(position, effect, source)


def _resolve_effect(position: Position, effect: Effect, source: Source) -> None:
    public, verb, number = position.public, effect.verb, effect.number
    if verb is Verb.REVEAL:
        reveal(position, effect, source)
    elif verb is Verb.EXHAUST:
        endurance.exhaust(position, number)
    elif verb is Verb.DISCARD:
        discard(position, number, source.character)
    elif verb is Verb.RECYCLE:
        endurance.recycle(position, number)
    elif verb is Verb.SALVAGE:
        endurance.bring_back(position, public.discarded, number)
    elif verb is Verb.DIAL:
        for character in _concerned(public, effect, source):
            turn_dial(position, character, number)
    elif verb is Verb.MOD:
        for character in _concerned(public, effect, source):
            character.change_stat(STATS.index(effect.word), number)
    elif verb is Verb.GRANT:
        if _concerned(public, effect, source):
            public.turn.free_moves += int(effect.word == "move")
            public.turn.free_attacks += int(effect.word == "attack")
    elif verb is Verb.SPEND:
        for character in _concerned(public, effect, source):
            endurance.spend(position, character, source.slot)
    elif verb is Verb.SEAL:
        for character in _concerned(public, effect, source):
            _seal(position, character.square)
    elif verb is Verb.STAND:
        for character in _concerned(public, effect, source):
            _help_up(position, character.square)
    elif verb is Verb.PEEK:
        peek(position, number, _viewpoint(public, source))
    elif verb is Verb.HIT:
        _hit_attacker(position, number)
    elif verb is Verb.SPAWN:
        arrivals.bring_in(position, arrivals.nearest_entry(public), number)
    elif verb is Verb.HUGGER:
        arrivals.hatch(position, arrivals.nearest_entry(public))
    elif verb is Verb.BREACH:
        barricades.breach(position)
    elif verb is Verb.GROW:
        _grow(position, source.new_figures, number)
    elif verb is Verb.RUSH:
        _move_blips(
            position, [blip for blip in public.figures if blip in source.new_figures], number
        )
    elif verb is Verb.SURGE:
        _move_blips(position, public.figures, number)
    elif verb is Verb.REROLL:
        pass  # It is allowed only under `always`, which `Abilities.rerolls` sums up.
    else:
        assert_never(verb)


def _concerned(public: Public, effect: Effect, source: Source) -> list[Character]:
    """Those whom an effect on characters reaches. It never reaches any who are down."""
    if effect.everyone:
        return public.standing()
    character = source.character
    return [character] if character is not None and character.is_standing() else []


def turn_dial(position: Position, character: Character, change: i64) -> None:
    character.set_dial(character.dial + change)
    position.record(Event(EventKind.AIMED, character.number, number=character.dial))


def _seal(position: Position, square: i64) -> None:
    place = place_to_seal(position.public, square)
    if place != NONE:
        barricades.toggle(position, square, place)


def _help_up(position: Position, square: i64) -> None:
    fallen = fallen_beside(position.public, square)
    if fallen is not None:
        stand_up(position, fallen)


def stand_up(position: Position, character: Character) -> None:
    position.public.set_status(character, Status.STANDING)
    position.record(Event(EventKind.STOOD, character.number))


def _viewpoint(public: Public, source: Source) -> i64:
    if source.character is not None and source.character.square != NOWHERE:
        return source.character.square
    return public.map.start[0]


def _hit_attacker(position: Position, hits: i64) -> None:
    attacker = position.public.figure(position.public.turn.attacker)
    if attacker is not None:
        hit(position, attacker, hits)


def _grow(position: Position, new_figures: list[Figure], tokens: i64) -> None:
    """The first of them that has been spotted gains swarm tokens."""
    for alien in new_figures:
        if not alien.blip:
            alien.size += tokens
            position.record(Event(EventKind.GREW, square=alien.square, number=alien.size))
            return


def _move_blips(position: Position, figures: list[Figure], speed: i64) -> None:
    """GD-42: a move from a card's text never ends in an attack."""
    for blip in nearest_first(position.public, [figure for figure in figures if figure.blip]):
        alien_moves.move(position, blip, speed)


# Turning cards over


def _strike_if_hazard(position: Position, number: i64, character: Character | None) -> None:
    """GD-11: a hazard takes effect when it is drawn, discarded or revealed."""
    card = position.variant.cards[number]
    if card.is_hazard:
        position.record(Event(EventKind.HAZARD, card=number))
        resolve(position, card.abilities.now, Source(character))


def draw(position: Position, seat: i64, character: Character) -> None:
    """GD-11: a hazard that is drawn counts as the draw, and is exhausted."""
    secrets = position.secrets
    card = secrets.take_top(position.rng, "draw", seat)
    if position.variant.cards[card].is_hazard:
        secrets.turned_over += 1
        _strike_if_hazard(position, card, character)
        secrets.turned_over -= 1
        secrets.exhausted.put_on_top(card, seen=True)
    else:
        secrets.add_to_hand(seat, card)
        audience = hand_audience(position.variant, seat)
        position.record(Event(EventKind.DREW, seat=seat, card=card, audience=audience))
        endurance.check(position)


def reveal(position: Position, effect: Effect, source: Source) -> None:
    """GD-09: show the top card, act if its type matches, and put it underneath.

    With no deck, the exhaust pile is used. A tracker card's reveal sets off no hazard.
    """
    secrets = position.secrets
    from_deck = secrets.deck_size() > 0
    if not from_deck and not secrets.exhausted.size():
        return
    rng = position.rng
    card = secrets.take_top(rng, "reveal") if from_deck else secrets.take_exhausted(rng)
    secrets.turned_over += 1
    position.record(Event(EventKind.REVEALED, card=card))
    if position.variant.cards[card].type is CARD_TYPES[effect.word]:
        resolve(position, effect.then, source)
    if source.character is not None:
        _strike_if_hazard(position, card, source.character)
    secrets.turned_over -= 1
    if from_deck:
        secrets.put_under(card, rng, seen=True)
    else:
        secrets.exhausted.put_under(card, seen=True)


def discard(position: Position, count: i64, character: Character | None) -> None:
    for _ in range(count):
        card = _take_for_discard(position)
        if card == NO_CARD:
            return
        endurance.to_discards(position, card)
        endurance.check(position)
        _strike_if_hazard(position, card, character)


def _take_for_discard(position: Position) -> i64:
    """GD-10: discards come from the deck, then at random from the hands, and then from exhaust."""
    secrets, rng = position.secrets, position.rng
    if secrets.deck_size():
        return secrets.take_top(rng, "discard")
    if holders := [seat for seat, hand in enumerate(secrets.hands) for _ in hand]:
        holder = rng.choice(holders, "holder")
        return secrets.take_from_hand(
            holder, rng.index_in(secrets.hands[holder], "held card", holder)
        )
    return secrets.take_exhausted(rng) if secrets.exhausted.size() else NO_CARD
