"""Scenes as SVG. A shape's `data-action`, `data-layer` and `data-thing` are its own fields."""

import re
from xml.etree.ElementTree import Element, SubElement, tostring

from xenogym.envs.drawing.scene import Circle, Label, Polygon, Scene

NOT_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def to_svg(scene: Scene) -> str:
    """Draw a scene as one SVG element.

    Args:
        scene: A picture, such as that of `state.scene(seat)`.

    Returns:
        The element's text, to save in a file or to put in a page.

    Example:
        import xenogym

        state = xenogym.load("escape").new_state(seed=1)
        assert xenogym.to_svg(state.scene(0)).startswith("<svg")
    """
    svg = Element("svg", xmlns="http://www.w3.org/2000/svg")
    svg.set("viewBox", f"0 0 {scene.width} {scene.height}")
    svg.set("font-family", "sans-serif")
    SubElement(svg, "rect", width="100%", height="100%", fill=scene.background)
    for shape in scene.shapes:
        element = _text(shape) if isinstance(shape, Label) else _area(shape)
        if shape.layer:
            element.set("data-layer", NOT_XML.sub("", shape.layer))
        if shape.thing:
            element.set("data-thing", NOT_XML.sub("", shape.thing))
        svg.append(element)
    return tostring(svg, encoding="unicode")


def _text(label: Label) -> Element:
    x, y = label.at
    style = {
        "font-size": f"{label.size:g}",
        "text-anchor": label.anchor,
        "dominant-baseline": "central",
        "pointer-events": "none",
    }
    element = Element("text", style, x=f"{x:.1f}", y=f"{y:.1f}", fill=label.colour)
    element.text = NOT_XML.sub("", label.text)
    return element


def _area(shape: Polygon | Circle) -> Element:
    if isinstance(shape, Circle):
        x, y = shape.centre
        element = Element("circle", cx=f"{x:.1f}", cy=f"{y:.1f}", r=f"{shape.radius:g}")
    else:
        element = Element("polygon", points=" ".join(f"{x:.1f},{y:.1f}" for x, y in shape.points))
    element.set("fill", shape.fill or "none")
    if shape.outline:
        element.set("stroke", shape.outline)
        element.set("stroke-width", f"{shape.thickness:g}")
    element.set("pointer-events", "none" if shape.action is None and not shape.thing else "all")
    if shape.action is not None:
        element.set("data-action", str(shape.action))
    return element
