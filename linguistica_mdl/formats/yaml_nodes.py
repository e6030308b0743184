"""YAML as nodes that keep their line numbers, with every scalar left as text."""

from collections.abc import Iterator

import yaml

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.streams import Source, name_of, read_text


def read_yaml(source: Source) -> yaml.Node | None:
    """The root node, or None for an empty file."""
    name, text = name_of(source), read_text(source)
    try:
        node: yaml.Node | None = yaml.compose(text, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        fix = "indent with spaces, and put quotes round words that hold punctuation"
        raise InputError(f"{name}, line {line}: {error.problem}; {fix}") from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise InputError(f"{name}, line {line}: remove the control character") from None
    except (RecursionError, OverflowError, ValueError) as error:  # Deep nesting, or a wild escape.
        raise InputError(f"{name} cannot be read as YAML: {error}") from None
    return node


def entries_of(node: yaml.Node | None, name: str) -> Iterator[tuple[str, int, yaml.Node]]:
    """A mapping's keys, each with its line and its value."""
    if node is None or node.value == "":
        return
    if not isinstance(node, yaml.MappingNode):
        raise InputError(f"{name}, line {_line(node)}: expected lines of the form `key: value`")
    for key, value in node.value:
        yield text_of(key, name), _line(key), value


def text_of(node: yaml.Node, name: str) -> str:
    if not isinstance(node, yaml.ScalarNode):
        raise InputError(f"{name}, line {_line(node)}: expected a word; put quotes round it")
    return str(node.value)


def _line(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1
