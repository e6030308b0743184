"""Turn flat analyses, such as `walk er s`, into derivations."""

from collections.abc import Mapping, Sequence

from linguistica_mdl.lexicon.derivation import Derivation, Step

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


def _inner_form(analyses: Mapping[str, Flat], morphs: Sequence[str], stem: int) -> tuple[int, int]:
    for size in range(len(morphs) - 1, 1, -1):
        for start in range(max(0, stem - size + 1), min(stem, len(morphs) - size) + 1):
            inner = morphs[start : start + size]
            listed = analyses.get("".join(inner))
            if listed and (list(listed[0]), listed[1]) == (list(inner), stem - start):
                return start, start + size
    return stem, stem + 1
