"""Boundary F1 through the API, under other seeds, settings and inputs.

Held out: the scored words are left out of learning. They are all the gold words or, where those
are over half of the list, a seeded tenth of them; "Same, seen" scores those words when learned.
Samples: up to 1,000 seeded gold words, filled up with the commonest other words of a large list.
Refused: the share of the default heuristics' edits that the search did not accept.
"""

from argparse import Namespace
from functools import partial
from pathlib import Path
from statistics import fmean

from benchmarks.languages import Language, in_parallel, score, some
from benchmarks.table import SCORE, SHARE, Row, print_table
from linguistica_mdl import learn

SAMPLE_SIZES, SAMPLED_GOLD = (1000, 5000), 1000
LARGE_LIST = 20_000
GRANULARITIES = (-1, 1)
SCORES = (
    "F1",
    "Mean of seeds",
    "Lowest",
    "Highest",
    "Classic",
    "Held out",
    "Same, seen",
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


def row(language: Language, seeds: int) -> Row:
    counts, gold = language.counts, language.gold
    model = learn(counts)
    by_seed = [score(model, gold).f1]
    by_seed += [score(learn(counts, seed=seed), gold).f1 for seed in range(1, seeds)]
    held = some(gold, len(gold) // 10) if len(gold) > len(counts) / 2 else gold
    rest = {word: count for word, count in counts.items() if word not in held}
    traded = [score(learn(counts, granularity=level), gold) for level in GRANULARITIES]
    proposed = sum(model.trace.proposed.values())
    return (
        language.name,
        by_seed[0],
        fmean(by_seed),
        min(by_seed),
        max(by_seed),
        score(learn(counts, heuristics="classic"), gold).f1,
        score(learn(rest), held).f1,
        score(model, held).f1,
        *(sample_f1(language, size) for size in SAMPLE_SIZES),
        *(value for scores in traded for value in (scores.precision, scores.recall)),
        1 - len(model.trace.steps) / proposed if proposed else None,
    )


def report(options: Namespace, scratch: Path) -> None:
    print(f"\nSeeds 0 to {options.seeds - 1}. Precision and recall are by granularity.")
    rows = in_parallel(partial(row, seeds=options.seeds), options.languages)
    columns = dict.fromkeys(SCORES, SCORE) | {"Refused": SHARE}
    print_table("Language", columns, rows, with_mean=True)
