"""Gold standards, and the segmentations that are scored against them."""

from collections import Counter

from linguistica_mdl.formats.analysis_sources import read_analysed
from linguistica_mdl.formats.notes import reported
from linguistica_mdl.formats.streams import Source, name_of


def read_gold(
    source: Source, encoding: str | None = None, field: str | None = None
) -> dict[str, list[list[str]]]:
    """Each word's analyses: in a table as listed, and in a text the commonest first."""
    with reported(name_of(source)) as notes:
        file = read_analysed(source, encoding, notes, field)
        if bare := [entry for entry in file.entries if not entry.analyses]:
            notes.append(
                f"words with no morphs are taken as uncut: {len(bare):,}, such as "
                f"{bare[0].word!r:.40} on line {bare[0].line}"
            )
    found: dict[str, Counter[tuple[str, ...]]] = {}
    for _, word, analyses in file.entries:
        found.setdefault(word, Counter()).update(map(tuple, analyses or [[word]]))
    return {
        word: [list(m) for m, _ in (ways.most_common() if file.is_text else ways.items())]
        for word, ways in found.items()
    }


def read_predicted(source: Source, encoding: str | None = None) -> dict[str, list[str]]:
    """Each word's first analysis."""
    return {word: analyses[0] for word, analyses in read_gold(source, encoding).items()}
