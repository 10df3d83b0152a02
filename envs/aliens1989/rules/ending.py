"""How a battle ends, and who has won."""

from typing import Final

from xenogym.envs.aliens1989.model.components import DIE, NO_ONE, NOWHERE, Creature, Health, Mission
from xenogym.envs.aliens1989.rules import campaign
from xenogym.envs.aliens1989.rules.damage import kill_marine
from xenogym.envs.aliens1989.rules.events import Event, Kind
from xenogym.envs.aliens1989.rules.missions import drop_ship
from xenogym.envs.aliens1989.rules.position import Battle
from xenogym.envs.core.engine.sides import DRAW, LOSS, REWARDS, WIN
from xenogym.envs.core.result import Death, Result

# The survivors needed for a win and for a draw (A89-22, A89-28, A89-52, A89-58)
NEEDS: Final = {
    Mission.REACTOR: (7, 4),
    Mission.OPERATIONS: (4, 1),
    Mission.RESCUE: (2, 1),
    Mission.ASSAULT: (9, 6),
}

# What a death is put down to: its own kind, or else the blow before it
CAUSES: Final = {
    Kind.CARRIED_OFF: "carried_off",
    Kind.BURNT: "flame",
    Kind.FELL: "fall",
    Kind.LEFT_BEHIND: "left_behind",
    Kind.ATTACHED: "facehugger",
    Kind.BLOWN_UP: "reactor",
}
BLOWS: Final = {
    Kind.ATTACKED: "attacked",
    Kind.ACID: "acid",
    Kind.BLAST: "grenade",
    Kind.AMMO_EXPLODED: "grenade",
    Kind.RAMMED: "queen",
    Kind.STRUCK: "queen",
    Kind.SHOT_BY_FRIEND: "friendly_fire",
}


def finish_battle(battle: Battle, how: Kind = Kind.LEFT_BEHIND) -> None:
    """Whoever is still on the map is lost."""
    rules, is_last = battle.rules, battle.part == len(battle.rules.sites) - 1
    if battle.site().is_ship:
        drop_ship.land(battle)
    for marine in battle.marines:
        in_this_battle = not marine.aside and (
            marine.square != NOWHERE or is_last or rules.branching
        )
        if in_this_battle and not marine.escaped and marine.health is not Health.DEAD:
            kill_marine(battle, marine, how)
    if rules.branching and not battle.timed_out:
        campaign.go_on(battle)
    elif not is_last and not battle.timed_out:
        campaign.begin(battle, battle.part + 1)
    else:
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


def _saved(battle: Battle) -> list[int]:
    """A89-44, A89-63: the doomed do not count."""
    return [one.number for one in battle.marines if one.escaped and not one.doomed]


def survivors(battle: Battle) -> int:
    return len(_saved(battle))


def points(battle: Battle) -> int:
    """A89-61."""
    return sum(battle.rules.cards[number].points for number in _saved(battle))


def marines_outcome(battle: Battle) -> str:
    rules, story, mission, alive = battle.rules, battle.story, battle.mission(), survivors(battle)
    if rules.petty:
        return WIN
    if battle.timed_out:
        return LOSS
    if rules.campaign:
        return WIN if points(battle) > rules.film_points or (story.queen_dead and alive) else LOSS
    if mission is Mission.DROP_SHIP:
        return WIN if story.ship_saved else DRAW if story.ejected else LOSS
    if mission is Mission.HUNT:  # A89-59
        return LOSS if not story.queen_dead else WIN if alive else DRAW
    if _abandoned_captives(battle):
        return LOSS
    to_win, to_draw = NEEDS[mission]
    return WIN if alive >= to_win else DRAW if alive >= to_draw else LOSS


def _abandoned_captives(battle: Battle) -> bool:
    return battle.mission() is Mission.ASSAULT and not battle.lair.reached_captives


def marines_reward(battle: Battle) -> float:
    if not battle.rules.campaign:
        return REWARDS[marines_outcome(battle)]
    if battle.timed_out:
        return 0.0
    share = points(battle) / sum(one.points for one in battle.rules.cards)
    return (share + float(battle.story.queen_dead)) / 2 if battle.rules.branching else share


def result(battle: Battle) -> Result:
    rules, saved = battle.rules, _saved(battle)
    spared = rules.burke if Mission.OPERATIONS in rules.missions else NO_ONE
    everyone = all(one.number in saved or one.number == spared for one in battle.marines)
    figures = {"survivors": len(saved), "no_losses": int(everyone), "kills": battle.kills}
    if rules.campaign:
        figures["points"] = points(battle)
    if rules.petty:
        figures["nukes"] = battle.nukes
    if rules.newt != NO_ONE:
        figures["newt_survived"] = int(rules.newt in saved)
    if any(site.is_lair for site in rules.sites):
        figures["queen_killed"] = int(battle.story.queen_dead)
    if rules.optional.ammo_bag:
        figures["bag_saved"] = int(battle.story.bag_saved)
    turns = battle.earlier_turns + battle.turn
    return Result(_cause(battle), turns, {name: float(value) for name, value in figures.items()})


def _cause(battle: Battle) -> str:
    rules, story = battle.rules, battle.story
    if battle.timed_out:
        return "out_of_time"
    if battle.site().is_ship and not rules.campaign:
        return "ship_saved" if story.ship_saved else "ejected" if story.ejected else "ship_crashed"
    if not survivors(battle):
        return "wiped_out"
    if not rules.campaign and battle.mission() is Mission.HUNT and not story.queen_dead:
        return "queen_lives"
    if not rules.campaign and _abandoned_captives(battle):
        return "captives_abandoned"
    if marines_outcome(battle) == LOSS:
        return "too_few_escaped"
    return "held_out" if rules.last_stand else "escaped"


def deaths(battle: Battle) -> list[Death]:
    """The first thing that doomed each Marine, unless he was brought back in a cocoon."""
    found: dict[int, Death] = {}
    board = turn = earlier_turns = 0
    last_blow = BLOWS[Kind.ATTACKED]
    for event in battle.log.entries():
        kind = event.kind
        if kind is Kind.BATTLE:
            board, earlier_turns = event.number, turn
        elif kind is Kind.TURN:
            turn = earlier_turns + event.number
        elif kind in BLOWS:
            last_blow = "queen" if event.creature is Creature.QUEEN else BLOWS[kind]
        elif kind is Kind.COCOONED and not event.number:
            found.pop(event.marine, None)
        elif (kind is Kind.DIED or kind in CAUSES) and event.marine not in found:
            square = None if event.square == NOWHERE else event.square
            found[event.marine] = Death(CAUSES.get(kind, last_blow), turn, square, board)
    return list(found.values())
