"""A check that a learner is not blind to something that a person in its seat is shown.

Between two real positions nearly everything changes, so comparing them would find little. This
check instead copies one field at a time from one position into another. If that changes a seat's
picture or board text, it should also change the seat's observation.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

from xenogym.envs.core import (
    Agenda,
    BaseVariant,
    Deck,
    Game,
    Log,
    Observer,
    PositionState,
    Rng,
    State,
)
from xenogym.envs.core.engine.observer import FLAT, KINDS
from xenogym.testing.play import some_positions

POSITIONS_A_GAME = 20
MOST_TRIALS = 10  # for each field and side
# A count that is clipped, or a piece at the far end of the map, goes unseen now and then.
LEAST_MISSES = 3

NOT_FACTS = (Agenda, BaseVariant, Deck, Game, Log, Rng)
# One field out of its context can make nonsense of a position, which then raises one of these.
NONSENSE = (
    AssertionError,
    ArithmeticError,
    AttributeError,
    LookupError,
    RuntimeError,
    TypeError,
    ValueError,
)


class Change(NamedTuple):
    """A new value for one attribute of an object, or for one item of a list."""

    field: str
    owner: Any
    key: str | int
    value: Any


def what_is_shown_is_observed(game: Game, seed: int) -> None:
    """Both the newest `flat` observation and `raw` must hold it."""
    declared = game.unobserved or {}
    missed = [
        f"{field} ({side}, {kind})"
        for kind in KINDS
        for field, side in blind_spots(game, seed, kind)
        if not any(fnmatchcase(field, pattern) for pattern in declared)
    ]
    assert not missed, f"shown, but neither observed nor in game.unobserved: {', '.join(missed)}"


def blind_spots(game: Game, seed: int, kind: str = FLAT) -> list[tuple[str, str]]:
    """Each field that changed what a side was shown, but never what it observed, with that side."""
    states = [state for state in some_positions(game, seed, POSITIONS_A_GAME) if not state.over]
    rng, observer = Rng(seed), game.observer(kind, game.observation_version)
    outcomes = defaultdict[tuple[str, str], Counter[str]](Counter)
    for state in states:
        side = state.side(state.to_move)
        before = _observed(state, observer), _shown(state)
        for donor in (_after_a_move(state, rng), rng.choice(states)):
            for change in list(_changes(_root(state), _root(donor), "", set())):
                counts = outcomes[change.field, side]
                if not counts["observed"] and counts.total() < MOST_TRIALS:
                    counts[_try(state, change, observer, *before)] += 1
    return sorted(
        key
        for key, counts in outcomes.items()
        if counts["missed"] >= LEAST_MISSES and not counts["observed"]
    )


def _after_a_move(state: State, rng: Rng) -> State:
    later = state.clone()
    later.apply(rng.choice(later.legal_actions()))
    return later


def _try(state: State, change: Change, observer: Observer, observed: Any, shown: Any) -> str:
    try:
        with _changed(change):
            mixed = state.clone()  # A clone has worked nothing out yet.
            if _observed(mixed, observer) != observed:
                return "observed"
            return "not shown" if _shown(mixed) == shown else "missed"
    except NONSENSE:
        return "impossible"


@contextmanager
def _changed(change: Change) -> Iterator[None]:
    _, owner, key, value = change
    old = owner[key] if isinstance(key, int) else getattr(owner, key)
    _put(owner, key, value)
    try:
        yield
    finally:
        _put(owner, key, old)


def _put(owner: Any, key: str | int, value: Any) -> None:
    if isinstance(key, int):
        owner[key] = value
    else:
        setattr(owner, key, value)


def _observed(state: State, observer: Observer) -> tuple[Any, ...]:
    observation = observer.write(state, state.to_move)
    rows = state.action_features(state.game.observation_version)
    return observation.tobytes(), rows.tobytes(), state.legal_actions()


def _shown(state: State) -> tuple[Any, ...]:
    return state.board_text(state.to_move), state.scene(state.to_move)


def _root(state: State) -> Any:
    return state.position if isinstance(state, PositionState) else state


def _changes(ours: Any, theirs: Any, path: str, visited: set[int]) -> Iterator[Change]:
    """Every way to make one field of `ours` as it is in `theirs`. A list's items share a name."""
    visited.add(id(ours))
    for key, own, other in _pairs(ours, theirs):
        if own is other or isinstance(own, NOT_FACTS):
            continue
        field = path if isinstance(key, int) else f"{path}.{key}".lstrip(".")
        is_leaf = type(own) is not type(other) or not _changes_in_play(own)
        if own != other if is_leaf else isinstance(own, list) and len(own) != len(other):
            yield Change(field, ours, key, other)
        if not is_leaf and id(own) not in visited:
            yield from _changes(own, other, field, visited)


def _changes_in_play(value: Any) -> bool:
    """Objects that are never cloned, such as maps and cards, are shared and must be left alone."""
    return isinstance(value, list) or (hasattr(value, "clone") and not isinstance(value, Deck))


def _pairs(ours: Any, theirs: Any) -> list[tuple[str | int, Any, Any]]:
    if isinstance(ours, list):
        return [(index, own, other) for index, (own, other) in enumerate(zip(ours, theirs))]
    names = [*getattr(type(ours), "__mypyc_attrs__", ()), *getattr(ours, "__dict__", ())]
    return [
        (name, getattr(ours, name), getattr(theirs, name))
        for name in sorted(names)
        if not name.startswith("_") and name != "to_move" and hasattr(theirs, name)
    ]
