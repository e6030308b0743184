"""Which spelling rules a word list supports: changes to a word's last letter before a suffix.

A true rule fills a gap. Words that end in e lack a plain -ing, and the forms without the e make up
for it. A rule that merely turns one inflection into another, walks into walking, fails the tests.
"""

from typing import NamedTuple

import numpy as np

from linguistica_mdl.sampler.arrays import FIRST_AFFIX, NO_LETTER, SUFFIX, Flags, Floats, Longs
from linguistica_mdl.sampler.inventory import Inventory, Respellings
from linguistica_mdl.sampler.settings import RuleTests


class _Cuts(NamedTuple):
    """Words that end in a candidate suffix: what is left, that suffix, and the whole length."""

    base: Longs
    suffix: Longs
    length: Longs


class _Cases(NamedTuple):
    """Words that a rule would derive from a parent."""

    parent: Longs
    drop: Longs
    add: Longs
    suffix: Longs
    base: Longs


def supported_rules(inventory: Inventory, tests: RuleTests) -> Respellings:
    substrings, size = inventory.substrings, inventory.size
    last, letters = substrings.trie.last, len(substrings.text.alphabet.shares)
    is_word = np.zeros(len(last), np.bool_)
    is_word[substrings.words] = True
    cuts = _cuts(inventory, tests)
    is_plain = is_word[cuts.base]
    hosts, suffixes = cuts.base[is_plain], cuts.suffix[is_plain]
    plain = np.bincount(last[hosts] * size + suffixes, minlength=letters * size).reshape(-1, size)
    general, takes_plain = plain.sum(axis=0), np.zeros(len(last))
    takes_plain[hosts] = 1
    words = substrings.words[substrings.bits(substrings.words) > tests.least_parent_bits]
    ending = np.bincount(last[words], minlength=letters)
    suffixed = np.bincount(last[words], is_word[substrings.head[words]], letters) / (ending + 1)

    cases = _cases(inventory, cuts, is_word, tests)
    rules, rule = np.unique((cases.drop + 1) * (letters + 1) + cases.add + 1, return_inverse=True)
    is_frequent = np.bincount(rule) >= max(
        tests.least_uses, tests.least_doubling_share * len(words)
    )
    kept, rule = is_frequent[rule], (np.cumsum(is_frequent) - 1)[rule]
    needless = np.bincount(rule[kept], is_word[cases.base[kept]]) / np.bincount(rule[kept])
    kept &= ~is_word[cases.base]
    parent, suffix, rule = cases.parent[kept], cases.suffix[kept], rule[kept]
    drop, add = np.subtract(np.divmod(rules[is_frequent], letters + 1), 1)
    doubles, deletes = drop == NO_LETTER, add == NO_LETTER
    letter = np.where(doubles, add, drop)

    uses = np.bincount(rule * size + suffix, minlength=len(drop) * size).reshape(-1, size)
    exceptions = plain[letter] * np.where(doubles, tests.undoubled_weight, 1)[:, None]
    expected = np.outer(ending[letter], general) / max(len(words), 1)
    rates: Floats = uses / (uses + exceptions + 1)
    is_due = doubles[:, None] | (uses > tests.least_expected * expected)
    rates *= (rates > tests.least_rate) & is_due & (general > 0)

    is_common = general > np.sort(general)[-min(tests.common_suffixes, size)]
    counted = (rates > 0) & is_common
    total, is_counted = (uses * counted).sum(axis=1), counted[rule, suffix]
    coverage = counted @ general / max(general[is_common].sum(), 1)
    with_plain = np.bincount(rule, takes_plain[parent] * is_counted, len(drop))
    doubling = coverage > tests.least_doubling_coverage
    others = (
        (coverage > tests.least_coverage)
        & (total >= max(tests.least_uses, tests.least_share * len(words)))
        & (ending[letter] < tests.most_ending * len(words))
        & (deletes | (needless < tests.most_needless))
        & (total < tests.most_respelled * (counted @ general))
        & (with_plain > total * np.where(deletes, tests.least_deleting_plain, tests.least_plain))
        & (suffixed[letter] < np.where(deletes, tests.most_deleting_suffixed, tests.most_suffixed))
    )
    passes = np.where(doubles, doubling & (total >= tests.least_uses), others)
    # To replace a letter that may be deleted is to delete it before a longer suffix.
    passes &= deletes | ~np.isin(drop, drop[passes & deletes])
    return Respellings(drop[passes], add[passes], rates[passes])


def _cuts(inventory: Inventory, tests: RuleTests) -> _Cuts:
    substrings, columns = inventory.substrings, []
    text, before = substrings.text, substrings.spans.bits_before
    for size in range(1, inventory.affixes.longest + 1):
        at, length = text.starts[:-1][text.lengths > size], text.lengths[text.lengths > size]
        suffix = inventory.affixes.of_string[SUFFIX][substrings.numbers(at + length - size, size)]
        is_long = before[at + length - size] - before[at] > tests.least_parent_bits
        cut = np.flatnonzero((suffix >= FIRST_AFFIX) & is_long)
        columns.append([substrings.numbers(at[cut], length[cut] - size), suffix[cut], length[cut]])
    return _Cuts(*np.concatenate([np.zeros((len(_Cuts._fields), 0), np.int64), *columns], axis=1))


def _cases(inventory: Inventory, cuts: _Cuts, is_word: Flags, tests: RuleTests) -> _Cases:
    substrings = inventory.substrings
    head, last, words = substrings.head, substrings.trie.last, np.flatnonzero(is_word)
    shorter, none = head[cuts.base], np.full(len(cuts.base), NO_LETTER)
    is_doubled = is_word[shorter] & (last[shorter] == last[cuts.base])
    columns = [np.compress(is_doubled, [shorter, none, last[cuts.base], cuts.suffix, cuts.base], 1)]
    rivals = np.bincount(head[words], minlength=len(head))
    first = np.cumsum(rivals) - rivals
    for kept, add in ((cuts.base, none), (shorter, last[cuts.base])):
        sizes = np.where(rivals[kept] <= tests.most_rivals, rivals[kept], 0)
        cut = np.repeat(np.arange(len(kept)), sizes)
        parent = words[first[kept[cut]] + np.arange(len(cut)) - (np.cumsum(sizes) - sizes)[cut]]
        is_shorter = substrings.length[parent] < cuts.length[cut]
        found = parent, last[parent], add[cut], cuts.suffix[cut], cuts.base[cut]
        columns.append(np.compress(is_shorter, found, 1))
    return _Cases(*np.concatenate(columns, axis=1))
