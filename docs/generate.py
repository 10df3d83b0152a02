"""Rewrites what the docs take from the code: tables, pictures and the recorded playthroughs.

A table stands between `<!-- KIND ARGUMENT -->` and `<!-- end -->` in a page.
"""

import pkgutil
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

import xenogym
from xenogym.envs.files.reference import describe_fields
from xenogym.testing.play import positions

DOCS = Path(__file__).parent
PLAYTHROUGHS = DOCS.parent / "tests" / "playthroughs"
# The seed, and the number of decisions played
PICTURED = {
    "escape": (5, 112),
    "aliens1989": (3, 70),
    "glorious_day": (1, 150),
    "alone": (4, 74),
    "xcom": (3, 200),
}
NEWEST = 1
BLOCK = re.compile(r"(<!-- (\w+) (\S+) -->\n).*?(<!-- end -->)", re.DOTALL)


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)


def span(ids: range) -> str:
    return f"{ids[0]}" if len(ids) == 1 else f"{ids[0]}-{ids[-1]}"


def meaning(piece: xenogym.Piece) -> str:
    axes = {"Planes": piece.planes, "Columns": piece.columns}
    named = [f"{axis}: `{'`, `'.join(names)}`." for axis, names in axes.items() if names]
    return " ".join([piece.about, *named, *not_in_raw(piece)])


def not_in_raw(piece: xenogym.Piece) -> list[str]:
    if isinstance(piece.derived, bool):
        return ["Not in `raw`."] if piece.derived else []
    return [f"Not in `raw`: `{'`, `'.join(piece.derived)}`."]


def pieces(layout: xenogym.Layout) -> str:
    """The newest version. Without the pieces that are marked, it is version 0."""
    layout = layout.at_version(NEWEST)
    rows = [
        [
            span(range(piece.offset, piece.offset + piece.size)),
            f"`{piece.name}`" + (f" (v{piece.version})" if piece.version else ""),
            "x".join(map(str, piece.shape)),
            "" if piece.high in (1, 255) else piece.high,
            meaning(piece),
        ]
        for piece in layout.pieces
    ]
    return table(["Index", "Piece", "Shape", "Divided by", "Meaning"], rows)


def fields(model: type) -> str:
    """Those that its base class lacks, since that has a table of its own."""
    inherited = model.__base__.model_fields
    rows = [[f"`{name}`", *rest] for name, *rest in describe_fields(model) if name not in inherited]
    return table(["Name", "Default", "Values", "Meaning"], rows)


def block(kind: str, argument: str) -> str:
    if kind == "fields":
        return fields(pkgutil.resolve_name(argument))
    if kind == "pieces":
        return pieces(pkgutil.resolve_name(argument))
    game = xenogym.load(argument)
    scenarios = [[f"`{name}`", about] for name, about in game.scenarios.items()]
    return {
        "scenarios": table(["Scenario", "About"], scenarios),
        "options": fields(game.options_type),
        "actions": table(["Ids", "Action"], [[span(ids), text] for ids, text in game.action_table()]),
        "observation": pieces(game.layout),
        "evidence": pieces(game.evidence),
        "features": pieces(game.features),
    }[kind]


def refreshed(page: str) -> str:
    return BLOCK.sub(lambda found: found[1] + block(found[2], found[3]) + found[4], page)


def draw(name: str, seed: int, decisions: int) -> None:
    from matplotlib.image import imsave

    from xenogym.envs.drawing.pixels import to_array

    states = enumerate(positions(xenogym.load(name), seed, "scripted"))
    state = next(one for moment, one in states if moment >= decisions and one.legal_actions()[1:])
    imsave(DOCS / "images" / f"{name}.png", to_array(state.scene(state.seat)))


def main() -> None:
    for path in DOCS.glob("*.md"):
        path.write_text(refreshed(path.read_text()))
    for name in xenogym.games():
        (PLAYTHROUGHS / f"{name}.txt").write_text(xenogym.testing.playthrough(xenogym.load(name)))
        draw(name, *PICTURED[name])


if __name__ == "__main__":
    main()
