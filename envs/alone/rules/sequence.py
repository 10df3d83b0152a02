"""Working through the agenda, from one decision to the next."""

from typing import cast

from xenogym.envs.alone.rules import apply, events, legal, setup
from xenogym.envs.alone.rules.hero_side import sight
from xenogym.envs.alone.rules.position import Job, Position
from xenogym.envs.alone.rules.public import Outcome
from xenogym.envs.alone.rules.steps import Question


def run(position: Position) -> list[int]:
    """Play on until a seat is asked something, and return its legal actions. At the end, none."""
    public, secrets = position.public, position.secrets
    while not public.is_over():
        sight.notice(position)
        if public.cause:
            _end_chapter(position)
            continue
        step = position.peek()
        if not isinstance(step, Question):
            position.pop()
            secrets.in_the_open = True
            cast(Job, step).run(position)
            continue
        if secrets.in_the_open:
            secrets.open_agenda, secrets.in_the_open = secrets.agenda, False
        choices = legal.legal_actions(position.knowledge(step.seat))
        if not choices:
            position.pop()
        elif position.variant.random_setup and public.progress.round == 0:
            apply.apply(position, position.shuffles.choice(choices, "set-up", position))
        else:
            return choices
    return []


def _end_chapter(position: Position) -> None:
    public, secrets = position.public, position.secrets
    hero, progress = public.hero, public.progress
    points = progress.points()
    outcome = Outcome(public.cause, progress.round, hero.character, points, hero.health())
    public.outcomes = [*public.outcomes, outcome]
    position.record(events.ENDED, outcome)
    secrets.agenda = secrets.open_agenda = None
    if not public.is_over():
        setup.next_chapter(position)
