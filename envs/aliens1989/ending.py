"""How a battle ends, and who has won."""

from typing import Final

from xenogym.envs.aliens1989.battle import Battle
from xenogym.envs.aliens1989.components import DIE, NO_ONE, NOWHERE, Health
from xenogym.envs.aliens1989.deployment import set_up
from xenogym.envs.aliens1989.events import Event, Kind
from xenogym.envs.aliens1989.harm import kill_marine
from xenogym.envs.aliens1989.rules import FILM_POINTS
from xenogym.envs.core.deaths import Death
from xenogym.envs.core.result import Result
from xenogym.envs.core.sides import DRAW, LOSS, REWARDS, WIN

# The survivors needed for a win and for a draw (A89-22, A89-28)
REACTOR_NEEDS: Final = (7, 4)
OPERATIONS_NEEDS: Final = (4, 1)

# What a death is put down to: its own kind, or else the roll before it
CAUSES: Final = {
    Kind.CARRIED_OFF: "carried_off",
    Kind.BURNT: "flame",
    Kind.FELL: "fall",
    Kind.LEFT_BEHIND: "left_behind",
    Kind.ATTACKED: "attacked",
    Kind.ACID: "acid",
    Kind.BLAST: "grenade",
}


def finish_battle(battle: Battle) -> None:
    """Whoever is still on the map is lost."""
    rules = battle.rules
    for marine in battle.marines:
        in_this_battle = marine.square != NOWHERE or battle.part == len(rules.sites) - 1
        if in_this_battle and not marine.escaped and marine.health is not Health.DEAD:
            kill_marine(battle, marine, Kind.LEFT_BEHIND)
    if battle.part + 1 < len(rules.sites) and not battle.timed_out:
        battle.part += 1
        set_up(battle)
        return
    battle.over = True
    if rules.petty:
        _nuke_the_site(battle)


def finish_last_stand(battle: Battle) -> None:
    """A89-38: all who still live count."""
    for marine in battle.marines:
        marine.escaped = marine.health is not Health.DEAD
    battle.over = True


def _nuke_the_site(battle: Battle) -> None:
    """A89-27."""
    dice = 1
    while dice:
        roll = battle.rng.roll(DIE)
        battle.nukes += roll
        dice += 1 if roll == 0 else -1
    battle.record(Event(Kind.NUKED, number=battle.nukes))


def survivors(battle: Battle) -> int:
    return sum(marine.escaped for marine in battle.marines)


def points(battle: Battle) -> int:
    """A89-61."""
    cards = battle.rules.cards
    return sum(cards[marine.number].points for marine in battle.marines if marine.escaped)


def needs(battle: Battle) -> tuple[int, int]:
    return OPERATIONS_NEEDS if battle.site().is_operations else REACTOR_NEEDS


def marines_outcome(battle: Battle) -> str:
    if battle.rules.petty:
        return WIN
    if battle.timed_out:
        return LOSS
    if battle.rules.campaign:
        return WIN if points(battle) > FILM_POINTS else LOSS
    to_win, to_draw = needs(battle)
    return WIN if survivors(battle) >= to_win else DRAW if survivors(battle) >= to_draw else LOSS


def marines_reward(battle: Battle) -> float:
    if not battle.rules.campaign:
        return REWARDS[marines_outcome(battle)]
    return (
        0.0 if battle.timed_out else points(battle) / sum(one.points for one in battle.rules.cards)
    )


def result(battle: Battle) -> Result:
    alive, rules = survivors(battle), battle.rules
    everyone = all(one.escaped or one.number == rules.burke for one in battle.marines)
    figures = {"survivors": alive, "no_losses": int(everyone), "kills": battle.kills}
    if rules.campaign:
        figures["points"] = points(battle)
    if rules.petty:
        figures["nukes"] = battle.nukes
    if rules.newt != NO_ONE:
        figures["newt_survived"] = int(battle.marines[rules.newt].escaped)
    cause = "held_out" if rules.last_stand else "escaped"
    cause = "too_few_escaped" if marines_outcome(battle) == LOSS else cause
    cause = "out_of_time" if battle.timed_out else cause if alive else "wiped_out"
    turns = battle.earlier_turns + battle.turn
    return Result(cause, turns, {name: float(value) for name, value in figures.items()})


def deaths(battle: Battle) -> list[Death]:
    found: list[Death] = []
    board = turn = earlier_turns = 0
    last_roll = Kind.ATTACKED
    for event in battle.log.entries():
        kind = event.kind
        if kind is Kind.BATTLE:
            board, earlier_turns = event.number, turn
        elif kind is Kind.TURN:
            turn = earlier_turns + event.number
        elif kind is Kind.ATTACKED or kind is Kind.ACID or kind is Kind.BLAST:
            last_roll = kind
        elif kind is Kind.DIED or kind in CAUSES:
            square = None if event.square == NOWHERE else event.square
            found.append(
                Death(CAUSES[last_roll if kind is Kind.DIED else kind], turn, square, board)
            )
    return found
