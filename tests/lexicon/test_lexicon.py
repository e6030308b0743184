from linguistica_mdl.lexicon.affixes import signature_name
from linguistica_mdl.lexicon.analyses import layered
from linguistica_mdl.lexicon.derivation import Derivation, Step
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.lexicon.morphs import MorphTable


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
    table = MorphTable(Lexicon(dict.fromkeys(derivations, 1), None, derivations))
    assert [text for text, _ in table["happiness"]] == ["happ", "i", "ness"]
    assert [text for text, _ in table["happist"]] == ["happ", "ist"]
    assert table["happyhour"] == (("happ", "modifier"), ("y", "suffix"), ("hour", "stem"))


def test_a_flat_analysis_builds_on_an_inner_form_only_if_that_agrees():
    walkers = {"walkers": (["walk", "er", "s"], 0)}
    agreeing = layered(walkers | {"walker": (["walk", "er"], 0)})
    assert agreeing["walkers"] == suffixed("walker", "s")
    assert layered(walkers | {"walker": (["walker"], 0)}) == {
        "walkers": suffixed("walk", "er", "s")
    }
