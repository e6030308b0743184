"""Learning and segmenting a long list, beside SentencePiece.

The lists are the gold folder's long ones, and some from wordfreq. The two programs take turns, each
as a whole process, so that a slow spell of the machine falls on both.
"""

from argparse import Namespace
from collections.abc import Mapping
from pathlib import Path

from benchmarks import sentencepiece_peer
from benchmarks.table import SECONDS, WHOLE, Row, print_table
from benchmarks.timing import command, process, warm_bytecode
from benchmarks.word_lists import commonest, write_counts, write_lines

ROUNDS = 3
LEAST_WORDS = 30_000
WORDFREQ = {"German": "de", "Italian": "it", "Russian": "ru"}


def row(name: str, counts: Mapping[str, float], scratch: Path) -> Row:
    jobs = (
        command("segment", write_counts(scratch / "words.tsv", counts)),
        process("python", sentencepiece_peer.__file__, write_lines(scratch / "words.txt", counts)),
    )
    ours, theirs = map(min, zip(*([job() for job in jobs] for _ in range(ROUNDS)), strict=True))
    ratio = ours.seconds / theirs.seconds
    return name, len(counts), ours.megabytes, ours.seconds, theirs.seconds, ratio


def report(options: Namespace, scratch: Path) -> None:
    warm_bytecode()
    lists = {gold.name: gold.counts for gold in options.languages if len(gold.counts) > LEAST_WORDS}
    lists |= {name: commonest(code, options.words) for name, code in WORDFREQ.items()}
    columns = {"Words": WHOLE, "Peak MB": WHOLE, "Seconds": SECONDS, "SentencePiece": SECONDS}
    rows = (row(name, counts, scratch) for name, counts in lists.items())
    print_table("List", columns | {"Ratio": SECONDS}, rows, with_mean=True)
