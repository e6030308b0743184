"""Count or rewrite the runs between spaces in a compiled hash table, much faster than a dict."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from linguistica_mdl.compiled import kernel

_SPACE = 32  # This byte and the control characters below it part chunks.
_HASH_FACTOR = np.uint64(0x9E3779B97F4A7C15)
_MAX_CHUNKS, _MAX_BYTES = 2**21, 2**25
_CHUNKS_AT_ONCE = 2**14


class _Table(NamedTuple):
    """Chunk i is `text[starts[i] : starts[i + 1]]` less a last space. A slot holds i + 1, or 0."""

    slots: NDArray[np.int32]
    starts: NDArray[np.int32]
    counts: NDArray[np.int64]
    text: NDArray[np.uint8]


class _Filling(NamedTuple):
    """Some of a stretch has gone into the table, which has grown from `old_size` to `size`."""

    data: NDArray[np.uint8]
    chunks: NDArray[np.int32]
    """For each space or control character of the data, the chunk before it, or -1."""
    old_size: int
    size: int
    is_full: bool
    """If so the table is emptied next, and the same stretch goes on."""


def count_chunks(
    stretches: Iterable[str], max_chunks: int = _MAX_CHUNKS, max_bytes: int = _MAX_BYTES
) -> Iterator[tuple[str, int]]:
    """Chunks in order of first appearance. A full table is emptied, so a chunk may come again.

    `max_chunks` is a power of two, and `max_bytes` is above the size of any one chunk.
    """
    table, size = _empty_table(max_chunks, max_bytes), 0
    for filling in _fillings(table, stretches):
        size = filling.size
        if filling.is_full:
            yield from _counted(table, size)
    yield from _counted(table, size)


def rewrite_chunks(
    stretches: Iterable[str],
    rewrite: Callable[[list[str]], Iterable[str]],
    max_chunks: int = _MAX_CHUNKS,
    max_bytes: int = _MAX_BYTES,
) -> Iterator[str]:
    """The text with each chunk rewritten, and without NULs. Only new chunks reach `rewrite`."""
    table, written = _empty_table(max_chunks, max_bytes), np.empty(0, np.uint8)
    starts = np.zeros(max_chunks + 1, np.int64)
    for data, chunks, old_size, size, is_full in _fillings(table, stretches):
        new = list(map(_encoded, rewrite(_chunks(table, old_size, size))))
        starts[old_size + 1 : size + 1] = starts[old_size] + np.cumsum(
            list(map(len, new)), dtype=int
        )
        if starts[size] > len(written):
            written = np.resize(written, 2 * starts[size])
        written[starts[old_size] : starts[size]] = np.frombuffer(b"".join(new), np.uint8)
        text = _copied(data, chunks, starts, written)
        yield _decoded(text if is_full else text[:-1])


def _empty_table(max_chunks: int, max_bytes: int) -> _Table:
    return _Table(
        slots=np.zeros(2 * max_chunks, np.int32),
        starts=np.zeros(max_chunks + 1, np.int32),
        counts=np.zeros(max_chunks, np.int64),
        text=np.zeros(max_bytes, np.uint8),
    )


def _fillings(table: _Table, stretches: Iterable[str]) -> Iterator[_Filling]:
    """A space is added to each stretch, to end its last chunk."""
    size = 0
    for stretch in stretches:
        data = np.frombuffer(_encoded(stretch) + b" ", np.uint8)
        while len(data):
            old_size, (done, size, chunks) = size, _add(table, size, data)
            yield _Filling(data[:done], chunks, old_size, size, done < len(data))
            data = data[done:]
            if len(data):
                table.slots[:], size = 0, 0


def _counted(table: _Table, size: int) -> Iterator[tuple[str, int]]:
    for first in range(0, size, _CHUNKS_AT_ONCE):
        last = min(size, first + _CHUNKS_AT_ONCE)
        yield from zip(_chunks(table, first, last), table.counts[first:last].tolist(), strict=True)


def _chunks(table: _Table, first: int, last: int) -> list[str]:
    return _decoded(table.text[table.starts[first] : table.starts[last]]).split(" ")[:-1]


def _encoded(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def _decoded(data: NDArray[np.uint8]) -> str:
    return data.tobytes().decode(errors="surrogatepass")


@kernel
def _add(table: _Table, size: int, data: NDArray[np.uint8]) -> tuple[int, int, NDArray[np.int32]]:
    """Count until `data`, which ends in a space, is done or the table is full.

    Returns the bytes done, the new number of chunks, and the chunks as `_Filling` has them.
    """
    slots, starts, counts, text = table
    start, code = 0, np.uint64(0)
    chunks, place = np.empty(len(data), np.int32), 0
    for end in range(len(data)):
        if data[end] > _SPACE:
            code = (code + np.uint64(data[end])) * _HASH_FACTOR
            continue
        length, slot = end - start, int(code >> np.uint64(33)) & (len(slots) - 1)
        chunks[place] = -1
        while length and slots[slot]:
            chunk, same = slots[slot] - 1, 0
            while same < length and text[starts[chunk] + same] == data[start + same]:
                same += 1
            if same == length and text[starts[chunk] + same] == _SPACE:
                counts[chunk] += 1
                chunks[place], length = chunk, 0
            slot = (slot + 1) & (len(slots) - 1)
        if length:
            at = starts[size]
            if size == len(counts) or at + length >= len(text):
                return start, size, chunks[:place]
            for offset in range(length):
                text[at + offset] = data[start + offset]
            text[at + length] = _SPACE
            slots[slot], starts[size + 1], counts[size] = size + 1, at + length + 1, 1
            chunks[place] = size
            size += 1
        start, code, place = end + 1, np.uint64(0), place + 1
    return len(data), size, chunks[:place]


@kernel
def _copied(
    data: NDArray[np.uint8],
    chunks: NDArray[np.int32],
    starts: NDArray[np.int64],
    written: NDArray[np.uint8],
) -> NDArray[np.uint8]:
    """The data with `written[starts[i] : starts[i + 1]]` in place of chunk i, and with no NUL."""
    room = len(chunks)
    for chunk in chunks:
        if chunk >= 0:
            room += starts[chunk + 1] - starts[chunk]
    text, size, place = np.empty(room, np.uint8), 0, 0
    for byte in data:
        if byte > _SPACE:
            continue
        if chunks[place] >= 0:
            for at in range(starts[chunks[place]], starts[chunks[place] + 1]):
                text[size] = written[at]
                size += 1
        text[size] = byte
        size, place = size + (byte != 0), place + 1
    return text[:size]
