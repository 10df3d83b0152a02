"""A battle in text as one seat knows it: the map, each Marine, and how things stand."""

from xenogym.envs.aliens1989.display import ground
from xenogym.envs.aliens1989.display.reminders import reminders
from xenogym.envs.aliens1989.display.words import CREATURES, TASK_NAMES, prompt, title
from xenogym.envs.aliens1989.model.components import (
    LAST_TURN,
    NEVER,
    Creature,
    Health,
    Hold,
    Mission,
    Weapon,
)
from xenogym.envs.aliens1989.rules.battle import Prompt
from xenogym.envs.aliens1989.rules.expansion_state import AWAY, GONE_UP
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.missions.exploring import is_unexplored
from xenogym.envs.aliens1989.rules.optional.ammunition import MAGAZINE, is_reloadable
from xenogym.envs.aliens1989.rules.pieces import Gait, Marine
from xenogym.envs.aliens1989.rules.public import Door
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE
from xenogym.envs.drawing.wording import counted

GOALS = {
    Mission.DROP_SHIP: "Goal: draw a pistol and kill the Alien",
    Mission.RESCUE: "Goal: step next to Newt, then both take the Elevator up",
    Mission.ASSAULT: "Goal: free the captives, then take the Elevator up",
    Mission.HUNT: "Goal: find and kill the Queen, then take the Elevator up",
}
LEGEND = (
    "X Alien, x stunned, ? blip, * grenade, ! under attack, lower case incapacitated, "
    "E exit, o pillar, ~ Stairwell"
)
EXPANDED_LEGEND = (
    "Q Queen, H Facehugger, z asleep, F fire, L Elevator, 1-9 unentered rooms, G sentry gun, "
    "$ spare ammunition"
)
LETTERS = {Creature.ALIEN: "X", Creature.FACEHUGGER: "H", Creature.QUEEN: "Q"}


def board_text(known: Knowledge) -> str:
    room_at = known.map.lair.room_at
    marks = {
        square: str(room)
        for square, room in enumerate(room_at)
        if room and is_unexplored(known, square)
    }
    marks |= counters(known) | dict.fromkeys(known.public.fires, "F")
    marks |= dict.fromkeys(known.blips, "?") | dict.fromkeys(known.public.grenades, "*")
    for marine in shown_marines(known):
        marks[marine.square] = initials(known, marine) + "!" * (marine.hold is not Hold.FREE)
    for alien in known.aliens:
        if alien.victim == NOBODY:
            letter = LETTERS[alien.kind].lower() if alien.stunned else LETTERS[alien.kind]
            marks[alien.square] = letter + "z" * alien.asleep
    legends = [LEGEND, EXPANDED_LEGEND] if known.variant.expanded else [LEGEND]
    return "\n".join(
        [*ground.grid_text(known.grid, marks), *legends, *roster(known), *summary(known)]
    )


def shown_marines(known: Knowledge) -> list[Marine]:
    """In drawing order: the incapacitated lie underneath."""
    visible = [
        marine for marine in known.marines if marine.square != NOWHERE and not marine.carried
    ]
    return sorted(visible, key=Marine.is_active)


def initials(known: Knowledge, marine: Marine) -> str:
    letters = known.variant.cards[marine.number].name[:2]
    return letters if marine.is_active() else letters.lower()


def counters(known: Knowledge) -> dict[int, str]:
    """The letter on each square that has a sentry gun or the spare ammunition."""
    extras = known.public.extras
    guns = known.map.sentry_guns if extras.gun_shots else []
    ammunition = [
        square for square in (extras.ammo_square, extras.burning_ammo) if square != NOWHERE
    ]
    return dict.fromkeys(guns, "G") | dict.fromkeys(ammunition, "$")


def summary(known: Knowledge) -> list[str]:
    public = known.public
    lines = [f"{title(known.variant, public.part)}, turn {public.turn}"]
    if known.map.is_operations and not known.variant.last_stand:
        lines[0] += f". The Door is {door_state(known)}"
    if public.mission() in GOALS and not known.is_alien and known.prompt is not Prompt.PLAN:
        lines.append(GOALS[public.mission()])
    if known.map.is_lair:
        lines += _lair(known)
    if (opens_on := public.extras.exit_opens_on) > public.turn:
        until = "the APC comes" if opens_on > LAST_TURN else f"turn {opens_on}"
        lines.append(f"The exit is shut until {until}")
    return lines + reminders(known) + _whose_move(known)


def door_state(known: Knowledge) -> str:
    operations, strength = known.public.operations, known.public.extras.door_strength
    due = {Door.SEALED: operations.opens_on, Door.SHUT: operations.breaks_on}.get(operations.door)
    until = f" until turn {due}" if due else f", strength {strength}" if strength else ""
    return operations.door.name.lower() + until


def _lair(known: Knowledge) -> list[str]:
    public = known.public
    lair = public.lair
    notes = []
    if public.mission() is not Mission.RESCUE:
        critical = known.variant.expansion.critical_damage
        notes.append(
            f"Reactor damage {lair.damage} of {critical}"
            if lair.countdown == NEVER
            else f"Countdown {lair.countdown}"
        )
    if lair.queens_room is not None:
        notes.append(
            "The Queen is dead"
            if public.story.queen_dead
            else f"Hits on the Queen: {lair.queen_hits}"
        )
    lines = [". ".join(notes)] if notes else []
    if known.variant.optional.elevator_delay:
        lines.append(f"Elevator cars: {elevator_cars(known)}")
    return lines


def elevator_cars(known: Knowledge) -> str:
    public, words = known.public, {AWAY: "not called", GONE_UP: "gone up"}
    return ", ".join(
        words.get(due, f"due on turn {due}" if due > public.turn else "here")
        for due in public.lair.cars
    )


def _whose_move(known: Knowledge) -> list[str]:
    if known.prompt in (Prompt.ACT, Prompt.SQUARE, Prompt.AREA):
        left = f", {counted(known.actions, 'Action')} left" * (known.prompt is Prompt.ACT)
        return [f"To act: {known.variant.cards[known.actor].name}{left}"]
    if known.prompt is Prompt.ALIEN_STEP:
        mover = CREATURES[known.moving_alien().kind][1].removeprefix("The ")
        return [f"To move: the {mover} on {known.grid.name(known.focus())}, {known.actions} left"]
    is_rare = known.prompt in (Prompt.WEAPON, Prompt.BEARER, Prompt.PLAN)
    return [prompt(known)] if is_rare or known.is_following_up() else []


def roster(known: Knowledge) -> list[str]:
    return [_marine_line(known, marine) for marine in listed_marines(known)]


def listed_marines(known: Knowledge) -> list[Marine]:
    """In the order of play, and then the others who have a part in the story."""
    order = known.public.order
    rest = [
        marine.number
        for marine in known.marines
        if marine.number not in order
        and (marine.weapon or marine.cocooned or known.variant.branching)
    ]
    return [known.marines[number] for number in (*order, *rest)]


def _marine_line(known: Knowledge, marine: Marine) -> str:
    cards = known.variant.cards
    if marine.health is Health.DEAD or marine.escaped or marine.aside:
        fate = "dead" if marine.health is Health.DEAD else "doomed" if marine.doomed else "safe"
        return f"{cards[marine.number].name}: {fate}"
    notes = [
        known.grid.name(marine.square) if marine.square != NOWHERE else "",
        marine.weapon.value.replace("_", " ") if marine.weapon else "unarmed",
        "and flame" if marine.twin_weapon else "",
        *conditions(known, marine),
    ]
    return f"{cards[marine.number].name}: {', '.join(filter(None, notes)).replace(', and', ' and')}"


def conditions(known: Knowledge, marine: Marine) -> list[str]:
    """What has happened to him, what he has and what he is doing."""
    cards = known.variant.cards
    health = "cocooned" if marine.cocooned else marine.health.name.lower()
    notes = [
        health if marine.health is not Health.HEALTHY else "",
        "cut loose" if marine.cut_loose else "",
        "doomed" if marine.doomed else "",
        marine.hold.name.replace("_", " ") if marine.hold is not Hold.FREE else "",
        f"carrying {cards[marine.carrying].name}" if marine.carrying != NOBODY else "",
        "has the ammo" if marine.number == known.public.extras.bearer else "",
        "may have the ammo" if marine.number in known.public.extras.suspects else "",
        "has the initiative" if marine.has_initiative else "",
        "hand grenade" if marine.has_grenade else "",
        *(_kit(known, marine) if known.sees_kit() else []),
    ]
    return [note for note in notes if note]


def _kit(known: Knowledge, marine: Marine) -> list[str]:
    notes = [
        f"{TASK_NAMES[marine.task]} ({marine.progress} spent)" if marine.progress else "",
        "running" if marine.gait is Gait.RUNNING else "",
        "uncocked" if marine.uncocked else "",
        f"clips {marine.clips}" if marine.clips else "",
    ]
    if not known.variant.optional.ammo or marine.weapon is None:
        return notes
    notes.append(f"reloads {marine.reloads}" if is_reloadable(marine.weapon) else "")
    if not marine.counted:
        return ["empty" if marine.empty & MAGAZINE else "shots unknown", *notes]
    fuel = f"fuel {marine.fuel}" if marine.twin_weapon else ""
    grenades = f"grenades {marine.grenades}" if marine.weapon is Weapon.RIFLE else ""
    return [f"shots {marine.ammo}", fuel, grenades, *notes]
