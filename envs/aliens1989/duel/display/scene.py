"""The duel as a picture."""

from xenogym.envs.aliens1989.display import ground
from xenogym.envs.aliens1989.duel.display import words
from xenogym.envs.aliens1989.duel.display.board_text import summary
from xenogym.envs.aliens1989.duel.model.variant import Variant
from xenogym.envs.aliens1989.duel.rules.events import Event
from xenogym.envs.aliens1989.duel.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.duel.rules.legal import legal_actions
from xenogym.envs.aliens1989.duel.rules.public import Prompt
from xenogym.envs.aliens1989.model.actions import ALIEN_PICK, STEP
from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.drawing import canvas, palette
from xenogym.envs.drawing.board import Board
from xenogym.envs.drawing.outlines import rectangle
from xenogym.envs.drawing.scene import Label, Polygon, Scene

CELL = 80


def scene(known: Knowledge, seen: list[Event]) -> Scene:
    public, page = known.public, ground.Ground(known.variant.grid, CELL, 440)
    lock = rectangle(page.right + 2, canvas.MARGIN, 44, page.bottom - canvas.MARGIN)
    page.scene.add(Polygon(lock, ground.GREEN if public.airlock_open else ground.RED))
    page.scene.add(Label((page.right + 24, page.bottom / 2), "Airlock", 11, anchor="middle"))
    page.diamond(public.queen, None if public.stunned else palette.ALIEN)
    page.write(public.queen, "Q", palette.ALIEN if public.stunned else palette.DARK)
    page.disc(public.ripley, "Ri", palette.HURT if public.wounded else palette.MARINE)
    page.panel.paragraph(summary(known))
    page.panel.log(words.events(known, seen))
    buttons = {}
    for action in legal_actions(known):
        if (square := _square_of(known, action)) == NOWHERE:
            buttons[action] = words.action_name(known, action)
        else:
            page.offer(square, action)
    page.panel.buttons(buttons)
    return page.scene


def bare_map(variant: Variant) -> Board:
    return ground.bare_board("The hangar", variant.grid, CELL)


def _square_of(known: Knowledge, action: int) -> int:
    """The square to click for a move of either; NOWHERE for any other action."""
    variant, public = known.variant, known.public
    if public.prompt is Prompt.QUEEN:
        return variant.queen_squares(public.ripley, public.queen)[action - ALIEN_PICK]
    is_step = STEP <= action < ALIEN_PICK
    return variant.grid.steps[public.ripley][action - STEP] if is_step else NOWHERE
