import pytest
from hypothesis import given
from hypothesis import strategies as st

from linguistica_mdl import InputError
from linguistica_mdl.lexicon.affixes import formula
from linguistica_mdl.lexicon.analysis import split_parts, with_stem
from linguistica_mdl.lexicon.layering import layered
from linguistica_mdl.lexicon.morphs import MorphTable
from linguistica_mdl.lexicon.notation import parse_analysis, written

WAYS = [
    ("untied", "un [tie] d", "un tie d", "un- + tie + -d"),
    ("carried", "[carry] ed", "carri ed", "carry + -ed (y → i)"),
    ("baked", "[bake]-ed", "bak ed", "bake + -ed (e → ∅)"),
    ("stopped", "[stop] ed", "stopp ed", "stop + -ed (∅ → p)"),
    ("häuser", "[haus] er", "häus er", "haus + -er (a → ä)"),
    ("evler", "[ev] lar", "ev ler", "ev + -lar"),
    ("sang", "[sing]", "sang", "sing + (change) (i → a)"),
    ("menulis", "men [tulis]", "men ulis", "men- + tulis (t → ∅)"),
    ("sumulat", "s<um>ulat", "s um ulat", "‹um› + sulat"),
    ("susulat", "su~sulat", "su sulat", "RED~ + sulat"),
    ("sumusulat", "s<um>u~sulat", "s um u sulat", "‹um› + RED~ + sulat"),
    ("isinulat", "i [s‹in›ulat]", "i s in ulat", "i- + ‹in› + sulat"),
    ("airports", "[air] [port] s", "air port s", "air= + port + -s"),
]


@pytest.mark.parametrize(("word", "morphs", "texts", "derivation"), WAYS)
def test_a_written_analysis_becomes_a_derivation_and_back(word, morphs, texts, derivation):
    analysis = parse_analysis(word, morphs)
    assert analysis.texts == texts.split()
    assert parse_analysis(word, written(analysis)) == analysis
    derivations = layered({word: analysis})
    assert formula(*derivations[word]) == derivation
    assert MorphTable(derivations)[word] == analysis.pieces


def test_unmarked_underlying_forms_are_aligned():
    analysis = parse_analysis("carried", "carry-ed")
    assert (analysis.texts, analysis.forms, analysis.stem) == (["carri", "ed"], ("carry", "ed"), "")


def test_forms_unlike_the_word_are_refused():
    with pytest.raises(InputError, match="'go ed' do not spell 'went'"):
        parse_analysis("went", "go ed")


def test_each_side_of_a_hyphen_has_its_own_stem():
    parts = split_parts(parse_analysis("well-tried", "[well] [try] ed"))
    assert [(part.texts, part.stem) for part in parts] == [
        (["well"], "well"),
        (["tri", "ed"], "try"),
    ]


def test_an_inner_form_is_the_parent_only_if_it_agrees():
    def parent_of_walkers(walker):
        analyses = {"walkers": "[walk] er s", "walker": walker}
        return layered({w: parse_analysis(w, a) for w, a in analyses.items()})["walkers"].parent

    assert (parent_of_walkers("[walk] er"), parent_of_walkers("[walker]")) == ("walker", "walk")


@given(st.text("abé-", min_size=1, max_size=7), st.text("abé -[]<>~", max_size=10))
def test_whatever_is_read_spells_the_word_and_can_be_derived(word, morphs):
    try:
        analysis = parse_analysis(word, morphs)
        derivations = layered({word: analysis if analysis.stem else with_stem(analysis, 0)})
    except InputError:
        return
    assert "".join(analysis.texts) == word
    assert "".join(MorphTable(derivations).texts(word)) == word
