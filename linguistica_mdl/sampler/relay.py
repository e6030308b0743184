"""Let threads inside a kernel share out each batch of turns, with no leader and no lock.

Whichever thread ends a batch opens the next, so one that has lost its core holds up no more than
the few turns that it has claimed.
"""

from typing import Any

import numba
import numpy as np
from numba.extending import intrinsic

from linguistica_mdl.compiled import routine
from linguistica_mdl.sampler.arrays import Longs

CLAIMED, DONE, OPENED, BATCH = COUNTERS = range(4)
"""How many turns have come that far, and the number of the open batch."""

SHARE = 8
"""The turns that a thread claims at once."""

TRIES = 40_000
"""After a fraction of a millisecond with nothing to claim, a thread should give up its core."""


def new_relay() -> Longs:
    """It starts with a batch of one idle turn, -1, whose end opens the first real one."""
    relay = np.zeros(len(COUNTERS), np.int64)
    relay[CLAIMED] = relay[DONE] = -1
    return relay


@routine
def claim(relay: Longs, turns: int) -> tuple[int, int]:
    """The start and end of some open turns, which are equal if none came."""
    for _ in range(TRIES):
        start = _read(relay, CLAIMED)
        if start == turns:
            break
        end = min(start + SHARE, _read(relay, OPENED))
        if start < end and _swap(relay, CLAIMED, start, end) == start:
            return start, end
    return 0, 0


@routine
def hand_in(relay: Longs, turns: int) -> bool:
    """Count these turns as done, and say whether that ends the batch."""
    opened = _read(relay, OPENED)
    while True:
        done = _read(relay, DONE)
        if _swap(relay, DONE, done, done + turns) == done:
            return done + turns == opened


@routine
def open_until(relay: Longs, end: int) -> None:
    """Whoever claims one of these turns sees all that this thread has written."""
    _swap(relay, OPENED, _read(relay, OPENED), end)


@routine
def _read(relay: Longs, counter: int) -> int:
    return _swap(relay, counter, 0, 0)


def _swap(relay: Longs, counter: int, old: int, new: int) -> int:
    """Give a counter's value, and set it to `new` if that was `old`."""
    found = int(relay[counter])
    relay[counter] = new if found == old else found
    return found


def _atomic_swap(typing: Any, relay: Any, counter: Any, old: Any, new: Any) -> Any:
    """`_swap` as one instruction of the processor."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        data = context.make_array(relay)(context, builder, arguments[0]).data
        cell = builder.gep(data, [arguments[1]])
        return builder.extract_value(builder.cmpxchg(cell, *arguments[2:], "seq_cst"), 0)

    return numba.int64(relay, numba.int64, numba.int64, numba.int64), generate


if not numba.config.DISABLE_JIT:
    _swap = intrinsic(_atomic_swap)
