"""The sequence of play (GD-17): everything that happens between two decisions."""

from xenogym.envs.glorious_day.model.components import NEWT, RIPLEY, STATS, Prompt, Status
from xenogym.envs.glorious_day.rules import (
    activation,
    alien_attacks,
    alien_phase,
    campaign,
    ending,
    losses,
    motion_tracker,
)
from xenogym.envs.glorious_day.rules.events import Event, Kind
from xenogym.envs.glorious_day.rules.gear import reset_dial
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.position import Play, Step, Task


def run(play: Play) -> None:
    """Play on until somebody must decide, or the game is over."""
    while play.turn.prompt is Prompt.NONE and not play.over:
        promoting = bool(play.agenda) and play.agenda[-1].step is Step.PROMOTE
        if play.board.ending:
            campaign.after_mission(play)
        elif not promoting and ending.is_abandoned(play):
            ending.judge(play)
        elif play.agenda:
            _do(play, play.agenda.pop())
        else:
            _begin_round(play)


def _begin_round(play: Play) -> None:
    play.board.round += 1
    play.board.computer_used = False
    play.record(Event(Kind.ROUND, number=play.board.round))
    for character in play.characters:
        character.activated, character.rerolled = False, 0
        character.changes = [0] * len(STATS)
        if character.status is Status.DOWN:
            reset_dial(play.rules, character)  # GD-37
    phases = [Step.FIRST_HERO, Step.LEFTOVER_GRUNT, Step.ALIEN_PHASE, Step.END_PHASE]
    play.plan([Task(step) for step in phases])


def _do(play: Play, task: Task) -> None:
    step = task.step
    if step is Step.ACT:
        activation.offer_actions(play)
    elif step is Step.ACTIVATE:
        activation.begin(play, play.characters[task.first], task.second)
    elif step is Step.END_ACTIVATION:
        activation.end(play)
    elif step is Step.FIRST_HERO:
        if first_players(play):
            play.ask(play.leader(), Prompt.FIRST_HERO)
    elif step is Step.PLAYER_TURN:
        _player_turn(play, task.first)
    elif step is Step.ORDER_GRUNT:
        _offer_grunt(play, play.characters[task.first], task.second)
    elif step is Step.LEFTOVER_GRUNT:
        if activation.ready_grunts(play):
            play.ask(play.leader(), Prompt.LEFTOVER_GRUNT)
    elif step is Step.PROMOTE:
        losses.offer_promotion(play, task.first)
    elif step is Step.END_PHASE:
        ending.judge(play)
    else:
        _do_for_aliens(play, task)


def _do_for_aliens(play: Play, task: Task) -> None:
    step = task.step
    if step is Step.ALIEN_PHASE:
        alien_phase.begin(play)
    elif step is Step.NEXT_ALIEN:
        alien_phase.next_alien(play)
    elif step is Step.ROLL_FOR_BOARD:
        alien_phase.roll_for_board(play, task.first)
    elif step is Step.NEXT_BLIP:
        alien_phase.next_blip(play, task.first)
    elif step is Step.DEFENSIVE_FIRE:
        alien_attacks.offer_fire(play, play.characters[task.first])
    elif step is Step.REACT:
        alien_attacks.offer_reaction(play, task.first)
    elif step is Step.DEFEND:
        alien_attacks.defend(play)
    else:
        motion_tracker.draw(play)


def first_players(play: Play) -> list[Character]:
    """A hero for each player who has one standing: Newt, if Ripley is not."""
    heroes = [one for one in play.standing() if one.seat >= 0]
    return [
        one for one in heroes if one.number != NEWT or not play.characters[RIPLEY].is_standing()
    ]


def pass_left_from(play: Play, first: int) -> None:
    players = play.rules.players
    play.plan([Task(Step.PLAYER_TURN, (first + place) % players) for place in range(players)])


def _player_turn(play: Play, seat: int) -> None:
    hero = play.hero_of(seat)
    if hero is not None:
        own = [Task(Step.ACTIVATE, one.number, seat) for one in play.characters if one.seat == seat]
        rank = play.rules.characters[hero.number].rank
        play.plan([*own, Task(Step.ORDER_GRUNT, hero.number, rank)])


def _offer_grunt(play: Play, hero: Character, count: int) -> None:
    """GD-19."""
    if count and hero.is_standing() and activation.ready_grunts(play):
        play.turn.left = count
        play.ask(hero.seat, Prompt.ORDER_GRUNT)
