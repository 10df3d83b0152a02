"""Actions and events of a battle in words, for one seat."""

from xenogym.envs.aliens1989.analysis.alien_analysis import chosen_square
from xenogym.envs.aliens1989.display.sentences import (
    CREATURES,
    LAIR_TITLES,
    PLANS,
    ROOM_CARDS,
    SENTENCES,
    TASK_NAMES,
)
from xenogym.envs.aliens1989.model import actions
from xenogym.envs.aliens1989.model.components import (
    DIRECTION_NAMES,
    NO_ONE,
    NOWHERE,
    WEAPONS,
    Terrain,
    Weapon,
)
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.aliens1989.model.variant import Rules
from xenogym.envs.aliens1989.rules import ending
from xenogym.envs.aliens1989.rules.aiming import Targets, kill_chance
from xenogym.envs.aliens1989.rules.apply import grenade_target, melee_square
from xenogym.envs.aliens1989.rules.campaign import GO_HOME
from xenogym.envs.aliens1989.rules.close_combat import push_targets
from xenogym.envs.aliens1989.rules.events import Contacts, Event, Kind
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.marine_moves import is_guess
from xenogym.envs.aliens1989.rules.missions.elevator import passengers
from xenogym.envs.aliens1989.rules.missions.queen import STRIKES
from xenogym.envs.aliens1989.rules.optional import fires
from xenogym.envs.aliens1989.rules.position import Decision, Door

VERDICTS = {"win": "The Marines win", "draw": "It is a draw", "loss": "The Marines lose"}


def events(known: Knowledge) -> list[str]:
    lines: list[str] = []
    battle, grid = known.battle, known.grid
    for event in battle.log.entries():
        if event.kind is Kind.BATTLE:
            grid = known.rules.sites[event.number].open
            lines.append(title(known.rules, event.number))
        elif known.is_told(event):
            lines.append(_tell(known, grid, event))
    if battle.over:
        verdict = VERDICTS[ending.marines_outcome(battle)]
        lines.append(f"{verdict}. Survivors: {ending.survivors(battle)}.")
    return lines


def title(rules: Rules, part: int) -> str:
    name, mission = rules.sites[part].name, rules.missions[part]
    return f"{LAIR_TITLES[mission]}: {name}" if mission in LAIR_TITLES else name


def weapon_name(weapon: Weapon) -> str:
    return "flame unit" if weapon is Weapon.FLAME else weapon.value.replace("_", " ")


def _tell(known: Knowledge, grid: Grid, event: Event) -> str:
    if event.contacts is not None:
        return _contacts(known, grid, event.contacts)
    some, the = CREATURES[event.creature]
    return SENTENCES[event.kind].format(
        who="A sentry gun" if event.marine == NO_ONE else known.rules.cards[event.marine].name,
        square="" if event.square == NOWHERE else grid.name(event.square),
        number=event.number,
        roll=event.roll,
        A=some,
        The=the,
        **_particulars(known, grid, event),
    )


def _particulars(known: Knowledge, grid: Grid, event: Event) -> dict[str, str]:
    """For the events whose numbers stand for something."""
    match event.kind:
        case Kind.ALIEN_MOVED | Kind.DROP_ROLLED:
            return {"other_square": grid.name(event.number)}
        case Kind.PICKED_UP:
            return {"other": known.rules.cards[event.number].name}
        case Kind.WEAPON_TAKEN:
            return {"weapon": weapon_name(WEAPONS[event.number])}
        case Kind.ROOM_CARD:
            return {"card": ROOM_CARDS[event.roll]}
        case Kind.STRUCK:
            return {"strike": STRIKES[event.number]}
        case Kind.WORKED:
            return {"task": TASK_NAMES[event.number]}
    return {}


def _contacts(known: Knowledge, grid: Grid, contacts: Contacts) -> str:
    seen = [grid.name(one.square) + " (stunned)" * one.stunned for one in contacts.aliens]
    seen += [
        f"{card.name} on {grid.name(square)}"
        for card, square in zip(known.rules.cards, contacts.marines)
        if square != NOWHERE
    ]
    blips = f" Blips: {', '.join(map(grid.name, contacts.blips))}." if contacts.blips else ""
    return f"Contacts: {', '.join(seen) or 'none'}.{blips}"


def action_name(known: Knowledge, action: int) -> str:
    battle, grid, decision = known.battle, known.grid, known.decision
    if decision is Decision.ACT:
        return _marine_action(known, action)
    if decision is Decision.ORDER:
        return f"{known.rules.cards[battle.unordered[action - actions.PICK]].name} goes next"
    if decision is Decision.SQUARE:
        return f"start on {grid.name(known.site.starts[action - actions.PICK])}"
    if decision in (Decision.WEAPON, Decision.BEARER, Decision.PLAN):
        return _choice_name(known, battle.choices[action - actions.PICK])
    if decision in (Decision.DROP, Decision.WHICH_ALIEN):
        square = grid.name(chosen_square(known, action - actions.ALIEN_PICK))
        return f"appear on {square}" if decision is Decision.DROP else f"move the Alien on {square}"
    if action == actions.END:
        return "stop here"
    if decision is Decision.PUSH:
        return f"push it to {grid.name(push_targets(battle)[action - actions.STEP])}"
    return step_name(known.alien_grid, known.mover().square, action)


def _choice_name(known: Knowledge, choice: int) -> str:
    cards = known.rules.cards
    if known.decision is Decision.WEAPON:
        return f"{cards[known.battle.arming].name} takes the {weapon_name(WEAPONS[choice])}"
    if known.decision is Decision.BEARER:
        return f"{cards[choice].name} carries the ammo bag"
    return "leave the planet" if choice == GO_HOME else PLANS[known.rules.missions[choice]]


def step_name(grid: Grid, origin: int, action: int, verb: str = "step") -> str:
    direction = action - actions.STEP
    return f"{verb} {DIRECTION_NAMES[direction]} to {grid.name(grid.steps[origin][direction])}"


def _marine_action(known: Knowledge, action: int) -> str:
    grid, marine = known.grid, known.actor()
    if actions.STEP <= action < actions.MELEE:
        target = grid.steps[marine.square][action - actions.STEP]
        if is_guess(known.battle, marine, target):
            return "try a branch at random"
        verb = "escape" if grid.terrain[target] is Terrain.EXIT else "step"
        return step_name(grid, marine.square, action, verb)
    if actions.MELEE <= action < actions.FIRE:
        return f"melee {grid.name(melee_square(known, action))}"
    if actions.FIRE <= action < actions.LAUNCH:
        aliens, needed = Targets(known).shot(action)
        verb = "flame" if marine.twin_weapon and actions.is_double(action) else "fire"
        squares = " and ".join(grid.name(alien.square) for alien in aliens)
        return f"{verb} at {squares}, aim {actions.fire_aim(action)} ({kill_chance(needed):.0%})"
    if actions.LAUNCH <= action < actions.LIGHT:
        verb = "launch" if action < actions.THROW else "throw the grenade"
        return f"{verb} at {grid.name(grenade_target(Targets(known), action).square)}"
    if actions.LIGHT <= action < actions.PICK:
        return f"light a fire on {grid.name(fires.aimed_at(grid, marine.square, action))}"
    if action == actions.GO_UP:
        return f"{TASK_NAMES[action]}, with {len(passengers(known.battle, marine))} aboard"
    if action == actions.WORK_DOOR:
        return "shut the Door" if known.battle.operations.door is Door.OPEN else "open the Door"
    return "end the turn" if action == actions.END else TASK_NAMES[action]
