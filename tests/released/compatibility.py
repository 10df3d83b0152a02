"""Whether today's interface still offers all that a recorded one did.

A description is nested dicts. Every recorded key must still be there with an equal value, and new
keys are welcome. A key that starts with `$` is judged by its own rule, in `RULES`.
"""

from inspect import Parameter, signature

POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
VARIADIC = {Parameter.VAR_POSITIONAL: "*args", Parameter.VAR_KEYWORD: "**keywords"}


def breaks(old, new, place=()):
    """A line for each thing that would break a program written against `old`."""
    if place and place[-1] in RULES:
        return [f"{' > '.join(place[:-1])}: {fault}" for fault in RULES[place[-1]](old, new)]
    if not isinstance(old, dict) or not isinstance(new, dict):
        return [] if old == new else [f"{' > '.join(place)}: {old!r} became {new!r}"]
    found = []
    for key, value in old.items():
        here = (*place, key)
        found += breaks(value, new[key], here) if key in new else [f"{' > '.join(here)}: is gone"]
    return found


def lost_items(old, new):
    return [f"{item!r} is gone" for item in old if item not in new]


def lost_json_keys(old, new):
    """Each is `path: type`, or a bare path where the value was null and so may have any type."""
    return lost_items(old, {*new, *(key.partition(": ")[0] for key in new)})


def lost_choices(old, new):
    """None stands for any value."""
    if new is None:
        return []
    return [f"only {new} are allowed"] if old is None else lost_items(old, new)


def newly_required(old, new):
    return [f"{name!r} has become required" for name in new if name not in old]


def narrowed_range(old, new):
    """Each is a low and a high bound, with None for no bound."""
    is_wide_enough = all(
        now is None or (then is not None and sign * now >= sign * then)
        for sign, then, now in zip((-1, 1), old, new)
    )
    return [] if is_wide_enough else [f"the range {old} became {new}"]


def broken_calls(old, new):
    """Each is a parameter list in text, with `...` for a default that has no literal."""
    before, after = _parameters(old), _parameters(new)
    slots = [one for one in after.values() if one.kind in POSITIONAL]
    heirs = set()
    for position, parameter in enumerate(before.values()):
        if parameter.kind in VARIADIC:
            if all(one.kind is not parameter.kind for one in after.values()):
                yield f"{VARIADIC[parameter.kind]} is gone"
            continue
        if parameter.kind in POSITIONAL:
            heir = slots[position] if position < len(slots) else None
        else:
            heir = after.get(parameter.name)
        if heir is None:
            yield f"{parameter.name!r} is gone from its place in {new}"
        else:
            heirs.add(heir.name)
            yield from _parameter_faults(parameter, heir, after)
    required = [one for one in after.values() if one.default is one.empty]
    added = [one.name for one in required if one.kind not in VARIADIC and one.name not in heirs]
    yield from newly_required([], added)


def _parameter_faults(old, heir, parameters):
    if old.kind is not Parameter.POSITIONAL_ONLY and not _takes_keyword(old.name, heir, parameters):
        yield f"{old.name!r} has moved, or is no longer a keyword"
    if old.default is not old.empty and heir.default is heir.empty:
        yield f"{old.name!r} has become required"
    elif old.default not in (old.empty, ..., heir.default):
        yield f"the default of {old.name!r} was {old.default!r}, and is {heir.default!r}"


def _takes_keyword(name, heir, parameters):
    """A renamed parameter must be optional, and leave its old name behind as a keyword."""
    if heir.name == name:
        return heir.kind is not Parameter.POSITIONAL_ONLY
    alias = parameters.get(name)
    is_keyword = alias is not None and alias.kind is Parameter.KEYWORD_ONLY
    return is_keyword and heir.default is not heir.empty


def _parameters(text):
    return signature(eval(f"lambda {text[1:-1]}: None")).parameters


RULES = {
    "$signature": broken_calls,
    "$includes": lost_items,
    "$json": lost_json_keys,
    "$choices": lost_choices,
    "$required": newly_required,
    "$range": narrowed_range,
}
