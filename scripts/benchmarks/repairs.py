"""What Goldsmith's total does with the repairs: how many it refuses, and whether that helps.

Each list is drafted once. Judged: the repairs as `learn` runs them. Unjudged: the same repairs on
the same draft, with every valid edit accepted. Lexemes are scored if `--lexemes` is given.
"""

from argparse import Namespace
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks.languages import LEXEMES, Language, find_languages, in_parallel, score
from benchmarks.table import SCORE, SHARE, WHOLE, print_table
from linguistica_mdl.evaluation import evaluate_lexemes
from linguistica_mdl.formats.corpus import read_corpus
from linguistica_mdl.heuristics import Heuristic, no_progress
from linguistica_mdl.heuristics.registry import heuristics_named
from linguistica_mdl.learned import Learned
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.lexicon.validity import fault
from linguistica_mdl.model import Model, starting_lexicon
from linguistica_mdl.search import Trace, search

Measure = Callable[[Model, Language], float]


def boundary_f1(model: Model, language: Language) -> float:
    return score(model, language.gold).f1


def lexeme_f1(model: Model, language: Language) -> float:
    words = sorted({word for forms in language.lexemes for word in forms})
    keys = dict(zip(words, model.stem_all(words), strict=True))
    return evaluate_lexemes(language.lexemes, keys).f1


def accept_all(lexicon: Lexicon, repairs: list[Heuristic]) -> None:
    for repair in repairs:
        for edit in repair(lexicon, no_progress):
            if not fault(edit.derivations, lexicon.derivations):
                lexicon.apply(lexicon.resolve(edit.derivations))


def measured(language: Language, measure: Measure) -> tuple[list[float], Trace]:
    """The scores of the draft, the judged repairs and the unjudged, and the trace of the judged."""
    corpus = read_corpus([language.words_path])
    draft = starting_lexicon(corpus.counts, corpus.settings)
    drafter, *repairs = heuristics_named(corpus.settings.heuristics, len(draft.counts))
    search(draft, [drafter])
    judged, unjudged = (Lexicon(draft.counts, draft.settings, draft.derivations) for _ in range(2))
    trace = search(judged, repairs)
    accept_all(unjudged, repairs)
    models = (Model(Learned(corpus.counts, each, trace)) for each in (draft, judged, unjudged))
    return [measure(model, language) for model in models], trace


def report(options: Namespace, scratch: Path) -> None:
    with_lexemes = find_languages(options.lexemes, None, LEXEMES) if options.lexemes else []
    proposed, accepted = Counter[str](), Counter[str]()
    for title, measure, languages in (
        ("Boundary F1", boundary_f1, options.languages),
        ("Lexeme F1", lexeme_f1, with_lexemes),
    ):
        rows = []
        results = in_parallel(partial(measured, measure=measure), languages)
        for language, (scores, trace) in zip(languages, results, strict=True):
            proposed.update(trace.proposed)
            accepted.update(trace.accepted)
            rows.append((language.name, *scores))
        if rows:
            columns = dict.fromkeys(("Draft", "Judged", "Unjudged"), SCORE)
            print_table(title, columns, rows, with_mean=True)
    refusals = [(m, n, n - accepted[m], 1 - accepted[m] / n) for m, n in proposed.most_common()]
    print_table("Move", {"Offered": WHOLE, "Refused": WHOLE, "Share": SHARE}, refusals)
