"""A user's own analyses: those to be priced, and the annotations that pin the learner."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.counts import Count, parse_counts
from linguistica_mdl.formats.segmented import Entry, read_entries
from linguistica_mdl.formats.streams import Source, name_of
from linguistica_mdl.lexicon.letters import bare_letters, cut_at, fold, uses_dotless_i
from linguistica_mdl.lexicon.settings import Settings

Flat = tuple[tuple[str, ...], int]
"""A folded word's morphs, and which of them is the stem."""


class Analyses(NamedTuple):
    """By folded word, without the words whose count is 0."""

    analyses: dict[str, Flat]
    counts: dict[str, Count]


def read_analyses(source: Source, encoding: str | None = None) -> Analyses:
    """`word TAB morph morph [TAB count]`. The stem is first, or else in brackets: `un [tie] d`."""
    name, rows = name_of(source), list(_folded_rows(source, encoding))
    cells = [(entry.line, entry.last_cell or "1") for entry, _, _ in rows]
    has_plain = any(entry.last_cell.isdecimal() for entry, _, _ in rows)
    counts: dict[str, Count] = {}
    for (_, word, _), count in zip(rows, parse_counts(cells, None, has_plain, name), strict=True):
        if count:
            counts[word] = counts.get(word, 0) + count
    if not counts:
        raise InputError(f"no words in {name}: every count is 0")
    return Analyses({word: flat for _, word, flat in rows if word in counts}, counts)


def read_annotations(source: Source, encoding: str | None = None) -> dict[str, tuple[str, ...]]:
    """Morfessor's `word morph morph, morph morph`. Of several analyses the first is taken."""
    return {word: morphs for _, word, (morphs, _) in _folded_rows(source, encoding)}


def with_annotations(settings: Settings, source: Source, encoding: str | None = None) -> Settings:
    """Add a file's annotations to the settings, with which they must agree."""
    pins = read_annotations(source, encoding)
    try:
        for word in pins.keys() & settings.annotations.keys():
            if pins[word] != settings.annotations[word]:
                raise InputError(f"{word!r} is annotated differently in the config; keep one")
        return replace(settings, annotations={**settings.annotations, **pins})
    except InputError as error:
        raise InputError(f"{name_of(source)}: {error}") from None


def _folded_rows(source: Source, encoding: str | None) -> Iterator[tuple[Entry, str, Flat]]:
    entries = read_entries(source, encoding)
    dotless_i = uses_dotless_i([entry.word for entry in entries])
    first: dict[str, tuple[Flat, int]] = {}
    for entry in entries:
        where = f"{name_of(source)}, line {entry.line}"
        if entry.analyses and not entry.is_spelled:
            raise InputError(
                f"{where}: the morphs {' '.join(entry.analyses[0])!r:.60} do not spell "
                f"{entry.word!r:.60}; write them as they stand in the word, with spaces between"
            )
        if word := fold(entry.word, dotless_i):
            flat = _aligned(word, entry)
            earlier, line = first.setdefault(word, (flat, entry.line))
            if earlier != flat:
                raise InputError(
                    f"{where}: {word!r:.60} is cut differently on line {line}; keep one"
                )
            yield entry, word, flat


def _aligned(word: str, entry: Entry) -> Flat:
    """Cut the folded word where the morphs meet. A space in it is a morph of its own."""
    if not entry.analyses or entry.analyses[0] == [word]:
        return (word,), 0
    if "".join(entry.analyses[0]) == word:
        return tuple(entry.analyses[0]), entry.stem
    ends = list(accumulate(len(bare_letters(morph)) for morph in entry.analyses[0]))
    reached = [0, *accumulate(len(bare_letters(letter)) for letter in word)]
    cuts = [at for at in range(1, len(word)) if reached[at] in ends]
    stem_start = [0, *ends][entry.stem]
    return tuple(cut_at(word, cuts)), sum(reached[cut] <= stem_start for cut in cuts)
