"""Best-match F1 of `Model.stem` against gold lexemes, beside other ways to group words.

Root: the innermost stem of `Model.analyse`. Unseen: a seeded tenth of the gold words is left out of
learning, and all are scored. Snowball is written by hand for each language; its column needs the
`snowballstemmer` package.
"""

from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

import snowballstemmer

from benchmarks.languages import Language, hidden_tenth, in_parallel
from benchmarks.table import SCORE, Row, print_table
from linguistica_mdl import learn
from linguistica_mdl.evaluation import evaluate_lexemes

SNOWBALL_NAMES = {
    "deu": "german",
    "eng": "english",
    "fas": "persian",
    "fin": "finnish",
    "por": "portuguese",
    "rus": "russian",
    "spa": "spanish",
    "swe": "swedish",
    "tur": "turkish",
}
COLUMNS = ("No grouping", "Root", "Snowball", "Ours", "Ours, a tenth unseen")


def snowball_keys(language: Language, words: list[str]) -> list[str] | None:
    name = SNOWBALL_NAMES.get(language.name)
    if name not in snowballstemmer.algorithms():
        return None
    return snowballstemmer.stemmer(name).stemWords(words)


def row(language: Language) -> Row:
    words = sorted({word for forms in language.lexemes for word in forms})

    def f1(keys: Iterable[str]) -> float:
        return evaluate_lexemes(language.lexemes, dict(zip(words, keys, strict=True))).f1

    model, snowball = learn(language.counts), snowball_keys(language, words)
    hidden = hidden_tenth(words)
    partial = learn({word: count for word, count in language.counts.items() if word not in hidden})
    return (
        language.name,
        f1(words),
        f1(analysis.stem for analysis in model.analyse_all(words)),
        snowball and f1(snowball),
        f1(model.stem_all(words)),
        f1(partial.stem_all(words)),
    )


def report(options: Namespace, scratch: Path) -> None:
    rows = in_parallel(row, options.lexeme_languages)
    print_table("Language", dict.fromkeys(COLUMNS, SCORE), rows, with_mean=True)
