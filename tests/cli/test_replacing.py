"""A command replaces its own earlier output, and nothing else."""

import gzip
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from linguistica_mdl import InputError, learn
from linguistica_mdl.cli import main

CORPORA = Path(__file__).parents[2] / "corpora"
LEARN = "learn example.txt --heuristics classic"
PLOT = "measure region tile.png --plot"
TABLE = b"word,count\nwalk,3\n"


@pytest.fixture(autouse=True)
def among_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(CORPORA / "example.txt", tmp_path)
    shutil.copy(CORPORA / "measure" / "tile.png", tmp_path)


@pytest.mark.parametrize(
    ("words", "name", "data"),
    [
        (f"{LEARN} -o", "words.csv", TABLE),
        (f"{LEARN} -o", "words.json", b'{"words": ["linguistica-mdl model"]}'),
        (f"{LEARN} -o", "words.csv.gz", gzip.compress(TABLE, mtime=0)),
        (f"{LEARN} -o", "misnamed.xz", TABLE),
        (f"{LEARN} -o m.json --trace", "texts.jsonl", b'{"text": "walk"}\n'),
        ("report example.txt --heuristics classic -o", "story.html", b"<!doctype html><p>Once"),
        (PLOT, "photo.png", (CORPORA / "measure" / "tile.png").read_bytes()),
        (PLOT, "drawing.svg", b'<?xml version="1.0"?><svg/>'),
        (PLOT, "paper.pdf", b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_only_earlier_output_is_replaced(words, name, data):
    arguments = [*words.split(), name]
    Path(name).write_bytes(data)
    refused = CliRunner().invoke(main, arguments)
    [line] = refused.stderr.splitlines()
    assert refused.exit_code == 2
    assert f"{name} exists and is not a" in line
    assert Path(name).read_bytes() == data

    Path(name).write_bytes(b"")
    for _ in range(2):
        assert CliRunner().invoke(main, arguments).exit_code == 0
    assert Path(name).stat().st_size > 0


def test_the_api_keeps_files_of_another_kind():
    model = learn("example.txt", heuristics="classic")
    model.save("m.json")
    for write, name in [(model.save, "example.txt"), (model.report, "m.json")]:
        before = Path(name).read_bytes()
        with pytest.raises(InputError, match="exists and is not"):
            write(name)
        assert Path(name).read_bytes() == before
