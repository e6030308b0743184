"""Add up the words of a list or table whose layout is known."""

from collections import Counter
from collections.abc import Iterable

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.counts import Count, parse_counts
from linguistica_mdl.formats.headings import names_total
from linguistica_mdl.formats.lists import dialects
from linguistica_mdl.formats.lists.columns import Columns
from linguistica_mdl.formats.lists.dialects import Dialect
from linguistica_mdl.formats.numbers import is_number
from linguistica_mdl.formats.options import ReadOptions
from linguistica_mdl.formats.rows import Row, is_comment, unguard
from linguistica_mdl.formats.streams import Line
from linguistica_mdl.formats.tables import cell_at


def count_lines(batches: Iterable[list[str]], first_line: int, name: str) -> dict[str, Count]:
    """One word a line."""
    lines: Counter[str] = Counter()
    before = 0
    for batch in batches:
        lines.update(map(str.strip, batch[max(0, first_line - 1 - before) :]))
        if "\t" in "".join(batch):
            for number, line in enumerate(batch, before + 1):
                if "\t" in line.strip() and number >= first_line and not is_comment(line):
                    raise InputError(
                        f"{name}, line {number}: a tab in a list of one word a line; "
                        "use --layout tsv or --layout text"
                    )
        before += len(batch)
    return {word: count for word, count in lines.items() if word and not is_comment(word)}


def count_rows(
    lines: Iterable[Line],
    dialect: Dialect,
    columns: Columns,
    options: ReadOptions,
    name: str,
    notes: list[str],
) -> dict[str, Count]:
    """A word column and perhaps a count column. An empty count is 1."""
    word_at, count_at, header, first_line = columns
    width = max(word_at, count_at or 0) + 1
    counts: dict[str, Count] = {}
    written: list[tuple[str, Line]] = []  # Counts such as 1.204 wait for the rest of the column.
    word, wordless = "", []
    for number, cells in dialect.rows(lines):
        if number < first_line:
            continue
        if len(cells) != width:
            cells = _fitted((number, cells), dialect, columns, name)
        cell = "1" if count_at is None else cells[count_at].strip()
        if not cells[0].isalnum() and _is_remark(cells[0], cell):
            continue
        if not cells[word_at].strip():
            wordless += [number] if cell and count_at is not None else []
            continue
        word = cells[word_at].strip()
        if not word.isalpha():
            word = " ".join((unguard(word) if dialect.delimiter == "," else word).split())
        if cell.isdecimal() and len(cell) < 16:
            counts[word] = counts.get(word, 0) + int(cell)
        elif not cell:
            counts[word] = counts.get(word, 0) + 1
        elif [c.strip() for c in cells[:width]] != header[:width]:  # Joined files repeat it.
            counts.setdefault(word, 0)
            written.append((word, (number, cell)))
    has_plain = any(counts.values())
    values = parse_counts([line for _, line in written], options.decimal, has_plain, name)
    for (spelling, _), value in zip(written, values, strict=True):
        counts[spelling] += value
    if wordless:
        notes.append(f"skipped {len(wordless):,} without a word, the first on line {wordless[0]}")
    if names_total(word) and len(counts) > 2 and 2 * counts.get(word, 0) == sum(counts.values()):
        notes.append(f"skipped the last row, {word}, which sums the others")
        del counts[word]
    return counts


def count_transcriptions(
    lines: Iterable[Line], options: ReadOptions, name: str
) -> tuple[dict[str, Count], set[str]]:
    """The phonemes of each row of a .dx1 file run together, and the phonemes themselves."""
    rows = [(number, line.split()) for number, line in lines if line.strip() and line[0] != "#"]
    if short := [number for number, cells in rows if len(cells) < 3]:
        raise InputError(f"{name}, line {short[0]}: --phonemes needs `word count phoneme ...`")
    respelled = ((number, f"{''.join(cells[2:])} {cells[1]}") for number, cells in rows)
    counts = count_rows(respelled, dialects.DX1, Columns(0, 1, [], 1), options, name, [])
    return counts, {phoneme for _, cells in rows for phoneme in cells[2:]}


def _is_remark(first_cell: str, count: str) -> bool:
    """`#tag 5` is a word and its count, and `#my words` is not."""
    is_rule = "---" in count  # Under the header of a Markdown table.
    return (
        is_rule
        or is_comment(first_cell)
        or (first_cell[:1] == "#" and bool(count) and not is_number(count))
    )


def _fitted(row: Row, dialect: Dialect, columns: Columns, name: str) -> list[str]:
    """Pad a short row, and refuse one that an unquoted comma has shifted."""
    (line, cells), width = row, max(columns.word, columns.counts or 0) + 1
    if len(cells) > width:
        thousands = "" if columns.counts is None else cell_at(cells, columns.counts + 1)
        is_shifted = columns.header and any(cells[len(columns.header) :])
        if dialect.delimiter == "," and is_shifted and len(thousands) == 3 and thousands.isdigit():
            raise InputError(
                f"{name}, line {line}: more cells than headings; put quotes round 1,000 and above"
            )
        return cells
    if cells and is_comment(cells[0]):
        return [""] * width
    if len(cells) == 1 and width == 2 and columns.counts is not None:  # Spaces typed for a tab.
        spaced = (dialects.WORD_COUNT if columns.counts else dialects.COUNT_WORD).split(cells[0])
        if len(spaced) == 2 and (is_number(spaced[columns.counts]) or not spaced[0]):
            return spaced
    return cells + [""] * (width - len(cells))
