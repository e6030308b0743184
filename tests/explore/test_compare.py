import pytest
from hypothesis import given
from hypothesis import strategies as st

from linguistica_mdl import InputError, learn, worked_example
from linguistica_mdl.explore.compare import REST
from linguistica_mdl.lexicon.letters import cut_at


def test_the_textbook_analysis_against_a_learned_one():
    model = learn(worked_example.COUNTS, heuristics="classic")
    comparison = model.compare(worked_example.SECOND_ANALYSIS)
    totals = [terms["total"] for terms in comparison.bits.values()]
    assert totals == pytest.approx([383.1125, 360.7939, 1118.4985], abs=1e-4)
    assert [change.signature for change in comparison.signatures[:2]] == [
        "e.ed.es.ing",
        "NULL.ed.ing.s",
    ]
    changed = {change.word: (change.first, change.second) for change in comparison.changed}
    assert changed.keys() == {word for word in worked_example.COUNTS if word[:3] in ("bak", "vot")}
    assert changed["baking"] == (["bak", "ing"], ["[bake]", "ing"])
    assert "your analysis (first) is 22.3 bits longer" in str(comparison)


def test_what_no_signature_accounts_for_is_the_affixes_and_lists():
    model = learn(worked_example.COUNTS, heuristics="classic")
    comparison = model.compare(worked_example.SECOND_ANALYSIS)
    [rest] = [change for change in comparison.signatures if change.signature == REST]
    first = comparison.bits["first"]
    assert rest.first_bits == pytest.approx(first["lists"] + first["suffixes"])


def test_different_words_are_named_and_left_out(model):
    comparison = model.compare({"walkers": "walk er s", "gnus": ["gnu", "s"]})
    assert (comparison.only_first, comparison.only_second[0]) == (["gnus"], "pull")
    assert "only in your analysis (1): gnus" in comparison.mismatch
    assert comparison.bits["first"] == comparison.bits["second"]
    assert "share no word" in str(model.compare({"gnu": "gnu"}))
    with pytest.raises(InputError, match="do not spell 'gnus'"):
        model.compare({"gnus": "yak z"})


def test_the_same_cuts_with_another_stem_are_a_change(model):
    assert model.compare({"unhappy": "un happy"}).changed == []
    [change] = model.compare({"unhappy": "[un] happy"}).changed
    assert (change.first, change.second) == (["un", "happy"], ["un", "[happy]"])


def test_a_model_is_as_long_as_itself(model):
    comparison = model.compare(model)
    assert (comparison.mismatch, comparison.signatures, comparison.changed) == ("", [], [])


@given(st.data())
def test_the_changed_words_are_those_that_segment_cuts_otherwise(model, data):
    words = data.draw(st.sets(st.sampled_from(sorted(model.counts)), min_size=1))
    mine = {w: cut_at(w, sorted(data.draw(st.sets(st.integers(1, 3))))) for w in sorted(words)}
    comparison = model.compare(mine)
    changed = {word for word, morphs in mine.items() if morphs != model.segment(word)}
    listed = {change.word for change in comparison.changed}
    assert changed <= listed <= (words if changed else set())
    if not listed:
        assert comparison.bits["first"] == pytest.approx(comparison.bits["second"])
