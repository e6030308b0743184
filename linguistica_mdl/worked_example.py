"""The textbook example: four forms of seven verbs, analysed in two ways."""

from math import fsum, log2
from typing import NamedTuple

from linguistica_mdl.lexicon.affixes import Signature
from linguistica_mdl.lexicon.analyses import layered
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.measure.codes import pointer_bits
from linguistica_mdl.scoring.recount import Recount

_PARADIGMS = {
    ("bak", "vot"): ("e", "es", "ed", "ing"),
    ("list", "salt", "wait", "mark", "pull"): ("", "s", "ed", "ing"),
}
SECOND_ANALYSIS = {
    stem + suffix: (stem, suffix) if suffix else (stem,)
    for stems, suffixes in _PARADIGMS.items()
    for stem in stems
    for suffix in suffixes
}
FIRST_ANALYSIS = {word: (word,) for word in SECOND_ANALYSIS}
COUNTS = dict.fromkeys(SECOND_ANALYSIS, 1)

PRINTED = (
    {"lists": 4.80, "stems": 839.67, "suffixes": 0.0, "signatures": 139.41}
    | {"model": 983.89, "corpus": 134.61},
    {"lists": 6.39, "stems": 141.86, "suffixes": 54.76, "signatures": 35.66}
    | {"model": 233.13, "corpus": 134.61},
)
"""The textbook's cells for each analysis, quoted for comparison. It prints no totals."""


class Slip(NamedTuple):
    """A term of the second analysis as printed and as the formula gives it, and why they differ."""

    term: str
    printed_bits: float
    computed_bits: float
    reason: str


def lexicons() -> tuple[Lexicon, Lexicon]:
    """The first analysis, where every word is a stem, and the second."""
    flat = {word: (morphs, 0) for word, morphs in SECOND_ANALYSIS.items()}
    return Lexicon(COUNTS), Lexicon(COUNTS, None, layered(flat))


def slips() -> list[Slip]:
    """The three printed terms that depart from the formula, and the printed sum."""
    counted = Recount(lexicons()[1])
    suffix_tokens = [tokens for affix, tokens in counted.affix_tokens.items() if affix]
    analysed, tokens = sum(suffix_tokens), counted.tokens

    def signature_tokens(signature: Signature) -> float:
        return sum(counted.affix_tokens_in[signature].values())

    return [
        Slip(
            "suffix pointers",
            2 * log2(10.3) + 2 * log2(3.4) + log2(4.6),
            fsum(pointer_bits(count, analysed) for count in suffix_tokens),
            "10.3, 3.4 and 4.6 share no numerator; 23 suffixed words give 23/2, 23/7 and 23/5",
        ),
        Slip(
            "signature pointers",
            log2(14) + log2(5.6),
            fsum(pointer_bits(signature_tokens(s), tokens) for s in counted.stems_of),
            "28/2 and 28/5 divide by stems; the formula divides by words, 28/8 and 28/20",
        ),
        Slip(
            "stem pointers",
            2 * log2(3.5) + 5 * log2(1.4),
            fsum(pointer_bits(count, tokens) for count in counted.stem_tokens.values()),
            "3.5 and 1.4 are the signatures' ratios; each of the 7 stems needs 28/4",
        ),
        Slip(
            "model",
            PRINTED[1]["model"],
            counted.description_length().model_bits,
            "the four printed cells add up to 238.67, and the three slips above explain the rest",
        ),
    ]
