"""`segment` on a list ten times as long, other languages, slow lists, and an empty kernel cache.

Each time is also given as a multiple of the time for German: for the usual list or, where a list
is shorter than that, for as many German words.
"""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from benchmarks.table import RATIO, SECONDS, WHOLE, Row, print_table
from benchmarks.timing import Cost, command, fastest, warm_bytecode
from benchmarks.word_lists import commonest, slow_lists, write_counts

OTHER_LANGUAGES = {"Russian": "ru", "Arabic": "ar"}
COLUMNS = {"Words": WHOLE, "Seconds": SECONDS, "Peak MB": WHOLE, "Times German": RATIO}


def rows(size: int, scratch: Path) -> Iterator[Row]:
    def timed(counts: dict[str, int], cache: Path | None = None) -> Cost:
        path = write_counts(scratch / "words.tsv", counts)
        job = command("segment", path, cache=cache)
        return job() if cache else fastest(job)

    def row(name: str, counts: dict[str, int], cache: Path | None = None) -> Row:
        german = usual if len(counts) >= size else timed(commonest("de", len(counts)))
        cost = timed(counts, cache)
        return name, len(counts), *cost, cost.seconds / german.seconds

    usual = timed(commonest("de", size))
    yield "German", size, *usual, None
    yield row("German", commonest("de", 10 * size))
    for name, code in OTHER_LANGUAGES.items():
        yield row(name, commonest(code, size))
    for name, words in slow_lists(size):
        yield row(name, dict.fromkeys(words, 1))
    yield row("German, first run, compiling", commonest("de", size), scratch / "kernels")


def report(options: Namespace, scratch: Path) -> None:
    warm_bytecode()
    print_table("List", COLUMNS, rows(options.words, scratch))
