"""Settings from a YAML file."""

from contextlib import suppress
from typing import Any

import yaml

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.streams import Source, name_of
from linguistica_mdl.formats.yaml_nodes import entries_of, read_yaml, text_of
from linguistica_mdl.lexicon.settings import WORD_LISTS, Settings

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_CONVERSIONS: dict[str, Any] = {
    "heuristics": str.lower,
    "counts": str.lower,
    "seed": int,
    "granularity": float,
    "dotless_i": lambda text: _FLAGS[text.lower()],
}


def read_config(source: Source, dotless_i: bool = False) -> Settings:
    """Scalars are read as text and converted by their key, so `no` and `null` stay words.

    `dotless_i` is how to fold them, unless the file says.
    """
    name = name_of(source)
    data: dict[str, object] = {}
    for key, line, node in entries_of(read_yaml(source), name):
        key = key.replace("-", "_")
        if key in data:
            raise InputError(f"{name}, line {line}: {key} is set twice; keep one")
        data[key] = _value(key, node, name)
        _check(data, f"{name}, line {line}")  # A contradiction is blamed on its second half.
    return Settings.from_data({"dotless_i": dotless_i} | data)


def _value(key: str, node: yaml.Node, name: str) -> object:
    if key in WORD_LISTS:
        return _words(node, name)
    if key == "annotations":
        pins: dict[str, list[str]] = {}
        for word, line, value in entries_of(node, name):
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
        return [text_of(item, name) for item in node.value]
    text = text_of(node, name)
    return (text.replace(",", " ") if commas else text).split()


def _check(data: dict[str, object], where: str) -> None:
    try:
        Settings.from_data(data)
    except InputError as error:
        raise InputError(f"{where}: {error}") from None
