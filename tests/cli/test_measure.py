import json
import runpy
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image
from pytest import approx

from linguistica_mdl.cli import main

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "corpora" / "measure"


@pytest.fixture(autouse=True)
def among_the_samples(monkeypatch):
    monkeypatch.chdir(SAMPLES)


def run(words, *more, text=None):
    return CliRunner().invoke(main, ["measure", *words.split(), *map(str, more)], input=text)


def result(words, *more, text=None):
    outcome = run(words, *more, "--format", "json", text=text)
    assert outcome.exit_code == 0, outcome.output
    return json.loads(outcome.stdout, parse_constant=pytest.fail)


def test_the_samples_are_what_their_script_writes(tmp_path):
    runpy.run_path(ROOT / "scripts" / "make_measure_samples.py")["main"](tmp_path)
    for made in tmp_path.iterdir():
        read = (
            (lambda path: Image.open(path).tobytes()) if made.suffix == ".png" else Path.read_text
        )
        assert read(made) == read(SAMPLES / made.name)


@pytest.mark.parametrize(("variance", "bits"), [("unbiased", 96.2010), ("ml", 93.9515)])
def test_regression_chooses_a_degree(variance, bits):
    found = result("regression parabola.csv --variance", variance)
    assert found["chosen"] == {"mdl": 2, "bic": 2, "aic": 2}
    assert found["fits"][2]["total_bits"] == approx(bits, abs=1e-4)


def test_regression_chooses_columns():
    assert list(result("regression harvest.csv")["slopes"]) == ["rain", "compost"]
    assert result("regression harvest.csv -x 3 -y Harvest")["x"] == ["compost"]


@pytest.mark.parametrize(
    ("x", "term"), [("202{}", "(t - 2020)"), ("2024-03-1{}", "(days since 2024-03-10)")]
)
def test_regression_writes_an_exact_line_from_the_first_year_or_day(x, term, tmp_path):
    text = "t,$v_$\n" + "".join(f"{x.format(i)},{7 - 2 * i}\n" for i in range(8))
    outcome = run("regression - --plot", tmp_path / "plot.png", text=text)
    assert f"$v_$ = 7 - 2 {term}\n" in outcome.stdout


def test_graph_gives_profiles_nodes_and_sets():
    edges = "a b\na c\nb c\nc d\nd e\nd f\ne f\n"
    found = result("graph - --per-node", text=edges)
    assert [row["raw"] for row in found["profile"]] == approx([1.473973, -1.044703, -1.953445])
    assert found["summary"][0] == {"profile": "raw", "auc": approx(-1.284439), "peak_radius": 1}
    assert found["per_node"][2]["node"] == "c"
    assert found["per_node"][2]["bits_1"] == approx(-0.5903, abs=1e-4)
    [triangle] = result("graph - --node a --node b --node c", text=edges)["set"]
    assert triangle["saved_bits"] == approx(2.5061, abs=1e-4)


def test_villages_stand_out_from_chance():
    row = result("graph villages.txt")["profile"][2]
    assert row["raw_excess"] == approx(row["raw"] - row["random_raw"])
    assert row["raw_excess"] > 10 * row["random_raw_deviation"] > 0


def test_network_learns_what_the_sample_was_drawn_from():
    learned, given = (
        result("network garden.csv"),
        result("network garden.csv --structure garden.yaml"),
    )
    assert learned["structure"]["grass"] == given["structure"]["grass"] == ["rain", "sprinkler"]
    assert learned["total_bits"] == approx(given["total_bits"])
    assert learned["network_entropy"] == approx(learned["data_bits"] / 600)


def test_network_scores_held_out_rows_with_unseen_and_missing_values():
    text = (
        "postman,season,temperature,rain,sprinkler,grass,slugs\n"
        "late,summer,24,no,on,wet,many\n\nlate,spring,,no,on,frozen,many\n"
    )
    usual, odd = result("network garden.csv --held-out - --per-row", text=text)["per_row"]
    assert (usual["line"], odd["line"]) == (2, 4)
    assert usual["gain_bits"] > 0
    assert odd["network_bits"] > usual["network_bits"] + 20


def test_region_prefers_the_true_mask():
    true, shifted = (
        result(f"region tile.png --mask tile-{name}.png") for name in ("mask", "shifted")
    )
    assert (true["intensity"]["surface"], true["boundary"]["vertices"]) == ("planar", 5)
    assert true["total_bits"] < shifted["total_bits"]
    assert true["image_bits"] < shifted["image_bits"] < result("region tile.png")["image_bits"]


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("regression parabola.csv", "y = 1.00669 - 0.659213 x + 0.873226 x^2"),
        ("regression harvest.csv", "MDL chooses size 2"),
        ("graph villages.txt", "120 nodes and 285 edges"),
        ("network garden.csv", "rain, sprinkler"),
        ("region tile.png --mask tile-mask.png", "planar surface"),
    ],
)
def test_each_command_prints_a_table_and_draws(words, shown, tmp_path):
    assert shown in run(words, "--plot", tmp_path / "plot.png").stdout
    assert np.asarray(Image.open(tmp_path / "plot.png")).std() > 10


@pytest.mark.parametrize(
    ("words", "text", "cause"),
    [
        ("regression -", "x,y\n1,2\n2,\n3,4\n", "standard input: a regression needs at least 3"),
        ("regression harvest.csv --max-degree 3", None, "needs one x"),
        ("regression parabola.csv --plot out.txt", None, ".png, .svg, .pdf"),
        ("network garden.csv --structure -", "rain: grass\ngrass: rain", "rain -> grass -> rain"),
        ("network garden.csv --held-out harvest.csv", None, "no column 'season'"),
        ("graph villages.txt --node a1 --node zz", None, "no node 'zz'"),
        ("region tile.png --mask tile.png", None, "different values"),
        ("region tile.png --plot tile.png", None, "also an input"),
    ],
)
def test_bad_input_gets_one_message(words, text, cause):
    outcome = run(words, text=text)
    assert (outcome.exit_code, outcome.stdout) == (2, "")
    assert cause in outcome.stderr
