"""Where the squad is making for, and where Aliens are due, from what everyone knows."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.aliens1989.model.battle_map import Site
from xenogym.envs.aliens1989.model.components import DIE, NEVER, Mission
from xenogym.envs.aliens1989.rules.arrivals import attack_odds
from xenogym.envs.aliens1989.rules.expansion_state import GONE_UP
from xenogym.envs.aliens1989.rules.missions.lair import SENTRY_TURNS
from xenogym.envs.aliens1989.rules.position import Battle

ROOM_TOLL: Final = 2  # in steps, for each square of a room that nobody has entered
QUEENS_TOLL: Final = 12
STAND_OFF: Final = (3, 7)  # the ranges from which to fire on the Queen
PACE: Final = 1.3  # the steps that a squad makes in a turn of fighting
SPARE_TURNS: Final = 6
ROOM_CARD_ALIENS: Final = 0.8
MOST_CACHED: Final = 500


def is_homeward(battle: Battle) -> bool:
    """Whether the squad has done what it came to the lair for, or has no time left to."""
    if battle.mission() is Mission.HUNT:
        return battle.story.queen_dead or _is_out_of_time(battle)
    return not _captive_squares(battle) or _is_out_of_time(battle)


def _is_out_of_time(battle: Battle) -> bool:
    """Only in the complete movie is there anything to gain by giving up."""
    lair = battle.lair
    if not battle.rules.branching or lair.countdown == NEVER:
        return False
    deepest = _captive_squares(battle) + [visit.doorstep for visit in lair.visits]
    steps = max([int(battle.site().to_exit[square]) for square in deepest] or [0])
    return lair.countdown <= int(float(steps) / PACE) + SPARE_TURNS


def _captive_squares(battle: Battle) -> list[int]:
    """Ripley stays by Newt until she is up, since the Facehugger comes first."""
    waits = battle.mission() is Mission.RESCUE
    return [one.square for one in battle.marines if one.cocooned and (waits or not one.cut_loose)]


def steps_to_goal(battle: Battle) -> vec[i64]:
    """From each square. In the lair, rooms count for more than their steps."""
    site = battle.site()
    if not site.is_lair:
        return site.to_exit
    homeward = is_homeward(battle)
    targets = _way_out(battle) if homeward else _quarry(battle)
    tolls = _room_tolls(battle, wary=homeward or battle.mission() is not Mission.HUNT)
    key = tuple(tolls + targets)
    if key not in site.routes:
        if len(site.routes) > MOST_CACHED:
            site.routes.clear()
        by_square = {square: tolls[room] for square, room in enumerate(site.lair.room_at) if room}
        site.routes[key] = site.open.costs_with_tolls(targets, by_square)
    return site.routes[key]


def _room_tolls(battle: Battle, wary: bool) -> list[int]:
    """By the number of the room."""
    tolls = [ROOM_TOLL * int(wary)] * 10
    for visit in battle.lair.visits:
        tolls[visit.room] = 0
    court = battle.lair.queens_room
    if court is not None and wary and not battle.story.queen_dead:
        tolls[court.room] = QUEENS_TOLL
    return tolls


def _way_out(battle: Battle) -> list[int]:
    """The back of the Elevator, which leaves room at the front. A car that is there comes first."""
    plan, due = battle.site().lair, battle.lair.cars
    cars = [car for car in range(len(due)) if due[car] != GONE_UP]
    if sum(one.is_active() for one in battle.marines) <= len(plan.elevator):
        cars = [car for car in cars if due[car] <= battle.turn] or cars
    back = plan.elevator[len(plan.elevator) // 2 :]
    return [square for car in cars for square in plan.cars[car] if square in back] or plan.elevator


def _quarry(battle: Battle) -> list[int]:
    if battle.mission() is not Mission.HUNT:
        return _captive_squares(battle)
    grid, queen = battle.grid(), battle.queen()
    if queen is None:
        return _next_room(battle)
    nearest, farthest = STAND_OFF
    in_range = [one for one in grid.around(queen.square, farthest) if grid.walkable[one]]
    posts = [
        one
        for one in in_range
        if grid.range(one, queen.square) >= nearest and grid.sees(one, queen.square)
    ]
    return posts or in_range


def _next_room(battle: Battle) -> list[int]:
    """Stay by the last room until its card is seen, and then make for the nearest new one."""
    site, visits = battle.site(), battle.lair.visits
    if visits and visits[-1].turn == battle.turn:
        return [visits[-1].doorstep]
    entered = [str(visit.room) for visit in visits]
    costs = site.open.costs_to(visits[-1].doorstep if visits else site.lair.elevator[0])
    rooms = [
        (min([int(costs[one]) for one in squares]), name)
        for name, squares in site.drops.items()
        if name not in entered
    ]
    return site.drops[min(rooms)[1]] if rooms else site.lair.elevator


def rooms_due(battle: Battle) -> list[float]:
    """By the number of the room, the Aliens to expect next turn if a Marine has entered it."""
    deck = battle.rules.expansion.sentry_cards
    draws = len(deck) if battle.mission() is Mission.RESCUE else deck.count(".") + 1
    sentries = float(deck.count("A")) / float(draws)
    due = [ROOM_CARD_ALIENS] * 10
    for visit in battle.lair.visits:
        turns_since = battle.turn + 1 - visit.turn
        if turns_since > 1:
            due[visit.room] = sentries if turns_since <= 1 + SENTRY_TURNS else 0.0
    if battle.mission() is Mission.RESCUE and battle.turn == 1:  # Newt's room has no card
        due[battle.site().lair.room_at[battle.site().starts[1]]] = 0.0
    return due


def ambush_odds(battle: Battle) -> vec[float]:
    """How many Aliens are expected to appear next turn, and attack each square at once."""
    site, numbers = battle.site(), battle.rules.expansion
    if not site.is_lair:
        return attack_odds(battle.rules, battle.part, battle.turn + 1)
    wave_aliens = float(numbers.waves * sum(numbers.wave_sizes)) / DIE
    per_stairwell = 0.0 if battle.mission() is Mission.RESCUE else wave_aliens / len(site.lair.rims)
    by_room = rooms_due(battle)
    key = (per_stairwell, *by_room)
    if key not in site.lair_odds:
        if len(site.lair_odds) > MOST_CACHED:
            site.lair_odds.clear()
        site.lair_odds[key] = _lair_odds(site, per_stairwell, by_room)
    return site.lair_odds[key]


def _lair_odds(site: Site, per_stairwell: float, by_room: list[float]) -> vec[float]:
    odds = vec[float]([0.0] * site.open.size)
    for rim in site.lair.rims:
        for square in rim:
            odds[square] += per_stairwell / 2.0  # of two or three, only one can take each Marine
    for name, chances in site.drop_odds.items():
        due = by_room[int(name)]
        for square in range(len(chances)):
            odds[square] += due * chances[square]
    return odds
