import pytest
from hypothesis import given
from hypothesis import strategies as st

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.analysis_files import read_analyses, read_annotations
from linguistica_mdl.formats.documents.interlinear import paired
from linguistica_mdl.formats.gold import read_gold
from linguistica_mdl.lexicon.notation import written


def pins(path, **options):
    return {word: " ".join(written(a)) for word, a in read_annotations(path, **options).items()}


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("text.txt", {"talot": "[talo] t", "palavat": "[pala] vat"}),
        ("talk.eaf", {"talot": "[talo] t", "palavat": "[pala] vat"}),
        ("text.flextext", {"talot": "[talo] t"}),
        ("talk.txt", {"talot": "talo t", "palavat": "[pala] vat"}),
        ("tree.conllu", {"talot": "talo t"}),
        ("examples.csv", {"talot": "talo t", "palavat": "pala vat"}),
    ],
)
def test_the_words_that_a_person_has_cut_are_pins(save, name, expected):
    assert pins(save(name)) == expected


@pytest.mark.parametrize(
    ("words", "morphs", "expected"),
    [
        ("“Carried, — untied.”", "carry -ed un- tie -d", ["[carry] ed", "un [tie] d"]),
        ("airports  open", "air port -s open", None),
        ("lüftports    open", "lüft port -s open", ["[lüft] [port] s", "[open]"]),
        ("üa  open", "u a  open", ["[u] [a]", "[open]"]),
        ("ako sumulat", "ako -um- sulat", ["[ako]", "[s<um>ulat]"]),
        ("sheep xyz it's", "sheep -Ø *** it ='s", ["[sheep]", "[it] 's"]),
        ("ta:ka", "ta: - ka", ["ta: ka"]),
    ],
)
def test_morphs_find_their_words(words, morphs, expected):
    notes = []
    found = [" ".join(entry.analyses[0]) for entry in paired(7, words, morphs, notes)]
    assert found == (expected or [])
    assert bool(notes) == (expected is None)


MORPH = st.text("abü", min_size=1, max_size=3)


@given(st.lists(st.tuples(st.lists(MORPH, max_size=2), MORPH, st.lists(MORPH, max_size=2))))
def test_hyphens_alone_divide_a_tier_among_its_words(words):
    above = " ".join("".join([*before, stem, *after]) for before, stem, after in words)
    below = [[*(m + "-" for m in b), stem, *("-" + m for m in a)] for b, stem, a in words]
    entries = paired(1, above, " ".join(map(" ".join, below)), [])
    assert [entry.analyses for entry in entries] == [[[*b, f"[{s}]", *a]] for b, s, a in words]


def test_a_text_gives_its_commonest_analysis_its_counts_and_its_alternatives(save, caplog):
    path = save("a.txt", "\\tx palat\n\\mor palat\n\n\\tx palat palat\n\\mor pala -t pala -t\n")
    with pytest.raises(InputError, match="no word that a person has cut"):
        pins(path)
    assert pins(path, field="mor") == {"palat": "[pala] t"}
    assert "line 2: 'palat' is analysed differently on line 5" in caplog.text
    assert read_analyses(path, field="mor").counts == {"palat": 3}
    assert read_gold(path, field="mor") == {"palat": [["[pala]", "t"], ["[palat]"]]}


def test_flex_gives_the_lexemes_form_as_the_stem(save):
    item = '<item type="txt" lang="fi">talo</item>'
    text = (
        save("text.flextext")
        .read_text()
        .replace(item, item + item.replace("txt", "cf").replace("talo", "talu"))
    )
    assert pins(save("text.flextext", text)) == {"talot": "[talu] t"}


def test_a_format_without_morphemes_is_named(save):
    with pytest.raises(InputError, match="USFM, which has no tier of morphemes"):
        read_gold(save("book.sfm"))
