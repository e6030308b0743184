"""Rank the origins of words against a forest that stays as it is."""

from math import log2

from linguistica_mdl.compiled import kernel
from linguistica_mdl.heuristics.derivations.lattice import END, Guide, build
from linguistica_mdl.heuristics.derivations.paths import rank_paths, take_path
from linguistica_mdl.heuristics.derivations.records import MODIFIER, Forest, Lattice, Records
from linguistica_mdl.heuristics.derivations.text import Ints


@kernel
def decode(
    forest: Forest, lattice: Lattice, starts: Ints, guide: Guide, found: Records, steps: Ints
) -> None:
    """Fill `found[word, rank]`, and list each path's affixes in `steps`, the innermost first.

    A modifier is listed as minus its length. A rank with no path keeps its length of 0.
    """
    work, subject, filled = lattice.work, lattice.subject, 0
    subject.is_word = True
    for word in range(len(starts) - 1):
        subject.at, subject.length = starts[word], starts[word + 1] - starts[word]
        build(forest, lattice, subject, guide)
        rank_paths(lattice)
        for rank in range(lattice.ranked.shape[1]):
            weight, path = lattice.ranked[END, rank].weight, found[word, rank]
            if weight > 0:
                take_path(forest.code, lattice, rank)
                path.bits, path.respelled = -log2(weight), work.core if work.change else 0
                path.at, path.length = work.at + work.core_start, work.core_end - work.core_start
                for step in range(work.steps):
                    state = lattice.states[work.path[step]]
                    steps[filled] = (
                        state.start - state.end if state.affix == MODIFIER else state.affix
                    )
                    filled += 1
            path.steps_end = filled
