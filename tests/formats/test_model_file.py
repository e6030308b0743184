import json
from contextlib import suppress
from dataclasses import fields
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from linguistica_mdl import InputError, learn, load
from linguistica_mdl.formats import model_file
from linguistica_mdl.lexicon.letters import MAX_WORD_LETTERS
from linguistica_mdl.sampler.settings import Code
from linguistica_mdl.scoring.recount import recount

SAVED = Path(__file__).parent / "model-version-1.json"
"""Never regenerate this file: every later version has to open it."""

TEXT = SAVED.read_text(encoding="utf-8")
LONG = "x" * (MAX_WORD_LETTERS + 1)
DETOUR = f'"er{LONG[:98]}","",""],["suffix","s","{LONG[:98]}"'  # Too long between two steps only.
TEXTS = st.text("aes-", max_size=3) | st.sampled_from([LONG[:99], LONG])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner),
    max_leaves=4,
)


def test_a_version_1_model_opens():
    model = load(SAVED)
    assert model.segment_all(["baking", "unwaiters", "null"]) == [
        ["bak", "ing"],
        ["un", "wait", "er", "s"],
        ["null"],
    ]
    assert model.settings.forbidden_affixes == ("re-",)
    assert model.trace.accepted["delete last letter"] == 1
    assert model.description_length().total_bits == pytest.approx(recount(model.lexicon).total_bits)


def test_a_version_2_model_opens_and_cuts_unseen_words_as_it_always_did():
    """Never regenerate either file."""
    model = load(SAVED.with_name("model-version-2.json"))
    rows = SAVED.with_name("model-version-2-cuts.tsv").read_text(encoding="utf-8").splitlines()
    cuts = {word: morphs.split() for word, morphs in (row.split("\t") for row in rows)}
    assert dict(zip(cuts, model.segment_all(cuts), strict=True)) == cuts
    assert model.analyse("carried").stem == "carry"
    assert model.description_length().total_bits == pytest.approx(recount(model.lexicon).total_bits)


def test_a_version_1_model_is_saved_again_with_every_analysis_unchanged(tmp_path):
    old = load(SAVED)
    old.save(tmp_path / "m.json")
    assert json.loads((tmp_path / "m.json").read_text(encoding="utf-8"))["version"] == 2
    assert load(tmp_path / "m.json").analyse_all(old.counts) == old.analyse_all(old.counts)


def test_a_version_1_model_keeps_words_with_either_palochka(tmp_path):
    text = TEXT.replace("pull", "p\u04cfull").replace('"no":1', '"p\u04c0ulls":0.5')
    (tmp_path / "m.json").write_text(text, encoding="utf-8")
    model = load(tmp_path / "m.json")
    for palochka in "\u04c0\u04cf":
        analysis = model.analyse(f"p{palochka}ulls")
        assert (analysis.texts, analysis.seen) == ([f"p{palochka}ull", "s"], True)
    assert model.counts["p\u04c0ulls"] == 1.5


def test_a_model_decodes_by_the_constants_that_it_holds(tmp_path):
    path = tmp_path / "m.json"
    load(SAVED).save(path)
    data = json.loads(path.read_text(encoding="utf-8"))
    assert data["decoder"].keys() == {field.name for field in fields(Code)}
    assert load(path).segment("blorping") == ["blorp", "ing"]
    data["decoder"]["cut_bits"] = -30
    path.write_text(json.dumps(data))
    assert load(path).segment("blorping") == ["blorping"]


def test_a_model_past_the_size_limit_is_neither_read_nor_written(tmp_path, monkeypatch):
    model = load(SAVED)
    monkeypatch.setattr(model_file, "MAX_CHARACTERS", 1000)
    with pytest.raises(InputError, match="over 1,000 characters"):
        load(SAVED)
    with pytest.raises(InputError, match="at most 1,000 characters"):
        model.save(tmp_path / "m.json")
    assert not list(tmp_path.iterdir())


def test_an_overlong_word_stays_out_of_the_lexicon(tmp_path):
    (tmp_path / "m.json").write_text(TEXT.replace('"no":1', f'"{LONG}":1'), encoding="utf-8")
    model = load(tmp_path / "m.json")
    assert LONG not in model.lexicon.counts
    assert model.segment_all([LONG, "blorping"]) == [[LONG], ["blorp", "ing"]]


def test_a_compressed_model_opens(tmp_path):
    load(SAVED).save(tmp_path / "m.json.gz")
    assert (tmp_path / "m.json.gz").read_bytes()[:2] == b"\x1f\x8b"
    assert load(tmp_path / "m.json.gz").lexicon.derivations == load(SAVED).lexicon.derivations


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TEXT[:500], "cut short"),
        ("", "not a model"),
        ("walk\t3\n", "not a model"),
        ('{"version": 1}', "not a model"),
        ("[" * 100_000, "not a model"),
        (TEXT.replace('"version":1', '"version":3'), "version 3 .* upgrade"),
        (TEXT.replace('"baked":1,', ""), "damaged: a stem derives"),
        (TEXT.replace('"trace"', '"other"'), "damaged: .*missing required field `trace`"),
        (TEXT.replace('"pull', f'"{LONG}pull'), "damaged: .* cannot derive"),
        (
            TEXT.replace('"unwaiters"', f'"{LONG}"').replace('"un","wait","er","s"', f'"{LONG}"'),
            "longer than 100",
        ),
        (TEXT.replace('"er","",""', f'"er","{LONG}",""'), "damaged: .* cannot derive"),
        (TEXT.replace('"er","",""],["suffix","s",""', DETOUR), "damaged: .* cannot derive"),
    ],
    ids=range(12),
)
def test_a_bad_model_is_named_with_its_fault(tmp_path, text, message):
    (tmp_path / "m.json").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=rf"m\.json is .*{message}"):
        load(tmp_path / "m.json")


@settings(max_examples=200)
@given(st.data(), VALUES)
def test_any_damage_gives_a_working_model_or_a_clear_error(tmp_path_factory, data, value):
    holder = model_data = json.loads(TEXT)
    while True:
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else [0, -1]))
        inner = holder[key]
        if not (inner and isinstance(inner, dict | list)) or data.draw(st.integers(0, 4)) == 4:
            break
        holder = inner
    holder[key] = value
    path = tmp_path_factory.getbasetemp() / "damaged.json"
    path.write_text(json.dumps(model_data))
    with suppress(InputError):
        model = load(path)
        words = [*model.counts, "blorping"]
        assert ["".join(morphs) for morphs in model.segment_all(words)] == words
        nodes = [*model.lexicon.counts, *model.lexicon.derivations, *model.lexicon.fanout]
        assert max(map(len, nodes)) <= MAX_WORD_LETTERS
        assert recount(model.lexicon).total_bits > 0


LETTERS = ["t", "a", "k", "a\u0331", "ɛ\u0301\u0304", "क्", "ि", "ch", "t\u0361ʃ", "ی\u200c"]
SYLLABLES = st.lists(st.sampled_from(LETTERS), min_size=1, max_size=2).map("".join)


@settings(max_examples=40)
@given(
    st.lists(st.tuples(SYLLABLES, SYLLABLES).map("".join), min_size=8, max_size=20, unique=True),
    st.sampled_from(LETTERS),
    st.lists(SYLLABLES, min_size=2, max_size=4, unique=True),
    st.sampled_from([[], ["ch"]]),
)
def test_whatever_is_learned_reloads_with_the_same_analyses(
    tmp_path_factory, stems, last, suffixes, units
):
    """The stems lose a last letter that may have more characters than the suffix has."""
    words = [stem + end for stem in stems for end in (last, last + "ta", *suffixes)]
    model, path = learn(words, units=units), tmp_path_factory.getbasetemp() / "learned.json"
    model.save(path)
    probes = [*words, "tak" + suffixes[0]]
    assert load(path).analyse_all(probes) == model.analyse_all(probes)
