"""Rows of a word and its morphs: what analysis, annotation and gold files have in common."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, permutations
from typing import NamedTuple

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.headings import (
    names_counts,
    names_other_numbers,
    names_total,
    names_words,
)
from linguistica_mdl.formats.numbers import is_number, mostly_numbers
from linguistica_mdl.formats.rows import Row, cell_at, filled, is_comment, split_rows, unguard
from linguistica_mdl.formats.shape import SAMPLE_ROWS
from linguistica_mdl.formats.streams import Line, Source, name_of, read_text, split_lines
from linguistica_mdl.formats.tables import likely_delimiters
from linguistica_mdl.lexicon.letters import bare_letters, spell
from linguistica_mdl.lexicon.notation import spells

_MORFESSOR_ROW = re.compile(r"(\d+) (\S+(?: \+ \S+)*)")
_ORDERS = list(permutations(range(4), 2))  # The word's column and the morphs', the usual first.
_TOP_ROWS = 12
_MAX_MORPH_CELLS = 20


class Entry(NamedTuple):
    """`analyses` is empty for a word alone. Each is as written, marks and all."""

    line: int
    word: str
    analyses: list[list[str]]
    last_cell: str = ""
    """The cell after the morphs: a count in an analysis file, a category in SIGMORPHON's."""
    cell_before: str = ""
    """The nearest cell before the morphs, other than the word: a count or an index."""

    @property
    def is_spelled(self) -> bool:
        return bool(self.analyses) and spells(self.word, self.analyses[0])


def read_entries(source: Source, encoding: str | None = None) -> list[Entry]:
    """The entries of a file."""
    return parse_entries(read_text(source, encoding), name_of(source))


def parse_entries(text: str, name: str) -> list[Entry]:
    """Read in the dialect under which most rows' morphs spell their word."""
    lines = [line for line in enumerate(split_lines(text), 1) if line[1].strip()]
    sample = lines[:SAMPLE_ROWS]

    def fit(dialect: tuple[str, tuple[int, int]]) -> int:
        return sum(e.is_spelled and " " not in e.word for e in _entries(sample, *dialect))

    marks = [*likely_delimiters(sample), " "]
    dialects = [(mark, order) for mark in marks for order in _ORDERS]
    if any(" + " in line for _, line in sample):
        dialects.append(("+", _ORDERS[0]))
    header, entries = _parted(list(_entries(lines, *max(dialects, key=fit))))
    if not any(entry.analyses for entry in entries):
        raise InputError(f"{name} holds no words with morphs: `word TAB morph morph`")
    if _counts_come_first(header, entries):
        return [entry._replace(last_cell=entry.cell_before) for entry in entries]
    return entries


def _entries(lines: Sequence[Line], mark: str, order: tuple[int, int]) -> Iterator[Entry]:
    word_at, morphs_at = order
    for line, cells in filled(_rows(lines, mark)):
        word = cell_at(cells, word_at)
        rest = [cell for at, cell in enumerate(cells) if at >= morphs_at and at != word_at]
        before = [cell for at, cell in enumerate(cells[:morphs_at]) if at != word_at]
        if mark == ",":
            word, *rest = map(unguard, [word, *rest])
        if word:
            entry = _entry(line, " ".join(word.split()), rest)
            if before:
                entry = entry._replace(cell_before=before[-1])
            is_total = names_total(word) and is_number(entry.last_cell or entry.cell_before)
            if entry.is_spelled or not (is_total or is_comment(cells[0]) or cells[0] == "#"):
                yield entry


def _rows(lines: Sequence[Line], mark: str) -> Iterator[Row]:
    if mark == "+":
        for number, line in lines:
            found = _MORFESSOR_ROW.fullmatch(line.strip())
            morphs = found[2].split(" + ") if found else []
            yield number, ["".join(morphs), " ".join(morphs), found[1]] if found else [line]
    elif mark == " ":
        for number, line in lines:
            yield number, line.split("\t") if "\t" in line.strip() else line.split(None, 1)
    else:
        for number, cells in split_rows(lines, mark):
            spaced = cells[0].split(None, 1)
            is_spaced = len(cells) == 1 and len(spaced) == 2 and spell(spaced[1:], spaced[0])
            yield number, spaced if is_spaced else cells


def _entry(line: int, word: str, cells: list[str]) -> Entry:
    if not cells or not cells[0]:
        return Entry(line, word, [], cell_at(cells, 1))
    for used in range(1, min(len(cells), _MAX_MORPH_CELLS) + 1):  # Morphs may have a cell each.
        if spells(word, morphs := " ".join(cells[:used]).split()):
            return Entry(line, word, [morphs], next(filter(None, cells[used:]), ""))
    written = re.split(r",\s" if "," in word else ",", cells[0])
    analyses = [text.split() for text in written if text.strip()] or [[cells[0]]]
    return Entry(line, word, analyses, cell_at(cells, 1))


def _parted(entries: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    """The titles and headers, and the rest. A first row that is only mistyped is no header."""
    top = next((at for at, e in enumerate(entries[:_TOP_ROWS]) if e.is_spelled), 0)
    sizes = {len(entry.analyses[0]) if entry.analyses else 0 for entry in entries[top:]}
    spells_out_whole_words = 1 in sizes and 0 not in sizes

    def is_heading(entry: Entry) -> bool:
        if not entry.analyses:
            return " " in entry.word or (entry.word[0].isupper() and spells_out_whole_words)
        morphs = "".join(entry.analyses[0])
        is_unrelated = bare_letters(morphs)[:2] != bare_letters(entry.word)[:2]
        is_label = len(entry.analyses[0]) == 1 or entry.word[0].isupper()
        return names_words(entry.word) or (is_unrelated and is_label and not is_number(morphs))

    start = max((at + 1 for at in range(top) if is_heading(entries[at])), default=0)
    headings = [entry[1:] for entry in entries[:start] if entry.analyses]
    return entries[:start], [entry for entry in entries[start:] if entry[1:] not in headings]


def _counts_come_first(header: list[Entry], entries: list[Entry]) -> bool:
    """Whether the column before the morphs holds the counts. An index or an id only rises."""
    cells = [entry.cell_before for entry in entries if entry.cell_before]
    if not mostly_numbers(cells) or any(names_other_numbers(row.cell_before) for row in header):
        return False
    if any(names_counts(row.cell_before) for row in header):
        return True
    rises = all(a.isdecimal() and (len(a), a) < (len(b), b) for a, b in pairwise(cells))
    return not rises and not any(is_number(entry.last_cell) for entry in entries)
