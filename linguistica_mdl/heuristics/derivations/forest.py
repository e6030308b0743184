"""Change the draft forest one link at a time, keeping its counts current."""

from math import lgamma, log, log2

from linguistica_mdl.compiled import routine
from linguistica_mdl.heuristics.derivations import affix_code
from linguistica_mdl.heuristics.derivations.affix_code import ONE_MORE, side_of
from linguistica_mdl.heuristics.derivations.records import (
    CLASSES,
    MANY_PREFIXES,
    MANY_SUFFIXES,
    MODIFIER,
    NO_AFFIX,
    ROOT_END,
    ROOT_START,
    SUFFIX,
    Forest,
    Record,
)
from linguistica_mdl.heuristics.derivations.root_code import count_root


@routine
def node_at(forest: Forest, at: int, length: int) -> int:
    """The node for a stretch of the text, told where it stands unless it is already in use."""
    node = int(forest.longest[at])
    while forest.strings[node].length > length:
        node = int(forest.strings[node].head)
    if forest.strings[node].length < length:
        node = len(forest.strings) + forest.word_start[at] + length - 1
    if not (forest.live[node] or forest.nodes[node].is_word):
        forest.nodes[node].at, forest.nodes[node].length = at, length
    return node


@routine
def plant(forest: Forest, root: int) -> None:
    """Bring a node in as a root."""
    node = forest.nodes[root]
    node.affix, node.parent, node.left = NO_AFFIX, 0, ROOT_START
    node.right = ROOT_END + forest.letters[node.at + node.length - 1] % CLASSES
    forest.live[root] = True
    _count_node(forest.code, node, 1)
    count_root(forest, node.at, node.length, 1)


@routine
def link(forest: Forest, child: int, parent: int, affix: int, change: int) -> None:
    """Bring a node in, with whatever children it has, under a live parent."""
    code, node, above = forest.code, forest.nodes[child], forest.nodes[parent]
    node.parent, node.affix, node.change = parent, affix, change
    if side_of(code, affix) == SUFFIX:
        node.context, node.left, node.right = above.right, above.left, affix
    else:
        node.context, node.left, node.right = above.left, affix, above.right
    if affix == MODIFIER:
        node.modifier = node_at(forest, node.at, node.length - above.length)
    node.previous, node.next = 0, above.child
    forest.nodes[above.child].previous = child
    above.child = child
    _count_child(forest, child, 1)


@routine
def unlink(forest: Forest, child: int) -> None:
    """Take a derived node out, and leave its parent."""
    node = forest.nodes[child]
    _count_child(forest, child, -1)
    forest.nodes[node.next].previous = node.previous
    if node.previous:
        forest.nodes[node.previous].next = node.next
    else:
        forest.nodes[node.parent].child = node.next


@routine
def uproot(forest: Forest, first: int) -> None:
    """Take a node out, and then each ancestor that is left with no reason to exist."""
    number = first
    while number == first or not (forest.nodes[number].is_word or forest.nodes[number].child):
        node = forest.nodes[number]
        if not node.affix:
            forest.live[number] = False
            _count_node(forest.code, node, -1)
            count_root(forest, node.at, node.length, -1)
            return
        unlink(forest, number)
        number = int(node.parent)


@routine
def refresh_children(forest: Forest, parent: int) -> None:
    """Count a node's children under the contexts that it gives now."""
    above = forest.nodes[parent]
    child = above.child
    while child:
        node = forest.nodes[child]
        context = above.right if side_of(forest.code, node.affix) == SUFFIX else above.left
        if context != node.context:
            _count_link(forest, node, -1)
            node.context = context
            _count_link(forest, node, 1)
        child = node.next


@routine
def list_cuts(forest: Forest, work: Record, number: int, length: int) -> int:
    """Write a live node's cuts within its first `length` letters to `work.cuts`; give how many.

    The cuts inside a modifier are that word's own affair, and are left out.
    """
    node, cuts, start, end = forest.nodes[number], 0, 0, length
    while node.affix:
        above = forest.nodes[node.parent]
        is_suffix = side_of(forest.code, node.affix) == SUFFIX
        if is_suffix:
            cut = start + node.length - forest.code.affix_length[node.affix]
        else:
            cut = start = start + node.length - above.length
        if cut < end:  # A spelling change can delete a whole morph.
            work.cuts[cuts] = cut
            cuts, end = cuts + 1, cut if is_suffix else end
        node = above
    return cuts


@routine
def _count_child(forest: Forest, child: int, sign: int) -> None:
    code, node = forest.code, forest.nodes[child]
    above, side = forest.nodes[node.parent], side_of(code, node.affix)
    forest.live[child] = sign > 0
    _count_node(code, above, -1)
    above.suffixes += sign * (1 - side)
    above.prefixes += sign * side
    _count_node(code, above, 1)
    _count_node(code, node, sign)
    _count_link(forest, node, sign)
    if node.affix == MODIFIER:
        modifier = forest.nodes[node.modifier]
        modifier.modifier_uses += sign
        if modifier.modifier_uses == (sign > 0):
            code.modifiers[int(modifier.is_word)] += sign


@routine
def _count_node(code: Record, node: Record, sign: int) -> None:
    """The meter reads an event's bits while it is out of the counts, so in and out cancel."""
    shape = affix_code.shape_of(node.is_word, node.suffixes, node.prefixes)
    origin = affix_code.origin_of(node)
    if sign < 0:
        affix_code.count_shape(code, shape, origin, sign)
    if code.is_metered:
        bits = -log2(affix_code.shape_chance(code, shape, origin))
        bits += _list_bits(node.suffixes, MANY_SUFFIXES) + _list_bits(node.prefixes, MANY_PREFIXES)
        code.metered_bits += sign * bits
    if sign > 0:
        affix_code.count_shape(code, shape, origin, sign)


@routine
def _list_bits(size: int, many: int) -> float:
    """What a shape leaves unsaid of a long list's size, less the order that a set lacks."""
    beyond = -(size - many) * log2(ONE_MORE) - log2(1 - ONE_MORE) if size >= many else 0.0
    return beyond - lgamma(size + 1.0) / log(2) if size > 1 else 0.0


@routine
def _count_link(forest: Forest, node: Record, sign: int) -> None:
    code, on_word = forest.code, forest.nodes[node.parent].is_word
    may_change = on_word and side_of(code, node.affix) == SUFFIX
    last = forest.strings[node.parent].last if may_change else 0
    if code.is_metered and sign > 0:
        code.metered_bits += _link_bits(code, node, on_word, may_change, last)
    affix_code.count_affix(code, node.affix, node.context, on_word, sign)
    if may_change:
        affix_code.count_change(code, node.change, last, node.affix, sign)
    if code.is_metered and sign < 0:
        code.metered_bits -= _link_bits(code, node, on_word, may_change, last)


@routine
def _link_bits(code: Record, node: Record, on_word: bool, may_change: bool, last: int) -> float:
    chance = affix_code.affix_chance(code, node.affix, node.context, on_word)
    if may_change:
        chance *= affix_code.change_chance(code, node.change, last, node.affix)
    return -log2(chance)
