"""Analyse words that the lexicon does not hold, by the code that drafted those that it does."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from math import log2
from queue import Empty, SimpleQueue
from typing import NamedTuple

import numpy as np

from linguistica_mdl.compiled import CORES, kernel
from linguistica_mdl.lexicon.affixes import respelling
from linguistica_mdl.lexicon.derivation import Affix, Step
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.sampler.arrays import MODIFIER, PREFIX, SUFFIX, Floats, Longs
from linguistica_mdl.sampler.chances import estimate
from linguistica_mdl.sampler.cores import build
from linguistica_mdl.sampler.counts import count
from linguistica_mdl.sampler.forest import shape_of
from linguistica_mdl.sampler.lattice import (
    AFFIX,
    ARC,
    AT,
    INNER,
    IS_WORD,
    LENGTH,
    MAXIMISE,
    NO_ARC,
    NO_GUIDE,
    NODE,
    OUTER,
    SHAPE,
    Lattice,
    Scene,
    blank_lattice,
)
from linguistica_mdl.sampler.paths import (
    CORE,
    STEPS,
    Path,
    blank_path,
    next_best_path,
    start_ranking,
)
from linguistica_mdl.sampler.replica import replica
from linguistica_mdl.sampler.settings import Code, Trust
from linguistica_mdl.sampler.text import Text

PATHS_A_BATCH = 8192

_FIELDS = 4
"""The kernel lists each step of a path: -1 - its side, its affix, and a modifier's start and end.
Then comes the path itself: its word, its parent if that is respelled, and its core's start and end.
"""


class Candidate(NamedTuple):
    """A stem, what it takes to give the word, and the bits. A word left whole has no affix."""

    stem: str
    affix: Affix
    bits: float


class Decoder:
    """Ranks the derivations of any word. Asking changes nothing, so threads may share one."""

    def __init__(self, lexicon: Lexicon, code: Code) -> None:
        forest, self._inventory = replica(lexicon, code)
        inventory, spans = self._inventory, self._inventory.substrings.spans
        is_open = inventory.strings > 0
        is_open[PREFIX, MODIFIER] = True
        counts, words = count(forest, inventory), len(lexicon.counts)
        chances = estimate(counts, inventory, is_open, words, code, Trust())
        self._scene = Scene(spans, spans, forest, inventory.affixes, chances, NO_GUIDE)
        self._spare: SimpleQueue[tuple[Lattice, Path]] = SimpleQueue()

    def candidates(self, words: Sequence[str], n: int) -> list[list[Candidate]]:
        """Up to `n` derivations of each word, best first. Some may have the same cuts."""
        size = 1 + PATHS_A_BATCH // n
        if len(words) <= size:
            return self._read(*self._decoded(words, n))
        batches = [words[start : start + size] for start in range(0, len(words), size)]
        with ThreadPoolExecutor(CORES) as pool:
            decoded = pool.map(lambda batch: self._decoded(batch, n), batches)
            return [best for batch in decoded for best in self._read(*batch)]

    def _decoded(self, words: Sequence[str], n: int) -> tuple[Text, Longs, Floats]:
        substrings = self._inventory.substrings
        text = Text(words, substrings.text.alphabet)
        scene = Scene(substrings.find(text), *self._scene[1:])
        rows, bits = np.empty((n * len(text.letters), _FIELDS), np.int64), np.empty(n * len(words))
        try:
            scratch = self._spare.get_nowait()
        except Empty:
            scratch = blank_lattice(), blank_path()
        filled = _decode(scene, *scratch, text.starts, n, rows, bits)
        self._spare.put(scratch)
        return text, rows[:filled], bits

    def _read(self, text: Text, rows: Longs, bits: Floats) -> list[list[Candidate]]:
        steps, known = self._inventory.steps, self._inventory.substrings.text.words
        joined, offsets, prices = text.joined, text.offsets.tolist(), iter(bits.tolist())
        results: list[list[Candidate]] = [[] for _ in text.words]
        affix: list[Step] = []
        for kind, number, start, end in rows.tolist():
            if kind < 0:
                step = steps[-1 - kind].get(number)
                affix.append(step or Step("modifier", joined[offsets[start] : offsets[end]]))
                continue
            stem = joined[offsets[start] : offsets[end]]
            if number:
                stem, affix[0] = known[number - 1], respelling(affix[0], known[number - 1], stem)
            results[kind].append(Candidate(stem, tuple(affix), next(prices)))
            affix = []
        return results


@kernel
def _decode(
    scene: Scene, lattice: Lattice, path: Path, starts: Longs, n: int, rows: Longs, bits: Floats
) -> int:
    facts, filled, paths = lattice.facts, 0, 0
    facts[IS_WORD], facts[MAXIMISE], facts[SHAPE] = True, True, shape_of(True, 0, 0)
    for word in range(len(starts) - 1):
        at, end = starts[word], starts[word + 1]
        facts[AT], facts[LENGTH] = at, end - at
        build(scene, lattice)
        start_ranking(lattice, path)
        for _ in range(n):
            weight = next_best_path(scene.chances.follows, lattice, path)
            if not weight:
                break
            bits[paths], paths, core = -log2(weight), paths + 1, path.sizes[CORE]
            for step in range(path.sizes[STEPS]):
                side, arc = path.steps[step, 0], path.steps[step, 1]
                rows[filled, 0], rows[filled, 1] = -1 - side, lattice.arcs[side, arc, AFFIX]
                rows[filled, 2] = at + lattice.arcs[side, arc, OUTER]
                rows[filled, 3] = at + lattice.arcs[side, arc, INNER]
                filled += 1
            is_respelled = lattice.cores[core, ARC] != NO_ARC
            rows[filled, 0], rows[filled, 1] = word, lattice.cores[core, NODE] * is_respelled
            rows[filled, 2] = at + lattice.core_edges[core, PREFIX]
            rows[filled, 3] = end - lattice.core_edges[core, SUFFIX]
            filled += 1
    return filled
