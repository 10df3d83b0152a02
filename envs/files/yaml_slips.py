"""Slips that YAML allows, but that change what a file means."""

import re
from itertools import pairwise

from ruamel.yaml import nodes
from ruamel.yaml.error import MarkedYAMLError

from xenogym.envs.errors import InputError, plain_name, quoted
from xenogym.envs.files.counts import check_list

# Other keys, such as paths and `module:Class`, may differ in their letter case alone.
NAME = re.compile(r"[\w -]+")


class Slip(MarkedYAMLError):
    """Text that is YAML, but cannot be what its writer meant."""

    def __init__(self, node: nodes.Node, cause: str) -> None:
        super().__init__(problem=cause, problem_mark=node.start_mark)


def check_collection(node: nodes.CollectionNode, text: str) -> None:
    """`text` is the whole document that holds this mapping or list."""
    is_mapping = isinstance(node, nodes.MappingNode)
    if node.flow_style:
        parts = [part for pair in node.value for part in pair] if is_mapping else node.value
        bare = [one for one in parts if isinstance(one, nodes.ScalarNode) and not one.style]
        _check_brackets(bare, text)
        _check_commas([one for one in bare if one.value], text)
    if is_mapping:
        _check_keys([key for key, _ in node.value if isinstance(key, nodes.ScalarNode)])


def _check_brackets(bare: list[nodes.ScalarNode], text: str) -> None:
    """Within `{}` and `[]`, a comma ends a value even in the middle of `mod(defence, +3)`."""
    opener, depth = None, 0
    for part in bare:
        depth = max(depth + part.value.count("(") - part.value.count(")"), 0)
        if opener is not None and not depth:
            whole = " ".join(_written(opener, part, text).split())
            raise Slip(opener, f"put {quoted(whole)} in quotes, since YAML cuts it at the comma")
        if opener is None and depth:
            opener = part


def _check_commas(bare: list[nodes.ScalarNode], text: str) -> None:
    for first, second in pairwise(bare):
        if first.end_mark.index + 1 == second.start_mark.index:
            try:
                check_list(_written(first, second, text))
            except InputError as error:
                raise Slip(first, str(error)) from None


def _written(first: nodes.Node, last: nodes.Node, text: str) -> str:
    return text[first.start_mark.index : last.end_mark.index]


def _check_keys(keys: list[nodes.ScalarNode]) -> None:
    lines: dict[str, int] = {}
    for key in keys:
        name = plain_name(key.value) if NAME.fullmatch(key.value) else key.value
        if name in lines:
            raise Slip(key, f"{quoted(key.value)} is given twice, first on line {lines[name]}")
        lines[name] = key.start_mark.line + 1
