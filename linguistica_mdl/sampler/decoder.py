"""Analyse words that the lexicon does not hold, by the code that drafted those that it does."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from math import log2
from queue import Empty, SimpleQueue
from typing import NamedTuple

import numpy as np
from numba.typed import List

from linguistica_mdl.compiled import CORES, kernel
from linguistica_mdl.lexicon.affixes import respelling
from linguistica_mdl.lexicon.derivation import Affix, Step
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.sampler.arrays import MODIFIER, PREFIX, SUFFIX, Floats, Longs
from linguistica_mdl.sampler.chances import estimate
from linguistica_mdl.sampler.cores import build
from linguistica_mdl.sampler.counts import count
from linguistica_mdl.sampler.forest import shape_of
from linguistica_mdl.sampler.lattice import NO_ARC, NO_GUIDE, Lattice, Scene, blank_lattice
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
from linguistica_mdl.sampler.substrings import lay_word, word_space

PATHS_A_BATCH = 8192

_FIELDS = 5
"""The kernel lists each step of a path: its word, side and affix, and a modifier's start and end.
Then comes the core: its word, _END, its node if that is respelled, and its start and end.
"""

_END = -1
"""Follows each word's letters."""

_Decoded = tuple[list[Sequence[str]], Longs, Floats]


class Candidate(NamedTuple):
    """A stem, what it takes to give the word, and the bits. A word left whole has no affix."""

    stem: str
    affix: Affix
    bits: float


class _Desk(NamedTuple):
    """All that one thread needs to decode. The scene's text is the word in hand."""

    scene: Scene
    letter_bits: Floats
    lattice: Lattice
    path: Path


class Decoder:
    """Ranks the derivations of any word. Asking changes nothing, so threads may share one."""

    def __init__(
        self, lexicon: Lexicon, code: Code, named: Callable[[Affix], Affix] = tuple
    ) -> None:
        """`named` puts each allomorph under its morpheme's name."""
        forest, inventory = replica(lexicon, code)
        self._steps = [
            dict(zip(side, named((*side.values(),)), strict=True)) for side in inventory.steps
        ]
        is_open = inventory.strings > 0
        is_open[PREFIX, MODIFIER] = True
        counts, words = count(forest, inventory), len(lexicon.counts)
        chances = estimate(counts, inventory, is_open, words, code, Trust())
        self._scene = Scene(word_space(), forest, inventory.affixes, chances, NO_GUIDE)
        self._text = inventory.substrings.text
        self._spare: SimpleQueue[Sequence[_Desk]] = SimpleQueue()

    def candidates(self, words: Sequence[str], n: int) -> list[list[Candidate]]:
        """Up to `n` derivations of each word, best first. Some may have the same cuts."""
        size = 1 + PATHS_A_BATCH // n
        if len(words) <= size:
            return self._read(*self._decoded(words, n))
        batches = [words[start : start + size] for start in range(0, len(words), size)]
        with ThreadPoolExecutor(CORES) as pool:
            decoded = pool.map(lambda batch: self._decoded(batch, n), batches)
            return [best for batch in decoded for best in self._read(*batch)]

    def _decoded(self, words: Sequence[str], n: int) -> _Decoded:
        alphabet, spelled = self._text.alphabet, []
        numbers: list[int] = []
        for word in words:
            spelled.append(letters := self._text.split((word,)))
            numbers.extend(map(alphabet.__getitem__, letters))
            numbers.append(_END)
        try:
            desk = self._spare.get_nowait()
        except Empty:
            scene = self._scene._replace(spans=word_space())
            desk = _held(_Desk(scene, alphabet.bits, blank_lattice(), blank_path()))
        rows, bits = np.empty((n * len(numbers), _FIELDS), np.int64), np.empty(n * len(words))
        filled = _decode(desk, np.array(numbers, np.int64), n, rows, bits)
        self._spare.put(desk)
        return spelled, rows[:filled], bits

    def _read(
        self, spelled: list[Sequence[str]], rows: Longs, bits: Floats
    ) -> list[list[Candidate]]:
        results: list[list[Candidate]] = []
        steps, prices = self._steps, iter(bits.tolist())
        affix: Affix = ()
        for word, side, number, start, end in rows.tolist():
            if side != _END and number != MODIFIER:
                affix += (steps[side][number],)
                continue
            letters = spelled[word][start:end]
            text = letters if isinstance(letters, str) else "".join(letters)
            if side != _END:
                affix += (Step("modifier", text),)
                continue
            if number:
                parent = self._text.words[number - 1]
                text, affix = parent, (respelling(affix[0], parent, text), *affix[1:])
            if word == len(results):
                results.append([])
            results[word].append(Candidate(text, affix, next(prices)))
            affix = ()
        return results


@kernel
def _held(desk: _Desk) -> Sequence[_Desk]:
    """Passing a kernel this list costs nothing, whereas each array of a tuple is checked."""
    holder: list[_Desk] = List()
    holder.append(desk)
    return holder


@kernel
def _decode(desk: Sequence[_Desk], letters: Longs, n: int, rows: Longs, bits: Floats) -> int:
    scene, letter_bits, lattice, path = desk[0]
    subject, filled, paths, word, start = lattice.subject[0], 0, 0, 0, 0
    subject.is_word, subject.maximise, subject.own_shape = True, True, shape_of(True, 0, 0)
    for end in range(len(letters)):
        if letters[end] != _END:
            continue
        subject.length = end - start
        lay_word(scene.affixes.trie, letter_bits, letters[start:end], scene.spans)
        build(scene, lattice)
        start_ranking(lattice, path)
        for _ in range(n):
            weight = next_best_path(scene.chances.follows, lattice, path)
            if not weight:
                break
            bits[paths], paths, core = -log2(weight), paths + 1, lattice.cores[path.sizes[CORE]]
            for step in range(path.sizes[STEPS]):
                arc, row = lattice.arcs[path.steps[step]], rows[filled + step]
                row[0], row[1], row[2] = word, arc.side, arc.affix
                row[3], row[4] = arc.outer, arc.inner
            filled += path.sizes[STEPS] + 1
            row = rows[filled - 1]
            row[0], row[1], row[2] = word, _END, core.node * (core.arc != NO_ARC)
            row[3], row[4] = core.edges[PREFIX], subject.length - core.edges[SUFFIX]
        word, start = word + 1, end + 1
    return filled
