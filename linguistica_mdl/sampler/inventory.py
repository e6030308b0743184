"""The numbered affixes and spelling rules that a forest may use."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from linguistica_mdl.lexicon.derivation import Step
from linguistica_mdl.sampler.arrays import (
    FIRST_AFFIX,
    KINDS,
    NO_AFFIX,
    SIDES,
    SUFFIX,
    Floats,
    Ints,
    Longs,
)
from linguistica_mdl.sampler.settings import Code
from linguistica_mdl.sampler.substrings import Substrings, Trie
from linguistica_mdl.sampler.text import Text


class Respellings(NamedTuple):
    """Rules that drop a word's last letter, add one, or both, and their rates by suffix."""

    drop: Longs
    add: Longs
    """A rule that only adds doubles the last letter."""
    rates: Floats


class Affixes(NamedTuple):
    """What the kernels know of an inventory. The first index is the side."""

    trie: Trie
    of_string: Ints
    lengths: Longs
    longest: int
    edges: int
    """How many letters are told apart at a root's edge. As contexts they follow the affixes."""
    respellings: Respellings


class Inventory:
    """Numbers each side's affixes, the weightiest first. One that no word holds is left out."""

    def __init__(self, substrings: Substrings, weights: Mapping[Step, float], code: Code) -> None:
        self.substrings = substrings
        ranked = sorted(weights, key=lambda step: (-weights[step], step))[: code.most_affixes]
        spelled = Text([step.text for step in ranked], substrings.text.alphabet)
        spans = substrings.find(spelled)
        strings = spans.strings[spans.rows[spelled.starts[:-1]] + spelled.lengths - 1].tolist()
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
        of_string = np.zeros((len(SIDES), len(substrings.length)), np.int32)
        for side, steps in enumerate(found):
            numbers = FIRST_AFFIX + np.arange(len(steps))
            self.strings[side, numbers] = list(steps.values())
            self.weights[side, numbers] = [weights[step] for step in steps]
            of_string[side, self.strings[side, numbers]] = numbers
        self.occurrences = np.bincount(substrings.spans.strings, minlength=len(substrings.length))[
            self.strings
        ]
        self.bits = substrings.bits(self.strings)
        lengths, none = substrings.length[self.strings], np.zeros(0, np.int64)
        edges = min(code.edge_letters, len(substrings.text.alphabet.shares))
        rules = Respellings(none, none, np.zeros((0, self.size)))
        self.affixes = Affixes(
            substrings.trie, of_string, lengths, int(lengths.max()), edges, rules
        )

    def halves(self, side: int, affix: int) -> list[tuple[int, int]]:
        """Each pair of affixes that spells this one, the inner first."""
        kind, text, *_ = self.steps[side][affix]
        cuts = ((text[:cut], text[cut:]) for cut in range(1, len(text)))
        pairs = ([self.numbers.get(Step(kind, part), NO_AFFIX) for part in parts] for parts in cuts)
        return [(a, b) if side == SUFFIX else (b, a) for a, b in pairs if a and b]

    def allow(self, respellings: Respellings) -> None:
        """Let the suffixes respell their parents by these rules."""
        self.affixes = self.affixes._replace(respellings=respellings)
