"""The part of the observation that only the Expansion and the optional rules have."""

from typing import Final

from xenogym.envs.aliens1989.analysis.goals import steps_to_goal
from xenogym.envs.aliens1989.encoding.observation import AREA, PLANE, mark, squares_around
from xenogym.envs.aliens1989.model.actions import MOST_PICKS
from xenogym.envs.aliens1989.model.components import NOWHERE, Creature, Mission
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.missions.lair import CARD_LETTERS
from xenogym.envs.aliens1989.rules.pieces import Gait, Marine
from xenogym.envs.aliens1989.rules.position import Decision
from xenogym.envs.core.engine.layout import Layout
from xenogym.envs.core.engine.writer import ObservationWriter

DECISIONS: Final = [Decision.WEAPON, Decision.BEARER, Decision.PLAN]
MISSIONS: Final = [Mission.DROP_SHIP, Mission.RESCUE, Mission.ASSAULT, Mission.HUNT]

BOARD: Final = Layout()
MISSION: Final = BOARD.add(
    "mission", "The Drop Ship, the Rescue, the Assault or the Hunt.", 1, (4,)
)
CHOOSING: Final = BOARD.add("choosing", "A weapon, the bag's bearer or a plan.", 1, (3,))
CREATURES: Final = BOARD.add("creatures", "Facehuggers, the Queen, and the asleep.", 1, (3, *PLANE))
HAZARDS: Final = BOARD.add("hazards", "Fires, and unentered rooms.", 1, (2, *PLANE))
GOAL: Final = BOARD.add(
    "goal", "Steps to the captives, the next room, the Queen or the way out.", 120, PLANE
)
FATES: Final = BOARD.add(
    "fates",
    "Each Marine is cocooned, doomed, waiting elsewhere, may hold spare ammunition.",
    1,
    (MOST_PICKS, 4),
)
AMMO: Final = BOARD.add(
    "ammo", "Each Marine's shots, fuel and grenades, plus 1, or 0 if unknown.", 32, (MOST_PICKS, 3)
)
KIT: Final = BOARD.add(
    "kit",
    "Each Marine's reloads, clips, and Actions spent on a task; he must cock; he is running.",
    8,
    (MOST_PICKS, 5),
)
ROOM_CARDS: Final = BOARD.add("room_cards", "Those left: Alien, Facehugger, Queen, Empty.", 6, (4,))
SENTRY_CARDS: Final = BOARD.add("sentry_cards", "Those left: Alien, Empty.", 10, (2,))
QUEEN: Final = BOARD.add("queen", "Hits on her, and 16 once she is dead.", 16)
REACTOR: Final = BOARD.add("reactor", "Its damage, and the countdown.", 40, (2,))
WAITS: Final = BOARD.add(
    "waits",
    "Turns until each car of the Elevator comes, and the APC; the Door's strength.",
    15,
    (4,),
)


def write_board(known: Knowledge, writer: ObservationWriter) -> None:
    battle, centre = known.battle, known.focus()
    for place, mission in enumerate(MISSIONS):
        writer.flag(MISSION, battle.mission() is mission, place)
    for place, decision in enumerate(DECISIONS):
        writer.flag(CHOOSING, known.decision is decision, place)
    for alien in known.aliens:
        if alien.kind is not Creature.ALIEN:
            mark(known, writer, CREATURES, int(alien.is_queen()), centre, alien.square)
        if alien.asleep:
            mark(known, writer, CREATURES, 2, centre, alien.square)
    for square in battle.fires:
        mark(known, writer, HAZARDS, 0, centre, square)
    for marine in known.marines:
        _write_marine(known, marine, writer)
    writer.count(WAITS, battle.extras.exit_opens_on - battle.turn, 2)
    writer.count(WAITS, battle.extras.door_strength, 3)
    if known.site.is_lair:
        _write_lair(known, centre, writer)


def _write_marine(known: Knowledge, marine: Marine, writer: ObservationWriter) -> None:
    number, extras = marine.number, known.battle.extras
    writer.flag(FATES, marine.cocooned, 4 * number)
    writer.flag(FATES, marine.doomed, 4 * number + 1)
    writer.flag(FATES, marine.aside, 4 * number + 2)
    writer.flag(FATES, number == extras.bearer or number in extras.suspects, 4 * number + 3)
    if not known.sees_kit():
        return
    if known.rules.optional.ammo:
        for place, left in enumerate([marine.ammo, marine.fuel, marine.grenades]):
            is_known = marine.counted or marine.empty >> place & 1 > 0
            writer.count(AMMO, left + 1 if is_known else 0, 3 * number + place)
        writer.count(KIT, marine.reloads, 5 * number)
    writer.count(KIT, marine.clips, 5 * number + 1)
    writer.count(KIT, marine.progress, 5 * number + 2)
    writer.flag(KIT, marine.uncocked, 5 * number + 3)
    writer.flag(KIT, marine.gait is Gait.RUNNING, 5 * number + 4)


def _write_lair(known: Knowledge, centre: int, writer: ObservationWriter) -> None:
    battle, lair = known.battle, known.battle.lair
    goal, room_at = steps_to_goal(battle), known.site.lair.room_at
    entered = [0] + [visit.room for visit in lair.visits]
    for place, square in enumerate(squares_around(known, centre)):
        writer.count(GOAL, GOAL.top if square == NOWHERE else goal[square], place)
        writer.flag(HAZARDS, square != NOWHERE and room_at[square] not in entered, AREA + place)
    for place, card in enumerate(CARD_LETTERS):
        writer.count(ROOM_CARDS, lair.room_cards.count(card), place)
    for place, card in enumerate("A."):
        writer.count(SENTRY_CARDS, lair.sentry_cards.count(card), place)
    writer.count(
        QUEEN, QUEEN.top if battle.story.queen_dead else min(int(QUEEN.top) - 1, lair.queen_hits)
    )
    writer.count(REACTOR, lair.damage, 0)
    writer.count(REACTOR, lair.countdown, 1)
    for car, due in enumerate(lair.cars):
        writer.count(WAITS, due - battle.turn, car)
