"""The ledger's running sums for the affix list, the allomorphs and the spelling rules."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from itertools import chain
from math import log2
from typing import NamedTuple

from linguistica_mdl.lexicon.affixes import morpheme_of
from linguistica_mdl.lexicon.derivation import Affix, Step
from linguistica_mdl.lexicon.environments import ENVIRONMENTS, Condition, condition, shifted_bits
from linguistica_mdl.lexicon.operations import OPERATIONS
from linguistica_mdl.lexicon.vowels import Edge
from linguistica_mdl.measure.codes import uniform_bits, x_log_x
from linguistica_mdl.scoring.prices import Prices, Rule
from linguistica_mdl.scoring.tallies import Updates, moved, presence
from linguistica_mdl.scoring.watch import History, Hosts, LinkChanges, Watch

FEW_CHANGES = 20
"""Up to this many, only the cells that they touch are priced again."""

_Context = tuple[str, Step]
"""The letter that a morpheme touches, and that morpheme."""

_Use = tuple[str, Edge, int]
"""A variant, the edge of its hosts, and how many of those come or go."""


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
        self._choices: dict[tuple[_Context, Rule], float] = {}
        self._contexts: dict[_Context, float] = {}
        self._rules: dict[Rule, float] = {}
        self._variants: dict[Step, _Variants] = {}
        self.history = History()
        self._respelling = Watch(self.history, lambda step: step.drop or step.add, _letter)
        self._varying = Watch(self.history, _variant, prices.vowels.edge)

    def quote(
        self, sums: AffixSums, tokens: Mapping[Affix, float], links: LinkChanges, updates: Updates
    ) -> AffixSums:
        """The sums after these links, which change the tokens of bare affixes by so much."""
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
        steps = {step: morpheme_of(step) for step in dict.fromkeys(chain.from_iterable(links))}
        if letters := self._respelling.hosts(links, steps, updates):
            bits += self._rule_bits(letters, updates)
        bits += self._variant_bits(self._varying.hosts(links, steps, updates), updates)
        return AffixSums(size, total, pointer_count, bits)

    def _rule_bits(self, hosts: Hosts[str], updates: Updates) -> float:
        bits, choices = 0.0, defaultdict[tuple[_Context, Rule], float](int)
        for step, letters in hosts.items():
            morpheme, rule = morpheme_of(step), (step.drop, step.add)
            for letter, times in letters.items():
                choices[(letter, morpheme), rule] += times
        contexts, rules = defaultdict[_Context, float](int), defaultdict[Rule, float](int)
        for (context, rule), old, new in moved(self._choices, choices, updates):
            bits -= x_log_x(new) - x_log_x(old)
            contexts[context] += new - old
            rules[rule] += presence(old, new)
        for _, old, new in moved(self._contexts, contexts, updates):
            bits += x_log_x(new) - x_log_x(old)
        for rule, old, new in moved(self._rules, rules, updates):
            bits += presence(old, new) * self._prices.rule_bits(rule)
        return bits

    def _variant_bits(self, hosts: Hosts[Edge], updates: Updates) -> float:
        bits, news, changes = 0.0, {}, defaultdict[Step, list[_Use]](list)
        for step, edges in hosts.items():
            variant = _variant(step)
            changes[morpheme_of(step)] += [(variant, edge, n) for edge, n in edges.items() if n]
        for morpheme, uses in changes.items():
            old = self._variants.get(morpheme) or _Variants({}, 0.0)
            new = news[morpheme] = old.after(uses, self._prices)
            bits += new.bits - old.bits
        updates.append((self._variants, news))
        return bits


def _variant(step: Step) -> str:
    return OPERATIONS[step.kind].variant(step)


def _letter(host: str, at_end: bool) -> str:
    return host[-1 if at_end else 0]


class _Variants:
    """One morpheme's uses and their bits. They never change, so what follows is remembered."""

    def __init__(self, edges: dict[str, dict[Edge, int]], bits: float) -> None:
        self._edges, self.bits = edges, bits
        self._after_one: dict[_Use, _Variants] = {}

    def after(self, uses: list[_Use], prices: Prices) -> "_Variants":
        """With these uses added. Many words differ from these by the same single use."""
        if len(uses) != 1:
            return self._changed(uses, prices) if uses else self
        if uses[0] not in self._after_one:
            self._after_one[uses[0]] = self._changed(uses, prices)
        return self._after_one[uses[0]]

    def _changed(self, uses: list[_Use], prices: Prices) -> "_Variants":
        """Any change may favour another environment, so it is priced in all."""
        old = self._edges
        new = {variant: edges.copy() for variant, edges in old.items()}
        for variant, edge, times in uses:
            edges = new.setdefault(variant, {})
            if count := times + edges.pop(edge, 0):
                edges[edge] = count
        new = {variant: edges for variant, edges in new.items() if edges}
        if len(new) > 1 and new.keys() == old.keys() and len(uses) <= FEW_CHANGES:
            least_bits = min(shifted_bits(each, uses, old) for each in self._conditions)
            return _Variants(new, self.bits + least_bits - min(c.bits for c in self._conditions))
        return _Variants(new, prices.variant_bits(new))

    @cached_property
    def _conditions(self) -> list[Condition]:
        return [condition(self._edges, environment) for environment in ENVIRONMENTS]
