import ast
import subprocess
import sys
from pathlib import Path

import linguistica_mdl

PACKAGE = Path(linguistica_mdl.__file__).parent
LAYERS = [
    "errors",
    "collector",
    "compiled",
    "measure",
    "lexicon",
    "scoring",
    "worked_example",
    "heuristics",
    "search",
    "segmenter",
    "model",
    "evaluation",
    "formats",
    "explore",
    "report",
    "cli",
]
FACADE = {("model", "formats"), ("model", "explore"), ("model", "report")}
"""`Model`'s methods hand over to higher layers, which they import when called."""


def imported(statements):
    """Each of the package's own modules that the statements import, with a name taken from it."""
    for node in statements:
        if isinstance(node, ast.ImportFrom) and node.module.startswith("linguistica_mdl."):
            yield from ((node.module.split(".")[1], name.name) for name in node.names)


def modules():
    for path in PACKAGE.rglob("*.py"):
        layer = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        if not layer.startswith("__"):
            yield path, layer, ast.parse(path.read_bytes())


def test_imports_point_one_way():
    for path, layer, tree in modules():
        at_start = set(imported(tree.body))
        for target, name in imported(ast.walk(tree)):
            is_deferred = (layer, target) in FACADE and (target, name) not in at_start
            assert is_deferred or LAYERS.index(target) <= LAYERS.index(layer), (path, target)


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "linguistica_mdl", "--help"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    names = {line.split("|")[-1].strip() for line in log.splitlines()}
    assert "click" in names
    assert not names & {"numpy", "numba", "scipy", "matplotlib", "regex", "yaml", "jinja2"}
