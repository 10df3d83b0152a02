"""The branches of the complete movie (A89-62, A89-63)."""

from typing import Final

from xenogym.envs.aliens1989.model.components import NEVER, Health, Mission
from xenogym.envs.aliens1989.rules.events import Event, Kind
from xenogym.envs.aliens1989.rules.position import Battle, Decision
from xenogym.envs.aliens1989.rules.roster import squad_for
from xenogym.envs.aliens1989.rules.setup import clear_the_map, set_up

GO_HOME: Final = -1


def _part(battle: Battle, mission: Mission) -> int:
    return battle.rules.missions.index(mission)


def go_on(battle: Battle) -> None:
    """After a battle: begin the next, or let the survivors choose."""
    mission = battle.mission()
    if mission is Mission.REACTOR:
        begin(battle, _part(battle, Mission.DROP_SHIP))
    elif mission is Mission.DROP_SHIP and not battle.story.ship_saved:
        begin(battle, _part(battle, Mission.OPERATIONS))
    else:
        clear_the_map(battle)
        alive = [one.number for one in battle.marines if one.health is not Health.DEAD]
        battle.actor, battle.decision = alive[0] if alive else 0, Decision.PLAN
        battle.choices = (GO_HOME, *[_part(battle, one) for one in _open_missions(battle)])


def _open_missions(battle: Battle) -> list[Mission]:
    """Nobody goes back in once the reactor is counting down."""
    rules, story = battle.rules, battle.story
    captives = [number for number, _ in story.taken]
    ripley = battle.marines[rules.ripley]
    wanted: list[Mission] = []
    if not story.ship_saved:
        fit = ripley.escaped and ripley.health is not Health.INCAPACITATED
        wanted = [Mission.RESCUE] if fit and rules.newt in captives else []
    elif battle.lair.countdown == NEVER:
        wanted = [Mission.ASSAULT] * bool(captives) + [Mission.HUNT] * (not story.queen_dead)
    return [
        one for one in wanted if _part(battle, one) not in story.played and squad_for(battle, one)
    ]


def choose(battle: Battle, place: int) -> None:
    part, battle.choices = battle.choices[place], ()
    if part != GO_HOME:
        begin(battle, part)
        return
    battle.record(Event(Kind.WENT_HOME))
    for marine in battle.marines:
        marine.escaped, marine.aside = marine.health is not Health.DEAD, False
    battle.over = True


def begin(battle: Battle, part: int) -> None:
    battle.part = part
    set_up(battle)
