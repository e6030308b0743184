"""Draft a forest of a lexicon's words: run several chains, and settle on the cuts they vote for."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import repeat

import numpy as np

from linguistica_mdl.compiled import CORES
from linguistica_mdl.lexicon.derivation import Family, Step
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.sampler.arrays import KINDS, SIDES
from linguistica_mdl.sampler.chain import Chain
from linguistica_mdl.sampler.counts import Counts
from linguistica_mdl.sampler.evidence import affix_evidence
from linguistica_mdl.sampler.harvest import families
from linguistica_mdl.sampler.inventory import Inventory
from linguistica_mdl.sampler.numbering import Numbering
from linguistica_mdl.sampler.pooling import pooled
from linguistica_mdl.sampler.rules import supported_rules
from linguistica_mdl.sampler.settings import (
    Code,
    RuleTests,
    Search,
    code_for,
    doublings,
    search_for,
)
from linguistica_mdl.sampler.substrings import Substrings
from linguistica_mdl.sampler.task import Task

VISITS_A_REPORT = 30_000
"""The chains wait for one another, to report progress, after about this many words each."""


def draft(
    lexicon: Lexicon, numbering: Numbering, progress: Callable[[str, int, int], None]
) -> list[Family]:
    """The result is the same on any number of cores."""
    granularity = lexicon.settings.granularity
    search = search_for(len(lexicon.counts), granularity)
    with ThreadPoolExecutor(CORES) as pool:
        task = drafting_task(lexicon, numbering, code_for(granularity), search, pool)
        chains = run_chains(task, pool, progress)
        return families(_settled(task, chains, pool).forest, task.inventory)


def drafting_task(
    lexicon: Lexicon, numbering: Numbering, code: Code, search: Search, pool: ThreadPoolExecutor
) -> Task:
    """The best-attested strings on each side that are not forbidden, and those that were given."""
    substrings, words = Substrings(numbering), numbering.text.words
    constraints = lexicon.constraints
    witness_bits = search.witness_bits + search.witness_bits_slope * min(doublings(len(words)), 0)
    weigh = partial(affix_evidence, substrings, witness_bits=witness_bits, search=search)
    weights: dict[Step, float] = {}
    for kind, evidence in zip(KINDS, pool.map(weigh, SIDES), strict=True):
        best = np.flatnonzero(evidence >= search.least_evidence)
        best = best[np.argsort(-evidence[best], kind="stable")[: search.candidates]]
        spellings = substrings.text.strings(substrings.at[best], substrings.length[best])
        for spelling, weight in zip(spellings, evidence[best].tolist(), strict=True):
            if (kind, spelling) not in constraints.forbidden:
                weights[Step(kind, spelling)] = weight
    given = {Step(s.kind, s.text) for s in constraints.known if s.kind in KINDS}
    usual = float(np.mean([*weights.values(), 1.0]))
    weights |= {step: weights.get(step, 0.0) + usual for step in given}

    inventory = Inventory(substrings, weights, code)
    inventory.allow(supported_rules(inventory, RuleTests()))
    kept = np.zeros(inventory.strings.shape, np.bool_)
    for step in given & inventory.numbers.keys():
        kept[KINDS.index(step.kind), inventory.numbers[step]] = True
    counts = np.fromiter(map(lexicon.counts.__getitem__, words), np.float64, len(words))
    return Task(inventory, counts, kept, code, search, lexicon.settings.seed)


def run_chains(
    task: Task, pool: ThreadPoolExecutor, progress: Callable[[str, int, int], None]
) -> list[Chain]:
    chains = list(pool.map(partial(Chain, task), range(task.search.chains(len(task.word_counts)))))
    threads, stride = max(CORES // len(chains), 1), VISITS_A_REPORT // len(task.word_counts) + 1

    def advance(chain: Chain, first: int) -> None:
        for turn in range(first, min(first + stride, task.sweeps)):
            chain.advance(turn, threads)

    for first in range(0, task.sweeps, stride):
        progress("drafting", first, task.sweeps)
        list(pool.map(advance, chains, repeat(first)))
    return chains


def _settled(task: Task, chains: list[Chain], pool: ThreadPoolExecutor) -> Chain:
    """The first chain, brought into line with the votes of them all."""
    search, first = task.search, chains[0]
    shares = np.mean([chain.shares for chain in chains], axis=0)
    spare = pooled(shares, task, pool.map) - search.enough_votes
    most_bits = search.most_guide_bits
    guide = 2 ** np.clip(search.guide_bits * spare, -most_bits, most_bits)
    is_open = np.logical_or.reduce([chain.offer.is_open for chain in chains])
    tables = zip(*(chain.counts for chain in chains), strict=True)
    counts = Counts(*(sum(table[1:], table[0]) / len(chains) for table in tables))
    counts.shapes[task.kept] += 1  # What the user vouches for is in use, in any shape.
    first.follow(guide, counts, is_open, CORES)
    return first
