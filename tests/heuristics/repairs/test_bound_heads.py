from linguistica_mdl.heuristics import no_progress
from linguistica_mdl.heuristics.repairs.bound_heads import bound_heads
from linguistica_mdl.lexicon.derivation import Derivation, Step
from linguistica_mdl.lexicon.lexicon import Lexicon

STEMS = ["oku", "bul", "tut", "vur", "koy"]


def proposals(free_count):
    derivations = {f"{stem}muş": Derivation("muş", (Step("modifier", stem),)) for stem in STEMS}
    derivations["okumuştu"] = Derivation("muş", (Step("suffix", "tu"), Step("modifier", "oku")))
    counts = dict.fromkeys([*STEMS, *derivations], 5) | {"muş": free_count}
    edits = bound_heads(Lexicon(counts, None, derivations), no_progress)
    return [edit.derivations for edit in edits]


def test_a_root_that_only_follows_stems_becomes_their_suffix():
    [edit] = proposals(free_count=1)
    assert edit["bulmuş"] == Derivation("bul", (Step("suffix", "muş"),))
    assert edit["okumuştu"] == Derivation("okumuş", (Step("suffix", "tu"),))


def test_the_head_of_compounds_that_is_a_common_word_stays_a_root():
    assert proposals(free_count=50) == []
