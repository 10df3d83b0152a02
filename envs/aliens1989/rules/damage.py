"""Wounds, deaths, acid and grenades."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.components import DIE, Creature, Health, Hold
from xenogym.envs.aliens1989.model.variant import look_up
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.missions import guards, reactor
from xenogym.envs.aliens1989.rules.optional import ammo_bag
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE

FALLS_FROM: Final = 7


def harm(position: Position, marine: Marine, letter: str) -> None:
    """A89-08: apply a table's W, I or D."""
    down = marine.health is Health.INCAPACITATED
    if letter == "D" or (letter == "I" and down):
        kill_marine(position, marine, EventKind.DIED)
    elif (letter == "W" or letter == "I") and not down:
        if letter == "W" and marine.health is Health.HEALTHY:
            marine.health = Health.WOUNDED
            position.record(Event(EventKind.WOUNDED, marine.number))
        else:
            _incapacitate(position, marine)
        _risk_falling(position, marine)


def _incapacitate(position: Position, marine: Marine) -> None:
    marine.health = Health.INCAPACITATED
    marine.interrupt()
    position.record(Event(EventKind.INCAPACITATED, marine.number))
    drop_body(position, marine)
    if marine.hold is Hold.IN_COMBAT:  # Aliens pay no heed to the incapacitated
        release(position, marine)


def _risk_falling(position: Position, marine: Marine) -> None:
    """A89-25, the Frost Rule."""
    battle_map = position.public.map()
    at_risk = (
        position.variant.frost_rule
        and not battle_map.is_lair
        and battle_map.beside_stairwell[marine.square]
    )
    if (
        at_risk
        and marine.hold is not Hold.GRABBED
        and position.rng.roll(DIE, "fall", marine) >= FALLS_FROM
    ):
        kill_marine(position, marine, EventKind.FELL)


def kill_marine(position: Position, marine: Marine, how: EventKind) -> None:
    public = position.public
    drop_body(position, marine)
    release(position, marine)
    for carrier in position.marines:
        if carrier.carrying == marine.number:
            drop_body(position, carrier)
    death = Event(how, marine.number, marine.square)
    position.record(death)
    marine.health = Health.DEAD
    marine.square = NOWHERE
    marine.cocooned = marine.cut_loose = False
    if marine.number == public.extras.bearer or marine.number in public.extras.suspects:
        public.extras.deaths += (death,)


def escape(position: Position, marine: Marine) -> None:
    marine.square, marine.carrying = NOWHERE, NOBODY
    marine.escaped, marine.carried = True, False
    position.record(Event(EventKind.ESCAPED, marine.number))
    if ammo_bag.is_borne_by(position, marine):
        position.public.story.bag_saved = True


def drop_body(position: Position, carrier: Marine) -> None:
    """A89-18: whoever he is carrying is left lying in his square."""
    if carrier.carrying != NOBODY:
        position.marines[carrier.carrying].carried = False
        carrier.carrying = NOBODY


def release(position: Position, marine: Marine) -> None:
    marine.hold = Hold.FREE
    for alien in position.aliens:
        if alien.victim == marine.number:
            alien.victim = NOBODY
            alien.due = False


def remove_alien(position: Position, alien: Alien) -> None:
    if alien.victim != NOBODY:
        release(position, position.marines[alien.victim])
    position.aliens.remove(alien)
    position.public.aliens_expected = max(position.public.aliens_expected - 1, 0)


def displace(position: Position, alien: Alien, square: i64) -> None:
    """Push it, or make it jump. Shots that have been declared at it follow it (A89-76)."""
    if square == NOWHERE:  # only on a map with no empty square left
        remove_alien(position, alien)
        return
    follow(position, alien.square, square)
    alien.square = square
    position.record(
        Event(EventKind.PUSHED if alien.stunned else EventKind.JUMPED, square=square).of(alien)
    )


def follow(position: Position, origin: i64, square: i64) -> None:
    if position.declared:
        position.declared = tuple([shot.following(origin, square) for shot in position.declared])


def kill_aliens(position: Position, aliens: list[Alien], acid: bool, far: bool = False) -> None:
    public = position.public
    for alien in aliens:
        remove_alien(position, alien)
        public.kills += 1
        position.record(Event(EventKind.KILLED, square=alien.square).of(alien))
        if public.map().is_ship:
            public.story.ship_saved = True
    if acid:
        for alien in aliens:
            spray_acid(position, alien, far=far)


def hit_queen(position: Position, queen: Alien, acid: bool, far: bool = False) -> None:
    """A89-47: once her safe hits are used up, each hit kills her on a 0."""
    public = position.public
    public.lair.queen_hits += 1
    position.record(Event(EventKind.QUEEN_HIT, number=public.lair.queen_hits))
    if public.lair.queen_hits > position.variant.expansion.safe_hits:
        roll = position.rng.roll(DIE, "Queen hit")
        position.record(Event(EventKind.QUEEN_TESTED, roll=roll))
        if roll == 0:
            public.story.queen_dead = True
            kill_aliens(position, [queen], acid=False)
    if acid:
        spray_acid(position, queen, far=far)


def spray_acid(position: Position, alien: Alien, bonus: i64 = 0, far: bool = False) -> None:
    """A89-16, A89-44. From a smartgun's kill it goes `far`: one more square, at +1 (A89-79)."""
    grid = position.public.grid()
    reach = 0 if alien.kind is Creature.FACEHUGGER else 2 if far else 1
    for marine in position.marines:
        if position.is_in_play(marine):
            distance = grid.range(alien.square, marine.square)
            if distance <= reach and position.is_exposed(grid, alien.square, marine.square):
                roll_for_acid(position, marine, bonus + int(distance == 2))


def roll_for_acid(position: Position, marine: Marine, bonus: i64) -> None:
    roll = position.rng.roll(DIE, "acid", marine) + bonus
    position.record(Event(EventKind.ACID, marine.number, roll=roll))
    letter = look_up(position.variant.acid, roll)
    bag_at_risk = letter != "." and ammo_bag.is_borne_by(position, marine)
    if not (bag_at_risk and ammo_bag.takes_the_acid(position)):
        harm(position, marine, letter)


def explode(position: Position, square: i64, through_door: bool = False) -> None:
    """A89-20, A89-66: the blast reaches the Marines who have no shelter, then acid flies."""
    grid = position.public.map().open if through_door else position.public.grid()
    table = position.variant.grenade
    position.record(Event(EventKind.EXPLODED, square=square))
    reactor.blast(position)
    for marine in position.marines:
        if position.is_in_play(marine) and position.is_exposed(grid, square, marine.square):
            distance = grid.range(square, marine.square)
            if distance < len(table):
                roll = position.rng.roll(DIE, "blast", marine)
                position.record(Event(EventKind.BLAST, marine.number, roll=roll))
                harm(position, marine, table[distance][roll])
    caught = [alien for alien in position.aliens if grid.touches(square, alien.square)]
    for alien in caught:
        guards.provoke(position, alien)
    kill_aliens(position, [alien for alien in caught if not alien.is_queen()], acid=True)
    queen = position.queen()
    if queen is not None and queen.square == square:
        hit_queen(position, queen, acid=True)
