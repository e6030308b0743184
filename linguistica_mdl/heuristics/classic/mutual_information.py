"""First cuts by weighted mutual information (Goldsmith 2001, §4.2)."""

from collections import Counter
from collections.abc import Collection, Iterator
from math import fsum, log2

from linguistica_mdl.heuristics.classic.regular import regular_signatures
from linguistica_mdl.heuristics.classic.side import MAX_AFFIX, Side, possible_cuts
from linguistica_mdl.heuristics.classic.take_all_splits import settled_cuts
from linguistica_mdl.lexicon.derivation import Edit

CANDIDATES = 100


def mutual_information(side: Side) -> Iterator[Edit]:
    """Cut off the most cohesive endings; where several fit a word, they compete."""
    candidates = cohesive_endings(side.words) | side.given
    options = [
        [(word[:i], word[i:]) for i in possible_cuts(word) if word[i:] in candidates]
        for word in side.unanalysed
    ]
    return regular_signatures(side, "mutual information", settled_cuts(options))


def cohesive_endings(words: Collection[str]) -> set[str]:
    """The top endings g by p(g)·log(p(g) / Π p(symbol)), where g's last symbol is an end mark."""
    letters = Counter("".join(words))
    symbols = letters.total() + len(words)
    letter_bits = {letter: log2(symbols / count) for letter, count in letters.items()}
    end_bits = log2(symbols / len(words))
    scored = []
    for size in range(1, MAX_AFFIX + 1):
        endings = Counter(word[-size:] for word in words if len(word) > size)
        grams = sum(max(0, len(word) + 1 - size) for word in words)
        for ending, count in endings.items():
            chance_bits = end_bits + fsum(map(letter_bits.__getitem__, ending))
            scored.append((count / grams * (log2(count / grams) + chance_bits), ending))
    return {ending for _, ending in sorted(scored)[-CANDIDATES:]}
