"""Writing a study as JSON, as CSV and as one HTML file. Users' text stays text in each."""

import base64
import csv
import io
import json
from pathlib import Path
from typing import Any

import jinja2

from xenogym.envs.core import SIDES
from xenogym.evaluate.out_folder import result_files, write_file
from xenogym.evaluate.reports.page import Link, Page, Picture, Table, spell

FORMULA_STARTS = ("=", "+", "-", "@")
RATES = ("win_rate", "draw_rate", "loss_rate", "mean_return")


def write_all(document: dict[str, Any], page: Page, out: Path) -> None:
    cells = [
        *document["cells"],
        *([document["confirmation"]] if "confirmation" in document else []),
    ]
    json_text = json.dumps(document, indent=2).encode() + b"\n"
    contents = json_text, csv_bytes([_row(cell) for cell in cells]), to_html(page)
    for path, content in zip(result_files(out, document["kind"]), contents):
        write_file(path, content)


def csv_bytes(rows: list[dict[str, Any]]) -> bytes:
    columns = list(dict.fromkeys(name for row in rows for name in row))
    writer = csv.writer(text := io.StringIO())
    writer.writerow(map(_inert, columns))
    writer.writerows([_inert(row.get(name)) for name in columns] for row in rows)
    # Spreadsheets need the byte order mark to read UTF-8.
    return text.getvalue().encode("utf-8-sig", "replace")


def _row(cell: dict[str, Any]) -> dict[str, Any]:
    row = {name: cell[name] for name in ("game", "scenario")}
    row |= cell.get("sweep", {}) | cell.get("values", {})
    row |= {"confirms": cell.get("confirms", False)} if "values" in cell else {}
    row |= {side: cell[side]["agent"]["name"] for side in SIDES if cell[side]} | cell.get(
        "agents", {}
    )
    row |= {name: cell[name] for name in ("games", "mean_rounds")}
    for side in SIDES:
        if own := cell[side]:
            row |= {f"{side}_{name}": own[name] for name in RATES}
            row[f"{side}_win_rate_low"], row[f"{side}_win_rate_high"] = own["interval"]
            row[f"{side}_bot"] = own["agent"].get("bot") and f"sha256:{own['agent']['bot']}"
    row |= {f"mean_{name}": value for name, value in cell["figures"].items()}
    row |= {f"ended_{name}": count for name, count in cell["causes"].items()}
    row |= {f"option_{name}": value for name, value in _own_options(cell).items()}
    return row | {"seed": cell["seed"]} | {f"{k}_version": v for k, v in cell["versions"].items()}


def _own_options(cell: dict[str, Any]) -> dict[str, Any]:
    """A sensitivity study would otherwise have a column for each of hundreds of paths."""
    nudged = cell.get("sweep", {}).get("path")
    return {name: value for name, value in cell["options"].items() if name != nudged}


def _inert(value: Any) -> Any:
    """A spreadsheet would run text that begins like a formula."""
    if value is None or type(value) in (int, float):
        return round(value, 6) if isinstance(value, float) else value
    text = spell(value)
    return (
        f"'{text}" if text.lstrip().startswith(FORMULA_STARTS) or text[:1] in ("\t", "\r") else text
    )


def to_html(page: Page) -> bytes:
    loader = jinja2.FileSystemLoader(Path(__file__).parent)
    environment = jinja2.Environment(
        loader=loader, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True
    )
    environment.tests["table"] = lambda part: isinstance(part, Table)
    environment.tests["link"] = lambda part: isinstance(part, Link)
    environment.filters["image"] = _image
    return environment.get_template("report.html").render(page=page).encode("utf-8", "replace")


def _image(picture: Picture) -> str:
    """As an image, an SVG can run no script and clash with no other's ids."""
    svg = picture.draw().encode("utf-8", "replace")
    return f"data:image/svg+xml;base64,{base64.b64encode(svg).decode()}"
