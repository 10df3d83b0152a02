"""The roles, the board and the pieces in the box."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.xcom.model import bits
from xenogym.envs.xcom.model.bits import Bits

# The roles, which are also the seats
COMMANDER: Final = 0
CENTRAL_OFFICER: Final = 1
CHIEF_SCIENTIST: Final = 2
SQUAD_LEADER: Final = 3
INVADER: Final = 4
XCOM_SEATS: Final = 4
ROLES: Final = ["commander", "central", "scientist", "squad", "invader"]

# The zones of the board begin with the continents.
CONTINENTS: Final = 6
ORBIT: Final = 6
SKIES: Final = 7  # the zones that hold UFOs
FIRST_LAB: Final = 7
LABS: Final = 3
BASE: Final = 10
MISSION: Final = 11
FINAL_MISSION: Final = 12
GROUND_ZONES: Final = 3
ZONES: Final = 13
EVERY_CONTINENT: Final = (1 << CONTINENTS) - 1  # as a set of bits
CONTINENT_KEYS: Final = ["north_america", "south_america", "europe", "africa", "asia", "australia"]

# The other places where a unit can be
RESERVE: Final = 13
ON_CARDS: Final = 14
POOL: Final = 15
EXHAUSTED: Final = 16  # in reserve
EXHAUSTED_ON_TASK: Final = 17
PLACES: Final = 18

# The units begin with the soldiers, as 2 * class + elite.
CLASSES: Final = ["assault", "heavy", "sniper", "support"]
SOLDIER_KINDS: Final = 8
PLAIN_SOLDIERS: Final = 0b01010101  # the kinds that are not elite, as a set of bits
INTERCEPTOR: Final = 8
SATELLITE: Final = 9
SCIENTIST: Final = 10
UNITS: Final = 11
ANY_SOLDIER: Final = 11
SKILLS: Final = "pcft"
ICONS: Final = "pcftPCFT"  # The capitals are gold.

SOLDIERS_PER_CLASS: Final = 3
INTERCEPTORS: Final = 8
SATELLITES: Final = 8
SCIENTISTS: Final = 7
UFOS: Final = 24
ELITE_MARKERS: Final = 4

TASK_LIMIT: Final = 3  # units on a continent, in orbit or in a lab
SQUAD_LIMIT: Final = 4
GROUND_SLOTS: Final = 3  # enemies in the base, or tasks of a mission
HAND_SIZE: Final = 6
OFFER_SIZE: Final = 2  # crises or missions that are drawn to choose from
FREE_USES: Final = 3  # in a round, of a card that costs nothing
LOSING_FALLS: Final = 2  # fallen continents

XCOM_DIE: Final = 6
SUCCESS_FACES: Final = 2
ALIEN_DIE: Final = 8
TOP_THREAT: Final = 5
MOST_ROLLS: Final = 30

RED_PANIC: Final = 5
FALLEN: Final = 7
RED_DAMAGE: Final = [3, 5, 7]
OVERRUN: Final = 8
LAST_ROUND: Final = 14
WAVES: Final = 3
DIFFICULTIES: Final = ["easy", "normal", "hard", "expert"]
PLAN_NAMES: Final = ["Occupation", "Infiltration", "Domination", "Onslaught", "Misdirection"]

# The causes of the end of a game
WON: Final = "win"
LOST_TO_PANIC: Final = "panic"
BASE_LOST: Final = "base"
OUT_OF_TIME: Final = "time"

# The decks
TECH_DECK: Final = 0
CRISIS_DECK: Final = 1
ENEMY_DECK: Final = 2
MISSION_DECK: Final = 3
DECKS: Final = 4

# The numbers of the cards in `Public.cards`. The first is Emergency Funding.
FIRST_ASSET: Final = 1
CONTINENT_ASSET: Final = 9
FIRST_TECH: Final = 10
CARDS: Final = 38


def is_elite(unit: i64) -> bool:
    return unit < SOLDIER_KINDS and unit & 1 == 1


def unit_for(zone: i64) -> i64:
    """The kind of unit that works in a zone."""
    if zone < CONTINENTS:
        return INTERCEPTOR
    if zone == ORBIT:
        return SATELLITE
    return SCIENTIST if zone < BASE else ANY_SOLDIER


def zones_for(unit: i64) -> Bits:
    """The zones in which a kind of unit works."""
    if unit == INTERCEPTOR:
        return EVERY_CONTINENT
    if unit == SATELLITE:
        return bits.only(ORBIT)
    return bits.below(LABS) << FIRST_LAB if unit == SCIENTIST else bits.below(ZONES - BASE) << BASE


def role_for(zone: i64) -> i64:
    """The role that rolls for a zone's tasks."""
    if zone < CONTINENTS:
        return COMMANDER
    if zone == ORBIT:
        return CENTRAL_OFFICER
    return CHIEF_SCIENTIST if zone < BASE else SQUAD_LEADER
