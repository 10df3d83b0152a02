"""The branches of the complete movie (A89-62, A89-63)."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.components import NEVER, Health, Mission
from xenogym.envs.aliens1989.rules.battle import Battle, Prompt
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.aliens1989.rules.roster import squad_for
from xenogym.envs.aliens1989.rules.setup import clear_the_map, set_up

GO_HOME: Final = -1


def _part(battle: Battle, mission: Mission) -> i64:
    return battle.variant.missions.index(mission)


def go_on(position: Position) -> None:
    """After a battle: begin the next, or let the survivors choose."""
    mission = position.public.mission()
    if mission is Mission.REACTOR:
        begin(position, _part(position, Mission.DROP_SHIP))
    elif mission is Mission.DROP_SHIP and not position.public.story.ship_saved:
        begin(position, _part(position, Mission.OPERATIONS))
    else:
        clear_the_map(position)
        alive = [marine.number for marine in position.marines if marine.health is not Health.DEAD]
        position.actor, position.prompt = alive[0] if alive else 0, Prompt.PLAN
        position.choices = (GO_HOME, *[_part(position, plan) for plan in _open_missions(position)])


def _open_missions(battle: Battle) -> list[Mission]:
    """Nobody goes back in once the reactor is counting down."""
    variant, story = battle.variant, battle.public.story
    captives = [number for number, _ in story.taken]
    ripley = battle.marines[variant.ripley]
    wanted: list[Mission] = []
    if not story.ship_saved:
        fit = ripley.escaped and ripley.health is not Health.INCAPACITATED
        wanted = [Mission.RESCUE] if fit and variant.newt in captives else []
    elif battle.public.lair.countdown == NEVER:
        wanted = [Mission.ASSAULT] * bool(captives) + [Mission.HUNT] * (not story.queen_dead)
    return [
        mission
        for mission in wanted
        if _part(battle, mission) not in story.played and squad_for(battle, mission)
    ]


def choose(position: Position, index: i64) -> None:
    part, position.choices = position.choices[index], ()
    if part != GO_HOME:
        begin(position, part)
        return
    position.record(Event(EventKind.WENT_HOME))
    for marine in position.marines:
        marine.escaped, marine.aside = marine.health is not Health.DEAD, False
    position.public.over = True


def begin(position: Position, part: i64) -> None:
    position.public.part = part
    set_up(position)
