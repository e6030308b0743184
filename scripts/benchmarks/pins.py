"""What answers teach about other words, beside a supervised CRF and `morfessor-train -A`.

The gold words are shuffled. `suggest` chooses among the first 1,000, in five rounds of 20, and
`correct` gets each word's first gold analysis; a sixth round gives the rest of the 1,000. F1 is on
the next 1,500 words. A smaller gold set is halved. The peers get the first words of the shuffle.
The second table pools the scored words of all languages by their confidence.
"""

import random
from argparse import Namespace
from functools import partial
from pathlib import Path
from statistics import fmean

from benchmarks import morfessor_runs as morfessor
from benchmarks.crf_peer import crf_segmentations
from benchmarks.languages import Gold, Language, in_parallel, score
from benchmarks.table import SCORE, WHOLE, Row, print_table
from benchmarks.word_lists import write_lines
from linguistica_mdl import Model, learn
from linguistica_mdl.evaluation import evaluate

POOL, SCORED, ROUNDS, ROUND_WORDS = 1000, 1500, 5, 20
FEW = ROUNDS * ROUND_WORDS
STAGES = ("0", f"{ROUND_WORDS}", f"{FEW}", f"{POOL:,}")
PEERS = (f"CRF, {FEW}", f"CRF, {POOL:,}", f"Morfessor, {FEW}", f"Morfessor, {POOL:,}")
BANDS = 5

Rated = list[tuple[float, bool]]
"""Each scored word's confidence, and whether its analysis is right."""


def divided(gold: Gold) -> tuple[Gold, Gold]:
    """The words that may be asked about, and those that are scored."""
    # In Morfessor's format a space ends the word, a comma the analysis, and # starts a comment.
    words = sorted(word for word in gold if not set(word) & set(" ,#"))
    random.Random(0).shuffle(words)
    size = POOL if len(words) >= SCORED else len(words) // 2
    return {w: gold[w] for w in words[:size]}, {w: gold[w] for w in words[size : size + SCORED]}


def answers_file(gold: Gold, words: list[str], path: Path) -> Path:
    return write_lines(path, (" ".join([word, *gold[word][0]]) for word in words))


def stages(model: Model, pool: Gold, path: Path) -> list[Model]:
    """The model with each number of answers in STAGES."""
    models = [model]
    for _ in range(ROUNDS):
        asked = [analysis.word for analysis in models[-1].suggest(ROUND_WORDS, pool)]
        answers = {models[-1].settings.fold(word): pool[word] for word in pool}
        models.append(models[-1].correct(answers_file(answers, asked, path)))
    return [*models[:2], models[-1], models[-1].correct(answers_file(pool, list(pool), path))]


def rated(model: Model, gold: Gold) -> Rated:
    found = zip(gold.values(), model.alternatives(gold, 1), strict=True)
    return [(analysis.confidence or 0.0, analysis.texts in right) for right, [analysis] in found]


def measured(language: Language, scratch: Path, slow_peer: bool) -> tuple[Row, list[Rated]]:
    (pool, scored), trained = divided(language.gold), scratch / language.name
    path = scratch / f"{language.name}-answers.txt"
    models = stages(learn(language.counts), pool, path)
    crf, theirs = [], []
    for words in (list(pool)[:FEW], list(pool)):
        crf.append(evaluate(scored, crf_segmentations([pool[w][0] for w in words], scored)).f1)
        if not slow_peer:
            theirs.append(None)
            continue
        morfessor.training(language.counts, trained, "-A", answers_file(pool, words, path))()
        theirs.append(evaluate(scored, morfessor.read_segmentation(trained)).f1)
    row = (language.name, *(score(model, scored).f1 for model in models), *crf, *theirs)
    return row, [rated(model, scored) for model in models]


def calibration(by_stage: list[Rated]) -> None:
    rows: list[Row] = []
    for stage, pairs in zip(STAGES, by_stage, strict=True):
        for band in range(BANDS):
            inside = [pair for pair in pairs if min(int(pair[0] * BANDS), BANDS - 1) == band]
            if inside:
                rows.append((stage, len(inside), *map(fmean, zip(*inside, strict=True))))
    print_table("Answers", {"Words": WHOLE, "Mean confidence": SCORE, "Right": SCORE}, rows)


def report(options: Namespace, scratch: Path) -> None:
    rows, ratings = zip(
        *in_parallel(
            partial(measured, scratch=scratch, slow_peer=not options.no_morfessor),
            options.languages,
        ),
        strict=True,
    )
    print_table("Language", dict.fromkeys((*STAGES, *PEERS), SCORE), rows, with_mean=True)
    calibration([[pair for own in stage for pair in own] for stage in zip(*ratings, strict=True)])
