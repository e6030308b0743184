"""Decide once, from the start of a file, whether it is a list, a table or running text."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.headings import names_counts, names_words
from linguistica_mdl.formats.lists import dialects
from linguistica_mdl.formats.lists.columns import Columns, choose_columns
from linguistica_mdl.formats.lists.dialects import DELIMITED, Dialect
from linguistica_mdl.formats.lists.headers import without_title
from linguistica_mdl.formats.numbers import is_number
from linguistica_mdl.formats.options import LAYOUTS, ReadOptions
from linguistica_mdl.formats.rows import Row, filled, is_comment
from linguistica_mdl.formats.streams import Line, split_lines
from linguistica_mdl.formats.tables import SAMPLE_LINES, likely_delimiters

HEAD_CHARACTERS = 2**19
"""How much of a file decides its layout."""

_NAMED = {
    "word-count": dialects.WORD_COUNT,
    "count-word": dialects.COUNT_WORD,
    "dx1": dialects.DX1,
    "tsv": DELIMITED["\t"],
    "csv": DELIMITED[","],
    "semicolons": DELIMITED[";"],
}
_ENTRY_WORDS = 4  # A longer line is a sentence, not an entry of a list.
_TITLE_WORDS = 20
_PHONEME_CHARACTERS = 2.5
_SENTENCE = re.compile(r"[^\W\d][.!…][\"”’']?$|[，。、！？；।။។།]|\w[,;]\w+[,;]\w")
_JSON = re.compile(r'\s*(\[\s*)?(\{\s*"[^"\n]*"\s*:|\[\s*"[^"\n]*"\s*,)')
_UNIQ_C = re.compile(r"(?=[ \d]{7} )\s*\d+ \D")
_SEGMENTATION = re.compile(r"\d+ \S+( \+ \S+)+$|[^\t]+\t[^\t]+ @@\w")
Item = TypeVar("Item")


class Layout(NamedTuple):
    """Running text has no `columns`; one word a line has no `dialect`."""

    dialect: Dialect | None = None
    columns: Columns | None = None

    def describe(self) -> str:
        if self.columns is None:
            return "running text"
        if self.dialect is None:
            return "one word a line"
        word, counts, header, _ = self.columns

        def column(index: int) -> str:
            heading = "".join(header[index : index + 1])
            return f"column {index + 1}" + (f" ({heading:.30})" if heading else "")

        counted = "no counts" if counts is None else f"counts in {column(counts)}"
        return f"{self.dialect.label}, words in {column(word)}, {counted}"


def decide_layout(head: str, extension: str, options: ReadOptions, name: str) -> Layout:
    """`head` is the start of the file, or all of it if that is under `HEAD_CHARACTERS`."""
    if options.layout not in (None, *LAYOUTS):
        raise InputError(f"unknown layout {options.layout!r}; choose from {', '.join(LAYOUTS)}")
    sample = _sample(head)
    if options.phonemes or (extension == ".dx1" and not options.layout):
        options = replace(options, layout="dx1")
    if options.layout == "words":
        return Layout(
            None, Columns(0, None, [], sample[0][0] + 1 if options.header and sample else 1)
        )
    lines = [line for _, line in sample if not is_comment(line)] or [line for _, line in sample]
    if options.layout == "text" or not lines:
        return Layout()
    if options.layout:
        layout = _as_table(sample, _NAMED[options.layout], options, name)
    else:
        _refuse_other_files(head, lines, name)
        tables = (_as_table(sample, d, options, name) for d in _dialects(lines, extension, options))
        layout = next(filter(None, tables), None)
    if not layout and (options.layout or options.word_column or options.count_column):
        raise InputError(f"{name}: found no column of words; give --layout and --word-column")
    return layout or _words_or_text(sample, options)


def _sample(head: str) -> list[Line]:
    """The first lines and a spread of the rest, since a sorted list opens with its oddest words."""
    lines = split_lines(head)
    if len(head) >= HEAD_CHARACTERS and 2 * len(lines.pop()) > len(head):
        return []
    step = len(lines) // SAMPLE_LINES + 1
    picked = [*range(min(SAMPLE_LINES, len(lines))), *range(SAMPLE_LINES, len(lines), step)]
    return [(at + 1, lines[at]) for at in picked if lines[at].strip()]


def _share(items: Sequence[Item], holds: Callable[[Item], object]) -> float:
    return sum(bool(holds(item)) for item in items) / max(len(items), 1)


def _refuse_other_files(head: str, lines: list[str], name: str) -> None:
    if _JSON.match(head):
        raise InputError(
            f"{name} is JSON, not a word list; give a model with -m, or use --layout text"
        )
    fields = [re.split(r"[\s,;]+", line.strip().casefold()) for line in lines]
    morphs = [_morphs_spelling(word, rest) for word, *rest in fields]
    is_spelled = _share(morphs, bool) > 0.6 and max(morphs) > 1
    if is_spelled or _share(lines, _SEGMENTATION.match) > 0.25:
        raise InputError(
            f"{name} holds words with their morphs, not a corpus; pin them with --annotations, "
            "or read only the words with --layout tsv --word-column 1"
        )


def _morphs_spelling(word: str, pieces: Iterable[str]) -> int:
    """How many of the first pieces spell `word`; 0 if they do not."""
    spelled = ""
    for used, piece in enumerate(pieces, 1):
        spelled += piece.strip('"[]')
        if spelled == word.strip('"') or not word.strip('"').startswith(spelled):
            return used if spelled == word.strip('"') and not is_number(word) else 0
    return 0


def _dialects(lines: list[str], extension: str, options: ReadOptions) -> Iterator[Dialect]:
    """The dialects that the lines may be in, the likeliest first."""
    is_sheet = extension in (".csv", ".tsv") or bool(options.word_column or options.count_column)
    numbered = list(enumerate(lines))
    if _share(lines, _UNIQ_C.match) < 0.9:
        for mark in likely_delimiters(numbered):
            rows = [cells for _, cells in filled(DELIMITED[mark].rows(numbered))]
            if rows and _is_delimited(lines, rows, mark, is_sheet):
                yield DELIMITED[mark]
    if _share(lines, lambda line: line.count(":") == 1 and re.search(r": +\d+$", line)) > 0.9:
        yield dialects.COLONS
    yield from _spaced([line.split() for line in lines], bool(options.word_column))
    has_tabs = any("\t" in line.strip() for line in lines)
    if has_tabs and _share(lines, lambda line: " " not in line.strip()) > 0.5:
        yield DELIMITED["\t"]
    if is_sheet or _share(lines, lambda line: re.fullmatch(r'"[^"]+"', line)) > 0.9:
        yield DELIMITED["\t" if extension == ".tsv" else ","]


def _is_delimited(lines: list[str], rows: list[list[str]], mark: str, is_sheet: bool) -> bool:
    """Whether a mark found on most lines parts columns, as opposed to clauses or digits."""
    if mark == "\t":  # Runs of tabs that only line up a count are read as spaces.
        is_pairs = all(sum(map(bool, cells)) == 2 for cells in rows)
        is_indented = all(sum(map(bool, cells)) == 1 and not cells[0] for cells in rows)
        return not is_indented and not (is_pairs and len({len(cells) for cells in rows}) > 1)

    def has_mark_outside_numbers(line: str) -> bool:
        tokens = line.split()
        return len(tokens) == 1 or any(mark in t and not is_number(t) for t in tokens)

    if _share(lines, has_mark_outside_numbers) < 0.5:
        return False
    if is_sheet or any(any(map(names_words, r)) and any(map(names_counts, r)) for r in rows[:3]):
        return True
    below_titles = rows[len(rows) // 3 :]
    if _share(below_titles, lambda cells: len(cells) > 1 and any(map(is_number, cells))) > 0.4:
        return True
    is_even = len(rows) > 1 and _share(rows, lambda cells: len(cells) == len(rows[-1])) > 0.7
    is_tight = _share(lines, lambda line: f"{mark} " not in line) > 0.7
    is_terse = all(" " not in cell for cells in rows for cell in cells)
    return is_even and (is_tight or is_terse) and _share(lines, lambda s: s[-1] in ".!?") < 0.3


def _spaced(rows: list[list[str]], is_asked_for: bool) -> Iterator[Dialect]:
    top = next((at for at, row in enumerate(rows[:4]) if any(map(is_number, row))), 0)
    rows = rows[top:]
    wide = [row for row in rows if len(row) > 1]
    if 4 * len(wide) < len(rows):
        return

    def most(holds: Callable[[list[str]], object]) -> bool:
        return _share(wide, holds) >= (0.9 if len(wide) > 12 else 0.65)

    def is_entry(row: list[str]) -> bool:
        return sum(not is_number(cell) for cell in row) <= 2 and not _SENTENCE.search(row[-1])

    opens = most(lambda row: is_number(row[0].rstrip(")")))
    closes = most(lambda row: is_number(row[-1]))
    is_even = len(wide) > 1 and _share(wide, lambda row: len(row) == len(wide[-1])) >= 0.9
    is_tagged = is_even and most(lambda row: row[-1].isupper() and not row[0].isupper())
    has_count = most(lambda row: any(map(is_number, row[1:])) and not _SENTENCE.search(row[-1]))
    if is_even and (is_asked_for or is_tagged or (len(wide[-1]) > 2 and has_count)):
        yield dialects.SPACES
    elif len(wide) > 1 and most(_is_transcribed) and not closes:
        yield dialects.DX1
    elif opens and closes and len(wide) > 1 and most(lambda row: len(row) > 2):
        yield dialects.RANK_WORD_COUNT
    elif (opens or closes) and _share(wide, is_entry) > 0.5:
        first, last = (sum(is_number(row[i]) for row in wide) for i in (0, -1))
        yield dialects.WORD_COUNT if closes and last >= first else dialects.COUNT_WORD


def _is_transcribed(row: list[str]) -> bool:
    """`word count phoneme ...`, where the phonemes are shorter than the words of a sentence."""
    is_terse = len("".join(row[2:])) <= _PHONEME_CHARACTERS * len(row[2:])
    return len(row) > 2 and is_number(row[1]) and is_terse and not _SENTENCE.search(row[-1])


def _as_table(
    sample: list[Line], dialect: Dialect, options: ReadOptions, name: str
) -> Layout | None:
    if dialect is dialects.DX1:
        rows = [line.split() for _, line in sample if not is_comment(line)]
        has_counts = any(is_number(cell) for cells in rows for cell in cells[1:2])
        return Layout(dialect, Columns(0, 1 if has_counts else None, [], 1))
    table = [row for row in filled(dialect.rows(sample)) if not is_comment(row[1][0])]
    if options.layout and dialect.before + dialect.after == 1:
        word, counts = ("1", "2") if dialect.after else ("2", "1")
        options = replace(options, word_column=word, count_column=counts)
    columns = choose_columns(table, options, name) if table else None
    return Layout(dialect, columns) if columns else None


def _words_or_text(sample: list[Line], options: ReadOptions) -> Layout:
    rows: Sequence[Row] = [(n, [line.strip()]) for n, line in sample if not is_comment(line)]
    if rows and len(rows[0][1][0].split()) <= _TITLE_WORDS:
        rows = without_title(rows, options)
    entries = [cells[0] for _, cells in rows]
    sizes = [len(entry.split()) for entry in entries]
    in_sentences = sum(size for size in sizes if size > _ENTRY_WORDS)
    is_list = _share(sizes, lambda size: size == 1) > 0.5 and 3 * in_sentences < sum(sizes)
    if rows and (not is_list or _share(entries, _SENTENCE.search) >= 0.5):
        return Layout()
    return Layout(None, Columns(0, None, [], rows[0][0] + bool(options.header) if rows else 1))
