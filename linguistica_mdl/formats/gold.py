"""Gold standards, and the segmentations that are scored against them."""

from linguistica_mdl.formats.segmented import read_entries
from linguistica_mdl.formats.streams import Source


def read_gold(source: Source, encoding: str | None = None) -> dict[str, list[list[str]]]:
    """Each word's analyses: `walk er s, walker s`, SIGMORPHON's `walk @@er @@s`, or a row each."""
    gold: dict[str, list[list[str]]] = {}
    for entry in read_entries(source, encoding):
        if entry.analyses:
            gold.setdefault(entry.word, []).extend(entry.analyses)
    return gold


def read_predicted(source: Source, encoding: str | None = None) -> dict[str, list[str]]:
    """Each word's first analysis."""
    return {word: analyses[0] for word, analyses in read_gold(source, encoding).items()}
