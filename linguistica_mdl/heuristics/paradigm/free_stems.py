"""Give a class of bound stems the suffixes of the free ones, by a letter that suffixes delete."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from linguistica_mdl.heuristics.classic.side import Side
from linguistica_mdl.lexicon.derivation import Derivation, Edit, Step


def free_stems(side: Side) -> Iterator[Edit]:
    """So `bak` with e.ed.es.ing becomes `bake` with NULL.ed.ing.s. One edit for each letter."""
    free = {suffix for stem, suffix in side.cuts.values() if stem in side.words}
    edits: defaultdict[str, dict[str, Derivation | None]] = defaultdict(dict)
    for suffixes, stems in side.signatures.items():
        for letter in (s for s in suffixes if len(s) == 1 and s not in free and "" not in suffixes):
            steps = {s: _step(s, letter, free) for s in suffixes if s != letter}
            if steps and all(step.text in free for step in steps.values()):
                for stem in filter(side.is_root, stems):
                    edits[letter][stem + letter] = None
                    for suffix, step in steps.items():
                        edits[letter][stem + suffix] = Derivation(stem + letter, (step,))
    for proposed in edits.values():
        yield from side.offer("free stems", proposed)


def _step(suffix: str, letter: str, free: Collection[str]) -> Step:
    rest = suffix.removeprefix(letter)
    return (
        Step("suffix", rest) if rest != suffix and rest in free else Step("suffix", suffix, letter)
    )
