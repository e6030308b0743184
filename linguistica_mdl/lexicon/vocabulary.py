"""From a user's counts to the words that a lexicon holds."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

from linguistica_mdl.errors import InputError
from linguistica_mdl.lexicon.letters import MAX_WORD_LETTERS, parts
from linguistica_mdl.lexicon.settings import Settings

MAX_COUNT = 1e100


def checked_counts(typed: Mapping[str, float] | Iterable[str]) -> dict[str, float]:
    """Check a caller's counts, or count a stream of words."""
    if isinstance(typed, bytes) or not isinstance(typed, Iterable):
        raise InputError(f"expected words, their counts or a file's path, not {typed!r:.60}")
    pairs = typed.items() if hasattr(typed, "items") else ((word, 1) for word in typed)
    spellings: dict[str, float] = {}
    for word, count in pairs:
        check_word(word)
        spellings[word] = spellings.get(word, 0) + _checked(word, count)
    return spellings


def check_word(word: object) -> None:
    """Refuse what a table's empty cell or an undecoded file gives in place of a word."""
    if not isinstance(word, str):
        advice = "; give counts as a mapping" if isinstance(word, tuple) else ""
        raise InputError(f"words must be strings, not {word!r:.60}{advice}")


def folded_counts(spellings: Mapping[str, float], settings: Settings) -> dict[str, float]:
    """Add up the spellings of each word, leaving out those that never occur."""
    counts: dict[str, float] = {}
    for spelling in sorted(spellings):
        if spellings[spelling] and (word := settings.fold(spelling.strip())):
            counts[word] = counts.get(word, 0) + spellings[spelling]
    return counts


def vocabulary(counts: Mapping[str, float], settings: Settings) -> dict[str, float]:
    """Split words at inner hyphens and spaces, and leave out those above the length limit.

    A pinned word stays in one piece, and counts once if the corpus lacks it.
    """
    pins = settings.corrections.words
    words: dict[str, float] = {}
    for word, count in counts.items():
        if len(word) <= MAX_WORD_LETTERS:
            for part in (word,) if word.isalpha() or word in pins else parts(word)[::2]:
                words[part] = words.get(part, 0) + count
    for word in pins:
        if len(word) > MAX_WORD_LETTERS:
            raise InputError(
                f"the pinned word {word[:20]!r}... is longer than {MAX_WORD_LETTERS} letters"
            )
        words.setdefault(word, 1)
    if not words:
        raise InputError(f"there are no words of up to {MAX_WORD_LETTERS} letters to learn from")
    return words


def _checked(word: str, count: Any) -> float:
    """A plain int or float, whatever library the number came from."""
    if type(count) is int and 0 <= count <= MAX_COUNT:
        return count
    number = float(count) if hasattr(count, "__float__") and count <= MAX_COUNT else math.nan
    if not number >= 0:
        raise InputError(
            f"the count of {word!r:.60} must be a number from 0 to {MAX_COUNT:g}, not {count!r:.60}"
        )
    return int(number) if number.is_integer() else number
