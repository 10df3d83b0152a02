"""The part of the context that tells of the Expansion and the optional rules."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.analysis.goals import steps_to_goal
from xenogym.envs.aliens1989.analysis.standoff import Squad
from xenogym.envs.aliens1989.encoding import layouts
from xenogym.envs.aliens1989.encoding.expansion_observation import MISSIONS, if_known
from xenogym.envs.aliens1989.model.components import NEVER, Weapon
from xenogym.envs.aliens1989.rules.expansion_state import AWAY
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.optional.ammunition import FUEL, LAUNCHER, MAGAZINE
from xenogym.envs.aliens1989.rules.pieces import Gait, Marine
from xenogym.envs.aliens1989.rules.public import Public
from xenogym.envs.core.engine.layout import Piece
from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.core.parts.graph import FAR

OWN_AMMO_SHOTS: Final = layouts.OWN_AMMO.column("shots")
OWN_AMMO_FUEL: Final = layouts.OWN_AMMO.column("fuel")
OWN_AMMO_GRENADES: Final = layouts.OWN_AMMO.column("grenades")
OWN_AMMO_RELOADS: Final = layouts.OWN_AMMO.column("reloads")
OWN_AMMO_CLIPS: Final = layouts.OWN_AMMO.column("clips")
OWN_KIT_UNCOCKED: Final = layouts.OWN_KIT.column("uncocked")
OWN_KIT_RUNNING: Final = layouts.OWN_KIT.column("running")
OWN_KIT_HAS_INITIATIVE: Final = layouts.OWN_KIT.column("has_initiative")
OWN_KIT_MAY_HOLD_AMMO: Final = layouts.OWN_KIT.column("may_hold_ammo")
OWN_KIT_DOOMED: Final = layouts.OWN_KIT.column("doomed")
COMING_AMMO_EXPLODES: Final = layouts.COMING.column("ammo_explodes")
COMING_QUEEN_ATTACKS: Final = layouts.COMING.column("queen_attacks")
COMING_EXIT_OPENS: Final = layouts.COMING.column("exit_opens")
COMING_FIRST_CAR: Final = layouts.COMING.column("first_car")
COMING_SECOND_CAR: Final = layouts.COMING.column("second_car")
WAITING_DECLARED_SHOTS: Final = layouts.WAITING.column("declared_shots")
WAITING_FIRES: Final = layouts.WAITING.column("fires")
WAITING_DROPPED_AMMO: Final = layouts.WAITING.column("dropped_ammo")
WAITING_COCOONS: Final = layouts.WAITING.column("cocoons")
WAITING_ASLEEP: Final = layouts.WAITING.column("asleep")
DOOR_WORK_STRENGTH: Final = layouts.DOOR_WORK.column("strength")
DOOR_WORK_WELDS: Final = layouts.DOOR_WORK.column("welds")
DOOR_WORK_WORKED: Final = layouts.DOOR_WORK.column("worked")
RAID_DAMAGE: Final = layouts.RAID.column("damage")
RAID_COUNTDOWN: Final = layouts.RAID.column("countdown")
RAID_QUEEN_HITS: Final = layouts.RAID.column("queen_hits")
STORY_FERRO_WARNED: Final = layouts.STORY.column("ferro_warned")
STORY_SHIP_SAVED: Final = layouts.STORY.column("ship_saved")
STORY_BAG_SAVED: Final = layouts.STORY.column("bag_saved")
STORY_CAPTIVES_REACHED: Final = layouts.STORY.column("captives_reached")
STORY_QUEEN_DEAD: Final = layouts.STORY.column("queen_dead")
TO_GOAL_NEAREST: Final = layouts.TO_GOAL.column("nearest")
TO_GOAL_MEAN: Final = layouts.TO_GOAL.column("mean")
TO_GOAL_FARTHEST: Final = layouts.TO_GOAL.column("farthest")
QUEEN_NEARNESS: Final = layouts.QUEEN_NEAR.column("nearness")
QUEEN_SEEN_BY: Final = layouts.QUEEN_NEAR.column("seen_by")


def write_expansion_context(known: Knowledge, writer: ObservationWriter) -> None:
    public = known.public
    for index, mission in enumerate(MISSIONS):
        writer.flag(layouts.BATTLE, public.mission() is mission, index)
    if known.is_activation():
        _write_actor(known, known.acting_marine(), writer)
    writer.count(WAITING_DECLARED_SHOTS, len(known.declared))
    _write_counters(public, writer)
    _write_story(public, writer)
    if known.map.is_lair:
        _write_lair(known, writer)


def _write_actor(known: Knowledge, marine: Marine, writer: ObservationWriter) -> None:
    extras = known.public.extras
    if known.variant.optional.ammo:
        writer.count(OWN_AMMO_SHOTS, if_known(marine, MAGAZINE, marine.ammo))
        writer.count(OWN_AMMO_FUEL, if_known(marine, FUEL, marine.fuel))
        writer.count(OWN_AMMO_GRENADES, if_known(marine, LAUNCHER, marine.grenades))
        writer.count(OWN_AMMO_RELOADS, marine.reloads + 1)
    writer.count(OWN_AMMO_CLIPS, marine.clips + 1)
    writer.flag(OWN_KIT_UNCOCKED, marine.uncocked)
    writer.flag(OWN_KIT_RUNNING, marine.gait is Gait.RUNNING)
    writer.flag(OWN_KIT_HAS_INITIATIVE, marine.has_initiative)
    may_hold = marine.number == extras.bearer or marine.number in extras.suspects
    writer.flag(OWN_KIT_MAY_HOLD_AMMO, may_hold)
    writer.flag(OWN_KIT_DOOMED, marine.doomed)
    writer.count(layouts.OWN_PROGRESS, marine.progress)


def _write_due(piece: Piece, turn: i64, public: Public, writer: ObservationWriter) -> None:
    writer.count(piece, turn - public.turn + 1)


def _write_counters(public: Public, writer: ObservationWriter) -> None:
    extras = public.extras
    writer.count(WAITING_FIRES, len(public.fires))
    writer.count(WAITING_DROPPED_AMMO, int(extras.ammo_square != NOWHERE))
    if extras.burning_ammo != NOWHERE:
        _write_due(COMING_AMMO_EXPLODES, extras.ammo_explodes_on, public, writer)
    if extras.exit_opens_on > public.turn:
        _write_due(COMING_EXIT_OPENS, extras.exit_opens_on, public, writer)
    for gun, shots in enumerate(extras.gun_shots):
        writer.count(layouts.SENTRY_SHOTS, shots, gun)
    writer.count(DOOR_WORK_STRENGTH, extras.door_strength)
    writer.count(DOOR_WORK_WELDS, extras.door_welds)
    writer.count(DOOR_WORK_WORKED, extras.door_worked)


def _write_story(public: Public, writer: ObservationWriter) -> None:
    writer.flag(STORY_FERRO_WARNED, public.extras.warned)
    writer.flag(STORY_SHIP_SAVED, public.story.ship_saved)
    writer.flag(STORY_BAG_SAVED, public.story.bag_saved)
    writer.flag(STORY_CAPTIVES_REACHED, public.lair.reached_captives)
    writer.flag(STORY_QUEEN_DEAD, public.story.queen_dead)


def _write_lair(known: Knowledge, writer: ObservationWriter) -> None:
    public, lair = known.public, known.public.lair
    writer.count(WAITING_COCOONS, sum(marine.cocooned for marine in known.marines))
    writer.count(WAITING_ASLEEP, sum(alien.asleep for alien in known.aliens))
    writer.count(RAID_DAMAGE, lair.damage)
    writer.count(RAID_COUNTDOWN, lair.countdown)
    writer.count(RAID_QUEEN_HITS, lair.queen_hits)
    if lair.queen_free_on != NEVER and not public.story.queen_dead:
        _write_due(COMING_QUEEN_ATTACKS, max(lair.queen_free_on, public.turn), public, writer)
    for piece, due in ((COMING_FIRST_CAR, lair.cars[0]), (COMING_SECOND_CAR, lair.cars[1])):
        if due < AWAY:
            _write_due(piece, max(due, public.turn), public, writer)


def write_raid(known: Knowledge, squad: Squad, writer: ObservationWriter) -> None:
    """How far the squad has got in the lair, without which a bot sees no harm in dawdling."""
    goal, queen = steps_to_goal(known), known.queens_square
    writer.count(layouts.ROOMS_ENTERED, len(known.public.lair.visits))
    for marine in known.marines:
        if marine.is_fit() and marine.weapon is Weapon.RIFLE:
            writer.add_one(layouts.LAUNCHERS)
    nearest, farthest, total, from_queen = i64(FAR), i64(0), i64(0), i64(FAR)
    for square in squad.posts:
        steps = goal[square]
        nearest, farthest, total = min(nearest, steps), max(farthest, steps), total + steps
        if queen != NOWHERE:
            from_queen = min(from_queen, known.alien_grid.cost(queen, square))
            if known.grid.sees(square, queen):
                writer.add_one(QUEEN_SEEN_BY)
    if len(squad.posts):
        writer.count(TO_GOAL_NEAREST, nearest)
        writer.count(TO_GOAL_MEAN, total // len(squad.posts))
        writer.count(TO_GOAL_FARTHEST, farthest)
        writer.count(QUEEN_NEARNESS, QUEEN_NEARNESS.high - from_queen)
