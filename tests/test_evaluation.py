from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from linguistica_mdl.errors import InputError
from linguistica_mdl.evaluation import evaluate, evaluate_lexemes


def test_boundaries_are_pooled():
    gold = {"singers": [["sing", "er", "s"]], "song": [["song"]], "sings": [["sing", "s"]]}
    scores = evaluate(
        gold, {"singers": ["singer", "s"], "song": ["s", "on", "g"], "sings": ["sing", "s"]}
    )
    assert (scores.precision, scores.recall, scores.f1) == (2 / 4, 2 / 3, 4 / 7)
    assert scores.accuracy == 1 / 3
    assert [mistake[:3] for mistake in scores.mistakes] == [
        ("extra cut", "g", 1),
        ("extra cut", "on", 1),
        ("missed cut", "er", 1),
    ]


def test_the_closest_alternative_counts_and_a_tie_goes_to_fewer_cuts():
    gold = {"abc": [["a", "b", "c"], ["ab", "c"]], "def": [["d", "e", "f"], ["d", "ef"]]}
    assert evaluate(gold, {"abc": ["ab", "c"], "def": ["def"]}).recall == 1 / 2


def test_missing_and_misspelled_words_are_uncut_and_canonical_gold_is_left_out():
    gold = {"as": [["a", "s"]], "bs": [["b", "s"]], "went": [["go", "ed"]]}
    scores = evaluate(gold, {"as": ["x", "s"], "went": ["we", "nt"]})
    assert (scores.f1, scores.words) == (0, 2)
    assert (scores.missing, scores.misspelled, scores.unscored) == (1, 1, 1)
    with pytest.raises(InputError, match="no gold word"):
        evaluate({"went": gold["went"]}, {})


def test_case_and_composition_do_not_matter():
    assert (
        evaluate({"étés": [["été", "s"]]}, {"E\u0301te\u0301s": ["E\u0301te\u0301", "s"]}).f1 == 1
    )


def test_lexemes_are_paired_one_to_one_with_groups():
    gold = [["go", "goes", "went"], ["good", "goods"], ["be"]]
    keys = {"Go": "go", "goes": "go", "good": "go", "goods": "go", "went": "be", "other": "go"}
    scores = evaluate_lexemes(gold, keys)
    assert (scores.precision, scores.recall, scores.missing) == (4 / 6, 4 / 6, 1)
    assert scores.split == [[["go", "goes"], ["went"]]]
    assert scores.joined == [[["go", "goes"], ["good", "goods"]]]
    with pytest.raises(InputError, match="no lexemes"):
        evaluate_lexemes([[]], keys)


@given(
    st.lists(st.sets(st.sampled_from("abcdefg"), min_size=1), min_size=1, max_size=4),
    st.lists(st.sampled_from("wxyz"), min_size=7, max_size=7),
)
def test_no_pairing_shares_more_words(gold, labels):
    keys = dict(zip("abcdefg", labels, strict=True))
    hits = max(
        sum(keys[word] == key for forms, key in zip(gold, order, strict=False) for word in forms)
        for order in permutations("wxyz")
    )
    sizes = len(set().union(*gold)) + sum(map(len, gold))
    assert evaluate_lexemes(gold, keys).f1 == pytest.approx(2 * hits / sizes)
