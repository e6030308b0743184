import ast
import subprocess
import sys
from graphlib import TopologicalSorter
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
    "sampler",
    "heuristics",
    "search",
    "segmenter",
    "learned",
    "correcting",
    "evaluation",
    "subwords",
    "formats",
    "explore",
    "report",
    "model",
    "__init__",
    "cli",
    "__main__",
]


def imports():
    """Each module's name, with every module of the package that it imports anywhere."""
    found = {}
    for path in PACKAGE.rglob("*.py"):
        parts = path.relative_to(PACKAGE.parent).with_suffix("").parts
        names = found[".".join(parts).removesuffix(".__init__")] = set()
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{path} has a relative import"
                for alias in node.names:
                    inner = PACKAGE.parent.joinpath(*node.module.split("."), f"{alias.name}.py")
                    names.add(f"{node.module}.{alias.name}" if inner.exists() else node.module)
    return {module: names & found.keys() for module, names in found.items()}


def layer(module):
    return LAYERS.index([*module.split("."), "__init__"][1])


def test_imports_point_one_way():
    for module, targets in imports().items():
        assert [target for target in targets if layer(target) > layer(module)] == [], module


def test_no_import_is_part_of_a_cycle():
    graph = imports()
    assert sorted(TopologicalSorter(graph).static_order()) == sorted(graph)


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "linguistica_mdl", "--help"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    names = {line.split("|")[-1].strip() for line in log.splitlines()}
    assert "click" in names
    assert not names & {"numpy", "numba", "scipy", "matplotlib", "regex", "yaml", "jinja2"}
