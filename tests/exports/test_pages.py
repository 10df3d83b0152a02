"""The Python on the pages about scores, exports and datasets."""

import re
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize(
    ("page", "holds"),
    [
        ("scores", lambda names: 0 < names["result"].score < 100),
        ("export", lambda names: names["result"].marines.agent["name"] == "humans.onnx"),
        ("datasets", lambda names: len(names["episode"].observations) == len(names["episode"]) + 1),
    ],
)
def test_the_example_on_a_page_runs(page, holds, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    exec(re.search(r"```python\n(.*?)```", (DOCS / f"{page}.md").read_text(), re.DOTALL)[1], names)
    assert holds(names)
