"""Read a file that has no markup: a list, a table, a workbook or running text."""

from dataclasses import replace

from linguistica_mdl.formats.lists.columns import choose_columns
from linguistica_mdl.formats.lists.counting import count_lines, count_rows, count_table
from linguistica_mdl.formats.lists.dx1 import count_dx1
from linguistica_mdl.formats.lists.layout import find_dialect, is_list, is_transcribed, sample_lines
from linguistica_mdl.formats.reading import Counts, Reading
from linguistica_mdl.formats.rows import filled, spread
from linguistica_mdl.formats.shape import find_shape
from linguistica_mdl.formats.streams import OpenText, Source, line_batches
from linguistica_mdl.formats.workbook import read_sheet

SAMPLE_LINES = 2000
_FIXED_COLUMNS = {"word-count": ("1", "2"), "count-word": ("2", "1")}


def count_plain(text: OpenText, reading: Reading) -> Counts:
    options = replace(reading.options, fields=reading.options.fields or reading.declared)
    head = text.head_lines()
    lines, layout = sample_lines(head), options.layout
    is_open = not (layout or options.fields or options.count_column)
    is_dx1 = is_open and (text.extension == ".dx1" or is_transcribed(lines))
    if layout == "dx1" or options.phonemes or is_dx1:
        return count_dx1(text.lines(), reading)
    if layout in _FIXED_COLUMNS:
        word, counts = _FIXED_COLUMNS[layout]
        options = replace(options, fields=(word,), count_column=counts)
    if dialect := find_dialect(head, text.extension, options):
        # A quoted cell may run over several lines, so then none can be skipped.
        sample = head if '"' in text.head else spread(head, SAMPLE_LINES)
        columns = choose_columns([*filled(dialect.rows(sample))], options, text.name)
        reading.notes.append(f"{dialect.label}, {columns.describe()}")
        return count_table(text.lines(), dialect, columns, reading)
    is_words = layout == "words" or (not layout and is_list(lines))
    reading.notes.append("one word a line" if is_words else "running text")
    reading.refuse_options(reading.notes[-1])
    if not is_words:
        return reading.count_text(text.blocks)
    rows = list(filled((number, [line]) for number, line in spread(head)))
    shape = find_shape(rows, text.name, bool(options.header) if layout else options.header)
    return count_lines(line_batches(text.blocks, text.name), shape, reading)


def count_workbook(source: Source, reading: Reading) -> Counts:
    rows = read_sheet(source, reading.notes, reading.options.sheet)
    reading.options = replace(reading.options, decimal=reading.options.decimal or ".")
    columns = choose_columns(rows, reading.options, reading.name)
    reading.notes.insert(0, f"a workbook, {columns.describe()}")
    return count_rows(rows, columns, "", reading)
