import json

from click.testing import CliRunner

from linguistica_mdl.cli import main


def run(*arguments, text=None):
    return CliRunner().invoke(main, list(map(str, arguments)), input=text, catch_exceptions=False)


def test_count_prints_words_and_says_what_it_read():
    result = run("count", "-", "--letters", ":", text="Ta: né, né.")
    assert result.stdout == "né\t2\nta:\t1\n"
    assert result.stderr == "standard input: running text\nread 2 words, 3 tokens\n"


def test_what_count_prints_reads_back():
    printed = run("count", "-", text="a 1.2340\nb 5\n").stdout
    assert printed == "b\t5\na\t1.2340\n"
    assert run("count", "-", text=printed).stdout == printed


def test_a_missing_file_gets_one_line(tmp_path):
    result = run("count", tmp_path / "none")
    assert (result.exit_code, result.stderr.count("\n")) == (2, 1)
    assert "cannot read" in result.stderr


def test_join_keeps_line_ends_and_the_byte_order_mark():
    result = run("join", text="\ufeffcat+s \\+\r\n".encode())
    assert result.stdout_bytes == "\ufeffcats +\r\n".encode()


def test_evaluate(tmp_path):
    gold = tmp_path / "gold.tsv"
    gold.write_text("singers\tsing @@er @@s\nsong\tsong\n")
    result = run("evaluate", gold, "-", text="singers\tsinger s\n")
    assert result.stdout.startswith("precision 1.000  recall 0.500  F1 0.667\n")
    assert "no prediction, counted as uncut: 1" in result.stderr
    data = json.loads(run("evaluate", gold, gold, "--format", "json").stdout)
    assert (data["f1"], data["accuracy"], data["mistakes"]) == (1, 1, [])
    assert run("evaluate", gold, "-", text="other\tother\n").exit_code == 2
