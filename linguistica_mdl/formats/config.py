"""Settings from a YAML file."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import yaml

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.streams import Source, name_of, read_text
from linguistica_mdl.lexicon.settings import WORD_LISTS, Settings

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_CONVERSIONS: dict[str, Any] = {
    "heuristics": str.lower,
    "counts": str.lower,
    "seed": int,
    "granularity": float,
    "dotless_i": lambda text: _FLAGS[text.lower()],
}


def read_config(source: Source) -> Settings:
    """Scalars are read as text and converted by their key, so `no` and `null` stay words."""
    name = name_of(source)
    data: dict[str, object] = {}
    for key, line, node in _entries(_compose(source), name):
        key = key.replace("-", "_")
        if key in data:
            raise InputError(f"{name}, line {line}: {key} is set twice; keep one")
        data[key] = _value(key, node, name)
        _check(data, f"{name}, line {line}")  # A contradiction is blamed on its second half.
    return Settings.from_data(data)


def _compose(source: Source) -> yaml.Node | None:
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


def _entries(node: yaml.Node | None, name: str) -> Iterator[tuple[str, int, yaml.Node]]:
    if node is None or node.value == "":
        return
    if not isinstance(node, yaml.MappingNode):
        raise InputError(f"{name}, line {_line(node)}: expected lines of the form `key: value`")
    for key, value in node.value:
        yield _text(key, name), _line(key), value


def _value(key: str, node: yaml.Node, name: str) -> object:
    if key in WORD_LISTS:
        return _words(node, name)
    if key == "annotations":
        pins: dict[str, list[str]] = {}
        for word, line, value in _entries(node, name):
            morphs = _words(value, name)
            _check({key: {word: morphs}}, f"{name}, line {line}")
            if pins.setdefault(word, morphs) != morphs:
                raise InputError(f"{name}, line {line}: {word!r} is annotated twice; keep one")
        return pins
    if key == "letters":
        return "".join(_words(node, name, commas=False))
    if not isinstance(node, yaml.ScalarNode):
        return []  # Settings names the key and what it takes.
    with suppress(KeyError, ValueError):
        return _CONVERSIONS[key](node.value)
    return node.value


def _words(node: yaml.Node, name: str, commas: bool = True) -> list[str]:
    """A YAML list, or one line of words."""
    if isinstance(node, yaml.SequenceNode):
        return [_text(item, name) for item in node.value]
    text = _text(node, name)
    return (text.replace(",", " ") if commas else text).split()


def _text(node: yaml.Node, name: str) -> str:
    if not isinstance(node, yaml.ScalarNode):
        raise InputError(f"{name}, line {_line(node)}: expected a word; put quotes round it")
    return str(node.value)


def _line(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1


def _check(data: dict[str, object], where: str) -> None:
    try:
        Settings.from_data(data)
    except InputError as error:
        raise InputError(f"{where}: {error}") from None
