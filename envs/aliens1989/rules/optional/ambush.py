"""An Alien attacks before the first turn (A89-88)."""

from xenogym.envs.aliens1989.model.components import DIE
from xenogym.envs.aliens1989.rules.close_combat import leap
from xenogym.envs.aliens1989.rules.pieces import Alien
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.aliens1989.rules.secrets import Phase


def spring(position: Position) -> None:
    """The roll counts along the order of play, among those not yet attacked."""
    due = 1
    while due and not position.has_all_aliens():
        squad = [position.marines[number] for number in position.public.order]
        free = [marine for marine in squad if marine.is_fit()]
        if not free:
            break
        roll = position.rng.roll(DIE, "ambush")
        if roll == 0:
            due += position.variant.bonus_bugs
        elif roll <= len(free):
            position.aliens.append(Alien(free[roll - 1].square))
            position.aliens[-1].due = True
            leap(position, position.aliens[-1], free[roll - 1])
            position.public.aliens_expected += 1
            due -= 1
    position.secrets.phase = Phase.ALIENS_ATTACK
