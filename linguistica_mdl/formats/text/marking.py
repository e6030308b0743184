"""Mark the cuts in running text as it streams, and take the marks out again.

`walk+ed` has one cut. A `+` or a backslash that was in the text is written after a backslash.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.text.tokenizer import BREAK, Tokenizer
from linguistica_mdl.lexicon.letters import MAX_WORD_LETTERS, cut_at, fold
from linguistica_mdl.lexicon.settings import Settings

Cutter = Callable[[list[str]], Iterable[Sequence[int]]]
"""Gives, for each typed word of a batch, the inner offsets at which it is cut."""

DEFAULT_MARKER = "+"
_CACHE_BYTES = 100_000_000
_ENTRY_BYTES = 300  # Two strings and their slot, and often a word's entry besides.


def mark_cuts(
    blocks: Iterable[str],
    cutter: Cutter,
    settings: Settings | None = None,
    marker: str = DEFAULT_MARKER,
    notes: list[str] | None = None,
) -> Iterator[str]:
    """Mark the text of `streams.read_blocks(source, keep_bom=True)`; `join_cuts` undoes it.

    Only words reach the cutter. Overlong tokens stay whole, and `notes` is told so at the end.
    """
    settings = settings or Settings()
    marking = _Marking(Tokenizer(settings.letters, settings.units), cutter, marker)
    yield from map(marking.mark, marking.tokenizer.stretches(blocks))
    if marking.overlong and notes is not None:
        example = f"{marking.overlong:.30}..."
        notes.append(f"left uncut: tokens of over {MAX_WORD_LETTERS} letters, such as {example}")


def join_cuts(blocks: Iterable[str], marker: str = DEFAULT_MARKER) -> Iterator[str]:
    """The text as it was before `mark_cuts`."""
    escaped = re.escape(_escaped_character(marker))
    beginnings = "".join("|" + re.escape(marker[:end]) for end in range(1, len(marker)))
    pattern = re.compile(rf"\\([\\{escaped}])|{re.escape(marker)}|(\\{beginnings})\Z")
    rest = ""
    for block in blocks:
        pieces = pattern.split(rest + block)
        rest = (pieces.pop(-2) or "") if len(pieces) > 1 else ""
        yield "".join(filter(None, pieces))
    yield rest


class _Marking:
    """Remembers how each chunk between spaces was marked, since most of a text repeats."""

    def __init__(self, tokenizer: Tokenizer, cutter: Cutter, marker: str) -> None:
        self.tokenizer, self._cutter, self._marker = tokenizer, cutter, marker
        self.overlong = ""
        self._escaped = _escaped_character(marker)
        self._chunks: dict[str, str] = {}
        self._tokens: dict[str, str] = {}
        self._size = 0

    def mark(self, stretch: str) -> str:
        if self._size > _CACHE_BYTES:
            self._chunks, self._tokens, self._size = {}, {}, 0
        chunks = stretch.replace("\n", " \n ").split(" ")
        new = {chunk: self.tokenizer.split(chunk) for chunk in set(chunks).difference(self._chunks)}
        self._cut({token for pieces in new.values() for token in pieces[1::2]})
        for chunk, pieces in new.items():
            pieces[::2] = [self._escape(gap).replace(BREAK, "") for gap in pieces[::2]]
            pieces[1::2] = map(self._tokens.__getitem__, pieces[1::2])
            self._chunks[chunk] = "".join(pieces)
            self._size += _ENTRY_BYTES + 8 * len(chunk)
        return " ".join(map(self._chunks.__getitem__, chunks)).replace(" \n ", "\n")

    def _cut(self, tokens: set[str]) -> None:
        words = []
        for token in sorted(tokens.difference(self._tokens)):
            self._tokens[token] = self._escape(token)
            self._size += _ENTRY_BYTES // 2
            if len(token) > MAX_WORD_LETTERS and len(fold(token)) > MAX_WORD_LETTERS:
                self.overlong = self.overlong or token
            elif self.tokenizer.is_word(token):
                words.append(token)
        for word, cuts in zip(words, self._cutter(words) if words else (), strict=True):
            self._tokens[word] = self._marker.join(map(self._escape, cut_at(word, cuts)))

    def _escape(self, text: str) -> str:
        return text.replace("\\", "\\\\").replace(self._escaped, "\\" + self._escaped)


def _escaped_character(marker: str) -> str:
    """The marker's first visible character. Unescaped, it can only belong to a marker."""
    if not marker.strip() or any(character in marker for character in "\\\r\n\ufeff"):
        raise InputError(
            f"the marker {marker!r} could not be taken out again; use one with a visible "
            "character and no backslash or line end, such as + or '@@ '"
        )
    return marker.strip()[0]
