"""A folder of word lists with gold segmentations or gold lexemes."""

import random
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from linguistica_mdl.evaluation import Scores, evaluate
from linguistica_mdl.formats.corpus import read_corpus
from linguistica_mdl.formats.gold import read_gold
from linguistica_mdl.formats.lexemes import read_lexemes
from linguistica_mdl.model import Model

Gold = Mapping[str, list[list[str]]]
Result = TypeVar("Result")

LANGUAGES_AT_ONCE = 2
CUTS, LEXEMES = ".gold.tsv", ".lexemes.txt"


@dataclass(frozen=True)
class Language:
    folder: Path
    name: str

    @property
    def words_path(self) -> Path:
        return self.folder / f"{self.name}.words.tsv"

    @property
    def large_path(self) -> Path:
        return self.folder / f"{self.name}-large.words.tsv"

    @cached_property
    def counts(self) -> Mapping[str, float]:
        return read_corpus([self.words_path]).counts

    @cached_property
    def gold(self) -> Gold:
        return read_gold(self.folder / f"{self.name}{CUTS}")

    @cached_property
    def lexemes(self) -> list[list[str]]:
        return read_lexemes(self.folder / f"{self.name}{LEXEMES}")


def find_languages(folder: Path, wanted: Sequence[str] | None, kind: str = CUTS) -> list[Language]:
    """Those that have a gold file of this kind."""
    found = sorted(path.name.removesuffix(kind) for path in folder.glob(f"*{kind}"))
    if not found:
        raise SystemExit(f"no LANG{kind} in {folder}")
    languages = [Language(folder, name) for name in wanted or found]
    for language in languages:
        if language.name not in found:
            raise SystemExit(f"no {language.name}{kind} in {folder}; it has {', '.join(found)}")
        if not language.words_path.is_file():
            raise SystemExit(f"{language.words_path} is missing")
    return languages


def some(gold: Gold, size: int) -> Gold:
    """A seeded sample of at most `size` words."""
    words = random.Random(0).sample(sorted(gold), min(size, len(gold)))
    return {word: gold[word] for word in words}


def hidden_tenth(words: Collection[str]) -> set[str]:
    """A seeded sample."""
    return set(random.Random(0).sample(sorted(words), -(-len(words) // 10)))


def score(model: Model, gold: Gold) -> Scores:
    return evaluate(gold, dict(zip(gold, model.segment_all(gold), strict=True)))


def in_parallel(work: Callable[[Language], Result], languages: list[Language]) -> Iterator[Result]:
    """For work that is not timed. The results keep their order."""
    with ProcessPoolExecutor(LANGUAGES_AT_ONCE) as pool:
        yield from pool.map(work, languages)
