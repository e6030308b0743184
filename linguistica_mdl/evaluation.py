"""Score a segmentation against a gold standard, by its boundaries."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Literal, NamedTuple

from linguistica_mdl.errors import InputError
from linguistica_mdl.lexicon.letters import bare_letters, fold, spell, uses_dotless_i
from linguistica_mdl.lexicon.notation import parse_analysis

Morphs = Sequence[str]
Kind = Literal["missed cut", "extra cut"]


class Mistake(NamedTuple):
    """Wrong boundaries of one kind before one morph, with the first word that shows it."""

    kind: Kind
    before: str
    times: int
    gold: Morphs
    predicted: Morphs


@dataclass(frozen=True)
class Scores:
    """Boundaries are pooled over the gold words."""

    precision: float
    recall: float
    f1: float
    accuracy: float
    """The share of words whose cuts are all right."""
    words: int
    missing: int
    """Gold words with no prediction, which count as uncut."""
    misspelled: int
    """Predictions whose morphs do not spell the word, which count as uncut."""
    unscored: int
    """Gold words left out because none of their analyses spells them, as in `happy @@ness`."""
    mistakes: list[Mistake]
    """The commonest first."""


def evaluate(gold: Mapping[str, Sequence[Morphs]], predicted: Mapping[str, Morphs]) -> Scores:
    """Hold each word against its closest gold analysis; on a tie, the one with fewer cuts."""
    dotless_i = uses_dotless_i([*gold, *predicted])
    by_folded = {fold(word, dotless_i): morphs for word, morphs in predicted.items()}
    hits = proposed = wanted = exact = words = missing = misspelled = 0
    wrong: dict[tuple[Kind, str], list[tuple[Morphs, Morphs]]] = defaultdict(list)
    for word, analyses in gold.items():
        if not (usable := [morphs for given in analyses if (morphs := _surface(word, given))]):
            continue
        given = predicted.get(word) or by_folded.get(fold(word, dotless_i))
        if not (ours := given and _surface(word, given)):
            missing, misspelled = missing + (given is None), misspelled + (given is not None)
            ours = [word]
        found = _boundaries(ours)
        best = max(usable, key=lambda morphs: _closeness(_boundaries(morphs), found))
        true = _boundaries(best)
        hits += len(true.keys() & found.keys())
        proposed, wanted = proposed + len(found), wanted + len(true)
        words, exact = words + 1, exact + (true.keys() == found.keys())
        for cut in true.keys() - found.keys():
            wrong["missed cut", true[cut]].append((best, ours))
        for cut in found.keys() - true.keys():
            wrong["extra cut", found[cut]].append((best, ours))
    if not words:
        raise InputError("no gold word is spelled by its morphs, so there are no cuts to score")
    mistakes = [Mistake(*key, len(cases), *cases[0]) for key, cases in sorted(wrong.items())]
    return Scores(
        precision=hits / max(proposed, 1),
        recall=hits / max(wanted, 1),
        f1=2 * hits / max(proposed + wanted, 1),
        accuracy=exact / words,
        words=words,
        missing=missing,
        misspelled=misspelled,
        unscored=len(gold) - words,
        mistakes=sorted(mistakes, key=lambda mistake: -mistake.times),
    )


def _surface(word: str, morphs: Morphs) -> Morphs:
    """The morphs as they stand in the word. Underlying forms count if the stem is marked."""
    if spell(morphs, word):
        return morphs
    try:
        analysis = parse_analysis(word, morphs)
    except InputError:
        return []
    return analysis.texts if analysis.stem or spell(analysis.forms, word) else []


def _boundaries(morphs: Morphs) -> dict[int, str]:
    """Each inner offset, with the morph that starts there."""
    visible = [morph for morph in morphs if bare_letters(morph)]
    offsets = accumulate(len(bare_letters(morph)) for morph in visible)
    return dict(zip(offsets, map(fold, visible[1:]), strict=False))


def _closeness(true: Mapping[int, str], found: Mapping[int, str]) -> tuple[float, int]:
    size = len(true) + len(found)
    return (2 * len(true.keys() & found.keys()) / size if size else 1.0), -len(true)
