"""What 100 pinned analyses teach about the other gold words, beside `morfessor-train -A`.

The pins are seeded gold words, each with its first analysis. Both programs get the same file.
"""

from argparse import Namespace
from functools import partial
from pathlib import Path

from benchmarks import morfessor_runs as morfessor
from benchmarks.languages import Language, in_parallel, score, some
from benchmarks.table import SCORE, Row, print_table
from benchmarks.word_lists import write_lines
from linguistica_mdl import learn
from linguistica_mdl.evaluation import evaluate
from linguistica_mdl.formats.analysis_files import read_annotations

PINS = 100
COLUMNS = {"F1": SCORE, "With pins": SCORE, "Gain": f"+{SCORE}", "Morfessor with pins": SCORE}


def row(language: Language, scratch: Path) -> Row:
    counts, gold, trained = language.counts, language.gold, scratch / language.name
    # In Morfessor's format a space ends the word, a comma the analysis, and # starts a comment.
    writable = {word: gold[word] for word in gold if not set(word) & set(" ,#")}
    pinned = some(writable, PINS)
    lines = (" ".join([word, *analyses[0]]) for word, analyses in pinned.items())
    path = write_lines(scratch / f"{language.name}-pins.txt", lines)
    others = {word: gold[word] for word in gold if word not in pinned}
    before = score(learn(counts), others).f1
    after = score(learn(counts, annotations=read_annotations(path)), others).f1
    morfessor.training(counts, trained, "-A", path)()
    theirs = evaluate(others, morfessor.read_segmentation(trained)).f1
    return language.name, before, after, after - before, theirs


def report(options: Namespace, scratch: Path) -> None:
    rows = in_parallel(partial(row, scratch=scratch), options.languages)
    print_table("Language", COLUMNS, rows, with_mean=True)
