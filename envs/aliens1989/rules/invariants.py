"""What must hold in every battle, real or resampled."""

from xenogym.envs.aliens1989.model.components import NO_ONE, NOWHERE, Health, Hold
from xenogym.envs.aliens1989.rules.position import Battle


def check(battle: Battle) -> None:
    queens = sum(alien.is_queen() for alien in battle.aliens)
    assert queens <= 1 - battle.story.queen_dead, "there is a Queen too many"
    assert len(battle.aliens) - queens <= battle.rules.most_aliens, "there are too many Aliens"
    victims = [alien.victim for alien in battle.aliens if alien.victim != NO_ONE]
    held = [marine.number for marine in battle.marines if marine.hold is not Hold.FREE]
    assert sorted(victims) == held, "attackers and victims do not match"
    for alien in battle.aliens:
        assert alien.victim == NO_ONE or battle.marines[alien.victim].square == alien.square
    _check_marines(battle)

    # A piece in mid-move may be passing through another.
    moving = battle.aliens[battle.mover] if battle.mover != NO_ONE else None
    standing = [
        one.square
        for one in battle.marines
        if one.is_active() and one.number != battle.actor and not one.tucked
    ]
    lone = [one.square for one in battle.aliens if one is not moving and one.victim == NO_ONE]
    assert len({*standing, *lone}) == len(standing + lone), "two pieces share a square"


def _check_marines(battle: Battle) -> None:
    bodies = [marine.carrying for marine in battle.marines if marine.carrying != NO_ONE]
    assert sorted(bodies) == [one.number for one in battle.marines if one.carried]
    for marine in battle.marines:
        assert marine.square == NOWHERE or battle.grid().walkable[marine.square]
        assert marine.square == NOWHERE or marine.health is not Health.DEAD
        assert not marine.cocooned or (marine.health is Health.INCAPACITATED and not marine.carried)
        assert (
            not (marine.tucked and marine.is_active())
            or battle.over
            or marine.square in battle.site().lair.elevator
        )
        assert min(marine.ammo, marine.fuel, marine.grenades, marine.reloads, marine.clips) >= 0
        if marine.carrying != NO_ONE:
            body = battle.marines[marine.carrying]
            assert body.health is Health.INCAPACITATED and body.square == marine.square
