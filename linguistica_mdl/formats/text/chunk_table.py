"""Count the runs between spaces in a compiled hash table, several times as fast as a Counter."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from linguistica_mdl.compiled import kernel

_SPACE = 32  # This byte and the control characters below it part chunks.
_HASH_FACTOR = np.uint64(0x9E3779B97F4A7C15)


class _Table(NamedTuple):
    """Chunk i is `text[starts[i] : starts[i + 1]]` less a last space. A slot holds i + 1, or 0."""

    slots: NDArray[np.int32]
    starts: NDArray[np.int32]
    counts: NDArray[np.int64]
    text: NDArray[np.uint8]


def count_chunks(
    stretches: Iterable[str], max_chunks: int = 2**21, max_bytes: int = 2**25
) -> Iterator[tuple[str, int]]:
    """Chunks in order of first appearance. A full table is emptied, so a chunk may come again.

    `max_chunks` is a power of two, and `max_bytes` is above the size of any one chunk.
    """
    table = _Table(
        slots=np.zeros(2 * max_chunks, np.int32),
        starts=np.zeros(max_chunks + 1, np.int32),
        counts=np.zeros(max_chunks, np.int64),
        text=np.zeros(max_bytes, np.uint8),
    )
    size = 0
    for stretch in stretches:
        data = np.frombuffer(stretch.encode(errors="surrogatepass") + b" ", np.uint8)
        while len(data):
            done, size = _add(table, size, data)
            data = data[done:]
            if len(data):
                yield from _contents(table, size)
                table.slots[:], size = 0, 0
    yield from _contents(table, size)


def _contents(table: _Table, size: int) -> Iterator[tuple[str, int]]:
    for first in range(0, size, 2**14):
        last = min(size, first + 2**14)
        text = table.text[table.starts[first] : table.starts[last] - 1].tobytes()
        chunks = text.decode(errors="surrogatepass").split(" ")
        yield from zip(chunks, table.counts[first:last].tolist(), strict=True)


@kernel
def _add(table: _Table, size: int, data: NDArray[np.uint8]) -> tuple[int, int]:
    """Count until `data`, which ends in a space, is done or the table is full.

    Returns the bytes done and the new number of chunks.
    """
    slots, starts, counts, text = table
    start, code = 0, np.uint64(0)
    for end in range(len(data)):
        if data[end] > _SPACE:
            code = (code + np.uint64(data[end])) * _HASH_FACTOR
            continue
        length, slot = end - start, int(code >> np.uint64(33)) & (len(slots) - 1)
        while length and slots[slot]:
            chunk, same = slots[slot] - 1, 0
            while same < length and text[starts[chunk] + same] == data[start + same]:
                same += 1
            if same == length and text[starts[chunk] + same] == _SPACE:
                counts[chunk] += 1
                length = 0
            slot = (slot + 1) & (len(slots) - 1)
        if length:
            at = starts[size]
            if size == len(counts) or at + length >= len(text):
                return start, size
            for offset in range(length):
                text[at + offset] = data[start + offset]
            text[at + length] = _SPACE
            slots[slot], starts[size + 1], counts[size] = size + 1, at + length + 1, 1
            size += 1
        start, code = end + 1, np.uint64(0)
    return len(data), size
