"""Text, YAML and effects, as people save and type them."""

import pytest

from xenogym import InputError, read_call
from xenogym.envs.files.text import read_text
from xenogym.envs.files.yaml_files import read_yaml

WESTERN = ["name: café", "name: Niño\n" + "a: 1\n" * 50, "# \N{EN DASH} “quoted” €", ""]
# A detector that goes by how much a text looks like prose misreads the likes of these.
SYMBOLS = ["name: x☠", "H o ─│█ 1\nA x o", "na地me: x", "life(\N{MINUS SIGN}1)"]


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "mine.yaml").write_bytes(text.encode(encoding))
        return tmp_path / "mine.yaml"

    return save


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_reads_the_same_in_every_usual_encoding(saved, encoding):
    for text in WESTERN + SYMBOLS * (encoding != "cp1252"):
        assert read_text(saved(text.replace("\n", "\r\n"), encoding)) == text


@pytest.mark.parametrize("data", ["\x89PNG\0\1", "\x81\x8d"])
def test_a_file_that_is_not_text_is_refused(saved, data):
    with pytest.raises(InputError, match="not a text file"):
        read_text(saved(data, "latin-1"))


def test_yaml_keeps_the_line_of_each_key_and_item(saved):
    values, source = read_yaml(saved("A-b: &c\n  d:\n    - 1\n    - 1e-4\ne:\n  <<: *c\n"))
    assert values == {"A-b": {"d": [1, 1e-4]}, "e": {"d": [1, 1e-4]}}
    assert [source.lines[key] for key in [("a_b",), ("a_b", "d", 1), ("e",)]] == [1, 4, 5]


def test_yaml_is_read_up_to_its_limits_and_no_further(saved):
    assert read_yaml(saved("[" * 20 + "1" + "]" * 20))[0]
    with pytest.raises(InputError, match="line 1: values are nested beyond the limit of 20"):
        read_yaml(saved("[" * 21 + "1" + "]" * 21))
    doubling = [f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}, *a{n - 1}, *a{n - 1}]" for n in range(1, 15)]
    with pytest.raises(InputError, match="counting aliases"):
        read_yaml(saved("\n".join(["a0: &a0 [1]", *doubling])))


def call(text):
    return read_call(text, ["move", "self_control"], "effect", "move(worm, 2)")


def test_an_effect_is_read_however_it_is_spelt():
    assert call(" Self-Control ( 1 ) ")[:2] == ("self_control", "1")
    move = call("MOVE(worm , \N{MINUS SIGN}2)")
    who, steps = move.arguments()
    assert (who, move.number(steps, -3, 3)) == ("worm", -2)


@pytest.mark.parametrize(
    ("read", "message"),
    [
        (lambda: call("move(2"), r"not an effect, such as move\(worm, 2\)"),
        (lambda: call("mvoe(2)"), "Did you mean 'move'"),
        (lambda: call("move(2)").require_no_arguments(), "takes nothing in brackets"),
        (lambda: call("move(4)").number("4", 1, 3), "whole number from 1 to 3"),
        (lambda: call("move(1.5)").number("1.5", 1, 3), "whole number from 1 to 3"),
        (lambda: call("move(0)").number("0", -3, 3, allow_zero=False), "but not 0"),
    ],
)
def test_a_bad_effect_is_refused_with_the_cause(read, message):
    with pytest.raises(ValueError, match=message):
        read()
