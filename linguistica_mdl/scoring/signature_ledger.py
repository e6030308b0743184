"""The ledger's running sums for the stems that have children, and for their signatures.

Leaving out every log[W], the recount's terms fall apart into one sum over stems and one over
signatures. A stem gives -[t]·log[t], and a root -2·log[t] more. A signature gives
log(<T_σ>·<F_σ>) + ([σ] + <F_σ> - 1)·log[σ] - Σ_f ([f in σ] + 1)·log[f in σ].
"""

from collections.abc import Mapping
from math import log2

from linguistica_mdl.scoring.tallies import Updates, presence

Cells = dict[int, float]
"""The tokens of each affix, by its number."""

Postings = list[tuple[int, float]]
"""Signed tokens for the affixes of one stem."""

_Key = frozenset[int]
_Stem = tuple[Cells, _Key, bool, float]
"""Its cells, its signature, whether it is a root, and its bits."""
_Signature = tuple[int, Cells, float]
"""Its number of stems, the sum of their cells, and its bits."""

_NO_STEM: _Stem = ({}, frozenset(), False, 0.0)
_NO_SIGNATURE: _Signature = (0, {}, 0.0)


class SignatureLedger:
    """Moves each touched stem from its old signature to its new one, once an edit."""

    def __init__(self) -> None:
        self._stems: dict[str, _Stem] = {}
        self._signatures: dict[_Key, _Signature] = {}

    def quote(
        self, postings: Mapping[str, Postings], is_root: Mapping[str, bool], updates: Updates
    ) -> tuple[int, float]:
        """The change in the number of signatures, and in the bits.

        `is_root` covers the stems that are new or change kind.
        """
        stems: dict[str, _Stem] = {}
        moves: dict[_Key, list[tuple[int, Cells]]] = {}
        bits = 0.0
        for name, entries in postings.items():
            cells, key, root, old_bits = self._stems.get(name, _NO_STEM)
            if cells:
                moves.setdefault(key, []).append((-1, cells))
            cells, stems[name] = cells.copy(), _NO_STEM
            for number, tokens in entries:
                if tokens := tokens + cells.pop(number, 0):
                    cells[number] = tokens
            bits -= old_bits
            if cells:
                key, root, tokens = frozenset(cells), is_root.get(name, root), sum(cells.values())
                new_bits = -(tokens + 2 * root) * log2(tokens)
                stems[name] = cells, key, root, new_bits
                moves.setdefault(key, []).append((1, cells))
                bits += new_bits

        signatures, more = {}, 0
        for key, moved in moves.items():
            old = self._signatures.get(key, _NO_SIGNATURE)
            new = signatures[key] = _after(old, moved)
            more, bits = more + presence(old[0], new[0]), bits + new[2] - old[2]
        updates += [(self._stems, stems), (self._signatures, signatures)]
        return more, bits


def _after(signature: _Signature, moved: list[tuple[int, Cells]]) -> _Signature:
    stems = signature[0] + sum([sign for sign, _ in moved])
    if not stems:
        return _NO_SIGNATURE
    if not signature[0]:
        (_, cells), moved = moved[0], moved[1:]
    else:
        cells = signature[1]
    if moved:
        cells = cells.copy()
        for sign, theirs in moved:
            for number, tokens in theirs.items():
                cells[number] += sign * tokens
    size, tokens = len(cells), sum(cells.values())
    cell_bits = sum([(cell + 1) * log2(cell) for cell in cells.values() if cell != 1])
    return stems, cells, log2(stems * size) + (tokens + size - 1) * log2(tokens) - cell_bits
