from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.text import marking
from linguistica_mdl.formats.text.counting import count_text
from linguistica_mdl.formats.text.markers import Marker
from linguistica_mdl.formats.text.tokenizer import Tokenizer
from linguistica_mdl.lexicon.settings import Settings

TEXTS = st.text("abs   \n\r\t+@\\'‘’-.,1\u0301\u200d\ufeff", max_size=60)


def before_last_s(words):
    return [[word[:-1], "s"] if word[1:].endswith("s") else [word] for word in words]


def in_blocks(text, size):
    return [text[start : start + size] for start in range(0, len(text), size)]


def marked(text, size=1000, marker="+", escape=True, cutter=before_last_s):
    blocks = in_blocks(text, size)
    return "".join(marking.mark_cuts(blocks, cutter, Settings(), Marker(marker, escape), []))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("In 1999, 3.5% of mp3s (the 19th) and/or $4", "In of mp3s the 19th and or"),
        ("co-op--so - on—and re‑do", "co-op so on and re‑do"),
        (
            "'Go on,' he said; ‘it’s far’ to the boys' den",
            "Go on he said it’s far to the boys' den",
        ),
        ("'Over two\nlines' here", "Over two lines here"),
        ("'tis ja'\n", "tis ja"),
        ("'ono\n\nja'", "'ono ja'"),
        ("'ono and 'so' it is", "'ono and so it is"),
        ("``old'' _style_ rock'n'roll", "old style rock'n'roll"),
        ('می\u200cروم col·lega צה"ל Hawai‘i ma˥˩', 'می\u200cروم col·lega צה"ל Hawai‘i ma˥˩'),
        ("ກິນ\u200bເຂົ້າ soft\u00adly \u200fend\u200f ❤\ufe0f", "ກິນ ເຂົ້າ soft\u00adly end"),
        ("see https://example.org/words?a=b or (me@example.org)", "see or"),
    ],
)
def test_what_counts_as_a_word(text, words):
    assert count_text([text], Tokenizer(), []) == Counter(words.split(" "))


def test_a_declared_apostrophe_never_quotes():
    assert list(count_text(["'ono ja'"], Tokenizer("'"), [])) == ["'ono", "ja'"]


def test_only_cuts_and_escapes_are_added():
    text = "\ufeffCats  \r\n\r\n\t'dogs' 1+1 \\ http://example.org/cats"
    assert marked(text) == "\ufeffCat+s  \r\n\r\n\t'dog+s' 1\\+1 \\\\ http://example.org/cats"
    assert marked("cats @ 5", marker="@@ ") == "cat@@ s \\@ 5"


@given(TEXTS, st.integers(1, 9), st.sampled_from(["+", "@@ ", " + ", "s", "-", "'"]))
def test_joining_gives_the_original(text, size, marker):
    blocks = in_blocks(marked(text, size, marker=marker), size)
    assert "".join(Marker(marker).join(blocks)) == text


def test_without_escapes_only_the_marker_is_added():
    text = "cats @ 1+1 \\ 'dogs'"
    assert marked(text, marker=" ", escape=False) == "cat s @ 1+1 \\ 'dog s'"
    assert marked(text, marker="@@ ", escape=False) == "cat@@ s @ 1+1 \\ 'dog@@ s'"


@given(TEXTS, st.integers(1, 9), st.sampled_from(["|", "## "]))
def test_text_that_lacks_the_marker_joins_without_escapes(text, size, marker):
    blocks = in_blocks(marked(text, size, marker, escape=False), size)
    assert "".join(Marker(marker, escapes=False).join(blocks)) == text


def test_spaces_are_not_joined():
    with pytest.raises(InputError, match="own spaces"):
        list(Marker(" ", escapes=False).join(["cat s"]))


@given(TEXTS, st.integers(1, 9), st.sampled_from(["COMPILED_FROM_CHARACTERS", "_CACHE_BYTES"]))
def test_long_text_is_marked_like_short_text(text, size, limit):
    expected = marked(text, size)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(marking, limit, 0)
        assert marked(text, size) == expected


@given(TEXTS, st.integers(1, 9))
def test_marking_finds_the_words_of_counting_wherever_blocks_end(text, size):
    asked = []

    def record(words):
        asked.extend(words)
        return [[word] for word in words]

    marked(text, size, cutter=record)
    counts = count_text([text], Tokenizer(), [])
    assert sorted(asked) == sorted(counts)
    assert count_text(in_blocks(text, size), Tokenizer(), []) == counts


@pytest.mark.parametrize("unit", ["cats,", "s"])
def test_text_without_spaces_still_streams(unit):
    block, notes = unit * (300_000 // len(unit)), []
    pieces = list(marking.mark_cuts([block] * 5, before_last_s, Settings(), Marker(), notes))
    assert max(map(len, pieces)) < 5 * len(block)
    assert "".join(pieces) == (block * 5).replace("cats", "cat+s")
    assert bool(notes) == (unit == "s")


@pytest.mark.parametrize("marker", ["", " ", "\\", "+\n"])
def test_a_marker_that_cannot_be_undone_is_refused(marker):
    with pytest.raises(InputError, match="marker"):
        marked("cats", marker=marker)
