"""Attacks by Aliens: defensive fire, cards in reaction, and the defence roll."""

from xenogym.envs.glorious_day.model.components import (
    DEATH_ROLL,
    DEFENCE,
    DEFENCE_ROLL,
    DEFENSIVE_RANGE,
    MARINE_DIE,
    MELEE,
    NO_ONE,
    Prompt,
    Status,
)
from xenogym.envs.glorious_day.model.grid import distance
from xenogym.envs.glorious_day.rules import shooting
from xenogym.envs.glorious_day.rules.alien_moves import within_reach
from xenogym.envs.glorious_day.rules.effects import stand_up
from xenogym.envs.glorious_day.rules.events import Event, Kind
from xenogym.envs.glorious_day.rules.gear import stat, use_reroll
from xenogym.envs.glorious_day.rules.losses import lose
from xenogym.envs.glorious_day.rules.pieces import Character, Figure
from xenogym.envs.glorious_day.rules.position import Play, Step, Task
from xenogym.envs.glorious_day.rules.spotting import hit, spot


def victim_from(play: Play, square: int, quarry: int) -> Character | None:
    """GD-34: the best defended, unless the hive has chosen."""
    victim: Character | None = None
    for character in within_reach(play, square):
        if character.number == quarry:
            return character
        if victim is None or stat(play.rules, character, DEFENCE) > stat(
            play.rules, victim, DEFENCE
        ):
            victim = character
    return victim


def defenders(play: Play, square: int) -> list[Character]:
    """GD-35: those who may fire at an attacker on this square, the nearest first."""
    ranked = sorted(
        [
            (int(distance(one.square, square)), one.number)
            for one in play.standing()
            if distance(one.square, square) <= DEFENSIVE_RANGE and play.sees(one.square, square)
        ]
    )
    return [play.characters[number] for _, number in ranked]


def begin(play: Play, alien: Figure, quarry: int) -> None:
    victim = victim_from(play, alien.square, quarry)
    if victim is not None:
        play.turn.figure, play.turn.victim = alien.number, victim.number
        play.record(Event(Kind.ATTACKED, victim.number, alien.square))
        shots = [Task(Step.DEFENSIVE_FIRE, one.number) for one in defenders(play, alien.square)]
        play.plan([*shots, Task(Step.REACT, 0), Task(Step.DEFEND)])


def offer_fire(play: Play, shooter: Character) -> None:
    """The leader answers for the grunts."""
    if shooting.shots(play, shooter, shooting.targets(play, shooter)):
        turn = play.turn
        turn.actor = shooter.number
        turn.player = play.leader() if shooter.seat == NO_ONE else shooter.seat
        play.ask(turn.player, Prompt.DEFENSIVE_FIRE)


def offer_reaction(play: Play, first_seat: int) -> None:
    """Everyone with a hand is asked, since asking only some would show what they hold."""
    if play.figure(play.turn.figure) is not None:
        for seat in range(first_seat, play.rules.players):
            if play.piles.hands[seat]:
                play.ask(seat, Prompt.REACT)
                return


def defend(play: Play) -> None:
    """GD-36, GD-46."""
    alien, victim = play.figure(play.turn.figure), play.characters[play.turn.victim]
    play.turn.figure = play.turn.victim = play.turn.actor = NO_ONE
    if alien is None:
        return
    defence = stat(play.rules, victim, DEFENCE)
    total = _defence_roll(play, victim, alien, defence)
    play.record(Event(Kind.DEFENDED, victim.number, number=defence, roll=total))
    if total <= defence and total < MARINE_DIE:
        if total <= stat(play.rules, victim, MELEE):
            hit(play, alien, 1)
    elif alien.facehugger:
        victim.marked = True
        play.record(Event(Kind.MARKED, victim.number))
        play.remove_figure(alien)
    elif total >= MARINE_DIE:
        lose(play, victim, Kind.DIED)
        spot(play)
    else:
        victim.status = Status.DOWN
        play.record(Event(Kind.KNOCKED_DOWN, victim.number))


def _defence_roll(play: Play, victim: Character, alien: Figure, defence: int) -> int:
    rules, total = play.rules, play.marine_die() + alien.size - 1
    deadly = total >= MARINE_DIE
    again = deadly and not alien.facehugger and use_reroll(rules, victim, DEATH_ROLL)
    if again or ((deadly or total > defence) and use_reroll(rules, victim, DEFENCE_ROLL)):
        play.record(Event(Kind.REROLLED, victim.number, roll=total))
        return play.marine_die() + alien.size - 1
    return total


def capture_the_fallen(play: Play) -> None:
    """GD-30."""
    for character in play.on_board():
        if character.status is Status.DOWN:
            captors = [
                (one.size, one.square, place)
                for place, one in enumerate(play.figures)
                if not one.blip and play.adjacent(character.square, one.square)
            ]
            if captors:
                play.remove_figure(play.figures[min(captors)[2]])
                lose(play, character, Kind.CAPTURED)
            else:
                stand_up(play, character)
    spot(play)
