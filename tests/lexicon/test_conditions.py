from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from linguistica_mdl.lexicon.affixes import attach
from linguistica_mdl.lexicon.conditions import Conditions
from linguistica_mdl.lexicon.derivation import Derivation, Step
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.lexicon.operations import OPERATIONS
from linguistica_mdl.lexicon.vowels import Edge, Vowels

STEMS = ["".join(letters) for letters in product("bdkmst", "aeiou", "klnrty")]


def lexicon_of(step_on, stems=STEMS):
    origins = [Derivation(stem, (step_on(stem),)) for stem in stems]
    derivations = {attach(*origin): origin for origin in origins}
    return Lexicon(dict.fromkeys([*stems, *derivations], 1), None, derivations)


def plural(stem):
    return Step("suffix", "ler", morpheme="lar") if stem[1] in "ei" else Step("suffix", "lar")


def past(stem):
    return Step("suffix", "ed", "y", "i") if stem[-1] == "y" else Step("suffix", "ed")


def nasal(stem):
    text, drop = {"b": ("mem", ""), "d": ("men", ""), "t": ("men", "t")}.get(stem[0], ("me", ""))
    return Step("prefix", text, drop, morpheme="" if text == "me" else "me")


def copy(stem):
    return Step("reduplicant", stem[:2], morpheme="RED")


def test_vowels_are_the_letters_that_alternate_with_the_rest():
    vowels = Vowels(STEMS)
    assert vowels.letters == set("aeiou")
    assert vowels.edge("tarnek", at_end=True) == Edge("k", "e", "e")
    assert vowels.edge("tarnek", at_end=False) == Edge("t", "a", "a")
    assert vowels.edge("#", at_end=True) == Edge("#", "", "")


def test_harmony_skips_a_neutral_vowel():
    tiers = [tier for pair in ("ai", "äi") for tier in product(pair, repeat=3)]
    words = [c + c.join(tier) + d for tier in tiers for c, d in product("klmst", repeat=2)]
    assert Vowels(sorted(words)).edge("kätis", at_end=True) == Edge("s", "i", "ä")


def test_harmony_is_described_by_the_last_vowel():
    conditions = Conditions(lexicon_of(plural))
    assert conditions.describe("suffix", "lar") == {"lar": "after a, o, u", "ler": "after e, i"}
    assert conditions.step_for("pencik", "suffix", "lar") == plural("de")


def test_a_prefix_is_described_by_the_first_letter():
    conditions = Conditions(lexicon_of(nasal))
    described = {"me": "elsewhere", "men": "before initial d, t", "mem": "before initial b"}
    assert conditions.describe("prefix", "me") == described
    assert attach("tulis", (conditions.step_for("tulis", "prefix", "me"),)) == "menulis"


def test_an_allomorph_that_no_letter_predicts_is_lexical():
    lexicon = lexicon_of(lambda stem: plural("de" if stem == "bak" else "da"))
    described = {"lar": "elsewhere", "ler": "with certain stems"}
    assert Conditions(lexicon).describe("suffix", "lar") == described
    assert Conditions(lexicon).step_for("bak", "suffix", "lar").text == "ler"


def test_a_morpheme_with_one_form_has_no_condition():
    assert Conditions(lexicon_of(past)).describe("suffix", "ed") == {"ed": ""}
    assert Conditions(lexicon_of(copy)).describe("reduplicant", "RED") == {"RED": ""}
    assert Conditions(lexicon_of(past)).step_for("go", "prefix", "un") == Step("prefix", "un")


@pytest.mark.parametrize("step_on", [plural, past, nasal, copy])
@given(hidden=st.sampled_from(STEMS))
def test_a_hidden_stem_takes_the_regular_step(step_on, hidden):
    lexicon, step = lexicon_of(step_on, [s for s in STEMS if s != hidden]), step_on(hidden)
    assert Conditions(lexicon).step_for(hidden, step.kind, step.name) == step


@pytest.mark.parametrize("step_on", [plural, past, nasal, copy])
@given(parent=st.text("abty#", min_size=1, max_size=5))
def test_the_step_fits_any_parent(step_on, parent):
    like = step_on("bak")
    step = Conditions(lexicon_of(step_on)).step_for(parent, like.kind, like.name)
    assert OPERATIONS[step.kind].fits(parent, step)
