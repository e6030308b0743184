"""What a draft starts from."""

from typing import NamedTuple

import numpy as np

from linguistica_mdl.sampler.arrays import (
    Flags,
    Floats,
)
from linguistica_mdl.sampler.forest import relative_counts
from linguistica_mdl.sampler.inventory import Inventory
from linguistica_mdl.sampler.settings import Code, Search


class Task(NamedTuple):
    """What all the chains of a draft share. None of them changes it."""

    inventory: Inventory
    word_counts: Floats
    kept: Flags
    """The affixes that the user vouches for, which are never banned or joined."""
    code: Code
    search: Search
    seed: int

    @property
    def commonness(self) -> Floats:
        """How many times each word's count doubles a rare word's."""
        doublings: Floats = np.log2(relative_counts(self.word_counts))
        return doublings

    @property
    def sweeps(self) -> int:
        search, words = self.search, len(self.word_counts)
        return round(np.interp(np.log(words), np.log(search.list_sizes), search.sweeps))
