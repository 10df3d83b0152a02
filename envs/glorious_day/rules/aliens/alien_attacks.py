"""Attacks by Aliens: defensive fire, cards in reaction, the defence roll, and capture."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NOBODY, NONE
from xenogym.envs.glorious_day.model.components import (
    DEATH_ROLL,
    DEFENCE,
    DEFENCE_ROLL,
    MARINE_DIE,
    MELEE,
    NAMES,
    Prompt,
    Status,
)
from xenogym.envs.glorious_day.rules.aliens.spotting import spot
from xenogym.envs.glorious_day.rules.effects import stand_up
from xenogym.envs.glorious_day.rules.events import Event, EventKind
from xenogym.envs.glorious_day.rules.losses import lose
from xenogym.envs.glorious_day.rules.marines.card_play import play_event
from xenogym.envs.glorious_day.rules.marines.gear import stat, use_reroll
from xenogym.envs.glorious_day.rules.marines.hits import hit
from xenogym.envs.glorious_day.rules.pieces import Character, Figure
from xenogym.envs.glorious_day.rules.position import Position, step
from xenogym.envs.glorious_day.rules.queries.alien_paths import can_attack_from, within_reach
from xenogym.envs.glorious_day.rules.queries.targeting import (
    defenders,
    find_targets,
    shots,
    victim_from,
)


def begin(position: Position, alien: Figure, quarry: i64) -> None:
    """GD-34: the leader picks among those whom it could attack, unless the hive has."""
    public = position.public
    if not can_attack_from(public, alien.square):
        return
    victim = victim_from(public, alien.square, quarry)
    assert victim is not None
    public.turn.attacker = alien.number
    is_settled = victim.number == quarry or position.variant.old.best_defence_is_attacked
    if is_settled or len(within_reach(public, alien.square)) == 1:
        attack(position, victim)
    else:
        position.ask(public.leader(), Prompt.VICTIM)


def attack(position: Position, victim: Character) -> None:
    public = position.public
    square = public.attacker().square
    public.turn.victim = victim.number
    position.record(Event(EventKind.ATTACKED, victim.number, square))
    position.agenda.push_in_order(AFTER_FIRE)
    position.agenda.push_in_order([FIRE_OF[one.number] for one in defenders(public, square)])


def play_before_firing(position: Position, seat: i64, card: i64) -> None:
    """GD-12: an event at defensive fire applies to the shooter, who may then still fire."""
    shooter = position.public.actor()
    position.agenda.push(FIRE_OF[shooter.number])
    _play(position, seat, card, shooter)


def react(position: Position, seat: i64, card: i64) -> None:
    """GD-12: an event before the defence roll applies to the victim, and more may follow."""
    if not position.variant.old.one_react_event_an_attack:
        position.agenda.push(step(offer_reaction, 0))
    _play(position, seat, card, position.public.victim())


def _play(position: Position, seat: i64, card: i64, character: Character) -> None:
    """A door that is barricaded in the attacker's face ends the attack."""
    public = position.public
    play_event(position, seat, card, character)
    alien = public.figure(public.turn.attacker)
    if alien is not None and not public.adjacent(alien.square, public.victim().square):
        public.turn.attacker = NONE


def _offer_fire(position: Position, number: i64) -> None:
    """GD-35: each defender may fire once at the attacker. The leader answers for the grunts."""
    public, shooter = position.public, position.public.characters[number]
    aliens = find_targets(public, shooter)
    if shots(public, position.secrets.pile_sizes(), shooter, aliens):
        public.turn.actor = number
        public.turn.player = shooter.seat if shooter.is_hero() else public.leader()
        position.ask(public.turn.player, Prompt.DEFENSIVE_FIRE)


def offer_reaction(position: Position, first_seat: i64) -> None:
    """Everyone with a hand is asked, since asking only some would show what they hold."""
    if position.public.figure(position.public.turn.attacker) is not None:
        for seat in range(first_seat, position.variant.players):
            if position.secrets.hands[seat]:
                position.ask(seat, Prompt.REACT)
                return


def _defend(position: Position) -> None:
    """GD-36: up to Melee hits back, up to Defence is safe, more is knocked down, and 10 kills."""
    public, turn = position.public, position.public.turn
    alien, victim = public.figure(turn.attacker), public.characters[turn.victim]
    turn.attacker, turn.victim, turn.actor = NONE, NOBODY, NOBODY
    if alien is None:
        return
    defence = stat(position.variant, victim, DEFENCE)
    total = _defence_roll(position, victim, alien, defence)
    position.record(Event(EventKind.DEFENDED, victim.number, number=defence, roll=total))
    if total <= defence and total < MARINE_DIE:
        if total <= stat(position.variant, victim, MELEE):
            hit(position, alien, 1)
    elif alien.facehugger:  # GD-46: it marks its victim instead, and is removed.
        victim.marked = True
        position.record(Event(EventKind.MARKED, victim.number))
        public.remove_figure(alien)
    elif total >= MARINE_DIE:
        lose(position, victim, EventKind.DIED)
        spot(position)
    else:
        public.set_status(victim, Status.DOWN)
        position.record(Event(EventKind.KNOCKED_DOWN, victim.number))


def _defence_roll(position: Position, victim: Character, alien: Figure, defence: i64) -> i64:
    variant, total = position.variant, position.marine_die("defence", victim) + alien.size - 1
    deadly = total >= MARINE_DIE
    again = deadly and not alien.facehugger and use_reroll(variant, victim, DEATH_ROLL)
    if again or ((deadly or total > defence) and use_reroll(variant, victim, DEFENCE_ROLL)):
        position.record(Event(EventKind.REROLLED, victim.number, roll=total))
        return position.marine_die("defence", victim) + alien.size - 1
    return total


def capture_the_fallen(position: Position) -> None:
    """GD-30: anyone who is down is carried off by the largest swarm beside them, or stands up."""
    public = position.public
    sign = 1 if position.variant.old.smallest_swarm_captures else -1
    for character in public.characters:
        if character.status is Status.DOWN:
            captors = [
                (sign * alien.size, alien.square, index)
                for index, alien in enumerate(public.figures)
                if not alien.blip and public.adjacent(character.square, alien.square)
            ]
            if captors:
                _, _, captor = min(captors)
                public.remove_figure(public.figures[captor])
                lose(position, character, EventKind.CAPTURED)
            else:
                stand_up(position, character)
    spot(position)


FIRE_OF: Final = [step(_offer_fire, number) for number in range(len(NAMES))]
AFTER_FIRE: Final = [step(offer_reaction, 0), step(_defend)]
