from hypothesis import given
from hypothesis import strategies as st

from linguistica_mdl.lexicon.affixes import attach
from linguistica_mdl.lexicon.derivation import Derivation, Step
from linguistica_mdl.lexicon.operations import OPERATIONS
from linguistica_mdl.lexicon.undoing import Undoer, is_marked, rank

UM, COPY = Step("infix", "um", at=1), Step("reduplicant", "su", morpheme="RED")
MEN, UMLAUT = Step("prefix", "men", "t"), Step("suffix", "er", "a", "ä")
MARKED = [UM, COPY, MEN, UMLAUT, Step("change", "", "u", "ü")]
PLAIN = [Step("prefix", "i"), Step("suffix", "in"), Step("suffix", "ing", "e")]


def test_only_a_suffix_that_respells_the_very_end_is_plain():
    assert all(is_marked("tause", step) for step in MARKED)
    assert not any(is_marked("tause", step) for step in PLAIN)


def test_steps_are_undone_until_a_known_string_is_left():
    readings = Undoer(MARKED, PLAIN, 3).readings("isumusulatin", {"sulat"}.__contains__)
    assert list(readings) == [Derivation("sulat", (PLAIN[1], COPY, UM, PLAIN[0]))]


def test_a_lost_letter_does_not_make_a_parent_longer():
    counts = {"makan": 9, "pakan": 1}
    whole = Derivation("makan", (Step("prefix", "me"),))
    assert rank(whole, counts) > rank(Derivation("pakan", (Step("prefix", "mem", "p"),)), counts)


@given(st.text("tasu", min_size=2, max_size=6), st.sampled_from(MARKED))
def test_undoing_a_step_gives_its_parent_back(parent, like):
    operation = OPERATIONS[like.kind]
    step = operation.adapted(like, parent)
    if step == MEN:
        parent = "t" + parent
    child = operation.spell(parent, step) if operation.fits(parent, step) else parent
    assert operation.undo(child, step) == parent or child == parent


@given(st.text("menutäsri", max_size=9))
def test_every_reading_spells_its_word(word):
    for reading in Undoer(MARKED, PLAIN, 3).readings(word, lambda form: len(form) < 4):
        assert attach(*reading) == word
