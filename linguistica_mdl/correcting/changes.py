"""How the analyses of two models of the same words differ."""

from collections.abc import Container
from typing import NamedTuple

from linguistica_mdl.lexicon.analysis import analysis_of
from linguistica_mdl.lexicon.letters import cuts_between
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.lexicon.morphs import MorphTable
from linguistica_mdl.lexicon.notation import written
from linguistica_mdl.lexicon.pieces import Pieces, texts

KINDS = ("cut more", "cut less", "cut elsewhere", "same cuts, other stem or morphemes")


class Changed(NamedTuple):
    """A word's analysis before and after."""

    word: str
    before: Pieces
    after: Pieces

    def __str__(self) -> str:
        was, now = texts(self.before), texts(self.after)
        if was == now:
            was, now = (written(analysis_of(pieces)) for pieces in (self.before, self.after))
        return f"{' '.join(was)} → {' '.join(now)}"


def changes(old: Lexicon, new: Lexicon, skipped: Container[str]) -> dict[str, list[Changed]]:
    """The words of both that differ, by kind of change, the commonest word first."""
    before, after = MorphTable(old.derivations), MorphTable(new.derivations)
    found: dict[str, list[Changed]] = {kind: [] for kind in KINDS}
    more, less, elsewhere, relabelled = found.values()
    words = [word for word in old.counts if before[word] != after[word] and word in new.counts]
    for word in sorted(words, key=lambda word: -old.counts[word]):
        if word not in skipped:
            was, now = (set(cuts_between(texts(table[word]))) for table in (before, after))
            kind = more if was < now else less if now < was else elsewhere
            (relabelled if was == now else kind).append(Changed(word, before[word], after[word]))
    return {kind: changed for kind, changed in found.items() if changed}
