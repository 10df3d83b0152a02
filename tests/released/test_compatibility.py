"""The comparison behind the interface test lets additions pass and catches every kind of break."""

import pytest
from released.compatibility import breaks
from released.probes.documents import json_keys

ADD = "(name, about, top=1, shape=(1,))"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (ADD, ADD),
        (ADD, "(name, about='', top=1, shape=(1,), more=0, *, flag=False, **rest)"),
        (ADD, "(name, about, high=1, shape=(1,), *, columns=(), planes=(), top=None)"),
        ("(a, /)", "(b)"),
        ("(*, a=1, b=2)", "(b=2, a=1)"),
        ("(a=..., **keys)", "(a=None, **options)"),
    ],
)
def test_a_signature_may_grow(old, new):
    assert breaks({"$signature": old}, {"$signature": new}) == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        (ADD, "(name, about, top=1)", "'shape' is gone"),
        (ADD, "(name, about, high=1, shape=(1,))", "'top' has moved, or is no longer a keyword"),
        (ADD, "(name, about, high=1, shape=(1,), **rest)", "'top' has moved"),
        (ADD, "(name, about, high=1, shape=(1,), top=1)", "'top' has moved"),
        (ADD, "(about, name, top=1, shape=(1,))", "'name' has moved"),
        (ADD, "(name, about, top=1, *, shape=(1,))", "'shape' is gone from its place"),
        (ADD, "(name, /, about, top=1, shape=(1,))", "no longer a keyword"),
        (ADD, "(name, about, top=1, shape=(1,), *, unit)", "'unit' has become required"),
        (ADD, "(name, about, top, shape=(1,))", "'top' has become required"),
        (ADD, "(name, about, top=2, shape=(1,))", "the default of 'top' was 1, and is 2"),
        (ADD, "(name, about, high=2, shape=(1,), *, top=1)", "the default of 'top'"),
        ("(piece)", "(field, *, piece=None)", "no longer a keyword"),
        ("(a)", "(a, b)", "'b' has become required"),
        ("(*, a=1)", "()", "'a' is gone"),
        ("(a=1)", "(a=...)", "the default of 'a'"),
        ("(*shapes)", "(shapes=())", "*args is gone"),
        ("(a, **options)", "(a)", "**keywords is gone"),
    ],
)
def test_a_signature_may_not_break_a_call(old, new, fault):
    assert fault in " ".join(breaks({"$signature": old}, {"$signature": new}))


@pytest.mark.parametrize(
    ("less", "more"),
    [
        ({"a": {"b": 1}}, {"a": {"b": 1, "c": 2}}),
        ({"$includes": ["a"]}, {"$includes": ["b", "a"]}),
        ({"$choices": ["a"]}, {"$choices": ["a", "b"]}),
        ({"$choices": ["a"]}, {"$choices": None}),
        ({"$required": ["a", "b"]}, {"$required": ["a"]}),
        ({"$range": [1, 5]}, {"$range": [0, 5]}),
        ({"$range": [1, 5]}, {"$range": [1, 6]}),
        ({"$range": [0, 5]}, {"$range": [None, 5]}),
        (json_keys({"a": [{"b": 1}]}), json_keys({"a": [{"b": 2.5, "c": 1}]})),
        (json_keys({"a": None}), json_keys({"a": "text"})),
    ],
)
def test_more_may_be_offered_but_not_less(less, more):
    assert breaks(less, more) == [] and breaks(more, less) != []


def test_a_changed_value_is_named_with_its_place():
    old, new = ({"escape": {"shape": shape}} for shape in ([2, 3], [2, 3, 1]))
    assert breaks(old, new) == ["escape > shape: [2, 3] became [2, 3, 1]"]
    assert breaks(json_keys({"seed": 1}), json_keys({"seed": "1"})) == [": 'seed: number' is gone"]
