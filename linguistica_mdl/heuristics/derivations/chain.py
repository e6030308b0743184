"""One run of the sampler, from a forest of bare words to a draft and its votes for each cut.

It starts with a weak model of roots, under which every likely affix takes hold, and then
strengthens that model and bans the affixes that cannot pay their way.
"""

from math import log2
from typing import NamedTuple

import numpy as np

from linguistica_mdl.heuristics.derivations.growth import grow
from linguistica_mdl.heuristics.derivations.inventory import Inventory
from linguistica_mdl.heuristics.derivations.records import FIRST_AFFIX, blank_lattice
from linguistica_mdl.heuristics.derivations.splitting import split_affixes
from linguistica_mdl.heuristics.derivations.sweep import add_cuts, sweep
from linguistica_mdl.heuristics.derivations.text import Floats
from linguistica_mdl.heuristics.derivations.triage import weak_affixes

SWEEPS = 13
VOTING = range(9, SWEEPS)
PRUNING = range(5, SWEEPS - 1)
"""Affixes are split in the first of these sweeps, and weak ones are banned in all of them."""

LEAST_SAVING_BITS, SAVING_PER_DOUBLING = -0.3, 0.38
"""What an affix must save a use. Chance resemblances save more as the list doubles."""

LEANS = (0.9, 0.27, 0.08)
"""How far the first sweeps go by the word trie's evidence rather than by their own counts."""

PRESSURE = 1.3
"""The factor on each cut. Triage can remove a wrong affix, but nothing restores a lost one."""

ROOT_BITS = (18.0, 22.0)
"""In a good draft a word's root takes about this many bits to spell, letter by letter.

Outside that range the draft is under-cut, as short lists are, or is shattering its roots.
"""

STEERING, MOST_PUSH_BITS = 0.08, 1.0
"""Each sweep, cuts get this many bits cheaper for each bit that roots are too long, up to this."""

ROOTS_SAMPLED = 5000

LONG_LIST, PATIENCE = 15_000, 3
"""In a list this long, a node that is sure of its origin is revisited one sweep in this many."""

HUGE_LIST = 300_000
"""In a list this long half the nodes are enough to settle the counts, so a sweep visits half."""


class Temperament(NamedTuple):
    """When a chain starts to trust each part of its code. Chains that differ err differently."""

    trigrams_from: int
    root_edges_from: int
    root_contexts_from: int


TEMPERAMENTS = (Temperament(5, 7, 8), Temperament(0, 4, SWEEPS))


def cut_pressure(granularity: float) -> float:
    """Granularity moves it gently: at double or half, a draft cuts everywhere or nowhere."""
    return float(PRESSURE * 2 ** (granularity / 4))


class Chain:
    """A forest of the inventory's words, and the random numbers that drive it."""

    def __init__(
        self, inventory: Inventory, kept: set[int], granularity: float, seed: int, number: int
    ) -> None:
        self.inventory, self._kept, self._granularity = inventory, kept, granularity
        self._temperament = TEMPERAMENTS[number % len(TEMPERAMENTS)]
        self._words = words = inventory.substrings.words
        self._lattice = blank_lattice()
        self._banned: set[int] = set()
        self._push_bits = 0.0
        self.forest = inventory.empty_forest(len(words))
        self.forest.code.random = np.random.default_rng([seed, number]).integers(1, 2**31 - 1)
        self.votes = np.zeros(len(inventory.text.letters))
        """For each position of the text, in how many of the voting sweeps a cut fell before it."""

    def advance(self, turn: int) -> None:
        """Do one of the SWEEPS sweeps."""
        forest, code, words = self.forest, self.forest.code, self._words
        trigrams_from, root_edges_from, root_contexts_from = self._temperament
        if turn == 0:
            none = np.zeros_like(words)
            grow(forest, words, none, none, none)
        code.lean = LEANS[turn] if turn < len(LEANS) else 0.0
        code.trigrams = turn >= trigrams_from
        code.root_edges = turn >= root_edges_from
        code.root_contexts = turn >= root_contexts_from
        code.pressure = cut_pressure(self._granularity) * 2**self._push_bits

        order = np.flatnonzero(forest.live)
        is_patient = len(words) > LONG_LIST and turn >= PATIENCE
        forest.nodes.is_sure[order[(order + turn) % PATIENCE == 0] if is_patient else order] = False
        if len(words) > HUGE_LIST:
            order = order[(order + turn) % 2 == 0]
        sweep(forest, self._lattice, order, np.empty(0))
        if turn in PRUNING:
            self._prune(turn)
        if turn + 1 >= len(LEANS):
            self._close_affixes()
        if turn:
            self._steer(may_ease=turn > PRUNING.start)
        if turn in VOTING:
            add_cuts(forest, self._lattice.work, words, self.votes)

    def follow(self, guide: Floats) -> None:
        """Give each node its best origin, with the guide's factor on each cut."""
        self.forest.code.pressure = 1.0
        sweep(self.forest, self._lattice, np.flatnonzero(self.forest.live), guide)

    def _prune(self, turn: int) -> None:
        least_bits = LEAST_SAVING_BITS + SAVING_PER_DOUBLING * log2(len(self._words))
        least_bits -= self._granularity / 2
        self._banned.update(weak_affixes(self.forest, self.inventory, least_bits))
        if turn == PRUNING.start:
            split_affixes(self.forest, self.inventory, self._banned, self._kept)

    def _close_affixes(self) -> None:
        """An affix out of use would hardly ever be drawn again, and would slow every lattice."""
        code = self.forest.code
        code.is_open[FIRST_AFFIX:] = code.uses[FIRST_AFFIX:] > 0
        code.is_open[list(self._banned)] = False
        code.is_open[list(self._kept)] = True

    def _steer(self, may_ease: bool) -> None:
        """Make cuts cheaper, or up to a bit dearer. Early drafts are meant to be over-cut."""
        nodes, roots = self.forest.nodes, self._words[:: 1 + len(self._words) // ROOTS_SAMPLED]
        while (above := nodes.parent[roots]).any():
            roots = np.where(above > 0, above, roots)
        bits = self.inventory.text.letter_bits(nodes.at[roots], nodes.length[roots]).mean()
        bits += self._granularity
        excess = np.clip(bits - np.clip(bits, *ROOT_BITS), -6, 6)
        self._push_bits = np.clip(
            self._push_bits + STEERING * excess, -1.0 * may_ease, MOST_PUSH_BITS
        )
