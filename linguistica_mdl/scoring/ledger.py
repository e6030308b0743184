"""The recount's total as running sums, so that an edit is priced in time proportional to it."""

from collections import defaultdict
from itertools import count
from math import log2
from typing import NamedTuple

from linguistica_mdl.lexicon.affixes import bare
from linguistica_mdl.lexicon.derivation import Affix
from linguistica_mdl.lexicon.lexicon import Change, Lexicon
from linguistica_mdl.measure.codes import uniform_bits, x_log_x
from linguistica_mdl.scoring.affix_ledger import AffixLedger, AffixSums
from linguistica_mdl.scoring.prices import Prices
from linguistica_mdl.scoring.signature_ledger import Cells, SignatureLedger
from linguistica_mdl.scoring.tallies import Updates
from linguistica_mdl.scoring.watch import LinkChange, LinkChanges

_NULL = 0
"""The number of the empty affix."""


class _Sums(NamedTuple):
    """A lone word is neither derived nor has children. Its signature, NULL, is kept as sums."""

    roots: int = 0
    root_letters: int = 0
    complex_stems: int = 0
    lone_words: int = 0
    signatures: int = 0
    null_tokens: float = 0
    lone_tokens: float = 0
    local_bits: float = 0.0
    affixes: AffixSums = AffixSums()


class Quote(NamedTuple):
    """The total that a change would give, and what the ledger must note if it is made."""

    total_bits: float
    sums: _Sums
    updates: Updates
    links: LinkChanges


class Ledger:
    """Follows a lexicon but never changes it. Quoting changes no sum, so threads may share one."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._weights = lexicon.weights
        self._prices = Prices(lexicon)
        self._affixes = AffixLedger(self._prices)
        self._signatures = SignatureLedger()
        self._numbers: dict[Affix, int] = {}
        self._next_number = count(_NULL + 1)
        self._sums, self.total_bits = _Sums(), 0.0
        derivations, fanout = lexicon.derivations, lexicon.fanout
        nodes = [(node, derivations.get(node), node in fanout) for node in lexicon.nodes()]
        self.accept(self.quote(Change([], nodes, {})))

    def accept(self, quote: Quote) -> None:
        """Enter the change that was last quoted."""
        self.total_bits, self._sums, updates, links = quote
        self._affixes.history.add(links)
        for table, news in updates:
            table.update(news)

    def quote(self, change: Change) -> Quote:
        """Price a change that was resolved against the lexicon as it stands."""
        roots, letters, complex_stems, lone_words, signatures = self._sums[:5]
        null_tokens, lone_tokens, bits = self._sums[5:8]
        weight_of, length = self._weights.get, self._prices.length
        postings: defaultdict[str, Cells] = defaultdict(dict)
        links: defaultdict[Affix, list[LinkChange]] = defaultdict(list)
        is_root: dict[str, bool] = {}
        for sign, states in ((-1, change.before), (1, change.after)):
            for node, derivation, has_children in states:
                weight = weight_of(node, 0)
                if has_children:
                    cells = postings[node]
                    if weight:
                        cells[_NULL] = cells.get(_NULL, 0) + sign * weight
                        null_tokens += sign * weight
                    is_root[node] = derivation is None
                    if derivation:
                        complex_stems += sign
                        links[derivation[1]].append((derivation[0], sign, sign))
                        continue
                elif derivation:
                    links[derivation[1]].append((derivation[0], sign, sign * weight))
                    continue
                elif not weight:
                    continue
                else:
                    lone_words += sign
                    lone_tokens += sign * weight
                    null_tokens += sign * weight
                    if weight != 1:
                        bits -= sign * (weight + 2) * log2(weight)
                roots += sign
                letters += sign * length(node)

        updates: Updates = []
        tokens = self._posted(links, postings)
        affixes = self._affixes.quote(self._sums.affixes, tokens, links, updates)
        more, signature_bits = self._signatures.quote(postings, is_root, updates)
        counts = roots, letters, complex_stems, lone_words, signatures + more
        sums = _Sums(*counts, null_tokens, lone_tokens, bits + signature_bits, affixes)
        return Quote(self._total_bits(sums), sums, updates, links)

    def _posted(self, links: LinkChanges, postings: dict[str, Cells]) -> dict[Affix, float]:
        """Add each link to its parent's postings, and total the tokens of each bare affix."""
        tokens = defaultdict[Affix, float](int)
        for affix, uses in links.items():
            listed = bare(affix)
            number = self._numbers.setdefault(listed, next(self._next_number))
            total: float = 0
            for parent, _, weight in uses:
                cells = postings[parent]
                cells[number] = cells[number] + weight if number in cells else weight
                total += weight
            tokens[listed] += total
        return tokens

    def _total_bits(self, sums: _Sums) -> float:
        affixes, roots, complex_stems = sums.affixes, sums.roots, sums.complex_stems
        if not roots:
            return 0.0
        tokens = sums.null_tokens + affixes.tokens
        signatures = sums.signatures + bool(sums.lone_words)
        list_bits = uniform_bits(roots * (affixes.size + bool(sums.null_tokens)) * signatures)
        flag_bits = x_log_x(roots + complex_stems) - x_log_x(roots) - x_log_x(complex_stems)
        null_bits = log2(sums.lone_words / sums.lone_tokens) if sums.lone_words else 0.0
        return (
            list_bits
            + flag_bits
            + sums.root_letters * self._prices.letter_bits
            + (2 * roots + signatures + tokens) * log2(tokens)
            + affixes.bits()
            + sums.local_bits
            + null_bits
        )
