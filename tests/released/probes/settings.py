"""What can be set: the keys of configs and jobs, agents' parameters, and each game's options."""

import json
from typing import Literal, get_args, get_origin

from pydantic import BaseModel
from released.probes.documents import printed

import xenogym
import xenogym.envs.core

# These models have no public path, so each is found as the smallest that has these keys.
UNEXPORTED = {
    "a benchmark job": {"marines", "ray"},
    "a difficulty job": {"sweep", "ray"},
    "a balance job": {"tune", "ray"},
    "any agent": {"blunder"},
    "a model": {"blunder", "greedy"},
    "a bot": {"blunder", "temperature"},
    "search": {"blunder", "budget"},
}


def describe():
    listing = printed("list")
    found = {"a config": _model(xenogym.train.Config)}
    found["shipped configs"] = {"$includes": list(xenogym.train.shipped_configs())}
    found |= {name: _model(_model_with(keys)) for name, keys in UNEXPORTED.items()}
    return found | {game["name"]: _game(game) for game in listing["games"]}


def _game(listed):
    game = xenogym.load(listed["name"])
    return {
        "env_id": listed["env_id"],
        "agents": {"$includes": listed["agents"]},
        "scenarios": {"$includes": list(xenogym.scenarios(game.name))},
        "default scenario": game.scenario,
        "side_aliases": dict(game.side_aliases),
        "secret_roles": game.secret_roles,
        "options": _model(game.options_type),
    }


def _model_with(keys):
    assert xenogym.evaluate.benchmark and xenogym.agent  # These import the models.
    fitting = [model for model in _descendants(BaseModel) if keys <= set(model.model_fields)]
    return min(fitting, key=lambda model: len(model.model_fields))


def _descendants(kind):
    for child in kind.__subclasses__():
        if child.__module__.startswith("xenogym"):
            yield child
        yield from _descendants(child)


def _model(model):
    model.model_rebuild()
    fields = model.model_fields
    required = [name for name, field in fields.items() if field.is_required()]
    return {"$required": required} | {name: _field(field) for name, field in fields.items()}


def _field(field):
    kinds = list(_parts(field.annotation))
    models = [one for one in kinds if isinstance(one, type) and issubclass(one, BaseModel)]
    if models:
        return _model(models[0])
    choices = [value for kind in kinds if get_origin(kind) is Literal for value in get_args(kind)]
    found = {"$choices": choices or None}
    found["$range"] = [
        _bound(field, "ge", "gt", "min_length"),
        _bound(field, "le", "lt", "max_length"),
    ]
    if not field.is_required():
        found["default"] = json.loads(json.dumps(field.get_default(call_default_factory=True)))
    return found


def _parts(annotation):
    yield annotation
    if get_origin(annotation) is xenogym.envs.core.DataFile:
        return  # Such an option is given a name or a path, and not the keys of the file's schema.
    for argument in get_args(annotation):
        yield from _parts(argument)


def _bound(field, *names):
    limits = (getattr(item, name, None) for item in field.metadata for name in names)
    return next((limit for limit in limits if limit is not None), None)
