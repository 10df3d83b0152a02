"""The HTML and CSV files of a study."""

import base64
import csv
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pytest
from escape_rig import LAB


class Tags(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.sources, self.text = set(), [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.sources += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("command", ["benchmark", "difficulty", "balance", "sensitivity"])
def test_reports_are_self_contained_and_users_names_stay_text(cli, alien_run, command):
    bot, zone = "=<script>$\\x$.bot", "@<b>zone.txt"
    Path(bot).write_bytes(alien_run.best_bot.read_bytes())
    Path(zone).write_text(LAB.read_text())
    flags = {
        "benchmark": ["--aliens", f"{bot},random", "--marines", "novice"],
        "difficulty": ["--aliens", bot, "--marines", "novice", "--sweep", f"zone={zone},hooke"],
        "balance": ["--aliens", bot, "--tune", f"zone={zone},hooke"],
        "sensitivity": ["--aliens", bot, "-o", f"zone={zone}", "--file", "cards.pod_cards"],
    }[command]
    status, output, _ = cli(command, "escape", *flags, "--games", 30, "--out", "out")
    page = Tags(Path("out/report.html").read_text())
    assert status == 0 and bot in output and bot in page.text and not {"script", "b"} & page.tags
    assert page.sources
    for source in [one for one in page.sources if not Path("out", one[:50]).is_file()]:
        svg = ElementTree.fromstring(
            base64.b64decode(source.removeprefix("data:image/svg+xml;base64,"))
        )
        assert not [element for element in svg.iter() if element.tag.endswith("script")]
    rows = list(csv.DictReader(Path(f"out/{command}.csv").read_text("utf-8-sig").splitlines()))
    assert rows[0]["aliens"] == f"'{bot}" and float(rows[0]["marines_mean_return"]) <= 1
    assert not [text for row in rows for text in row.values() if text.startswith(("=", "@"))]
