"""Tell a paradigm from any other word list."""

from collections import Counter
from collections.abc import Collection, Hashable

from linguistica_mdl.heuristics import FEW_WORDS

LEAST_COVERAGE = 0.7
"""The share of the words that must have another's stem, and another's affixes."""


def is_table(words: Collection[tuple[Hashable, Hashable]]) -> bool:
    """Whether a short list fills rows and columns. Each word is given as its stem and affixes."""
    if len(words) >= FEW_WORDS:
        return False
    rows, columns = Counter(row for row, _ in words), Counter(column for _, column in words)
    tabled = sum(rows[row] > 1 and columns[column] > 1 for row, column in words)
    return tabled >= LEAST_COVERAGE * len(words)
