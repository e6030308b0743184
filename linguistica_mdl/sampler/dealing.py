"""Lay a long list out in the order of its sweeps, which then read memory straight through."""

import numpy as np

from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.sampler.numbering import Numbering, numbering
from linguistica_mdl.sampler.settings import Search
from linguistica_mdl.sampler.text import Text, lengths_of

PILES = 8
"""The words of each length are dealt into piles, so that neighbours in the alphabet lie apart."""


def numbered_words(lexicon: Lexicon) -> Numbering:
    """The text that a draft is made of, with its substrings."""
    words = list(lexicon.counts)
    if len(words) > Search.long_list:
        lengths = lengths_of(words)
        order = np.argsort(lengths, kind="stable")
        order = order[np.lexsort((np.arange(len(order)) % PILES, lengths[order]))]
        words = [words[place] for place in order.tolist()]
    return numbering(Text(words, lexicon.letters))
