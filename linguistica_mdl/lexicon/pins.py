"""The derivations that hold a user's pinned analyses in place."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from linguistica_mdl.errors import InputError
from linguistica_mdl.lexicon.analyses import layered
from linguistica_mdl.lexicon.derivation import Derivation
from linguistica_mdl.lexicon.letters import SEPARATORS
from linguistica_mdl.lexicon.settings import Settings


def pinned_morphs(settings: Settings) -> Mapping[str, Sequence[str]]:
    """The annotated words and the words to leave whole, each with its morphs."""
    return {word: (word,) for word in settings.whole_words} | dict(settings.annotations)


def pinned_derivations(words: Iterable[str], settings: Settings) -> dict[str, Derivation | None]:
    """Each pinned word's derivation, and None for the roots that must stay uncut beneath them.

    Affixes recur across the vocabulary and stems do not, so a pin's stem is its rarest morph:
    `ev` in `ev ler in`. Known affixes come last, and a morph that another pin cuts is passed over.
    """
    pins = pinned_morphs(settings)
    if not pins:
        return {}
    occurrences = cache("\n".join(words).count)
    known = {affix.strip("-") for affix in settings.known_affixes}

    def stem_of(word: str, morphs: Sequence[str]) -> int:
        free = [morph for morph in morphs if len(pins.get(morph, ())) < 2]
        if not free:
            others = " and ".join(repr(" ".join(pins[morph])) for morph in dict.fromkeys(morphs))
            raise InputError(
                f"{word!r} is annotated as {' '.join(morphs)!r}, but {others} cut each of those "
                "morphs again, which leaves it no stem; make the annotations agree"
            )
        return morphs.index(
            min(free, key=lambda m: (not m.strip(SEPARATORS), m in known, occurrences(m), -len(m)))
        )

    analyses = {word: (morphs, stem_of(word, morphs)) for word, morphs in pins.items()}
    roots: dict[str, Derivation | None] = {morphs[stem]: None for morphs, stem in analyses.values()}
    return roots | layered(analyses)
