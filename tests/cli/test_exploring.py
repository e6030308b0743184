import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from linguistica_mdl import learn, worked_example
from linguistica_mdl.cli import main

ANALYSIS = Path(__file__).parents[2] / "corpora" / "example-analysis-2.tsv"


def run(*arguments, stdin=None, status=0):
    result = CliRunner().invoke(main, list(map(str, arguments)), stdin, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def saved(path, words=worked_example.COUNTS, **options):
    learn(words, heuristics="classic", **options).save(path)
    return path


@pytest.fixture
def model(tmp_path):
    return saved(tmp_path / "model.json")


def test_a_table_is_short_and_narrow_and_the_other_formats_are_whole(tmp_path):
    pins = {f"stem{n}x{m}": [f"stem{n}", f"x{m}"] for n in range(10, 60) for m in range(n)}
    known = [f"x{m}" for m in range(60)]
    model = saved(tmp_path / "m.json", list(pins), annotations=pins, known_affixes=known)
    table = run("signatures", "-m", model)
    assert max(map(len, table.stdout.splitlines())) < 80
    assert (table.stdout.count("\n"), table.stderr) == (
        41,
        "40 of 50 signatures; --top 0 shows all\n",
    )
    assert run("signatures", "--top", 0, "-m", model).stdout.count("\n") == 51
    rows = run("signatures", "-m", model, "--format", "tsv").stdout.splitlines()
    assert (len(rows), rows[1].count(".x")) == (51, 58)
    assert run("signatures", "-m", model, "--affix", "-q").stderr == "no signatures found\n"
    assert run("paradigm", "--signature", "stem59", "-m", model).stdout.count("\n-x") == 59


def test_paradigms_affixes_and_rules(model):
    rows = run(
        "paradigm", "--signature", "bake", "-m", model, "--format", "tsv"
    ).stdout.splitlines()
    assert (len(rows), rows[3]) == (29, "bake\t-ing\tbaking\t1\tword")
    assert "\n'-ed,suffix,7,1," in run("affixes", "-m", model, "--format", "csv").stdout
    [rule] = json.loads(run("rules", "-m", model, "--format", "json").stdout)
    assert (rule["rule"], rule["uses"]) == ("e → ∅", 4)


def test_explain_gives_its_key_once_and_json(model):
    text = run("explain", "baking", "pulls", "-m", model).stdout
    assert "bake + -ing (e → ∅)" in text
    assert text.count("Goldsmith's total, which") == text.count("Heuristic's code, which") == 1
    [data] = json.loads(run("explain", "Pulls", "-m", model, "--format", "json").stdout)
    assert (data["morphs"], data["parts"][0]["tree"]["cut"]["affix"]) == (["Pull", "s"], "-s")


def test_bits_adds_the_baseline_and_names_signatures(model):
    columns = json.loads(run("bits", ANALYSIS, "-m", model, "--format", "json").stdout)
    assert [c["total"] for c in columns] == pytest.approx([383.1125, 360.7939, 1118.4985], abs=1e-4)
    assert columns[0]["comparison"]["signatures"][0]["signature"] == "e.ed.es.ing"
    result = run("bits", ANALYSIS, "-m", model)
    assert ("e.ed.es.ing" in result.stdout, result.stderr) == (True, "")


def test_bits_splits_hyphenated_words_as_the_model_does(tmp_path):
    words = [*worked_example.COUNTS, "salt-pans", "re-marked"]
    model, mine = saved(tmp_path / "m.json", words), tmp_path / "mine.tsv"
    mine.write_text(run("segment", "-", "-m", model, stdin="\n".join(words)).stdout, "utf-8")
    result = run("bits", mine, "-m", model)
    assert ("Words analysed differently: none" in result.stdout, result.stderr) == (True, "")
    assert "(2): pans, re" in run("bits", ANALYSIS, "-m", model).stderr


def test_compare_shows_what_a_correction_changed(model, tmp_path):
    corrected = saved(tmp_path / "corrected.json", whole_words=["lists"])
    rows = run("compare", corrected, model, "--format", "tsv").stdout.splitlines()
    assert "lists\t1\tlists\tlist s" in rows
    assert "bits longer than" in run("compare", corrected, model).stdout


@pytest.mark.parametrize(("rows", "word"), [("walks\t0\n", "walks"), ("ab" * 60, "ab" * 60)])
def test_segment_passes_through_what_it_cannot_learn_from(rows, word):
    assert run("segment", "-", stdin=rows).stdout == f"{word}\t{word}\n"
    assert run("segment", "-", "--nbest", 2, stdin=rows).stdout.split("\t")[:2] == [word, word]


def test_report_writes_a_page_and_never_over_its_model(model, tmp_path):
    run("report", "-m", model, "-o", tmp_path / "page.html")
    assert "<title>model.json</title>" in (tmp_path / "page.html").read_text("utf-8")
    assert "also an input" in run("report", "-m", model, "-o", model, status=2).stderr


def test_stem_gives_keys_that_evaluate_scores(model, tmp_path):
    keys = run("stem", "-", "-m", model, stdin="Baking\nbakes\npulled\npulls\n").stdout
    assert keys == "Baking\tbake\nbakes\tbake\npulled\tpull\npulls\tpull\n"
    as_json = run("stem", "-", "-m", model, "--format", "json", stdin="bakes\n").stdout
    assert json.loads(as_json) == [{"word": "bakes", "key": "bake"}]
    gold = tmp_path / "lexemes.txt"
    gold.write_text("baking bakes baked\n\npulled\tpulls\n")
    result = run("evaluate", "--lexemes", gold, "-", stdin=keys)
    assert result.stdout.startswith("precision 0.800  recall 0.800  F1 0.800\n")
    assert result.stdout.endswith("split  bakes baking | baked\n")
    assert result.stderr == "gold words with no key, counted as ungrouped: 1\n"
    for keys, message in [("bakes bake\n", "line 1: expected"), ("a\tb\n", "none of the words")]:
        assert message in run("evaluate", "--lexemes", gold, "-", stdin=keys, status=2).stderr


def test_stem_passes_through_what_it_cannot_learn_from():
    assert run("stem", "-", stdin="walks\t0\n").stdout == "walks\twalks\n"


def test_grammar_in_each_format_and_a_words_paradigm(model):
    data = json.loads(run("grammar", "-m", model, "--format", "json").stdout)
    found = {(m["kind"], *m["allomorphs"], m["slot"]) for m in data["morphemes"]}
    assert found == {("suffix", text, 1) for text in ("ed", "ing", "s")}
    assert "NULL -ed -ing -s" in run("grammar", "-m", model, "--top", 0).stdout
    assert "\n## Template\n" in run("grammar", "-m", model, "--format", "markdown").stdout
    assert "either INPUT" in run("grammar", status=2).stderr
    assert run("paradigm", "Baking", "-m", model).stdout.startswith("bake: 4 forms; class 1")
    rows = run("paradigm", "baking", "-m", model, "--format", "tsv").stdout.splitlines()
    assert (len(rows), rows[3]) == (5, "bake\t-ing\tbaking\t1\tword\t")
