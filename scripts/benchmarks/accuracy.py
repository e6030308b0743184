"""Boundary F1 through the API, with no options but the seed.

By count: each gold word weighs as much as its count in the list.
Changed: the share of all words that seed 1 cuts otherwise than seed 0.
Held out: the scored words are left out of learning. They are all the gold words or, where those
are over half of the list, a seeded tenth of them.
"""

from argparse import Namespace
from functools import partial
from pathlib import Path
from statistics import fmean

from benchmarks.languages import Language, in_parallel, score, some
from benchmarks.table import SCORE, SHARE, WHOLE, Row, print_table
from linguistica_mdl import Model, learn
from linguistica_mdl.evaluation import evaluate

SCORES = ("Precision", "Recall", "F1", "Mean of seeds", "Lowest", "By count", "Held out")


def f1_by_count(model: Model, language: Language) -> float:
    """Each word's F1, weighted by its count and by the cuts that it has and should have."""
    hits = cuts = 0.0
    for word, morphs in zip(language.gold, model.segment_all(language.gold), strict=True):
        scores = evaluate({word: language.gold[word]}, {word: morphs})
        proposed = len(morphs) - 1
        fewest = min(map(len, language.gold[word])) - 1
        wanted = proposed * scores.precision / scores.recall if scores.recall else fewest
        hits += language.counts.get(word, 1) * proposed * scores.precision
        cuts += language.counts.get(word, 1) * (proposed + wanted)
    return 2 * hits / cuts


def row(language: Language, seeds: int) -> Row:
    counts, gold = language.counts, language.gold
    models = [learn(counts, seed=seed) for seed in range(seeds)]
    scores = [score(model, gold) for model in models]
    held = some(gold, len(gold) // 10) if len(gold) > len(counts) / 2 else gold
    rest = {word: count for word, count in counts.items() if word not in held}
    cuts = [model.segment_all(counts) for model in models[:2]]
    return (
        language.name,
        len(counts),
        scores[0].precision,
        scores[0].recall,
        scores[0].f1,
        fmean(each.f1 for each in scores),
        min(each.f1 for each in scores),
        f1_by_count(models[0], language),
        score(learn(rest), held).f1,
        fmean(map(list.__ne__, *cuts)) if seeds > 1 else None,
    )


def report(options: Namespace, scratch: Path) -> None:
    print(f"\nSeeds 0 to {options.seeds - 1}; where none is named, seed 0.")
    rows = in_parallel(partial(row, seeds=options.seeds), options.languages)
    columns = {"Words": WHOLE} | dict.fromkeys(SCORES, SCORE) | {"Changed": SHARE}
    print_table("Language", columns, rows, with_mean=True)
