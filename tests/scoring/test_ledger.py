import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from linguistica_mdl.lexicon.affixes import attach
from linguistica_mdl.lexicon.derivation import Derivation, Step
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.lexicon.morphs import MorphTable
from linguistica_mdl.lexicon.settings import Settings
from linguistica_mdl.scoring.ledger import Ledger
from linguistica_mdl.scoring.recount import recount

WORDS = st.text("ab", min_size=1, max_size=6)
COUNTS = st.dictionaries(WORDS, st.integers(1, 50) | st.floats(0.001, 9), min_size=1, max_size=25)


def some_derivation(random, node):
    """Peel up to three steps of any kind off `node`, some with a spelling change."""
    parent, steps = node, []
    for _ in range(random.choice([0, 1, 1, 1, 2, 3])):
        if len(parent) < 2:
            break
        cut = random.randrange(1, len(parent))
        kind = random.choice(["suffix", "suffix", "prefix", "modifier", "infix", "reduplicant"])
        name = random.choice(["", "", "a", "ba"])
        if kind == "suffix":
            add = parent[cut - 1] if cut > 1 and random.random() < 0.3 else ""
            drop = random.choice(["", "", "a", "b"])
            step, parent = (
                Step(kind, parent[cut:], drop, add, name),
                parent[: cut - len(add)] + drop,
            )
        elif kind == "infix":
            step = Step(kind, parent[cut - 1], at=cut - 1)
            parent = parent[: cut - 1] + parent[cut:]
        elif kind == "reduplicant":
            step, parent = Step(kind, parent[:cut], morpheme="RED"), parent[cut:]
        else:
            step, parent = Step(kind, parent[:cut], morpheme=name), parent[cut:]
        steps.insert(0, step)
    assert attach(parent, tuple(steps)) == node
    return Derivation(parent, tuple(steps)) if len(parent) < len(node) else None


def some_edit(random, lexicon):
    nodes = [*lexicon.nodes(), "abab", "bb"]
    edit = {}
    for node in random.sample(nodes, random.randint(1, len(nodes))):
        edit[node] = derivation = some_derivation(random, node)
        if derivation and random.random() < 0.3:
            edit[derivation.parent] = some_derivation(random, derivation.parent)
    return edit


@settings(max_examples=150)
@given(COUNTS, st.sampled_from(["types", "log", "tokens"]), st.randoms(use_true_random=True))
def test_the_ledger_equals_the_recount_after_any_edits(counts, mode, random):
    lexicon = Lexicon(counts, Settings(counts=mode))
    ledger = Ledger(lexicon)
    for _ in range(8):
        change = lexicon.resolve(some_edit(random, lexicon))
        quoted = ledger.quote(change)
        assert ledger.quote(change).total_bits == quoted.total_bits
        if random.random() < 0.7:
            ledger.accept(quoted)
            lexicon.apply(change)
        assert ledger.total_bits == pytest.approx(recount(lexicon).total_bits, abs=1e-7)
    assert Ledger(lexicon).total_bits == pytest.approx(ledger.total_bits, abs=1e-7)


def test_a_like_edit_is_priced_afresh_once_another_is_accepted():
    lexicon = Lexicon(dict.fromkeys(["walk", "walks", "talk", "talks"], 1))
    ledger = Ledger(lexicon)
    for stem in ("walk", "talk"):
        change = lexicon.resolve({stem + "s": Derivation(stem, (Step("suffix", "s"),))})
        ledger.accept(ledger.quote(change))
        lexicon.apply(change)
    assert ledger.total_bits == pytest.approx(recount(lexicon).total_bits)


@given(COUNTS, st.randoms(use_true_random=True))
def test_any_edits_leave_a_forest_whose_morphs_spell_its_words(counts, random):
    lexicon = Lexicon(counts)
    links = lexicon.links
    for _ in range(5):
        lexicon.apply(lexicon.resolve(some_edit(random, lexicon)))
    afresh = Lexicon(counts, None, lexicon.derivations)
    assert (lexicon.fanout, vars(links)) == (afresh.fanout, vars(afresh.links))
    assert all(node in lexicon for node in lexicon.derivations)
    table = MorphTable(lexicon.derivations)
    for word in counts:
        morphs = table.texts(word)
        assert "".join(morphs) == word
        assert all(morphs)
