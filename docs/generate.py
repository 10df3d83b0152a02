"""Rewrites what the docs take from the code: tables, pictures and the recorded playthroughs.

A table stands between `<!-- KIND ARGUMENT -->` and `<!-- end -->` in a page.
"""

import pkgutil
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import public_names
import typer

import xenogym
from xenogym.cli.main import COMMANDS, make_app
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


def specs(game: xenogym.Game) -> str:
    """The facts that a learner's code depends on, in the default scenario."""
    env_id, versions = game.env_id.removesuffix("0"), range(game.observation_version, -1, -1)

    def each_version(size: Callable[[int], int]) -> str:
        return ", ".join(f"{size(version):,} in v{version}" for version in versions)

    def side(name: str) -> str:
        aliases = [f"`{word}`" for word, meant in game.side_aliases.items() if meant == name]
        return f"`{name}`" + (f" (or {' or '.join(aliases)})" if aliases else "")

    hive = "The rules, unless `alien_control` gives them a seat"
    rows = {
        "Name": f"`{game.name}`",
        "Environment ids": ", ".join(f"`{env_id}{version}`" for version in versions),
        "Default scenario": f"`{game.scenario}`, of {len(game.scenarios)}",
        "Sides": ", ".join(map(side, xenogym.SIDES)),
        "Seats": ", ".join(f"`{seat}`" for seat in game.seats),
        "Roles": "Dealt in secret" if game.secret_roles else "Fixed for each seat",
        "Who plays the aliens": hive if game.automates_aliens else "Agents",
        "Action space": f"`Discrete({game.num_actions})`, with a mask",
        "Longest shortlist": f"{game.max_choices} actions",
        "Size of the `flat` observation": each_version(lambda v: game.layout.at_version(v).size),
        "Size of the `raw` observation": f"{game.observer('raw', NEWEST).layout.size:,}",
        "Size of the context": each_version(lambda v: game.context.at_version(v).size),
        "Features of each action": each_version(lambda v: game.features.at_version(v).size),
        "Version of the rules": game.rules_version,
    }
    return table(["Spec", "Value"], rows.items())


def command(name: str) -> str:
    """The same usage line and help that `--help` prints."""
    found = typer.main.get_command(make_app(name)).commands[name]
    context = found.make_context(name, [], resilient_parsing=True)
    usage = " ".join(["xenogym", name, *found.collect_usage_pieces(context)])
    records = filter(None, (parameter.get_help_record(context) for parameter in found.params))
    rows = [[f"`{flag}`".replace("|", ","), " ".join(text.split())] for flag, text in records]
    arguments = table(["Argument", "Meaning"], rows)
    return f"## `{name}`\n\n{found.help}\n\n```text\n{usage}\n```\n\n{arguments}"


def package_index(package: str, names: list[str]) -> str:
    def row(path: str) -> list[str]:
        source = public_names.definition(path).filepath.resolve().relative_to(public_names.ROOT)
        summary = " ".join(public_names.docstring(path).partition("\n\n")[0].split())
        return [f"`{path}`", summary, f"`{source.as_posix()}`"]

    rows = [row(f"{package}.{name}") for name in names]
    return f"## `{package}`\n\n{table(['Name', 'Summary', 'Source'], rows)}"


def block(kind: str, argument: str) -> str:
    if kind == "fields":
        return fields(pkgutil.resolve_name(argument))
    if kind == "pieces":
        return pieces(pkgutil.resolve_name(argument))
    if kind == "commands":
        return "\n".join(map(command, COMMANDS))
    if kind == "names":
        return "\n".join(package_index(*entry) for entry in public_names.packages().items())
    game = xenogym.load(argument)
    scenarios = [[f"`{name}`", about] for name, about in game.scenarios.items()]
    return {
        "specs": specs(game),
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
    for path in DOCS.rglob("*.md"):
        path.write_text(refreshed(path.read_text()))
    for name in xenogym.games():
        (PLAYTHROUGHS / f"{name}.txt").write_text(xenogym.testing.playthrough(xenogym.load(name)))
        draw(name, *PICTURED[name])


if __name__ == "__main__":
    main()
