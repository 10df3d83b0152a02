"""A presenter's table, offers and story as JSON, for the page."""

from collections.abc import Sequence
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any

from xenogym.envs.core import Game, Scene, State
from xenogym.envs.core.game import ALIEN_CONTROL
from xenogym.envs.core.parts.log import added
from xenogym.envs.drawing.svg import to_svg
from xenogym.envs.drawing.table import Line, Offer
from xenogym.envs.files.reference import describe_fields
from xenogym.evaluate.replays.files import pack

Json = dict[str, Any]
SENT_LINES = 400


def table(
    state: State, seat: int | None, since: State, is_asked: bool, held: Sequence[int] = ()
) -> Json:
    """The lines of the story that came after `since` are new. `held` are the person's seats."""
    presenter = state.game.presenter
    laid, story = presenter.table(state, seat), presenter.story(state, seat)
    scene, offers = with_spots(laid.scene, offers_to(state, held) if is_asked else [])
    new = len(new_lines(presenter.story(since, seat), story))
    old = [replace(line, motions=()) for line in story[-SENT_LINES : len(story) - new]]
    return {
        "svg": to_svg(scene),
        "layers": scene.layers(),
        "goal": laid.goal,
        "gauges": plain(laid.gauges),
        "shelves": plain([shelf for shelf in laid.shelves if shelf.cards]),
        "on_board": plain(laid.on_board),
        "question": presenter.question(state) if is_asked else None,
        "offers": plain(offers),
        "pause_left": presenter.pause_left(state) if is_asked else 0,
        "story": plain(old),
        "news": plain(story[len(story) - new :]),
    }


def offers_to(state: State, held: Sequence[int]) -> list[Offer]:
    """Those that a person who holds these seats can make."""
    offers = state.game.presenter.offers(state)
    return [offer for offer in offers if offer.seat is None or offer.seat in held]


def new_lines(before: list[Line], after: list[Line]) -> list[Line]:
    count = len(added([line.text for line in before], [line.text for line in after]))
    return after[len(after) - count :]


def with_spots(scene: Scene, offers: list[Offer]) -> tuple[Scene, list[Offer]]:
    """Every shape that stands for a move becomes a thing, and the target of that move."""
    shapes, keys, by_action = [], dict[Any, str](), dict[int, list[str]]()
    for shape in scene.shapes:
        if (action := getattr(shape, "action", None)) is not None:
            key = shape.thing or f"action:{action}"
            by_action.setdefault(action, []).append(key)
            shape = replace(shape, thing=key)
        shapes.append(shape)
    placed = []
    for offer in offers:
        targets = [] if offer.is_run or offer.action is None else by_action.get(offer.action, [])
        if offer.spot and offer.spot not in keys:
            keys[offer.spot] = f"spot:{len(keys)}"
            shapes.append(replace(offer.spot, thing=keys[offer.spot]))
        on = dict.fromkeys([*offer.on, *targets, *([keys[offer.spot]] if offer.spot else [])])
        placed.append(replace(offer, on=list(on), spot=None))
    return replace(scene, shapes=shapes), placed


def plain(value: Any) -> Any:
    """As JSON. To keep replies small, a field that is empty by default is left out if it is."""
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    kind: type = type(value)
    if not (defaults := _defaults(kind)):
        return round(value, 3) if isinstance(value, float) else value
    given = vars(value).items()
    return {name: plain(one) for name, one in given if one or one != defaults[name]}


@cache
def _defaults(kind: type) -> dict[str, Any]:
    """Those of a dataclass's fields. Any other type has none."""
    return {field.name: field.default for field in fields(kind)} if is_dataclass(kind) else {}


def rules(game: Game, side: str) -> Json:
    """The briefing, and each option that is not at its default."""
    (values, _), (usual, _) = pack(game), pack(type(game).load(game.scenario))
    about = {option.name: option.about for option in describe_fields(game.options_type)}
    options = [
        {"name": name, "value": value, "about": about.get(name, "")}
        for name, value in values.items()
        if value != usual.get(name) and name != ALIEN_CONTROL
    ]
    return {"briefing": dict(game.presenter.briefing(side)), "options": options}
