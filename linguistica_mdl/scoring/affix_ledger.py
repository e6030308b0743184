"""The ledger's running sums for the affix list, the allomorphs and the spelling rules."""

from collections import defaultdict
from collections.abc import Mapping
from math import log2
from typing import NamedTuple

from linguistica_mdl.lexicon.derivation import Affix, Step
from linguistica_mdl.measure.codes import uniform_bits, x_log_x
from linguistica_mdl.scoring.prices import Choice, Context, Entry, Prices
from linguistica_mdl.scoring.tallies import Updates, moved, presence


class AffixSums(NamedTuple):
    """`local_bits` holds the terms that do not depend on a grand total."""

    size: int = 0
    tokens: float = 0
    pointers: int = 0
    local_bits: float = 0.0

    def bits(self) -> float:
        """The recount's `suffixes` term."""
        pointer_bits = self.size * log2(self.tokens) if self.size else 0.0
        return self.local_bits + pointer_bits + x_log_x(self.pointers)


class AffixLedger:
    """Counts of affixes, their parts and their choices."""

    def __init__(self, prices: Prices) -> None:
        self._prices = prices
        self._tokens: dict[Affix, float] = {}
        self._holders: dict[Step, float] = {}
        self._pointers: dict[Step, float] = {}
        self._choices: dict[Choice, float] = {}
        self._contexts: dict[Context, float] = {}
        self._entries: dict[Entry, float] = {}

    def quote(
        self,
        sums: AffixSums,
        tokens: Mapping[Affix, float],
        choices: Mapping[Choice, float],
        updates: Updates,
    ) -> AffixSums:
        """The sums after these changes in the tokens of bare affixes and in the choices made."""
        size, total, pointer_count, bits = sums
        holders, pointers = defaultdict[Step, float](int), defaultdict[Step, float](int)
        for affix, old, new in moved(self._tokens, tokens, updates):
            total += new - old
            bits += log2((old or 1) / (new or 1))
            if sign := presence(old, new):
                size += sign
                for part in affix:
                    holders[part] += sign
                    pointers[part] += sign * (len(affix) > 1)
                if len(affix) > 1:
                    bits += sign * uniform_bits(len(affix))
                    pointer_count += sign * len(affix)
        for part, old, new in moved(self._holders, holders, updates):
            if sign := presence(old, new):
                bits += sign * self._prices.part_bits(part)
        for _, old, new in moved(self._pointers, pointers, updates):
            bits -= x_log_x(new) - x_log_x(old)
        return AffixSums(size, total, pointer_count, bits + self._choice_bits(choices, updates))

    def _choice_bits(self, choices: Mapping[Choice, float], updates: Updates) -> float:
        bits = 0.0
        contexts, entries = defaultdict[Context, float](int), defaultdict[Entry, float](int)
        for choice, old, new in moved(self._choices, choices, updates):
            bits -= x_log_x(new) - x_log_x(old)
            contexts[choice.context] += new - old
            if sign := presence(old, new):
                for entry in choice.entries():
                    entries[entry] += sign
        for _, old, new in moved(self._contexts, contexts, updates):
            bits += x_log_x(new) - x_log_x(old)
        for entry, old, new in moved(self._entries, entries, updates):
            bits += presence(old, new) * self._prices.entry_bits(entry)
        return bits
