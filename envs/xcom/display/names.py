"""What players call the roles, zones, units, phases and actions of the app."""

from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.xcom.model.cards import HIGHEST, HQ, LOWEST, PICKED, SWARMED
from xenogym.envs.xcom.model.components import CLASSES
from xenogym.envs.xcom.rules.timed.schedule import Phase

ROLE_NAMES = ["Commander", "Central Officer", "Chief Scientist", "Squad Leader", "Invader"]
ZONE_NAMES = [
    *["North America", "South America", "Europe", "Africa", "Asia", "Australia", "orbit"],
    *["lab 1", "lab 2", "lab 3", "the base", "the mission", "the final mission"],
]
PLACE_NAMES = dict(enumerate([*ZONE_NAMES, "the reserve"])) | {
    NOWHERE: "",
    PICKED: "a place of choice",
    HIGHEST: "the most panicked continent",
    LOWEST: "the calmest continent",
    SWARMED: "each continent with 2 or more UFOs",
    HQ: "the base's continent",
}
UNIT_NAMES = [
    *[f"{rank}{name.title()}" for name in CLASSES for rank in ("", "elite ")],
    *["interceptor", "satellite", "scientist", "soldier"],
]
SKILL_NAMES = {"p": "Positioning", "c": "Critical", "f": "Firepower", "t": "Teamwork"}
ACTION_NAMES = [
    *["New technology", "Budget", "UFOs descend", "Choose a mission"],
    *["Lab 1", "Lab 2", "Lab 3", "Deploy the squad", "Defend the base", "Deploy satellites"],
    *["Deploy interceptors", "Emergency fund", "End of the timed phase"],
    *["UFOs detected", "Enemy in the base", "Crisis"],
]
PHASE_NAMES = {
    Phase.PLANNING: "The invader plans",
    Phase.TIMED: "Timed phase",
    Phase.RESOLUTION: "Resolution phase",
}
