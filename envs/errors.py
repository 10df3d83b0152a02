"""The errors that callers may want to catch, and help with misspelt names."""

from collections import Counter
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any


class InputError(ValueError):
    """A name, option or file given by the user cannot be used. The message says why.

    Example:
        import xenogym

        try:
            xenogym.load("escape", players=99)
        except xenogym.InputError as error:
            print(error)
    """


class IllegalAction(ValueError):
    """The rules do not allow this action now. The game is unchanged.

    Example:
        import xenogym

        state = xenogym.load("escape").new_state(seed=1)
        try:
            state.apply(-1)
        except xenogym.IllegalAction as error:
            print(error)
    """


class StaleView(RuntimeError):
    """A view was used after its game had moved on.

    Example:
        import xenogym

        state = xenogym.load("escape").new_state(seed=1)
        view = state.view(0)
        state.apply(state.legal_actions()[0])
        try:
            view.observe()
        except xenogym.StaleView:
            view = state.view(0)
    """


def plain_name(name: str) -> str:
    """Spell a name as we do: `By-the-Book ` is `by_the_book`."""
    return name.strip().lower().replace("-", "_").replace(" ", "_")


def plain_keys(values: Mapping[Any, Any]) -> dict[str, Any]:
    """Two keys that differ only in their spelling are refused, since one would be lost."""
    plain: dict[str, Any] = {}
    for key, value in values.items():
        if (name := plain_name(str(key))) in plain:
            raise InputError(f"{quoted(key)} is given twice")
        plain[name] = value
    return plain


def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """An `object_pairs_hook` for JSON, which would otherwise keep only a key's last value."""
    values = dict(pairs)
    if len(values) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise InputError(f"{quoted(key)} is given twice")
    return values


def quoted(value: object) -> str:
    """Show a user's value in a message, cut short if it is long."""
    text = repr(value)
    return text if len(text) <= 60 else f"{text[:57]}..."


def unknown(kind: str, name: object, known: Iterable[str]) -> str:
    """Say that `name` is no known `kind`, with the nearest spelling and the choices."""
    choices = list(known)
    nearest = get_close_matches(plain_name(str(name)[:100]), choices, n=1)
    hint = f" Did you mean {nearest[0]!r}?" if nearest else ""
    return f"unknown {kind} {quoted(name)}.{hint} Choose from: {', '.join(choices) or 'none'}."


def pick_name(kind: str, name: object, known: Iterable[str]) -> str:
    """Find `name` among `known`, whatever its letter case."""
    choices = list(known)
    for choice in choices:
        if isinstance(name, str) and plain_name(name) == plain_name(choice):
            return choice
    raise InputError(unknown(kind, name, choices))
