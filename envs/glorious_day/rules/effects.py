"""Carrying out what cards say, and the ways of turning a card that can set off a hazard."""

from typing import Final, final

from xenogym.envs.glorious_day.model.cards import Effect, Verb, has_verb
from xenogym.envs.glorious_day.model.components import NO_CARD, NOWHERE, STATS, CardType, Status
from xenogym.envs.glorious_day.rules import alien_moves, arrivals, barricades, endurance
from xenogym.envs.glorious_day.rules.events import Event, Kind
from xenogym.envs.glorious_day.rules.gear import set_dial
from xenogym.envs.glorious_day.rules.pieces import Character, Figure
from xenogym.envs.glorious_day.rules.piles import SEEN
from xenogym.envs.glorious_day.rules.position import Play
from xenogym.envs.glorious_day.rules.spotting import hit, peek

ON_PILES: Final = [Verb.EXHAUST, Verb.DISCARD, Verb.RECYCLE, Verb.SALVAGE, Verb.REVEAL]
ON_ALIENS: Final = [
    Verb.SPAWN,
    Verb.RUSH,
    Verb.SURGE,
    Verb.GROW,
    Verb.BREACH,
    Verb.HUGGER,
    Verb.HIT,
]


@final
class Source:
    """Whom an effect concerns. A tracker card concerns nobody, but may have brought in blips."""

    def __init__(self, character: Character | None, slot: int = NO_CARD) -> None:
        self.character = character
        self.slot = slot
        self.new_figures: list[Figure] = []


def resolve(play: Play, effects: list[Effect], source: Source) -> None:
    for effect in effects:
        if play.board.ending:
            return
        if effect.verb in ON_PILES:
            _on_piles(play, effect, source)
        elif effect.verb in ON_ALIENS:
            _on_aliens(play, effect, source)
        elif effect.verb is Verb.PEEK:
            peek(play, effect.number, _viewpoint(play, source))
        else:
            for character in play.standing():
                if effect.everyone or character is source.character:
                    _on_character(play, effect, character, source.slot)


def can_resolve(play: Play, effects: list[Effect], character: Character) -> bool:
    """A card that needs a friend who is down, or a place to barricade, is not played without."""
    if has_verb(effects, Verb.STAND) and _fallen_beside(play, character) is None:
        return False
    return not has_verb(effects, Verb.SEAL) or bool(barricades.open_places(play, character.square))


def _viewpoint(play: Play, source: Source) -> int:
    if source.character is not None and source.character.square != NOWHERE:
        return source.character.square
    return play.site().start[0]


def _on_piles(play: Play, effect: Effect, source: Source) -> None:
    verb = effect.verb
    if verb is Verb.EXHAUST:
        endurance.exhaust(play, effect.number)
    elif verb is Verb.RECYCLE:
        endurance.recycle(play, effect.number)
    elif verb is Verb.SALVAGE:
        endurance.bring_back(play, play.piles.discarded, effect.number)
    elif verb is Verb.DISCARD:
        discard(play, effect.number, source.character)
    else:
        reveal(play, effect, source)


def _on_aliens(play: Play, effect: Effect, source: Source) -> None:
    verb = effect.verb
    if verb is Verb.SPAWN:
        arrivals.bring_in(play, arrivals.nearest_entry(play), effect.number)
    elif verb is Verb.HUGGER:
        arrivals.hatch(play, arrivals.nearest_entry(play))
    elif verb is Verb.BREACH:
        barricades.breach(play)
    elif verb is Verb.GROW:
        for alien in [one for one in source.new_figures if not one.blip][:1]:
            alien.size += effect.number
            play.record(Event(Kind.GREW, square=alien.square, number=alien.size))
    elif verb is Verb.HIT:
        attacker = play.figure(play.turn.figure)
        if attacker is not None:
            hit(play, attacker, effect.number)
    else:
        blips = [one for one in play.figures if one.blip]
        movers = [one for one in blips if verb is Verb.SURGE or one in source.new_figures]
        for blip in alien_moves.nearest_first(play, movers):
            alien_moves.move(play, blip, effect.number)


def _on_character(play: Play, effect: Effect, character: Character, slot: int) -> None:
    verb = effect.verb
    if verb is Verb.DIAL:
        set_dial(character, character.dial + effect.number)
        play.record(Event(Kind.AIMED, character.number, number=character.dial))
    elif verb is Verb.MOD:
        character.changes[STATS.index(effect.word)] += effect.number
    elif verb is Verb.GRANT:
        play.turn.free_moves += int(effect.word == "move")
        play.turn.free_attacks += int(effect.word == "attack")
    elif verb is Verb.SPEND:
        endurance.spend(play, character, slot)
    elif verb is Verb.SEAL:
        for place in barricades.open_places(play, character.square)[:1]:
            barricades.toggle(play, character.square, place)
    elif (fallen := _fallen_beside(play, character)) is not None:
        stand_up(play, fallen)


def _fallen_beside(play: Play, character: Character) -> Character | None:
    for other in play.characters:
        if other.status is Status.DOWN and play.adjacent(character.square, other.square):
            return other
    return None


def stand_up(play: Play, character: Character) -> None:
    character.status = Status.STANDING
    play.record(Event(Kind.STOOD, character.number))


def _if_hazard(play: Play, card: int, character: Character | None) -> None:
    """GD-11."""
    if play.rules.cards[card].type is CardType.HAZARD:
        play.record(Event(Kind.HAZARD, card=card))
        resolve(play, play.rules.cards[card].abilities.now, Source(character))


def draw(play: Play, seat: int, character: Character) -> None:
    """GD-08."""
    piles = play.piles
    card = piles.take_top(play.rng) % SEEN
    if play.rules.cards[card].type is CardType.HAZARD:
        piles.held += 1
        _if_hazard(play, card, character)
        piles.held -= 1
        piles.exhausted.append(card + SEEN)
    else:
        piles.hands[seat].append(card)
        play.record(Event(Kind.DREW, number=seat, card=card))
        endurance.check(play)


def reveal(play: Play, effect: Effect, source: Source) -> None:
    """GD-09."""
    piles = play.piles
    from_deck = piles.deck_size() > 0
    if not from_deck and not piles.exhausted:
        return
    card = (piles.take_top(play.rng) if from_deck else piles.exhausted.pop()) % SEEN
    piles.held += 1
    play.record(Event(Kind.REVEALED, card=card))
    if play.rules.cards[card].type.value == effect.word:
        resolve(play, effect.then, source)
    if source.character is not None:
        _if_hazard(play, card, source.character)
    piles.held -= 1
    if from_deck:
        piles.put_under(card + SEEN, play.rng)
    else:
        piles.exhausted.insert(0, card + SEEN)


def discard(play: Play, count: int, character: Character | None) -> None:
    """GD-10."""
    piles = play.piles
    for _ in range(count):
        holders = [seat for seat, hand in enumerate(piles.hands) for _ in hand]
        if piles.deck_size():
            card = piles.take_top(play.rng)
        elif holders:
            hand = piles.hands[play.rng.choice(holders)]
            card = hand.pop(play.rng.below(len(hand)))
        elif piles.exhausted:
            card = piles.exhausted.pop()
        else:
            return
        endurance.to_discards(play, card)
        endurance.check(play)
        _if_hazard(play, card % SEEN, character)
