"""Boundary F1 through the API, under other settings and on short samples.

A sample is up to 1,000 seeded gold words, filled up with the commonest other words of a large list.
"""

from argparse import Namespace
from pathlib import Path

from benchmarks.languages import Language, in_parallel, score, some
from benchmarks.table import SCORE, Row, print_table
from linguistica_mdl import learn

SAMPLE_SIZES, SAMPLED_GOLD = (1000, 5000), 1000
LARGE_LIST = 20_000
GRANULARITIES = (-1, 1)
SCORES = (
    "Classic",
    *(f"{size:,} words" for size in SAMPLE_SIZES),
    *(f"{what} at {level:+}" for level in GRANULARITIES for what in ("Precision", "Recall")),
)


def sample_f1(language: Language, size: int) -> float | None:
    counts = language.counts
    if len(counts) < LARGE_LIST:
        return None
    gold = some(language.gold, SAMPLED_GOLD)
    others = sorted((word for word in counts if word not in gold), key=lambda word: -counts[word])
    return score(learn({word: counts.get(word, 1) for word in [*gold, *others][:size]}), gold).f1


def row(language: Language) -> Row:
    counts, gold = language.counts, language.gold
    traded = [score(learn(counts, granularity=level), gold) for level in GRANULARITIES]
    return (
        language.name,
        score(learn(counts, heuristics="classic"), gold).f1,
        *(sample_f1(language, size) for size in SAMPLE_SIZES),
        *(value for scores in traded for value in (scores.precision, scores.recall)),
    )


def report(options: Namespace, scratch: Path) -> None:
    print("\nPrecision and recall are by granularity.")
    rows = in_parallel(row, options.languages)
    print_table("Language", dict.fromkeys(SCORES, SCORE), rows, with_mean=True)
