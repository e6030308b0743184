"""The order in which the classic heuristics run."""

from collections.abc import Callable, Iterator

from linguistica_mdl.heuristics import Heuristic, Progress
from linguistica_mdl.heuristics.classic.allomorphy import allomorphy
from linguistica_mdl.heuristics.classic.collapse import collapse_signatures
from linguistica_mdl.heuristics.classic.known_signatures import known_signatures
from linguistica_mdl.heuristics.classic.known_stems import known_stems
from linguistica_mdl.heuristics.classic.loose_fit import loose_fit
from linguistica_mdl.heuristics.classic.mutual_information import mutual_information
from linguistica_mdl.heuristics.classic.new_suffixes import new_suffixes
from linguistica_mdl.heuristics.classic.recursion import recurse_on_stems
from linguistica_mdl.heuristics.classic.shift_to_stems import shift_to_stems
from linguistica_mdl.heuristics.classic.shift_to_suffixes import shift_to_suffixes
from linguistica_mdl.heuristics.classic.side import Side
from linguistica_mdl.heuristics.classic.split_suffixes import split_suffixes
from linguistica_mdl.heuristics.classic.successor_frequency import successor_frequency
from linguistica_mdl.heuristics.classic.take_all_splits import take_all_splits
from linguistica_mdl.heuristics.classic.triage import triage
from linguistica_mdl.lexicon.derivation import Edit
from linguistica_mdl.lexicon.lexicon import Lexicon

SideHeuristic = Callable[[Side], Iterator[Edit]]

SUFFIX_STEPS: tuple[SideHeuristic, ...] = (
    successor_frequency,
    known_stems,
    mutual_information,
    take_all_splits,
    shift_to_stems,
    known_stems,
    allomorphy,
    known_signatures,
    new_suffixes,
    split_suffixes,
    allomorphy,
    loose_fit,
    shift_to_suffixes,
    collapse_signatures,
    recurse_on_stems,
    triage,
)
PREFIX_STEPS = tuple(step for step in dict.fromkeys(SUFFIX_STEPS) if step is not allomorphy)
"""Each step once. Only suffixes respell their stem."""


def suffixes(lexicon: Lexicon, progress: Progress) -> Iterator[Edit]:
    """Every classic step, on the ends of words."""
    for done, step in enumerate(SUFFIX_STEPS):
        progress("suffixes", done, len(SUFFIX_STEPS))
        yield from step(Side(lexicon, "suffix"))


def prefixes(lexicon: Lexicon, progress: Progress) -> Iterator[Edit]:
    """The same steps, on the beginnings of what is still uncut."""
    for done, step in enumerate(PREFIX_STEPS):
        progress("prefixes", done, len(PREFIX_STEPS))
        yield from step(Side(lexicon, "prefix"))


CLASSIC: tuple[Heuristic, ...] = (suffixes, prefixes)
