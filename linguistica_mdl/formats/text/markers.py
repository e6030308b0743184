"""How a cut is written in running text, and taken out again.

`walk+ed` has one cut. A `+` or a backslash that was in the text is written after a backslash.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from linguistica_mdl.errors import InputError

DEFAULT_MARKER = "+"
_NEVER_IN_A_MARKER = "\\\r\n\0\ufeff"


@dataclass(frozen=True)
class Marker:
    """Without `escapes` the text's own characters stay as they are, so joining may lose some."""

    text: str = DEFAULT_MARKER
    escapes: bool = True

    def __post_init__(self) -> None:
        text = self.text
        if not isinstance(text, str) or not text or not set(text).isdisjoint(_NEVER_IN_A_MARKER):
            raise InputError(
                f"the marker {text!r} could not be taken out again; use one with a visible "
                "character and no backslash or line end, such as + or '@@ '"
            )
        if self.escapes and text.isspace():
            raise InputError(
                f"the marker {text!r} could not be taken out again; if it need not be, "
                "add --no-escape, or in Python escape=False"
            )

    def escaped(self, text: str) -> str:
        """The text as it is written between cuts."""
        if not self.escapes:
            return text
        return text.replace("\\", "\\\\").replace(self._sign, "\\" + self._sign)

    def join(self, blocks: Iterable[str]) -> Iterator[str]:
        """The text as it was before it was marked."""
        if self.text.isspace():
            raise InputError(f"the marker {self.text!r} cannot be told from the text's own spaces")
        unfinished = [re.escape(self.text[:end]) for end in range(1, len(self.text))]
        ways = [re.escape(self.text)]
        if self.escapes:
            ways.insert(0, rf"\\([\\{re.escape(self._sign)}])")
            unfinished.append(r"\\")
        pattern = re.compile("|".join([*ways, rf"({'|'.join(unfinished)})\Z"]))
        rest = ""
        for block in blocks:
            pieces = pattern.split(rest + block)
            rest = (pieces.pop(-2) or "") if len(pieces) > 1 else ""
            yield "".join(filter(None, pieces))
        yield rest

    @property
    def _sign(self) -> str:
        """The first visible character. Unescaped, it can only belong to a marker."""
        return self.text.strip()[0]
