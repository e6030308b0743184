"""The numbered affixes that a forest may use, and an empty forest that knows them."""

from collections.abc import Iterator, Mapping

import numpy as np

from linguistica_mdl.heuristics.derivations import records
from linguistica_mdl.heuristics.derivations.records import (
    CLASSES,
    FIRST_AFFIX,
    MODIFIER,
    PREFIX,
    SUFFIX,
    Forest,
    blank,
)
from linguistica_mdl.heuristics.derivations.substrings import Substrings
from linguistica_mdl.heuristics.derivations.text import Floats, Text
from linguistica_mdl.lexicon.derivation import Kind, Step

SIDES: dict[Kind, int] = {"suffix": SUFFIX, "prefix": PREFIX}

MODIFIER_SHARE = 0.05
"""The prior chance that what stands before a stem is a modifier and not a prefix."""

AFFIX_GOES_ON = 0.7
"""The prior chance that an affix has another letter."""

PREFIX_ODDS = 0.45
"""The prior chance of one more prefix. That of one more suffix is a half."""


class Inventory:
    """Numbers as many affixes as there is room for, the weightiest first, and marks their strings.

    An affix that the substrings lack can never be matched, and does no harm.
    """

    def __init__(self, text: Text, substrings: Substrings, weights: Mapping[Step, float]) -> None:
        self.text, self.substrings = text, substrings
        ranked = sorted(weights, key=lambda step: (-weights[step], step))
        affixes = ranked[: records.AFFIXES - FIRST_AFFIX]
        self.steps = dict(enumerate(affixes, FIRST_AFFIX))
        self.numbers = {step: number for number, step in self.steps.items()}
        self._spelled = spelled = Text([step.text for step in affixes], text.alphabet)
        self._sides = np.array([SIDES[step.kind] for step in affixes], np.int64)
        self._weights = np.array([weights[step] for step in affixes], np.float64)

        strings = substrings.find(spelled)[spelled.starts[:-1]]
        is_found = substrings.table.length[strings] == spelled.lengths
        for kind, side in SIDES.items():
            marked = np.flatnonzero(is_found & (self._sides == side))
            substrings.table[kind][strings[marked]] = marked + FIRST_AFFIX

    def splits(self, affix: int) -> Iterator[tuple[int, int]]:
        """Each pair of affixes that spells this one, the inner first."""
        kind, text, *_ = self.steps.get(affix, Step("modifier", ""))
        for cut in range(1, len(text)):
            left, right = (self.numbers.get(Step(kind, part)) for part in (text[:cut], text[cut:]))
            if left and right:
                yield (left, right) if kind == "suffix" else (right, left)

    def empty_forest(self, words: int) -> Forest:
        """A forest with no live node, for this many words."""
        text, table, spelled = self.text, self.substrings.table, self._spelled
        shares = text.alphabet.shares
        code, numbers = blank(records.CODE, 1)[0], slice(FIRST_AFFIX, FIRST_AFFIX + len(self.steps))
        code.words, code.pressure, code.shape_prior = words, 1.0, _shape_prior()
        code.kind[numbers], code.kind[MODIFIER] = self._sides, records.COMPOUND
        code.kind[records.AFFIXES :] = records.ROOT
        code.initial[numbers] = spelled.letters[spelled.starts[:-1]] % CLASSES
        code.affix_length[numbers] = spelled.lengths
        code.evidence[numbers] = (
            self._weights / np.bincount(self._sides, self._weights)[self._sides]
        )
        spelling = np.multiply.reduceat(
            AFFIX_GOES_ON * shares[spelled.letters], spelled.starts[:-1]
        )
        code.novelty[numbers] = spelling * (1 - AFFIX_GOES_ON) / AFFIX_GOES_ON
        code.evidence[MODIFIER] = code.novelty[MODIFIER] = MODIFIER_SHARE
        code.is_open[MODIFIER : numbers.stop] = True

        nodes, own = blank(records.NODE, len(table) + len(text.letters)), self.substrings.words
        nodes.at[own], nodes.length[own] = text.starts[:-1], text.lengths
        nodes.is_word[own] = table.is_word[own]
        classes = np.arange(len(shares)) % CLASSES
        rarity = shares / np.bincount(classes, shares)[classes]
        longest, live = self.substrings.longest, np.zeros(len(nodes), np.bool_)
        return Forest(text.letters, longest, text.word_start, rarity, table, nodes, live, code)


def _shape_prior() -> Floats:
    def geometric(goes_on: float, most: int) -> Floats:
        return np.append((1 - goes_on) * goes_on ** np.arange(most), goes_on**most)

    one = np.outer(
        geometric(0.5, records.MANY_SUFFIXES), geometric(PREFIX_ODDS, records.MANY_PREFIXES)
    )
    prior = np.stack([one, one]) / 2
    prior[0, 0] *= 2  # A node that is no word must have a child: a prefix, if not a suffix.
    return prior.ravel()
