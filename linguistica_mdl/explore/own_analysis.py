"""A user's own analysis as a lexicon, over the words that a model would make of the same list."""

from collections.abc import Mapping, Sequence
from os import PathLike

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.analysis_files import read_analyses
from linguistica_mdl.lexicon.analyses import Flat, flat_parts, layered
from linguistica_mdl.lexicon.letters import MAX_WORD_LETTERS
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.lexicon.pins import pinned_morphs
from linguistica_mdl.lexicon.settings import Settings


def own_lexicon(
    analysis: Mapping[str, str | Sequence[str]] | str | PathLike[str], settings: Settings
) -> Lexicon:
    """From a file, or from each word's morphs, of which the first is the stem."""
    if not isinstance(analysis, Mapping):
        return analysed_lexicon(*read_analyses(analysis), settings)
    typed = {word: m.split() if isinstance(m, str) else m for word, m in analysis.items()}
    folded = Settings(annotations=typed, dotless_i=settings.dotless_i).annotations
    flat = {word: (morphs, 0) for word, morphs in folded.items()}
    return analysed_lexicon(flat, dict.fromkeys(flat, 1), settings)


def analysed_lexicon(
    analyses: Mapping[str, Flat], counts: Mapping[str, float], settings: Settings
) -> Lexicon:
    """Overlong words are left out and hyphenated ones split. A part's own row decides its cuts."""
    pins = pinned_morphs(settings)
    flat: dict[str, Flat] = {}
    words: dict[str, float] = {}
    for word in sorted(word for word in counts if len(word) <= MAX_WORD_LETTERS):
        pieces = [(word, analyses[word])] if word in pins else flat_parts(word, analyses[word])
        for part, cuts in pieces:
            flat.setdefault(part, analyses.get(part, cuts))
            words[part] = words.get(part, 0) + counts[word]
    if not words:
        raise InputError(f"the analysis has no words of up to {MAX_WORD_LETTERS} letters")
    return Lexicon(words, settings, layered(flat))
