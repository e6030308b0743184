"""From a model's words and cuts to all the pieces of a tokenizer."""

import math
import string
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from numbers import Integral, Real

import numpy as np
import regex

from linguistica_mdl.errors import InputError
from linguistica_mdl.lexicon.letters import MAX_WORD_LETTERS, cut_at, cuts_between
from linguistica_mdl.lexicon.settings import Settings
from linguistica_mdl.subwords.fitting import fit
from linguistica_mdl.subwords.lattice import lattice_of
from linguistica_mdl.subwords.limits import MAX_BREVITY, MAX_WORDS, MIN_SIZE
from linguistica_mdl.subwords.marks import (
    CAPITAL,
    JOINED,
    OTHER_SPELLINGS,
    SPACE,
    WordShape,
    capitals_of,
)

SPECIAL_TOKENS = {"unk": "<unk>", "bos": "<s>", "eos": "</s>", "pad": "<pad>", "mask": "<mask>"}
BYTE_TOKENS = tuple(f"<0x{byte:02X}>" for byte in range(256))

LEAST_TOKEN_LOSS = 0.1
"""So that of two ways to make the same cuts, the shorter wins in any word."""

ALPHABET_SHARE = 0.25
"""The most of a vocabulary's free places that letters take. Rarer ones are written as bytes."""

_PUNCTUATION = "‘’“”„«»–—…¿¡\n\t"
_OPENERS = "([\"'‘“„«¿¡"
_LINKS = "\n\t-/—'’\""
_BETWEEN_WORDS = (
    *string.ascii_letters + string.digits + string.punctuation + _PUNCTUATION,
    *(SPACE, SPACE * 4, JOINED, CAPITAL, SPACE + CAPITAL, "\n\n", "\n\n" + CAPITAL, "\r\n"),
    *(SPACE + opener + mark for opener in _OPENERS for mark in (JOINED, CAPITAL)),
    *(link + mark for link in _LINKS for mark in (JOINED, CAPITAL)),
)
"""A model has no counts for what stands between words, so every vocabulary holds these."""

Morphs = tuple[str, ...]


@dataclass(frozen=True)
class Vocabulary:
    """All that a tokenizer is: it cuts marked text into the pieces of least total cost."""

    costs: Mapping[str, float]
    """Each piece's cost, in the order of their ids. The special tokens and the bytes come first."""
    shape: WordShape
    capitals: Mapping[str, str]


def fitted_vocabulary(
    counts: Mapping[str, float],
    segment_all: Callable[[list[str]], list[list[str]]],
    settings: Settings,
    size: int,
    brevity: float,
) -> Vocabulary:
    """Exactly `size` pieces, which keep down a loss that is summed over the words.

    A wrong or missed cut loses 1. A token loses a little, and `brevity` times the word's count over
    the mean count. The lowest count is taken off first, so that the rarest words, and all those of
    a list without counts, keep their morphs as unseen words should.
    """
    _check(size, brevity)
    shape = WordShape(settings.letters + "".join(settings.units))
    commonest = sorted(counts, key=lambda word: (-counts[word], word))
    listed = [word for word in commonest if len(word) <= MAX_WORD_LETTERS][:MAX_WORDS]
    words: dict[Morphs, float] = {}
    pattern = regex.compile(shape.word)
    for word, morphs in zip(listed, segment_all(listed), strict=True):
        excess = counts[word] - counts[listed[-1]]
        for run, share in _runs(word, cuts_between(morphs), pattern):
            words[run] = words.get(run, 0) + excess * share

    reserved = (*SPECIAL_TOKENS.values(), *BYTE_TOKENS, *_BETWEEN_WORDS)
    alphabet = _alphabet(words, int(ALPHABET_SHARE * (size - len(reserved)))) | set(reserved)
    words = {run: count for run, count in words.items() if alphabet.issuperset("".join(run))}
    if not words:
        raise InputError("the model has no words that a tokenizer of this size could spell")
    capitals = capitals_of({run[0][len(SPACE)] for run in words}, settings)
    lattice = lattice_of(list(words))
    spelled = set(lattice.text)
    fixed = [piece for piece in dict.fromkeys([*reserved, *capitals]) if piece not in spelled]
    if size > (most := len(fixed) + len(lattice.lengths)):
        raise InputError(
            f"this model's words give only {most:,} pieces; choose a size of at most that, "
            "or learn from more words"
        )
    mean_count = math.fsum(counts[word] for word in listed) / len(listed)
    token_losses = LEAST_TOKEN_LOSS + brevity * np.array(list(words.values())) / mean_count
    costs = fit(lattice, token_losses, size - len(fixed))
    fitted = sorted(costs.items(), key=lambda item: item[::-1])
    return Vocabulary(dict.fromkeys(fixed, max(costs.values())) | dict(fitted), shape, capitals)


def _check(size: int, brevity: float) -> None:
    if not isinstance(size, Integral) or size < MIN_SIZE:
        raise InputError(f"the size must be a whole number from {MIN_SIZE:,} up, not {size!r:.60}")
    if not isinstance(brevity, Real) or not 0 <= brevity <= MAX_BREVITY:
        raise InputError(f"brevity must be a number from 0 to {MAX_BREVITY}, not {brevity!r:.60}")


def _runs(
    word: str, cuts: list[int], pattern: regex.Pattern[str]
) -> Iterator[tuple[Morphs, float]]:
    """The morphs of each part that a tokenizer takes for a word, and its share of the count.

    A word that may be typed in two ways, as with either apostrophe, counts half for each.
    """
    spellings = dict.fromkeys([word, word.translate(OTHER_SPELLINGS)])
    for spelling in spellings:
        for run in pattern.finditer(spelling):
            inner = [cut - run.start() for cut in cuts if run.start() < cut < run.end()]
            first, *rest = cut_at(run[0], inner)
            yield (SPACE + first, *rest), 1 / len(spellings)


def _alphabet(words: Mapping[Morphs, float], size: int) -> set[str]:
    """The characters that the words use most."""
    uses = Counter("".join(morph for run in words for morph in run))
    return {character for character, _ in uses.most_common(size)}
