"""The derivations of a paradigm's words, if the list is a paradigm."""

from collections import Counter
from collections.abc import Iterator, Mapping

from linguistica_mdl.heuristics.paradigm.agreement import agreed
from linguistica_mdl.heuristics.paradigm.known import KnownAffixes
from linguistica_mdl.heuristics.paradigm.slots import TELLING_LENGTH, affixes
from linguistica_mdl.heuristics.paradigm.split import Split
from linguistica_mdl.heuristics.paradigm.squares import supports
from linguistica_mdl.heuristics.paradigm.stems import first_slot_as_stem, splits
from linguistica_mdl.heuristics.paradigm.table import is_table
from linguistica_mdl.lexicon.analysis import Analysis, analysis_of
from linguistica_mdl.lexicon.derivation import Derivation
from linguistica_mdl.lexicon.layering import layered
from linguistica_mdl.lexicon.letters import Letters
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.lexicon.pieces import Piece


def paradigm(lexicon: Lexicon) -> dict[str, Derivation]:
    """Nothing where the list is no paradigm."""
    letters, known = lexicon.letters, KnownAffixes(lexicon.constraints)
    chosen = agreed(splits(supports(lexicon.counts, letters), known), letters)
    found = _credible(chosen)
    if not found:
        return {}
    moved = first_slot_as_stem(found, _prefixes(found, letters, known))
    if moved and not any(map(known.spell_stem, moved.values())):
        found = _credible(agreed(chosen | moved, letters))
    found = known.peeled(found)
    prefixes = _prefixes(found, letters, known)
    suffixes = affixes(((s.stem, s.after) for s in found.values()), letters, known.suffixes)
    taken = {*lexicon.counts, *(split.stem for split in found.values())}
    analyses: dict[str, Analysis] = {}
    inner: dict[str, Analysis] = {}
    for word, (before, stem, after) in found.items():
        *forms, analyses[word] = _layers(prefixes.get(before, []), stem, suffixes.get(after, []))
        inner |= {f.word: f for f in forms if f.word not in taken}
    return layered(inner | analyses)


def _credible(chosen: Mapping[str, Split]) -> dict[str, Split]:
    """None unless they fill a table. A stem of one word needs telling affixes that others have."""
    if not is_table([(stem, (before, after)) for before, stem, after in chosen.values()]):
        return {}
    stems = Counter(split.stem for split in chosen.values())
    cells = Counter((split.before, split.after) for split in chosen.values())
    return {
        word: s
        for word, s in chosen.items()
        if stems[s.stem] > 1
        or (cells[s.before, s.after] > 1 and len(s.before + s.after) >= TELLING_LENGTH)
    }


def _prefixes(
    found: Mapping[str, Split], letters: Letters, known: KnownAffixes
) -> dict[str, list[str]]:
    return affixes(((s.stem, s.before) for s in found.values()), letters, known.prefixes)


def _layers(prefixes: list[str], stem: str, suffixes: list[str]) -> Iterator[Analysis]:
    """From the stem to the word, an affix at a time. So each slot has a signature of its own."""
    pieces: list[Piece] = [(stem, "stem", stem)]
    yield analysis_of(pieces)
    for text in suffixes:
        pieces.append((text, "suffix", text))
        yield analysis_of(pieces)
    for text in reversed(prefixes):
        pieces.insert(0, (text, "prefix", text))
        yield analysis_of(pieces)
