"""Draft a forest of a lexicon's words: run several chains, and settle on the cuts they vote for."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import repeat

import numpy as np

from linguistica_mdl.compiled import CORES
from linguistica_mdl.heuristics import Progress
from linguistica_mdl.heuristics.derivations.chain import SWEEPS, TEMPERAMENTS, VOTING, Chain
from linguistica_mdl.heuristics.derivations.evidence import affix_evidence
from linguistica_mdl.heuristics.derivations.inventory import SIDES, Inventory
from linguistica_mdl.heuristics.derivations.substrings import Substrings
from linguistica_mdl.heuristics.derivations.teaching import taught
from linguistica_mdl.heuristics.derivations.text import Alphabet, Text
from linguistica_mdl.lexicon.derivation import Step
from linguistica_mdl.lexicon.lexicon import Lexicon

CANDIDATES = 400
"""Affixes considered on each side. More slow the draft and do not improve it."""

LEAST_EVIDENCE = 0.5

WORDS_A_ROUND, MOST_ROUNDS = 30_000, 4
"""Short lists are cheap and their drafts vary more, so each temperament runs several times."""

ENOUGH_VOTES = 0.35
"""The share of the votes that makes a cut. Below a half, since that gives the best F1."""

VOTE_WEIGHT = 6.0
"""The natural log odds of a cut rise by this much from no votes to all of them."""

GUIDE_BITS, MOST_GUIDE_BITS = 7.0, 16.0
"""The last sweep follows the votes: by this many bits a unit of log odds, and at most."""

PIN_BITS = 50.0
"""Enough for a pinned cut to pay for two affixes that were never used."""


def draft(lexicon: Lexicon, progress: Progress) -> Chain:
    """The result is the same on any number of cores, since the chains share nothing."""
    settings, constraints = lexicon.settings, lexicon.constraints
    pinned = (step for origin in constraints.pinned.values() if origin for step in origin.affix)
    given = {*constraints.known, *pinned}
    with ThreadPoolExecutor(CORES) as pool:
        inventory = _inventory(lexicon, given, pool)
        kept = {inventory.numbers[step] for step in given if step in inventory.numbers}
        rounds = min(max(WORDS_A_ROUND // len(lexicon.counts), 1), MOST_ROUNDS)
        start = partial(Chain, inventory, kept, settings.granularity, settings.seed)
        chains = list(pool.map(start, range(rounds * len(TEMPERAMENTS))))
        for turn in range(SWEEPS):
            progress("drafting", turn, SWEEPS)
            list(pool.map(Chain.advance, chains, repeat(turn)))
    return _settled(lexicon, chains)


def _settled(lexicon: Lexicon, chains: list[Chain]) -> Chain:
    """The first chain, brought into line with the votes of them all and with what pins teach."""
    settings, inventory = lexicon.settings, chains[0].inventory
    votes = np.mean([chain.votes for chain in chains], axis=0) / len(VOTING)
    log_odds = VOTE_WEIGHT * (votes - ENOUGH_VOTES + settings.granularity / 8)
    words = settings.corrections.words if settings.annotations else {}
    pins = {word: analysis.texts for word, analysis in words.items()}
    if pins:
        log_odds = taught(log_odds, inventory.text, inventory.substrings, pins)
    most_bits = np.where(np.isinf(log_odds), PIN_BITS, MOST_GUIDE_BITS)
    guide = 2 ** np.clip(GUIDE_BITS * log_odds, -most_bits, most_bits)
    # Taught cuts may need affixes that the chain has never used, and those take a sweep to learn.
    for _ in range(2 if pins else 1):
        chains[0].follow(guide)
    return chains[0]


def _inventory(lexicon: Lexicon, given: Iterable[Step], pool: ThreadPoolExecutor) -> Inventory:
    """The best-attested strings on each side that are not forbidden, and those that were given."""
    words = list(lexicon.counts)
    text = Text(words, Alphabet(words, lexicon.letters))
    substrings = Substrings(text)
    substrings.table.is_word[substrings.words] = True
    weights: dict[Step, float] = {}
    both_sides = pool.map(partial(affix_evidence, text, substrings), SIDES.values())
    for kind, evidence in zip(SIDES, both_sides, strict=True):
        best = np.flatnonzero(evidence >= LEAST_EVIDENCE)
        best = best[np.argsort(-evidence[best], kind="stable")[:CANDIDATES]]
        spellings = text.strings(substrings.at[best], substrings.table.length[best])
        for spelling, weight in zip(spellings, evidence[best].tolist(), strict=True):
            if (kind, spelling) not in lexicon.constraints.forbidden:
                weights[Step(kind, spelling)] = weight
    usual = float(np.mean([*weights.values(), 1.0]))
    weights |= {step: weights.get(step, 0.0) + usual for step in given}
    return Inventory(text, substrings, weights)
