"""The duel as a picture."""

from xenogym.envs.aliens1989.display import ground
from xenogym.envs.aliens1989.display.pieces import mark_wound
from xenogym.envs.aliens1989.duel.display import words
from xenogym.envs.aliens1989.duel.display.board_text import summary
from xenogym.envs.aliens1989.duel.model.variant import Variant
from xenogym.envs.aliens1989.duel.rules.events import Event
from xenogym.envs.aliens1989.duel.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.duel.rules.legal import legal_actions
from xenogym.envs.aliens1989.duel.rules.public import Prompt
from xenogym.envs.aliens1989.model.actions import ALIEN_PICK, STEP
from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.drawing import palette
from xenogym.envs.drawing.board import Board
from xenogym.envs.drawing.outlines import rectangle
from xenogym.envs.drawing.scene import Label, Polygon, Scene

CELL, AIRLOCK_WIDTH = 80, 46


def scene(known: Knowledge, seen: list[Event]) -> Scene:
    page = ground.Ground(known.variant.grid, CELL, 440)
    _draw(known, page)
    page.panel.paragraph(summary(known))
    page.panel.log(words.events(known, seen))
    buttons = {}
    for action in legal_actions(known):
        if (square := square_of(known, action)) == NOWHERE:
            buttons[action] = words.action_name(known, action)
        else:
            page.offer(square, action)
    page.panel.buttons(buttons)
    return page.scene


def board(known: Knowledge) -> Scene:
    """The deck and its pieces alone, for the browser's table."""
    page = blank_page(known.variant)
    page.lay(known.variant.grid)
    _draw(known, page)
    page.scene.width += AIRLOCK_WIDTH
    return page.scene


def blank_page(variant: Variant) -> ground.Cropped:
    return ground.Cropped(variant.grid, CELL)


def _draw(known: Knowledge, page: ground.Page) -> None:
    public, height = known.public, int(known.variant.grid.height) * CELL
    with page.scene.thing("airlock"):
        lock = rectangle(page.right + 2, page.bottom - height, AIRLOCK_WIDTH, height)
        page.scene.add(Polygon(lock, ground.GREEN if public.airlock_open else ground.RED))
        for line, text in enumerate(["Airlock", "open" if public.airlock_open else "shut"]):
            at = page.right + 2 + AIRLOCK_WIDTH / 2, page.bottom - height / 2 + 16 * line - 8
            page.scene.add(Label(at, text, 12, anchor="middle"))
    with page.scene.thing("queen"):
        page.diamond(public.queen, None if public.stunned else palette.ALIEN)
        page.write(public.queen, "Q", palette.ALIEN if public.stunned else palette.DARK)
    with page.scene.thing("ripley"):
        page.disc(public.ripley, "Ri", palette.HURT if public.wounded else palette.MARINE)
        if public.wounded:
            mark_wound(page, page.centre(public.ripley))


def bare_map(variant: Variant) -> Board:
    return ground.bare_board("The hangar", variant.grid, CELL)


def square_of(known: Knowledge, action: int) -> int:
    """The square to click for a move of either; NOWHERE for any other action."""
    variant, public = known.variant, known.public
    if public.prompt is Prompt.QUEEN:
        return variant.queen_squares(public.ripley, public.queen)[action - ALIEN_PICK]
    is_step = STEP <= action < ALIEN_PICK
    return variant.grid.steps[public.ripley][action - STEP] if is_step else NOWHERE
