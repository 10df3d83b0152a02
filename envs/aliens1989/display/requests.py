"""What a host is asked, when it supplies the dice, the lair's cards and the breaking of ties."""

from collections.abc import Callable

from xenogym.envs.aliens1989.display.words import CREATURES
from xenogym.envs.aliens1989.model.variant import Variant
from xenogym.envs.aliens1989.rules.arrivals import ANY_ROW, HATCHING
from xenogym.envs.aliens1989.rules.battle import Battle
from xenogym.envs.aliens1989.rules.missions import lair
from xenogym.envs.aliens1989.rules.pieces import Alien
from xenogym.envs.core import NOBODY, Chance, Wording
from xenogym.envs.core.chance_words import HOST_ONLY, card, die, pick

# Each of these follows "Roll the die for". A Marine's name takes the place of any braces.
DICE = {
    "attack": "the attack on {}",
    "Queen": "the Queen's attack on {}",
    "melee": "{}'s melee",
    "acid": "the acid that sprays {}",
    "blast": "the blast that reaches {}",
    "fall": "whether {} falls down the Stairwell",
    "flame goes off": "whether {}'s Flame Unit goes off",
    "friendly fire": "whether the stray shot hits {}",
    "last grenade": "{}'s last grenade",
    "initiative": "{}'s initiative",
    "egg": "whether an egg stirs beside {}",
    "egg again": "whether the egg opens beside {}",
    "egg attack": "the new Facehugger's attack on {}",
    "arrival square": "the new Alien's square in its row",
    "acid on the bag": "the acid on the ammunition bag",
    "bag carried off": "whether the ammunition bag is carried off too",
    "ammunition falls": "whether the burning ammunition falls down the Stairwell",
    "fuse": "when the burning ammunition explodes",
    "ambush": "which Marine is ambushed",
    "APC": "how late the APC is",
    "Newt remembers": "whether Newt remembers the way",
    "ducts": "the search for the ducts",
    "Burke": "whether Burke opens the Door",
    "wave size": "the size of this turn's waves",
    "wave stairwell": "the Stairwell that a wave climbs",
    "reactor damage": "the damage to the reactor",
    "race the blast": "the elevator's race with the blast",
    "elevator": "when the elevator comes",
    "Queen hit": "whether this hit kills the Queen",
    "nukes": "the number of nukes",
}
SQUARES = {
    "prey": "On which square is the Marine that {mover} goes for?",
    "move": "Where does {mover} end its move?",
    "driven back": "Which square is the Alien driven back to?",
    "nearest empty": "Which of the nearest empty squares does the piece go to?",
    "climbing out": "Which square does the Alien climb out onto?",
}
SQUARES_BY_ROLL = {
    "wide flame": "Which square does the stray flame reach?",
    "guess": "Which square does the Marine's guess at the junction lead to?",
}
MARINES = {"burnt": "Whom does the Flame Unit burn?", "struck": "Whom does the Queen strike?"}
LAIR_CARDS = {
    lair.ALIEN_CARD: "Alien",
    lair.FACEHUGGER_CARD: "Facehugger",
    lair.QUEEN_CARD: "Queen",
    lair.EMPTY_CARD: "empty",
}


def word(variant: Variant, chance: Chance) -> Wording:
    """Under fog of war, even an open roll could betray a piece that some seat cannot see."""
    wording = _wording(variant, chance)
    return wording._replace(audience=HOST_ONLY) if variant.fog else wording


def _wording(variant: Variant, chance: Chance) -> Wording:
    topic, about, options = chance.topic, chance.about, chance.options
    if topic in DICE:
        name = "" if about is None else variant.cards[about.number].name
        return _roll(DICE[topic].format(name), chance)
    if topic in SQUARES:
        mover = _piece(about, about.aliens[about.mover]) if "{mover}" in SQUARES[topic] else ""
        return pick(SQUARES[topic].format(mover=mover), map(about.public.grid().name, options))
    if topic in SQUARES_BY_ROLL:
        public, squares = about
        return pick(SQUARES_BY_ROLL[topic], map(public.grid().name, squares))
    if topic in MARINES:
        return pick(MARINES[topic], [variant.cards[marine.number].name for marine in options])
    return OTHERS[topic](variant, chance)


def _roll(purpose: str, chance: Chance) -> Wording:
    return die(f"Roll the die for {purpose}.", chance.options)


def _piece(battle: Battle, alien: Alien) -> str:
    creature = CREATURES[alien.kind][1].removeprefix("The ")
    return f"the {creature} on {battle.public.grid().name(alien.square)}"


def _shot(variant: Variant, chance: Chance) -> Wording:
    number = chance.about.marine
    shooter = "the sentry gun" if number == NOBODY else variant.cards[number].name
    return _roll(f"{shooter}'s shot", chance)


def _arrival(variant: Variant, chance: Chance) -> Wording:
    place = chance.about.removeprefix(HATCHING)
    if place == ANY_ROW:
        return _roll("a new Alien's row", chance)
    squares = f"the squares of room {place}" if place.isdigit() else f"the {place} squares"
    return _roll(f"where a new creature appears, among {squares}", chance)


def _lair_card(variant: Variant, chance: Chance) -> Wording:
    deck, room = chance.about
    names = [LAIR_CARDS[letter] for letter in deck]
    return card(f"Which {chance.topic} is drawn for room {room}?", names)


def _bearer(variant: Variant, chance: Chance) -> Wording:
    question = f"Is {variant.cards[chance.about].name} the one who has the ammunition?"
    return pick(question, ["no" if number else "yes" for number in chance.options])


def _mover(variant: Variant, chance: Chance) -> Wording:
    battle = chance.about
    names = [_piece(battle, battle.aliens[index]) for index in chance.options]
    return pick("Which creature moves next?", names)


def _path(variant: Variant, chance: Chance) -> Wording:
    name = chance.about.public.grid().name
    paths = [" ".join(map(name, path)) for path in chance.options]
    return pick("Which path does the Queen take?", paths)


OTHERS: dict[str, Callable[[Variant, Chance], Wording]] = {
    "shot": _shot,
    "arrival": _arrival,
    "room card": _lair_card,
    "sentry card": _lair_card,
    "bearer": _bearer,
    "mover": _mover,
    "path": _path,
}
