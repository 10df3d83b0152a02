"""An Alien attacks before the first turn (A89-88)."""

from xenogym.envs.aliens1989.model.components import DIE
from xenogym.envs.aliens1989.rules.close_combat import leap
from xenogym.envs.aliens1989.rules.pieces import Alien
from xenogym.envs.aliens1989.rules.position import Battle, Phase


def spring(battle: Battle) -> None:
    """The roll counts along the order of play, among those not yet attacked."""
    due = 1
    while due and not battle.has_all_aliens():
        free = [one for number in battle.order if (one := battle.marines[number]).is_fit()]
        if not free:
            break
        roll = battle.rng.roll(DIE)
        if roll == 0:
            due += battle.rules.bonus_bugs
        elif roll <= len(free):
            battle.aliens.append(Alien(free[roll - 1].square))
            battle.aliens[-1].due = True
            leap(battle, battle.aliens[-1], free[roll - 1])
            battle.aliens_expected += 1
            due -= 1
    battle.phase = Phase.ALIENS_ATTACK
