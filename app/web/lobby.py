"""What can be chosen before a game."""

from functools import cache, lru_cache
from itertools import islice
from pathlib import Path
from typing import get_args, get_origin

from pydantic.fields import FieldInfo

from xenogym.agents.catalogue import default_agent
from xenogym.envs.core import ALIENS, Game, InputError
from xenogym.envs.core.game import AUTO
from xenogym.envs.drawing.svg import to_svg
from xenogym.envs.files.reference import bounds, choices, describe_fields, is_closed_choice
from xenogym.envs.registry import game_type
from xenogym.evaluate.replays import Replay, read_replay
from xenogym.evaluate.replays.files import PERSON
from xenogym.testing.play import positions
from xenogym.web.allowlist import Allowlist, levels
from xenogym.web.errors import ApiError
from xenogym.web.requests import Variant
from xenogym.web.saved_matches import SavedMatches
from xenogym.web.tables import Json, rules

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
        side: {"seats": {}, "agents": allowlist.agent_names(game, side)}
        | {"levels": levels(game, side), "rules": rules(game, side)}
        for side in game.sides
    }
    if not game.secret_roles:
        for seat, name in enumerate(game.seats):
            sides[state.starting_side(seat)]["seats"][name] = game.seat_title(seat)
    if plain.automates_aliens:
        sides.setdefault(ALIENS, {"seats": {}, "agents": [], "levels": []})["agents"].insert(
            0, AUTO
        )
    return sides


def describe_open_games(files: SavedMatches) -> list[Json]:
    """Newest first. Nothing in it tells who sits where, or how far a secret turn has got."""
    described = []
    for path in reversed(files.open_files()):
        entry: Json = {"match": path.stem, "changed": path.stat().st_mtime}
        try:
            saved = files.read(path)
            entry |= _outline(saved.replay) | {"people": len(saved.people)}
        except ApiError as error:
            entry["problem"] = str(error)
        described.append(entry)
    return described


def describe_replay(path: Path) -> Json:
    changed = path.stat().st_mtime
    return {"name": path.stem, "changed": changed} | _replay_outline(path, changed)


@lru_cache(maxsize=256)
def _replay_outline(path: Path, changed: float) -> Json:
    try:
        replay = read_replay(path)
    except InputError as error:
        return {"problem": str(error)}
    players = list(replay.players.values())
    if PERSON not in players:
        return _outline(replay)
    seat = players.index(PERSON)
    outcome = dict(enumerate(replay.ending.outcomes)).get(seat) if replay.ending else None
    return _outline(replay) | {"seat": list(replay.players)[seat], "outcome": outcome}


def _outline(replay: Replay) -> Json:
    agents = sorted(set(replay.players.values()) - {PERSON})
    return {"game": replay.game, "scenario": replay.scenario, "agents": agents}


@cache
def picture(kind: type[Game]) -> str:
    game = kind.load()
    *_, state = islice(positions(game, 1, default_agent(game)), PICTURED_MOVES)
    return to_svg(state.open_scene().without_panel())
