"""Read word lists and running text into the counts that the learner sees."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.counts import Count
from linguistica_mdl.formats.lists.counting import count_lines, count_rows, count_transcriptions
from linguistica_mdl.formats.lists.layout import HEAD_CHARACTERS, decide_layout
from linguistica_mdl.formats.options import ReadOptions
from linguistica_mdl.formats.streams import (
    Source,
    extension,
    line_batches,
    name_of,
    numbered,
    read_blocks,
)
from linguistica_mdl.lexicon.letters import MAX_WORD_LETTERS, fold, uses_dotless_i
from linguistica_mdl.lexicon.settings import Settings


@dataclass(frozen=True)
class Corpus:
    counts: dict[str, Count]
    """Folded word to count, leaving out words with a count of 0 or past the length limit."""
    typed: dict[str, str]
    """Every distinct spelling, in input order, to its folded word."""
    settings: Settings
    """The settings that were given, with the letters, units and dotless i of this reading."""
    notes: list[str]
    """What was read and what was skipped, for the user."""


def read_corpus(
    sources: Iterable[Source], options: ReadOptions | None = None, settings: Settings | None = None
) -> Corpus:
    """Each file has a layout of its own, and their counts add up."""
    options = options or ReadOptions()
    settings = with_letters(settings or Settings(), options)
    spellings: dict[str, Count] = {}
    names, notes = [], []
    for source in sources:
        found, units, note = _read_file(source, options, settings)
        settings = replace(settings, units=[*settings.units, *units]) if units else settings
        if spellings:
            for spelling, count in found.items():
                spellings[spelling] = spellings.get(spelling, 0) + count
        else:
            spellings = found
        names.append(name_of(source))
        notes.append(note)
    if options.dotless_i is None and uses_dotless_i(spellings):
        settings = replace(settings, dotless_i=True)
    counts: dict[str, Count] = {}
    typed, overlong = {}, []
    for spelling, count in spellings.items():
        if word := fold(spelling, settings.dotless_i):
            typed[spelling] = word
            if len(word) > MAX_WORD_LETTERS:
                overlong.append(spelling)
            elif count:
                counts[word] = counts.get(word, 0) + count
    if not typed:
        raise InputError(f"no words in {', '.join(names) or 'the input'}")
    if overlong:
        notes.append(
            f"left uncut and not learned from: {_amount(len(overlong), 'token')} of over "
            f"{MAX_WORD_LETTERS} letters, such as {overlong[0]:.30}..."
        )
    totals = f"{_amount(len(counts), 'word')}, {_amount(sum(counts.values()), 'token')}"
    notes.append(f"read {totals}" + ("; I is the capital of ı" if settings.dotless_i else ""))
    return Corpus(counts, typed, settings, notes)


def with_letters(settings: Settings, options: ReadOptions) -> Settings:
    """Add what the options say about the alphabet."""
    return replace(
        settings,
        letters="".join(dict.fromkeys(settings.letters + options.letters)),
        units=[*settings.units, *options.units],
        dotless_i=settings.dotless_i if options.dotless_i is None else options.dotless_i,
    )


def _read_file(
    source: Source, options: ReadOptions, settings: Settings
) -> tuple[dict[str, Count], set[str], str]:
    """The count of each spelling, any units that the file declares, and a note."""
    name, units = name_of(source), set[str]()
    head, blocks = _peek(read_blocks(source, options.encoding))
    layout = decide_layout(head, extension(source), options, name)
    notes = [layout.describe()]
    if layout.columns and layout.columns.first_line > 1:
        notes.append(f"data from line {layout.columns.first_line}")
    batches = line_batches(blocks, name)
    if layout.columns is None:
        # Imported here because lists, the usual input, should not wait for `regex`.
        from linguistica_mdl.formats.text.counting import count_text
        from linguistica_mdl.formats.text.tokenizer import Tokenizer

        counts = count_text(blocks, Tokenizer(settings.letters, settings.units), notes)
    elif layout.dialect is None:
        counts = count_lines(batches, layout.columns.first_line, name)
    elif options.phonemes:
        counts, units = count_transcriptions(numbered(batches), options, name)
        notes = [f"dx1 transcriptions in {_amount(len(units), 'phoneme')}"]
    else:
        counts = count_rows(numbered(batches), layout.dialect, layout.columns, options, name, notes)
    return counts, units, f"{name}: {'; '.join(notes) if counts else 'no words'}"


def _peek(blocks: Iterator[str]) -> tuple[str, Iterator[str]]:
    """The start of the text, and all of its blocks."""
    start, size = [], 0
    for block in blocks:
        start.append(block)
        size += len(block)
        if size >= HEAD_CHARACTERS:
            break
    return "".join(start)[:HEAD_CHARACTERS], chain(start, blocks)


def _amount(number: Count, noun: str) -> str:
    return f"{round(number, 2):,} {noun}{'' if number == 1 else 's'}"
