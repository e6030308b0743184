"""How a root is spelled: a letter trigram model of the present roots, which learns their edges."""

from typing import NamedTuple

import numpy as np

from linguistica_mdl.compiled import routine
from linguistica_mdl.sampler.arrays import GRAM, Floats
from linguistica_mdl.sampler.counts import Counts
from linguistica_mdl.sampler.numbering import Spans
from linguistica_mdl.sampler.records import Real, Records
from linguistica_mdl.sampler.settings import Code, Trust
from linguistica_mdl.sampler.substrings import Substrings, string_at

TINY = 1e-250
"""Keeps the longest words of the largest alphabets from underflowing to impossible."""

OPENING, INNER, ENDING, ESCAPE = COLUMNS = range(4)


class Letter:
    """A letter's chance by its place in a root, and the factor on the odds that it ends one."""

    first: Real
    second: Real
    later: Real
    ends_alone: Real
    ends: Real


class Spelling(NamedTuple):
    grams: Floats
    """For each short string: the chance of its last letter where it opens a root and inside one,
    the factor on the odds that a root ends after it, and the share left for unknown letters."""
    length_odds: Floats
    """That a root ends after this many letters."""


def spelling(counts: Counts, substrings: Substrings, code: Code, trust: Trust) -> Spelling:
    """Each estimate is smoothed toward that of the string without its first letter."""
    anywhere, at_start, at_end = counts.grams
    kept, kept_start, kept_end = np.maximum(counts.grams - code.letter_discount, 0)
    size, roots = len(anywhere), counts.root_lengths.sum()
    letters = counts.root_lengths @ np.arange(len(counts.root_lengths))
    usual_end = (roots + code.first_stop) / (letters + 1)
    head, limits = substrings.head[:size], np.searchsorted(substrings.length, np.arange(GRAM + 2))
    spare = code.letter_strength + np.bincount(head, anywhere - kept, size)
    going_on = anywhere - at_end + code.letter_strength
    opened = np.append(roots, at_start[1:]) + code.edge_strength

    opening, inner, ending, escape = columns = np.empty((len(COLUMNS), size))
    shares = substrings.text.alphabet.shares
    inner[0], ending[0] = code.alphabet_strength * shares[-1] / (letters + 1), usual_end
    opening[0], escape[0] = inner[0], 1.0
    for length in range(1, GRAM + 1):
        these = slice(limits[length], limits[length + 1])
        heads, tail = head[these], substrings.tails[these]
        if length == 1:
            prior = code.alphabet_strength * shares[substrings.trie.last[these]]
            inner[these] = (anywhere[these] + prior) / (letters + code.alphabet_strength)
        else:
            shorter = inner[tail]
            own = (kept[these] + spare[heads] * shorter) / going_on[heads]
            inner[these] = mixed(shorter, own, trust.trigrams if length == GRAM else 1.0)
        own = (kept_start[these] + code.edge_strength * inner[these]) / opened[heads]
        opening[these] = mixed(inner[these], own, trust.root_edges)
        ending[these] = kept_end[these] + code.edge_strength * ending[tail]
        ending[these] /= anywhere[these] + code.edge_strength
        trusted = trust.trigrams if length == GRAM - 1 else 1.0
        escape[these] = mixed(np.ones(len(tail)), spare[these] / going_on[these], trusted)
    ends = mixed(np.full(size, usual_end), ending, trust.root_edges)
    ending[:] = ends / (1 - ends) * (1 - usual_end) / usual_end
    return Spelling(columns.T.copy(), _length_odds(counts.root_lengths, code, trust))


def mixed(plain: Floats, own: Floats, trust: float) -> Floats:
    """Go this share of the way from a plain estimate to a finer one."""
    return plain + trust * (own - plain)


def _length_odds(lengths: Floats, code: Code, trust: Trust) -> Floats:
    stop = code.first_stop
    going_on = code.length_strength * (1 - stop) ** np.arange(len(lengths))
    first_odds = stop / (1 - stop)
    odds = (lengths + going_on * first_odds) / (lengths.sum() - lengths.cumsum() + going_on)
    weighed: Floats = odds**trust.lengths * first_odds ** (1 - trust.lengths)
    return weighed


@routine
def weigh_letters(
    model: Spelling, spans: Spans, at: int, length: int, letters: Records[Letter]
) -> None:
    """Work out each letter of a string in each of its roles."""
    grams = model.grams
    single = pair = 0
    for place in range(length):
        letter, earlier, earlier_pair = letters[place], single, pair
        single = string_at(spans, at + place, 1)
        pair = string_at(spans, at + place - 1, 2) if place else 0
        triple = string_at(spans, at + place - 2, 3) if place > 1 else 0
        second = grams[pair, INNER] if pair else grams[earlier, ESCAPE] * grams[single, INNER]
        letter.first = grams[single, OPENING]
        letter.second = grams[pair, OPENING] if pair else second
        letter.later = grams[triple, INNER] if triple else grams[earlier_pair, ESCAPE] * second
        letter.ends_alone = grams[single, ENDING]
        letter.ends = grams[pair if pair else single, ENDING]


@routine
def root_chance(model: Spelling, letters: Records[Letter], start: int, end: int) -> float:
    """Of the root that runs between two places of the string."""
    odds = model.length_odds[1] * letters[start].ends_alone
    chance, choices = letters[start].first, 1 + odds
    for place in range(start + 1, end):
        letter = letters[place]
        odds = model.length_odds[place - start + 1] * letter.ends
        chance *= letter.second if place == start + 1 else letter.later
        choices *= 1 + odds
    return float(max(chance / choices, TINY) * odds)
