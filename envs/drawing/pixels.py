"""Scenes as pixels, in an array or a window."""

import os
from functools import cache

import numpy as np
from numpy.typing import NDArray

from xenogym.envs.drawing.scene import Circle, Label, Polygon, Scene

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "hide")
import pygame

OVERSAMPLE = 2  # drawing large and scaling down smooths the edges
FONT_SCALE = 1.4  # pygame's own font is small for its stated size


def to_array(scene: Scene, size: tuple[int, int] | None = None) -> NDArray[np.uint8]:
    """Draw a scene as height x width x RGB, shrunk or padded to a width and height if given."""
    width, height = size or (scene.width, scene.height)
    frame = pygame.Surface((width, height), depth=32)
    frame.fill(scene.background)
    frame.blit(_paint(scene, min(1, width / scene.width, height / scene.height)), (0, 0))
    return np.ascontiguousarray(pygame.surfarray.array3d(frame).swapaxes(0, 1))


class Window:
    """Shows scenes one after another, no faster than `fps`."""

    def __init__(self, title: str, fps: int) -> None:
        pygame.display.init()
        pygame.display.set_caption(title)
        self._fps = fps
        self._clock = pygame.time.Clock()

    def show(self, scene: Scene) -> None:
        pygame.display.init()
        screen = pygame.display.get_surface()
        if screen is None or screen.get_size() != (scene.width, scene.height):
            screen = pygame.display.set_mode((scene.width, scene.height))
        screen.blit(_paint(scene), (0, 0))
        pygame.event.pump()
        pygame.display.flip()
        self._clock.tick(self._fps)

    def close(self) -> None:
        pygame.display.quit()


def _paint(scene: Scene, scale: float = 1) -> pygame.Surface:
    if not pygame.font.get_init():
        pygame.font.init()
        _font.cache_clear()
    surface = pygame.Surface((scene.width * OVERSAMPLE, scene.height * OVERSAMPLE), depth=32)
    surface.fill(scene.background)
    for shape in scene.shapes:
        if isinstance(shape, Label):
            _write(surface, shape)
        else:
            _draw(surface, shape, shape.fill, 0)
            _draw(surface, shape, shape.outline, max(1, round(shape.thickness * OVERSAMPLE)))
    size = round(scene.width * scale), round(scene.height * scale)
    return pygame.transform.smoothscale(surface, size)


def _draw(surface: pygame.Surface, shape: Polygon | Circle, colour: str | None, line: int) -> None:
    if colour is None:
        return
    if isinstance(shape, Circle):
        centre = pygame.Vector2(shape.centre) * OVERSAMPLE
        pygame.draw.circle(surface, colour, centre, shape.radius * OVERSAMPLE, line)
    else:
        corners = [pygame.Vector2(point) * OVERSAMPLE for point in shape.points]
        pygame.draw.polygon(surface, colour, corners, line)


def _write(surface: pygame.Surface, label: Label) -> None:
    font = _font(round(label.size * OVERSAMPLE * FONT_SCALE))
    image = font.render(label.text, True, label.colour)
    anchor = {"start": "midleft", "middle": "center", "end": "midright"}[label.anchor]
    surface.blit(image, image.get_rect(**{anchor: pygame.Vector2(label.at) * OVERSAMPLE}))


@cache
def _font(size: int) -> pygame.font.Font:
    return pygame.font.Font(None, size)
