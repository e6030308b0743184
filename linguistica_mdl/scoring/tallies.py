"""Running counts whose changes can be priced without being made."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

Key = TypeVar("Key")

Updates = list[tuple[dict[Any, Any], dict[Any, Any]]]
"""Tables, each with the entries that it will get if a quote is accepted."""


def moved(
    table: dict[Key, float], deltas: Mapping[Key, float], updates: Updates
) -> Iterator[tuple[Key, float, float]]:
    """Each count that changes, before and after. The table stays, and `updates` gets the news."""
    news: dict[Key, float] = {}
    updates.append((table, news))
    for key, delta in deltas.items():
        if delta:
            old = table.get(key, 0)
            new = news[key] = old + delta
            yield key, old, new


def presence(old: float, new: float) -> int:
    """1 if something enters a list, -1 if it leaves, and 0 otherwise."""
    return bool(new) - bool(old)
