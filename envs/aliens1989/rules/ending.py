"""How a battle ends, and who has won."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.components import DIE, Creature, Health, Mission
from xenogym.envs.aliens1989.rules import campaign
from xenogym.envs.aliens1989.rules.battle import Battle
from xenogym.envs.aliens1989.rules.close_combat import carry_off_the_grabbed
from xenogym.envs.aliens1989.rules.damage import kill_marine
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.missions import drop_ship
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE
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
    EventKind.CARRIED_OFF: "carried_off",
    EventKind.BURNT: "flame",
    EventKind.FELL: "fall",
    EventKind.LEFT_BEHIND: "left_behind",
    EventKind.ATTACHED: "facehugger",
    EventKind.BLOWN_UP: "reactor",
}
BLOWS: Final = {
    EventKind.ATTACKED: "attacked",
    EventKind.ACID: "acid",
    EventKind.BLAST: "grenade",
    EventKind.AMMO_EXPLODED: "grenade",
    EventKind.RAMMED: "queen",
    EventKind.STRUCK: "queen",
    EventKind.SHOT_BY_FRIEND: "friendly_fire",
}


def finish_battle(position: Position, how: EventKind = EventKind.LEFT_BEHIND) -> None:
    """Whoever is still on the map is lost."""
    public = position.public
    variant, is_last = position.variant, public.part == len(position.variant.maps) - 1
    if public.map().is_ship:
        drop_ship.land(position)
    if public.mission() is Mission.RESCUE:
        public.lair.reached_captives = not position.marines[variant.newt].cocooned
    for marine in position.marines:
        in_this_battle = not marine.aside and (
            marine.square != NOWHERE or is_last or variant.branching
        )
        if in_this_battle and not marine.escaped and marine.health is not Health.DEAD:
            kill_marine(position, marine, how)
    if variant.branching and not public.timed_out:
        campaign.go_on(position)
    elif not is_last and not public.timed_out:
        campaign.begin(position, public.part + 1)
    else:
        public.over = True
        if variant.petty:
            _nuke_the_site(position)


def finish_last_stand(position: Position) -> None:
    """A89-38: all who still live count, but for the grabbed, whom nobody is left to free."""
    if not position.variant.old.grabbed_survive_the_last_stand:
        carry_off_the_grabbed(position)
    for marine in position.marines:
        marine.escaped = marine.health is not Health.DEAD
    position.public.over = True


def _nuke_the_site(position: Position) -> None:
    """A89-27: a roll gives the number of nukes, and each 0 is replaced by two more rolls."""
    dice = 1
    while dice:
        roll = position.rng.roll(DIE, "nukes")
        position.public.nukes += roll
        dice += 1 if roll == 0 else -1
    position.record(Event(EventKind.NUKED, number=position.public.nukes))


def _saved(battle: Battle) -> list[int]:
    """A89-44, A89-63: the doomed do not count."""
    return [marine.number for marine in battle.marines if marine.escaped and not marine.doomed]


def survivors(battle: Battle) -> i64:
    return len(_saved(battle))


def points(battle: Battle) -> i64:
    """A89-61: each survivor scores the points on his card."""
    return sum(battle.variant.cards[number].points for number in _saved(battle))


def marines_outcome(battle: Battle) -> str:
    public = battle.public
    variant = battle.variant
    story = public.story
    mission = public.mission()
    alive = survivors(battle)
    if variant.petty:
        return WIN
    if public.timed_out:
        return LOSS
    if variant.campaign:
        return WIN if points(battle) > variant.film_points or (story.queen_dead and alive) else LOSS
    if mission is Mission.DROP_SHIP:
        return WIN if story.ship_saved else DRAW if story.ejected else LOSS
    if mission is Mission.HUNT:  # A89-59
        return LOSS if not story.queen_dead else WIN if alive else DRAW
    if _abandoned_captives(battle):
        return LOSS
    to_win, to_draw = NEEDS[mission]
    return WIN if alive >= to_win else DRAW if alive >= to_draw else LOSS


def _abandoned_captives(battle: Battle) -> bool:
    """A89-52, A89-58: leaving without them is no way to earn a draw."""
    mission = battle.public.mission()
    for_newt = mission is Mission.RESCUE and not battle.variant.old.abandoning_newt_draws
    return (for_newt or mission is Mission.ASSAULT) and not battle.public.lair.reached_captives


def marines_reward(battle: Battle) -> float:
    if not battle.variant.campaign:
        return REWARDS[marines_outcome(battle)]
    if battle.public.timed_out:
        return 0.0
    share = float(points(battle)) / float(sum(card.points for card in battle.variant.cards))
    return (
        (share + float(battle.public.story.queen_dead)) / 2 if battle.variant.branching else share
    )


def result(battle: Battle) -> Result:
    public = battle.public
    variant, saved = battle.variant, _saved(battle)
    spared = variant.burke if Mission.OPERATIONS in variant.missions else NOBODY
    everyone = all(marine.number in saved or marine.number == spared for marine in battle.marines)
    figures = {"survivors": len(saved), "no_losses": int(everyone), "kills": public.kills}
    if variant.campaign:
        figures["points"] = points(battle)
    if variant.petty:
        figures["nukes"] = public.nukes
    if variant.newt != NOBODY:
        figures["newt_survived"] = int(variant.newt in saved)
    if any(battle_map.is_lair for battle_map in variant.maps):
        figures["queen_killed"] = int(public.story.queen_dead)
    if variant.optional.ammo_bag:
        figures["bag_saved"] = int(public.story.bag_saved)
    turns = public.earlier_turns + public.turn
    return Result(_cause(battle), turns, {name: float(value) for name, value in figures.items()})


def _cause(battle: Battle) -> str:
    public = battle.public
    variant, story = battle.variant, public.story
    if public.timed_out:
        return "out_of_time"
    if public.map().is_ship and not variant.campaign:
        return "ship_saved" if story.ship_saved else "ejected" if story.ejected else "ship_crashed"
    if not survivors(battle):
        return "wiped_out"
    if not variant.campaign and public.mission() is Mission.HUNT and not story.queen_dead:
        return "queen_lives"
    if not variant.campaign and _abandoned_captives(battle):
        return "captives_abandoned"
    if marines_outcome(battle) == LOSS:
        return "too_few_escaped"
    return "held_out" if variant.last_stand else "escaped"


def deaths(position: Position) -> list[Death]:
    """The first thing that doomed each Marine, unless he was brought back in a cocoon."""
    found: dict[int, Death] = {}
    board = turn = earlier_turns = 0
    last_blow = BLOWS[EventKind.ATTACKED]
    for event in position.log.entries():
        kind = event.kind
        if kind is EventKind.BATTLE:
            board, earlier_turns = event.which, turn
        elif kind is EventKind.TURN:
            turn = earlier_turns + event.number
        elif kind in BLOWS:
            last_blow = "queen" if event.creature is Creature.QUEEN else BLOWS[kind]
        elif kind is EventKind.COCOONED:
            found.pop(event.marine, None)
        elif (kind is EventKind.DIED or kind in CAUSES) and event.marine not in found:
            square = None if event.square == NOWHERE else event.square
            found[event.marine] = Death(CAUSES.get(kind, last_blow), turn, square, board)
    return list(found.values())
