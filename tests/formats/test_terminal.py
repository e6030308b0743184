from unicodedata import category

import pytest
from hypothesis import given
from hypothesis import strategies as st

from linguistica_mdl.formats.table_writer import display_width, format_table
from linguistica_mdl.formats.terminal import visible


@given(st.text(st.characters(max_codepoint=0xFF)))
def test_only_tabs_and_line_ends_are_left_of_the_control_characters(text):
    shown = visible(f"<{text}>").replace("\r\n", "\n")
    assert {letter for letter in shown if category(letter) == "Cc"} <= {"\t", "\n"}


@given(st.text(st.characters(exclude_categories=["Cc"])))
def test_other_text_is_unchanged(text):
    for laid_out in (text, f"{text}\t{text}\r\n{text}", f"\r{text}", f"{text}\r"):
        assert visible(laid_out) == laid_out


@pytest.mark.parametrize(
    ("text", "columns"), [("👨‍👩‍👧", 2), ("\u1112\u1161\u11ab", 2), ("می\u200cر", 3), ("a\x07", 5)]
)
def test_widths(text, columns):
    assert display_width(text) == columns


def test_columns_line_up_once_control_characters_are_spelled_out():
    table = format_table(["w", "n"], [["\x1b[m", 1], ["a\rb", 2]])
    assert visible(table) == "w       n\n\\x1b[m  1\na\\x0db  2\n"
