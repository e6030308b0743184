"""Derive words by infixes and copies. They go in together, since one word may hold both."""

from collections.abc import Iterator

from linguistica_mdl.heuristics import Progress
from linguistica_mdl.heuristics.repairs.displacing import displacing, undone
from linguistica_mdl.heuristics.repairs.evidence import sample
from linguistica_mdl.heuristics.repairs.gaps import Gaps
from linguistica_mdl.heuristics.repairs.infixes import infixes
from linguistica_mdl.heuristics.repairs.reduplication import copies
from linguistica_mdl.lexicon.derivation import Edit
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.lexicon.operations import OPERATIONS


def inner_morphs(lexicon: Lexicon, progress: Progress) -> Iterator[Edit]:
    """One edit for all, since the draft's false stems go only when every such form has left."""
    words = sample(list(lexicon.counts))
    steps = infixes(Gaps(words, lexicon.counts), lexicon.vowels)
    # An infix may hide a copy: s‹um›u~sulat.
    bared = {form for step in steps for w in words if (form := OPERATIONS["infix"].undo(w, step))}
    steps += copies(Gaps(sorted(bared.union(words)), lexicon.counts))
    if steps:
        yield from displacing(lexicon, "infixes and copies", undone(lexicon, steps))
