import pytest
from hypothesis import given
from hypothesis import strategies as st

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.lists.columns import Columns
from linguistica_mdl.formats.lists.counting import count_rows, count_table
from linguistica_mdl.formats.lists.dialects import DELIMITED, WORD_COUNT
from linguistica_mdl.formats.options import ReadOptions
from linguistica_mdl.formats.reading import Reading
from linguistica_mdl.formats.rows import filled
from linguistica_mdl.formats.shape import Shape
from linguistica_mdl.lexicon.settings import Settings

ODD_WORDS = ["#a", "a b", " a", "a\u0301", "a's", '"a', 'a"', "(a", "a(b", "'=a", "7", "", "total"]
WORD = st.sampled_from(["a", "b", "ab"]) | st.sampled_from(ODD_WORDS)
COUNT = st.sampled_from(["1", "20", "1204"]) | st.sampled_from(
    ["", "1.204", "2 ", '3"', "1,2", "x"]
)


@pytest.mark.parametrize("dialect", [DELIMITED["\t"], DELIMITED[","], WORD_COUNT])
@given(st.lists(st.tuples(WORD, COUNT), max_size=8), st.integers(0, 1))
def test_skimming_the_plain_lines_changes_no_count_note_or_error(dialect, rows, top):
    lines = list(enumerate(map(dialect.delimiter.join, rows), 1))
    columns = Columns(Shape(2, [1], lambda cells: False, top=top), [0], [], 1)

    def outcome(count, *arguments):
        reading = Reading("list", ReadOptions(), Settings(), ())
        try:
            return list(count(*arguments, reading).items()), reading.notes
        except InputError as error:
            return str(error)

    row_by_row = outcome(count_rows, filled(dialect.rows(lines)), columns, dialect.delimiter)
    assert outcome(count_table, lines, dialect, columns) == row_by_row
