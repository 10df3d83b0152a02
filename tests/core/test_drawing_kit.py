"""The palette, the outlines and the panel that the games draw with."""

import math

import pytest

from xenogym import Scene
from xenogym.envs.drawing import panel
from xenogym.envs.drawing.outlines import diamond, hexagon
from xenogym.envs.drawing.palette import blend
from xenogym.envs.drawing.scene import Label, Polygon

PARAGRAPHS = [["Round 3", "Your items: none"], ["A line that is much too long. " * 9]]


def filled_scene(buttons, button_rows):
    """A square map, and a panel with a log that is too long to show."""
    scene = Scene(100 + panel.WIDTH, panel.height_for(PARAGRAPHS, button_rows))
    scene.add(Polygon(diamond((50, 50), 40)))
    column = panel.Panel(scene, 100)
    for lines in PARAGRAPHS:
        column.paragraph(lines)
    column.log([f"Event {number}" for number in range(30)])
    column.buttons({action: f"action {action}" for action in range(buttons)})
    return scene


def texts(scene):
    return [shape.text for shape in scene.shapes if isinstance(shape, Label)]


def test_a_hexagon_is_regular_and_flat_topped():
    corners = hexagon((10, 20), 4)
    sides = [math.dist(corners[index - 1], corners[index]) for index in range(6)]
    assert sides == pytest.approx([4] * 6)
    assert corners[0] == (14, 20) and corners[1][1] == pytest.approx(corners[2][1])


def test_a_blend_runs_from_one_colour_to_the_other():
    blends = [blend("#000080", "#c80000", share) for share in (0, 0.5, 1)]
    assert blends == ["#000080", "#640040", "#c80000"]


@pytest.mark.parametrize(("buttons", "height"), [(1, 22), (6, 22), (12, 10)])
def test_buttons_shrink_only_when_they_outgrow_the_rows_kept_for_them(buttons, height):
    scene = filled_scene(buttons, button_rows=3)
    boxes = [shape.points for shape in scene.shapes[1:] if isinstance(shape, Polygon)]
    assert scene.actions() == set(range(buttons))
    assert {bottom - top for (_, top), _, (_, bottom), _ in boxes} == {height}
    assert all(x <= scene.width and y <= scene.height for box in boxes for x, y in box)


def test_a_panel_draws_the_latest_events_and_keeps_long_lines_whole_in_the_notes():
    scene = filled_scene(0, 0)
    assert texts(scene)[3:] == [f"Event {number}" for number in range(21, 30)]
    assert texts(scene)[2].endswith("[...]") and scene.notes == PARAGRAPHS


def test_a_client_can_cut_the_whole_panel_off():
    scene = filled_scene(4, 2)
    assert scene.without_panel().shapes == scene.shapes[:1]
