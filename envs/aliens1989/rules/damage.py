"""Wounds, deaths, acid and grenades."""

from typing import Final

from xenogym.envs.aliens1989.model.components import DIE, NO_ONE, NOWHERE, Creature, Health, Hold
from xenogym.envs.aliens1989.model.variant import look_up
from xenogym.envs.aliens1989.rules.events import Event, Kind
from xenogym.envs.aliens1989.rules.missions import guards, reactor
from xenogym.envs.aliens1989.rules.optional import ammo_bag
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine
from xenogym.envs.aliens1989.rules.position import Battle

FALLS_FROM: Final = 7


def harm(battle: Battle, marine: Marine, letter: str) -> None:
    """A89-08: apply a table's W, I or D."""
    down = marine.health is Health.INCAPACITATED
    if letter == "D" or (letter == "I" and down):
        kill_marine(battle, marine, Kind.DIED)
    elif (letter == "W" or letter == "I") and not down:
        if letter == "W" and marine.health is Health.HEALTHY:
            marine.health = Health.WOUNDED
            battle.record(Event(Kind.WOUNDED, marine.number))
        else:
            _incapacitate(battle, marine)
        _risk_falling(battle, marine)


def _incapacitate(battle: Battle, marine: Marine) -> None:
    marine.health = Health.INCAPACITATED
    marine.interrupt()
    battle.record(Event(Kind.INCAPACITATED, marine.number))
    drop_body(battle, marine)
    if marine.hold is Hold.IN_COMBAT:  # Aliens pay no heed to the incapacitated
        release(battle, marine)


def _risk_falling(battle: Battle, marine: Marine) -> None:
    """A89-25, the Frost Rule."""
    site = battle.site()
    at_risk = battle.rules.frost_rule and not site.is_lair and site.beside_stairwell[marine.square]
    if at_risk and marine.hold is not Hold.GRABBED and battle.rng.roll(DIE) >= FALLS_FROM:
        kill_marine(battle, marine, Kind.FELL)


def kill_marine(battle: Battle, marine: Marine, how: Kind) -> None:
    drop_body(battle, marine)
    release(battle, marine)
    for carrier in battle.marines:
        if carrier.carrying == marine.number:
            drop_body(battle, carrier)
    death = Event(how, marine.number, marine.square)
    battle.record(death)
    marine.health = Health.DEAD
    marine.square = NOWHERE
    marine.cocooned = marine.cut_loose = False
    if marine.number == battle.extras.bearer or marine.number in battle.extras.suspects:
        battle.extras.deaths += (death,)


def escape(battle: Battle, marine: Marine) -> None:
    marine.square, marine.carrying = NOWHERE, NO_ONE
    marine.escaped, marine.carried = True, False
    battle.record(Event(Kind.ESCAPED, marine.number))
    if ammo_bag.is_borne_by(battle, marine):
        battle.story.bag_saved = True


def drop_body(battle: Battle, carrier: Marine) -> None:
    """A89-18."""
    if carrier.carrying != NO_ONE:
        battle.marines[carrier.carrying].carried = False
        carrier.carrying = NO_ONE


def release(battle: Battle, marine: Marine) -> None:
    marine.hold = Hold.FREE
    for alien in battle.aliens:
        if alien.victim == marine.number:
            alien.victim = NO_ONE
            alien.due = False


def remove_alien(battle: Battle, alien: Alien) -> None:
    if alien.victim != NO_ONE:
        release(battle, battle.marines[alien.victim])
    battle.aliens.remove(alien)
    battle.aliens_expected = max(battle.aliens_expected - 1, 0)


def displace(battle: Battle, alien: Alien, square: int) -> None:
    """Push it, or make it jump. Shots that have been declared at it follow it (A89-76)."""
    if square == NOWHERE:  # only on a map with no empty square left
        remove_alien(battle, alien)
        return
    follow(battle, alien.square, square)
    alien.square = square
    battle.record(Event(Kind.PUSHED if alien.stunned else Kind.JUMPED, square=square).of(alien))


def follow(battle: Battle, origin: int, square: int) -> None:
    if battle.extras.declared:
        battle.extras.declared = tuple(
            [one.following(origin, square) for one in battle.extras.declared]
        )


def kill_aliens(battle: Battle, aliens: list[Alien], acid: bool, far: bool = False) -> None:
    for alien in aliens:
        remove_alien(battle, alien)
        battle.kills += 1
        battle.record(Event(Kind.KILLED, square=alien.square).of(alien))
        if battle.site().is_ship:
            battle.story.ship_saved = True
    for alien in aliens if acid else []:
        spray_acid(battle, alien, far=far)


def hit_queen(battle: Battle, queen: Alien, acid: bool, far: bool = False) -> None:
    """A89-47."""
    battle.lair.queen_hits += 1
    battle.record(Event(Kind.QUEEN_HIT, number=battle.lair.queen_hits))
    if battle.lair.queen_hits > battle.rules.expansion.safe_hits:
        roll = battle.rng.roll(DIE)
        battle.record(Event(Kind.QUEEN_TESTED, roll=roll))
        if roll == 0:
            battle.story.queen_dead = True
            kill_aliens(battle, [queen], acid=False)
    if acid:
        spray_acid(battle, queen, far=far)


def spray_acid(battle: Battle, alien: Alien, bonus: int = 0, far: bool = False) -> None:
    """A89-16, A89-44. From a smartgun's kill it goes `far`: one more square, at +1 (A89-79)."""
    grid = battle.grid()
    reach = 0 if alien.kind is Creature.FACEHUGGER else 2 if far else 1
    for marine in battle.marines:
        if battle.is_in_play(marine):
            distance = grid.range(alien.square, marine.square)
            if distance <= reach and grid.sees(alien.square, marine.square):
                roll_for_acid(battle, marine, bonus + int(distance == 2))


def roll_for_acid(battle: Battle, marine: Marine, bonus: int) -> None:
    roll = battle.rng.roll(DIE) + bonus
    battle.record(Event(Kind.ACID, marine.number, roll=roll))
    letter = look_up(battle.rules.acid, roll)
    bag_at_risk = letter != "." and ammo_bag.is_borne_by(battle, marine)
    if not (bag_at_risk and ammo_bag.takes_the_acid(battle)):
        harm(battle, marine, letter)


def explode(battle: Battle, square: int, through_door: bool = False) -> None:
    """A89-20, A89-66: the blast reaches the Marines who are in its sight, then acid flies."""
    grid, table = battle.site().open if through_door else battle.grid(), battle.rules.grenade
    battle.record(Event(Kind.EXPLODED, square=square))
    reactor.blast(battle)
    for marine in battle.marines:
        if battle.is_in_play(marine) and grid.sees(square, marine.square):
            distance = grid.range(square, marine.square)
            if distance < len(table):
                roll = battle.rng.roll(DIE)
                battle.record(Event(Kind.BLAST, marine.number, roll=roll))
                harm(battle, marine, table[distance][roll])
    caught = [alien for alien in battle.aliens if grid.touches(square, alien.square)]
    for alien in caught:
        guards.provoke(battle, alien)
    kill_aliens(battle, [alien for alien in caught if not alien.is_queen()], acid=True)
    queen = battle.queen()
    if queen is not None and queen.square == square:
        hit_queen(battle, queen, acid=True)
