"""The memory that the kernels share, as numpy records, and the numbers that index it.

A record reaches a kernel as one pointer, with its tables' shapes known to the compiler.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from linguistica_mdl.lexicon.letters import MAX_WORD_LETTERS

Record = Any
Records = Any

LONGEST_AFFIX = 6
SHORTEST_STEM = 2

SUFFIX, PREFIX, COMPOUND, ROOT = range(4)
"""The kinds of origin. The first two are also the sides, and a modifier is on the prefix side."""

KEEP, DELETE, DOUBLE, REPLACE = range(4)
"""What a suffix does to its parent's last letter. The new letter's class is added to REPLACE."""

CLASSES = 128
"""Tables are indexed by a letter's number modulo this, so a huge alphabet costs no more."""

NO_AFFIX, MODIFIER, FIRST_AFFIX, AFFIXES = 0, 1, 2, 1024
"""Affix numbers. All compound modifiers count as one affix, and are told apart afterwards."""

ROOT_START, ROOT_END = AFFIXES, AFFIXES + 1
CONTEXTS = ROOT_END + CLASSES
"""What an affix attaches to: another affix, a root's start, or its end plus its last letter."""

MANY_SUFFIXES, MANY_PREFIXES = 5, 3
SHAPES = 2 * (MANY_SUFFIXES + 1) * (MANY_PREFIXES + 1)
"""A shape says whether a node is a word, and how many suffixes and prefixes it takes."""

POSITIONS = MAX_WORD_LETTERS + 2
ARCS, STATES, EDGES = 160, 2048, 6144
"""Room in a lattice. Real words need a few hundred edges; what does not fit is left out."""

CHILDREN_WEIGHED = 6
"""On each side, this many of a node's children have a say in its origin."""


def _record(*fields: tuple[Any, ...]) -> np.dtype[Any]:
    return np.dtype(list(fields), align=True)


STRING = _record(
    ("head", "i4"),  # The string without its last letter.
    ("extensions", "i4"),  # The first string that is this one and a letter more.
    ("last", "i4"),
    ("suffix", "i2"),  # Its affix number on each side, if it has one.
    ("prefix", "i2"),
    ("length", "i2"),
    ("is_word", "?"),
)

NODE = _record(
    ("at", "i4"),  # A position at which the text spells this node.
    ("parent", "i4"),
    ("modifier", "i4"),
    ("child", "i4"),  # Children form a doubly linked list.
    ("next", "i4"),
    ("previous", "i4"),
    ("suffixes", "i4"),
    ("prefixes", "i4"),
    ("modifier_uses", "i4"),
    ("saving_bits", "f4"),  # What its affix saved over all rivals when it was last chosen.
    ("length", "i2"),
    ("affix", "i2"),
    ("change", "i2"),
    ("context", "i2"),  # Under which its affix was counted.
    ("left", "i2"),  # The contexts that it gives to prefixes and to suffixes.
    ("right", "i2"),
    ("is_word", "?"),
    ("is_sure", "?"),
)

CODE = _record(
    # The stage of the search.
    ("lean", "f8"),
    ("pressure", "f8"),
    ("trigrams", "?"),
    ("root_edges", "?"),
    ("root_contexts", "?"),
    ("is_metered", "?"),
    ("metered_bits", "f8"),
    ("random", "i8"),
    # The inventory.
    ("words", "i8"),
    ("kind", "i8", CONTEXTS),
    ("evidence", "f8", AFFIXES),
    ("novelty", "f8", AFFIXES),
    ("initial", "i8", AFFIXES),
    ("affix_length", "i8", AFFIXES),
    ("is_open", "u1", AFFIXES),
    ("shape_prior", "f8", SHAPES),
    # Counts. Where a table has spare columns, they hold totals and numbers of distinct events.
    ("uses", "i4", AFFIXES),
    ("side_uses", "i4", 2),
    ("after_kind", "i4", (8, AFFIXES + 4)),
    ("after_context", "i4", (2 * CONTEXTS, AFFIXES + 4)),
    ("kind_shapes", "i4", (4, SHAPES + 1)),
    ("context_shapes", "i4", (AFFIXES, SHAPES + 1)),
    ("changes", "i4", (CLASSES, 1 + CLASSES + AFFIXES, REPLACE + 2)),
    ("replacements", "i4", (CLASSES, CLASSES + 1)),
    ("modifiers", "i4", 2),  # Distinct modifiers that are not words, and that are.
    ("root_lengths", "i4", POSITIONS),
    ("first_letters", "i4", CLASSES + 2),
    ("second_letters", "i4", (CLASSES, CLASSES + 2)),
    ("unigrams", "i4", CLASSES + 2),
    ("bigrams", "i4", (CLASSES, CLASSES + 2)),
    ("trigram_counts", "i4", (CLASSES, CLASSES, CLASSES + 2)),
    ("endings", "i4", (CLASSES + 1, CLASSES)),
)

STATE = _record(
    ("forward", "f8"),
    ("backward", "f8"),
    ("factor", "f8"),
    ("core", "i8"),
    ("change", "i8"),
    ("affix", "i8"),
    ("start", "i8"),
    ("end", "i8"),
)
EDGE = _record(("source", "i4"), ("target", "i4"), ("weight", "f8"))
RANKED = _record(("weight", "f8"), ("edge", "i4"), ("rank", "i4"))
FOUND = _record(
    ("bits", "f8"), ("at", "i8"), ("length", "i8"), ("respelled", "i8"), ("steps_end", "i8")
)

WORK = _record(
    # The string whose origins are wanted.
    ("at", "i8"),
    ("length", "i8"),
    ("own_shape", "i8"),
    ("is_word", "?"),
    ("children", "i8", (2, CHILDREN_WEIGHED)),
    ("child_count", "i8", 2),
    ("spans", "i4", (POSITIONS, POSITIONS)),
    # Its letters, as a root would spell them.
    ("classes", "i8", POSITIONS),
    ("letter_chances", "f8", (POSITIONS, 3)),
    ("end_odds", "f8", POSITIONS),
    ("length_odds", "f8", POSITIONS),
    ("spelling", "f8", POSITIONS),
    # Its lattice. Affix states are grouped by the position at which they face the core.
    ("states", "i8"),
    ("edges", "i8"),
    ("prefixes", "i8", (POSITIONS, 2)),
    ("suffixes", "i8", (POSITIONS, 2)),
    # One path through it: the affix states from the core outwards.
    ("path", "i8", POSITIONS),
    ("forms", "i8", POSITIONS),
    ("steps", "i8"),
    ("suffix_steps", "i8"),
    ("core", "i8"),
    ("change", "i8"),
    ("core_start", "i8"),
    ("core_end", "i8"),
    ("cuts", "i8", POSITIONS),
)


class Forest(NamedTuple):
    """A text, its numbered substrings, the nodes that derive its words, and their counts.

    A node has its string's number. A substring with none belongs to one word only, and takes a
    spare node beyond the strings: the word has one for each length. Node 0 means none.
    """

    letters: NDArray[np.int64]
    longest: NDArray[np.int32]
    word_start: NDArray[np.int64]
    rarity: NDArray[np.float64]
    strings: Records
    nodes: Records
    live: NDArray[np.bool_]
    code: Record


class Lattice(NamedTuple):
    """Scratch space for the origins of one string at a time."""

    work: Record
    states: Records
    edges: Records
    ranked: Records
    subject: Record
    """A node for a word that is not in the forest."""


def blank(dtype: DTypeLike, *shape: int) -> Records:
    """Zeroed records whose fields read as attributes, compiled or not."""
    return np.zeros(shape, dtype).view(np.recarray)


def blank_lattice(best: int = 1) -> Lattice:
    """A lattice that can rank this many paths."""
    states, edges, ranked = blank(STATE, STATES), blank(EDGE, EDGES), blank(RANKED, STATES, best)
    return Lattice(blank(WORK, 1)[0], states, edges, ranked, blank(NODE, 1)[0])
