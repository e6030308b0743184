"""Analyse a short list, which may be a paradigm."""

from collections.abc import Iterator

from linguistica_mdl.heuristics import Progress
from linguistica_mdl.heuristics.classic.allomorphy import allomorphy
from linguistica_mdl.heuristics.classic.side import Side
from linguistica_mdl.heuristics.drafting import drafted
from linguistica_mdl.heuristics.paradigm.free_stems import free_stems
from linguistica_mdl.heuristics.paradigm.proposal import paradigm
from linguistica_mdl.heuristics.repairs.displacing import is_made, possible
from linguistica_mdl.lexicon.derivation import Edit
from linguistica_mdl.lexicon.lexicon import Lexicon


def short_list(lexicon: Lexicon, progress: Progress) -> Iterator[Edit]:
    """A paradigm is offered whole. Any other list gets the draft."""
    if edit := possible(lexicon, paradigm(lexicon)):
        yield Edit("paradigm", edit)
    if is_made(lexicon, edit):  # The draft could only spoil it, but squares show no respelling.
        for respelling in (free_stems, allomorphy):
            yield from respelling(Side(lexicon, "suffix"))
    else:
        yield from drafted(lexicon, progress)
