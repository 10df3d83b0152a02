"""What can be chosen before a game."""

from functools import cache
from itertools import islice
from typing import get_args, get_origin

from pydantic.fields import FieldInfo

from xenogym.agents.catalogue import default_agent
from xenogym.envs.core import ALIENS, Game, InputError
from xenogym.envs.core.game import AUTO
from xenogym.envs.drawing.svg import to_svg
from xenogym.envs.files.reference import bounds, choices, describe_fields, is_closed_choice
from xenogym.envs.registry import game_type
from xenogym.testing.play import positions
from xenogym.web.allowlist import Allowlist
from xenogym.web.requests import Variant
from xenogym.web.views import Json

PICTURED_MOVES = 60


def describe_game(name: str, allowlist: Allowlist) -> Json:
    kind = game_type(name)
    fields, primer = kind.options_type.model_fields, kind.primer
    options = [
        {"name": option.name, "about": option.about, "default": option.default}
        | _input(fields[option.name], allowlist.file_names(kind, option.name))
        for option in describe_fields(kind.options_type)
    ]
    return {
        "name": name,
        "title": kind.title or name,
        "blurb": primer.blurb,
        "sides": dict(primer.sides),
        "rules": dict(primer.rules),
        "secret_roles": kind.secret_roles,
        "scenarios": dict(kind.scenarios),
        "options": options,
    }


def _input(field: FieldInfo, files: list[str]) -> Json:
    """How an option is filled in."""
    kinds = (field.annotation, *get_args(field.annotation))
    if files or is_closed_choice(field):
        return {"kind": "choice", "choices": files or choices(field)}
    if get_origin(field.annotation) is not list and (int in kinds or float in kinds):
        low, high = bounds(field)
        return {"kind": "number", "low": low, "high": high}
    return {"kind": "words", "choices": choices(field)}


def describe_sides(variant: Variant, allowlist: Allowlist) -> Json:
    """For each side, the seats that can be asked for by name, and the agents that can play it."""
    plain = allowlist.load(variant, alien_seat=False)
    try:
        game = allowlist.load(variant, alien_seat=True)
    except InputError:
        game = plain  # in this variant, only the rules can play the aliens
    state = game.new_state(0)
    sides: Json = {
        side: {"seats": {}, "agents": allowlist.agent_names(game, side)} for side in game.sides
    }
    if not game.secret_roles:
        for seat, name in enumerate(game.seats):
            sides[state.starting_side(seat)]["seats"][name] = game.seat_title(seat)
    if plain.automates_aliens:
        sides.setdefault(ALIENS, {"seats": {}, "agents": []})["agents"].insert(0, AUTO)
    return sides


@cache
def picture(kind: type[Game]) -> str:
    game = kind.load()
    *_, state = islice(positions(game, 1, default_agent(game)), PICTURED_MOVES)
    return to_svg(state.open_scene().without_panel())
