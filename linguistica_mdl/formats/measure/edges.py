"""Read a graph from a list of edges."""

import re
from collections.abc import Sequence
from itertools import combinations
from unicodedata import normalize

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.numbers import is_number
from linguistica_mdl.formats.rows import Row, cell_at, column_of, filled, split_rows
from linguistica_mdl.formats.shape import as_sentences, ask_header, find_shape, skipped, spread
from linguistica_mdl.formats.streams import Source, name_of
from linguistica_mdl.formats.tables import likely_delimiters, table_lines
from linguistica_mdl.formats.workbook import is_workbook, read_sheet
from linguistica_mdl.measure.graph.simple import Graph

_SOURCE = re.compile(r"(source|from|src)[ _.]?(node)?[ _.]?(id)?|(node|id|vertex)[ _.]?[1a]", re.I)
_TARGET = re.compile(r"(target|to|dst)[ _.]?(node)?[ _.]?(id)?|(node|id|vertex)[ _.]?[2b]", re.I)
_ROW_ID = re.compile(r"(edge[ _]?)?(id|no\.?|#|index)|unnamed: 0|", re.I)
# A remark after an edge, or the attributes that networkx writes there.
_TAIL = re.compile(r"\s#\s.*|[\s,]\{.*\}\s*$")
# Two names, a weight and a time. Wider rows are a matrix or adjacency lists.
MAX_CELLS = 4
_TUPLES = re.compile(r"(\([^()]*\))\s+(\([^()]*\))(.*)")  # networkx names a grid's nodes so.
_TOP_ROWS = 10


def read_edges(
    source: Source, encoding: str | None = None, header: bool | None = None
) -> tuple[Graph, list[str]]:
    """The graph, and notes on it. Two names make an edge, and one name a lone node."""
    name, notes = name_of(source), list[str]()
    rows, delimiter = (
        (read_sheet(source, notes), "") if is_workbook(source) else _rows(source, encoding)
    )
    rows = _without_comments(rows, delimiter, notes)
    if len(rows) > 2 and all(len(c) == len(rows) and set(c) <= {"0", "1"} for _, c in rows):
        raise InputError(f"{name} is an adjacency matrix; list one edge on each line instead")
    headings, rows = _parted(rows, delimiter, header, name, notes)
    first, second = _node_columns(headings, rows, name)
    edges: list[tuple[str, str]] = []
    lone: list[str] = []
    for line, cells in rows:
        if len(cells) > max(2, len(headings)):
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
    notes = as_sentences(notes)
    if repeats or loops:
        notes.append(f"Left out repeated edges: {repeats:,}; self-loops: {loops:,}.")
    if lone:
        notes.append(
            f"Lines that name one node and no edge: {len(lone):,}, such as {lone[0]!r:.40}."
        )
    return graph, notes


def _rows(source: Source, encoding: str | None) -> tuple[list[Row], str]:
    lines = []
    for number, line in table_lines(source, encoding):
        line = normalize("NFC", _TAIL.sub("", line) if "#" in line or "{" in line else line)
        tuples = _TUPLES.fullmatch(line.strip())
        lines.append((number, "\t".join(tuples.groups()) if tuples else line))
    delimiter = next(likely_delimiters(lines), " ")
    if delimiter == " ":
        lines = [(number, " ".join(line.split())) for number, line in lines]
    return list(filled(split_rows(lines, delimiter))), delimiter


def _without_comments(rows: list[Row], delimiter: str, notes: list[str]) -> list[Row]:
    """Between spaces, `#ai bob` looks like `#made today`. It is an edge if a name in it recurs."""
    odd = {line: cells for line, cells in rows if cells[0].startswith(("#", "%", "```"))}
    names = {cell for line, cells in rows if line not in odd for cell in cells[:2]} if odd else ()

    def is_edge(cells: list[str]) -> bool:
        if cells[0][0] != "#" or len(cells[0]) == 1 or delimiter != " ":
            return cells[0][0] == "#" and delimiter != " "
        is_pair = len(cells) > 1 and all(map(is_number, cells[2:]))
        return cells[0] in names or (is_pair and (cells[1] in names or cells[1][0] == "#"))

    comments = {line: cells for line, cells in odd.items() if not is_edge(cells)}
    notes += skipped("comment", list(comments.items()))
    return [row for row in rows if row[0] not in comments]


def _parted(
    rows: list[Row], delimiter: str, header: bool | None, name: str, notes: list[str]
) -> tuple[Sequence[str], list[Row]]:
    """The header and the edges. A row whose names recur is part of the graph, whatever its look."""

    def recurs(at: int, names: Sequence[str]) -> bool:
        return any(not set(names).isdisjoint(cells) for _, cells in rows[at + 1 :])

    chosen = [
        names[0]
        for at, (_, cells) in enumerate(rows[:_TOP_ROWS])
        if (names := [cells[i] for i in _named_ends(cells)]) and not recurs(at, names)
    ]
    if not rows or (header is None and not chosen and recurs(0, rows[0][1][:2])):
        header = False
    shape = find_shape(spread(rows), name, header, chosen[:1])
    if header is None and not chosen and not shape.numeric and len(rows) > 1:
        first = next((row for row in rows if row not in shape.title), rows[0])
        if delimiter != " " and not recurs(rows.index(first), first[1][:2]):
            raise ask_header(name, first)
        shape = find_shape(spread(rows), name, False)
    if delimiter == " ":  # Its comments are out already.
        notes += skipped("title", shape.title)
        return shape.header, [row for row in rows if row[0] > shape.last_top_line]
    return shape.header, list(shape.body(rows, notes))


def _named_ends(header: Sequence[str]) -> list[int]:
    """The places of headings such as `source` and `target`, if there are both."""
    found = [
        next((at for at, cell in enumerate(header) if names.fullmatch(cell.lstrip("# "))), -1)
        for names in (_SOURCE, _TARGET)
    ]
    return found if min(found) >= 0 else []


def _node_columns(header: Sequence[str], rows: list[Row], name: str) -> Sequence[int]:
    """Those so headed, else the first two after any ids, unless the other cells are nodes too."""
    if named := _named_ends(header):
        return named
    fix = "head the two columns of nodes `source` and `target`"
    first = int(len(header) > 2 and bool(_ROW_ID.fullmatch(header[0])))
    if first and header[0] and not set(column_of(rows, 0)).isdisjoint(column_of(rows, 1)):
        raise InputError(
            f"{name}: the column {header[0]} may hold nodes or number the edges; {fix}"
        )
    columns = [set(column_of(rows, at)) - {""} for at in range(first, first + MAX_CELLS)]
    extra = {cell for _, cells in rows for cell in cells[2:]}
    is_ragged = len({len(cells) for _, cells in rows if len(cells) > 1}) > 1
    listed = {cells[0]: cells[1:] for _, cells in rows} if extra else {}
    is_mutual = all(a in listed.get(b, ()) for a in listed for b in listed[a])
    if not header and extra and (is_mutual or (is_ragged and extra <= columns[0] | columns[1])):
        raise InputError(f"{name} looks like an adjacency list; list one edge on each line instead")
    shared = [pair for pair in combinations(range(MAX_CELLS), 2) if _share(columns, *pair)]
    if shared and columns[0].isdisjoint(columns[1]):
        a, b = (first + at + 1 for at in shared[0])
        raise InputError(
            f"{name}: the same names stand in columns {a} and {b}, not in the first two; {fix}"
        )
    return first, first + 1


def _share(columns: list[set[str]], a: int, b: int) -> bool:
    return not all(map(is_number, columns[a] & columns[b]))


def _check_extra_cells(cells: list[str], delimiter: str, where: str) -> None:
    if len(cells) > MAX_CELLS or (delimiter == " " and not is_number(cells[2])):
        raise InputError(
            f"{where}: expected two names and perhaps a weight, not {len(cells)} cells; quote names"
            " that hold spaces, write an adjacency list as one edge a line, or put a header such"
            " as `source,target,kind` above the edges"
        )
