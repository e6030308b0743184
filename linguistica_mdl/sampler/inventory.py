"""The numbered affixes and spelling rules that a forest may use."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from linguistica_mdl.lexicon.derivation import Step
from linguistica_mdl.sampler.arrays import (
    FIRST_AFFIX,
    KINDS,
    MODIFIER,
    SIDES,
    SUFFIX,
    Floats,
    Longs,
)
from linguistica_mdl.sampler.numbering import Trie
from linguistica_mdl.sampler.settings import Code
from linguistica_mdl.sampler.substrings import Substrings

PART = MODIFIER
"""In place of a number, for a string that may be the end of an affix that lies next to its host."""


class Respellings(NamedTuple):
    """Rules that drop a word's last letter, add one, or both, and their rates by suffix."""

    drop: Longs
    add: Longs
    """A rule that only adds doubles the last letter."""
    rates: Floats


class Affixes(NamedTuple):
    """What the kernels know of an inventory. The first index is the side."""

    trie: Trie
    of_string: NDArray[np.uint16]
    lengths: Longs
    longest: int
    edges: int
    """How many letters are told apart at a root's edge. As contexts they follow the affixes."""
    letter_contexts: NDArray[np.uint16]
    respellings: Respellings


class Inventory:
    """Numbers each side's affixes, the weightiest first. One that no word holds is left out."""

    def __init__(self, substrings: Substrings, weights: Mapping[Step, float], code: Code) -> None:
        self.substrings = substrings
        ranked = sorted(weights, key=lambda step: (-weights[step], step))[: code.most_affixes]
        strings = substrings.find([step.text for step in ranked]).tolist()
        found = [
            {
                s: number
                for s, number in zip(ranked, strings, strict=True)
                if number and s.kind == kind
            }
            for kind in KINDS
        ]
        self.size = FIRST_AFFIX + max(map(len, found))
        self.steps = [dict(enumerate(side, FIRST_AFFIX)) for side in found]
        self.numbers = {step: number for side in self.steps for number, step in side.items()}
        self.strings = np.zeros((len(SIDES), self.size), np.int64)
        self.weights: Floats = np.zeros(self.strings.shape)
        of_string = np.zeros((len(SIDES), len(substrings.length)), np.uint16)
        for side, steps in enumerate(found):
            numbers = FIRST_AFFIX + np.arange(len(steps))
            self.strings[side, numbers] = list(steps.values())
            self.weights[side, numbers] = [weights[step] for step in steps]
            at, lengths = substrings.at[self.strings[side]], substrings.length[self.strings[side]]
            for size in range(1, lengths.max()):
                starts = (at if side == SUFFIX else at + lengths - size)[lengths > size]
                of_string[side, substrings.numbers(starts, size)] = PART
            of_string[side, self.strings[side, numbers]] = numbers
        self.occurrences = substrings.occurrences[self.strings]
        self.bits = substrings.bits(self.strings)
        lengths, none = substrings.length[self.strings], np.zeros(0, np.int64)
        edges = min(code.edge_letters, len(substrings.text.alphabet.shares))
        rules = Respellings(none, none, np.zeros((0, self.size)))
        letters = np.arange(len(substrings.text.alphabet.shares))
        contexts = (self.size + np.minimum(letters, edges - 1)).astype(np.uint16)
        self.affixes = Affixes(
            substrings.trie, of_string, lengths, int(lengths.max()), edges, contexts, rules
        )

    @cached_property
    def halves(self) -> list[dict[int, list[tuple[int, ...]]]]:
        """By side and affix, each pair of affixes that spells it, the inner first."""
        halves = []
        for side, steps in enumerate(self.steps):
            numbers, inward = {step.text: n for n, step in steps.items()}, 1 - 2 * side
            halves.append(
                {
                    affix: [
                        (numbers[text[:cut]], numbers[text[cut:]])[::inward]
                        for cut in range(1, len(text))
                        if text[:cut] in numbers and text[cut:] in numbers
                    ]
                    for text, affix in numbers.items()
                }
            )
        return halves

    def allow(self, respellings: Respellings) -> None:
        """Let the suffixes respell their parents by these rules."""
        self.affixes = self.affixes._replace(respellings=respellings)
