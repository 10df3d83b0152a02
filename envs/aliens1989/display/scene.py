"""A battle as a picture, as one seat knows it."""

from xenogym.envs.aliens1989.analysis.alien_analysis import chosen_square
from xenogym.envs.aliens1989.analysis.picks import starts_of
from xenogym.envs.aliens1989.display import ground, words
from xenogym.envs.aliens1989.display.board_text import (
    counters,
    initials,
    roster,
    shown_marines,
    summary,
)
from xenogym.envs.aliens1989.display.reminders import reminders
from xenogym.envs.aliens1989.model import actions
from xenogym.envs.aliens1989.model.battle_map import BattleMap
from xenogym.envs.aliens1989.model.components import Creature, Health, Hold, Terrain
from xenogym.envs.aliens1989.rules.battle import Prompt
from xenogym.envs.aliens1989.rules.close_combat import push_targets
from xenogym.envs.aliens1989.rules.events import Event
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.legal import legal_actions
from xenogym.envs.aliens1989.rules.missions import elevator
from xenogym.envs.aliens1989.rules.missions.exploring import is_unexplored
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE
from xenogym.envs.drawing import palette, panel
from xenogym.envs.drawing.board import Board
from xenogym.envs.drawing.scene import Circle, Label, Polygon, Scene

KEY = [
    "Discs: Marines (pink wounded, grey down, red ring grabbed).",
    "Diamonds are Aliens, hollow if stunned. Dots are drop squares.",
]
LAIR_KEY = [
    "Q is the Queen, a small diamond a Facehugger, and z asleep.",
    "Purple rooms are unentered. Green is the Elevator, lime a cocoon.",
    "S1 to S9 are Stairwells, which only Aliens and shots cross.",
]
CELL, LAIR_CELL, SHIP_CELL = 34, 26, 90
FIRE, COCOON = "#d9541e", "#c8d96f"
UNENTERED, ENTERED = "#4d3a66", "#3d3f57"


def _cell(battle_map: BattleMap) -> int:
    return LAIR_CELL if battle_map.is_lair else SHIP_CELL if battle_map.is_ship else CELL


def scene(known: Knowledge, seen: list[Event]) -> Scene:
    lines = len(known.marines) + panel.LOG_LINES + (22 if known.variant.expanded else 14)
    lines += len(reminders(known))
    page = ground.Ground(known.grid, _cell(known.map), lines * panel.LINE)
    _draw_features(known, page)
    _draw_pieces(known, page)
    page.panel.paragraph(summary(known))
    page.panel.paragraph(roster(known), "#c9d1da")
    page.panel.paragraph(KEY + LAIR_KEY * known.map.is_lair, palette.FAINT)
    page.panel.log(words.events(known, seen))
    if known.prompt in (Prompt.ALIEN_STEP, Prompt.PUSH):
        page.scene.add(
            Circle(page.centre(known.focus()), page.cell * 0.6, None, palette.WHITE, 2.5)
        )
    legal = legal_actions(known)
    squares = {action: _square_of(known, action) for action in legal}
    for action, square in squares.items():
        if square != NOWHERE:
            page.offer(square, action)
    page.panel.buttons(
        {action: words.action_name(known, action) for action in legal if squares[action] == NOWHERE}
    )
    return page.scene


def bare_map(battle_map: BattleMap, name: str) -> Board:
    return ground.bare_board(name, battle_map.open, _cell(battle_map), _drop_squares(battle_map))


def _drop_squares(battle_map: BattleMap) -> list[int]:
    return [square for squares in battle_map.drops.values() for square in squares]


def _draw_features(known: Knowledge, page: ground.Ground) -> None:
    public = known.public
    if known.map.is_lair:
        _draw_lair(known, page)
    if known.map.is_ship:
        for square, name in ((0, "Cargo hold"), (3, "Control cabin")):
            below = page.centre(square)[0] + page.cell / 2, page.bottom + 14
            page.scene.add(Label(below, name, 13, anchor="middle"))
    page.mark_drops(_drop_squares(known.map))
    shut = [known.map.door] if known.map.is_operations and known.grid is known.map.shut else []
    if public.turn < public.extras.exit_opens_on:
        shut = known.grid.squares_of(Terrain.EXIT)
    for square in shut:
        page.scene.add(Polygon(page.box(square), ground.RED))
        page.write(square, "shut", palette.WHITE)
    for square in public.grenades:
        page.scene.add(Polygon(page.box(square, 2), ground.RED))
    for square in public.fires:
        page.scene.add(Polygon(page.box(square, 2), FIRE))
        page.write(square, "fire", palette.WHITE)
    for square, letter in counters(known).items():
        page.scene.add(Polygon(page.box(square, 2), "#59626e"))
        page.write(square, "gun" if letter == "G" else "ammo", palette.WHITE)
    for square in known.blips:
        page.write(square, "?", palette.ALIEN)


def _draw_lair(known: Knowledge, page: ground.Ground) -> None:
    plan = known.map.lair
    for square, room in enumerate(plan.room_at):
        if room:
            page.scene.add(
                Polygon(page.box(square), UNENTERED if is_unexplored(known, square) else ENTERED)
            )
    for name, drops in known.map.drops.items():
        clear = [
            spot
            for spot, room in enumerate(plan.room_at)
            if room == int(name) and spot not in drops
        ]
        page.write((clear or drops)[0], f"R{name}", palette.WHITE)
    for number, square in enumerate(plan.stairwells, start=1):
        page.scene.add(Polygon(page.box(square), ground.GROUND[Terrain.STAIRWELL][0]))
        page.write(square, f"S{number}", palette.WHITE)
    for square in plan.elevator:
        if elevator.is_shut(known, square):
            page.scene.add(Polygon(page.box(square), ground.RED))


def _draw_pieces(known: Knowledge, page: ground.Ground) -> None:
    for alien in known.aliens:
        _draw_creature(page, alien)
    standing = [
        comrade.square
        for comrade in shown_marines(known)
        if comrade.is_active() and comrade.square in known.map.lair.elevator
    ]
    placed: list[int] = []
    for marine in shown_marines(known):
        shares = marine.is_active() and standing.count(marine.square) > 1
        _draw_marine(known, page, marine, placed.count(marine.square) if shares else None)
        placed += [marine.square] * shares


def _draw_creature(page: ground.Ground, alien: Alien) -> None:
    size = {Creature.ALIEN: 0.46, Creature.FACEHUGGER: 0.28, Creature.QUEEN: 0.78}[alien.kind]
    page.diamond(
        alien.square,
        None if alien.stunned else palette.ALIEN,
        size if alien.victim == NOBODY else max(size, 0.72),
    )
    if alien.is_queen() or alien.asleep:
        page.write(alien.square, "Q" * alien.is_queen() + "z" * alien.asleep, palette.DARK)


def _draw_marine(known: Knowledge, page: ground.Ground, marine: Marine, corner: int | None) -> None:
    """Those who share a square of the Elevator each have a `corner` of it."""
    fills = {Health.HEALTHY: palette.MARINE, Health.WOUNDED: palette.HURT}
    fill = COCOON if marine.cocooned else fills.get(marine.health, palette.FAINT)
    acting = known.is_activation() and marine.number == known.actor
    ring = palette.WHITE if acting else "#d62828" if marine.hold is Hold.GRABBED else None
    name = initials(known, marine) + "+" * (marine.carrying != NOBODY)
    if corner is None:
        page.disc(marine.square, name, fill, ring)
        return
    (x, y), (right, down) = page.centre(marine.square), [(-1, -1), (1, 1), (1, -1)][corner]
    at = x + right * page.cell * 0.21, y + down * page.cell * 0.21
    page.scene.add(Circle(at, page.cell * 0.3, fill, ring or palette.DARK, 1.5))
    page.scene.add(Label(at, name, page.cell * 0.32, palette.DARK, "middle"))


def _square_of(known: Knowledge, action: int) -> int:
    """The square to click for a step, a push or the pick of one; NOWHERE for any other action."""
    if known.prompt in (Prompt.BURST, Prompt.SECOND_TARGET):
        return known.choices[action - actions.PICK]
    if known.prompt is Prompt.AREA:
        first, *rest = starts_of(known, action)
        return NOWHERE if rest else first
    if known.prompt in (Prompt.DROP, Prompt.WHICH_ALIEN):
        return chosen_square(known, action - actions.ALIEN_PICK)
    if not actions.STEP <= action < actions.MELEE:
        return NOWHERE
    if known.prompt is Prompt.PUSH:
        return push_targets(known)[action - actions.STEP]
    grid = known.alien_grid if known.is_alien else known.grid
    return grid.steps[known.focus()][action - actions.STEP]
