"""Turn flat analyses, such as `walk er s`, into derivations."""

from collections.abc import Iterator, Mapping, Sequence

from linguistica_mdl.lexicon.derivation import Derivation, Step
from linguistica_mdl.lexicon.letters import cut_at, cuts_between, parts

Flat = tuple[Sequence[str], int]
"""A word's morphs, and which of them is the stem."""


def layered(analyses: Mapping[str, Flat]) -> dict[str, Derivation]:
    """Derive each word that is in several pieces; suffixes attach before prefixes.

    Where an inner form is listed with the same cuts it is the parent, so `walk er s` is
    `walker` + `s` beside `walk er`. Otherwise the affixes make one complex affix.
    """
    derivations = {}
    for word, (morphs, stem) in analyses.items():
        start, end = _inner_form(analyses, morphs, stem)
        suffixes = [Step("suffix", morph) for morph in morphs[end:]]
        prefixes = [Step("prefix", morph) for morph in reversed(morphs[:start])]
        if suffixes or prefixes:
            derivations[word] = Derivation("".join(morphs[start:end]), (*suffixes, *prefixes))
    return derivations


def flat_parts(word: str, flat: Flat) -> Iterator[tuple[str, Flat]]:
    """Split at inner hyphens and spaces. A part that lacks the stem starts with its own."""
    morphs, stem = flat
    cuts, stem_start, start = cuts_between(morphs), len("".join(morphs[:stem])), 0
    for place, part in enumerate(parts(word)):
        if not place % 2:
            inner = [cut - start for cut in cuts if start < cut < start + len(part)]
            stem = inner.index(stem_start - start) + 1 if stem_start - start in inner else 0
            yield part, (cut_at(part, inner), stem)
        start += len(part)


def _inner_form(analyses: Mapping[str, Flat], morphs: Sequence[str], stem: int) -> tuple[int, int]:
    for size in range(len(morphs) - 1, 1, -1):
        for start in range(max(0, stem - size + 1), min(stem, len(morphs) - size) + 1):
            inner = morphs[start : start + size]
            listed = analyses.get("".join(inner))
            if listed and (list(listed[0]), listed[1]) == (list(inner), stem - start):
                return start, start + size
    return stem, stem + 1
