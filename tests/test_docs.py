"""Run the manual's examples, each page in a folder of its own, and check the output shown.

`sh` and `python` blocks must succeed; `console` and `pycon` blocks must also print what they show.
`$ cat FILE` writes the file that it shows. `pytest tests/test_docs.py --refresh-docs` rewrites.
"""

import io
import re
import shlex
import shutil
import subprocess
from contextlib import redirect_stdout
from pathlib import Path

import pytest
from click.testing import CliRunner

from linguistica_mdl.cli import main

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^```(sh|python|console|pycon)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
OURS = re.compile(r"(?:uv run )?linguistica-mdl (.*)")
PROMPTS = {"console": "$ ", "pycon": ">>> "}


def shell(line):
    """What a pipeline prints. Our own commands run in this process, to spare their start-up."""
    line, _, target = line.partition(" > ")
    notes, piped = "", b""
    for stage in line.split(" | "):
        if ours := OURS.match(stage):
            arguments = shlex.split(ours[1], comments=True)
            result = CliRunner().invoke(main, arguments, piped, catch_exceptions=False)
            assert result.exit_code == 0, f"{line}\n{result.stderr}"
            notes, piped = notes + result.stderr, result.stdout_bytes
        else:
            piped = subprocess.check_output(stage, shell=True, input=piped)
    if target:
        Path(target).write_bytes(piped)
    return notes if target else notes + piped.decode()


def printed(language, line, shown, names):
    if language == "pycon":
        with redirect_stdout(io.StringIO()) as output:
            exec(compile(line + "\n", "the manual", "single"), names)
        return output.getvalue()
    if line.startswith("cat ") and not Path(line[4:]).exists():
        Path(line[4:]).write_text(shown, encoding="utf-8")
    return shell(line)


def rerun(language, body, names):
    """Run a block, and return it with the output that it gives now."""
    if prompt := PROMPTS.get(language):
        turns = [t.partition("\n") for t in re.split(f"(?m)^{re.escape(prompt)}", body)[1:]]
        body = "".join(
            f"{prompt}{line}\n{printed(language, line, shown, names)}" for line, _, shown in turns
        )
    elif language == "python":
        exec(body, names)
    else:
        for line in body.splitlines():
            if " > " in line or any(map(OURS.match, line.split(" | "))):
                shell(line)
    return f"```{language}\n{body}```"


@pytest.mark.parametrize(
    "page", [page for page in PAGES if page.name != "benchmarks.md"], ids=lambda page: page.name
)
def test_the_examples_run_and_print_what_is_shown(page, tmp_path, monkeypatch, request):
    shutil.copytree(ROOT / "corpora", tmp_path / "corpora")
    monkeypatch.chdir(tmp_path / "corpora/measure" if page.name == "measure.md" else tmp_path)
    text, names = page.read_text(encoding="utf-8"), {}
    fresh = BLOCK.sub(lambda block: rerun(*block.groups(), names), text)
    if request.config.getoption("--refresh-docs") and fresh != text:
        page.write_text(text := fresh, encoding="utf-8")
    assert text == fresh, "if the new output is right, run this with --refresh-docs"


@pytest.mark.parametrize("page", [*PAGES, ROOT / "corpora/README.md"], ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:)([^)#\s]+)[^)]*\)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_command_is_in_the_manual():
    manual = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
    assert [name for name in main.list_commands(None) if f"| `{name}" not in manual] == []
