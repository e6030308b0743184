from math import log2

import pytest

from linguistica_mdl import worked_example
from linguistica_mdl.formats.bits import cells
from linguistica_mdl.lexicon.derivation import Derivation, Step
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.lexicon.settings import Settings
from linguistica_mdl.scoring.recount import Recount, recount

LETTER = log2(26)
S, ER, ING = (Step("suffix", text) for text in ("s", "er", "ing"))


def counted(words, **derivations):
    origins = {node: Derivation(parent, tuple(a)) for node, (parent, *a) in derivations.items()}
    return Recount(Lexicon(dict.fromkeys(words.split(), 1), None, origins))


@pytest.mark.parametrize(
    ("analysis", "counts", "expected"),
    [
        (0, "types", [4.8074, 839.6719, 0, 139.4133, 983.8925, 134.6059, 1118.4985]),
        (1, "types", [6.3923, 141.8629, 54.9851, 45.2662, 248.5066, 134.6059, 383.1125]),
        (0, "tokens", [4.8074, 849.7512, 0, 149.4926, 1004.0511, 1848.3490, 2852.4001]),
        (1, "tokens", [6.3923, 144.1669, 58.3377, 49.1052, 258.0020, 1848.9225, 2106.9245]),
    ],
)
def test_every_cell_of_the_worked_example(analysis, counts, expected):
    rising = {word: place for place, word in enumerate(worked_example.COUNTS, 1)}
    derivations = worked_example.lexicons()[analysis].derivations
    bits = recount(Lexicon(rising, Settings(counts=counts), derivations))
    assert list(cells(bits).values()) == pytest.approx(expected, abs=1e-4)


def test_a_complex_stem_pays_a_flag_and_a_token_but_no_letters():
    bits = counted("walk walker walkers", walker=("walk", ER), walkers=("walker", S))
    assert bits.tokens == 4
    assert bits.root_bits() == pytest.approx(4 * LETTER + log2(4 / 2))
    assert bits.complex_stem_bits() == pytest.approx(2 + log2(4 / 2) + log2(2 / 2) + log2(2 / 1))


def test_a_complex_affix_points_to_parts_that_are_spelled_once():
    bits = counted("walks walkers", walks=("walk", S), walkers=("walk", ER, S))
    assert bits.affix_bits() == pytest.approx(3 * LETTER + 2 * log2(2 / 1))
    assert bits.complex_affix_bits() == pytest.approx(log2(2) + 2 * log2(2 / 1))


@pytest.mark.parametrize(
    ("words", "expected"), [("air way airway", log2(3)), ("airway", 3 * LETTER)]
)
def test_a_modifier_is_a_pointer_only_if_it_is_a_word(words, expected):
    bits = counted(words, airway=("way", Step("modifier", "air")))
    assert bits.affix_bits() == pytest.approx(expected)


def test_a_rule_costs_its_letters_and_only_exceptions_cost_more():
    dropping = ING._replace(drop="e")
    regular = {"baking": ("bake", dropping), "voting": ("vote", dropping), "owing": ("ow", ING)}
    bits = counted("baking voting owing", **regular)
    assert bits.spelling_rule_bits() == pytest.approx(LETTER)
    assert list(bits.stems_of) == [((ING,),)]
    bits = counted("baking voting owing dyeing", dyeing=("dye", ING), **regular)
    assert bits.spelling_rule_bits() == pytest.approx(LETTER + 2 * log2(3 / 2) + log2(3))


def test_a_large_alphabet_raises_the_price_of_a_letter_and_a_unit_is_one_letter():
    word = "".join(map(chr, range(0x4E00, 0x4E40)))
    assert Recount(Lexicon({word: 1})).root_bits() == pytest.approx(64 * 6)
    lexicon = Lexicon({"chacha": 1}, Settings(units=["ch"]))
    assert Recount(lexicon).root_bits() == pytest.approx(4 * LETTER)


def test_allomorphs_pay_for_their_letters_their_environment_and_each_cell():
    """Two of four hosts take each allomorph, and the last letter tells which."""
    steps = {"k": Step("suffix", "s"), "x": Step("suffix", "es", morpheme="s")}
    stems = ["bak", "dok", "bax", "dox"]
    derivations = {s + steps[s[-1]].text: Derivation(s, (steps[s[-1]],)) for s in stems}
    lexicon = Lexicon(dict.fromkeys([*stems, *derivations], 1), None, derivations)
    letters, environment, cells = 2 * log2(26), log2(8), 2 * (log2(2) + 1)
    assert Recount(lexicon).variant_bits() == pytest.approx(letters + environment + cells)
