"""Fog of war: what each side can sense, and guessing at the rest."""

from typing import Final

from xenogym.envs.aliens1989.model.components import (
    NO_ONE,
    NOWHERE,
    Control,
    Health,
    Mission,
    Terrain,
)
from xenogym.envs.aliens1989.model.grid import FAR
from xenogym.envs.aliens1989.rules import alien_moves, sequence
from xenogym.envs.aliens1989.rules.arrivals import ANY_ROW, GOLD, charted
from xenogym.envs.aliens1989.rules.events import Contacts, Event, Kind
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.missions import elevator
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine
from xenogym.envs.aliens1989.rules.position import Battle, Decision, Door, Phase
from xenogym.envs.core.parts.log import Log

EARSHOT: Final = 3  # so that no legal step or push depends on an unseen Alien
TRACKER_RANGE: Final = 8
SCENT_RANGE: Final = 8


def _lookouts(battle: Battle, seat: int) -> list[int]:
    marines = [battle.marines[seat]] if battle.rules.per_marine else battle.marines
    return [marine.square for marine in marines if marine.is_active() and battle.is_in_play(marine)]


def _is_sensed(battle: Battle, watchers: list[int], square: int, within: int) -> bool:
    grid = battle.grid()
    return any(grid.range(one, square) <= within or grid.sees(one, square) for one in watchers)


def _is_public(alien: Alien) -> bool:
    return alien.victim != NO_ONE or alien.is_conspicuous()


def _is_tracked(battle: Battle, lookouts: list[int], square: int) -> bool:
    return any(battle.grid().range(one, square) <= TRACKER_RANGE for one in lookouts)


def look(battle: Battle, seat: int) -> None:
    """Bring a seat's contacts up to date before it decides, and tell it of any change."""
    if not battle.is_foggy():
        return
    if seat != battle.rules.alien_seat:
        contacts = _marines_look(battle, seat)
    elif battle.rules.control is Control.HIVE:
        aliens = [alien.square for alien in battle.aliens]
        squares = [
            one.square
            if one.cocooned
            or (one.square != NOWHERE and _is_sensed(battle, aliens, one.square, SCENT_RANGE))
            else NOWHERE
            for one in battle.marines
        ]
        contacts = Contacts([], [], squares)
    else:
        return
    if contacts.summary() != battle.contacts[seat].summary():
        event = Event(Kind.CONTACTS)
        event.audience, event.contacts = seat, contacts
        battle.record(event)
    battle.contacts[seat] = contacts


def _marines_look(battle: Battle, seat: int) -> Contacts:
    lookouts = _lookouts(battle, seat)
    seen: list[Alien] = []
    blips: list[int] = []
    for _, place in sorted((alien.square, place) for place, alien in enumerate(battle.aliens)):
        alien = battle.aliens[place]
        if _is_public(alien) or _is_sensed(battle, lookouts, alien.square, EARSHOT):
            seen.append(alien.clone())
            seen[-1].waiting = seen[-1].rerouting = False
        elif alien.moved and _is_tracked(battle, lookouts, alien.square):
            blips.append(alien.square)
    return Contacts(seen, blips, [NOWHERE] * len(battle.marines))


def redraw(known: Knowledge) -> None:
    """Guess at what the seat cannot see. The other seats forget what it was not told."""
    battle = known.battle
    if known.fogged and known.is_alien:
        _guess_marines(known)
    elif known.fogged:
        _guess_aliens(known)
    log: Log[Event] = Log()
    for event in battle.log.entries():
        if known.is_told(event):
            log.add(event)
    battle.log = log
    for seat in range(len(battle.contacts)):
        if seat != known.seat:
            battle.contacts[seat] = Contacts([], [], [NOWHERE] * len(battle.marines))
    if not battle.over and battle.deciding_seat() != known.seat:
        look(battle, battle.deciding_seat())


# For a Marine's seat


def _guess_aliens(known: Knowledge) -> None:
    battle = known.battle
    pushed = battle.aliens[battle.mover] if battle.decision is Decision.PUSH else None
    if battle.decision is Decision.ALIEN_STEP:
        mover = battle.aliens[battle.mover]
        mover.square, mover.due = battle.mover_from, True  # only the end of its move will be told
    kept = [alien for alien in battle.aliens if _is_public(alien) or alien is pushed]
    for alien in kept:
        alien.waiting = alien.rerouting = False
    battle.aliens = [one for _, one in sorted([(one.square, one) for one in kept], key=_first)]
    if pushed is not None:
        battle.mover = battle.aliens.index(pushed)
    for alien in known.aliens:
        if not _is_public(alien) and _has_room(known, alien.square):
            battle.aliens.append(alien.clone())
    for square in known.blips:
        if _has_room(known, square):
            battle.aliens.append(Alien(square))
            battle.aliens[-1].moved = True
    hiding_places = _hiding_places(known)
    while hiding_places and len(battle.aliens) < battle.aliens_expected:
        square = hiding_places.pop()
        if _has_room(known, square):
            battle.aliens.append(Alien(square))
    if battle.aliens_decide():
        _restart_aliens_move(battle)


def _first(pair: tuple[int, Alien]) -> int:
    return pair[0]


def _has_room(known: Knowledge, square: int) -> bool:
    """A guess must not box in another seat's Marine who is in mid-step or mid-push."""
    battle = known.battle
    if not battle.is_empty(square) or battle.has_all_aliens():
        return False
    if known.decision is not Decision.NONE:
        return True
    acting = battle.decision is Decision.ACT or battle.decision is Decision.PUSH
    too_close = acting and known.grid.range(known.actor().square, square) <= EARSHOT
    return bool(known.alien_grid.walkable[square]) and not too_close


def _hiding_places(known: Knowledge) -> list[int]:
    """In random order, the unseen squares near those where Aliens have been appearing."""
    battle, drops = known.battle, known.site.drops
    colours = {
        one for turn in range(battle.turn) for one in charted(known.rules, battle.part, turn + 1)
    }
    lists = list(drops) if ANY_ROW in colours else sorted(colours - {GOLD})
    lists += [str(visit.room) for visit in battle.lair.visits]
    sources = [drop for name in lists for drop in drops[name]]
    sources += [rim[0] for rim in known.site.lair.rims]
    near = {one for drop in sources for one in known.grid.within(drop, 2)}
    lookouts = _lookouts(battle, known.seat)
    places = [one for one in sorted(near) if not _is_sensed(battle, lookouts, one, EARSHOT)]
    battle.rng.shuffle(places)
    return places


def _restart_aliens_move(battle: Battle) -> None:
    """How far the Aliens have got is a secret too, so they begin their move again."""
    battle.phase, battle.arrivals, battle.choices = Phase.ALIENS_MOVE, (), ()
    for alien in battle.aliens:
        alien.due = alien.due if alien.is_queen() else alien.can_move()  # hers is no secret
    movers = alien_moves.next_movers(battle)
    if movers:
        alien_moves.begin_move(
            battle, movers[0], alien_moves.full_move(battle, battle.aliens[movers[0]])
        )
    else:
        squares = battle.rng.choice(list(battle.site().drops.values()))
        battle.mover, battle.mover_from, battle.actions = NO_ONE, NOWHERE, 0
        battle.choices, battle.decision = (squares[0], squares[1]), Decision.DROP


# For the hive


def _guess_marines(known: Knowledge) -> None:
    battle = known.battle
    on_map = [
        marine for marine in battle.marines if marine.square != NOWHERE and not marine.cocooned
    ]
    last_seen = _last_seen(known)
    for marine in battle.marines:
        marine.interrupt()
        marine.tucked = marine.veered = False
    for marine in on_map:
        marine.square = NOWHERE
    for alien in battle.aliens:
        if alien.victim != NO_ONE:
            battle.marines[alien.victim].square = alien.square
    for marine in [one for one in on_map if one.square == NOWHERE and not one.carried]:
        square = known.marines[marine.number].square
        in_view = square != NOWHERE and known.decision is not Decision.NONE
        if in_view or (
            square != NOWHERE and _can_stand(battle, square) and _fits(battle, marine, square)
        ):
            marine.square = square
    for marine in [one for one in on_map if one.square == NOWHERE and not one.carried]:
        marine.square = _hidden_square(known, marine, last_seen[marine.number])
    for carrier in on_map:
        if carrier.carrying != NO_ONE:
            battle.marines[carrier.carrying].square = carrier.square
    if battle.decision is Decision.ACT:
        _restart_marines_phase(battle)
    else:
        battle.operations.ripley_spent = 0
    if battle.decision is Decision.PUSH or battle.decision is Decision.WEAPON:
        battle.actions = 0
    if known.site.is_lair:
        elevator.arrange(battle)


def _last_seen(known: Knowledge) -> list[int]:
    came_by_elevator = known.battle.mission() in (Mission.ASSAULT, Mission.HUNT)
    start = known.site.lair.elevator[0] if came_by_elevator else known.site.starts[0]
    squares = [start] * len(known.marines)
    for event in known.battle.log.entries():
        if event.kind is Kind.BATTLE:
            squares = [start] * len(known.marines)
        elif event.contacts is not None and event.audience == known.seat:
            seen = event.contacts.marines
            squares = [old if new == NOWHERE else new for old, new in zip(squares, seen)]
    return squares


def _can_stand(battle: Battle, square: int) -> bool:
    grid = battle.grid()
    walkable = grid.walkable[square] and battle.site().to_exit[square] < FAR
    is_shut = grid.terrain[square] is Terrain.EXIT or elevator.is_shut(battle, square)
    return bool(walkable) and not is_shut and battle.is_empty(square)


def _fits(battle: Battle, marine: Marine, square: int) -> bool:
    """Whether what is public about the Door and the ducts allows the Marine to be there."""
    site, operations = battle.site(), battle.operations
    if not site.is_operations:
        return True
    if site.open.is_duct(square) and not operations.ducts_found:
        return False
    if operations.door is Door.SEALED:
        return not site.is_past_door(square)
    left_behind = marine.health is Health.INCAPACITATED or battle.rules.optional.door_sealing
    return operations.door is Door.OPEN or left_behind or site.is_past_door(square)


def _hidden_square(known: Knowledge, marine: Marine, last_seen: int) -> int:
    """An empty square near the last sighting, out of the Aliens' senses if they are looking."""
    battle, costs = known.battle, known.site.open.costs_to(last_seen)
    aliens = [one.square for one in battle.aliens] if known.decision is not Decision.NONE else []
    ranked = [
        (
            _is_sensed(battle, aliens, square, SCENT_RANGE),
            not _fits(battle, marine, square),
            int(costs[square] + battle.rng.below(6)),
            square,
        )
        for square in range(int(known.grid.size))
        if _can_stand(battle, square)
    ]
    return min(ranked)[3]


def _restart_marines_phase(battle: Battle) -> None:
    """How far the Marines have got is a secret too, so they begin their phase again."""
    battle.operations.ripley_spent = 0
    marines: list[Marine] = [battle.marines[number] for number in battle.order]
    place = next(place for place, one in enumerate(marines) if sequence.can_act(battle, one))
    battle.next_in_order, battle.actor = place + 1, marines[place].number
    battle.actions = battle.rules.cards[battle.actor].actions
