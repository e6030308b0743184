"""The marks by which a word has the same pieces wherever it stands, and yet can be restored.

Every word opens with `SPACE`. Where the text had no space, `JOINED` comes before it. A capital is
written as `CAPITAL` and the small letter, and that mark also joins: `(Walk` is `(⇧` and `▁walk`.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from linguistica_mdl.lexicon.letters import JOINERS
from linguistica_mdl.lexicon.settings import Settings

SPACE, JOINED, CAPITAL, ESCAPE = "▁", "‿", "⇧", "␛"
ESCAPES = {mark: f"{ESCAPE}{n}" for n, mark in enumerate((ESCAPE, SPACE, JOINED, CAPITAL))}
"""How a mark is written where the text itself holds it."""

APOSTROPHES = "'’"
_PALOCHKAS = "\u04c0\u04cf"  # Unicode calls the first a capital, but small words hold either.
OTHER_SPELLINGS = {ord(pair[0]): pair[1] for pair in (APOSTROPHES, _PALOCHKAS)}
"""A model folds each of these pairs to its first, but a tokenizer must keep them apart."""

_DOTTED_CAPITAL_I = "İ"
_SPELLS_TOKEN_NAMES = "<>"  # As letters, they would let text pass for `<unk>` or `<0x41>`.


@dataclass(frozen=True)
class WordShape:
    """Patterns for the words of one alphabet, which Oniguruma and `regex` read alike."""

    letters: str
    """Characters that belong to words, beside Unicode's letters, marks and digits."""

    @property
    def word(self) -> str:
        """An apostrophe belongs to the word that it follows."""
        return f"[{self._body}][{self._body}{APOSTROPHES}]*"

    @property
    def joined_start(self) -> str:
        """The place before a word that follows neither a space nor the mark of its capital."""
        return rf"(?<![ {CAPITAL}])(?=[\p{{L}}{self._declared}]){self._outside(0)}"

    def initial(self, capital: str) -> str:
        """This capital where it opens a word, and no other follows."""
        return rf"{capital}{self._outside(1)}(?![^\P{{Lu}}{_PALOCHKAS}])"

    def _outside(self, back: int) -> str:
        """No word was under way, this many characters back."""
        return f"(?<![{self._body}]{'.' * back})(?<![{self._body}][{APOSTROPHES}]{'.' * back})"

    @property
    def _body(self) -> str:
        return rf"\p{{L}}\p{{M}}\p{{N}}\p{{Co}}{JOINERS}{self._declared}"

    @property
    def _declared(self) -> str:
        letters = set(self.letters + APOSTROPHES * any(a in self.letters for a in APOSTROPHES))
        letters -= {*ESCAPES, *_SPELLS_TOKEN_NAMES, " "}
        return "".join("\\" * (c.isascii() and not c.isalnum()) + c for c in sorted(letters))


def capitals_of(letters: Iterable[str], settings: Settings) -> Mapping[str, str]:
    """Each capital that stands for one of these small letters, to that letter. No two share one."""
    capitals = {}
    for letter in sorted(letters):
        for capital in (letter.title(), _DOTTED_CAPITAL_I):
            if len(capital) == 1 and capital != letter and settings.fold(capital) == letter:
                capitals[capital] = letter
                break
    return capitals
