"""The recount's total as running sums, so that an edit is priced in time proportional to it."""

from collections import defaultdict
from collections.abc import Iterable
from math import log2

from linguistica_mdl.lexicon.lexicon import Change, Lexicon, NodeState
from linguistica_mdl.measure.codes import uniform_bits, x_log_x
from linguistica_mdl.scoring.affix_ledger import AffixLedger
from linguistica_mdl.scoring.prices import Prices
from linguistica_mdl.scoring.signature_ledger import Postings, SignatureLedger


class Ledger:
    """Follows a lexicon but never changes it.

    Posting a change is what prices it, so one that is kept costs nothing more, and one that is
    refused is taken back with `undo`. Words that are neither derived nor have children, the
    signature NULL, are kept as sums alone.
    """

    def __init__(self, lexicon: Lexicon) -> None:
        self._weights = lexicon.weights
        self._prices = Prices(lexicon)
        self._affixes = AffixLedger(self._prices)
        self._signatures = SignatureLedger()
        self._roots = self._root_letters = self._complex_stems = self._lone_words = 0
        self._null_tokens: float = 0
        self._lone_tokens: float = 0
        self._lone_bits = 0.0
        derivations, fanout = lexicon.derivations, lexicon.fanout
        self._move((), [(n, derivations.get(n), n in fanout) for n in lexicon.nodes()])
        self.total_bits = self._total_bits()
        self._earlier = self._sums()

    def post(self, change: Change) -> float:
        """Enter a change, and give the new total."""
        self._earlier = self._sums()
        self._move(change.before, change.after)
        self.total_bits = self._total_bits()
        return self.total_bits

    def undo(self, change: Change) -> None:
        """Take back the change last posted. The sums are restored, so no rounding builds up."""
        self._move(change.after, change.before)
        affixes, signatures = self._affixes, self._signatures
        self.total_bits, self._lone_bits, affixes.local_bits, signatures.local_bits = self._earlier

    def price(self, change: Change) -> float:
        """The total that a change would give, leaving the ledger as it is."""
        bits = self.post(change)
        self.undo(change)
        return bits

    def _sums(self) -> tuple[float, float, float, float]:
        affixes, signatures = self._affixes, self._signatures
        return self.total_bits, self._lone_bits, affixes.local_bits, signatures.local_bits

    def _move(self, before: Iterable[NodeState], after: Iterable[NodeState]) -> None:
        weight_of, length = self._weights.get, self._prices.length
        post_affix, null_code = self._affixes.post, self._affixes.null_code
        postings: defaultdict[str, Postings] = defaultdict(list)
        is_root: dict[str, bool] = {}
        for sign, states in ((-1, before), (1, after)):
            roots = letters = lone_words = 0
            lone_tokens: float = 0
            for node, derivation, has_children in states:
                weight = weight_of(node, 0)
                if has_children:
                    entries = postings[node]
                    if weight:
                        entries.append((null_code, sign * weight))
                        self._null_tokens += sign * weight
                    is_root[node] = derivation is None
                    if derivation is None:
                        roots += 1
                        letters += length(node)
                        continue
                    self._complex_stems += sign
                    weight = 1
                if derivation:
                    parent, affix = derivation
                    weight *= sign
                    postings[parent].append((post_affix(parent[-1], affix, weight, sign), weight))
                elif weight:
                    lone_words += 1
                    lone_tokens += weight
                    letters += length(node)
                    if weight != 1:
                        self._lone_bits -= sign * (weight + 2) * log2(weight)
            self._roots += sign * (roots + lone_words)
            self._root_letters += sign * letters
            self._lone_words += sign * lone_words
            self._lone_tokens += sign * lone_tokens
            self._null_tokens += sign * lone_tokens
        self._signatures.post(postings, is_root)

    def _total_bits(self) -> float:
        affixes, roots, complex_stems = self._affixes, self._roots, self._complex_stems
        if not roots:
            return 0.0
        tokens = self._null_tokens + affixes.tokens
        signatures = len(self._signatures.signatures) + bool(self._lone_words)
        list_bits = uniform_bits(roots * (affixes.size + bool(self._null_tokens)) * signatures)
        flag_bits = x_log_x(roots + complex_stems) - x_log_x(roots) - x_log_x(complex_stems)
        null_bits = log2(self._lone_words / self._lone_tokens) if self._lone_words else 0.0
        return (
            list_bits
            + flag_bits
            + self._root_letters * self._prices.letter_bits
            + (2 * roots + signatures + tokens) * log2(tokens)
            + affixes.bits()
            + self._signatures.local_bits
            + self._lone_bits
            + null_bits
        )
