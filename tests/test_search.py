import gc

import pytest

from linguistica_mdl.lexicon.derivation import Derivation, Edit, Step
from linguistica_mdl.lexicon.settings import Settings
from linguistica_mdl.model import starting_lexicon
from linguistica_mdl.scoring.recount import recount
from linguistica_mdl.search import search

STEMS = ["walk", "jump", "touch"]
COUNTS = {stem + suffix: 1 for stem in STEMS for suffix in ("", "ing")}


def cutting(move, words, length):
    cuts = {w: Derivation(w[:-length], (Step("suffix", w[-length:]),)) for w in words}
    return Edit(move, cuts)


GOOD = cutting("good", [stem + "ing" for stem in STEMS], 3)


def searched(edits, **settings):
    lexicon = starting_lexicon(COUNTS, Settings(**settings))
    return lexicon, search(lexicon, [lambda *_: iter(edits)])


def test_only_an_edit_that_saves_bits_is_kept():
    lexicon, trace = searched([cutting("bad", ["walk"], 1), GOOD, GOOD])
    assert lexicon.derivations == GOOD.derivations
    assert (trace.proposed, trace.accepted) == ({"bad": 1, "good": 2}, {"bad": 0, "good": 1})
    assert trace.steps[-1].bits == pytest.approx(recount(lexicon).total_bits)
    assert gc.isenabled()


@pytest.mark.parametrize(
    "settings",
    [
        {"whole_words": ["walking"]},
        {"forbidden_affixes": ["-ing"]},
        {"units": ["hi"]},
    ],
)
def test_an_edit_that_breaks_an_instruction_is_skipped(settings):
    _, trace = searched([GOOD], **settings)
    assert (trace.proposed, trace.steps) == ({"good": 1}, [])


def test_an_edit_that_closes_a_cycle_is_refused_though_its_own_steps_lengthen():
    lexicon = starting_lexicon({"interlocutor": 1, "interlocutors": 1}, Settings())
    edits = [
        Edit("clip", {"interlocutor": Derivation("interlocutors", (Step("change", "", "s"),))}),
        Edit("add", {"interlocutors": Derivation("interlocutor", (Step("suffix", "s"),))}),
    ]
    assert search(lexicon, [lambda *_: iter(edits)]).accepted == {"clip": 1, "add": 0}
