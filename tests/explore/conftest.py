import pytest

from linguistica_mdl import Model
from linguistica_mdl.learned import Learned
from linguistica_mdl.lexicon.affixes import attach
from linguistica_mdl.lexicon.derivation import Derivation, Step
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.search import Trace


def suffix(text, drop="", add=""):
    return (Step("suffix", text, drop, add),)


UN = (Step("prefix", "un"),)
REGULAR = [suffix("ed"), suffix("ing"), suffix("s")]
AFFIXES = {
    "jump": REGULAR,
    "pull": REGULAR,
    "bake": [suffix("ed", "e"), suffix("ing", "e"), suffix("s")],
    "vote": [suffix("ed", "e"), suffix("s")],
    "walk": [*REGULAR, suffix("er"), (Step("modifier", "sides"),)],
    "walker": [suffix("s")],
    "side": [suffix("s")],
    "happy": [UN, suffix("ness", "y", "i")],
    "kind": [suffix("ness") + UN],
    "cran": [suffix("berry")],
    "gorm": [suffix("ness")],
}


def written_model(affixes, uncut=(), bound=(), counts=None):
    """Written out, so that a test does not depend on any heuristic. Bound stems are no words."""
    derivations = {attach(t, f): Derivation(t, f) for t in affixes for f in affixes[t] if f}
    words = {*derivations, *affixes, *uncut} - set(bound)
    counts = dict.fromkeys(sorted(words), 1) | (counts or {})
    return Model(Learned(counts, Lexicon(counts, derivations=derivations), Trace(0.0)))


@pytest.fixture(scope="session")
def written():
    return written_model


@pytest.fixture(scope="module")
def model():
    counts = {"pull": 9, "pulled": 5, "pulling": 3, "pulls": 2}
    return written_model(AFFIXES, ["zebra"], ["cran", "gorm"], counts)
