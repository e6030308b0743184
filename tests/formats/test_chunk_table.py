import re
from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from linguistica_mdl.formats.text import counting
from linguistica_mdl.formats.text.chunk_table import count_chunks, rewrite_chunks
from linguistica_mdl.formats.text.tokenizer import Tokenizer


@given(st.lists(st.text("abé山  \n", max_size=20), max_size=5))
def test_a_table_that_often_fills_agrees_with_a_counter(stretches):
    total = Counter()
    for chunk, count in count_chunks(stretches, max_chunks=4, max_bytes=64):
        total[chunk] += count
    assert list(total.items()) == list(Counter(" ".join(stretches).split()).items())


@given(st.lists(st.text("abé山  \n\0\ud800", max_size=20), max_size=5))
def test_a_table_that_often_fills_rewrites_every_chunk(stretches):
    def bracketed(chunks):
        return [f"[{chunk}]" for chunk in chunks]

    expected = "".join(re.sub("[^ \n\0]+", r"[\g<0>]", stretch) for stretch in stretches)
    found = rewrite_chunks(stretches, bracketed, max_chunks=4, max_bytes=64)
    assert "".join(found) == expected.replace("\0", "")


def test_long_text_changes_counter_and_nothing_else(monkeypatch):
    blocks = ["'We sing,' we s", "ay;\u00a0né\tsongs ", "we 'sing' ja' 12\n"] * 3
    plain = counting.count_text(blocks, Tokenizer(), [])
    monkeypatch.setattr(counting, "COMPILED_FROM_CHARACTERS", 5)
    assert list(counting.count_text(blocks, Tokenizer(), []).items()) == list(plain.items())


@given(st.lists(st.sampled_from([*"ab,;|，'-1", "www.", "x@yy.z"])), st.sampled_from(["", ";"]))
def test_spacing_out_commas_keeps_the_tokens(pieces, letters):
    text, tokenizer = "".join(pieces), Tokenizer(letters, ["a|"])
    assert tokenizer.split(tokenizer.spaced(text))[1::2] == tokenizer.split(text)[1::2]
