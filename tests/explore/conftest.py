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


@pytest.fixture(scope="module")
def model():
    """Written out, so that these tests do not depend on any heuristic."""
    derivations = {
        attach(t, f): Derivation(t, f) for t, affixes in AFFIXES.items() for f in affixes
    }
    words = {*derivations, *AFFIXES, "zebra"} - {"cran", "gorm"}
    counts = dict.fromkeys(sorted(words), 1) | {"pull": 9, "pulled": 5, "pulling": 3, "pulls": 2}
    return Model(Learned(counts, Lexicon(counts, derivations=derivations), Trace(0.0)))
