"""Make text safe to show on a terminal."""

import re

# Tabs and line ends lay the text out. So does a carriage return at either end of a piece of text,
# where it starts a progress bar's line or is the first half of a CRLF.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f](?<!\A\r)(?<!\r(?=\n|\Z))")


def visible(text: str) -> str:
    r"""Spell out each control character, as in `\x1b`, so that the terminal does not obey it."""
    return _CONTROL.sub(lambda found: f"\\x{ord(found[0]):02x}", text)
