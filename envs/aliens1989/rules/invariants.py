"""What must hold in every battle, real or resampled."""

from xenogym.envs.aliens1989.model.components import Health, Hold
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.core.engine.sentinels import NOBODY, NONE, NOWHERE


def check(position: Position) -> None:
    queens = sum(alien.is_queen() for alien in position.aliens)
    assert queens <= 1 - position.public.story.queen_dead, "there is a Queen too many"
    assert position.counters_in_play() <= position.variant.most_aliens, "there are too many Aliens"
    victims = [alien.victim for alien in position.aliens if alien.victim != NOBODY]
    held = [marine.number for marine in position.marines if marine.hold is not Hold.FREE]
    assert sorted(victims) == held, "attackers and victims do not match"
    for alien in position.aliens:
        assert alien.victim == NOBODY or position.marines[alien.victim].square == alien.square
    _check_marines(position)

    # A piece in mid-move may be passing through another.
    moving = position.moving_alien() if position.mover != NONE else None
    standing = [
        marine.square
        for marine in position.marines
        if marine.is_active() and marine.number != position.actor and not marine.tucked
    ]
    lone = [
        creature.square
        for creature in position.aliens
        if creature is not moving and creature.victim == NOBODY
    ]
    assert len({*standing, *lone}) == len(standing + lone), "two pieces share a square"


def _check_marines(position: Position) -> None:
    public = position.public
    bodies = [marine.carrying for marine in position.marines if marine.carrying != NOBODY]
    assert sorted(bodies) == [comrade.number for comrade in position.marines if comrade.carried]
    for marine in position.marines:
        assert marine.square == NOWHERE or public.grid().walkable[marine.square]
        assert marine.square == NOWHERE or marine.health is not Health.DEAD
        assert not marine.cocooned or (marine.health is Health.INCAPACITATED and not marine.carried)
        assert (
            not (marine.tucked and marine.is_active())
            or public.over
            or marine.square in public.map().lair.elevator
        )
        assert min(marine.ammo, marine.fuel, marine.grenades, marine.reloads, marine.clips) >= 0
        if marine.carrying != NOBODY:
            body = position.marines[marine.carrying]
            assert body.health is Health.INCAPACITATED and body.square == marine.square
