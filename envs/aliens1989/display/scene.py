"""A battle as a picture, as one seat knows it."""

from xenogym.envs.aliens1989.analysis.alien_analysis import chosen_square
from xenogym.envs.aliens1989.analysis.picks import starts_of
from xenogym.envs.aliens1989.display import ground, words
from xenogym.envs.aliens1989.display.board_text import (
    counters,
    roster,
    summary,
)
from xenogym.envs.aliens1989.display.pieces import draw_pieces
from xenogym.envs.aliens1989.display.reminders import reminders
from xenogym.envs.aliens1989.model import actions
from xenogym.envs.aliens1989.model.battle_map import BattleMap
from xenogym.envs.aliens1989.model.components import Terrain
from xenogym.envs.aliens1989.rules.battle import Prompt
from xenogym.envs.aliens1989.rules.close_combat import push_targets
from xenogym.envs.aliens1989.rules.events import Event
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.legal import legal_actions
from xenogym.envs.aliens1989.rules.missions import elevator
from xenogym.envs.aliens1989.rules.missions.exploring import is_unexplored
from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.drawing import palette, panel
from xenogym.envs.drawing.board import Board
from xenogym.envs.drawing.scene import Circle, Label, Scene

KEY = [
    "Discs: Marines (red cross wounded, grey down, red ring grabbed).",
    "Diamonds: Aliens (hollow stunned). Dots: drops. Grey pip: a body.",
]
LAIR_KEY = [
    "Q is the Queen, a small diamond a Facehugger, and z asleep.",
    "A ? room is unentered. Green is the Elevator, a hexagon a cocoon.",
    "S1 to S9 are Stairwells, which only Aliens and shots cross.",
]
FIRE = "#d9541e"
CAPTION = 28  # the room for the names of the Drop Ship's parts
UNENTERED, ENTERED = "#4d3a66", "#3d3f57"


def scene(known: Knowledge, seen: list[Event]) -> Scene:
    lines = len(known.marines) + panel.LOG_LINES + (22 if known.variant.expanded else 14)
    lines += len(reminders(known))
    page = ground.Ground(known.grid, ground.cell_of(known.map), lines * panel.LINE)
    _draw(known, page)
    page.panel.paragraph(summary(known))
    page.panel.paragraph(roster(known), "#c9d1da")
    page.panel.paragraph(KEY + LAIR_KEY * known.map.is_lair, palette.FAINT)
    page.panel.log(words.events(known, seen))
    legal = legal_actions(known)
    squares = {action: _square_of(known, action) for action in legal}
    for action, square in squares.items():
        if square != NOWHERE:
            page.offer(square, action)
    page.panel.buttons(
        {action: words.action_name(known, action) for action in legal if squares[action] == NOWHERE}
    )
    return page.scene


def board(known: Knowledge) -> Scene:
    """The map and its pieces alone, for the browser's table."""
    page = blank_page(known)
    page.lay(known.grid, _closed(known))
    _draw(known, page)
    page.scene.height += CAPTION * known.map.is_ship
    return page.scene


def blank_page(known: Knowledge) -> ground.Cropped:
    return ground.Cropped(known.map.open, ground.cell_of(known.map))


def bare_map(battle_map: BattleMap, name: str) -> Board:
    return ground.bare_board(
        name, battle_map.open, ground.cell_of(battle_map), _drop_squares(battle_map)
    )


def _drop_squares(battle_map: BattleMap) -> list[int]:
    return [square for squares in battle_map.drops.values() for square in squares]


def _closed(known: Knowledge) -> set[Terrain]:
    return ground.WAY_OUT if known.variant.last_stand else set()


def _draw(known: Knowledge, page: ground.Page) -> None:
    if known.map.is_lair:
        _draw_lair(known, page)
    if known.map.is_ship:
        for square, name in ((0, "Cargo hold"), (3, "Control cabin")):
            below = page.centre(square)[0] + page.cell / 2, page.bottom + CAPTION / 2
            page.scene.add(Label(below, name, 13, anchor="middle"))
    drops, closed = _drop_squares(known.map), _closed(known)
    page.mark_drops(square for square in drops if known.grid.terrain[square] not in closed)
    _draw_counters(known, page)
    draw_pieces(known, page)


def _draw_counters(known: Knowledge, page: ground.Page) -> None:
    public = known.public
    shut = [known.map.door] if known.map.is_operations and known.grid is known.map.shut else []
    if public.turn < public.extras.exit_opens_on:
        shut = known.grid.squares_of(Terrain.EXIT)
    for square in shut:
        page.tile(square, ground.RED, ground.terrain_key(known.grid.terrain[square]))
        page.write(square, "shut", palette.WHITE)
    for square in public.grenades:
        page.tile(square, ground.RED, "grenade", 1)
        page.write(square, "*", palette.WHITE)
    for square in public.fires:
        page.tile(square, FIRE, "fire", 2)
        page.write(square, "fire", palette.WHITE)
    for square, letter in counters(known).items():
        name = "gun" if letter == "G" else "ammo"
        page.tile(square, "#59626e", name, 2)
        page.write(square, name, palette.WHITE)
    for square in known.blips:
        page.scene.add(
            Circle(page.centre(square), page.cell * 0.4, None, palette.ALIEN, thing="blip")
        )
        page.write(square, "?", palette.ALIEN)


def _draw_lair(known: Knowledge, page: ground.Page) -> None:
    plan = known.map.lair
    for square, room in enumerate(plan.room_at):
        if room:
            fill = UNENTERED if is_unexplored(known, square) else ENTERED
            page.tile(square, fill, f"room:{room}")
    for name, drops in known.map.drops.items():
        inside = [spot for spot, room in enumerate(plan.room_at) if room == int(name)]
        square = next((spot for spot in inside if spot not in drops), drops[0])
        page.write(
            square, f"{name}?" if is_unexplored(known, square) else f"R{name}", palette.WHITE
        )
    for number, square in enumerate(plan.stairwells, start=1):
        fill, _ = ground.GROUND[Terrain.STAIRWELL]
        page.tile(square, fill, ground.terrain_key(Terrain.STAIRWELL))
        page.write(square, f"S{number}", palette.WHITE)
    for square in plan.elevator:
        if elevator.is_shut(known, square):
            page.tile(square, ground.RED, ground.terrain_key(Terrain.ELEVATOR))
            page.write(square, "x", palette.WHITE)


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
