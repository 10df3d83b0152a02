"""Pickling for compiled bases that interpreted classes extend.

The attributes of the two live in different places, and mypyc's own pickling drops the
interpreted ones without a word.
"""

from typing import Any


def reduce_fields(instance: object) -> tuple[Any, ...]:
    compiled = getattr(type(instance), "__mypyc_attrs__", ())
    names = [name for name in compiled if not name.startswith("__") and hasattr(instance, name)]
    fields = {name: getattr(instance, name) for name in names}
    fields.update(getattr(instance, "__dict__", {}))
    return _blank, (type(instance),), fields


def restore_fields(instance: object, fields: dict[str, Any]) -> None:
    for name, value in fields.items():
        setattr(instance, name, value)


def _blank(kind: Any) -> Any:
    return kind.__new__(kind)
