"""How a typed word becomes the string that the learner sees, and where that may be cut."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from unicodedata import combining, is_normalized, normalize

MAX_WORD_LETTERS = 100
"""Longer tokens (URLs, DNA) are not learned from, and are passed through uncut."""

HYPHENS = "-\u2010\u2011\u05be"
SEPARATORS = HYPHENS + " \u00a0\u202f"
JOINERS = "\u200c\u200d\u034f\u180e"
INVISIBLE = (
    "\u00ad\u061c\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e"
    "\u2060\u2066\u2067\u2068\u2069\ufeff"
)
"""Soft hyphens and direction marks: they lay text out, and spell nothing."""

_DOTLESS_SHARE = 0.02  # A third of Turkish words hold ı or İ; a stray İstanbul is far below this.
_PALOCHKA = "\u04c0"  # Caucasian alphabets write it the same in either case.
_TIE_BARS = (233, 234)  # Combining classes of marks that span two letters, as in t͡ʃ.
_REMEMBERED = 1 << 14
_TIDY = str.maketrans("’\u00a0\u202f\u04cf", "'  \u04c0", INVISIBLE)
_UNTIDY = re.compile(f"[’\u00a0\u202f\u04cf{INVISIBLE}]")
_DOT_OR_NONE = re.compile("[ıİ\u0307]")
_NUMBER = re.compile(r"\d\d")
_PIECES = re.compile(f"['{SEPARATORS.replace('-', '')}-]")
_INNER_SEPARATOR = re.compile(f"(?<=[^{SEPARATORS}])([{SEPARATORS}]+)(?=[^{SEPARATORS}])")


def fold(word: str, dotless_i: bool = False) -> str:
    """NFC, with Capitalised and ALL-CAPITAL words lower-cased; kOpek keeps its capital.

    Invisible layout marks go, and a curly apostrophe is the straight one. İ becomes i, and with
    `dotless_i` I becomes ı.
    """
    if word.isascii() and word.islower():
        return word
    word = _tidy(word)
    cased = word.replace(_PALOCHKA, "")
    if cased.lower() == cased or not all(map(_has_ordinary_case, _PIECES.split(word))):
        return word
    return _lower(word.replace("I", "ı") if dotless_i else word)


def uses_dotless_i(words: Collection[str]) -> bool:
    """Whether these typed words are in an alphabet, such as Turkish, that pairs I with ı.

    The first letter of a name such as İstanbul does not show it.
    """
    odd = [normalize("NFC", word) for word in filter(_DOT_OR_NONE.search, words)]
    found = sum("ı" in word or ("İ" in word and not word.istitle()) for word in odd)
    return found > _DOTLESS_SHARE * len(words)


def typed_cuts(typed: str, folded: str, cuts: Iterable[int]) -> list[int]:
    """Carry offsets in `folded` over to `typed`, the spelling that it was folded from."""
    if len(typed) == len(folded) and is_normalized("NFC", typed):
        return list(cuts)
    prefixes = [_tidy(typed[:end]) for end in range(len(typed) + 1)]
    if prefixes[-1] != folded:
        prefixes = [_lower(prefix) for prefix in prefixes]
    lengths = [len(prefix) for prefix in prefixes]
    return [bisect_right(lengths, cut) - 1 for cut in cuts]


def bare_letters(text: str) -> str:
    """`text` decomposed, caseless and without spaces, so that its pieces' bare letters join up."""
    if not text.isascii():
        text = normalize("NFD", _tidy(text).replace("İ", "i").upper()).casefold()
    return text.lower().replace(" ", "")


def spell(morphs: Iterable[str], word: str) -> bool:
    """Whether the morphs make up the word, case, composition and spaces aside."""
    return "".join(map(bare_letters, morphs)) == bare_letters(word)


def cut_at(word: str, cuts: Iterable[int]) -> list[str]:
    """The pieces of `word` between the given inner offsets."""
    return [word[start:end] for start, end in pairwise([0, *cuts, len(word)])]


def cuts_between(pieces: Sequence[str]) -> list[int]:
    """The inner offsets at which the pieces meet; the inverse of `cut_at`."""
    return list(accumulate(map(len, pieces[:-1])))


def parts(word: str) -> list[str]:
    """Split at inner hyphens and spaces, which stay as the odd-numbered items."""
    return [word] if word.isalpha() else _INNER_SEPARATOR.split(word)


class Letters:
    """Splits folded words into uncuttable letters.

    A letter is a declared unit (the longest that fits) or one character, with the combining marks
    and joiners that follow it. A vowel sign of combining class 0 is a letter of its own.
    """

    def __init__(self, units: Iterable[str] = ()) -> None:
        self.units = sorted({unit for unit in units if len(unit) > 1}, key=lambda u: (-len(u), u))
        self._unit_or_character = re.compile("|".join([*map(re.escape, self.units), "."]), re.S)

    def split(self, word: str) -> list[str]:
        """The letters of `word`, which spell it."""
        if not word or (not self.units and (word.isalpha() or word.isascii())):
            return list(word)
        return list(map(word.__getitem__, _stretches(tuple(self.cuts(word)))))

    def are_characters(self, text: str) -> bool:
        """Whether each character of `text` is a letter of its own, wherever it stands."""
        sample = "".join(["a", *set(text), "a"])
        return not self.units and len(self.split(sample)) == len(sample)

    def uncuttable(self, word: str) -> list[str]:
        """The letters of `word`, with each run of digits as one. Only a user's pin may cut that."""
        letters = self.split(word)
        if not _NUMBER.search(word):
            return letters
        pieces: list[str] = []
        for letter in letters:
            if pieces and letter[0].isdecimal() and pieces[-1][-1].isdecimal():
                pieces[-1] += letter
            else:
                pieces.append(letter)
        return pieces

    def are_uncuttable_alone(self, text: str) -> bool:
        """Whether `uncuttable` gives single characters for every part of `text`."""
        if text.isalpha():
            return not self.units
        return not _NUMBER.search(text) and self.are_characters(text)

    def cuts(self, word: str) -> Sequence[int]:
        """The inner offsets at which `word` may be cut, in rising order."""
        if self.units:
            between = cuts_between(self._unit_or_character.findall(word))
            return tuple(filter(_cuts_among(word.translate(_ROLES)).__contains__, between))
        if word.isalpha() or word.isascii():
            return range(1, len(word))
        return _cuts_among(word.translate(_ROLES))


class _Roles(dict[int, str]):
    """A table for `str.translate`: what each character is to its neighbours."""

    def __missing__(self, code: int) -> str:
        mark_class = combining(chr(code))
        role = _MARK if mark_class or chr(code) in JOINERS else _BASE
        self[code] = _TIE if mark_class in _TIE_BARS else role
        return self[code]


_BASE, _MARK, _TIE = "bmt"
_ROLES = _Roles()


@lru_cache(_REMEMBERED)
def _cuts_among(roles: str) -> tuple[int, ...]:
    """Many words have the same roles."""
    return tuple(at for at in range(1, len(roles)) if roles[at] == _BASE and roles[at - 1] != _TIE)


@lru_cache(_REMEMBERED)
def _stretches(cuts: tuple[int, ...]) -> list[slice]:
    return list(map(slice, (0, *cuts), (*cuts, None)))


def with_one_palochka(text: str) -> str:
    """The lower-case palochka as the upper-case one, which is what keyboards and books have."""
    return text.replace("\u04cf", _PALOCHKA)


def _tidy(word: str) -> str:
    return normalize("NFC", word.translate(_TIDY) if _UNTIDY.search(word) else word)


def _lower(word: str) -> str:
    """Normalise again, since J with a caron composes only in lower case."""
    return normalize("NFC", with_one_palochka(word.replace("İ", "i").lower()))


def _has_ordinary_case(piece: str) -> bool:
    """No capital follows the first cased letter, or else all are capitals."""
    piece = piece.replace(_PALOCHKA, "")
    if piece.istitle() or piece.isupper() or piece.lower() == piece:
        return True
    cased = "".join(letter for letter in piece if letter.lower() != letter.upper())
    return cased[1:].islower() or cased.isupper()
