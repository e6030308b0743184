"""The textbook example: four forms of seven verbs, analysed in two ways."""

from collections import defaultdict
from collections.abc import Iterable
from math import fsum, log2, prod
from typing import NamedTuple

from linguistica_mdl.lexicon.analysis import with_stem
from linguistica_mdl.lexicon.layering import layered
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.lexicon.notation import parse_analysis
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

FORMULAS = {
    "lists": "log<T> + log<F> + log<Σ>",
    "stems": "Σ_t |t|·log 26 + log([W]/[t])",
    "suffixes": "Σ_f |f|·log 26 + log([W_A]/[f])",
    "signatures": "Σ_σ log([W]/[σ]) + log<T_σ> + log<F_σ> + Σ_t log([W]/[t])"
    " + Σ_f log([σ]/[f in σ])",
    "corpus": "Σ_w [w]·( log([W]/[σ]) + log([σ]/[t]) + log([σ]/[f in σ]) )",
}
"""The cells that are counted from the words."""

SUMS = {"model": ("lists", "stems", "suffixes", "signatures"), "total": ("model", "corpus")}
"""The cells that add up others."""

ALPHABET_SIZE = 26


class Term(NamedTuple):
    """A part of a cell: what it pays for, its formula with the numbers put in, and its value."""

    purpose: str
    arithmetic: str
    bits: float


class Slip(NamedTuple):
    """A term of the second analysis as printed and as the formula gives it, and why they differ."""

    term: str
    printed_bits: float
    computed_bits: float
    reason: str


def lexicons() -> tuple[Lexicon, Lexicon]:
    """The first analysis, where every word is a stem, and the second."""
    analyses = {w: with_stem(parse_analysis(w, m), 0) for w, m in SECOND_ANALYSIS.items()}
    return Lexicon(COUNTS), Lexicon(COUNTS, None, layered(analyses))


def terms(lexicon: Lexicon) -> dict[str, list[Term]]:
    """The arithmetic of each of `FORMULAS`, for a lexicon of one layer of plain suffixes."""
    counted = Recount(lexicon)
    tokens, stem_tokens, stems_of = counted.tokens, counted.stem_tokens, counted.stems_of
    suffixes = {suffix: count for suffix, count in counted.affix_tokens.items() if suffix}
    suffix_tokens_in, analysed = counted.affix_tokens_in, sum(suffixes.values())
    size = {signature: sum(row.values()) for signature, row in suffix_tokens_in.items()}
    # Each stem, and each suffix within a signature, as its signature's tokens and its own.
    stem_shares = [(size[s], stem_tokens[stem]) for s in size for stem in stems_of[s]]
    suffix_shares = [(size[s], count) for s in size for count in suffix_tokens_in[s].values()]
    signature_shares = [(tokens, count) for count in size.values()]
    stem_pointers = _once("stem pointers", ((tokens, count) for count in stem_tokens.values()))
    return {
        "lists": [
            _once("number of stems", [(len(stem_tokens),)]),
            _once("number of suffixes", [(len(counted.affix_tokens),)]),
            _once("number of signatures", [(len(stems_of),)]),
        ],
        "stems": [_letters(stem_tokens), stem_pointers],
        "suffixes": [
            _letters(part.text for suffix in suffixes for part in suffix),
            _once("suffix pointers", ((analysed, count) for count in suffixes.values())),
        ],
        "signatures": [
            _once("signature pointers", signature_shares),
            _once("numbers of stems", ((len(stems),) for stems in stems_of.values())),
            _once("numbers of suffixes", ((len(signature),) for signature in stems_of)),
            stem_pointers,
            _once("suffix pointers", suffix_shares),
        ],
        "corpus": [
            _per_token("each word's signature", signature_shares),
            _per_token("its stem", stem_shares),
            _per_token("its suffix", suffix_shares),
        ],
    }


_Ratio = tuple[float, ...]
"""What a logarithm is taken of: a number alone, or a total and the count that divides it."""


def _once(purpose: str, ratios: Iterable[_Ratio]) -> Term:
    return _term(purpose, ((1, ratio) for ratio in ratios))


def _per_token(purpose: str, ratios: Iterable[_Ratio]) -> Term:
    return _term(purpose, ((ratio[1], ratio) for ratio in ratios))


def _letters(texts: Iterable[str]) -> Term:
    return _term("letters", ((len(text), (ALPHABET_SIZE,)) for text in texts))


def _term(purpose: str, logarithms: Iterable[tuple[float, _Ratio]]) -> Term:
    """The sum of times·log(ratio), with equal ratios gathered."""
    gathered = defaultdict[_Ratio, float](float)
    for times, ratio in logarithms:
        gathered[ratio] += times
    written, bits = [], []
    for (total, *count), times in sorted(gathered.items()):
        logarithm = f"log({total:g}/{count[0]:g})" if count else f"log {total:g}"
        written.append(logarithm if times == 1 else f"{times:g}·{logarithm}")
        bits.append(times * log2(total / prod(count)))
    return Term(purpose, " + ".join(written) or "0", fsum(bits))


def slips() -> list[Slip]:
    """The three printed terms that depart from the formula, and the printed sum."""
    lexicon = lexicons()[1]
    bits = {(cell, t.purpose): t.bits for cell, parts in terms(lexicon).items() for t in parts}
    return [
        Slip(
            "suffix pointers",
            2 * log2(10.3) + 2 * log2(3.4) + log2(4.6),
            bits["suffixes", "suffix pointers"],
            "10.3, 3.4 and 4.6 share no numerator; 23 suffixed words give 23/2, 23/7 and 23/5",
        ),
        Slip(
            "signature pointers",
            log2(14) + log2(5.6),
            bits["signatures", "signature pointers"],
            "28/2 and 28/5 divide by stems; the formula divides by words, 28/8 and 28/20",
        ),
        Slip(
            "stem pointers",
            2 * log2(3.5) + 5 * log2(1.4),
            bits["signatures", "stem pointers"],
            "3.5 and 1.4 are the signatures' ratios; each of the 7 stems needs 28/4",
        ),
        Slip(
            "model",
            PRINTED[1]["model"],
            Recount(lexicon).description_length().model_bits,
            "the four printed cells add up to 238.67, and the three slips above explain the rest",
        ),
    ]
