import pytest

from linguistica_mdl import InputError, Model, learn, worked_example
from linguistica_mdl.lexicon.derivation import Derivation, Step
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.sampler.decoder import Candidate
from linguistica_mdl.scoring.recount import recount

S, ERS = (Step("suffix", "s"),), (Step("suffix", "ers"),)


def with_candidates(model, *candidates):
    class Analyser:
        def candidates(self, words, n):
            return [[Candidate(*candidate) for candidate in candidates]]

    copy = Model(model.learned)
    copy.segmenter.analyser = Analyser()
    return copy


def total(model, word, derivation):
    derivations = {n: d for n, d in (model.lexicon.derivations | {word: derivation}).items() if d}
    return recount(Lexicon({word: 1} | model.lexicon.counts, None, derivations)).total_bits


def test_the_tree_goes_down_to_the_root_with_signatures_and_sisters(model):
    [part] = model.explain("Walkers", rivals=0).parts
    walker = part.tree.cut.stem
    assert (walker.form, walker.signature, walker.cut.stem.form) == ("walker", "NULL.s", "walk")
    assert (part.tree.cut.same_affix[0], part.tree.cut.same_affix_total) == ("pull·s", 6)
    assert "walk·ing" in walker.cut.same_stem
    assert "analyser" not in vars(model.segmenter)


@pytest.mark.parametrize(
    ("word", "line"),
    [
        ("happiness", "✓ supported: happy + -ness (y → i)"),
        ("unkindness", "✓ supported: un- + kind + -ness"),
        ("walker", "? only the stem recurs: walk + -er"),
        ("gormness", "? only the affix recurs"),
        ("cranberry", "✗ no support"),
        ("sideswalk", "├─ sides  (count 1"),
        ("zebra-pulls", "zebra-pulls = zebra - pull s  (unseen)"),
    ],
)
def test_support_shows_at_a_glance(model, word, line):
    assert line in str(model.explain(word, rivals=0))


def test_rivals_differ_by_a_recount_and_by_the_heuristics_bits(model):
    model = with_candidates(model, ("walker", S, 10), ("walk", ERS, 13), ("walkers", (), 30))
    [part] = model.explain("walkers").parts
    chosen = total(model, "walkers", Derivation("walker", S))
    totals = [total(model, "walkers", d) - chosen for d in (Derivation("walk", ERS), None)]
    assert [rival.goldsmith_difference for rival in part.rivals] == pytest.approx(totals)
    assert [rival.heuristic_difference for rival in part.rivals] == [3, 20]
    assert part.tree.cut.bits_saved == pytest.approx(totals[1])
    assert [rival.morphs for rival in model.explain("walkers", 1).parts[0].rivals] == [["walkers"]]


def test_no_difference_is_given_from_an_analysis_that_the_heuristic_does_not_price(model):
    explanation = with_candidates(model, ("walk", ERS, 13)).explain("walkers")
    assert explanation.parts[0].rivals[0].heuristic_difference is None
    assert "13.0 in all" in str(explanation)


def test_an_unseen_word_is_priced_as_if_added_and_leaves_no_trace(model):
    before = dict(model.lexicon.derivations), dict(model.lexicon.counts)
    [part] = with_candidates(model, ("zebra", S, 9)).explain("zebras").parts
    rise = total(model, "zebras", None) - total(model, "zebras", Derivation("zebra", S))
    assert (part.tree.count, part.tree.cut.bits_saved) == (0, pytest.approx(rise))
    assert (model.lexicon.derivations, model.lexicon.counts) == before


def test_explanations_agree_with_segment_and_keep_to_pins_and_bans():
    options = {"annotations": {"pulled": ["pul", "led"]}, "forbidden_affixes": ["-s"]}
    model = learn(worked_example.COUNTS, heuristics="classic", **options)
    for word in ("pulled", "marks", "baking", "blorping"):
        [part] = model.explain(word).parts
        assert part.chosen.morphs == model.segment(word)
        assert part.tree.pinned == (word == "pulled")
        assert not any(rival.origin.endswith("+ -s") for rival in part.rivals)


@pytest.mark.parametrize("word", ["", " ", "a" * 101])
def test_what_is_no_word_is_refused(model, word):
    with pytest.raises(InputError, match="1 to 100 letters"):
        model.explain(word)
