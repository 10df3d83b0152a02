"""What a character can reach from where it stands: barricades, objects and friends."""

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NO_CARD, NONE, NOWHERE
from xenogym.envs.glorious_day.model.cards import Effect, Verb, has_verb
from xenogym.envs.glorious_day.model.components import AT_ENTRY, BARRICADES, EQUIP_RANGE, Status
from xenogym.envs.glorious_day.model.grid import take_step
from xenogym.envs.glorious_day.rules.marines.gear import slot_for
from xenogym.envs.glorious_day.rules.pieces import SECRET, Character
from xenogym.envs.glorious_day.rules.public import Public

# Barricades. A place is the direction of a door, or AT_ENTRY.


def barricades_left(public: Public) -> i64:
    left: i64 = BARRICADES - len(public.mission.barricaded_entries)
    doors = public.mission.barricaded_doors
    while doors:
        doors &= doors - 1  # This clears the lowest bit.
        left -= 1
    return left


def _first_beside(public: Public, square: i64, sites: tuple[int, ...]) -> i64:
    """The first of these sites that is on this square or adjacent to it, or NOWHERE."""
    for site in sites:
        if site == square or public.adjacent(square, site):
            return site
    return NOWHERE


def entry_beside(public: Public, square: i64) -> i64:
    return _first_beside(public, square, public.mission.entries)


def has_barricade_place(public: Public, square: i64) -> bool:
    """Whether there is any door or entry here, which most squares lack."""
    return public.grid.doors_at(square) != 0 or entry_beside(public, square) != NOWHERE


def barricade_places(public: Public, square: i64) -> list[int]:
    """Where a character on this square could put a barricade or take one away."""
    grid = public.grid
    found = [direction for direction in range(AT_ENTRY) if grid.edge(square, direction) >= 0]
    if entry_beside(public, square) != NOWHERE:
        found.append(AT_ENTRY)
    if not found or barricades_left(public):
        return found
    return [place for place in found if has_barricade(public, square, place)]


def has_barricade(public: Public, square: i64, place: i64) -> bool:
    if place == AT_ENTRY:
        return entry_beside(public, square) in public.mission.barricaded_entries
    return public.is_barricaded(public.grid.edge(square, place))


def place_to_seal(public: Public, square: i64) -> i64:
    """The first place where a barricade could go, or NONE."""
    for place in barricade_places(public, square):
        if not has_barricade(public, square, place):
            return place
    return NONE


# Objects


def unsearched_blips(public: Public) -> list[int]:
    """The mission blips that it is still worth looking up."""
    mission = public.mission
    if len(mission.located) == len(mission.hidden):
        return []
    return [square for square in mission.mission_blips if square not in mission.located]


def object_beside(public: Public, square: i64) -> i64:
    """GD-26: the first object that a character on this square could use, or NOWHERE."""
    site = _first_beside(public, square, public.mission.mission_blips)
    if site == NOWHERE:
        site = _first_beside(public, square, public.mission.crates)
    if site != NOWHERE:
        return site
    computer = public.map.computer
    is_near = computer != NOWHERE and (computer == square or public.adjacent(square, computer))
    return computer if is_near and _computer_is_useful(public) else NOWHERE


def _computer_is_useful(public: Public) -> bool:
    if public.mission.computer_used:
        return False
    if public.map.mission_blips:
        return bool(unsearched_blips(public))
    return any(figure.size == SECRET for figure in public.figures)


# Friends


def fallen_beside(public: Public, square: i64) -> Character | None:
    if len(public.standing_squares) == len(public.character_squares):
        return None
    for character in public.characters:
        if character.status is Status.DOWN and public.adjacent(square, character.square):
            return character
    return None


def bearers(public: Public, hero: Character, card: i64) -> list[Character]:
    """GD-20: a hero may equip anyone within two steps, but not through a barricade."""
    return [
        bearer
        for bearer in public.characters
        if bearer.square != NOWHERE
        and public.grid.steps(bearer.square, hero.square) <= EQUIP_RANGE
        and (bearer is hero or _can_hand_over(public, hero.square, bearer.square))
        and slot_for(public.variant, bearer, card) != NONE
    ]


def _can_hand_over(public: Public, origin: i64, target: i64) -> bool:
    steps = public.grid.ways_from(origin, public.mission.barricaded_doors)
    while steps:
        between, steps = take_step(origin, steps)
        if between == target or public.adjacent(between, target):
            return True
    return False


# Cards that need one of these


def can_resolve(public: Public, effects: list[Effect], character: Character) -> bool:
    """A card that needs a friend who is down, or a place to barricade, is not played without."""
    if has_verb(effects, Verb.STAND) and fallen_beside(public, character.square) is None:
        return False
    return not has_verb(effects, Verb.SEAL) or place_to_seal(public, character.square) != NONE


def usable_gear(public: Public, character: Character) -> i64:
    """The first slot whose card has an action that can be taken now, or NONE."""
    for slot, card in enumerate(character.gear):
        if card != NO_CARD:
            action = public.variant.cards[card].abilities.action
            if action and can_resolve(public, action, character):
                return slot
    return NONE
