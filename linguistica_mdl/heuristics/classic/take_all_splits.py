"""First cuts by taking all splits (Goldsmith 2001, §4.1)."""

from collections import Counter
from collections.abc import Iterator
from math import log

from linguistica_mdl.heuristics.classic.regular import regular_signatures
from linguistica_mdl.heuristics.classic.side import Cut, Side, possible_cuts
from linguistica_mdl.lexicon.derivation import Edit

MAX_ROUNDS = 4


def take_all_splits(side: Side) -> Iterator[Edit]:
    """Let every cut of every unanalysed word compete."""
    options = [[(word[:i], word[i:]) for i in possible_cuts(word)] for word in side.unanalysed]
    return regular_signatures(side, "take all splits", settled_cuts(options))


def settled_cuts(options: list[list[Cut]]) -> list[Cut]:
    """Choose for each word the cut with the highest |t|·log freq(t) + |f|·log freq(f).

    Frequencies start from all the cuts, and are then counted over the chosen ones until these stop
    changing. Without the length weights, stems or suffixes would shrink to one letter.
    """
    options = [cuts for cuts in options if cuts]
    chosen = [cut for cuts in options for cut in cuts]
    for _ in range(MAX_ROUNDS):
        stem_score = _scores(Counter(stem for stem, _ in chosen)).get
        suffix_score = _scores(Counter(suffix for _, suffix in chosen)).get
        earlier = chosen
        chosen = [
            max([(stem_score(cut[0], 0) + suffix_score(cut[1], 0), cut) for cut in cuts])[1]
            for cuts in options
        ]
        if chosen == earlier:
            break
    return chosen


def _scores(counts: Counter[str]) -> dict[str, float]:
    return {piece: len(piece) * log(count) for piece, count in counts.items() if count > 1}
