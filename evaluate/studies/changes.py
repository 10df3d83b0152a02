"""Before and after: what each variant changes from the first, and whether that matters."""

from typing import Any

import numpy as np

from xenogym.envs.core import Game
from xenogym.envs.files.paths import leaves
from xenogym.evaluate.findings import Change, Variant
from xenogym.evaluate.results import difference, same_games
from xenogym.evaluate.statistics import Difference, holm, paired_difference


def compare_with_first(variants: list[Variant]) -> list[Change]:
    if len(variants) < 2:
        return []
    first, *others = variants
    others = [variant for variant in others if _shared(first, variant)]
    pooled = [_pooled(first, variant) for variant in others]
    real = holm([gain.p_value for gain in pooled])
    return [_change(first, *found) for found in zip(others, pooled, real)]


def _shared(first: Variant, other: Variant) -> list[str]:
    return [name for name in other.matches if name in first.matches]


def _pooled(first: Variant, other: Variant) -> Difference:
    """The players' games share seeds, so each block of games counts as one.

    A player who never wins either variant would only water the difference down.
    """
    shared, side = _shared(first, other), first.side
    names = [name for name in shared if first.win_rates[name] or other.win_rates[name]] or shared
    blocks = [[one.matches[name].side(side).blocks for name in names] for one in (other, first)]
    games = np.sum([own.games for own in blocks[0]], axis=0).tolist()
    after, before = (np.sum([own.wins for own in one], axis=0).tolist() for one in blocks)
    return paired_difference(games, after, before)


def _change(first: Variant, other: Variant, pooled: Difference, is_real: bool) -> Change:
    pairs = {name: (other.matches[name], first.matches[name]) for name in _shared(first, other)}
    by_player = {name: difference(*pair, first.side) for name, pair in pairs.items()}
    is_met = not all(same_games(*pair) for pair in pairs.values())
    return Change(first, other, pooled, is_real, is_met, by_player, edits(first.game, other.game))


def edits(before: Game, after: Game) -> dict[str, tuple[Any, Any]]:
    """The values that differ within YAML data files, by their paths. A missing one is None."""
    old, new = _file_values(before), _file_values(after)
    options = {path.partition(".")[0] for path in old} & {path.partition(".")[0] for path in new}
    paths = [path for path in old | new if path.partition(".")[0] in options]
    return {
        path: (old.get(path), new.get(path)) for path in paths if old.get(path) != new.get(path)
    }


def _file_values(game: Game) -> dict[str, Any]:
    kinds = game.options.file_kinds()
    return {
        ".".join((option, *path)): value
        for option, file in game.options.files().items()
        if option in kinds and kinds[option].schema
        for path, value in leaves(kinds[option].values(file))
    }
