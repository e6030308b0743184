"""Make two signatures one, where all the suffixes of one begin with letters of the stem."""

from collections import defaultdict
from collections.abc import Iterator

from linguistica_mdl.heuristics import Progress
from linguistica_mdl.heuristics.repairs.displacing import possible
from linguistica_mdl.lexicon.affixes import shared_start
from linguistica_mdl.lexicon.derivation import NULL, Affix, Derivation, Edit
from linguistica_mdl.lexicon.lexicon import Lexicon

_FREE = frozenset([NULL])


def signatures(lexicon: Lexicon, progress: Progress) -> Iterator[Edit]:
    """So `peopl` with e.es becomes `people` with NULL.s, if more stems have that signature."""
    words, derivations, children = lexicon.counts, lexicon.derivations, lexicon.links.rows
    roots_of: defaultdict[frozenset[Affix], list[str]] = defaultdict(list)
    for stem, row in children.items():
        roots_of[frozenset(row) | _FREE if stem in words else frozenset(row)].append(stem)
    mergers = []
    for affixes, stems in roots_of.items():
        if len(affixes) > 1 and NULL not in affixes and (letters := _shared_letters(affixes)):
            shorter = {affix: _without(affix, letters) for affix in affixes}
            if len(roots_of.get(frozenset(shorter.values()), ())) > len(stems):
                mergers.append(({s: children[s].copy() for s in sorted(stems)}, letters, shorter))
    for rows, letters, shorter in sorted(mergers, key=lambda merger: min(merger[0])):
        proposed = {
            row[old]: Derivation(stem + letters, new) if new else None
            for stem, row in rows.items()
            if stem not in derivations
            for old, new in shorter.items()
        }
        if edit := possible(lexicon, proposed):
            yield Edit("merge signatures", edit)


def _shared_letters(affixes: frozenset[Affix]) -> str:
    """What they all begin with, if all begin with a suffix that leaves its stem alone."""
    texts = [affix[0].text for affix in affixes]
    first, last = min(texts), max(texts)
    if first[:1] == last[:1] and all(
        a[0].kind == "suffix" and not (a[0].drop or a[0].add) for a in affixes
    ):
        return first[: shared_start(first, last)]
    return ""


def _without(affix: Affix, letters: str) -> Affix:
    first, rest = affix[0], affix[0].text.removeprefix(letters)
    return (first._replace(text=rest, morpheme=""), *affix[1:]) if rest else affix[1:]
