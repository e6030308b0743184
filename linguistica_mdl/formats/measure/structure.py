"""Read a network's structure from YAML: each column, and the list of its parents."""

import yaml

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.streams import Source, name_of
from linguistica_mdl.formats.yaml_nodes import entries_of, read_yaml, text_of


def read_structure(source: Source) -> dict[str, list[str]]:
    """Lines such as `wet: [rain, sprinkler]`. Every name stays text, `no` and `2020` too."""
    name = name_of(source)
    structure: dict[str, list[str]] = {}
    for child, line, node in entries_of(read_yaml(source), name):
        if child in structure:
            raise InputError(f"{name}, line {line}: {child!r} is listed twice; join its parents")
        if isinstance(node, yaml.SequenceNode):
            structure[child] = [text_of(parent, name) for parent in node.value]
        elif isinstance(node, yaml.ScalarNode):
            parents = [] if node.value in ("", "~", "null") else node.value.split(",")
            structure[child] = [parent.strip() for parent in parents]
        else:
            raise InputError(f"{name}, line {line}: write each line as `column: [its, parents]`")
    if not structure:
        raise InputError(f"{name} is empty; write lines such as `column: [its, parents]`")
    return structure
