"""Working through the agenda, from one decision to the next."""

from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.components import HERO_SEAT
from xenogym.envs.alone.rules import evil_actions, evil_legal, hero_legal, setup, sight
from xenogym.envs.alone.rules.events import News
from xenogym.envs.alone.rules.position import Outcome, Play, Task


def choices(play: Play, task: Task) -> list[int]:
    is_hero = task.seat == HERO_SEAT
    return hero_legal.choices(play, task) if is_hero else evil_legal.choices(play, task)


def decide(play: Play, action: int) -> None:
    task = play.agenda.pop()
    if task.seat == HERO_SEAT:
        hero_legal.decide(play, task, action)
    else:
        evil_actions.decide(play, task, action)


def run(play: Play) -> list[int]:
    """Play on until a seat is asked something, and return its choices. At the end, none."""
    while not play.is_over():
        sight.notice(play)
        if play.cause:
            _end_chapter(play)
            continue
        task = play.agenda[-1]
        if task.job is not None:
            play.agenda.pop()
            play.in_the_open = True
            task.job(play, task)
            continue
        if play.in_the_open:
            play.open_agenda, play.in_the_open = play.agenda.copy(), False
        legal = choices(play, task)
        if not legal:
            play.agenda.pop()
        elif play.rules.random_setup and play.progress.round == 0:
            decide(play, play.shuffles.choice(legal))
        else:
            return legal
    return []


def choices_or_pass(play: Play) -> list[int]:
    """A resampled world may wait on a question that its own cards leave no answer to."""
    return choices(play, play.agenda[-1]) or [actions.PASS]


def _end_chapter(play: Play) -> None:
    hero, progress = play.hero, play.progress
    outcome = Outcome(play.cause, progress.round, hero.character, progress.points(), hero.health())
    play.outcomes.append(outcome)
    play.tell(News.ENDED, outcome)
    play.agenda, play.open_agenda = [], []
    if not play.is_over():
        setup.next_chapter(play)
