"""The ledger's running sums for the stems that have children, and for their signatures.

Leaving out every log[W], the recount's terms fall apart into one sum over stems and one over
signatures. A stem gives -[t]·log[t], and a root -2·log[t] more. A signature gives
log(<T_σ>·<F_σ>) + ([σ] + <F_σ> - 1)·log[σ] - Σ_f ([f in σ] + 1)·log[f in σ].
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from math import log2

from linguistica_mdl.scoring.tallies import Updates, presence

Cells = dict[int, float]
"""The tokens of each affix, by its number."""

_Key = frozenset[int]
_Stem = tuple[Cells, _Key, bool, float]
"""Its cells, its signature, whether it is a root, and its bits."""
_Signature = tuple[int, Cells, float]
"""Its number of stems, the sum of their cells, and its bits."""

_REMEMBERED_CELLS = 1 << 12
_NO_STEM: _Stem = ({}, frozenset(), False, 0.0)
_NO_SIGNATURE: _Signature = (0, {}, 0.0)


class SignatureLedger:
    """Moves each touched stem from its old signature to its new one, once an edit."""

    def __init__(self) -> None:
        self._stems: dict[str, _Stem] = {}
        self._signatures: dict[_Key, _Signature] = {}

    def quote(
        self, postings: Mapping[str, Cells], is_root: Mapping[str, bool], updates: Updates
    ) -> tuple[int, float]:
        """The change in the number of signatures, and in the bits.

        `postings` has each stem's signed tokens, and is used up. `is_root` covers the stems that
        are new or change kind.
        """
        stems: dict[str, _Stem] = {}
        moves: defaultdict[_Key, list[tuple[int, Cells]]] = defaultdict(list)
        bits, known = 0.0, self._stems
        for name, cells in postings.items():
            old_cells, key, root, old_bits = known.get(name, _NO_STEM)
            if old_cells:
                moves[key].append((-1, old_cells))
                bits -= old_bits
                cells, posted = old_cells.copy(), cells
                for number, tokens in posted.items():
                    if tokens := tokens + cells.pop(number, 0):
                        cells[number] = tokens
            elif 0 in cells.values():
                cells = {number: tokens for number, tokens in cells.items() if tokens}
            if cells:
                key, root, tokens = frozenset(cells), is_root.get(name, root), sum(cells.values())
                new_bits = -(tokens + 2 * root) * log2(tokens)
                stems[name] = cells, key, root, new_bits
                moves[key].append((1, cells))
                bits += new_bits
            else:
                stems[name] = _NO_STEM

        signatures, more = {}, 0
        for key, moved in moves.items():
            old = self._signatures.get(key, _NO_SIGNATURE)
            new = signatures[key] = _after(old, moved)
            more, bits = more + presence(old[0], new[0]), bits + new[2] - old[2]
        updates += [(self._stems, stems), (self._signatures, signatures)]
        return more, bits


def _after(signature: _Signature, moved: list[tuple[int, Cells]]) -> _Signature:
    stems, cells, _ = signature
    for sign, _ in moved:
        stems += sign
    if not stems:
        return _NO_SIGNATURE
    if not cells:
        cells = moved.pop()[1]
    if moved:
        cells = cells.copy()
        for sign, theirs in moved:
            for number, tokens in theirs.items():
                cells[number] += sign * tokens
    size, tokens = len(cells), sum(cells.values())
    cell_bits = sum(map(_cell_bits, cells.values()))
    return stems, cells, log2(stems * size) + (tokens + size - 1) * log2(tokens) - cell_bits


@lru_cache(_REMEMBERED_CELLS)
def _cell_bits(tokens: float) -> float:
    return (tokens + 1) * log2(tokens)
