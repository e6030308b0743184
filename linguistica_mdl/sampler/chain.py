"""One run of the sampler, from a forest of bare words to a draft and its votes for each cut."""

import numpy as np

from linguistica_mdl.sampler.arrays import (
    Flags,
    Floats,
    Longs,
)
from linguistica_mdl.sampler.batches import Sweeper
from linguistica_mdl.sampler.chances import estimate
from linguistica_mdl.sampler.counts import Counts, count
from linguistica_mdl.sampler.forest import bare_forest, cut_space
from linguistica_mdl.sampler.lattice import NO_GUIDE, Scene
from linguistica_mdl.sampler.offer import Offer
from linguistica_mdl.sampler.settings import Trust, doublings
from linguistica_mdl.sampler.sweep import Manner, add_cuts
from linguistica_mdl.sampler.task import Task


class Chain:
    """A forest of the task's words, the affixes still on offer, and the votes so far."""

    def __init__(self, task: Task, number: int) -> None:
        inventory = task.inventory
        self._task, self._number, self._words = task, number, len(task.word_counts)
        self._random = np.random.default_rng([task.seed, number])
        self._sweeper = Sweeper(self._words > task.search.long_list)
        self._push_bits = 0.0
        self.offer = Offer(task)
        self.forest = bare_forest(inventory, task.word_counts)
        self.counts = count(self.forest, inventory)
        self.votes = np.zeros(len(inventory.substrings.text.letters))
        """For each position of the text, the weight of the sweeps that cut before it."""
        self._ballots, self._weights = np.zeros(self._words), np.ones(self._words)
        """For each word, the weight of all its votes so far, and that of its next."""
        self._growth = 1 + task.search.forgetting * task.commonness

    def advance(self, turn: int, threads: int = 1) -> None:
        """Do one of the task's sweeps."""
        task, search, forest = self._task, self._task.search, self.forest
        last, stride = task.sweeps - 1, 1 / (task.sweeps - 1)
        phase = turn * stride
        if turn > 1:
            self._steer(stride, may_ease=phase > search.triage_phase)
        self.offer.revise(self.counts, phase, last - turn)

        nodes = forest.live()
        is_patient = self._words > search.long_list and turn >= search.patience
        due = nodes[(nodes + turn) % search.patience == 0] if is_patient else nodes
        forest.nodes["is_sure"][due] = False
        first_power = search.first_power + search.first_power_slope * self._size
        power = first_power + phase * (1 - first_power)
        is_weighed = phase + 2 * stride >= search.triage_phase and turn < last - 1
        beam_bits = search.weighing_beam_bits if is_weighed else search.beam_bits
        manner = Manner(power, search.sure, search.most_saved_bits * is_weighed, 2**-beam_bits)
        self._sweep(self.counts, self._trust(phase, stride), nodes, manner, NO_GUIDE, threads)
        self.counts = count(forest, task.inventory, threads)
        if phase >= search.voting_phase:
            add_cuts(forest, task.inventory.affixes, self._weights, cut_space(), self.votes)
            self._ballots += self._weights
            self._weights *= self._growth

    @property
    def shares(self) -> Floats:
        """For each position of the text, the share of the votes for a cut before it."""
        return self.votes / self._ballots.repeat(self._task.inventory.substrings.text.lengths)

    def follow(self, guide: Floats, counts: Counts, is_open: Flags, threads: int) -> None:
        """Give each node its best origin under these counts, with the guide's factor on cuts."""
        self.offer.is_open, self.offer.parted = is_open, []
        self.forest.nodes["is_sure"][: self.forest.size[0]] = True
        trust, manner = self._trust_in_frequency(), Manner(1.0, 1.0, 0.0, 0.0)
        self._sweep(counts, trust, self.forest.live(), manner, guide, threads)

    @property
    def _size(self) -> float:
        return doublings(self._words)

    def _sweep(
        self,
        counts: Counts,
        trust: Trust,
        nodes: Longs,
        manner: Manner,
        guide: Floats,
        threads: int,
    ) -> None:
        inventory, code = self._task.inventory, self._task.code
        chances = estimate(counts, inventory, self.offer.is_open, self._words, code, trust)
        for side, inner, outer in self.offer.parted:
            chances.follows[side, inner, :, outer] *= self._task.search.parted_factor
        spans = inventory.substrings.spans
        scene = Scene(spans, self.forest, inventory.affixes, chances, guide)
        self._sweeper(scene, nodes, self._random.random(len(nodes)), manner, threads)

    def _trust(self, phase: float, stride: float) -> Trust:
        search = self._task.search

        def ramp(*centres: float) -> float:
            centre = centres[self._number % len(centres)]
            return min(max((phase - centre) / search.ramp + 1 / 2, 0.0), 1.0)

        lean = search.first_lean * search.lean_decay ** ((phase - stride) / search.lean_phase)
        return self._trust_in_frequency()._replace(
            counts=1 - lean if phase else 0.0,
            trigrams=ramp(*search.trigrams_phases),
            root_edges=ramp(*search.root_edges_phases),
            root_contexts=ramp(*search.root_contexts_phases),
            lengths=ramp(search.lengths_phase),
            cut_bits=self._push_bits,
        )

    def _trust_in_frequency(self) -> Trust:
        """None without counts, where a node's tokens tell only how large its family is."""
        search, counts = self._task.search, self._task.word_counts
        if counts.min() == counts.max():
            return Trust()
        bound, free = self.counts.follows.sum(axis=(0, 1, 3))
        belief = float(np.interp(free / max(bound + free, 1), search.free_shares, (0, 1)))
        return Trust(
            bound_power=belief * search.bound_power, common_power=belief * search.common_power
        )

    def _steer(self, stride: float, may_ease: bool) -> None:
        """Make cuts cheaper, or later dearer. Early drafts are meant to be over-cut."""
        search = self._task.search
        bits = float(self.counts.root_bits[0]) / self._words - search.root_bits
        error = bits - min(max(bits, 0), search.root_bits_range)
        error = min(max(error, -search.most_error_bits), search.most_error_bits)
        push_bits = self._push_bits + search.steering * stride * error
        most_bits = search.most_push_bits
        self._push_bits = min(max(push_bits, -most_bits * may_ease), most_bits)
