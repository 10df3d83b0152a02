"""Actions and events of a battle in words, for one seat."""

from xenogym.envs.aliens1989 import actions, ending
from xenogym.envs.aliens1989.approach import chosen_square
from xenogym.envs.aliens1989.battle import Decision
from xenogym.envs.aliens1989.close_combat import push_targets
from xenogym.envs.aliens1989.components import DIRECTION_NAMES, NO_ONE, NOWHERE, Terrain
from xenogym.envs.aliens1989.events import Contacts, Event, Kind
from xenogym.envs.aliens1989.grid import Grid
from xenogym.envs.aliens1989.knowledge import Knowledge
from xenogym.envs.aliens1989.marine_moves import is_guess
from xenogym.envs.aliens1989.play import melee_square
from xenogym.envs.aliens1989.shooting import Targets, kill_chance

SENTENCES = {
    Kind.TURN: "Turn {number}",
    Kind.PLACED: "{who} starts on {square}.",
    Kind.NEXT_IN_ORDER: "{who} is next in the order of play.",
    Kind.STEPPED: "{who} moves to {square}.",
    Kind.ESCAPED: "{who} escapes.",
    Kind.APPEARED: "An Alien appears on {square}.",
    Kind.RECALLED: "The Alien on {square} slips away.",
    Kind.LEAPT: "An Alien leaps on {who}, on {square}.",
    Kind.ATTACKED: "The Alien attacks {who}: rolls {roll}.",
    Kind.IN_COMBAT: "{who} is in combat.",
    Kind.GRABBED: "{who} is grabbed.",
    Kind.CARRIED_OFF: "{who} is carried off from {square}.",
    Kind.PUSHED: "The Alien is stunned, and pushed to {square}.",
    Kind.FIRED: "{who} fires at {square}: needs {number}, rolls {roll}.",
    Kind.SURE_SHOT: "{who} fires at {square}, and cannot miss.",
    Kind.MELEED: "{who} strikes at {square}: needs {number}, rolls {roll}.",
    Kind.LAUNCHED: "{who} launches a grenade.",
    Kind.ARMED: "{who} arms a hand grenade on {square}.",
    Kind.EXPLODED: "A grenade explodes on {square}.",
    Kind.KILLED: "The Alien on {square} dies.",
    Kind.ACID: "Acid sprays {who}: rolls {roll}.",
    Kind.BLAST: "The blast reaches {who}: rolls {roll}.",
    Kind.WOUNDED: "{who} is wounded.",
    Kind.INCAPACITATED: "{who} is incapacitated.",
    Kind.DIED: "{who} dies on {square}.",
    Kind.BURNT: "{who} burns to death on {square}.",
    Kind.LEFT_BEHIND: "{who} is left behind.",
    Kind.FELL: "{who} falls down the Stairwell from {square}.",
    Kind.FLAME_WENT_OFF: "{who}'s flame unit goes off.",
    Kind.HALTED: "Without Apone, the squad freezes for three turns.",
    Kind.DOOR_SEALED: "Burke seals the Door behind him.",
    Kind.CUTTING: "{who} starts cutting. The Door will open on turn {number}.",
    Kind.BURKE_REFUSED: "Burke will not open the Door.",
    Kind.BURKE_RELENTED: "Burke's conscience gets the better of him.",
    Kind.BURKE_LOST: "Burke runs on alone, and meets an Alien.",
    Kind.DOOR_OPENED: "The Door opens.",
    Kind.DOOR_SHUT: "The Door shuts behind the squad.",
    Kind.POUNDING: "Aliens pound on the Door. It will break on turn {number}.",
    Kind.DOOR_BROKEN: "The Door breaks.",
    Kind.GOLD: "An Alien is in Burke's room. It will reach the Airlock on turn {number}.",
    Kind.DUCTS_FOUND: "The way into the air ducts is found.",
    Kind.WAY_FOUND: "{who} finds the way.",
    Kind.HESITATED: "{who} stops to think.",
    Kind.WRONG_WAY: "{who} takes a wrong turning.",
    Kind.DEAD_END: "{who} reaches a dead end.",
    Kind.NUKED: "The squad nukes the site from orbit, {number} times over.",
}
VERDICTS = {"win": "The Marines win", "draw": "It is a draw", "loss": "The Marines lose"}


def events(known: Knowledge) -> list[str]:
    lines: list[str] = []
    battle, grid = known.battle, known.grid
    for event in battle.log.entries():
        if event.kind is Kind.BATTLE:
            grid = known.rules.sites[event.number].open
            lines.append(known.rules.sites[event.number].name)
        elif known.is_told(event):
            lines.append(_tell(known, grid, event))
    if battle.over:
        verdict = VERDICTS[ending.marines_outcome(battle)]
        lines.append(f"{verdict}. Survivors: {ending.survivors(battle)}.")
    return lines


def _tell(known: Knowledge, grid: Grid, event: Event) -> str:
    cards = known.rules.cards
    who = "" if event.marine == NO_ONE else cards[event.marine].name
    square = "" if event.square == NOWHERE else grid.name(event.square)
    if event.contacts is not None:
        return _contacts(known, grid, event.contacts)
    if event.kind is Kind.PICKED_UP:
        return f"{who} carries {cards[event.number].name}."
    if event.kind is Kind.DROP_ROLLED:
        return f"An Alien may appear on {square} or {grid.name(event.number)}."
    if event.kind is Kind.ALIEN_MOVED:
        return f"An Alien moves from {grid.name(event.number)} to {square}."
    return SENTENCES[event.kind].format(
        who=who, square=square, number=event.number, roll=event.roll
    )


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
    if decision in (Decision.DROP, Decision.WHICH_ALIEN):
        square = grid.name(chosen_square(known, action - actions.ALIEN_PICK))
        return f"appear on {square}" if decision is Decision.DROP else f"move the Alien on {square}"
    if action == actions.END:
        return "stop here"
    if decision is Decision.PUSH:
        return f"push it to {grid.name(push_targets(battle)[action - actions.STEP])}"
    return step_name(grid, known.mover().square, action)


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
        squares = " and ".join(grid.name(alien.square) for alien in aliens)
        return f"fire at {squares}, aim {actions.fire_aim(action)} ({kill_chance(needed):.0%})"
    if actions.LAUNCH <= action < actions.PICK:
        return f"launch at {grid.name(Targets(known).slots[action - actions.LAUNCH].square)}"
    return {
        actions.END: "end the turn",
        actions.HAND_GRENADE: "arm a hand grenade",
        actions.CUT: "cut the Door",
        actions.PASS_BODY: "hand over the body",
    }[action]
