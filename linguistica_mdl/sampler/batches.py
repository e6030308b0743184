"""Share a long list's sweep among threads, with the same result on any number of them.

The nodes of a batch are all taken out before any is put back, so that their lattices can be built
at once. They have one length, so none descends from another, and they lie apart in the alphabet,
so few are sisters.
"""

from collections import defaultdict
from functools import partial
from itertools import pairwise
from threading import Event

import numpy as np

from linguistica_mdl.sampler.arrays import Floats, Longs
from linguistica_mdl.sampler.dealing import PILES
from linguistica_mdl.sampler.lattice import Lattice, Scene, blank_lattice
from linguistica_mdl.sampler.paths import Path, blank_path
from linguistica_mdl.sampler.relay import CLAIMED, new_relay
from linguistica_mdl.sampler.sweep import BATCH_NODES, Manner, Visits, blank_choices, sweep
from linguistica_mdl.sampler.threads import side_by_side

MOST_THREADS = 8
"""A tenth of a sweep cannot be shared, so more would mostly wait."""

FIRST_NAP_SECONDS, NAP_GROWTH, BUSY_NODES = 1e-4, 4, 8 * BATCH_NODES
"""A waiting thread's naps grow until it gets that many nodes in one go, so that threads beyond
the free cores soon keep out of the way."""


class Sweeper:
    """One chain's scratch space."""

    def __init__(self, is_batched: bool) -> None:
        self._is_batched = is_batched
        self._desks: dict[int, tuple[Lattice, Path]] = defaultdict(
            lambda: (blank_lattice(), blank_path())
        )
        self._choices = blank_choices()

    def __call__(
        self, scene: Scene, nodes: Longs, draws: Floats, manner: Manner, threads: int
    ) -> None:
        """Visit these nodes, which come shortest first."""
        starts, relay = np.arange(len(nodes)), new_relay()
        if self._is_batched:
            starts = _starts(scene.forest.nodes["length"][nodes])
        edges = np.concatenate([[0], starts, [len(nodes)] * 2])
        visits, all_claimed = Visits(nodes, draws, edges, *self._choices), Event()

        def run(desk: int) -> None:
            seconds = FIRST_NAP_SECONDS
            while True:
                taken = sweep(scene, *self._desks[desk], visits, manner, relay)
                if relay[CLAIMED] == len(nodes):
                    return all_claimed.set()
                seconds = FIRST_NAP_SECONDS if taken > BUSY_NODES else seconds * NAP_GROWTH
                all_claimed.wait(seconds)

        threads = min(threads, MOST_THREADS) if self._is_batched else 1
        side_by_side([partial(run, desk) for desk in range(threads)], threads)


def _starts(lengths: Longs) -> Longs:
    """Where each batch starts among the nodes. None is as long as a pile."""
    edges = [*np.flatnonzero(np.diff(lengths, prepend=0)), len(lengths)]
    return np.concatenate(
        [
            np.arange(start, end, min((end - start) // (2 * PILES) + 1, BATCH_NODES))
            for start, end in pairwise(edges)
        ]
    )
