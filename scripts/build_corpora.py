"""Rebuild corpora/: the worked example, and word counts of two public-domain Bibles.

apt-get install bible-kjv bible-kjv-text diatheke sword-text-sparv
python scripts/build_corpora.py
"""

import re
import subprocess
import tempfile
from pathlib import Path

from linguistica_mdl import worked_example
from linguistica_mdl.formats.corpus import read_corpus
from linguistica_mdl.formats.counts import count_list
from linguistica_mdl.formats.options import ReadOptions
from linguistica_mdl.formats.output import write_text
from linguistica_mdl.formats.segmentations import format_rows, spaced

CORPORA = Path(__file__).parent.parent / "corpora"
SPANISH = ["diatheke", "-b", "spaRV1909eb", "-f", "plain", "-k", "Gen 1:1-Rev 22:21"]
BIBLES = {  # The command that prints each, and what to remove: verse references and markup.
    "english.tsv": (["bible", "-f", "Gen1:1-Rev22:21"], r"^\S+"),
    "spanish.tsv": (SPANISH, r"^.*? \d+:\d+: |^\(spaRV1909eb\)|<.*?>"),
}


def word_counts(command: list[str], clutter: str) -> str:
    printed = subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "bible.txt")
        write_text(path, re.sub(clutter, " ", printed, flags=re.MULTILINE))
        corpus = read_corpus([path], ReadOptions(layout="text"))
    print(f"{command[0]}: {corpus.notes[-1]}")
    return "".join(count_list(corpus.counts))


def main() -> None:
    write_text(CORPORA / "example.txt", "".join(f"{word}\n" for word in worked_example.COUNTS))
    analyses = (worked_example.FIRST_ANALYSIS, worked_example.SECOND_ANALYSIS)
    for number, analysis in enumerate(analyses, 1):
        rows = format_rows(analysis, map(spaced, analysis.values()))
        write_text(CORPORA / f"example-analysis-{number}.tsv", rows)
    for name, (command, clutter) in BIBLES.items():
        write_text(CORPORA / name, word_counts(command, clutter))


if __name__ == "__main__":
    main()
