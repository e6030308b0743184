"""The ledger's running sums for the affix list and the spelling rules."""

from math import log2
from random import Random
from typing import TypeVar

from linguistica_mdl.lexicon.affixes import bare
from linguistica_mdl.lexicon.derivation import Affix, Step
from linguistica_mdl.measure.codes import uniform_bits, x_log_x
from linguistica_mdl.scoring.prices import Context, Prices, Rule, rules_used

Key = TypeVar("Key")

CODE_BITS = 90
"""A signature is known by the XOR of its affixes' random codes, which an edit updates in constant
time however long the signature. At this width two signatures never share one in practice."""


class _Entry:
    """One affix of the list."""

    __slots__ = ("affix", "code", "tokens")

    def __init__(self, affix: Affix, code: int) -> None:
        self.affix = affix
        self.code = code
        self.tokens: float = 0


_Choice = tuple[list[int], list[int], Rule]
"""Boxed counts of the uses of a context and of one rule in that context, and the rule."""


class AffixLedger:
    """Keeps the recount's `suffixes` term up to date, one derivation at a time."""

    def __init__(self, prices: Prices) -> None:
        self.size = 0
        self.tokens: float = 0
        self.local_bits = 0.0
        """The terms that do not depend on a grand total."""
        self._prices = prices
        self._random = Random(0)
        self.null_code = self._random.getrandbits(CODE_BITS)
        self._entries: dict[Affix, _Entry] = {}
        self._uses: dict[tuple[str, Affix], tuple[_Entry, list[_Choice]]] = {}
        self._contexts: dict[Context, list[int]] = {}
        self._choices: dict[tuple[Context, Rule], _Choice] = {}
        self._rule_contexts: dict[Rule, int] = {}
        self._part_holders: dict[Step, int] = {}
        self._part_pointers: dict[Step, int] = {}
        self._pointers = 0

    def bits(self) -> float:
        """The whole term."""
        pointer_bits = self.size * log2(self.tokens) if self.size else 0.0
        return self.local_bits + pointer_bits + x_log_x(self._pointers)

    def post(self, last_letter: str, affix: Affix, tokens: float, sign: int) -> int:
        """Add (sign 1) or remove (-1) a derivation with signed `tokens`; give its affix's code."""
        entry, choices = self._uses.get((last_letter, affix)) or self._intern(last_letter, affix)
        old = entry.tokens
        entry.tokens = new = old + tokens
        self.tokens += tokens
        if old and new:
            self.local_bits += log2(old / new)
        else:
            self.local_bits -= sign * log2(old or new)
            self._list(entry.affix, sign)
        for context, choice, rule in choices:
            total, count = context[0], choice[0]
            context[0], choice[0] = total + sign, count + sign
            if total != count:
                self.local_bits += _growth(total, sign) - _growth(count, sign)
            if not (count and choice[0]) and _tally(self._rule_contexts, rule, sign):
                self.local_bits += sign * self._prices.rule_bits(rule)
        return entry.code

    def _intern(self, last_letter: str, affix: Affix) -> tuple[_Entry, list[_Choice]]:
        listed = bare(affix)
        entry = self._entries.get(listed)
        if entry is None:
            entry = self._entries[listed] = _Entry(listed, self._random.getrandbits(CODE_BITS))
        choices = [
            self._choices.get(key) or self._new_choice(*key)
            for key in rules_used(last_letter, affix)
        ]
        use = self._uses[last_letter, affix] = entry, choices
        return use

    def _new_choice(self, context: Context, rule: Rule) -> _Choice:
        choice = self._choices[context, rule] = self._contexts.setdefault(context, [0]), [0], rule
        return choice

    def _list(self, affix: Affix, sign: int) -> None:
        """An affix enters or leaves the list."""
        self.size += sign
        for part in affix:
            if _tally(self._part_holders, part, sign):
                self.local_bits += sign * self._prices.part_bits(part)
        if len(affix) > 1:
            self.local_bits += sign * uniform_bits(len(affix))
            self._pointers += sign * len(affix)
            for part in affix:
                pointers = self._part_pointers.get(part, 0)
                self._part_pointers[part] = pointers + sign
                self.local_bits -= _growth(pointers, sign)


def _growth(count: int, sign: int) -> float:
    """The change in n·log n when a count moves by one."""
    new = count + sign
    return new * log2(new) - count * log2(count) if count and new else 0.0


def _tally(holders: dict[Key, int], key: Key, sign: int) -> bool:
    """Count one holder of `key` in or out, and say whether it was the first or the last."""
    old = holders.get(key, 0)
    holders[key] = old + sign
    return not (old and old + sign)
