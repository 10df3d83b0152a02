"""The part of the observation that only the Expansion and the optional rules have."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.encoding import board_layouts
from xenogym.envs.aliens1989.model.actions import AIM, READY_GRENADE, RELOAD
from xenogym.envs.aliens1989.model.components import Mission
from xenogym.envs.aliens1989.rules.battle import Prompt
from xenogym.envs.aliens1989.rules.expansion_state import Extras
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.missions.lair import (
    ALIEN_CARD,
    EMPTY_CARD,
    FACEHUGGER_CARD,
    QUEEN_CARD,
)
from xenogym.envs.aliens1989.rules.optional.ammunition import FUEL, LAUNCHER, MAGAZINE
from xenogym.envs.aliens1989.rules.pieces import Gait, Marine
from xenogym.envs.aliens1989.rules.public import Public
from xenogym.envs.core.engine.writer import ObservationWriter

# In the order of the columns of `board_layouts.MISSION` and `board_layouts.CHOOSING`
MISSIONS: Final = [Mission.DROP_SHIP, Mission.RESCUE, Mission.ASSAULT, Mission.HUNT]
PROMPTS: Final = [Prompt.WEAPON, Prompt.BEARER, Prompt.PLAN]

WAITS_APC: Final = board_layouts.WAITS.column("apc")
WAITS_DOOR_STRENGTH: Final = board_layouts.WAITS.column("door_strength")
WAITS_FIRST_CAR: Final = board_layouts.WAITS.column("first_car")
WAITS_SECOND_CAR: Final = board_layouts.WAITS.column("second_car")
FATES_COCOONED: Final = board_layouts.FATES.column("cocooned")
FATES_DOOMED: Final = board_layouts.FATES.column("doomed")
FATES_ELSEWHERE: Final = board_layouts.FATES.column("elsewhere")
FATES_MAY_HOLD_AMMO: Final = board_layouts.FATES.column("may_hold_ammo")
AMMO_SHOTS: Final = board_layouts.AMMO.column("shots")
AMMO_FUEL: Final = board_layouts.AMMO.column("fuel")
AMMO_GRENADES: Final = board_layouts.AMMO.column("grenades")
KIT_RELOADS: Final = board_layouts.KIT.column("reloads")
KIT_CLIPS: Final = board_layouts.KIT.column("clips")
KIT_PROGRESS: Final = board_layouts.KIT.column("progress")
KIT_UNCOCKED: Final = board_layouts.KIT.column("uncocked")
KIT_RUNNING: Final = board_layouts.KIT.column("running")
ROOM_CARDS_ALIEN: Final = board_layouts.ROOM_CARDS.column("alien")
ROOM_CARDS_FACEHUGGER: Final = board_layouts.ROOM_CARDS.column("facehugger")
ROOM_CARDS_QUEEN: Final = board_layouts.ROOM_CARDS.column("queen")
ROOM_CARDS_EMPTY: Final = board_layouts.ROOM_CARDS.column("empty")
SENTRY_CARDS_ALIEN: Final = board_layouts.SENTRY_CARDS.column("alien")
SENTRY_CARDS_EMPTY: Final = board_layouts.SENTRY_CARDS.column("empty")
REACTOR_DAMAGE: Final = board_layouts.REACTOR.column("damage")
REACTOR_COUNTDOWN: Final = board_layouts.REACTOR.column("countdown")
DOINGS_CUT_LOOSE: Final = board_layouts.DOINGS.column("cut_loose")
DOINGS_TUCKED: Final = board_layouts.DOINGS.column("tucked")
DOINGS_TWIN_WEAPON: Final = board_layouts.DOINGS.column("twin_weapon")
DOINGS_HAS_INITIATIVE: Final = board_layouts.DOINGS.column("has_initiative")
DOINGS_BEARS_AMMO: Final = board_layouts.DOINGS.column("bears_ammo")
DOINGS_AIMING: Final = board_layouts.DOINGS.column("aiming")
DOINGS_RELOADING: Final = board_layouts.DOINGS.column("reloading")
DOINGS_READYING_GRENADE: Final = board_layouts.DOINGS.column("readying_grenade")


def write_expansion_board(known: Knowledge, writer: ObservationWriter) -> None:
    public = known.public
    for index, mission in enumerate(MISSIONS):
        writer.flag(board_layouts.MISSION, public.mission() is mission, index)
    for index, prompt in enumerate(PROMPTS):
        writer.flag(board_layouts.CHOOSING, known.prompt is prompt, index)
    for marine in known.marines:
        _write_fate(public.extras, marine, writer)
        if known.sees_kit():
            _write_kit(known, marine, writer)
    writer.count(WAITS_APC, public.extras.exit_opens_on - public.turn)
    writer.count(WAITS_DOOR_STRENGTH, public.extras.door_strength)
    if known.map.is_lair:
        _write_lair(public, writer)
    if writer.version >= 1:
        for marine in known.marines:
            _write_doings(public.extras, marine, writer)


def _write_doings(extras: Extras, marine: Marine, writer: ObservationWriter) -> None:
    number = marine.number
    writer.flag(DOINGS_CUT_LOOSE, marine.cut_loose, number)
    writer.flag(DOINGS_TUCKED, marine.tucked, number)
    writer.flag(DOINGS_TWIN_WEAPON, marine.twin_weapon, number)
    writer.flag(DOINGS_HAS_INITIATIVE, marine.has_initiative, number)
    writer.flag(DOINGS_BEARS_AMMO, number == extras.bearer, number)
    writer.flag(DOINGS_AIMING, marine.task == AIM, number)
    writer.flag(DOINGS_RELOADING, marine.task == RELOAD, number)
    writer.flag(DOINGS_READYING_GRENADE, marine.task == READY_GRENADE, number)


def _write_fate(extras: Extras, marine: Marine, writer: ObservationWriter) -> None:
    number = marine.number
    writer.flag(FATES_COCOONED, marine.cocooned, number)
    writer.flag(FATES_DOOMED, marine.doomed, number)
    writer.flag(FATES_ELSEWHERE, marine.aside, number)
    writer.flag(FATES_MAY_HOLD_AMMO, number == extras.bearer or number in extras.suspects, number)


def _write_kit(known: Knowledge, marine: Marine, writer: ObservationWriter) -> None:
    number = marine.number
    if known.variant.optional.ammo:
        writer.count(AMMO_SHOTS, if_known(marine, MAGAZINE, marine.ammo), number)
        writer.count(AMMO_FUEL, if_known(marine, FUEL, marine.fuel), number)
        writer.count(AMMO_GRENADES, if_known(marine, LAUNCHER, marine.grenades), number)
        writer.count(KIT_RELOADS, marine.reloads, number)
    writer.count(KIT_CLIPS, marine.clips, number)
    writer.count(KIT_PROGRESS, marine.progress, number)
    writer.flag(KIT_UNCOCKED, marine.uncocked, number)
    writer.flag(KIT_RUNNING, marine.gait is Gait.RUNNING, number)


def if_known(marine: Marine, source: i64, left: i64) -> i64:
    return left + 1 if marine.counted or marine.empty & source else 0


def _write_lair(public: Public, writer: ObservationWriter) -> None:
    lair, dead = public.lair, int(board_layouts.QUEEN_HITS.high)
    writer.count(ROOM_CARDS_ALIEN, lair.room_cards.count(ALIEN_CARD))
    writer.count(ROOM_CARDS_FACEHUGGER, lair.room_cards.count(FACEHUGGER_CARD))
    writer.count(ROOM_CARDS_QUEEN, lair.room_cards.count(QUEEN_CARD))
    writer.count(ROOM_CARDS_EMPTY, lair.room_cards.count(EMPTY_CARD))
    writer.count(SENTRY_CARDS_ALIEN, lair.sentry_cards.count(ALIEN_CARD))
    writer.count(SENTRY_CARDS_EMPTY, lair.sentry_cards.count(EMPTY_CARD))
    hits = dead if public.story.queen_dead else min(lair.queen_hits, dead - 1)
    writer.count(board_layouts.QUEEN_HITS, hits)
    writer.count(REACTOR_DAMAGE, lair.damage)
    writer.count(REACTOR_COUNTDOWN, lair.countdown)
    first_car, second_car = lair.cars
    writer.count(WAITS_FIRST_CAR, first_car - public.turn)
    writer.count(WAITS_SECOND_CAR, second_car - public.turn)
