import os
import pickle
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import pairwise
from pathlib import Path
from unicodedata import normalize

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from linguistica_mdl import InputError, Model, learn, load, worked_example
from linguistica_mdl.lexicon.letters import MAX_WORD_LETTERS, cut_at
from linguistica_mdl.lexicon.settings import HEURISTICS

ENGLISH = Path(__file__).parent.parent / "corpora" / "english.tsv"
STEMS = st.lists(st.text("abtéж", min_size=3, max_size=5), min_size=1, max_size=8)
SUFFIXES = st.lists(st.sampled_from(["", "s", "ed", "ing", "e", "ta", "-b", "q́"]), min_size=1)
WORDS = st.builds(lambda stems, ends: [t + f for t in stems for f in ends], STEMS, SUFFIXES)


@pytest.fixture(scope="module", params=HEURISTICS)
def heuristics(request):
    return request.param


@pytest.fixture(scope="module")
def learner(heuristics):
    return partial(learn, heuristics=heuristics)


@pytest.fixture(scope="module")
def english(learner):
    return learner(ENGLISH)


def test_english_has_its_usual_signatures_and_handles_unseen_words(english):
    assert "NULL.s" in [entry.signature for entry in english.signatures()[:3]]
    assert english.segment_all(["blorping", "zyxq"]) == [["blorp", "ing"], ["zyxq"]]


def test_the_default_never_ends_above_the_textbook_analysis():
    assert learn(worked_example.COUNTS).description_length().total_bits <= 383.1126


def test_an_analysis_labels_the_word_as_typed(english):
    word = normalize("NFD", "Café-WALKING")
    analysis = english.analyse(word)
    assert [morph[:2] for morph in analysis.morphs[-3:]] == [
        ("-", "separator"),
        ("WALK", "stem"),
        ("ING", "suffix"),
    ]
    assert all(word[start:end] == text for text, _, start, end in analysis.morphs)
    assert (analysis.stem, analysis.seen, english.analyse("Walking").seen) == ("walk", False, True)
    assert "ing" in analysis.signature.split(".")


def test_alternatives_start_with_the_models_own_and_differ(english):
    for word in ("walking", "blorping", "sleep-walking"):
        [analyses] = english.alternatives([word], 3)
        assert analyses[0]._replace(confidence=None) == english.analyse(word)
        assert 2 <= len({tuple(m.text for m in a.morphs) for a in analyses}) == len(analyses) <= 3


def test_an_overlong_word_is_reported_and_left_uncut(learner):
    long = "ab-" * 40 + "walking"
    model = learner([*worked_example.COUNTS, long])
    assert (model.overlong_words, model.segment(long)) == ([long], [long])
    assert model.lexicon.counts == worked_example.COUNTS


def test_words_at_the_length_limit_are_learned_and_cut(learner):
    stems = [letter * (MAX_WORD_LETTERS - 3) for letter in "xyz"]
    model = learner([*worked_example.COUNTS, *stems[:2], *(stem + "ing" for stem in stems[:2])])
    words = [stem + "ing" for stem in stems]
    assert ["".join(morphs) for morphs in model.segment_all(words)] == words
    assert [morphs[-1] for morphs in model.segment_all(words[:2])] == ["ing", "ing"]


def test_a_pickle_holds_the_model_and_not_its_analyser(english):
    size = len(pickle.dumps(english))
    expected = english.analyse_all(["blorping", "walked"])
    assert len(pickle.dumps(english)) == size
    assert pickle.loads(pickle.dumps(english)).analyse_all(["blorping", "walked"]) == expected


def test_counts_made_elsewhere_are_folded_and_kept(learner):
    model = learner(Counter({"Walk": np.int64(2), "walk": 1.0, "to-do": 0.5, "never": 0}))
    assert model.counts == {"to-do": 0.5, "walk": 3}
    assert model.lexicon.counts == {"do": 0.5, "to": 0.5, "walk": 3}


@pytest.mark.parametrize(
    ("words", "options", "message"),
    [
        ({"a": -1}, {}, "count of 'a'"),
        ({"a": float("nan")}, {}, "count of 'a'"),
        ({"a": "3"}, {}, "count of 'a'"),
        ([("a", 3)], {}, "must be strings"),
        ([], {}, "no words"),
        (["a"], {"sead": 1}, "unknown setting 'sead'"),
        (["a"], {"annotations": {"abab": ["ab", "ab"], "ab": ["a", "b"]}}, "'abab'.*'a b'"),
    ],
)
def test_bad_input_is_refused_by_name(learner, words, options, message):
    with pytest.raises(InputError, match=message):
        learner(words, **options)


def test_a_pins_stem_is_its_rarest_morph_and_absent_words_hold(learner):
    words = ["evler", "eller", "gözler", "gelerek"]
    model = learner(words, annotations={"evler": ["ev", "ler"], "geldi": ["ge", "ldi"]})
    assert model.analyse("evler").stem == "ev"
    assert (model.segment("Geldi"), model.analyse("geldi").seen) == (["Ge", "ldi"], False)


@given(WORDS, st.data())
def test_pins_always_hold(learner, words, data):
    pins = {}
    for word in data.draw(st.sets(st.sampled_from(words), max_size=4).map(sorted)):
        cuts = data.draw(st.sets(st.integers(1, 2)))
        pins[word] = cut_at(word, sorted(cuts))
    try:
        model = learner(words, annotations=pins)
    except InputError as error:
        assert "no stem" in str(error)
    else:
        assert model.segment_all(pins) == list(pins.values())


@given(WORDS, st.sampled_from(["types", "log", "tokens"]))
def test_the_trace_only_falls_and_ends_at_the_recount(learner, words, counts):
    model = learner(words, counts=counts)
    totals = [model.trace.start_bits, *(step.bits for step in model.trace.steps)]
    assert all(later < earlier for earlier, later in pairwise(totals))
    assert totals[-1] == pytest.approx(model.description_length().total_bits)


@given(WORDS, st.sampled_from([-2, 0, 2]))
def test_units_and_bans_always_hold(learner, words, granularity):
    model = learner(words, units=["ta"], forbidden_affixes=["-s"], granularity=granularity)
    for analysis in model.analyse_all([*words, "btas", "abtaing"]):
        assert ("s", "suffix") not in [morph[:2] for morph in analysis.morphs]
        assert not any(a.text[-1] + b.text[0] == "ta" for a, b in pairwise(analysis.morphs))


@given(st.text(max_size=12) | st.text("İẞßAaing-' ́­", max_size=12))
def test_morphs_spell_any_word(english, word):
    [morphs] = english.segment_all({word: 1})
    assert "".join(morphs) == word
    assert all(morphs)
    assert [morph.text for morph in english.analyse_all({word: 1})[0].morphs] == morphs


@settings(max_examples=25)
@given(WORDS, st.randoms())
def test_order_and_saving_change_nothing(learner, tmp_path_factory, words, random):
    first, second, third = (tmp_path_factory.mktemp("m") / "m.json" for _ in range(3))
    words = [*words, "no", "null", "NULL"]
    model = learner(words)
    model.save(first)
    learner(random.sample(words, len(words))).save(second)
    Model.load(first).save(third)
    assert first.read_bytes() == second.read_bytes() == third.read_bytes()
    probes = [*words, words[0] + "bing"]
    assert load(first).analyse_all(probes) == model.analyse_all(probes)


def test_the_hash_seed_and_the_cores_change_nothing(heuristics, tmp_path):
    words = tmp_path / "words.tsv"
    words.write_text("".join(ENGLISH.read_text().splitlines(keepends=True)[:5000]))
    for seed in "12":
        options = ["--heuristics", heuristics, "--counts", "log", "-o", tmp_path / seed]
        command = [sys.executable, "-m", "linguistica_mdl", "learn", words, *options]
        varied = {"PYTHONHASHSEED": seed, "NUMBA_NUM_THREADS": seed}
        subprocess.run(command, env=os.environ | varied, check=True)
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()


def test_threads_get_the_serial_answers(english, tmp_path):
    english.save(tmp_path / "m.json")
    questions = [
        lambda model: model.signatures(min_stems=3),
        lambda model: model.explain("blessings"),
        lambda model: model.explain("blorping"),
        lambda model: model.paradigm("walk"),
        lambda model: (model.affixes(), model.rules(), model.description_length()),
        lambda model: model.alternatives(["unblorped", "kings"], 3),
    ] * 3
    alone, shared = load(tmp_path / "m.json"), load(tmp_path / "m.json")
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda ask: ask(shared), questions))
    assert answers == [ask(alone) for ask in questions]


@pytest.mark.parametrize("word", [None, float("nan"), b"walked", 3])
def test_what_is_not_a_word_is_refused(english, word):
    for method in (english.segment, english.analyse, english.explain, english.paradigm):
        with pytest.raises(InputError, match="must be strings"):
            method(word)
    for method in (english.segment_all, learn):
        for words in (["walk", word], word):
            with pytest.raises(InputError):
                method(words)


@pytest.mark.parametrize("counts", ["types", "log", "tokens"])
@pytest.mark.parametrize("others", [1e-20, 1, 1e30])
def test_tiny_counts_are_priced_rightly(learner, counts, others):
    model = learner(dict.fromkeys(worked_example.COUNTS, others) | {"bake": 1e-20}, counts=counts)
    totals = [model.trace.start_bits, *(step.bits for step in model.trace.steps)]
    assert totals[-1] == pytest.approx(model.description_length().total_bits)


def test_a_pins_marked_stem_and_underlying_form_hold(learner):
    pins = {"geliyor": ["[gel]", "iyor"], "carried": ["[carry]", "ed"]}
    model = learner(["gel", "gelmek", "gelen", "carry"], annotations=pins)
    assert [(a.stem, a.texts) for a in model.analyse_all(pins)] == [
        ("gel", ["gel", "iyor"]),
        ("carry", ["carri", "ed"]),
    ]
