import re
from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st

from linguistica_mdl.lexicon.letters import Letters, cut_at, cuts_between, fold, parts, typed_cuts

WORDS = st.text("aAIİJßΣ'’-\u030c\u0307\u00ad\u200d\u0958집", min_size=1, max_size=8)


@pytest.mark.parametrize(
    ("typed", "folded"),
    [
        ("Walk", "walk"),
        ("WALK", "walk"),
        ("kOpek", "kOpek"),
        ("l’Europe", "l'europe"),
        ("NATO-led", "nato-led"),
        ("ʻŌlelo", "ʻōlelo"),
        ("İp", "ip"),
        ("J\u030cur", "ǰur"),
        ("so\u00adft\u200f", "soft"),
        ("ﬁx²", "ﬁx²"),
    ],
)
def test_fold(typed, folded):
    assert fold(typed) == folded


def test_dotless_i():
    assert (fold("IŞIK", dotless_i=True), fold("I\u0307P", dotless_i=True)) == ("ışık", "ip")


@given(WORDS)
def test_folding_twice_changes_nothing(word):
    assert fold(fold(word)) == fold(word) == fold(normalize("NFD", word))


@pytest.mark.parametrize(
    "pieces",
    [
        ["E\u0301te\u0301", "s"],
        ["I\u0307P", "LER"],
        ["J\u030c", "ur"],
        ["so\u00ad", "ft"],
        ["\u0958", "ी"],
    ],
)
def test_cuts_return_to_the_typed_word(pieces):
    typed = "".join(pieces)
    assert cut_at(typed, typed_cuts(typed, fold(typed), [len(fold(pieces[0]))])) == pieces


@pytest.mark.parametrize(
    "letters", [["tʼ", "a", "ch"], ["t͡ʃ", "ɛ̃́"], ["क्", "ष", "ी"], ["ی\u200c", "ر"], ["chh", "c"]]
)
def test_letters_are_never_cut(letters):
    word, splitter = "".join(letters), Letters(["ch", "chh", "tʼ"])
    assert splitter.split(word) == cut_at(word, splitter.cuts(word)) == letters


def test_only_inner_separators_part_a_word():
    assert parts("-a-b - c-") == ["-a", "-", "b", " - ", "c-"]


@given(st.text("ach\u0301\u0329\u0361\u200d\u0bcd", max_size=9), st.sampled_from([(), ("ch",)]))
def test_a_mark_stays_with_its_letter_and_a_tie_bar_with_both(word, units):
    letters = re.findall(f"(?:{'|'.join([*units, '.'])})", word)
    for at in range(len(letters) - 1, 0, -1):
        if letters[at][0] not in "ach" or letters[at - 1][-1] == "\u0361":
            letters[at - 1] += letters.pop(at)
    assert Letters(units).split(word) == letters
    assert list(Letters(units).cuts(word)) == cuts_between(letters)
