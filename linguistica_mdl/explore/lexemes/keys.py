"""The lexeme keys of words as they are typed, seen in learning or not."""

from collections.abc import Iterable, Sequence

from linguistica_mdl.explore.index import Index
from linguistica_mdl.explore.lexemes.grouping import Lexeme
from linguistica_mdl.lexicon.letters import MAX_WORD_LETTERS, parts
from linguistica_mdl.segmenter import Segmenter


def lexeme_keys(index: Index, segmenter: Segmenter, words: Sequence[str]) -> list[str]:
    """A hyphenated word keeps its hyphens, and each part has its own key: `mother-in-law`."""
    split = [_parts(index, index.lexicon.settings.fold(word)) for word in words]
    lexemes = _lexemes_of(index, segmenter, (part for pieces in split for part in pieces[::2]))
    return [
        "".join([part if at % 2 else lexemes[part].key for at, part in enumerate(pieces)])
        for pieces in split
    ]


def _lexemes_of(index: Index, segmenter: Segmenter, words: Iterable[str]) -> dict[str, Lexeme]:
    """The lexeme of each folded word without hyphens. The unseen ones are analysed in one batch."""
    lexemes, builds, distinct = index.lexemes, index.builds, dict.fromkeys(words)
    found = {word: lexemes.by_word[word] for word in distinct if word in lexemes.by_word}
    unseen = [word for word in distinct if word not in found]
    for word, analysis in zip(unseen, segmenter.analyse(unseen), strict=True):
        layers = analysis.derivation
        found[word] = lexemes.find(word, builds.derived(*layers[-1]) if layers else builds[word])
    return found


def _parts(index: Index, word: str) -> list[str]:
    """Leave out an inflecting prefix that is written with a hyphen, as in Tagalog *nag-aral*."""
    if word in index.lexicon.counts or len(word) > MAX_WORD_LETTERS:
        return [word]
    pieces = parts(word)
    while len(pieces) > 1 and index.lexemes.parser.inflects(("prefix", pieces[0])):
        if not pieces[2].isalpha():
            break
        del pieces[:2]
    return pieces
