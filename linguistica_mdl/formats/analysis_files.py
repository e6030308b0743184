"""A user's own analyses: those to be priced, and the annotations that pin the learner."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.analysis_json import OPENING, json_analyses
from linguistica_mdl.formats.counts import Count, parse_counts
from linguistica_mdl.formats.segmented import Entry, parse_entries, read_entries
from linguistica_mdl.formats.streams import Source, name_of, read_text
from linguistica_mdl.lexicon.analysis import Analysis
from linguistica_mdl.lexicon.letters import fold, uses_dotless_i
from linguistica_mdl.lexicon.notation import parse_analysis, written
from linguistica_mdl.lexicon.settings import Settings


class Analyses(NamedTuple):
    """By folded word, without the words whose count is 0. `counts` is None if none is given."""

    analyses: dict[str, Analysis]
    counts: dict[str, Count] | None


def read_analyses(
    source: Source, encoding: str | None = None, settings: Settings | None = None
) -> Analyses:
    """`word TAB morph morph [TAB count]`, or the JSON of `segment`, folded as `settings` fold."""
    name, text = name_of(source), read_text(source, encoding)
    dotless_i = (settings and settings.dotless_i) or None
    if OPENING.match(text):
        return Analyses({a.word: a for a in json_analyses(text, name, dotless_i)}, None)
    rows = list(_folded_rows(parse_entries(text, name), name, dotless_i))
    if not any(entry.last_cell for entry, _ in rows):
        return Analyses({analysis.word: analysis for _, analysis in rows}, None)
    cells = [(entry.line, entry.last_cell or "1") for entry, _ in rows]
    counts: dict[str, Count] = {}
    for (_, analysis), count in zip(rows, parse_counts(cells, name), strict=True):
        if count:
            counts[analysis.word] = counts.get(analysis.word, 0) + count
    if not counts:
        raise InputError(f"no words in {name}: every count is 0")
    return Analyses({a.word: a for _, a in rows if a.word in counts}, counts)


def read_annotations(source: Source, encoding: str | None = None) -> dict[str, Analysis]:
    """Morfessor's `word morph morph, morph morph`. Of several analyses the first is taken."""
    rows = _folded_rows(read_entries(source, encoding), name_of(source), None)
    return {analysis.word: analysis for _, analysis in rows}


def with_annotations(settings: Settings, source: Source, encoding: str | None = None) -> Settings:
    """Add a file's annotations to the settings, with which they must agree."""
    pins = {word: tuple(written(a)) for word, a in read_annotations(source, encoding).items()}
    try:
        for word in pins.keys() & settings.annotations.keys():
            if pins[word] != settings.annotations[word]:
                raise InputError(f"{word!r} is annotated differently in the config; keep one")
        return replace(settings, annotations={**settings.annotations, **pins})
    except InputError as error:
        raise InputError(f"{name_of(source)}: {error}") from None


def _folded_rows(
    entries: list[Entry], name: str, dotless_i: bool | None
) -> Iterator[tuple[Entry, Analysis]]:
    if dotless_i is None:
        dotless_i = uses_dotless_i([entry.word for entry in entries])
    first: dict[str, tuple[Analysis, int]] = {}
    for entry in entries:
        if word := fold(entry.word, dotless_i):
            try:
                analysis = parse_analysis(word, [*entry.analyses, [word]][0], dotless_i)
                earlier, line = first.setdefault(word, (analysis, entry.line))
                if earlier != analysis:
                    raise InputError(f"{word!r:.60} is cut differently on line {line}; keep one")
            except InputError as error:
                raise InputError(f"{name}, line {entry.line}: {error}") from None
            yield entry, analysis
