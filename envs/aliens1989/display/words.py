"""Prompts, actions and events in words, for one seat."""

from typing import assert_never

from xenogym.envs.aliens1989.analysis.alien_analysis import chosen_square
from xenogym.envs.aliens1989.analysis.picks import starts_of
from xenogym.envs.aliens1989.model import actions
from xenogym.envs.aliens1989.model.components import WEAPONS, Creature, Mission, Terrain, Weapon
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.aliens1989.model.odds import kill_chance
from xenogym.envs.aliens1989.model.variant import Variant
from xenogym.envs.aliens1989.rules import ending
from xenogym.envs.aliens1989.rules.aiming import Targets
from xenogym.envs.aliens1989.rules.battle import Prompt
from xenogym.envs.aliens1989.rules.campaign import GO_HOME
from xenogym.envs.aliens1989.rules.close_combat import melee_square, push_targets
from xenogym.envs.aliens1989.rules.events import Contacts, Event, EventKind
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.marine_moves import is_guess
from xenogym.envs.aliens1989.rules.missions.elevator import passengers
from xenogym.envs.aliens1989.rules.optional import fires
from xenogym.envs.aliens1989.rules.pieces import Alien
from xenogym.envs.aliens1989.rules.public import Door
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE

SENTENCES = {
    EventKind.TURN: "Turn {number}",
    EventKind.PLACED: "{who} starts on {square}.",
    EventKind.NEXT_IN_ORDER: "{who} is next in the order of play.",
    EventKind.STEPPED: "{who} moves to {square}.",
    EventKind.ESCAPED: "{who} escapes.",
    EventKind.APPEARED: "{A} appears on {square}.",
    EventKind.RECALLED: "The Alien on {square} slips away.",
    EventKind.LEAPT: "{A} leaps on {who}, on {square}.",
    EventKind.ATTACKED: "{The} attacks {who}: rolls {roll}.",
    EventKind.IN_COMBAT: "{who} is in combat.",
    EventKind.GRABBED: "{who} is grabbed.",
    EventKind.CARRIED_OFF: "{who} is carried off from {square}.",
    EventKind.PUSHED: "{The} is stunned, and pushed to {square}.",
    EventKind.FIRED: "{who} fires at {square}: needs {number}, rolls {roll}.",
    EventKind.SURE_SHOT: "{who} fires at {square}, and cannot miss.",
    EventKind.MELEED: "{who} strikes at {square}: needs {number}, rolls {roll}.",
    EventKind.LAUNCHED: "{who} launches a grenade.",
    EventKind.ARMED: "{who} arms a hand grenade on {square}.",
    EventKind.EXPLODED: "A grenade explodes on {square}.",
    EventKind.KILLED: "{The} on {square} dies.",
    EventKind.ACID: "Acid sprays {who}: rolls {roll}.",
    EventKind.BLAST: "The blast reaches {who}: rolls {roll}.",
    EventKind.WOUNDED: "{who} is wounded.",
    EventKind.INCAPACITATED: "{who} is incapacitated.",
    EventKind.DIED: "{who} dies on {square}.",
    EventKind.BURNT: "{who} burns to death on {square}.",
    EventKind.LEFT_BEHIND: "{who} is left behind.",
    EventKind.FELL: "{who} falls down the Stairwell from {square}.",
    EventKind.FLAME_WENT_OFF: "{who}'s flame unit goes off.",
    EventKind.HALTED: "Without Apone, the squad freezes for three turns.",
    EventKind.DOOR_SEALED: "Burke seals the Door behind him.",
    EventKind.CUTTING: "{who} starts cutting. The Door will open on turn {number}.",
    EventKind.BURKE_REFUSED: "Burke will not open the Door.",
    EventKind.BURKE_RELENTED: "Burke's conscience gets the better of him.",
    EventKind.BURKE_LOST: "Burke runs on alone, and meets an Alien.",
    EventKind.DOOR_OPENED: "The Door opens.",
    EventKind.DOOR_SHUT: "The Door shuts behind the squad.",
    EventKind.POUNDING: "Aliens pound on the Door. It will break on turn {number}.",
    EventKind.DOOR_BROKEN: "The Door breaks.",
    EventKind.GOLD: "An Alien is in Burke's room. It will reach the Airlock on turn {number}.",
    EventKind.DUCTS_FOUND: "The way into the air ducts is found.",
    EventKind.WAY_FOUND: "{who} finds the way.",
    EventKind.HESITATED: "{who} stops to think.",
    EventKind.WRONG_WAY: "{who} takes a wrong turning.",
    EventKind.DEAD_END: "{who} reaches a dead end.",
    EventKind.NUKED: "The squad nukes the site from orbit, {number} times over.",
    EventKind.ALIEN_MOVED: "{A} moves from {other_square} to {square}.",
    EventKind.DROP_ROLLED: "An Alien may appear on {square} or {other_square}.",
    EventKind.PICKED_UP: "{who} carries {body}.",
    EventKind.WEAPON_TAKEN: "{who} takes the {weapon}.",
    EventKind.ROOM_ENTERED: "{who} enters room {which} from {square}.",
    EventKind.ROOM_HAS_ALIEN: "Room {which} holds an Alien.",
    EventKind.ROOM_HAS_FACEHUGGER: "Room {which} holds a Facehugger.",
    EventKind.ROOM_HAS_QUEEN: "Room {which} is the Queen's.",
    EventKind.ROOM_IS_EMPTY: "Room {which} is empty.",
    EventKind.SENTRIES: "Sentries coming to room {which}: {number}.",
    EventKind.WAVE: "A wave of {number} climbs Stairwell {which}.",
    EventKind.GUARDS_WOKEN: "The Queen's guards attack.",
    EventKind.QUEEN_ROUSED: "The Queen tears herself free. She will attack on turn {number}.",
    EventKind.RAMMED: "The Queen rams {who}: rolls {roll}.",
    EventKind.STRUCK: "The Queen's {strike} strikes at {who}: rolls {roll}.",
    EventKind.QUEEN_HIT: "The Queen is hit. Hits so far: {number}.",
    EventKind.QUEEN_TESTED: "It kills her on a 0: rolls {roll}.",
    EventKind.ATTACHED: "The Facehugger fastens on {who}, who is doomed.",
    EventKind.COCOONED: "{who} is cocooned on {square}.",
    EventKind.COCOONED_TOO_LATE: "{who} is cocooned on {square}.",
    EventKind.CAPTIVES_REACHED: "The squad reaches the captives.",
    EventKind.CUT_LOOSE: "{who} is cut loose.",
    EventKind.ROSE: "{who} climbs out of the cocoon.",
    EventKind.EGG_OPENED: "The egg beside {who} opens.",
    EventKind.REACTOR_DAMAGED: "The reactor's damage is now {number}.",
    EventKind.COUNTDOWN: "The reactor's countdown is at {number}.",
    EventKind.BLOWN_UP: "{who} dies as the reactor explodes.",
    EventKind.ELEVATOR_CALLED: "{who} calls a car of the Elevator. It comes on turn {number}.",
    EventKind.ELEVATOR_LEFT: "An empty car of the Elevator goes away.",
    EventKind.WENT_UP: "{who} sends the Elevator up.",
    EventKind.RACED_THE_BLAST: "The explosion catches them on {number} or more: rolls {roll}.",
    EventKind.WARNED: "Spunkmeyer warns Ferro.",
    EventKind.SHIP_SAVED: "The Drop Ship is safe.",
    EventKind.SHIP_CRASHED: "The Drop Ship crashes.",
    EventKind.WENT_HOME: "The survivors leave the planet.",
    EventKind.WORKED: "{who} works to {task}. Actions spent: {number}.",
    EventKind.UNLOADED: "{who} throws away the old load.",
    EventKind.RELOADED: "{who} has reloaded.",
    EventKind.RAN_DRY: "{who} fires the last of a load.",
    EventKind.CLICKED: "{who}'s weapon only clicks.",
    EventKind.AMMO_CHECKED: "{who} checks, and has {number} shots left.",
    EventKind.COCKED: "{who} cocks the weapon.",
    EventKind.DECLARED: "{who} declares a shot at {square}, which needs {number}.",
    EventKind.JUMPED: "{The} jumps to {square}.",
    EventKind.STUNNED: "{The} on {square} is only stunned.",
    EventKind.SHOT_BY_FRIEND: "The shot hits {who} instead.",
    EventKind.FIRE_LIT: "A fire starts on {square}.",
    EventKind.DROPPED_IN_FIRE: "{A} drops into the fire on {square}, and dies.",
    EventKind.THREW: "{who} throws a grenade.",
    EventKind.TRIED_GRENADE: "{who} gropes for a grenade: needs 6 or more, rolls {roll}.",
    EventKind.STRUCK_BACK: "The Alien turns on {who}.",
    EventKind.LEADER_LOST: "With {who} grabbed, nobody moves until turn {number}.",
    EventKind.RUNNING: "{who} breaks into a run.",
    EventKind.DOOR_WORKED: "{who} shuts the Door.",
    EventKind.DOOR_WELDED: "{who} welds the Door. Its strength is {number}.",
    EventKind.DOOR_BATTERED: "The Door is battered. Its strength is {number}.",
    EventKind.INITIATIVE: "{who} rolls for initiative: needs 6 or more, rolls {roll}.",
    EventKind.EJECTED: "{who} ejects.",
    EventKind.HAS_AMMO: "{who} has the spare ammunition.",
    EventKind.HAS_NO_AMMO: "{who} does not have the spare ammunition.",
    EventKind.CLIP_TAKEN: "{who} takes a clip.",
    EventKind.AMMO_DROPPED: "The spare ammunition lies on {square}.",
    EventKind.AMMO_LOST: "The spare ammunition is lost.",
    EventKind.AMMO_BURNING: "The ammunition on {square} is burning."
    " It will explode on turn {number}.",
    EventKind.AMMO_EXPLODED: "The ammunition on {square} explodes.",
    EventKind.APC_DUE: "The APC is coming. The exit opens on turn {number}.",
}
TASK_NAMES = {
    actions.DRAW: "draw the pistol",
    actions.EJECT: "eject",
    actions.CALL_ELEVATOR: "call the Elevator",
    actions.WELD: "weld the Door",
    actions.READY_GRENADE: "ready a grenade to throw",
    actions.LAST_GRENADE: "try to set off a last grenade",
    actions.BLOW_UP_BURKE: "launch a grenade at Burke",
    actions.SEARCH_BODY: "search the body for the pouch",
    actions.TAKE_CLIP: "take a clip",
    actions.TAKE_POUCH: "take the pouch",
    actions.GIVE_CLIP: "hand out a clip",
    actions.LOAD_CLIP: "load the rifle",
    actions.PULL_UP: "stop running",
    actions.AIM: "keep aiming",
    actions.RELOAD: "reload",
    actions.BACKUP: "switch to a backup weapon",
    actions.HAND_GRENADE: "arm a hand grenade",
    actions.CUT: "cut the Door",
    actions.WORK_DOOR: "shut or open the Door",
    actions.FREE_CAPTIVE: "free the captive",
    actions.GIVE_WEAPON: "arm the freed Marine",
    actions.PASS_BODY: "hand over the body",
    actions.GO_UP: "send the Elevator up",
    actions.CHECK_AMMO: "check the ammunition",
    actions.COCK: "cock the weapon",
    actions.RUN: "break into a run",
    actions.INITIATIVE: "roll for initiative",
}
TAKE_BODY = "take over the body"
# As `{A}` and as `{The}`
CREATURES = {
    Creature.ALIEN: ("An Alien", "The Alien"),
    Creature.FACEHUGGER: ("A Facehugger", "The Facehugger"),
    Creature.QUEEN: ("The Queen", "The Queen"),
}
LAIR_TITLES = {
    Mission.RESCUE: "The Rescue of Newt",
    Mission.ASSAULT: "The Marine Assault",
    Mission.HUNT: "The Hunt for the Queen",
}
PLANS = {
    Mission.RESCUE: "go back for Newt",
    Mission.ASSAULT: "go back for the captives",
    Mission.HUNT: "hunt the Queen",
}
QUESTIONS = {
    Prompt.ORDER: "Choose who is next in the order of play",
    Prompt.SQUARE: "Choose where {who} starts",
    Prompt.ACT: "{who} acts: {left} left",
    Prompt.PUSH: "Push the Alien away",
    Prompt.WHICH_ALIEN: "Choose the Alien to move",
    Prompt.ALIEN_STEP: "Move the ringed Alien: {left} left",
    Prompt.DROP: "Choose where an Alien drops",
    Prompt.WEAPON: "Choose a weapon",
    Prompt.BEARER: "Choose who carries the ammo bag",
    Prompt.PLAN: "Choose what the survivors do next",
    Prompt.AREA: "Choose where {who} starts",
    Prompt.BURST: "Choose where {who}'s grenade bursts",
    Prompt.SECOND_TARGET: "Choose {who}'s second target",
    Prompt.COMRADE: "Choose whom {who} helps",
}
HELPS = {
    actions.FREE_CAPTIVE: "free {}",
    actions.GIVE_WEAPON: "arm {}",
    actions.GIVE_CLIP: "hand a clip to {}",
}
DIRECTION_NAMES = [
    "north",
    "north-east",
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
]
STRIKE_NAMES = ["tooth", "tail", "claw"]
VERDICTS = {"win": "The Marines win", "draw": "It is a draw", "loss": "The Marines lose"}


def prompt(known: Knowledge) -> str:
    is_named = known.is_activation() or known.prompt in (Prompt.SQUARE, Prompt.AREA)
    return QUESTIONS[known.prompt].format(
        who=known.variant.cards[known.actor].name if is_named else "",
        left=f"{known.actions} Action{'s' * (known.actions != 1)}",
    )


def events(known: Knowledge, seen: list[Event]) -> list[str]:
    """A sentence for each of the events that the seat has seen, and the verdict if there is one."""
    lines: list[str] = []
    grid = known.grid
    for event in seen:
        if event.kind is EventKind.BATTLE:
            grid = known.variant.maps[event.which].open
            lines.append(title(known.variant, event.which))
        else:
            lines.append(sentence(known.variant, grid, event))
    if known.public.over:
        verdict = VERDICTS[ending.marines_outcome(known)]
        lines.append(f"{verdict}. Survivors: {ending.survivors(known)}.")
    return lines


def title(variant: Variant, part: int) -> str:
    name, mission = variant.maps[part].name, variant.missions[part]
    return f"{LAIR_TITLES[mission]}: {name}" if mission in LAIR_TITLES else name


def weapon_name(weapon: Weapon) -> str:
    return "flame unit" if weapon is Weapon.FLAME else weapon.value.replace("_", " ")


def sentence(variant: Variant, grid: Grid, event: Event) -> str:
    if event.contacts is not None:
        return _contacts(variant, grid, event.contacts)
    some, the = CREATURES[event.creature]
    return SENTENCES[event.kind].format(
        who="A sentry gun" if event.marine == NOBODY else variant.cards[event.marine].name,
        square="" if event.square == NOWHERE else grid.name(event.square),
        number=event.number,
        roll=event.roll,
        which=event.which,
        other_square="" if event.other_square == NOWHERE else grid.name(event.other_square),
        A=some,
        The=the,
        **_named(variant, event),
    )


def _named(variant: Variant, event: Event) -> dict[str, str]:
    """For the kinds whose `which` has a name, and is not told as a number."""
    match event.kind:
        case EventKind.PICKED_UP:
            return {"body": variant.cards[event.which].name}
        case EventKind.WEAPON_TAKEN:
            return {"weapon": weapon_name(WEAPONS[event.which])}
        case EventKind.STRUCK:
            return {"strike": STRIKE_NAMES[event.which]}
        case EventKind.WORKED:
            return {"task": TASK_NAMES[event.which]}
    return {}


def _contacts(variant: Variant, grid: Grid, contacts: Contacts) -> str:
    seen = [grid.name(alien.square) + " (stunned)" * alien.stunned for alien in contacts.aliens]
    seen += [
        f"{card.name} on {grid.name(square)}"
        for card, square in zip(variant.cards, contacts.marines)
        if square != NOWHERE
    ]
    blips = f" Blips: {', '.join(map(grid.name, contacts.blips))}." if contacts.blips else ""
    return f"Contacts: {', '.join(seen) or 'none'}.{blips}"


def action_name(known: Knowledge, action: int) -> str:
    cards, grid, pick = known.variant.cards, known.grid, action - actions.PICK
    assert known.prompt is not Prompt.NONE
    match known.prompt:
        case Prompt.ACT:
            return _marine_action(known, action)
        case Prompt.ORDER:
            return f"{cards[known.public.unordered[pick]].name} goes next"
        case Prompt.SQUARE | Prompt.AREA:
            return _start(known, action)
        case Prompt.BURST:
            return f"burst on {grid.name(known.choices[pick])}"
        case Prompt.SECOND_TARGET:
            return _shot(known, known.pending, known.alien_at(known.choices[pick]))
        case Prompt.COMRADE:
            return HELPS[known.pending].format(cards[known.choices[pick]].name)
        case Prompt.WEAPON:
            weapon = weapon_name(WEAPONS[known.choices[pick]])
            return f"{cards[known.arming].name} takes the {weapon}"
        case Prompt.BEARER:
            return f"{cards[known.choices[pick]].name} carries the ammo bag"
        case Prompt.PLAN:
            part = known.choices[pick]
            return "leave the planet" if part == GO_HOME else PLANS[known.variant.missions[part]]
        case Prompt.DROP | Prompt.WHICH_ALIEN:
            verb = "appear" if known.prompt is Prompt.DROP else "move the Alien"
            return f"{verb} on {grid.name(chosen_square(known, action - actions.ALIEN_PICK))}"
        case Prompt.PUSH | Prompt.ALIEN_STEP:
            return _alien_move(known, action)
        case _:
            assert_never(known.prompt)


def _start(known: Knowledge, action: int) -> str:
    if action == actions.ELSEWHERE:
        return "start somewhere else"
    first, *rest = map(known.grid.name, starts_of(known, action))
    return f"start between {first} and {rest[-1]}" if rest else f"start on {first}"


def _shot(known: Knowledge, action: int, second: Alien | None = None) -> str:
    targets, aim = Targets(known), actions.fire_aim(action)
    first, other, needed = targets.shot(action, second)
    squares = [known.grid.name(alien.square) for alien in (first, other) if alien is not None]
    if second is None and len(targets.second_targets(action)) > 1:
        return f"fire at {squares[0]} and a second target, aim {aim}"
    verb = "flame" if known.acting_marine().twin_weapon and actions.is_double(action) else "fire"
    return f"{verb} at {' and '.join(squares)}, aim {aim} ({kill_chance(needed):.0%})"


def _grenade(known: Knowledge, action: int) -> str:
    """With only one square to burst on he is not asked, so the name must tell him of it."""
    targets, verb = Targets(known), "launch" if action < actions.THROW else "throw the grenade"
    target, bursts = targets.grenade_target(action).square, targets.bursts(action)
    name = f"{verb} at {known.grid.name(target)}"
    if len(bursts) > 1 or bursts == [target] or known.variant.old.rules_pick_the_burst:
        return name
    return f"{name}, to burst on {known.grid.name(bursts[0])}"


def _alien_move(known: Knowledge, action: int) -> str:
    if action == actions.END:
        return "stop here"
    if known.prompt is Prompt.PUSH:
        return f"push it to {known.grid.name(push_targets(known)[action - actions.STEP])}"
    return step_name(known.alien_grid, known.moving_alien().square, action)


def step_name(grid: Grid, origin: int, action: int, verb: str = "step") -> str:
    direction = action - actions.STEP
    return f"{verb} {DIRECTION_NAMES[direction]} to {grid.name(grid.steps[origin][direction])}"


def _marine_action(known: Knowledge, action: int) -> str:
    grid, marine = known.grid, known.acting_marine()
    if actions.STEP <= action < actions.MELEE:
        target = grid.steps[marine.square][action - actions.STEP]
        if is_guess(known, marine, target):
            return "try a branch at random"
        verb = "escape" if grid.terrain[target] is Terrain.EXIT else "step"
        return step_name(grid, marine.square, action, verb)
    if actions.MELEE <= action < actions.FIRE:
        return f"melee {grid.name(melee_square(known, action))}"
    if actions.FIRE <= action < actions.LAUNCH:
        return _shot(known, action)
    if actions.LAUNCH <= action < actions.LIGHT:
        return _grenade(known, action)
    if action == actions.PASS_BODY and marine.carrying == NOBODY:
        return TAKE_BODY
    if actions.LIGHT <= action < actions.PICK:
        return f"light a fire on {grid.name(fires.aimed_at(grid, marine.square, action))}"
    if action == actions.GO_UP:
        return f"{TASK_NAMES[action]}, with {len(passengers(known, marine))} aboard"
    if action == actions.WORK_DOOR:
        return "shut the Door" if known.public.operations.door is Door.OPEN else "open the Door"
    return "end the turn" if action == actions.END else TASK_NAMES[action]
