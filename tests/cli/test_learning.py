import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from linguistica_mdl import learn, worked_example
from linguistica_mdl.cli import main
from linguistica_mdl.formats.analysis_files import read_analyses
from linguistica_mdl.lexicon.settings import HEURISTICS

CORPORA = Path(__file__).parents[2] / "corpora"
WORDS = CORPORA / "example.txt"
ANALYSES = [CORPORA / f"example-analysis-{number}.tsv" for number in (1, 2)]
CLASSIC = ("--heuristics", "classic")


def run(*arguments, stdin=None, status=0):
    result = CliRunner().invoke(main, list(map(str, arguments)), stdin, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.stderr if status else result.stdout_bytes.decode()


@pytest.fixture
def model(tmp_path):
    run("learn", WORDS, *CLASSIC, "-o", tmp_path / "model.json", "--trace", tmp_path / "trace")
    return tmp_path / "model.json"


def test_segment_gives_each_spelling_a_row_in_input_order(model):
    rows = run("segment", "-", "-m", model, stdin="Pulled\nbaking\nPulled\nre-marks\nzyxq\n")
    assert rows == "Pulled\tPull ed\nbaking\tbak ing\nre-marks\tre - mark s\nzyxq\tzyxq\n"
    assert run("segment", WORDS, *CLASSIC) == run("segment", WORDS, "-m", model)


@pytest.mark.parametrize("heuristics", HEURISTICS)
def test_the_api_and_the_command_write_the_same_model(heuristics, tmp_path):
    learn(WORDS, heuristics=heuristics).save(tmp_path / "api.json")
    run("learn", WORDS, "--heuristics", heuristics, "-o", tmp_path / "command.json")
    assert (tmp_path / "api.json").read_bytes() == (tmp_path / "command.json").read_bytes()


def test_the_default_finds_the_textbook_paradigm():
    [entry] = json.loads(run("signatures", WORDS, "--format", "json"))
    assert (entry["signature"], len(entry["stems"])) == ("NULL.ed.ing.s", 7)


def test_the_other_formats(model):
    def segmented(*options, stdin="pulls\n"):
        return run("segment", "-", "-m", model, *options, stdin=stdin)

    assert json.loads(segmented("--format", "json")) == [
        {
            "word": "pulls",
            "stem": "pull",
            "morphs": [
                {"text": "pull", "label": "stem", "start": 0, "end": 4},
                {"text": "s", "label": "suffix", "start": 4, "end": 5},
            ],
            "signature": "NULL.ed.ing.s",
            "confidence": pytest.approx(0.75, abs=0.25),
            "forms": ["pull", "s"],
            "derivation": [{"parent": "pull", "affix": [{"kind": "suffix", "text": "s"}]}],
            "seen": True,
        }
    ]
    assert segmented("--format", "morfessor", stdin="pulls\t3\n") == "3 pull + s\n"
    assert (
        segmented("--format", "csv", stdin="true\n")
        == "\ufeffword,morphs,stem,labels\r\n'true,'true,'true,stem\r\n"
    )
    assert segmented("--nbest", 2).startswith("pulls\tpull s, ")
    text = "He Pulls,  1+1\r\n\nbaked."
    marked = segmented("--format", "text", stdin=text)
    assert marked == "He Pull+s,  1\\+1\r\n\nbak+ed."
    assert run("join", stdin=marked) == text


def test_the_trace_starts_at_the_bare_total(model):
    steps = [json.loads(line) for line in model.with_name("trace").read_text().splitlines()]
    assert (steps[0]["move"], round(steps[0]["bits"], 4)) == ("start", 1118.4985)
    [bits] = json.loads(run("bits", "-m", model, "--format", "json"))
    assert steps[-1]["bits"] == pytest.approx(bits["total"])


def test_signatures(model):
    [entry] = json.loads(run("signatures", "-m", model, "--format", "json"))
    assert (entry["signature"], len(entry["stems"])) == ("NULL.ed.ing.s", 7)
    assert "NULL.ed.ing.s" in run("signatures", WORDS, *CLASSIC)


def test_bits_prices_analyses_with_and_without_their_counts(tmp_path):
    totals = [bits["total"] for bits in json.loads(run("bits", *ANALYSES, "--format", "json"))]
    assert totals == pytest.approx([1118.4985, 383.1125], abs=1e-4)
    rows = enumerate(ANALYSES[1].read_text().splitlines(), 1)
    (tmp_path / "weighted.tsv").write_text("".join(f"{row}\t{n}\n" for n, row in rows))
    assert "2106.9245" in run("bits", tmp_path / "weighted.tsv", "--counts", "tokens")


def test_the_example_shows_its_cells_slips_and_search():
    shown = run("example")
    for piece in ("233.13  248.5066", "6.04 should be 19.65", "delete last letter", "360.7939"):
        assert piece in shown


def test_the_shipped_files_are_the_worked_example():
    assert WORDS.read_text().split() == list(worked_example.COUNTS)
    second = {word: tuple(a.texts) for word, a in read_analyses(ANALYSES[1]).analyses.items()}
    assert second == worked_example.SECOND_ANALYSIS


def test_annotations_and_config_hold_and_options_override(tmp_path):
    (tmp_path / "pins.txt").write_text("pulled pul led\n")
    (tmp_path / "c.yaml").write_text("heuristics: default\nwhole_words: [lists]\n")
    options = ("--annotations", tmp_path / "pins.txt", "--config", tmp_path / "c.yaml", *CLASSIC)
    rows = run("segment", WORDS, *options).splitlines()
    assert {"pulled\tpul led", "lists\tlists", "marks\tmark s"} <= set(rows)


def test_mistakes_get_one_line_before_any_work(model, tmp_path):
    (tmp_path / "empty.txt").touch()
    before = model.read_bytes()
    for arguments, message in [
        (("segment", tmp_path / "missing.txt"), "cannot read"),
        (("segment", tmp_path / "empty.txt"), "no words"),
        (("segment", WORDS, "-m", WORDS), "not a model"),
        (("segment", WORDS, "-m", model, "--seed", 1), "--seed applies to learning"),
        (("segment", "-", "--format", "text"), "needs a model"),
        (("learn", WORDS, "-o", tmp_path / "no" / "m.json"), "cannot write"),
        (("learn", tmp_path / "empty.txt", "-o", tmp_path / "empty.txt"), "also an input"),
        (("learn", WORDS, "-o", model, "--trace", model), "another output"),
        (("learn", tmp_path / "empty.txt", "-o", model), "no words"),
        (("signatures",), "give either"),
        (("bits",), "give ANALYSIS"),
    ]:
        [line] = run(*arguments, status=2).splitlines()
        assert message in line
    assert model.read_bytes() == before


def test_a_closed_pipe_gives_no_traceback(tmp_path):
    learn(["walk"], heuristics="classic").save(tmp_path / "m.json")
    (tmp_path / "text.txt").write_text("walk walk\n" * 50_000)
    options = [tmp_path / "text.txt", "-m", tmp_path / "m.json", "--format", "text"]
    command = [sys.executable, "-m", "linguistica_mdl", "segment", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"walk walk\n"
        process.stdout.close()
        assert process.stderr.read() == b""
