"""Every origin of one string, as paths that read it from left to right.

A path is some prefixes or modifiers, a core and some suffixes. The core is a live node or a new
root. Suffixes attach to it first, and each form between it and the string is a new node with one
child. A path's weight is the chance of all that it adds to the forest.
"""

import numpy as np
from numpy.typing import NDArray

from linguistica_mdl.compiled import routine
from linguistica_mdl.heuristics.derivations.affix_code import (
    affix_chance,
    change_chance,
    growth_ratio,
    modifier_chance,
    shape_chance,
    shape_of,
    side_of,
)
from linguistica_mdl.heuristics.derivations.forest import list_cuts
from linguistica_mdl.heuristics.derivations.records import (
    ARCS,
    CHILDREN_WEIGHED,
    CLASSES,
    DELETE,
    DOUBLE,
    EDGES,
    KEEP,
    MODIFIER,
    NO_AFFIX,
    PREFIX,
    REPLACE,
    ROOT_END,
    ROOT_START,
    SHORTEST_STEM,
    STATES,
    SUFFIX,
    Forest,
    Lattice,
    Record,
)
from linguistica_mdl.heuristics.derivations.root_code import spell_from, weigh_letters

Guide = NDArray[np.float64]
"""A factor for a cut before each position of the text, or an empty array."""

START, END = 0, 1

SHORTEST_PART = 3
"""Of a compound, or of a stem whose spelling changes: shorter strings are words by chance."""

SHORTEST_HEAD_AFTER_NEW = 5
"""A modifier that is no word needs a head that is one, and this long."""

RESPELLINGS_TRIED = 8


@routine
def build(forest: Forest, lattice: Lattice, node: Record, guide: Guide) -> None:
    """Lay out the lattice of a node, with its edges in an order that runs from START to END."""
    code, work = forest.code, lattice.work
    _read(forest, work, node)
    work.states, work.edges = END + 1, 0
    spell_from(work, 0)
    ending = ROOT_END + work.classes[work.length - 1]
    whole = _new_root(code, work, work.length) * shape_chance(code, work.own_shape, ending)
    whole *= _children(code, work, PREFIX, ROOT_START) * _children(code, work, SUFFIX, ending)
    # A wrong cut in a stem that takes many suffixes spoils many words, so it needs better odds.
    _edge(lattice, START, END, whole * (1 + node.suffixes))

    _prefixes(forest, lattice, guide)
    _suffix_states(forest, lattice, guide)
    root_ends = work.states
    for _ in range(2 * work.length):
        _state(lattice, NO_AFFIX, 0, 0, 1.0)
    for start in range(work.length - SHORTEST_STEM + 1):
        if start == 0 or _any(work.prefixes, start):
            _cores(forest, lattice, start, root_ends, guide)
    _suffix_edges(code, lattice, root_ends)


@routine
def guided(forest: Forest, work: Record, node: int, at: int, length: int, guide: Guide) -> float:
    """The guide's factor for the cuts that a live node would bring to this position."""
    factor = 1.0
    for cut in range(list_cuts(forest, work, node, length) if len(guide) else 0):
        factor *= guide[at + work.cuts[cut]]
    return factor


@routine
def _read(forest: Forest, work: Record, node: Record) -> None:
    work.at, work.length, work.is_word = node.at, node.length, node.is_word
    work.own_shape = shape_of(node.is_word, node.suffixes, node.prefixes)
    work.child_count[SUFFIX] = work.child_count[PREFIX] = 0
    child = node.child
    for _ in range(min(node.suffixes + node.prefixes, 3 * CHILDREN_WEIGHED)):
        affix, child = forest.nodes[child].affix, forest.nodes[child].next
        side = side_of(forest.code, affix)
        if work.child_count[side] < CHILDREN_WEIGHED:
            work.children[side, work.child_count[side]] = affix
            work.child_count[side] += 1
    for start in range(work.length):
        string = forest.longest[work.at + start]
        for end in range(start + max(forest.strings[string].length, 1), work.length + 1):
            work.spans[start, end] = 0
        while string:
            if start + forest.strings[string].length <= work.length:
                work.spans[start, start + forest.strings[string].length] = string
            string = forest.strings[string].head
    weigh_letters(forest, work)


@routine
def _prefixes(forest: Forest, lattice: Lattice, guide: Guide) -> None:
    code, work, length = forest.code, lattice.work, lattice.work.length
    for end in range(1, length - SHORTEST_STEM + 1):
        work.prefixes[end, 0] = work.states
        cut = code.pressure * (guide[work.at + end] if len(guide) else 1.0)
        head = forest.strings[work.spans[end, length]]
        for start in range(end):
            if (start and not _any(work.prefixes, start)) or work.states > ARCS:
                continue
            number = work.spans[start, end]
            string = forest.strings[number]
            if code.is_open[string.prefix]:
                _prefix(code, lattice, string.prefix, start, end, cut)
            may_be_new = start == 0 and head.is_word and head.length >= SHORTEST_HEAD_AFTER_NEW
            if min(end - start, length - end) >= SHORTEST_PART and (
                string.is_word or (may_be_new and end > SHORTEST_PART)
            ):
                uses = forest.nodes[number].modifier_uses
                which = modifier_chance(code, uses, string.is_word, work.spelling[end])
                _prefix(code, lattice, MODIFIER, start, end, cut * which)
        work.prefixes[end, 1] = work.states


@routine
def _prefix(code: Record, lattice: Lattice, affix: int, start: int, end: int, by: float) -> None:
    shape = shape_of(False, 0, 1) if start else lattice.work.own_shape
    state = _state(lattice, affix, start, end, 1.0)
    _enter(code, lattice, state, start, affix, False, by * shape_chance(code, shape, affix))


@routine
def _suffix_states(forest: Forest, lattice: Lattice, guide: Guide) -> None:
    """Each suffix has two states, for paths without and with a prefix, whose shapes differ."""
    code, work = forest.code, lattice.work
    work.states += work.states % 2
    for start in range(work.length - 1, SHORTEST_STEM - 1, -1):
        work.suffixes[start, 0] = work.states
        cut = code.pressure * (guide[work.at + start] if len(guide) else 1.0)
        for end in range(start + 1, work.length + 1):
            affix = forest.strings[work.spans[start, end]].suffix
            if code.is_open[affix] and (end == work.length or _any(work.suffixes, end)):
                for _ in range(2 * (work.states < 4 * ARCS)):
                    _state(lattice, affix, start, end, cut)
        work.suffixes[start, 1] = work.states


@routine
def _cores(forest: Forest, lattice: Lattice, start: int, root_ends: int, guide: Guide) -> None:
    code, work, length = forest.code, lattice.work, lattice.work.length
    spell_from(work, start)
    root_start = _state(lattice, NO_AFFIX, 0, 0, 1.0)
    _enter(code, lattice, root_start, start, ROOT_START, False, 1.0)
    for end in range(start + SHORTEST_STEM, length + (start > 0)):
        if end < length and not _any(work.suffixes, end):
            continue
        string = work.spans[start, end]
        if forest.live[string]:
            _live_core(forest, lattice, string, KEEP, start, end, guide)
        elif end < length:
            _edge(
                lattice, root_start, root_ends + 2 * end + (start > 0), _new_root(code, work, end)
            )
        else:
            ending = ROOT_END + work.classes[end - 1]
            weight = _new_root(code, work, end) * shape_chance(code, shape_of(False, 0, 1), ending)
            _edge(lattice, root_start, END, weight * _children(code, work, SUFFIX, ending))
        if start == 0 and end >= SHORTEST_PART:
            _respelled_cores(forest, lattice, end, guide)


@routine
def _respelled_cores(forest: Forest, lattice: Lattice, end: int, guide: Guide) -> None:
    """The words that would spell the first `end` letters if their last letter changed."""
    work, strings = lattice.work, forest.strings
    string, shorter = work.spans[0, end], work.spans[0, end - 1]
    is_doubled = forest.letters[work.at + end - 1] == forest.letters[work.at + end - 2]
    if is_doubled and strings[shorter].is_word:
        _live_core(forest, lattice, shorter, DOUBLE, 0, end, guide)
    for head, change in ((string, DELETE), (shorter, REPLACE + work.classes[end - 1])):
        if not head or (change != DELETE and end == SHORTEST_PART):
            continue
        tried = 0
        for word in range(strings[head].extensions, strings[head + 1].extensions):
            is_sister = change == DELETE and _ends_in_short_suffix(forest, word)
            if strings[word].is_word and word != string and not is_sister:
                _live_core(forest, lattice, word, change, 0, end, guide)
                tried += 1
                if tried == RESPELLINGS_TRIED:
                    break


@routine
def _ends_in_short_suffix(forest: Forest, word: int) -> bool:
    """Deleting from such a word would derive one inflection from another: walk-e(d)-th."""
    affix = forest.nodes[word].affix
    return bool(affix and forest.code.kind[affix] == SUFFIX and forest.code.affix_length[affix] < 3)


@routine
def _live_core(
    forest: Forest, lattice: Lattice, core: int, change: int, start: int, end: int, guide: Guide
) -> None:
    code, work, node = forest.code, lattice.work, forest.nodes[core]
    if not forest.live[core] or work.states > STATES - 2 * work.length or work.edges == EDGES:
        return
    state = _state(lattice, NO_AFFIX, start, end, 1.0)
    lattice.states[state].core, lattice.states[state].change = core, change
    side = PREFIX if end == work.length else SUFFIX
    weight = growth_ratio(code, node, side)
    weight *= guided(forest, work, core, work.at + start, end - start, guide)
    _enter(code, lattice, state, start, node.left, node.is_word and side == PREFIX, weight)
    if side == PREFIX:
        _edge(lattice, state, END, _children(code, work, SUFFIX, node.right))
        return
    for target in range(work.suffixes[end, 0], work.suffixes[end, 1], 2):
        suffix = lattice.states[target]
        if node.length < suffix.end - start:  # A parent is shorter than its child.
            weight = suffix.factor * affix_chance(code, suffix.affix, node.right, node.is_word)
            if node.is_word:
                weight *= change_chance(code, change, forest.strings[core].last, suffix.affix)
            _edge(lattice, state, target + (start > 0), weight)


@routine
def _suffix_edges(code: Record, lattice: Lattice, root_ends: int) -> None:
    work = lattice.work
    for start in range(SHORTEST_STEM, work.length):
        _go_on(code, lattice, root_ends + 2 * start, start, ROOT_END + work.classes[start - 1])
        for state in range(work.suffixes[start, 0], work.suffixes[start, 1], 2):
            affix, end = lattice.states[state].affix, lattice.states[state].end
            if end < work.length:
                _go_on(code, lattice, state, end, affix)
                continue
            weight = _children(code, work, SUFFIX, affix)
            _edge(lattice, state, END, weight * shape_chance(code, work.own_shape, affix))
            _edge(
                lattice, state + 1, END, weight * shape_chance(code, shape_of(False, 0, 1), affix)
            )


@routine
def _go_on(code: Record, lattice: Lattice, source: int, end: int, origin: int) -> None:
    """Join a pair of states, standing for a new node, to each suffix that starts where it ends."""
    single = shape_chance(code, shape_of(False, 1, 0), origin)
    for target in range(lattice.work.suffixes[end, 0], lattice.work.suffixes[end, 1], 2):
        suffix = lattice.states[target]
        weight = single * suffix.factor * affix_chance(code, suffix.affix, origin, False)
        _edge(lattice, source, target, weight)
        _edge(lattice, source + 1, target + 1, weight)


@routine
def _enter(
    code: Record, lattice: Lattice, state: int, start: int, left: int, on_word: bool, by: float
) -> None:
    """Join each prefix that ends at `start` to a state, or else the start of the string."""
    work = lattice.work
    if start == 0:
        _edge(lattice, START, state, by * _children(code, work, PREFIX, left))
        return
    for source in range(work.prefixes[start, 0], work.prefixes[start, 1]):
        chance = affix_chance(code, lattice.states[source].affix, left, on_word)
        _edge(lattice, source, state, by * chance)


@routine
def _children(code: Record, work: Record, side: int, context: int) -> float:
    """The chance of the affixes that the string itself takes, given the context it would offer."""
    chance = 1.0
    for child in range(work.child_count[side]):
        chance *= affix_chance(code, work.children[side, child], context, work.is_word)
    return chance


@routine
def _new_root(code: Record, work: Record, end: int) -> float:
    """The list of roots has no order, so a new one may stand anywhere in it."""
    return float(work.spelling[end] * (code.first_letters[CLASSES] + 1))


@routine
def _any(groups: NDArray[np.int64], position: int) -> bool:
    return bool(groups[position, 0] < groups[position, 1])


@routine
def _state(lattice: Lattice, affix: int, start: int, end: int, factor: float) -> int:
    state = lattice.states[lattice.work.states]
    state.affix, state.start, state.end, state.factor, state.core = affix, start, end, factor, 0
    lattice.work.states += 1
    return int(lattice.work.states - 1)


@routine
def _edge(lattice: Lattice, source: int, target: int, weight: float) -> None:
    if lattice.work.edges < EDGES:
        edge = lattice.edges[lattice.work.edges]
        edge.source, edge.target, edge.weight = source, target, weight
        lattice.work.edges += 1
