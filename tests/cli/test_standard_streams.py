"""What reaches a file, a pipe or a terminal, seen from outside the process."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from linguistica_mdl import learn

pty = pytest.importorskip("pty")
resource = pytest.importorskip("resource")

CORPORA = Path(__file__).parents[2] / "corpora"
PROGRAM = [sys.executable, "-m", "linguistica_mdl"]
RED = "\x1b[31m"


@pytest.fixture(autouse=True)
def among_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("words.txt").write_bytes((CORPORA / "example.txt").read_bytes())
    learn("words.txt", heuristics="classic").save("m.json")
    Path("red.txt").write_bytes(f"walks {RED}red\x9b\r\n".encode())
    Path("red.csv").write_text(f"a{RED},b\n" + "x,y\ny,x\n" * 5)


def run(words, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run([*PROGRAM, *words.split()], **options)


def on_a_terminal(words):
    ours, theirs = pty.openpty()
    shown = b""
    with subprocess.Popen([*PROGRAM, *words.split()], stdout=theirs, stderr=theirs):
        os.close(theirs)
        with os.fdopen(ours, "rb", buffering=0) as screen, suppress(OSError):
            while data := screen.read(4096):
                shown += data
    return shown.decode()


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(
    "words", ["segment words.txt -m m.json", "count words.txt", "join words.txt", "--help"]
)
def test_output_that_is_cut_short_fails_with_one_line(words, unbuffered):
    with Path("out").open("wb") as out:
        result = run(
            words,
            stdout=out,
            env=os.environ | {"PYTHONUNBUFFERED": unbuffered, "PYTHONDONTWRITEBYTECODE": "1"},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
        )
    assert result.returncode == 2
    assert result.stderr.endswith(b"Error: cannot write standard output: File too large\n")
    assert b"Traceback" not in result.stderr


def test_closed_output_fails_but_closed_notes_do_not():
    result = run("join words.txt", preexec_fn=lambda: os.close(1))
    assert (result.returncode, result.stderr.count(b"\n")) == (2, 1)
    result = run("count words.txt", preexec_fn=lambda: os.close(2))
    assert (result.returncode, result.stdout.count(b"\n")) == (0, 28)


@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1"])
def test_a_trace_to_standard_output_is_added_to_the_log(name):
    Path("log").write_text("earlier\n")
    with Path("log").open("ab") as log:
        words = f"learn words.txt --heuristics classic -o m.json --trace {name}"
        assert run(words, stdout=log, stderr=log).returncode == 0
    lines = Path("log").read_text().splitlines()
    assert lines[0] == "earlier"
    assert any(line.startswith('{"move": "start"') for line in lines)
    assert lines[-1].startswith("wrote m.json")


@pytest.mark.parametrize(
    "words", ["join red.txt", "measure network red.csv --header", f"count missing{RED}"]
)
def test_a_terminal_is_shown_control_characters_and_a_pipe_gets_them(words):
    shown = on_a_terminal(words)
    assert "\\x1b[31m" in shown
    assert not {"\x1b", "\x9b"} & set(shown)
    assert RED.encode() in run(words, stderr=subprocess.STDOUT).stdout


def test_marking_and_joining_give_back_every_byte():
    marked = run("segment red.txt -m m.json --format text").stdout
    assert b"walk+s" in marked
    assert run("join", input=marked).stdout == Path("red.txt").read_bytes()
