"""Analyse words that the lexicon does not hold, by the code that drafted those that it does."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from linguistica_mdl.compiled import CORES
from linguistica_mdl.heuristics.derivations.chain import cut_pressure
from linguistica_mdl.heuristics.derivations.decoding import decode
from linguistica_mdl.heuristics.derivations.harvest import respelling
from linguistica_mdl.heuristics.derivations.records import FOUND, Records, blank, blank_lattice
from linguistica_mdl.heuristics.derivations.replica import replica
from linguistica_mdl.heuristics.derivations.text import Ints, Text
from linguistica_mdl.lexicon.derivation import Affix, Step
from linguistica_mdl.lexicon.lexicon import Lexicon

PATHS_A_BATCH = 8192


class Candidate(NamedTuple):
    """A stem, what it takes to give the word, and the bits. A word left whole has no affix."""

    stem: str
    affix: Affix
    bits: float


class Analyser:
    """Ranks the derivations of any word. Asking changes nothing, so threads may share one."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._forest, self._inventory = replica(lexicon)
        self._forest.code.pressure = cut_pressure(lexicon.settings.granularity)

    def candidates(self, words: Sequence[str], n: int) -> list[list[Candidate]]:
        """Up to `n` derivations of each word, best first. Some may have the same cuts."""
        size = 1 + PATHS_A_BATCH // n
        batches = [words[start : start + size] for start in range(0, len(words), size)]
        with ThreadPoolExecutor(CORES) as pool:
            decoded = pool.map(lambda batch: self._decoded(batch, n), batches)
            return [best for batch in decoded for best in self._read(*batch)]

    def _decoded(self, words: Sequence[str], n: int) -> tuple[Text, Records, Ints]:
        text = Text(words, self._inventory.text.alphabet)
        longest = self._inventory.substrings.find(text)
        forest = self._forest._replace(letters=text.letters, longest=longest)
        found, steps = blank(FOUND, len(words), n), np.empty(n * len(text.letters), np.int64)
        decode(forest, blank_lattice(n), text.starts, np.empty(0), found, steps)
        return text, found, steps

    def _read(self, text: Text, found: Records, steps: Ints) -> list[list[Candidate]]:
        known, nodes, n = self._inventory, self._forest.nodes, found.shape[1]
        paths = found.ravel()
        respelled = nodes[paths.respelled[paths.respelled > 0]]
        parents = iter(known.text.strings(respelled.at, respelled.length))
        numbers = steps[: paths.steps_end[-1]].tolist()
        columns = (paths.at, paths.respelled, paths.steps_end, paths.bits)
        rows = zip(
            text.strings(paths.at, paths.length), *(c.tolist() for c in columns), strict=True
        )

        results: list[list[Candidate]] = [[] for _ in text.words]
        start = 0
        for place, (stem, at, is_respelled, end, bits) in enumerate(rows):
            affix = []
            for number in numbers[start:end]:
                step = known.steps.get(number)
                if step is None:
                    step = Step(
                        "modifier", text.joined[text.offsets[at + number] : text.offsets[at]]
                    )
                    at += number
                elif step.kind == "prefix":
                    at -= int(self._forest.code.affix_length[number])
                affix.append(step)
            if is_respelled:
                parent = next(parents)
                stem, affix[0] = parent, respelling(affix[0], parent, stem + affix[0].text)
            if stem:
                results[place // n].append(Candidate(stem, tuple(affix), bits))
            start = end
        return results
