"""The lines of text beside the map: how the battle stands, and each Marine."""

from xenogym.envs.aliens1989.display.sentences import CREATURES, TASK_NAMES
from xenogym.envs.aliens1989.display.words import title
from xenogym.envs.aliens1989.model.components import (
    LAST_TURN,
    NEVER,
    NO_ONE,
    NOWHERE,
    Health,
    Hold,
    Mission,
    Weapon,
)
from xenogym.envs.aliens1989.rules.expansion_state import AWAY, GONE_UP
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.optional.ammunition import MAGAZINE
from xenogym.envs.aliens1989.rules.pieces import Gait, Marine
from xenogym.envs.aliens1989.rules.position import Decision, Door

QUESTIONS = {
    Decision.ORDER: "Choose who is next in the order of play",
    Decision.SQUARE: "Choose where {who} starts",
    Decision.ACT: "{who} acts: {left} left",
    Decision.PUSH: "Push the Alien away",
    Decision.WHICH_ALIEN: "Choose the Alien to move",
    Decision.ALIEN_STEP: "Move the ringed Alien: {left} left",
    Decision.DROP: "Choose where an Alien drops",
    Decision.WEAPON: "Choose a weapon",
    Decision.BEARER: "Choose who carries the ammo bag",
    Decision.PLAN: "Choose what the survivors do next",
}

GOALS = {
    Mission.DROP_SHIP: "Goal: draw a pistol and kill the Alien",
    Mission.RESCUE: "Goal: step next to Newt, then both take the Elevator up",
    Mission.ASSAULT: "Goal: free the captives, then take the Elevator up",
    Mission.HUNT: "Goal: find and kill the Queen, then take the Elevator up",
}


def summary(known: Knowledge) -> list[str]:
    battle = known.battle
    lines = [f"{title(known.rules, battle.part)}, turn {battle.turn}"]
    if known.site.is_operations and not known.rules.last_stand:
        lines[0] += f". {_door(known)}"
    if battle.mission() in GOALS and not known.is_alien and known.decision is not Decision.PLAN:
        lines.append(GOALS[battle.mission()])
    if known.site.is_lair:
        lines += _lair(known)
    if (opens_on := battle.extras.exit_opens_on) > battle.turn:
        until = "the APC comes" if opens_on > LAST_TURN else f"turn {opens_on}"
        lines.append(f"The exit is shut until {until}")
    return lines + _prompt(known)


def _door(known: Knowledge) -> str:
    operations, strength = known.battle.operations, known.battle.extras.door_strength
    due = {Door.SEALED: operations.opens_on, Door.SHUT: operations.breaks_on}.get(operations.door)
    until = f" until turn {due}" if due else f", strength {strength}" if strength else ""
    return f"The Door is {operations.door.name.lower()}{until}"


def _lair(known: Knowledge) -> list[str]:
    battle, lair = known.battle, known.battle.lair
    notes = []
    if battle.mission() is not Mission.RESCUE:
        critical = known.rules.expansion.critical_damage
        notes.append(
            f"Reactor damage {lair.damage} of {critical}"
            if lair.countdown == NEVER
            else f"Countdown {lair.countdown}"
        )
    if lair.queens_room is not None:
        notes.append(
            "The Queen is dead"
            if battle.story.queen_dead
            else f"Hits on the Queen: {lair.queen_hits}"
        )
    lines = [". ".join(notes)] if notes else []
    if known.rules.optional.elevator_delay:
        words = {AWAY: "not called", GONE_UP: "gone up"}
        cars = [
            words.get(due, f"due on turn {due}" if due > battle.turn else "here")
            for due in lair.cars
        ]
        lines.append(f"Elevator cars: {', '.join(cars)}")
    return lines


def _prompt(known: Knowledge) -> list[str]:
    battle = known.battle
    if known.decision in (Decision.ACT, Decision.SQUARE):
        left = f", {battle.actions} Actions left" * (known.decision is Decision.ACT)
        return [f"To act: {known.rules.cards[battle.actor].name}{left}"]
    if known.decision is Decision.ALIEN_STEP:
        mover = CREATURES[known.mover().kind][1].removeprefix("The ")
        return [f"To move: the {mover} on {known.grid.name(known.focus())}, {battle.actions} left"]
    is_rare = known.decision in (Decision.WEAPON, Decision.BEARER, Decision.PLAN)
    return [question(known)] if is_rare else []


def question(known: Knowledge) -> str:
    battle = known.battle
    is_named = known.decision in (Decision.ACT, Decision.SQUARE)
    return QUESTIONS[known.decision].format(
        who=known.rules.cards[battle.actor].name if is_named else "",
        left=f"{battle.actions} Action{'s' * (battle.actions != 1)}",
    )


def roster(known: Knowledge) -> list[str]:
    order = known.battle.order
    rest = [
        one.number
        for one in known.marines
        if one.number not in order and (one.weapon or one.cocooned or known.rules.branching)
    ]
    return [_marine_line(known, known.marines[number]) for number in (*order, *rest)]


def _marine_line(known: Knowledge, marine: Marine) -> str:
    cards = known.rules.cards
    if marine.health is Health.DEAD or marine.escaped or marine.aside:
        fate = "dead" if marine.health is Health.DEAD else "doomed" if marine.doomed else "safe"
        return f"{cards[marine.number].name}: {fate}"
    health = "cocooned" if marine.cocooned else marine.health.name.lower()
    notes = [
        known.grid.name(marine.square) if marine.square != NOWHERE else "",
        marine.weapon.value.replace("_", " ") if marine.weapon else "unarmed",
        "and flame" if marine.twin_weapon else "",
        health if marine.health is not Health.HEALTHY else "",
        "doomed" if marine.doomed else "",
        marine.hold.name.replace("_", " ") if marine.hold is not Hold.FREE else "",
        f"carrying {cards[marine.carrying].name}" if marine.carrying != NO_ONE else "",
        "has the ammo" if marine.number == known.battle.extras.bearer else "",
        *(_kit(known, marine) if known.sees_kit() else []),
    ]
    return f"{cards[marine.number].name}: {', '.join(filter(None, notes)).replace(', and', ' and')}"


def _kit(known: Knowledge, marine: Marine) -> list[str]:
    notes = [
        f"{TASK_NAMES[marine.task]} ({marine.progress} spent)" if marine.progress else "",
        "running" if marine.gait is Gait.RUNNING else "",
        "uncocked" if marine.uncocked else "",
        f"clips {marine.clips}" if marine.clips else "",
    ]
    if not known.rules.optional.ammo or marine.weapon is None:
        return notes
    if not marine.counted:
        return ["empty" if marine.empty & MAGAZINE else "shots unknown", *notes]
    fuel = f"fuel {marine.fuel}" if marine.twin_weapon else ""
    grenades = f"grenades {marine.grenades}" if marine.weapon is Weapon.RIFLE else ""
    return [f"shots {marine.ammo}", fuel, grenades, *notes]
