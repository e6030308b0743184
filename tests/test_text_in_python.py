import json
import pickle
from collections import Counter

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from linguistica_mdl import InputError, count_words, join, learn, learn_text
from linguistica_mdl.cli import main

VERBS = ("walk", "jump", "pull", "call", "climb", "kick")
SENTENCES = [f"They {v}, she {v}s; 'we {v}ed', and {v.title()}ing is 1+1." for v in VERBS]
GLOTTAL = ["'ono ja' ba", "ba 'ono", "ja' ba", "ba 'ono ja'"]
PIECES = ["walked", "Jumps", "blorping", *" \n\r+@\\'’-.,1\ufeff"]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)


@pytest.fixture(scope="module")
def model():
    return learn_text(iter(SENTENCES))


@pytest.fixture(scope="module")
def model_path(model, tmp_path_factory):
    path = tmp_path_factory.mktemp("text") / "model.json"
    model.save(path)
    return str(path)


def run(*arguments, text=""):
    result = CliRunner().invoke(main, arguments, text.encode())
    assert result.exit_code == 0, result.stderr
    return result.stdout_bytes.decode()


@pytest.mark.parametrize("documents", [SENTENCES, GLOTTAL])
def test_learning_from_documents_gives_the_commands_model(documents, tmp_path):
    lines = "".join(json.dumps({"text": document}) + "\n" for document in documents)
    (tmp_path / "texts.jsonl").write_text(lines)
    run("learn", f"{tmp_path}/texts.jsonl", "--seed", "3", "-o", f"{tmp_path}/theirs.json")
    learn_text(documents, seed=3).save(tmp_path / "ours.json")
    assert (tmp_path / "ours.json").read_bytes() == (tmp_path / "theirs.json").read_bytes()


def test_documents_are_counted_apart_and_long_ones_in_full():
    found = count_words(["The cat", "sat, 'so", "far' " + "on and " * 50])
    assert found == Counter(
        {"The": 1, "cat": 1, "sat": 1, "'so": 1, "far'": 1, "on": 50, "and": 50}
    )


def test_a_text_is_marked_and_split_into_words(model):
    assert model.mark("She walked, 1+1.") == "She walk+ed, 1\\+1."
    assert model.mark("She walked, 1+1.", " ", escape=False) == "She walk ed, 1+1."
    assert model.words("'She walked,' 1+1.") == ["She", "walked"]


@given(TEXTS | st.just(" ".join(GLOTTAL)), st.sampled_from(["+", "@@ "]), st.booleans())
def test_marking_and_joining_give_the_commands_results(model, model_path, text, marker, escape):
    options = ["--layout", "text", "--marker", marker, *["--no-escape"] * (not escape)]
    marked = model.mark(text, marker, escape=escape)
    assert marked == run("segment", "-", "-m", model_path, "--format", "text", *options, text=text)
    assert join(marked, marker, escape=escape) == run("join", *options, text=marked)
    assert not escape or join(marked, marker) == text


@given(st.lists(TEXTS | st.just(" ".join(GLOTTAL)), max_size=4))
def test_marking_many_is_marking_each(model, documents):
    assert model.mark_all(iter(documents)) == list(map(model.mark, documents))


@pytest.mark.parametrize(
    ("documents", "message"),
    [
        ("one text", "list of strings"),
        ({"text": "a row"}, "list of strings"),
        (["fine", float("nan")], "document 2 must be a string"),
        (["a\0b"], "document 1 holds a NUL"),
    ],
)
def test_what_is_not_text_is_refused(model, documents, message):
    for function in (learn_text, count_words, model.mark_all):
        with pytest.raises(InputError, match=message):
            function(documents)


@pytest.mark.parametrize("words", [SENTENCES, ["Dogs ran."], [*VERBS * 9, "on and " * 20]])
def test_learn_refuses_sentences_by_name(words):
    with pytest.raises(InputError, match=r"running text.*learn_text"):
        learn(iter(words))


def test_word_methods_refuse_sentences_by_name(model):
    for method in (model.segment, model.analyse, model.stem):
        with pytest.raises(InputError, match=r"running text.*mark"):
            method("The kings walked, blorping.")
    for method in (model.segment_all, model.analyse_all, model.stem_all):
        with pytest.raises(InputError, match=r"running text.*mark"):
            method(SENTENCES)


def test_phrases_are_still_words(model):
    phrases = ["ice cream", "mother-in-law", "St. Louis", "kick the bucket", "Washington, D.C."]
    listed = learn([*VERBS, *phrases], heuristics="classic")
    assert {"ice cream", "mother-in-law"} < listed.counts.keys()
    assert ["".join(listed.segment(phrase)) for phrase in phrases] == phrases
    assert model.segment("walked jumps") == ["walk", "ed", " ", "jump", "s"]
    assert learn({"Dogs ran.": 1}, heuristics="classic").counts == {"dogs ran.": 1}
    assert "ka: ta:" in learn(["ka: ta:"], letters=":", heuristics="classic").counts


def test_the_command_still_cuts_whatever_a_list_holds(model_path):
    line = ["segment", "-", "-m", model_path, "--layout", "words"]
    assert run(*line, text="walked away!\n").startswith("walked away!\twalk ed ")


def test_a_model_unpickled_again_is_the_same_object(model):
    first, other = pickle.loads(pickle.dumps(model)), learn(VERBS, heuristics="classic")
    assert pickle.loads(pickle.dumps(other)).counts == other.counts
    assert pickle.loads(pickle.dumps(model)) is first
    assert pickle.loads(pickle.dumps(first)) is first
    assert first.mark_all(SENTENCES) == model.mark_all(SENTENCES)
