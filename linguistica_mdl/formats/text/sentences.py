"""Refuse running text where words are expected. A word list may hold phrases all the same."""

import re
from collections.abc import Collection, Container

from linguistica_mdl.errors import InputError
from linguistica_mdl.lexicon.letters import MAX_WORD_LETTERS
from linguistica_mdl.lexicon.settings import Settings

MAX_PUNCTUATED_SHARE = 0.2
"""A list may hold this many entries such as `Washington, D.C.`. In text, most are punctuated."""

_STOPS = '.,;:!?…"“”«»。，！？、।॥۔؟،։።'
_INNER_SPACE = re.compile(r"\S\s+\S")
_ABBREVIATION = re.compile(r"(?<!\w)\w{1,3}\.(?=\s*\w)")


def refuse_sentences(
    entries: Collection[str], settings: Settings, advice: str, known: Container[str] = ()
) -> None:
    """Sentences are entries of several words that are overlong or, if many are, punctuated.

    Declared letters are not punctuation, and a `known` word, once folded, is not a sentence.
    """
    phrases = [e for e in entries if not e.isalpha() and _INNER_SPACE.search(e)]
    if not phrases:
        return
    phrases = [phrase for phrase in phrases if settings.fold(phrase) not in known]
    stops = set(_STOPS + "\n\r\t") - set(settings.letters)
    found = [p for p in phrases if not stops.isdisjoint(_ABBREVIATION.sub("", p.strip()))]
    if len(found) <= MAX_PUNCTUATED_SHARE * len(entries):
        found = [phrase for phrase in phrases if len(phrase) > MAX_WORD_LETTERS]
    if found:
        raise InputError(f"{found[0][:50]!r} is running text, not a word; {advice}")
