import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from linguistica_mdl import InputError, learn
from linguistica_mdl.explore.display import shortened
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.report.page_data import page_data
from linguistica_mdl.scoring.recount import recount


def names(entries):
    return {entry.signature for entry in entries}


def test_bits_saved_is_the_rise_in_a_recount_without_the_cuts(model):
    entries, lexicon = model.signatures(), model.lexicon
    for entry in entries:
        kept = {n: d for n, d in lexicon.derivations.items() if d.parent not in entry.stems}
        rise = recount(Lexicon(lexicon.counts, None, kept)).total_bits - recount(lexicon).total_bits
        assert entry.bits_saved == pytest.approx(rise)
    assert [e.bits_saved for e in entries] == sorted((e.bits_saved for e in entries), reverse=True)
    top = entries[0]
    assert (top.signature, top.stems, top.words) == ("NULL.ed.ing.s", ["pull", "bake", "jump"], 12)


def test_filters(model):
    with_prefix = {"NULL.ness.un-", "NULL.un-+ness"}
    assert names(model.signatures(affix="UN-")) == with_prefix
    assert names(model.signatures(affix="un")) == set()
    assert names(model.signatures(affix=["ness", "NULL"])) == with_prefix
    assert names(model.signatures(affix="un-…-ness")) == {"NULL.un-+ness"}
    assert names(model.signatures(stem="Walk*")) == {"NULL.ed.er.ing.s.sides=", "NULL.s"}
    assert model.signatures(stem="jump")[0].stems[0] == "jump"
    assert names(model.signatures(min_stems=2, min_affixes=3)) == {"NULL.ed.ing.s"}


def test_a_paradigm_has_counts_and_spells_its_predictions(model):
    paradigm = model.paradigm("s.ing.ed.NULL")
    assert "pull  pull 9  pulled 5  pulling 3  pulls 2" in str(paradigm)
    assert [(f.stem, f.affix, f.form) for f in paradigm.predicted] == [("vote", "-ing", "voting")]
    assert len(paradigm.forms) == 12
    assert model.paradigm("Baking", signature=True).entry.stems[0] == "bake"
    for name, message in [("zebra", "takes no affix"), ("NULL.q", "no signature")]:
        with pytest.raises(InputError, match=message):
            model.paradigm(name, signature=True)


def test_a_rare_affix_and_a_form_in_the_corpus_are_not_predicted():
    def predicted(stems, whole=()):
        pins = {t + f: [t, f] for t in stems for f in ("ed", "s")} | {"aaaaing": ["aaaa", "ing"]}
        words = [*pins, *stems, *whole]
        options = {"annotations": pins, "whole_words": whole, "known_affixes": ["ed", "ing", "s"]}
        model = learn(words, heuristics="classic", **options)
        return [form.form for form in model.paradigm("aaaa", signature=True).predicted]

    stems = [letter * 4 for letter in "abcfhj"]
    assert predicted(stems[:3]) == ["bbbbing", "ccccing"]
    assert predicted(stems[:3], ["bbbbing"]) == ["ccccing"]
    assert predicted(stems) == []


def test_affixes_count_inside_complex_ones_and_rules_count_their_chances(model):
    [prefix] = model.affixes("prefix")
    assert (prefix.affix, prefix.uses, prefix.signatures) == ("un-", 2, 2)
    assert prefix.examples == ["un·happy", "un·kind·ness"]
    rule, other = model.rules()
    assert (rule.rule, rule.uses, rule.chances, rule.before) == ("e → ∅", 3, 3, ["-ed", "-ing"])
    assert (other.rule, other.examples) == ("y → i", ["happy → happi·ness"])


def test_a_long_name_is_shortened_between_affixes():
    assert shortened("NULL.ed.ing.s") == "NULL.ed.ing.s"
    assert shortened(".".join(["abcde"] * 40)) == "abcde.abcde.abcde.abcde.abcde (+35)"


def test_notebooks_get_tables_in_which_words_stay_text():
    words = ["<b>", "<b>s", "<i>", "<i>s"]
    model = learn(words, heuristics="classic", annotations={"<b>s": ["<b>", "s"]})
    entries = model.signatures()
    views = [model, entries, entries[:1], entries[0], model.paradigm("<b>"), model.affixes()]
    views += [model.grammar(), model.paradigm("<b>", signature=True)]
    for view in [*views, model.explain("<b>s"), model.compare({"<b>s": "<b>s"})]:
        html = view._repr_html_()
        assert "<table>" in html
        assert "&lt;b&gt;" in html
        assert "<b>" not in html


@settings(max_examples=25)
@given(
    st.lists(st.text("ab.=ж-", min_size=1, max_size=5), min_size=1, max_size=6),
    st.lists(st.sampled_from(["", "s", "ed", "e", "-b", "q́"]), min_size=1),
    st.sampled_from(["types", "tokens"]),
)
def test_every_view_shows_any_model(stems, ends, counts):
    words = {stem + end: 0.25 + len(end) for stem in stems for end in ends}
    longest = max(words, key=len)
    pins = {
        longest: list(filter(None, [longest[:1], longest[1:]])) if "q" not in longest else [longest]
    }
    model = learn(words, heuristics="classic", counts=counts, annotations=pins)
    for entry in model.signatures():
        paradigm = model.paradigm(entry.stems[0], signature=True)
        assert sum(form.status == "word" for form in paradigm.forms) == entry.words
        assert entry.signature in str(paradigm)
    for word in [longest, longest + "s"]:
        assert str(model.explain(word)).startswith(f"{word} = {' '.join(model.segment(word))}")
    assert {"".join(row[0]) for row in page_data(model.learned, model.index)["nodes"]} == set(
        model.lexicon.nodes()
    )
