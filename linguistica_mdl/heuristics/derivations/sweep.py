"""One pass over the forest: take each node out, and put it back by a path of its lattice."""

from linguistica_mdl.compiled import kernel, routine
from linguistica_mdl.heuristics.derivations.forest import link, list_cuts, node_at, plant, uproot
from linguistica_mdl.heuristics.derivations.lattice import Guide, build, guided
from linguistica_mdl.heuristics.derivations.paths import (
    rank_paths,
    sample_path,
    saving_bits,
    sum_paths,
    take_path,
)
from linguistica_mdl.heuristics.derivations.records import KEEP, Forest, Lattice, Record
from linguistica_mdl.heuristics.derivations.text import Floats, Ints

SURE = 0.95
"""A node whose path had this share of the weight can sit out some sweeps."""


@kernel
def sweep(forest: Forest, lattice: Lattice, order: Ints, guide: Guide) -> None:
    """Reattach the words and branching nodes: by sampling, or by the best path under a guide.

    A sure node is passed over, unless it has a banned affix or the guide disagrees with it.
    """
    code, work = forest.code, lattice.work
    for number in order:
        node = forest.nodes[number]
        if not forest.live[number] or not (node.is_word or node.suffixes + node.prefixes > 1):
            continue
        if node.is_sure and _may_rest(forest, work, number, guide):
            continue
        uproot(forest, number)
        build(forest, lattice, node, guide)
        sum_paths(lattice)
        if len(guide):
            rank_paths(lattice)
            take_path(code, lattice, 0)
        else:
            node.is_sure = sample_path(code, lattice) > SURE
        _follow_path(forest, lattice)


@kernel
def add_cuts(forest: Forest, work: Record, words: Ints, votes: Floats) -> None:
    """Add one vote before each position at which a word is cut."""
    for word in words:
        node = forest.nodes[word]
        for cut in range(list_cuts(forest, work, word, node.length)):
            votes[node.at + work.cuts[cut]] += 1


@routine
def _may_rest(forest: Forest, work: Record, number: int, guide: Guide) -> bool:
    node = forest.nodes[number]
    if len(guide):
        best = 1.0
        for position in range(node.at + 1, node.at + node.length):
            best *= max(guide[position], 1.0)
        return guided(forest, work, number, node.at, node.length, guide) > 0.99 * best
    while node.affix and forest.code.is_open[node.affix]:
        node = forest.nodes[node.parent]
    return not node.affix


@routine
def _follow_path(forest: Forest, lattice: Lattice) -> None:
    """Link the forms along the chosen path, from the outermost one that is already live."""
    work, at = lattice.work, lattice.work.at
    parent, change, first = work.core, work.change, 0
    if not parent:
        parent = node_at(forest, at + work.core_start, work.core_end - work.core_start)
    for step in range(work.steps):
        form = work.forms[step] = _form(forest, lattice, step)
        if forest.live[form]:
            parent, change, first = form, KEEP, step + 1
    if not forest.live[parent]:
        plant(forest, parent)
    for step in range(first, work.steps):
        form, state = work.forms[step], work.path[step]
        link(forest, form, parent, lattice.states[state].affix, change)
        forest.nodes[form].saving_bits = saving_bits(forest.code, lattice, state)
        parent, change = form, KEEP


@routine
def _form(forest: Forest, lattice: Lattice, step: int) -> int:
    work = lattice.work
    state = lattice.states[work.path[step]]
    is_suffix = step < work.suffix_steps
    start, end = (work.core_start, state.end) if is_suffix else (state.start, work.length)
    return node_at(forest, work.at + start, end - start)
