"""Read a graph from a list of edges."""

import re
from collections.abc import Iterator
from unicodedata import normalize

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.numbers import is_number
from linguistica_mdl.formats.rows import Row, filled, split_rows
from linguistica_mdl.formats.streams import Line, Source, name_of, read_lines
from linguistica_mdl.formats.tables import SAMPLE_LINES, cell_at, likely_delimiters
from linguistica_mdl.measure.graph.simple import Graph

_SOURCE = re.compile(r"(source|from|src)[ _.]?(node)?[ _.]?(id)?|(node|id|vertex)[ _.]?[1a]", re.I)
_TARGET = re.compile(r"(target|to|dst)[ _.]?(node)?[ _.]?(id)?|(node|id|vertex)[ _.]?[2b]", re.I)
# A remark after an edge, or the attributes that networkx writes there.
_TAIL = re.compile(r"\s#\s.*|[\s,]\{.*\}\s*$")
# Two names, a weight and a time. Wider rows are a matrix or adjacency lists.
MAX_CELLS = 4
MAX_TITLE_ROWS = 10


def read_edges(
    source: Source, encoding: str | None = None, header: bool | None = None
) -> tuple[Graph, list[str]]:
    """The graph, and notes on it. Two names make an edge, and one name a lone node."""
    name = name_of(source)
    lines = list(_without_comments(read_lines(source, encoding)))
    delimiter = next(likely_delimiters(lines[:SAMPLE_LINES]), " ")
    if delimiter == " ":
        lines = [(number, " ".join(line.split())) for number, line in lines]
    rows = list(filled(split_rows(lines, delimiter)))
    start, first, second = (0, 0, 1) if header is False else _find_header(rows)
    if not start and (header or (header is None and _has_plain_header(rows, delimiter, name))):
        start = 1
    if len(rows) > 2 and all(len(c) == len(rows) and set(c) <= {"0", "1"} for _, c in rows):
        raise InputError(f"{name} is an adjacency matrix; list one edge on each line instead")
    edges: list[tuple[str, str]] = []
    lone: list[str] = []
    for line, cells in rows[start:]:
        if len(cells) > 2 and (not start or len(cells) > len(rows[start - 1][1])):
            _check_extra_cells(cells, delimiter, f"{name}, line {line}")
        ends = cell_at(cells, first), cell_at(cells, second)
        if all(ends):
            edges.append(ends)
        elif len(cells) == 1:
            lone += cells
        else:
            raise InputError(
                f"{name}, line {line}: this edge lacks a node; name it or drop the line"
            )
    loops = sum(a == b for a, b in edges)
    if len(edges) == loops:
        raise InputError(f"{name} holds no edges; put the names of two nodes on each line")
    graph = Graph.from_edges(edges, lone)
    repeats = len(edges) - loops - len(graph.edges)
    notes = []
    if repeats or loops:
        notes.append(f"Left out repeated edges: {repeats:,}; self-loops: {loops:,}.")
    if lone:
        notes.append(
            f"Lines that name one node and no edge: {len(lone):,}, such as {lone[0]!r:.40}."
        )
    return graph, notes


def _without_comments(lines: Iterator[Line]) -> Iterator[Line]:
    for number, line in lines:
        if not line.lstrip().startswith(("#", "%", "```")):
            edge = _TAIL.sub("", line) if "#" in line or "{" in line else line
            yield number, normalize("NFC", edge)


def _find_header(rows: list[Row]) -> tuple[int, int, int]:
    """The row after a header such as `source,target`, and those two columns; else row 0."""
    for index, (_, cells) in enumerate(rows[:MAX_TITLE_ROWS]):
        sources, targets = (
            [place for place, cell in enumerate(cells) if names.fullmatch(cell)]
            for names in (_SOURCE, _TARGET)
        )
        if sources and targets and not _recur({cells[sources[0]], cells[targets[0]]}, rows, index):
            return index + 1, sources[0], targets[0]
    return 0, 0, 1


def _has_plain_header(rows: list[Row], delimiter: str, name: str) -> bool:
    """Whether the first row names columns in words of its own, as `person,friend` might."""
    if len(rows) < 2:
        return False
    (line, first), below = rows[0], [cells for _, cells in rows[1:SAMPLE_LINES]]
    if any(map(is_number, first)) or _recur(set(first[:2]), rows, 0):
        return False
    if any(all(is_number(cell_at(cells, at)) for cells in below) for at in range(len(first))):
        return True
    if delimiter == " ":
        return False
    raise InputError(
        f"{name}, line {line}: {', '.join(first):.60} may be a heading or part of the graph;"
        " say which with --header or --no-header"
    )


def _recur(names: set[str], rows: list[Row], index: int) -> bool:
    return any(not names.isdisjoint(cells) for _, cells in rows[index + 1 :])


def _check_extra_cells(cells: list[str], delimiter: str, where: str) -> None:
    if len(cells) > MAX_CELLS or (delimiter == " " and not is_number(cells[2])):
        raise InputError(
            f"{where}: expected two names and perhaps a weight, not {len(cells)} cells; quote names"
            " that hold spaces, or put a header such as `source,target,kind` above the edges"
        )
