"""How well `paradigm` predicts words that were hidden from learning: a seeded tenth of the list.

By class: the forms that `paradigm WORD` predicts, over all lexemes. By signature: those that
`paradigm SIGNATURE` does, over all signatures. Found: the share of the hidden words that are
predicted. Hits: the share of the predictions that are hidden words. Most of the other predictions
may well be words too, which the list lacks.
"""

from argparse import Namespace
from pathlib import Path

from benchmarks.languages import Language, hidden_tenth, in_parallel
from benchmarks.table import SHARE, WHOLE, Row, print_table
from linguistica_mdl import Model, learn
from linguistica_mdl.explore.gaps import Gaps
from linguistica_mdl.explore.grammar.prediction import predictions

MEASURES = {"forms": WHOLE, "found": SHARE, "hits": SHARE}


def by_class(model: Model) -> set[str]:
    index = model.index
    return {each.form for lexeme in index.lexemes.all for each in predictions(index, lexeme)}


def by_signature(model: Model) -> set[str]:
    gaps = Gaps(model.index)
    return {form for signature in model.index.signatures for _, _, form in gaps.of(signature)}


METHODS = {"By class": by_class, "By signature": by_signature}


def row(language: Language) -> Row:
    hidden = hidden_tenth(language.counts)
    model = learn({word: count for word, count in language.counts.items() if word not in hidden})
    cells: list[float] = []
    for method in METHODS.values():
        forms = method(model)
        hits = len(forms & hidden)
        cells += [len(forms), hits / len(hidden), hits / max(len(forms), 1)]
    return language.name, *cells


def report(options: Namespace, scratch: Path) -> None:
    columns = {f"{name}: {what}": style for name in METHODS for what, style in MEASURES.items()}
    print_table("Language", columns, in_parallel(row, options.languages), with_mean=True)
