"""One run of the sampler, from a forest of bare words to a draft and its votes for each cut."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from linguistica_mdl.sampler.arrays import (
    FIRST_AFFIX,
    MODIFIER,
    NO_LETTER,
    PREFIX,
    SIDES,
    SUFFIX,
    Flags,
    Floats,
    Longs,
)
from linguistica_mdl.sampler.chances import estimate
from linguistica_mdl.sampler.counts import Counts, count
from linguistica_mdl.sampler.forest import bare_forest
from linguistica_mdl.sampler.inventory import Inventory
from linguistica_mdl.sampler.joining import joins
from linguistica_mdl.sampler.lattice import NO_GUIDE, Scene, blank_lattice
from linguistica_mdl.sampler.paths import blank_path
from linguistica_mdl.sampler.settings import Code, Search, Trust, doublings
from linguistica_mdl.sampler.splitting import splits
from linguistica_mdl.sampler.sweep import Manner, add_cuts, sweep
from linguistica_mdl.sampler.triage import weak_affixes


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
    def sweeps(self) -> int:
        search = self.search
        wanted = round(search.sweeps + search.sweeps_slope * doublings(len(self.word_counts)))
        return min(max(wanted, search.least_sweeps), search.most_sweeps)


class Chain:
    """A forest of the task's words, the affixes still on offer, and the votes so far."""

    def __init__(self, task: Task, number: int) -> None:
        inventory = task.inventory
        self._task, self._number, self._words = task, number, len(task.word_counts)
        self._random = np.random.default_rng([task.seed, number])
        self._lattice, self._path = blank_lattice(), blank_path()
        self._parted: list[tuple[int, int, int]] = []
        self._absorbed: dict[tuple[int, int], Floats] = {}
        self._push_bits = 0.0
        self._kept = task.kept.copy()
        """These are not split: nor is an affix that was joined."""
        self.is_open = _first_affixes(task)
        self.forest = bare_forest(inventory.substrings, task.word_counts)
        self.counts = count(self.forest, inventory)
        self.votes = np.zeros(len(inventory.substrings.text.letters))
        """For each position of the text, in how many of the voting sweeps a cut fell before it."""
        self.voting_sweeps = 0

    def advance(self, turn: int) -> None:
        """Do one of the task's sweeps."""
        task, search, forest = self._task, self._task.search, self.forest
        last, stride = task.sweeps - 1, 1 / (task.sweeps - 1)
        phase = turn * stride
        if turn > 1:
            self._steer(stride, may_ease=phase > search.triage_phase)
        if phase >= search.closing_phase:
            self.is_open[:, FIRST_AFFIX:] &= ((self.counts.uses > 0) | task.kept)[:, FIRST_AFFIX:]
        if phase >= search.triage_phase and turn < last:
            self._ban()
        if search.splitting_phases[0] <= phase < search.splitting_phases[1]:
            self._split()
        if phase >= search.joining_phase and turn < last - 1:
            self._join()

        nodes = self._nodes()
        is_patient = self._words > search.long_list and turn >= search.patience
        forest.is_sure[nodes[(nodes + turn) % search.patience == 0] if is_patient else nodes] = (
            False
        )
        first_power = search.first_power + search.first_power_slope * self._size
        power = first_power + phase * (1 - first_power)
        is_weighed = phase + 2 * stride >= search.triage_phase and turn < last - 1
        manner = Manner(power, search.sure, search.most_saved_bits * is_weighed)
        self._sweep(self.counts, self._trust(phase, stride), nodes, manner, NO_GUIDE)
        if phase >= search.voting_phase:
            add_cuts(forest, task.inventory.affixes, self._words, self._lattice.cuts, self.votes)
            self.voting_sweeps += 1

    def follow(self, guide: Floats, counts: Counts, is_open: Flags) -> None:
        """Give each node its best origin under these counts, with the guide's factor on cuts."""
        self.is_open, self._parted = is_open, []
        self.forest.is_sure[: self.forest.size[0]] = True
        self._sweep(counts, Trust(), self._nodes(), Manner(1.0, 1.0, 0.0), guide)

    @property
    def _size(self) -> float:
        return doublings(self._words)

    def _nodes(self) -> Longs:
        """The shortest first, so that a node's parents are settled before it is."""
        live = np.flatnonzero(self.forest.is_live[: self.forest.size[0]])
        return live[np.argsort(self.forest.length[live].astype(np.uint8), kind="stable")]

    def _sweep(
        self, counts: Counts, trust: Trust, nodes: Longs, manner: Manner, guide: Floats
    ) -> None:
        inventory, code = self._task.inventory, self._task.code
        chances = estimate(counts, inventory, self.is_open, self._words, code, trust)
        for side, inner, outer in self._parted:
            chances.follows[side, inner, :, outer] *= self._task.search.parted_factor
        spans = inventory.substrings.spans
        scene = Scene(spans, spans, self.forest, inventory.affixes, chances, guide)
        sweep(scene, self._lattice, self._path, nodes, self._random.random(len(nodes)), manner)
        self.counts = count(self.forest, inventory)

    def _trust(self, phase: float, stride: float) -> Trust:
        search = self._task.search

        def ramp(*centres: float) -> float:
            centre = centres[self._number % len(centres)]
            return min(max((phase - centre) / search.ramp + 1 / 2, 0.0), 1.0)

        lean = search.first_lean * search.lean_decay ** ((phase - stride) / search.lean_phase)
        return Trust(
            counts=1 - lean if phase else 0.0,
            trigrams=ramp(*search.trigrams_phases),
            root_edges=ramp(*search.root_edges_phases),
            root_contexts=ramp(*search.root_contexts_phases),
            lengths=ramp(search.lengths_phase),
            cut_bits=self._push_bits,
        )

    def _ban(self) -> None:
        task, search = self._task, self._task.search
        for side in SIDES:
            may_go = self.is_open[side] & ~task.kept[side]
            weak = weak_affixes(self.counts, task.inventory, side, may_go, self._words, search)
            self._close(side, weak)
        self._reopen()

    def _split(self) -> None:
        task = self._task
        for side in SIDES:
            is_open, may_go = self.is_open[side], self.is_open[side] & ~self._kept[side]
            self._close(
                side, splits(self.counts, task.inventory, side, is_open, may_go, task.search)
            )

    def _close(self, side: int, affixes: Iterable[int]) -> None:
        for affix in affixes:
            self.is_open[side, affix] = False
            if self._has_halves(side, affix):
                self._absorbed[side, affix] = self.counts.shapes[side, affix].copy()

    def _reopen(self) -> None:
        """An affix that gave way to two others comes back, as it was, if they go in their turn."""
        for side, affix in [key for key in self._absorbed if not self._has_halves(*key)]:
            self.is_open[side, affix] = True
            self.counts.shapes[side, affix] = self._absorbed.pop((side, affix))

    def _has_halves(self, side: int, affix: int) -> bool:
        halves = self._task.inventory.halves(side, affix)
        return any(
            self.is_open[side, inner] and self.is_open[side, outer] for inner, outer in halves
        )

    def _join(self) -> None:
        task = self._task
        for side in SIDES:
            may_go = self.is_open[side] & ~task.kept[side]
            for inner, outer, joined in joins(
                self.counts, task.inventory, side, may_go, task.search
            ):
                self.is_open[side, joined] = self._kept[side, joined] = True
                self._parted.append((side, inner, outer))

    def _steer(self, stride: float, may_ease: bool) -> None:
        """Make cuts cheaper, or later dearer. Early drafts are meant to be over-cut."""
        search = self._task.search
        bits = float(self.counts.root_bits[0]) / self._words - search.root_bits
        error = bits - min(max(bits, 0), search.root_bits_range)
        error = min(max(error, -search.most_error_bits), search.most_error_bits)
        push_bits = self._push_bits + search.steering * stride * error
        most_bits = search.most_push_bits
        self._push_bits = min(max(push_bits, -most_bits * may_ease), most_bits)


def _first_affixes(task: Task) -> Flags:
    """Single letters and the best of the longer strings, less any letter that a rule deletes."""
    inventory, search, affixes = task.inventory, task.search, task.inventory.affixes
    size = doublings(len(task.word_counts))
    offered = search.first_candidates * 2 ** (search.first_candidates_power * size)
    is_long, rules = affixes.lengths > 1, affixes.respellings
    is_open: Flags = (affixes.lengths > 0) & (is_long * is_long.cumsum(axis=1) <= offered)
    deleted = rules.drop[rules.add == NO_LETTER]
    is_open[SUFFIX] &= is_long[SUFFIX] | ~np.isin(
        affixes.trie.last[inventory.strings[SUFFIX]], deleted
    )
    is_open[PREFIX, MODIFIER] = True
    return is_open | task.kept
