import json

import pytest
from click.testing import CliRunner

from linguistica_mdl.cli import main

SCORES = ["line", "network_bits", "unconnected_bits", "gain_bits", "compression"]
TABLE = 'line,sky,day,dose\n7,sun,2024-01-31,1e-9\n8,"low\ncloud",2024-02-01T09:30,\n7,,,-2.25\n'


def rows(*options, file="-", text=TABLE):
    arguments = ["measure", "network", str(file), "--header", "--per-row", *options]
    result = CliRunner().invoke(main, arguments, text)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_json_gives_each_rows_values_after_its_scores():
    found = json.loads(rows("--format", "json"))["per_row"]
    assert list(found[0]) == [*SCORES, "line_value", "sky", "day", "dose"]
    assert [list(row.values())[5:] for row in found] == [
        [7, "sun", "2024-01-31", 1e-9],
        [8, "low\ncloud", "2024-02-01T09:30:00", None],
        [7, None, None, -2.25],
    ]
    assert found[0]["line"] == 2


@pytest.mark.parametrize(("style", "separator"), [("tsv", "\t"), ("csv", ",")])
def test_values_keep_their_digits(style, separator):
    lines = rows("--format", style).splitlines()
    assert lines[1].endswith(f"{separator}1e-09")
    assert lines[-1].split(separator)[5:] == ["7", "", "", "-2.25"]


def test_a_line_end_in_a_value_does_not_break_a_row():
    assert [line.count("\t") for line in rows("--format", "tsv").splitlines()] == [8] * 4


def test_held_out_rows_show_their_own_values(tmp_path):
    (tmp_path / "fitted.csv").write_text("sky,road\nsun,dry\nrain,wet\n")
    options = ("--held-out", "-", "--format", "json")
    shown = rows(*options, file=tmp_path / "fitted.csv", text="road,sky\nicy,snow\n")
    [row] = json.loads(shown)["per_row"]
    assert (row["sky"], row["road"]) == ("snow", "icy")
