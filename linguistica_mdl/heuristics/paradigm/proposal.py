"""The derivations of a paradigm's words, if the list is a paradigm."""

from collections import Counter
from collections.abc import Iterator

from linguistica_mdl.heuristics.paradigm.agreement import agreed
from linguistica_mdl.heuristics.paradigm.known import KnownAffixes
from linguistica_mdl.heuristics.paradigm.slots import TELLING_LENGTH, affixes
from linguistica_mdl.heuristics.paradigm.squares import supports
from linguistica_mdl.heuristics.paradigm.stems import splits
from linguistica_mdl.lexicon.analysis import Analysis, analysis_of
from linguistica_mdl.lexicon.derivation import Derivation
from linguistica_mdl.lexicon.layering import layered
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.lexicon.pieces import Piece

LEAST_COVERAGE = 0.7
"""A list is a paradigm if this share of its words have another's stem, and another's affixes."""


def paradigm(lexicon: Lexicon) -> dict[str, Derivation]:
    """Nothing where the list is no paradigm."""
    letters, known = lexicon.letters, KnownAffixes(lexicon.constraints)
    chosen = known.peeled(agreed(splits(supports(lexicon.counts, letters), known), letters))
    stems = Counter(split.stem for split in chosen.values())
    cells = Counter((split.before, split.after) for split in chosen.values())
    tabled = sum(stems[s.stem] > 1 and cells[s.before, s.after] > 1 for s in chosen.values())
    if tabled < LEAST_COVERAGE * len(chosen):
        return {}
    found = {
        word: split
        for word, split in chosen.items()
        if stems[split.stem] > 1 or len(split.before + split.after) >= TELLING_LENGTH
    }
    prefixes = affixes(((s.stem, s.before) for s in found.values()), letters, known.prefixes)
    suffixes = affixes(((s.stem, s.after) for s in found.values()), letters, known.suffixes)
    analyses: dict[str, Analysis] = {}
    inner: dict[str, Analysis] = {}
    for word, (before, stem, after) in found.items():
        *forms, analyses[word] = _layers(prefixes.get(before, []), stem, suffixes.get(after, []))
        inner |= {f.word: f for f in forms if f.word not in stems and f.word not in chosen}
    return layered(inner | analyses)


def _layers(prefixes: list[str], stem: str, suffixes: list[str]) -> Iterator[Analysis]:
    """From the stem to the word, an affix at a time. So each slot has a signature of its own."""
    pieces: list[Piece] = [(stem, "stem", stem)]
    yield analysis_of(pieces)
    for text in suffixes:
        pieces.append((text, "suffix", text))
        yield analysis_of(pieces)
    for text in reversed(prefixes):
        pieces.insert(0, (text, "prefix", text))
        yield analysis_of(pieces)
