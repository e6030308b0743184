from linguistica_mdl.lexicon.affixes import signature_name
from linguistica_mdl.lexicon.derivation import Derivation, Step
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.lexicon.morphemes import Morpheme, morphemes
from linguistica_mdl.lexicon.morphs import MorphTable
from linguistica_mdl.lexicon.validity import fault


def suffixed(parent, *texts):
    return Derivation(parent, tuple(Step("suffix", text) for text in texts))


def test_a_named_parent_appears_and_vanishes_with_its_last_child():
    lexicon = Lexicon({"bakers": 1})
    change = lexicon.resolve({"bakers": suffixed("baker", "s"), "baker": suffixed("bak", "er")})
    assert list(lexicon.nodes()) == ["bakers"]
    lexicon.apply(change)
    assert lexicon.children == {"bak": ["baker"], "baker": ["bakers"]}
    lexicon.apply(lexicon.resolve({"bakers": None}))
    assert (list(lexicon.nodes()), lexicon.derivations, lexicon.children) == (["bakers"], {}, {})


def test_signatures_name_each_kind_of_affix():
    derivations = {
        "untie": Derivation("tie", (Step("prefix", "un"),)),
        "bowtie": Derivation("tie", (Step("modifier", "bow"),)),
        "tied": Derivation("tie", (Step("suffix", "ed", "e"),)),
        "reties": Derivation("tie", (Step("suffix", "s"), Step("prefix", "re"))),
    }
    lexicon = Lexicon(dict.fromkeys(["tie", *derivations], 1), None, derivations)
    assert signature_name(lexicon.signature("tie")) == "NULL.ed.re-+s.un-.bow="


def test_morphs_show_respellings_and_a_modifiers_own_cuts():
    derivations = {
        "happy": suffixed("happ", "y"),
        "happiness": Derivation("happy", (Step("suffix", "ness", "y", "i"),)),
        "happist": Derivation("happy", (Step("suffix", "ist", "y"),)),
        "happyhour": Derivation("hour", (Step("modifier", "happy"),)),
    }
    table = MorphTable(derivations)
    assert table.texts("happiness") == ["happ", "i", "ness"]
    assert table.texts("happist") == ["happ", "ist"]
    assert [label for _, label, _ in table["happyhour"]] == ["modifier", "suffix", "stem"]


def test_allomorphs_are_one_morpheme_and_share_a_signature():
    derivations = {
        "evler": Derivation("ev", (Step("suffix", "ler", morpheme="lar"),)),
        "atlar": Derivation("at", (Step("suffix", "lar"),)),
        "kollar": Derivation("kol", (Step("suffix", "lar"),)),
    }
    assert morphemes(derivations) == [Morpheme("suffix", "lar", {"lar": 2, "ler": 1})]
    lexicon = Lexicon(dict.fromkeys(derivations, 1), None, derivations)
    assert list(lexicon.signatures().values()) == [["at", "ev", "kol"]]


def test_a_parent_may_be_as_long_as_its_child_but_may_not_descend_from_it():
    sang = {"sang": Derivation("sing", (Step("change", "", "i", "a"),))}
    sing = {"sing": Derivation("sang", (Step("change", "", "a", "i"),))}
    assert fault(sang, {}) is None
    assert "derives from itself" in fault(sing, sang)
    assert fault(sing | {"sang": None}, sang) is None
    assert "cannot derive" in fault({"sung": sang["sang"]}, {})
    compound = {"abc": Derivation("c", (Step("modifier", "ab"),))}
    assert "itself" in fault({"ab": Derivation("abc", (Step("change", "", "c"),))}, compound)
