"""Turning the entries of the data files into cards."""

from functools import lru_cache

from xenogym.envs.core.engine.sentinels import NOBODY, NONE
from xenogym.envs.errors import pick_name, plain_name
from xenogym.envs.files.settings import at_key
from xenogym.envs.xcom.content import schemas
from xenogym.envs.xcom.content.effect_parser import UNITS, read_effects, read_task
from xenogym.envs.xcom.content.options import XcomOptions
from xenogym.envs.xcom.model.cards import Card, Crisis, Mission, Plan, Task, Window
from xenogym.envs.xcom.model.components import (
    CARDS,
    CLASSES,
    COMMANDER,
    CONTINENT_ASSET,
    CONTINENT_KEYS,
    FIRST_TECH,
    GROUND_SLOTS,
    LAST_ROUND,
    ROLES,
)
from xenogym.envs.xcom.model.teams import Icons

ACRONYMS = {"ufo", "emp", "xcom", "hq"}
BLANK = Card("", NOBODY, Window.PASSIVE, [])
EMERGENCY_FUNDING = Card("Emergency Funding", COMMANDER, Window.PASSIVE, [])


def title(key: str) -> str:
    words = plain_name(key).split("_")
    return " ".join(word.upper() if word in ACRONYMS else word.capitalize() for word in words)


def cards(options: XcomOptions) -> list[list[Card]]:
    """For a base on each continent, all the cards in the order of their action ids."""
    printed = options.cards.content
    assets = [EMERGENCY_FUNDING, *(_card(name, entry) for name, entry in printed.assets.items())]
    techs = [_card(name, entry, entry.research) for name, entry in printed.techs.items()]
    assets += [BLANK] * (CONTINENT_ASSET - len(assets))
    techs += [BLANK] * (CARDS - FIRST_TECH - len(techs))
    local = [_continent_asset(printed.continent_assets[key]) for key in CONTINENT_KEYS]
    return [[*assets, asset, *techs] for asset in local]


def _card(name: str, entry: schemas.Asset, research: int = 0) -> Card:
    effects = read_effects(entry.effect, entry.window)
    card = Card(title(name), ROLES.index(entry.owner), Window(entry.window), effects, research)
    card.exhausts = "exhaust" in entry.cost
    card.takes_salvage = "salvage" in entry.cost
    card.unit = next((UNITS[word] for word in entry.cost if word in UNITS), NONE)
    return card


def _continent_asset(entry: schemas.ContinentAsset) -> Card:
    card = Card(title(entry.name), COMMANDER, Window.TIMED, read_effects(entry.effect, "timed"))
    card.exhausts = True
    return card


def crises(options: XcomOptions) -> list[Crisis]:
    deck = []
    for name, entry in options.crises.content.crises.items():
        deck += [Crisis(title(name), read_effects(entry.effect, "resolution"))] * entry.copies
    return deck


def missions(options: XcomOptions) -> list[Mission]:
    return [
        Mission(
            title(name), _tasks(entry.tasks, options), read_effects(entry.rewards, "resolution")
        )
        for name, entry in options.missions.content.missions.items()
    ]


def plans(scenario: str, options: XcomOptions) -> list[Plan]:
    entries = options.plans.content.plans
    with at_key("plans"):
        names = list(entries) if scenario == "random" else [pick_name("plan", scenario, entries)]
    return [_plan(name, entries[name], options) for name in names]


def _plan(name: str, entry: schemas.PlanEntry, options: XcomOptions) -> Plan:
    enemies = []
    with at_key("plans", name, "enemies"):
        for kind, copies in entry.enemies.items():
            enemies += [_enemy(kind, options)] * copies
    critical = read_effects(entry.critical, "critical")
    plan = Plan(title(name), enemies, critical, _tasks(entry.final, options))
    weights = entry.weights
    plan.continent_weight, plan.orbit_weight = float(weights.continent), float(weights.orbit)
    plan.hq_weight = float(weights.continent if weights.hq is None else weights.hq)
    _count_what_is_due(plan, entry, options)
    return plan


def _count_what_is_due(plan: Plan, entry: schemas.PlanEntry, options: XcomOptions) -> None:
    level = options.levels.content.levels[options.difficulty]
    for number in range(LAST_ROUND + 1):
        tilts = [entry.every_round, *([entry.even_rounds] if number % 2 == 0 else [])]
        ufos = level.ufos + options.extra_ufos + (number - 1) // 2
        enemies = 1 + sum(number >= first for first in level.more_enemies)
        crises = 1 + sum(number >= first for first in level.more_crises)
        enemies += sum(tilt.enemies for tilt in tilts)
        plan.ufos_due.append(ufos + sum(tilt.ufos for tilt in tilts))
        plan.enemies_due.append(min(max(enemies, 0), GROUND_SLOTS))
        plan.crises_due.append(max(crises + sum(tilt.crises for tilt in tilts), 0))


def _enemy(kind: str, options: XcomOptions) -> Task:
    entries = options.enemies.content.enemies
    entry = entries[pick_name("enemy", kind, entries)]
    enemy = Task(title(kind), _icons(entry.icons, skills(options)), entry.health, entry.traits)
    enemy.survive = read_effects(entry.survive, "resolution") if entry.survive else []
    return enemy


def _tasks(texts: list[str], options: XcomOptions) -> list[Task | None]:
    return [
        task and Task(f"Task {number}", _icons(task.icons, skills(options)), task.need, task.traits)
        for number, task in enumerate(map(read_task, texts), start=1)
    ]


def skills(options: XcomOptions) -> tuple[str, ...]:
    return tuple(options.cards.content.soldiers[name] for name in CLASSES)


@lru_cache(maxsize=1024)
def _icons(letters: str, class_skills: tuple[str, ...]) -> Icons:
    return Icons(letters, list(class_skills))
