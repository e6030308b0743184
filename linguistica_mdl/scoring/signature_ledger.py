"""The ledger's running sums for the stems that have children, and for their signatures.

Leaving out every log[W], the recount's terms fall apart into one sum over stems and one over
signatures. A stem gives -[t]·log[t], and a root -2·log[t] more. A signature gives
log(<T_σ>·<F_σ>) + ([σ] + <F_σ> - 1)·log[σ] - Σ_f ([f in σ] + 1)·log[f in σ].
"""

from collections.abc import Mapping
from math import log2

Postings = list[tuple[int, float]]
"""Signed tokens for the affixes of one stem, each affix given by its code."""


class _Stem:
    __slots__ = ("bits", "cell_bits", "cells", "is_root", "key", "tokens")

    def __init__(self) -> None:
        self.cells: dict[int, float] = {}
        self.key = 0
        self.tokens: float = 0
        self.cell_bits = self.bits = 0.0
        self.is_root = False


class _Signature:
    """While it has its first stem alone it shares that stem's cells, and copies nothing."""

    __slots__ = ("bits", "cells", "stems", "tokens")

    def __init__(self, stem: _Stem) -> None:
        self.stems = 1
        self.cells = stem.cells
        self.tokens = stem.tokens
        self.bits = self.priced(stem.cell_bits)

    def priced(self, cell_bits: float) -> float:
        size, tokens = len(self.cells), self.tokens
        return log2(self.stems * size) + (tokens + size - 1) * log2(tokens) - cell_bits

    def merge(self, stem: _Stem, sign: int) -> None:
        theirs = stem.cells
        self.stems += sign
        self.tokens += sign * stem.tokens
        self.cells = {code: tokens + sign * theirs[code] for code, tokens in self.cells.items()}


class SignatureLedger:
    """Moves each touched stem from its old signature to its new one, once an edit."""

    def __init__(self) -> None:
        self.local_bits = 0.0
        self.signatures: dict[int, _Signature] = {}
        self._stems: dict[str, _Stem] = {}

    def post(self, postings: Mapping[str, Postings], is_root: Mapping[str, bool]) -> None:
        """Change these stems' tokens. `is_root` covers the stems that are new or change kind."""
        stems, signatures = self._stems, self.signatures
        stale: dict[int, _Signature] = {}
        bits = 0.0
        for name, entries in postings.items():
            stem = stems.get(name)
            if stem is None:
                stem = stems[name] = _Stem()
            else:
                bits -= stem.bits
                signature = signatures[stem.key]
                if signature.stems == 1:
                    bits -= signatures.pop(stem.key).bits
                    stale.pop(stem.key, None)
                else:
                    signature.merge(stem, -1)
                    stale[stem.key] = signature

            _update(stem, entries)
            if not stem.cells:
                del stems[name]
                continue
            stem.is_root = is_root.get(name, stem.is_root)
            stem.bits = -(stem.tokens + 2 * stem.is_root) * log2(stem.tokens)
            bits += stem.bits
            if stem.key in signatures:
                signature = stale[stem.key] = signatures[stem.key]
                signature.merge(stem, 1)
            else:
                signature = signatures[stem.key] = _Signature(stem)
                bits += signature.bits

        for signature in stale.values():
            bits -= signature.bits
            cell_bits = sum([(cell + 1) * log2(cell) for cell in signature.cells.values()])
            signature.bits = signature.priced(cell_bits)
            bits += signature.bits
        self.local_bits += bits


def _update(stem: _Stem, entries: Postings) -> None:
    cells, key, total, cell_bits = stem.cells, stem.key, stem.tokens, stem.cell_bits
    for code, tokens in entries:
        total += tokens
        if code in cells:
            old = cells.pop(code)
            cell_bits -= (old + 1) * log2(old)
            tokens += old
            key ^= code
        if tokens:
            cells[code] = tokens
            key ^= code
            if tokens != 1:
                cell_bits += (tokens + 1) * log2(tokens)
    stem.key, stem.tokens, stem.cell_bits = key, total, cell_bits
